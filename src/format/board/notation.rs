//! The plain notation: rows of digits and `_`, split by line ends or `/`.
//!
//! It measures the board before storing anything, and reads a hundred million cells quickly.

// Tests that do not branch can be vectorised.
#![allow(clippy::needless_bitwise_bool)]

use super::{Options, rectangle, too_high};
use crate::algebra::bytes;
use crate::format::error::Error;
use crate::format::text::natural;
use crate::puzzles::lights::{Board, HOLE};

/// Each row that is not empty, with its line and the characters before it on that line.
fn rows(text: &str) -> impl Iterator<Item = (usize, usize, &str)> + Clone {
    let (mut at, mut line, mut line_start) = (0, 1, 0);
    let rows = std::iter::from_fn(move || {
        let rest = text.get(at..)?;
        let is_end = |byte| (byte == b'/') | (byte < b' ');
        let len = bytes::position(rest.as_bytes(), is_end).unwrap_or(rest.len());
        let row = (line, at - line_start, &rest[..len]);
        at += len + 1;
        // The line feed of a Windows line end is still to come.
        if !rest[len..].starts_with('/') && !rest[len..].starts_with("\r\n") {
            (line, line_start) = (line + 1, at);
        }
        Some(row)
    });
    rows.filter(|(_, _, row)| !row.trim_start_matches(' ').is_empty())
}

fn numbers(row: &str) -> impl Iterator<Item = &str> {
    row.split([' ', ',']).filter(|number| !number.is_empty())
}

/// `None` if the text is not in this notation.
pub fn read(text: &str, options: Options) -> Result<Option<Board>, Error> {
    let text = text.trim_start_matches('\u{feff}').trim_end();
    let spaced = options.states > 10;
    let gaps = if spaced { *b" ," } else { *b"__" };
    let is_foreign = |byte: u8| {
        // `/` comes just before the digits.
        (byte.wrapping_sub(b'/') > 10)
            & (byte != b'_')
            & (byte != b'\n')
            & (byte != b'\r')
            & (byte != gaps[0])
            & (byte != gaps[1])
    };
    if bytes::position(text.as_bytes(), is_foreign).is_some() || (spaced && text.contains(",,")) {
        return Ok(None);
    }
    let len = |row: &str| if spaced { numbers(row).count() } else { row.len() };
    let shape = rectangle(rows(text).map(|(line, _, row)| (line, len(row))));
    // With spaces, uneven rows may be a table with labels.
    if spaced
        && (shape.is_err() || rows(text).any(|(_, _, row)| len(row) == 0))
        && text.len() <= super::MAX_LOOSE_TEXT
    {
        return Ok(None);
    }
    let (count, columns) = shape?;
    (options.admit)(count, columns)?;
    let mut cells = Vec::new();
    cells
        .try_reserve_exact(count * columns)
        .map_err(|_| Error::new("there is not enough memory for this board"))?;
    for (at, (line, before, row)) in rows(text).enumerate() {
        let refuse = |column: usize, digits: &str| {
            let offset = before + digits.as_ptr().addr() - row.as_ptr().addr();
            Err(too_high(at + 1, column + 1, digits, options.states).at(line, offset + 1))
        };
        if spaced {
            for (column, number) in numbers(row).enumerate() {
                match natural(number).filter(|&state| state < options.states.into()) {
                    Some(state) => cells.push(state as u8),
                    None if number == "_" => cells.push(HOLE),
                    None => return refuse(column, number),
                }
            }
            continue;
        }
        let top = b'0' + options.states - 1;
        if let Some(column) = bytes::position(row.as_bytes(), |byte| (byte != b'_') & (byte > top))
        {
            return refuse(column, &row[column..=column]);
        }
        cells.extend(
            row.bytes().map(|byte| if byte == b'_' { HOLE } else { byte.wrapping_sub(b'0') }),
        );
    }
    Ok(Some(Board { rows: count, columns, cells }))
}
