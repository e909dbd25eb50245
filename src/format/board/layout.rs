//! Finds the rows of a board in free text: past fences and titles, inside array literals, or
//! strung along one line.

use super::brackets::OPENERS;
use super::literal;
use super::prose::{self, is_remark, unlabelled};
use super::row::{Row, push};
use super::vocabulary::Vocabulary;
use crate::format::error::Error;
use crate::format::text::{self, has_several, is_invisible, is_quote};
use crate::words::notes::{Note, Skipped};
use crate::words::phrase::Quote;

/// The board's rows, each still as text.
pub fn rows(
    source: &str,
    vocabulary: &Vocabulary,
    notes: &mut Vec<Note>,
) -> Result<Vec<Row>, Error> {
    let mut rows = lines(source, vocabulary)?;
    let as_typed = |line| Quote::of(text::lines(source).nth(line - 1).unwrap_or("").trim());
    strip_prefixes(&mut rows, vocabulary);
    if let Some(line) = drop_titles(&mut rows, vocabulary) {
        notes.push(Skipped::Title { text: as_typed(line) }.into());
    }
    if let Some(line) = drop_closing_words(&mut rows, vocabulary) {
        notes.push(Skipped::Line { line, text: as_typed(line) }.into());
    }
    // The words that are gone may have lacked a prefix that all the rows have.
    strip_prefixes(&mut rows, vocabulary);
    if rows.last().is_some_and(|row| literal::ends_one(&row.text)) {
        rows = literal::rows(&rows, vocabulary)?;
    } else if let Some(first) = rows.first_mut()
        && let Some(cells) = unlabelled(&first.text, vocabulary)
    {
        first.text = cells.to_owned();
    }
    match &rows[..] {
        [only] => strung_rows(only, vocabulary),
        _ => Ok(rows),
    }
}

/// Returns the line of the first that it dropped.
fn drop_titles(rows: &mut Vec<Row>, vocabulary: &Vocabulary) -> Option<usize> {
    let is_title = |pair: &&[Row]| is_remark(&pair[0].text, &pair[1].text, vocabulary);
    let titles = rows.windows(2).take_while(is_title).count();
    rows.drain(..titles).next().map(|title| title.line)
}

/// Returns the line of the first that it dropped.
fn drop_closing_words(rows: &mut Vec<Row>, vocabulary: &Vocabulary) -> Option<usize> {
    let is_words = |pair: &&[Row]| is_remark(&pair[1].text, &pair[0].text, vocabulary);
    let end = rows.len() - rows.windows(2).rev().take_while(is_words).count();
    let line = rows.get(end)?.line;
    // Words directly under the cells may be a spoilt row.
    if line == rows[end - 1].line + 1 {
        return None;
    }
    rows.truncate(end);
    Some(line)
}

/// The lines that hold anything, in lower case, without comments and markup.
fn lines(source: &str, vocabulary: &Vocabulary) -> Result<Vec<Row>, Error> {
    let is_code = source.contains(OPENERS);
    let mut source = if is_code { prose::without_block_comments(source) } else { source.into() };
    source.retain(|symbol| !is_invisible(symbol));
    source.make_ascii_lowercase();
    let mut rows = Vec::new();
    for (line, text) in (1..).zip(text::lines(&source)) {
        if is_markup(text, vocabulary) {
            continue;
        }
        let text = respelt(text, is_code, vocabulary);
        let text = prose::uncommented(&text, is_code, vocabulary).trim_end_matches('\\');
        if text.contains(|symbol: char| symbol == '\t' || !symbol.is_whitespace()) {
            push(&mut rows, line, text.to_owned())?;
        }
    }
    Ok(rows)
}

/// Makes each label one word, fills empty boxes, and drops bold type and MATLAB's `...`.
fn respelt(line: &str, is_code: bool, vocabulary: &Vocabulary) -> String {
    let is_numbered = line.contains(char::is_numeric);
    let line = match line.strip_suffix(" ...") {
        Some(continued) if is_code && is_numbered => continued,
        _ => line,
    };
    let mut line = line.replace("[ ]", "[.]");
    if is_numbered && vocabulary.legend.is_none() {
        for label in ["row ", "column ", "col "] {
            line = line.replace(label, &label[..3]);
        }
    }
    if line.contains('|') && line.contains(char::is_alphanumeric) {
        line.replace("**", "")
    } else {
        line
    }
}

