//! A board that a program gave as an array: `cells=[[1,0],[null,11]]`.
//!
//! Nothing is guessed here. The tolerant reader would take `11` for two cells, and pass over an
//! empty row.

use super::numbers::{Span, too_high};
use super::reading::{Options, Reading, Role};
use crate::format::error::{Error, refuse};
use crate::format::text::natural;
use crate::puzzles::lights::{Board, HOLE};
use crate::words::faults::BoardFault;
use crate::words::phrase::Quote;

pub const PREFIX: &str = "cells=";

/// The text of an array, which is given as JSON without spaces.
pub fn write(json: &str) -> String {
    [PREFIX, json].concat()
}

/// `None` unless the text is in this form, with nothing but numbers and `null`.
pub fn read(text: &str, options: Options) -> Result<Option<Reading>, Error> {
    let Some(rows) = rows(text) else { return Ok(None) };
    let columns = rows.clone().next().map_or(0, |row| cells(row).count());
    for (row, text) in (1..).zip(rows.clone()) {
        let cells = cells(text).count();
        if cells != columns {
            return refuse(BoardFault::RowAgainstFirst { row, cells, first: columns });
        }
    }
    if columns == 0 {
        return refuse(BoardFault::Empty);
    }
    let count = rows.clone().count();
    (options.admit)(count, columns)?;
    let all = rows.flat_map(cells);
    let mut reading = Reading::plain(Board::filled(count, columns, HOLE));
    for (at, cell) in all.clone().enumerate() {
        let row = at / columns + 1;
        let column = at % columns + 1;
        match natural(cell) {
            Some(state) if state < options.states.into() => reading.board.cells[at] = state as u8,
            Some(_) => {
                let span = Span::of(all.filter_map(natural));
                return Err(too_high((row, column), cell, options.states, span));
            }
            None if cell != "null" => {
                return refuse(BoardFault::NotAState { row, column, value: Quote::of(cell) });
            }
            None if options.role == Role::Goal => reading.open.push(at),
            None => {}
        }
    }
    Ok(Some(reading))
}

/// What stands between the brackets of each row. A flat list is one row.
fn rows(text: &str) -> Option<impl Iterator<Item = &str> + Clone> {
    let list = inside(text.strip_prefix(PREFIX)?)?;
    let rows = inside(list).unwrap_or(list).split("],[");
    let is_plain = |row: &str| !row.contains(['[', ']', '{', '"', ' ', '\n']);
    rows.clone().all(is_plain).then_some(rows)
}

fn inside(list: &str) -> Option<&str> {
    list.strip_prefix('[')?.strip_suffix(']')
}

fn cells(row: &str) -> impl Iterator<Item = &str> + Clone {
    row.split_terminator(',')
}
