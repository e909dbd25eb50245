//! The plain notation: rows of digits and `_`, split by line ends or `/`. Above ten states, cells
//! are split by spaces or commas. A goal may have `?` too.
//!
//! It measures the board before storing anything, and reads a hundred million cells quickly.

// Tests that do not branch can be vectorised.
#![allow(clippy::needless_bitwise_bool)]

use std::cell::Cell;

use super::numbers::{Span, too_high};
use super::reading::{Options, ParsedBoard, Role};

use crate::algebra::bytes;
use crate::format::error::{Error, refuse};
use crate::format::text::{natural, offset_in};
use crate::limits::MAX_LOOSE_BYTES;
use crate::puzzles::lights::{Board, HOLE};
use crate::words::faults::BoardFault;

/// Up to this many states, a cell is one digit.
pub const DIGIT_STATES: u8 = 10;

#[derive(Clone, Copy)]
struct Row<'a> {
    line: usize,
    /// The characters before it on that line.
    indent: usize,
    text: &'a str,
}

/// A cell that is not a state.
struct BadCell<'a> {
    column: usize,
    digits: &'a str,
}

/// `None` if the text is not in this notation.
pub fn read(text: &str, options: Options) -> Result<Option<ParsedBoard>, Error> {
    if options.role != Role::Goal || !text.contains('?') {
        return read_closed(text, options);
    }
    let read_with = |mark: &str| read_closed(&text.replace('?', mark), options);
    let Some(mut reading) = read_with("_")? else { return Ok(None) };
    let Some(filled) = read_with("0")? else { return Ok(None) };
    let differs = |&cell: &usize| reading.board.cells[cell] != filled.board.cells[cell];
    reading.open = (0..filled.board.cells.len()).filter(differs).collect();
    Ok(Some(reading))
}

/// Reads text that has no `?`.
fn read_closed(text: &str, options: Options) -> Result<Option<ParsedBoard>, Error> {
    let text = text.trim_start_matches('\u{feff}').trim_end();
    let states = options.states;
    let is_spaced = states > DIGIT_STATES;
    if !has_only_its_bytes(text, is_spaced) {
        return Ok(None);
    }
    let len = |row: Row| if is_spaced { numbers(row.text).count() } else { row.text.len() };
    // The least and the most lines from one row to the next. They are equal, and 0 or 1, in one board.
    let gaps = Cell::new((usize::MAX, 0));
    let shape = measure(rows(text).scan(None, |above, row| {
        if let Some(gap) = above.replace(row.line).map(|above| row.line - above) {
            gaps.update(|(least, most)| (gap.min(least), gap.max(most)));
        }
        Some((row.line, len(row)))
    }));
    let has_groups = gaps.get().1 > gaps.get().0.min(1);
    // A size or labels may stand over the rows, and groups of rows may be several boards.
    let is_size = |&(count, columns): &(usize, usize)| {
        let mut sides = text.lines().next().unwrap_or_default().split(' ').map(natural);
        columns == 2
            && sides.clone().any(|side| side == Some(2))
            && sides.any(|side| side == Some(count as u64 - 1))
    };
    let is_unclear = match shape {
        _ if text.len() <= MAX_LOOSE_BYTES => {
            shape.as_ref().map_or(true, |shape| is_spaced && is_size(shape)) || has_groups
        }
        Ok((rows, columns)) => has_groups && rows != columns,
        Err(_) => false,
    };
    if is_unclear {
        return Ok(None);
    }
    let (count, columns) = shape?;
    (options.admit)(count, columns)?;
    let mut cells = Vec::new();
    if cells.try_reserve_exact(count * columns).is_err() {
        return refuse(BoardFault::NoMemory);
    }
    for (at, row) in rows(text).enumerate() {
        let read_row = if is_spaced { read_numbers } else { read_digits };
        if let Err(BadCell { column, digits }) = read_row(row.text, states, &mut cells) {
            let error = too_high((at + 1, column + 1), digits, states, span(text, is_spaced));
            return Err(error.at(row.line, row.indent + offset_in(row.text, digits) + 1));
        }
    }
    Ok(Some(ParsedBoard::plain(Board { rows: count, columns, cells })))
}

