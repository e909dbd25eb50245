//! Finds the rows of a board in free text: past fences and titles, inside array literals, or
//! strung along one line.

use super::symbols::Vocabulary;
use crate::format::error::{Error, refuse};
use crate::format::text::{self, is_invisible, is_quote, quoted};

const MAX_LINES: usize = 30_000;
const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

pub struct Row {
    pub line: usize,
    pub text: String,
}

pub fn rows(
    source: &str,
    vocabulary: &Vocabulary,
    notes: &mut Vec<String>,
) -> Result<Vec<Row>, Error> {
    let mut rows = Vec::new();
    for (line, text) in (1..).zip(text::lines(source)).filter(|(_, text)| !text::is_fence(text)) {
        let text = text.chars().filter(|&symbol| !is_invisible(symbol)).collect::<String>();
        if !text.trim_matches(|symbol: char| symbol != '\t' && symbol.is_whitespace()).is_empty() {
            let text = text.replace("[ ]", "[.]").to_ascii_lowercase();
            push(&mut rows, line, uncommented(&text, vocabulary).to_owned())?;
        }
    }
    strip_prefixes(&mut rows, vocabulary);
    let mut titles = 0;
    while titles + 1 < rows.len()
        && is_title(&rows[titles].text, &rows[titles + 1].text, vocabulary)
    {
        titles += 1;
    }
    if titles > 0 {
        let title = text::lines(source).nth(rows[0].line - 1).unwrap_or("");
        notes.push(format!("Skipped the title {}.", quoted(title.trim())));
        rows.drain(..titles);
        strip_prefixes(&mut rows, vocabulary);
    }
    if rows
        .last()
        .is_some_and(|row| row.text.trim_end_matches([';', ',', ' ', '`']).ends_with(CLOSERS))
    {
        rows = literal(&rows, vocabulary)?;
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

fn push(rows: &mut Vec<Row>, line: usize, text: String) -> Result<(), Error> {
    if rows.len() == MAX_LINES {
        return refuse!("past the limit of {} lines for a board", text::grouped(MAX_LINES));
    }
    rows.push(Row { line, text });
    Ok(())
}

/// A comment after the cells starts with `//`, or with `#` and words.
fn uncommented<'a>(line: &'a str, vocabulary: &Vocabulary) -> &'a str {
    let hashed = line.rsplit_once(" # ").filter(|(_, comment)| has_prose(comment, vocabulary));
    let code = line.split_once(" //").or(hashed).map(|(code, _)| code.trim_end());
    code.filter(|code| !code.is_empty()).unwrap_or(line)
}

/// The cells after a start such as `row 1:` or `board =`.
fn unlabelled<'a>(line: &'a str, vocabulary: &Vocabulary) -> Option<&'a str> {
    let (label, body) = line.split_once([':', '='])?;
    let is_label = label.contains(char::is_alphanumeric)
        && label.split_whitespace().count() <= 3
        && !label.contains(OPENERS);
    let is_cells =
        !body.trim().is_empty() && !body.contains([':', '=']) && !has_prose(body, vocabulary);
    (is_label && is_cells).then_some(body)
}

/// Takes reply markers and labels off the rows, if they all have them.
fn strip_prefixes(rows: &mut [Row], vocabulary: &Vocabulary) {
    let unquoted = |line: &'_ str| {
        let body = line.strip_prefix('>')?.trim_start_matches(['>', ' ']);
        // Among other arrows of its kind, `>` is a cell.
        let is_arrow = vocabulary.is_given(">")
            || body.contains(['^', '<', '>'])
            || body.trim_matches(['v', ' ']).is_empty();
        (!is_arrow).then(|| body.to_owned())
    };
    let unlabelled = |line: &'_ str| unlabelled(line, vocabulary).map(str::to_owned);
    for strip in [&unquoted as &dyn Fn(&str) -> Option<String>, &unlabelled] {
        if let Some(bodies) = rows.iter().map(|row| strip(&row.text)).collect::<Option<Vec<_>>>() {
            rows.iter_mut().zip(bodies).for_each(|(row, body)| row.text = body);
        }
    }
}

fn has_prose(line: &str, vocabulary: &Vocabulary) -> bool {
    line.split(|symbol: char| !symbol.is_alphabetic())
        .any(|word| word.chars().nth(1).is_some() && !vocabulary.knows(word))
}

