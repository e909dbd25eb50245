//! Tells the labels of rows and columns from cells.
//!
//! Letters that count up are labels. Numbers that count up might be cells, so they are labels only
//! if something else says so too.

use super::row::TableRow;
use super::vocabulary::{Vocabulary, number};
use crate::format::text::{characters, natural};

#[derive(Clone, Copy, PartialEq)]
enum Labels {
    /// `a b c`, or `r1 r2 r3`.
    Lettered,
    Numbered,
}

/// A label's kind, and its place in the count.
fn place_of(label: &str, vocabulary: &Vocabulary) -> Option<(Labels, u64)> {
    let label = label.trim_end_matches([':', ')', '.']);
    if let Some(place) = natural(label) {
        return Some((Labels::Numbered, place));
    }
    if vocabulary.is_given(label) {
        return None;
    }
    let place = match label.as_bytes() {
        [letter @ b'a'..=b'z'] => u64::from(letter - b'a'),
        _ => natural(label.trim_start_matches(char::is_alphabetic))?,
    };
    Some((Labels::Lettered, place))
}

/// The kind of labels that count up or down by one, from or to 0 or 1.
fn sequence<'a>(labels: impl Iterator<Item = &'a str>, vocabulary: &Vocabulary) -> Option<Labels> {
    let mut places: Vec<_> =
        labels.map(|label| place_of(label, vocabulary)).collect::<Option<_>>()?;
    let [(kind, first), .., (_, last)] = places[..] else { return None };
    if first > last {
        places.reverse();
    }
    let lowest = first.min(last);
    let counts = lowest <= 1 && places.iter().zip(lowest..).all(|(&own, at)| own == (kind, at));
    counts.then_some(kind)
}

fn first_column(rows: &[TableRow], vocabulary: &Vocabulary) -> Option<Labels> {
    sequence(rows.iter().map(|row| row.cells[0]), vocabulary)
}

/// Whether no cell past the first column is a number.
fn is_symbolic(rows: &[TableRow]) -> bool {
    rows.iter().flat_map(|row| &row.cells[1..]).all(|cell| number(cell).is_none())
}

/// Whether words are the labels of columns, apart or in one run.
pub fn are_heads(words: &[&str], vocabulary: &Vocabulary) -> bool {
    heads(words, vocabulary).is_some()
}

fn heads(words: &[&str], vocabulary: &Vocabulary) -> Option<Labels> {
    match words {
        [run] => sequence(characters(run), vocabulary),
        _ => sequence(words.iter().copied().filter(|word| !word.is_empty()), vocabulary),
    }
}

/// The labels that a table had.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stripped {
    pub has_rows: bool,
    /// How many of its columns had one.
    pub columns: usize,
}

impl Stripped {
    pub const NOTHING: Self = Self { has_rows: false, columns: 0 };
}

/// Takes the labels off a table.
pub fn strip(table: &mut Vec<TableRow>, vocabulary: &Vocabulary) -> Stripped {
    // A spreadsheet's empty rows may stand above its header.
    let blank = table.iter().take_while(|row| row.filled().next().is_none()).count();
    if table.len() > blank + 1 && header(&table[blank], &table[blank + 1..], vocabulary).is_some() {
        table.drain(..blank);
    }
    if ends_in_labels(table, vocabulary) {
        // As on a chessboard, where they may stand above it too.
        if table[0].cells == table[table.len() - 1].cells {
            table.pop();
        } else {
            table.rotate_right(1);
        }
    }
    if table.len() < 2 {
        return Stripped::NOTHING;
    }
    let header = header(&table[0], &table[1..], vocabulary);
    if header.is_some() {
        table.remove(0);
    }
    let has_row_labels = has_row_labels(table, header, vocabulary);
    if has_row_labels {
        for row in table {
            row.cells.remove(0);
        }
    }
    // Without a corner, the first label stood above those of the rows.
    let columns =
        header.map_or(0, |header| header.count - usize::from(has_row_labels && !header.has_corner));
    Stripped { has_rows: has_row_labels, columns }
}

fn ends_in_labels(table: &[TableRow], vocabulary: &Vocabulary) -> bool {
    let [_, .., above, last] = table else { return false };
    let is_footer = match sequence(last.filled(), vocabulary) {
        Some(Labels::Lettered) => true,
        Some(Labels::Numbered) => last.cells.len() + 1 == above.cells.len(),
        None => false,
    };
    let rows = &table[..table.len() - 1];
    is_footer && first_column(rows, vocabulary).or(first_column(&rows[1..], vocabulary)).is_some()
}

/// A row of column labels.
#[derive(Clone, Copy)]
struct Header {
    /// Whether it leaves a corner free above labels of rows.
    has_corner: bool,
    /// Of its labels, where a run of them is one.
    count: usize,
}

fn header(top: &TableRow, body: &[TableRow], vocabulary: &Vocabulary) -> Option<Header> {
    // The corner may say what the labels are, as in `row` or `(index)`.
    let corner = top.cells[0];
    let is_name =
        corner.len() > 2 && !corner.contains(char::is_numeric) && !vocabulary.knows(corner);
    let words = if top.cells.len() > 2 && is_name { &top.cells[1..] } else { &top.cells[..] };
    let kind = heads(words, vocabulary)?;

    let labels = words.iter().filter(|word| !word.is_empty());
    let count = labels.clone().count();
    let width = body[0].cells.len();
    // Rows of one run each, such as `01` and `00`, have no labels.
    let leaves_room = count < width || (top.cells.len() == 1 && width > 1);
    let has_corner = leaves_room && first_column(body, vocabulary).is_some();
    let has_the_only_border = !body[0].is_above_border && count > 2;
    let passes_the_states =
        labels.filter_map(|label| natural(label)).any(|label| label >= vocabulary.states.into());
    let is_ruled_off = top.is_above_border && (has_the_only_border || passes_the_states);
    let is_unlike_cells = kind == Labels::Lettered || (width > 1 && is_symbolic(body));
    (is_unlike_cells || has_corner || is_ruled_off).then_some(Header { has_corner, count })
}

fn has_row_labels(rows: &[TableRow], header: Option<Header>, vocabulary: &Vocabulary) -> bool {
    if rows.iter().any(|row| row.cells.len() < 2) {
        return false;
    }
    match first_column(rows, vocabulary) {
        Some(Labels::Lettered) => true,
        Some(Labels::Numbered) => {
            header.is_some_and(|header| header.has_corner)
                || rows.iter().all(|row| row.is_first_apart)
                || is_symbolic(rows)
        }
        None => false,
    }
}
