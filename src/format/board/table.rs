//! Splits the rows of a board into cells, and takes away labels and margins.
//!
//! Letters that count up are labels. Numbers that count up might be cells: they are labels if
//! something else says so too, and otherwise there are two ways to read the table.

use super::line::place_of;
use super::notation::measure;
use super::row::{self, BARS, Form, Row, is_separator};
use super::vocabulary::{Meaning, Vocabulary, meaning};
use crate::format::error::Error;
use crate::format::text::{among, characters, is_space, natural};
use crate::words::faults::BoardFault;
use crate::words::phrase::Quote;

/// Cells, still as text. A blank one is empty.
#[derive(Clone)]
pub struct Table<'t> {
    /// Each with its line.
    pub rows: Vec<(usize, Vec<&'t str>)>,
    pub has_labels: bool,
    /// Whether it is one list of cells, which does not say its shape.
    pub is_list: bool,
    pub is_side_by_side: bool,
}

impl<'t> Table<'t> {
    pub fn new(rows: Vec<(usize, Vec<&'t str>)>) -> Self {
        Self { rows, has_labels: false, is_list: false, is_side_by_side: false }
    }

    /// Its rows and columns, or the row that does not fit.
    pub fn shape(&self) -> Result<(usize, usize), Error> {
        measure(self.rows.iter().map(|(line, cells)| (*line, cells.len()))).map_err(|error| {
            // The cells that were counted may not be the ones that the person sees, so they are shown.
            let mut on_its_line = self.rows.iter().filter(|(line, _)| Some(*line) == error.line);
            match (on_its_line.next(), on_its_line.next()) {
                (Some((_, cells)), None) if cells.iter().any(|cell| natural(cell).is_none()) => {
                    error.wrapped(|fault| BoardFault::AsRead {
                        fault,
                        row: Quote::new(&cells.join(" ")),
                    })
                }
                _ => error,
            }
        })
    }

    fn cells(&self) -> impl Iterator<Item = &'t str> {
        self.rows.iter().flat_map(|(_, cells)| cells).copied()
    }

    /// Without the blank columns on the left, and those on the right after the first `kept`.
    fn trimmed(mut self, trims_left: bool, kept: usize) -> Self {
        let indent =
            |(_, cells): &(_, Vec<&str>)| cells.iter().take_while(|cell| cell.is_empty()).count();
        let extent = |(_, cells): &(_, Vec<&str>)| cells.iter().rposition(|cell| !cell.is_empty());
        let start = self.rows.iter().map(indent).min().filter(|_| trims_left).unwrap_or(0);
        let end = self.rows.iter().filter_map(extent).max().map_or(0, |last| last + 1).max(kept);
        for (_, cells) in &mut self.rows {
            cells.truncate(end);
            cells.drain(..start.min(cells.len()));
        }
        self
    }
}

/// Whether a first row or column is labels.
#[derive(Clone, Copy, PartialEq)]
enum Labels {
    No,
    Maybe,
    Yes,
}

impl Labels {
    /// Classifies words that may be labels. `are_numbers` is `None` unless they count up.
    fn classify(are_numbers: Option<bool>, are_no_cells: bool, are_many: bool) -> Self {
        match are_numbers {
            Some(are_numbers) if !are_numbers || are_no_cells => Self::Yes,
            Some(_) if are_many => Self::Maybe,
            _ => Self::No,
        }
    }
}