/// A title has words. A first row with a slip or a remark in it is no title.
fn is_title(line: &str, next: &str, vocabulary: &Vocabulary) -> bool {
    fn words(line: &str) -> impl Iterator<Item = &str> {
        let is_gap = |symbol: char| {
            symbol.is_whitespace() || ",;:=|[]{}()".contains(symbol) || is_quote(symbol)
        };
        line.split(is_gap).filter(|word| !word.is_empty())
    }
    let is_size = line.trim().split_once(['x', '×']).is_some_and(|(rows, columns)| {
        [rows, columns].iter().all(|side| text::natural(side.trim()).is_some_and(|side| side > 1))
    });
    let cells = |line: &str| words(line).map(|word| vocabulary.cells_in(word)).sum::<usize>();
    let (count, own, width) = (words(line).count(), cells(line), cells(next));
    let has_slip = match count {
        1 => {
            line.trim().len() == next.trim().len()
                && line.contains(|symbol: char| !symbol.is_alphabetic() && symbol != ':')
        }
        _ => {
            count == words(next).count()
                && own > 0
                && !line.starts_with(['#', '/'])
                && (count > 2 || !line.contains(char::is_numeric))
        }
    };
    let is_like_next = has_slip || (own > 1 && own == width);
    let opens_literal =
        line.matches(OPENERS).count() > line.matches(CLOSERS).count() || line.contains("[[");
    is_size || (has_prose(line, vocabulary) && !is_like_next && !opens_literal)
}

/// The rows of an array literal are its innermost brackets.
fn literal(lines: &[Row], vocabulary: &Vocabulary) -> Result<Vec<Row>, Error> {
    let (mut rows, mut open) = (Vec::<Row>::new(), None::<Row>);
    let (mut nested, mut depth) = (false, 0);
    for (at, Row { line, text }) in lines.iter().enumerate() {
        let mut text = text.as_str();
        // What comes before an assignment is a name and a type, unless it is a named argument.
        if let Some((name, value)) = text.split_once('=').filter(|_| at == 0)
            && name.matches(OPENERS).count() == name.matches(CLOSERS).count()
        {
            text = value;
        }
        // Square brackets before the braces give the size, as in `new int[3, 3] {`.
        if at == 0
            && let Some(brace) =
                text.rfind(']').and_then(|size| Some(size + text[size..].find('{')?))
        {
            text = &text[brace..];
        }
        for piece in
            text.split_inclusive(|symbol| OPENERS.contains(&symbol) || CLOSERS.contains(&symbol))
        {
            let inside = piece.trim_end_matches(OPENERS).trim_end_matches(CLOSERS);
            if let Some(row) = open.as_mut().filter(|_| !piece.ends_with(OPENERS)) {
                row.text += inside;
            } else {
                let held =
                    open.take().inspect(|_| nested = true).map(|row| row.text).unwrap_or_default()
                        + inside;
                let mut words = held.split(|symbol: char| symbol.is_whitespace() || symbol == ',');
                if let Some(stray) = words.find(|word| {
                    word.contains(|symbol: char| symbol.is_ascii_digit()) && vocabulary.knows(word)
                }) {
                    return Err(Error::new(format!(
                        "line {line}: {} is outside the brackets of any row",
                        quoted(stray)
                    ))
                    .at(*line, 1));
                }
            }
            if piece.ends_with(OPENERS) && nested && depth == 0 {
                return Err(Error::new(format!("line {line}: a second array follows the board"))
                    .at(*line, 1));
            }
            depth += i32::from(piece.ends_with(OPENERS)) - i32::from(piece.ends_with(CLOSERS));
            if piece.ends_with(OPENERS) {
                open = Some(Row { line: *line, text: String::new() });
            } else if let Some(row) = open
                .take_if(|_| piece.ends_with(CLOSERS))
                .filter(|row| row.text.contains(|symbol| !" ,\n".contains(symbol)))
            {
                push(&mut rows, row.line, row.text)?;
            }
        }
        if let Some(row) = &mut open {
            row.text.push('\n');
        }
    }
    if let [Row { line, text }] = &rows[..] {
        // Each string is a row, wherever the lines break.
        if text.trim_start().starts_with(is_quote)
            && text.split(is_quote).nth(1).is_some_and(|first| !vocabulary.is_one_cell(first))
        {
            return Ok(vec![Row { line: *line, text: text.replace('\n', " ") }]);
        }
        let mut inner = Vec::new();
        for (line, text) in
            (*line..).zip(text.split('\n')).filter(|(_, text)| !text.trim().is_empty())
        {
            push(&mut inner, line, text.to_owned())?;
        }
        return Ok(inner);
    }
    // Boxes such as [x][.][x] are cells, not rows.
    if !nested && rows.iter().all(|row| row.text.chars().count() == 1) {
        let cells = |row: &[Row]| Row {
            line: row[0].line,
            text: text::joined(row.iter().map(|cell| &cell.text), " "),
        };
        return Ok(rows.chunk_by(|left, right| left.line == right.line).map(cells).collect());
    }
    Ok(rows)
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