/// The rows and columns of rows with these lines and lengths.
pub fn measure(
    rows: impl Iterator<Item = (usize, usize)> + Clone,
) -> Result<(usize, usize), Error> {
    // Boyer and Moore's vote finds the usual length in one pass, which is all that a huge board needs.
    let (mut count, mut usual, mut votes) = (0, 0, 0);
    for (_, len) in rows.clone() {
        usual = if votes == 0 { len } else { usual };
        votes = if len == usual { votes + 1 } else { votes - 1 };
        count += 1;
    }
    if votes < count
        && let Some((at, (line, cells))) = rows.enumerate().find(|(_, (_, len))| *len != usual)
    {
        let fault = BoardFault::RowLength { row: at + 1, cells, usual };
        return Err(Error::new(fault).at(line, cells.min(usual) + 1));
    }
    if usual == 0 { refuse(BoardFault::Empty) } else { Ok((count, usual)) }
}

#[cold]
fn span(text: &str, is_spaced: bool) -> Span {
    if is_spaced {
        Span::from_numbers(text.split(|symbol: char| !symbol.is_ascii_digit()).filter_map(natural))
    } else {
        Span::from_numbers(
            text.bytes().filter(u8::is_ascii_digit).map(|digit| u64::from(digit - b'0')),
        )
    }
}

/// Whether it has only bytes of this notation. With `is_spaced`, spaces and commas are among them.
pub fn has_only_its_bytes(text: &str, is_spaced: bool) -> bool {
    let gaps = if is_spaced { *b" ," } else { *b"__" };
    let is_foreign = |byte: u8| {
        // `/` comes just before the digits.
        (byte.wrapping_sub(b'/') > 10)
            & (byte != b'_')
            & (byte != b'\n')
            & (byte != b'\r')
            & (byte != gaps[0])
            & (byte != gaps[1])
    };
    let has_blank_cells = is_spaced && text.contains(",,");
    bytes::position(text.as_bytes(), is_foreign).is_none() && !has_blank_cells
}

/// Each row that is not empty.
fn rows(text: &str) -> impl Iterator<Item = Row<'_>> + Clone {
    let mut at = 0;
    let mut line = 1;
    let mut line_start = 0;
    let rows = std::iter::from_fn(move || {
        let rest = text.get(at..)?;
        let is_end = |byte| (byte == b'/') | (byte < b' ');
        let len = bytes::position(rest.as_bytes(), is_end).unwrap_or(rest.len());
        let row = Row { line, indent: at - line_start, text: &rest[..len] };
        at += len + 1;
        // The line feed of a Windows line end is still to come.
        if !rest[len..].starts_with('/') && !rest[len..].starts_with("\r\n") {
            line += 1;
            line_start = at;
        }
        Some(row)
    });
    rows.filter(|row| !row.text.trim_start_matches(' ').is_empty())
}

fn numbers(row: &str) -> impl Iterator<Item = &str> {
    row.split([' ', ',']).filter(|number| !number.is_empty())
}

fn read_numbers<'a>(row: &'a str, states: u8, cells: &mut Vec<u8>) -> Result<(), BadCell<'a>> {
    for (column, digits) in numbers(row).enumerate() {
        match natural(digits) {
            Some(state) if state < states.into() => cells.push(state as u8),
            None if digits == "_" => cells.push(HOLE),
            _ => return Err(BadCell { column, digits }),
        }
    }
    Ok(())
}

fn read_digits<'a>(row: &'a str, states: u8, cells: &mut Vec<u8>) -> Result<(), BadCell<'a>> {
    let top = b'0' + states - 1;
    if let Some(column) = bytes::position(row.as_bytes(), |byte| (byte != b'_') & (byte > top)) {
        return Err(BadCell { column, digits: &row[column..=column] });
    }
    cells.extend(row.bytes().map(|byte| if byte == b'_' { HOLE } else { byte.wrapping_sub(b'0') }));
    Ok(())
}

/// The cells in this notation, with `row_end` between rows.
pub fn write(cells: &[u8], columns: usize, states: u8, row_end: char) -> String {
    let digit = |&cell: &u8| if cell == HOLE { b'_' } else { b'0'.wrapping_add(cell) };
    let number = |&cell: &u8| if cell == HOLE { "_".to_owned() } else { cell.to_string() };
    let gap = if row_end == '/' { "," } else { " " };
    let mut text = Vec::with_capacity(cells.len() + cells.len() / columns + 1);
    for row in cells.chunks(columns) {
        if !text.is_empty() {
            text.push(row_end as u8);
        }
        if states <= DIGIT_STATES {
            text.extend(row.iter().map(digit));
        } else {
            text.extend(crate::format::text::joined(row.iter().map(number), gap).bytes());
        }
    }
    String::from_utf8(text).expect("digits are text")
}