/// One or two ways to read some rows. The first keeps every number that could be a cell.
pub fn read<'t>(
    rows: &'t [Row],
    form: Form,
    vocabulary: &Vocabulary,
) -> Result<Vec<Table<'t>>, Error> {
    if form == Form::Array {
        // A row that ends in a comma was a list, whose every item is one cell.
        let cells = |row: &'t Row| match row.text.strip_suffix(',') {
            Some(list) => row::words(
                list.trim_end_matches(|symbol| is_space(symbol) || symbol == ','),
                vocabulary,
            ),
            None => row::cells(&row::words(&row.text, vocabulary), vocabulary),
        };
        return Ok(vec![Table::new(
            rows.iter().map(|row| (row.line as usize, cells(row))).collect(),
        )]);
    }
    let strung = if let [only] = rows { row::strung(&only.text, vocabulary) } else { None };
    let split = |line: u32, text| (line as usize, row::words(text, vocabulary));
    let mut table = Table::new(match &strung {
        Some(parts) => parts.iter().map(|part| split(rows[0].line, part)).collect(),
        None => rows.iter().map(|row| split(row.line, &row.text)).collect(),
    });
    table.is_list = table.rows.len() == 1
        && !rows[0].text.trim().chars().all(|symbol| symbol.is_ascii_digit() || symbol == '_');
    table.is_side_by_side =
        rows.len() > 1 && rows.iter().all(|row| row::is_side_by_side(&row.text, vocabulary));
    let has_blank_cells = vocabulary.style.has_blank_cells;
    if !has_blank_cells {
        table = table.trimmed(true, usize::MAX);
    }
    let (head, side) = match strung {
        None if table.rows.len() > 1 => find_labels(&mut table, rows, form, vocabulary)?,
        _ => (Labels::No, Labels::No),
    };
    let sure = without(&table, head == Labels::Yes, side == Labels::Yes, vocabulary);
    let other = if head == Labels::Maybe || side == Labels::Maybe {
        let labelled = without(&table, head != Labels::No, side != Labels::No, vocabulary);
        let is_square = labelled.shape().is_ok_and(|(rows, columns)| rows == columns);
        (is_square || form == Form::RuledHead).then_some(labelled)
    } else if has_blank_cells && !sure.has_labels {
        check_spaces(rows, &sure)?;
        // Separators at the ends of every row may be only a margin.
        let trimmed = sure.clone().trimmed(true, 0);
        let has_margins = !trimmed.cells().any(str::is_empty) && sure.cells().any(str::is_empty);
        (has_margins && !rows[0].text.contains(BARS)).then_some(trimmed)
    } else {
        None
    };
    Ok(match other.filter(|other| other.shape().is_ok()) {
        Some(other) if sure.shape().is_err() && has_blank_cells => vec![other],
        other => [sure].into_iter().chain(other).collect(),
    })
}

/// The cells of a table without its first row, its first column, or both.
fn without<'t>(table: &Table<'t>, head: bool, side: bool, vocabulary: &Vocabulary) -> Table<'t> {
    let cells = |(line, words): &(usize, Vec<&'t str>)| {
        (*line, row::cells(words.get(usize::from(side)..).unwrap_or_default(), vocabulary))
    };
    let rows = table.rows[usize::from(head)..].iter().map(cells).collect();
    let bare = Table { rows, has_labels: head || side, ..*table };
    if vocabulary.style.has_blank_cells {
        return bare;
    }
    // Blanks stand for nothing here, so only a label makes one a cell.
    let heads =
        table.rows[0].1.iter().rposition(|head| !head.is_empty()).map_or(0, |last| last + 1);
    let has_corner =
        side && table.rows.get(1).is_some_and(|(_, words)| words.len() <= table.rows[0].1.len());
    bare.trimmed(false, if head { heads - usize::from(has_corner && heads > 0) } else { 0 })
}

