//! Boards and goals as text.

use std::cmp::Ordering;

use super::words::PiecesFault;
use crate::format::choice::Choice;
use crate::format::error::{Error, refuse};
use crate::format::rows::{NameRow, is_separator, rows};
use crate::format::text::{characters, has_several, is_invisible, joined, natural, spelt_words};
use crate::limits::{MAX_NAME_CHARS, MAX_PLACES};
use crate::words::phrase::{Quote, printable};

/// An empty place.
pub const GAP: &str = ".";
/// No place.
pub const HOLE: &str = "_";
/// In a goal, a place that may hold anything.
pub const ANYTHING: &str = "?";

/// Pieces that a message names.
const NAMED: usize = 12;

/// The name of what is at each place, in reading order.
pub struct Written {
    pub names: Vec<String>,
    pub columns: usize,
    /// Whether it is one line without a `/`, which may list the places of any shape.
    pub is_list: bool,
}

/// Reads the text of this `field`.
pub fn read(field: &str, text: &str) -> Result<Written, Error> {
    let rows: Vec<NameRow> = rows(text).take(MAX_PLACES + 2).collect();
    let whole = read_rows(&rows);
    let (names, columns) =
        whole.or_else(|error| under_a_title(&rows).map_or(Err(error), read_rows))?;
    // Rows that are split by `/` mean what they say, so each choice is written that way.
    if let [first, .., last] = rows[..]
        && first.line < last.line
        && let Some((question, other)) = other_reading(field, &rows, &names, columns)
    {
        let as_it_is = Choice::new(PiecesFault::AllOneBoard).with(field, write(&names, columns));
        return Err(Error::new(question).at(first.line, 1).asking([other, as_it_is]));
    }
    Ok(Written { is_list: names.len() == columns && !text.contains('/'), names, columns })
}

/// A table may have labels at its edges, or be a board above its goal.
fn other_reading(
    field: &str,
    rows: &[NameRow],
    names: &[String],
    columns: usize,
) -> Option<(PiecesFault, Choice)> {
    if let Some((inner, columns)) = within_labels(names, columns) {
        return Some((
            PiecesFault::LabelsOrPieces,
            Choice::new(PiecesFault::OnlyTheNumbers).with(field, write(&inner, columns)),
        ));
    }
    let half = names.len() / columns / 2;
    let (above, below) = names.split_at(half * columns);
    let lines_before = |from_the_end: usize| {
        rows[rows.len() - from_the_end].line - rows[rows.len() - from_the_end - 1].line
    };
    let is_parted = half >= 2 && lines_before(half) > lines_before(1);
    (field == "board" && is_parted && in_order(above) == in_order(below)).then(|| {
        let both = Choice::new(PiecesFault::BoardAndGoal)
            .with("board", write(above, columns))
            .with("goal", write(below, columns));
        (PiecesFault::OneBoardOrTwo, both)
    })
}

/// The numbers that are left without the edges that are mostly words or letters.
fn within_labels(names: &[String], columns: usize) -> Option<(Vec<String>, usize)> {
    let is_word =
        |name: &String| natural(name).is_none() && ![GAP, HOLE, ANYTHING].contains(&&**name);
    let is_label =
        |edge: &[String]| 2 * edge.iter().filter(|name| is_word(name)).count() > edge.len();
    let mut rows: Vec<&[String]> = names.chunks(columns).collect();
    rows.pop_if(|last| is_label(last));
    let has_a_corner = rows.first().filter(|first| is_label(first)).map(|first| first[0] == GAP);
    rows.drain(..usize::from(has_a_corner.is_some()));
    let side: Vec<String> = rows.iter().map(|row| row[0].clone()).collect();
    let left = usize::from(has_a_corner == Some(true) || is_label(&side));
    let inner: Vec<String> = rows.iter().flat_map(|row| &row[left..]).cloned().collect();
    let is_a_board = rows.len() > 1 && columns > left && !inner.iter().any(is_word);
    (is_a_board && inner.len() < names.len()).then_some((inner, columns - left))
}