/// A fence, a tag, an empty prompt, or the column labels that R prints.
fn is_markup(line: &str, vocabulary: &Vocabulary) -> bool {
    let line = line.trim();
    let language = line.trim_start_matches(['`', '~']);
    // In a fence that is followed at once by cells, those are not its language.
    let is_fence = text::is_fence(line) && (language.len() < 2 || !vocabulary.knows(language));
    let is_tag = ["<pre>", "</pre>", "[code]", "[/code]"].contains(&line);
    let is_prompt =
        matches!(line, ">>" | ">>>") && vocabulary.states == 2 && !vocabulary.is_given(">");
    let is_frame = ["\\begin{", "\\end{", "[,1]"].iter().any(|start| line.starts_with(start))
        && line.ends_with(['}', ']']);
    is_fence || is_tag || is_prompt || is_frame
}

/// Takes reply markers, bullets and labels off the rows, if they all have them.
fn strip_prefixes(rows: &mut [Row], vocabulary: &Vocabulary) {
    for strip in [without_reply_marker, without_bullet, without_index, without_name] {
        if rows.iter().all(|row| strip(&row.text, vocabulary).is_some()) {
            for row in &mut *rows {
                row.text = strip(&row.text, vocabulary).unwrap_or_default().to_owned();
            }
        }
    }
}

/// `> 101`. Among other arrows of its kind, `>` is a cell.
fn without_reply_marker<'a>(line: &'a str, vocabulary: &Vocabulary) -> Option<&'a str> {
    let body = line.strip_prefix('>')?.trim_start_matches(['>', ' ']);
    let is_arrow = vocabulary.is_given(">")
        || body.contains(['^', '<', '>'])
        || body.trim_matches(['v', ' ']).is_empty();
    (!is_arrow).then_some(body)
}

/// `- 101`. In `- x -`, the dash is a cell.
fn without_bullet<'a>(line: &'a str, _: &Vocabulary) -> Option<&'a str> {
    let body = line.trim().strip_prefix(['-', '*', '•'])?.strip_prefix(' ')?;
    (has_several(body) && !body.contains([' ', '\t', '|'])).then_some(body)
}

/// `[1,] 1 0 1`, as R prints it.
fn without_index<'a>(line: &'a str, _: &Vocabulary) -> Option<&'a str> {
    let (index, body) = line.trim_start().strip_prefix('[')?.split_once("] ")?;
    let is_index = text::natural(index.trim_end_matches(',')).is_some();
    (is_index && !body.contains('[')).then_some(body)
}

/// `row 1: 101`.
fn without_name<'a>(line: &'a str, vocabulary: &Vocabulary) -> Option<&'a str> {
    if prose::names_a_goal(line) { None } else { unlabelled(line, vocabulary) }
}

/// Cuts a board on one line at the first separator that leaves rows of several cells.
fn strung_rows(whole: &Row, vocabulary: &Vocabulary) -> Result<Vec<Row>, Error> {
    let is_padding = |symbol: char| symbol.is_whitespace() || is_quote(symbol);
    let pieces = |separator: &'static str| {
        let pieces = whole.text.split(separator).map(|piece| piece.trim_matches(is_padding));
        pieces.filter(|piece| !piece.is_empty())
    };
    let is_row = |piece: &str| has_several(piece) && !vocabulary.is_one_cell(piece);
    let splits_rows = |&separator: &&'static str| {
        let never_splits_cells = matches!(separator, "\\n" | "/");
        pieces(separator).nth(1).is_some() && (never_splits_cells || pieces(separator).all(is_row))
    };
    let mut rows = Vec::new();
    match ["\\n", "/", ";", "|", ",", " "].into_iter().find(splits_rows) {
        Some(separator) => {
            for piece in pieces(separator) {
                push(&mut rows, whole.line, piece.to_owned())?;
            }
        }
        None => push(&mut rows, whole.line, whole.text.clone())?,
    }
    Ok(rows)
}