/// Whether the first row is labels, and whether the first column is. Labels under the last row, as
/// on a chessboard, are moved to the top.
fn find_labels(
    table: &mut Table,
    rows: &[Row],
    form: Form,
    vocabulary: &Vocabulary,
) -> Result<(Labels, Labels), Error> {
    let all = &mut table.rows;
    let last = all.len() - 1;
    let is_short =
        all[last].1.len() + 1 == all[last - 1].1.len() || all[last].1.first() == Some(&"");
    let is_footer =
        heads(&all[last].1, vocabulary).is_some_and(|are_numbers| !are_numbers || is_short);
    if last > 1
        && is_footer
        && side_labels(&all[1..last], vocabulary)
            .or(side_labels(&all[..last], vocabulary))
            .is_some()
    {
        if all[0].1 == all[last].1 { all.truncate(last) } else { all.rotate_right(1) }
    }
    let ((line, top), body) = all.split_first().expect("it has several rows");
    let are_symbols = |rows: &[(usize, Vec<&str>)]| {
        let cells = rows.iter().flat_map(|(_, words)| words.iter().skip(1));
        let has_digit = |cell: &&str| cell.contains(|symbol: char| symbol.is_ascii_digit());
        !cells.clone().any(has_digit) && cells.clone().any(|cell| meaning(cell) != Meaning::Hole)
    };
    let is_word = |word: &&str| vocabulary.has_prose(word) && place_of(word).is_none();
    let named_corner = top.len() > 2 && top.first().is_some_and(is_word);
    let labels = &top[usize::from(named_corner).min(top.len())..];
    if let Some(word) =
        top.iter().find(|word| among("total sum value col column", &word.to_ascii_lowercase()))
    {
        return Err(
            Error::new(BoardFault::ChangesMeaning { field: Quote::new(word) }).on_line(*line)
        );
    }
    let count = labels.iter().filter(|word| !word.is_empty()).count();
    let leaves_a_corner = count > 0
        && count < body[0].1.len()
        && (body.len() == 1 || side_labels(body, vocabulary).is_some());
    let is_indented = rows[0].text.starts_with(|symbol| is_space(symbol) || is_separator(symbol));
    let is_prose = |word: &&str| vocabulary.has_prose(word);
    let are_names = top.len() > 1 && top.iter().all(is_prose) && !body[0].1.iter().any(is_prose);
    let is_ruled = form == Form::RuledHead;
    let is_no_state = |label: &&str| natural(label) >= Some(vocabulary.states.into());
    let are_no_cells = (leaves_a_corner && (is_indented || top.len() > 2 || is_footer))
        || (are_symbols(body) && body[0].1.len() > 1)
        || (is_ruled && labels.iter().any(is_no_state));
    let head = match heads(labels, vocabulary) {
        None if are_names => Labels::Yes,
        // Markdown needs a head, so people leave it empty.
        None if is_ruled && count == 0 => {
            Labels::classify(Some(true), !vocabulary.style.has_blank_cells, true)
        }
        counted => {
            Labels::classify(counted, are_no_cells, top.len() > 1 && (is_ruled || count > 2))
        }
    };
    let body = &all[usize::from(head == Labels::Yes)..];
    let is_apart = |(_, words): &(usize, Vec<&str>)| {
        let is_punctuated = words[0].ends_with([')', '.']) && !words[1].ends_with('.');
        is_punctuated || (words.len() == 2 && !vocabulary.is_one_cell(words[1]))
    };
    let has_one_bar =
        rows.iter().rev().take(body.len()).all(|row| row.text.matches(BARS).count() == 1)
            && body[0].1.len() > 2;
    if head == Labels::Yes && leaves_a_corner {
        return Ok((head, Labels::Yes));
    }
    let counted = side_labels(body, vocabulary);
    let are_no_cells =
        counted.is_some() && (has_one_bar || body.iter().all(is_apart) || are_symbols(body));
    let side = Labels::classify(counted, are_no_cells, body.len() > 2 && head == Labels::No);
    Ok((head, side))
}

/// Whether labels that count by one, from or to 0 or 1, are numbers. `None` if they do not count so.
fn count_up<'t>(labels: impl Iterator<Item = &'t str>, vocabulary: &Vocabulary) -> Option<bool> {
    let is_number = |label: &str| natural(label.trim_end_matches([')', '.'])).is_some();
    let place = |label: &str| {
        let is_cell = vocabulary.is_own(label) || (label.len() > 1 && label.starts_with('0'));
        Some((is_number(label), place_of(label).filter(|_| !is_cell)?))
    };
    let mut places: Vec<(bool, u64)> = labels.map(place).collect::<Option<_>>()?;
    let [(are_numbers, first), .., (_, last)] = places[..] else { return None };
    if first > last {
        places.reverse();
    }
    let counts = first.min(last) <= 1
        && places.iter().zip(first.min(last)..).all(|(&own, at)| own == (are_numbers, at));
    counts.then_some(are_numbers)
}

/// The same for the heads of columns, which rise, apart or in one run.
pub fn heads(words: &[&str], vocabulary: &Vocabulary) -> Option<bool> {
    let mut labels: Vec<&str> = words.iter().copied().filter(|word| !word.is_empty()).collect();
    if let [run] = labels[..] {
        labels = characters(run).take(64).collect();
    }
    count_up(labels.iter().copied(), vocabulary)
        .filter(|_| place_of(labels[0]) < place_of(labels[1]))
}

/// Whether the first word of each row is a label, and of what kind.
fn side_labels(rows: &[(usize, Vec<&str>)], vocabulary: &Vocabulary) -> Option<bool> {
    let firsts = rows.iter().map(|(_, words)| if words.len() > 1 { words[0] } else { "" });
    count_up(firsts, vocabulary)
}

/// Refuses a picture of one symbol and spaces, whose spaces would be lost.
fn check_spaces(rows: &[Row], table: &Table) -> Result<(), Error> {
    let has_one_symbol = table.cells().all(|cell| Some(cell) == table.cells().next());
    let differs_by_spaces = |pair: &&[Row]| {
        pair[0].text.contains(' ') && pair[0].text.trim_end() != pair[1].text.trim_end()
    };
    match rows.windows(2).find(differs_by_spaces) {
        Some(pair) if has_one_symbol && !rows.iter().any(|row| row.text.contains(is_separator)) => {
            Err(Error::new(BoardFault::SpaceOrCell).on_line(pair[0].line as usize))
        }
        _ => Ok(()),
    }
}
