//! Tells the words around a board from its cells: comments, titles and labels.

use super::literal::{CLOSERS, OPENERS, opened};
use super::symbols::Vocabulary;
use super::table::is_header;
use crate::format::text::{is_quote, natural};

/// Bytes of a title. Looking up millions of words would take seconds.
const MAX_REMARK: usize = 4000;

fn has_prose(line: &str, vocabulary: &Vocabulary) -> bool {
    line.split(|symbol: char| !symbol.is_alphabetic())
        .any(|word| word.chars().nth(1).is_some() && !vocabulary.knows(word))
}

/// The code with each `/* comment */` cut out, but not its line ends.
pub fn without_block_comments(code: &str) -> String {
    let mut pieces = code.split("/*");
    let mut kept = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        // In `*./*.*/..*`, the stars are cells.
        match piece.split_once("*/").filter(|_| !piece.starts_with(['.', '-', '/', '*'])) {
            Some((comment, rest)) => kept.extend(comment.matches(['\n', '\r']).chain([rest])),
            None => kept.extend(["/*", piece]),
        }
    }
    kept
}

/// `#` and `-` are also cells, so they start a comment only between rows of code, or before words.
pub fn uncommented<'a>(line: &'a str, is_code: bool, vocabulary: &Vocabulary) -> &'a str {
    let between_rows = |&(at, _): &(usize, &str)| {
        let (before, comment) = (line[..at].trim_end(), &line[at..]);
        let said = comment.trim_start_matches(['#', '-', '%']);
        let is_apart = said.starts_with(' ') || said.starts_with(OPENERS);
        let is_marked = comment.starts_with("//")
            || (is_apart && (comment.starts_with(['#', '%']) || comment.starts_with("--")));
        is_marked
            && (before.is_empty()
                || before.ends_with(';')
                || before.trim_end_matches(',').ends_with(CLOSERS))
            && (said.contains(OPENERS)
                || said.contains(char::is_numeric)
                || has_prose(said, vocabulary))
    };
    let markers = line.match_indices(['#', '-', '/', '%']).take(if is_code { 64 } else { 0 });
    if let Some((at, _)) = markers.into_iter().find(between_rows) {
        return line[..at].trim_end();
    }
    let hashed = line.rsplit_once(" # ").filter(|(_, comment)| has_prose(comment, vocabulary));
    let code = line.split_once(" //").or(hashed).map(|(code, _)| code.trim_end());
    code.filter(|code| !code.is_empty()).unwrap_or(line)
}

/// The cells after a start such as `row 1:` or `board =`.
pub fn unlabelled<'a>(line: &'a str, vocabulary: &Vocabulary) -> Option<&'a str> {
    let (label, body) = line.split_once([':', '='])?;
    let is_label = label.contains(char::is_alphanumeric)
        && label.split_whitespace().count() <= 3
        && !label.contains(OPENERS);
    let is_cells =
        !body.trim().is_empty() && !body.contains([':', '=']) && !has_prose(body, vocabulary);
    (is_label && is_cells).then_some(body)
}

/// Whether a line says that another board than the one to solve follows.
pub fn names_a_goal(line: &str) -> bool {
    ["goal", "target", "solution"].iter().any(|word| line.contains(word))
}

fn words(line: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    let is_gap = |symbol: char| {
        symbol.is_whitespace() || ",;:=|│[]{}()".contains(symbol) || is_quote(symbol)
    };
    line.split(is_gap).filter(|word| !word.is_empty())
}

/// Whether a line above or below the board is only words. A row with a slip or a remark in it is
/// not, and neither is a header. `row` is the line beside it.
pub fn is_remark(line: &str, row: &str, vocabulary: &Vocabulary) -> bool {
    if line.len() > MAX_REMARK {
        return false;
    }
    let row = &row[..row.floor_char_boundary(4 * MAX_REMARK)];
    let (count, in_row) = (words(line).count(), words(row).count());
    let sides =
        line.trim().split_once(['x', '×']).or(line.trim().split_once(' ').filter(|_| in_row != 2));
    let is_size = sides.is_some_and(|(rows, columns)| {
        [rows, columns].iter().all(|side| natural(side.trim()).is_some_and(|side| side > 1))
    });
    let cells = |word: &str| vocabulary.cells_in(word);
    let (own, width) = (words(line).map(cells).sum::<usize>(), words(row).map(cells).sum());
    // Cells of the row's own kind at the end of a line are a row with words in front.
    let sample: Vec<char> = row.chars().take(64).collect();
    let last_words = words(line).rev().take_while(|word| word.contains(&*sample));
    let at_end: usize = last_words.map(cells).take_while(|&cells| cells > 0).sum();
    let has_slip = match count {
        1 => {
            in_row == 1
                && line.trim().len() == row.trim().len()
                && line.contains(|symbol: char| !symbol.is_alphabetic() && symbol != ':')
        }
        2 => in_row == 2 && own > 0 && !line.contains(char::is_numeric),
        _ => count == in_row && (2 * own > count || (own > 0 && count == 3)),
    };
    let is_like_row = (has_slip && !line.starts_with(['#', '/']))
        || (own > 1 && own == width)
        || (width > 2 && at_end >= width);
    let heads = words(line).skip(usize::from(count > 2 && count == in_row));
    let opens_literal = (opened(line) > 0 || line.contains("[[")) && !line.contains(" :: ");
    let is_worded = has_prose(line, vocabulary) || (count == 1 && line.trim_end().ends_with('='));
    is_size || (is_worded && !is_like_row && !opens_literal && !is_header(heads, vocabulary))
}