/// The rows under a first line that is in words, while they are not.
fn under_a_title<'a>(rows: &'a [NameRow<'a>]) -> Option<&'a [NameRow<'a>]> {
    let [first, rest @ ..] = rows else { return None };
    let has_words = |row: &NameRow| spelt_words(row.text).next().is_some();
    let is_spaced = |row: &NameRow| row.names().nth(1).is_some();
    let stands_out = !rest.iter().any(has_words)
        || (is_spaced(first) && !rest.iter().any(is_spaced))
        || first.text.trim_end().ends_with(':');
    (first.line < rest.first()?.line && has_words(first) && stands_out).then_some(rest)
}

fn read_rows(rows: &[NameRow]) -> Result<(Vec<String>, usize), Error> {
    let is_separated = |row: &NameRow| {
        row.text.trim().contains(|symbol| {
            is_separator(symbol) && !matches!(symbol, '"' | '\'') && !is_invisible(symbol)
        })
    };
    if !rows.iter().any(is_separated) {
        return rectangle(rows, |row| row.names().flat_map(characters));
    }
    // A spreadsheet leaves the cell of an empty place empty. A comma after every row ends no cell.
    let are_closed = rows.iter().all(|row| row.text.trim_end().ends_with([',', ';']));
    let cells = |row: &NameRow<'_>| -> Vec<String> {
        let in_cell = |text| NameRow { text, ..*row }.names().next().unwrap_or(GAP).to_owned();
        (if are_closed { &row.text[..row.text.trim_end().len() - 1] } else { row.text })
            .split([',', ';', '\t'])
            .take(MAX_PLACES + 1)
            .map(in_cell)
            .collect()
    };
    let has_one_to_a_cell = |row: &NameRow| {
        row.names().count() <= cells(row).iter().filter(|name| row.text.contains(*name)).count()
    };
    rectangle(rows, crate::format::rows::NameRow::names).or_else(|error| {
        rectangle(rows, |row| cells(&row).into_iter())
            .ok()
            .filter(|_| rows.iter().all(has_one_to_a_cell))
            .ok_or(error)
    })
}

fn rectangle<'a, I: Iterator<Item: Into<String>>>(
    rows: &[NameRow<'a>],
    split: impl Fn(NameRow<'a>) -> I,
) -> Result<(Vec<String>, usize), Error> {
    let mut names: Vec<String> = Vec::new();
    let mut columns = None;
    for (index, &row) in rows.iter().enumerate() {
        let before = names.len();
        for (name, column) in split(row).map(Into::into).zip(1..) {
            check_name(&name).map_err(|error| error.at(row.line, column))?;
            names.push(name);
            if names.len() > MAX_PLACES {
                return refuse(PiecesFault::TooManyPlaces { most: MAX_PLACES });
            }
        }
        let (places, first) = (names.len() - before, *columns.get_or_insert(names.len()));
        if places != first {
            return Err(Error::new(PiecesFault::RowLength { row: index + 1, places, first })
                .at(row.line, 1));
        }
    }
    columns.map_or_else(|| refuse(PiecesFault::NoPlaces), |columns| Ok((names, columns)))
}

/// A name is repeated in every step of an answer, so it must be short and harmless.
pub fn check_name(name: &str) -> Result<(), Error> {
    if name.chars().nth(MAX_NAME_CHARS).is_some() || printable(name) != name {
        return refuse(PiecesFault::BadName { name: Quote::new(name), most: MAX_NAME_CHARS });
    }
    Ok(())
}

/// A position, as an answer's steps have it.
pub fn position(names: &[String], columns: usize) -> String {
    joined(names.chunks(columns).map(|row| row.join(" ")), "/")
}

/// The same, in a form that `read` can take only one way.
pub fn write(names: &[String], columns: usize) -> String {
    let ending = match columns {
        1 if names.iter().any(|name| has_several(name)) => ",",
        _ if columns == names.len() => "/",
        _ => "",
    };
    position(names, columns) + ending
}

/// The goal of a board that has none: numbers by value, then other names, and empty places last.
pub fn in_order(board: &[String]) -> Vec<String> {
    let number = |name: &str| name.parse::<f64>().ok().filter(|number| number.is_finite());
    let by_value = |one: &str, other: &str| match (number(one), number(other)) {
        (Some(one), Some(other)) => one.total_cmp(&other),
        (one, other) => one.is_none().cmp(&other.is_none()),
    };
    let order = |one: &&String, other: &&String| -> Ordering {
        (*one == GAP)
            .cmp(&(*other == GAP))
            .then(by_value(one, other))
            .then_with(|| (one.to_lowercase(), one).cmp(&(other.to_lowercase(), other)))
    };
    let mut pieces: Vec<&String> = board.iter().filter(|name| *name != HOLE).collect();
    pieces.sort_by(order);
    let mut pieces = pieces.into_iter();
    board
        .iter()
        .filter_map(|name| if name == HOLE { Some(name) } else { pieces.next() })
        .cloned()
        .collect()
}

/// The names that are in one list more often than in the other, as often as that is.
pub fn surplus<'a>(names: &'a [String], others: &[String]) -> Vec<&'a str> {
    let mut others: Vec<&String> = others.iter().collect();
    let mut is_matched = |name: &String| {
        others.iter().position(|other| *other == name).map(|at| others.swap_remove(at)).is_some()
    };
    names.iter().filter(|name| *name != ANYTHING && !is_matched(name)).map(String::as_str).collect()
}

/// For a message.
pub fn listed(names: &[&str]) -> String {
    joined(names.iter().take(NAMED).chain((names.len() > NAMED).then_some(&"…")), " ")
}
