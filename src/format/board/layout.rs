//! Finds the rows of a board in free text: past fences and titles, inside array literals, or
//! strung along one line.

use super::literal::{self, OPENERS};
use super::prose::{self, is_remark, unlabelled};
use super::symbols::Vocabulary;
use crate::format::error::{Error, refuse};
use crate::format::text::{self, is_invisible, is_quote, quoted};

const MAX_LINES: usize = 30_000;

pub struct Row {
    pub line: usize,
    pub text: String,
}

pub fn rows(
    source: &str,
    vocabulary: &Vocabulary,
    notes: &mut Vec<String>,
) -> Result<Vec<Row>, Error> {
    let mut rows = lines(source, vocabulary)?;
    let mut note = |what: &str, row: &Row| {
        let text = text::lines(source).nth(row.line - 1).unwrap_or("");
        notes.push(format!("Skipped the {what} {}.", quoted(text.trim())));
    };
    strip_prefixes(&mut rows, vocabulary);
    let is_title = |pair: &&[Row]| is_remark(&pair[0].text, &pair[1].text, vocabulary);
    let titles = rows.windows(2).take_while(is_title).count();
    if titles > 0 {
        note("title", &rows[0]);
        rows.drain(..titles);
    }
    let is_below = |pair: &&[Row]| is_remark(&pair[1].text, &pair[0].text, vocabulary);
    let end = rows.len() - rows.windows(2).rev().take_while(is_below).count();
    // Words directly under the cells may be a spoilt row.
    if end < rows.len() && rows[end].line > rows[end - 1].line + 1 {
        note("closing words", &rows[end]);
        rows.truncate(end);
    }
    strip_prefixes(&mut rows, vocabulary);
    if rows.last().is_some_and(|row| literal::ends_one(&row.text)) {
        rows = literal::rows(&rows, vocabulary)?;
    } else if let Some(first) = rows.first_mut() {
        first.text = unlabelled(&first.text, vocabulary).unwrap_or(&first.text).to_owned();
    }
    if let [Row { line, text }] = &rows[..] {
        let mut strung = Vec::new();
        for text in string_of_rows(text, vocabulary) {
            push(&mut strung, *line, text.to_owned())?;
        }
        return Ok(strung);
    }
    Ok(rows)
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
    let line = line.strip_suffix(" ...").filter(|_| is_code && is_numbered).unwrap_or(line);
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
    (text::is_fence(line) && (language.len() < 2 || !vocabulary.knows(language)))
        || ["<pre>", "</pre>", "[code]", "[/code]"].contains(&line)
        || (matches!(line, ">>" | ">>>") && vocabulary.states == 2 && !vocabulary.is_given(">"))
        || ["\\begin{", "\\end{", "[,1]"]
            .iter()
            .any(|start| line.starts_with(start) && line.ends_with(['}', ']']))
}

pub fn push(rows: &mut Vec<Row>, line: usize, text: String) -> Result<(), Error> {
    if rows.len() == MAX_LINES {
        return refuse!("past the limit of {} lines for a board", text::grouped(MAX_LINES));
    }
    rows.push(Row { line, text });
    Ok(())
}

/// Takes reply markers, bullets and labels off the rows, if they all have them.
fn strip_prefixes(rows: &mut [Row], vocabulary: &Vocabulary) {
    type Strip = for<'a> fn(&'a str, &Vocabulary) -> Option<&'a str>;
    let unquoted: Strip = |line, vocabulary| {
        let body = line.strip_prefix('>')?.trim_start_matches(['>', ' ']);
        // Among other arrows of its kind, `>` is a cell.
        let is_arrow = vocabulary.is_given(">")
            || body.contains(['^', '<', '>'])
            || body.trim_matches(['v', ' ']).is_empty();
        (!is_arrow).then_some(body)
    };
    let unbulleted: Strip = |line, _| {
        let body = line.trim().strip_prefix(['-', '*', '•'])?.strip_prefix(' ')?;
        (body.chars().nth(1).is_some() && !body.contains([' ', '\t', '|'])).then_some(body)
    };
    let unindexed: Strip = |line, _| {
        let (index, body) = line.trim_start().strip_prefix('[')?.split_once("] ")?;
        text::natural(index.trim_end_matches(',')).map(|_| body).filter(|body| !body.contains('['))
    };
    let unnamed: Strip =
        |line, vocabulary| unlabelled(line, vocabulary).filter(|_| !prose::names_a_goal(line));
    for strip in [unquoted, unbulleted, unindexed, unnamed] {
        if rows.iter().all(|row| strip(&row.text, vocabulary).is_some()) {
            for row in &mut *rows {
                row.text = strip(&row.text, vocabulary).unwrap_or_default().to_owned();
            }
        }
    }
}

/// Cuts a board on one line at the first separator that leaves rows of several cells.
fn string_of_rows<'a>(
    line: &'a str,
    vocabulary: &Vocabulary,
) -> Box<dyn Iterator<Item = &'a str> + 'a> {
    let trim = |piece: &'a str| {
        piece.trim_matches(|symbol: char| symbol.is_whitespace() || is_quote(symbol))
    };
    let pieces =
        |separator: &'static str| line.split(separator).map(trim).filter(|piece| !piece.is_empty());
    for separator in ["\\n", "/", ";", "|", ",", " "] {
        let has_several =
            |piece: &str| piece.chars().nth(1).is_some() && !vocabulary.is_one_cell(piece);
        let always = matches!(separator, "\\n" | "/");
        if pieces(separator).nth(1).is_some() && (always || pieces(separator).all(has_several)) {
            return Box::new(pieces(separator));
        }
    }
    Box::new(std::iter::once(line))
}
