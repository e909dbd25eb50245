//! The plain notation: rows of digits and `_`, split by line ends or `/`.
//!
//! It measures the board before storing anything, and reads a hundred million cells quickly.

use super::{Options, rectangle, too_high};
use crate::format::error::Error;
use crate::format::text::natural;
use crate::puzzles::lights::{Board, HOLE};

/// Each row that is not empty, with its line and the characters before it on that line.
fn rows(text: &str) -> impl Iterator<Item = (usize, usize, &str)> + Clone {
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r')).zip(1..);
    let rows = lines.flat_map(|(line, number)| {
        line.split('/').map(move |row| (number, row.as_ptr().addr() - line.as_ptr().addr(), row))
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
    let allowed = |byte: u8| {
        byte.is_ascii_digit()
            | matches!(byte, b'_' | b'/' | b'\n' | b'\r')
            | (spaced & matches!(byte, b' ' | b','))
    };
    if !text
        .as_bytes()
        .chunks(4096)
        .all(|chunk| chunk.iter().fold(true, |all, &byte| all & allowed(byte)))
        || (spaced && text.contains(",,"))
    {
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
        let wrong = |byte: u8| byte != b'_' && (byte >= b'0' + options.states);
        if row.bytes().fold(false, |any, byte| any | wrong(byte)) {
            let column = row.bytes().take_while(|&byte| !wrong(byte)).count();
            return refuse(column, &row[column..=column]);
        }
        cells.extend(
            row.bytes().map(|byte| if byte == b'_' { HOLE } else { byte.wrapping_sub(b'0') }),
        );
    }
    Ok(Some(Board { rows: count, columns, cells }))
}
