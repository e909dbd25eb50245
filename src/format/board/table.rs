//! Cuts rows into cells, and takes away borders, labels and margins.

use super::labels::{self, Stripped};
use super::layout::Layout;
use super::row::{Row, TableRow};
use super::vocabulary::Vocabulary;
use crate::format::error::{Error, refuse};
use crate::format::omitted::Omitted;
use crate::format::text::{characters, is_digit, is_quote, natural};
use crate::limits::MAX_LOOSE_SIDE;
use crate::words::faults::BoardFault;
use crate::words::notes::{Note, Skipped};

const BARS: [char; 5] = ['|', '│', '┃', '║', '¦'];
/// Looking a word up is slow, and a board has few different ones, so this many are remembered.
const REMEMBERED_WORDS: usize = 16;

/// The cells of each row.
pub fn cells<'a>(
    layout: &'a Layout,
    vocabulary: &Vocabulary,
    notes: &mut Vec<Note>,
) -> Result<Vec<TableRow<'a>>, Error> {
    let mut table = split_rows(&layout.rows, vocabulary, notes)?;
    let labels = labels::strip(&mut table, vocabulary);
    if labels != Stripped::NOTHING {
        notes.push(Skipped::Labels.into());
    }
    split_runs(&mut table, layout.is_strung, vocabulary)?;
    let mut runs = table.iter().flat_map(|row| row.cells.chunk_by(|left, right| left == right));
    if runs.any(|run| vocabulary.can_be_unlit(run[0])) {
        // Blanks then have nothing to stand for, so only a label makes them cells.
        let named_columns = layout.named_columns.saturating_sub(labels.has_rows.into());
        trim_margins(&mut table, labels.has_rows, labels.columns.max(named_columns));
    } else if labels == Stripped::NOTHING {
        check_spaces(&layout.rows, &table)?;
    }
    Ok(table)
}

/// Counts cells against their limit.
struct Room(usize);

impl Room {
    /// There is room for a row and a column of labels too.
    fn new() -> Self {
        Self((MAX_LOOSE_SIDE + 1).pow(2))
    }

    fn push<'a>(&mut self, cells: &mut Vec<&'a str>, cell: &'a str) -> Result<(), Error> {
        if self.0 == 0 {
            return refuse(BoardFault::TooManyCells { most: MAX_LOOSE_SIDE.pow(2) });
        }
        self.0 -= 1;
        cells.push(cell);
        Ok(())
    }
}

fn is_separator(symbol: char) -> bool {
    matches!(symbol, '\t' | ',' | ';' | '&' | '，' | '、') || BARS.contains(&symbol)
}

fn split_rows<'a>(
    rows: &'a [Row],
    vocabulary: &Vocabulary,
    notes: &mut Vec<Note>,
) -> Result<Vec<TableRow<'a>>, Error> {
    let borders = Borders::among(rows, vocabulary);
    let mut skipped = Omitted::default();
    let mut room = Room::new();
    let mut table: Vec<TableRow> = Vec::new();
    for row in rows {
        if !borders.is_one(&row.text) {
            table.push(split(row, &mut room)?);
            continue;
        }
        skipped.add(row.line, &row.text);
        if let Some(above) = table.last_mut() {
            above.is_above_border = true;
        }
    }
    notes.extend(skipped.as_lines());
    Ok(table)
}

/// Cuts a row at its separators and spaces.
fn split<'a>(row: &'a Row, room: &mut Room) -> Result<TableRow<'a>, Error> {
    let is_padding = |symbol: char| (symbol.is_whitespace() && symbol != '\t') || is_quote(symbol);
    let text = row.text.trim_matches(is_padding).trim_end_matches('/');
    let text = text.strip_prefix(BARS).unwrap_or(text);
    let text = text.strip_suffix(BARS).unwrap_or(text);
    // Between tabs or semicolons, a comma is a decimal point.
    let inner = text.trim_matches(is_separator);
    let has_decimals = inner.contains(['\t', ';']) && inner.contains(",0") && !inner.contains(' ');
    let mut cells = Vec::new();
    for field in text.split(|symbol| is_separator(symbol) && !(has_decimals && symbol == ',')) {
        let before = cells.len();
        for word in field.split(is_padding).filter(|word| !word.is_empty()) {
            room.push(&mut cells, word)?;
        }
        if cells.len() == before {
            room.push(&mut cells, "")?;
        }
    }
    // `1 | 0 1 1`
    let is_behind_a_bar = text.split_once(BARS).is_some_and(|(label, rest)| {
        !rest.contains(BARS) && label.trim() == cells[0] && rest.trim().len() > 1
    });
    // `1. 0 1 1`, but not `1. 0. 1. 1.`
    let is_punctuated = cells[0].ends_with([':', ')', '.'])
        && cells.get(1).is_some_and(|next| !next.ends_with('.'));
    let is_first_apart = is_behind_a_bar || is_punctuated;
    Ok(TableRow { line: row.line, cells, is_first_apart, is_above_border: false })
}

