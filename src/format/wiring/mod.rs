//! Wirings. The first of these forms that fits is taken:
//!
//! | Form | Example | Cells count from |
//! | --- | --- | --- |
//! | Groups, in round or square brackets | `(0,1) (1,2)` | 0 |
//! | A line for each switch | `Lever 1 moves 1 and 2` | 1, unless a 0 occurs |
//! | A row of 0 and 1 for each switch | `110/011` | |

pub mod groups;
mod lines;
mod sentence;

use super::board::{self, Options, Role};
use super::error::{Error, refuse};
use super::text::{is_digit, is_space};
use crate::limits::{MAX_DENSE, MAX_LOOSE_BYTES};
use crate::puzzles::lights::{Board, HOLE, Reach, Wiring};
use crate::words::faults::WiringFault;
use crate::words::notes::{Note, Shape};
use crate::words::phrase::Quote;

/// Switches that a note repeats.
const SHOWN_SWITCHES: usize = 8;

/// The wiring, checked against the board.
pub fn any_layout(text: &str, board: &Board, notes: &mut Vec<Note>) -> Result<Wiring, Error> {
    let mut as_lists = groups::read(text, board);
    if as_lists.is_ok() || text.len() > MAX_LOOSE_BYTES {
        return as_lists;
    }
    match text.trim_start_matches(is_space).chars().next() {
        None | Some('(') => {}
        Some('[') => as_lists = groups::read(&in_round_brackets(text), board),
        Some(_) => {
            as_lists = lines::read(text, board).map(|lines| {
                let groups = shown(&lines.switches);
                notes.push(Shape::Words { first: lines.first, groups }.into());
                notes.extend(lines.skipped.map(|note| note.within("wiring")));
                Wiring::Listed(lines.switches)
            });
        }
    }
    as_lists.or_else(|error| matrix(text, board, notes).unwrap_or(Err(error)))
}

/// `[[0,2],[1]]` as ` (0,2),(1) `, with every character in its place.
fn in_round_brackets(text: &str) -> String {
    let mut round = text.replace('[', "(").replace(']', ")");
    if let (Some(start), Some(end)) = (round.find('('), round.rfind(')'))
        && round[start + 1..].trim_start().starts_with('(')
    {
        round.replace_range(start..=start, " ");
        round.replace_range(end..=end, " ");
    }
    round
}

/// `None` unless the text is rows of two states, in any layout that a board may have.
fn matrix(text: &str, board: &Board, notes: &mut Vec<Note>) -> Option<Result<Wiring, Error>> {
    let admit = |switches, _| match switches {
        ..=MAX_DENSE => Ok(()),
        _ => refuse(WiringFault::TooManySwitches { most: MAX_DENSE }),
    };
    let options =
        Options { states: 2, symbols: None, expected: None, role: Role::Start(&[]), admit: &admit };
    let reading = board::read(text, options).ok().filter(|reading| reading.board.holes() == 0)?;
    if has_switches_across(text) {
        return Some(refuse(WiringFault::ByCell));
    }
    let matrix = reading.board;
    // A row may leave the board's holes out.
    let is_listed =
        |&cell: &usize| matrix.columns == board.cells.len() || board.cells[cell] != HOLE;
    let cells: Vec<usize> = (0..board.cells.len()).filter(is_listed).collect();
    if matrix.columns != cells.len() {
        // `(0,0) (1,1)` is more likely lists with a slip.
        let could_be_lists = matrix.columns < 3 && text.contains(is_digit);
        let fault = WiringFault::RowLength { entries: matrix.columns, cells: cells.len() };
        return (!could_be_lists).then(|| refuse(fault));
    }
    let mut switches = Vec::new();
    for (switch, row) in (1..).zip(matrix.cells.chunks(matrix.columns)) {
        let moved = cells.iter().zip(row).filter(|(_, entry)| **entry == 1).map(|(&cell, _)| cell);
        if let Some(cell) = moved.clone().find(|&cell| board.cells[cell] == HOLE) {
            return Some(refuse(WiringFault::Hole { switch, cell: cell as u64 }));
        }
        switches.push(moved.map(|cell| (cell as u32, 1)).collect());
    }
    notes.push(Shape::Vectors { groups: shown(&switches) }.into());
    notes.extend(reading.notes.into_iter().map(|note| note.within("wiring")));
    Some(Ok(Wiring::Listed(switches)))
}

/// Whether the heads of a table's columns are switches: `S1, S2`, or `Lever A, Lever B`.
fn has_switches_across(table: &str) -> bool {
    let heads = table.trim_start().lines().next().unwrap_or_default().to_ascii_lowercase();
    let words = heads.split(|symbol: char| !symbol.is_alphabetic());
    words.filter(|word| *word == "s" || sentence::is_a_switch(word)).count() > 1
}

fn shown(switches: &[Reach]) -> Quote {
    Quote::of(&groups::write(&switches[..switches.len().min(SHOWN_SWITCHES)]))
}
