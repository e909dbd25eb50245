//! Boards as text. The plain notation is tried first; all else goes through the tolerant reader.

mod layout;
mod literal;
mod notation;
mod prose;
mod symbols;
mod table;

use super::error::{Error, refuse};
use super::text::{counted, grouped, quoted};
use crate::puzzles::lights::{Board, HOLE};

/// Bytes of a board that is not in the plain notation.
pub const MAX_LOOSE_TEXT: usize = 16 << 20;

#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub states: u8,
    pub symbols: Option<&'a str>,
    /// Refuses a shape that is too large, before its cells are stored.
    pub admit: &'a dyn Fn(usize, usize) -> Result<(), Error>,
}

/// A board, and what had to be decided to read it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub board: Board,
    pub notes: Vec<String>,
}

pub fn read(text: &str, options: Options) -> Result<Reading, Error> {
    let legend = options
        .symbols
        .map(|symbols| symbols::Legend::given(symbols, options.states))
        .transpose()?;
    if !legend.as_ref().is_some_and(symbols::Legend::renames_notation)
        && let Some(board) = notation::read(text, options)?
    {
        return Ok(Reading { board, notes: Vec::new() });
    }
    if text.len() > MAX_LOOSE_TEXT {
        return refuse!(
            "past the limit of 16 MiB for a board that is not written as plain rows of digits"
        );
    }
    let vocabulary = symbols::Vocabulary { states: options.states, legend };
    let mut notes = Vec::new();
    let rows = layout::rows(text, &vocabulary, &mut notes)?;
    let table = table::cells(&rows, &vocabulary, &mut notes)?;
    // The cells that were counted may not be the ones that the user sees.
    let with_row = |error: Error| match table.iter().find(|row| Some(row.line) == error.line) {
        Some(row) if table[0].line < table[table.len() - 1].line => Error {
            message: format!("{error}: it reads {}", quoted(&row.cells.join(" "))),
            ..error
        },
        _ => error,
    };
    let (rows, columns) =
        rectangle(table.iter().map(|row| (row.line, row.cells.len()))).map_err(with_row)?;
    (options.admit)(rows, columns)?;
    let cells = vocabulary.states_of(&table, &mut notes)?;
    Ok(Reading { board: Board { rows, columns, cells }, notes })
}

/// The shape of rows given as their line and length, or which row is the odd one out.
fn rectangle(rows: impl Iterator<Item = (usize, usize)> + Clone) -> Result<(usize, usize), Error> {
    // Boyer and Moore's vote finds the usual length without storing any.
    let (mut count, mut usual, mut votes, mut even) = (0, 0, 0, true);
    for (_, len) in rows.clone() {
        even &= count == 0 || len == usual;
        usual = if votes == 0 { len } else { usual };
        votes = if len == usual { votes + 1 } else { votes - 1 };
        count += 1;
    }
    if count == 0 {
        return refuse!("the board is empty; write rows of digits, such as 101/010/101");
    }
    match rows.enumerate().take_while(|_| !even).find(|(_, (_, len))| *len != usual) {
        Some((row, (line, len))) => {
            let message = format!(
                "row {} has {}, the others {}",
                row + 1,
                counted(len, "cell"),
                grouped(usual)
            );
            Err(Error::new(message).at(line, len.min(usual) + 1))
        }
        None => Ok((count, usual)),
    }
}

fn too_high(row: usize, column: usize, digits: &str, states: u8) -> Error {
    let value = if digits.len() > 9 { quoted(digits) } else { digits.to_owned() };
    Error::new(format!(
        "row {row}, column {column} holds {value}, but there are {states} states (0 to {})",
        states - 1
    ))
}

/// The plain notation, with `row_end` between rows.
pub fn write(cells: &[u8], columns: usize, states: u8, row_end: char) -> String {
    let mut text = Vec::with_capacity(cells.len() + cells.len() / columns + 1);
    for row in cells.chunks(columns) {
        if !text.is_empty() {
            text.push(row_end as u8);
        }
        if states <= 10 {
            text.extend(
                row.iter().map(|&cell| if cell == HOLE { b'_' } else { b'0'.wrapping_add(cell) }),
            );
        } else {
            let cell = |&cell: &u8| if cell == HOLE { "_".to_owned() } else { cell.to_string() };
            text.extend(
                super::text::joined(row.iter().map(cell), if row_end == '/' { "," } else { " " })
                    .bytes(),
            );
        }
    }
    String::from_utf8(text).unwrap_or_default()
}