/// Cuts pieces such as `x.x` into their characters.
fn split_runs(
    table: &mut [TableRow],
    is_strung: bool,
    vocabulary: &Vocabulary,
) -> Result<(), Error> {
    let mut room = Room::new();
    let mut whole_words: Vec<&str> = Vec::new();
    for row in table {
        let is_alone = is_strung || row.filled().count() == 1;
        let mut cells = Vec::new();
        for &piece in &row.cells {
            if !is_alone && whole_words.contains(&piece) {
                room.push(&mut cells, piece)?;
            } else if is_run(piece, is_alone, vocabulary) {
                for symbol in characters(piece) {
                    room.push(&mut cells, symbol)?;
                }
            } else {
                if whole_words.len() < REMEMBERED_WORDS && !whole_words.contains(&piece) {
                    whole_words.push(piece);
                }
                room.push(&mut cells, piece)?;
            }
        }
        row.cells = cells;
    }
    Ok(())
}

/// `101` alone in its row is three cells. Beside other cells, it is one number.
fn is_run(piece: &str, is_alone: bool, vocabulary: &Vocabulary) -> bool {
    let is_number = piece.starts_with(is_digit) || natural(piece.trim_start_matches('-')).is_some();
    let is_one_number = is_number && (!is_alone || vocabulary.has_long_numbers());
    !is_one_number && vocabulary.is_run(piece, is_alone)
}

/// Drops the blank rows and the blank cells around the board, but for those that have labels.
fn trim_margins(table: &mut Vec<TableRow>, has_row_labels: bool, labelled_columns: usize) {
    if !has_row_labels {
        table.retain(|row| row.filled().next().is_some());
    }
    let indent = |row: &TableRow| row.cells.iter().take_while(|cell| cell.is_empty()).count();
    let extent = |row: &TableRow| row.cells.iter().rposition(|cell| !cell.is_empty());
    let mut start = table.iter().map(indent).min().unwrap_or(0);
    let mut end = table.iter().filter_map(extent).max().map_or(start, |last| last + 1);
    let missing = labelled_columns.saturating_sub(end - start);
    let on_the_left = missing.min(start);
    start -= on_the_left;
    end += missing - on_the_left;
    for row in table {
        row.cells.truncate(end);
        row.cells.drain(..start.min(row.cells.len()));
    }
}

/// Refuses a picture of one symbol and spaces, whose spaces would be lost.
fn check_spaces(rows: &[Row], table: &[TableRow]) -> Result<(), Error> {
    let has_separators = rows.iter().any(|row| row.text.contains(is_separator));
    let has_one_symbol =
        table.iter().flat_map(|row| &row.cells).all(|cell| *cell == table[0].cells[0]);
    if has_separators || !has_one_symbol {
        return Ok(());
    }
    let differs_by_spaces = |pair: &&[Row]| {
        pair[0].text.contains(' ') && pair[0].text.trim_end() != pair[1].text.trim_end()
    };
    match rows.windows(2).find(differs_by_spaces) {
        Some(pair) => Err(Error::new(BoardFault::SpaceOrCell).on_line(pair[0].line)),
        None => Ok(()),
    }
}

/// A line of dashes may be a border, or a row of unlit cells. The other rows decide.
struct Borders<'a> {
    vocabulary: &'a Vocabulary,
    /// The marks in the last row that is plainly not a border.
    width: Option<usize>,
    /// Whether some such row has a `0`, so that `-` is not needed for unlit.
    has_zero: bool,
    /// Whether some such row has gaps between its cells.
    is_spaced: bool,
}

fn is_drawing(symbol: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&symbol) || "=:".contains(symbol)
}

fn is_made_of_lines(text: &str) -> bool {
    text.chars().all(|symbol| is_drawing(symbol) || "-_+| ".contains(symbol))
        && text.contains(|symbol| symbol != ' ' && !BARS.contains(&symbol))
}

fn is_gap(symbol: char) -> bool {
    symbol == ' ' || is_separator(symbol)
}

fn marks(text: &str) -> usize {
    text.chars().filter(|&symbol| !is_gap(symbol)).count()
}

impl<'a> Borders<'a> {
    fn among(rows: &[Row], vocabulary: &'a Vocabulary) -> Self {
        let others =
            || rows.iter().map(|row| row.text.as_str()).filter(|text| !is_made_of_lines(text));
        Self {
            vocabulary,
            width: others().next_back().map(marks),
            has_zero: others().any(|text| text.contains('0')),
            is_spaced: others().any(|text| text.trim().trim_matches(BARS).contains(is_gap)),
        }
    }

    fn is_one(&self, text: &str) -> bool {
        if !is_made_of_lines(text) {
            return false;
        }
        // `├─┼─┤`
        let is_drawn = text.contains(|symbol: char| {
            is_drawing(symbol)
                && !BARS.contains(&symbol)
                && !self.vocabulary.is_given(&symbol.to_string())
        });
        // `|-|-|` under `|1|0|`
        let is_markdown = self.has_zero && text.contains("|-");
        // `+---+---+`
        let has_stroke = ["--", "__", "-+", "+-"].iter().any(|stroke| text.contains(stroke));
        let is_unlike_a_row = match self.width {
            Some(width) if self.is_spaced => marks(text) != width,
            Some(width) => marks(text) > width + 1,
            None => false,
        };
        is_drawn || is_markdown || (has_stroke && is_unlike_a_row)
    }
}
