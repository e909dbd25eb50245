//! Wirings. Groups in brackets, such as `(0,1) (1,2)`, are the plain notation. Other text is read in
//! every way that fits, and if those differ, the error asks:
//!
//! | File | Example | Cells count from |
//! | --- | --- | --- |
//! | `lines` | `Lever 1 moves 1 and 2` | 1, unless a 0 occurs |
//! | `table` | `110/011`, with a row or a column for each switch | |

pub mod groups;
mod interpretation;
mod lines;
mod sentence;
mod table;

use interpretation::Interpretation;

use super::choice::Choice;
use super::error::Error;
use super::text::is_space;
use crate::games::preset::Mechanism;
use crate::limits::MAX_LOOSE_BYTES;
use crate::puzzles::lights::{Lights, Wiring};
use crate::words::notes::{Note, Shape};
use crate::words::phrase::Quote;
use crate::words::questions::Ask;

/// Switches that a note repeats.
const SHOWN_SWITCHES: usize = 8;

/// The wiring for a puzzle that has its board and its states.
pub fn any_layout(
    text: &str,
    lights: &Lights,
    mechanism: Mechanism,
    notes: &mut Vec<Note>,
) -> Result<Wiring, Error> {
    let as_groups = groups::read(text, &lights.board);
    if as_groups.is_ok() || text.len() > MAX_LOOSE_BYTES {
        return as_groups;
    }
    let is_bracketed = text.trim_start_matches(is_space).starts_with(['(', '[']);
    let as_lists = if is_bracketed {
        as_groups.map(|_| Vec::new())
    } else {
        lines::read(text, &lights.board, mechanism)
    };
    let readings = match (as_lists, table::read(text, lights, mechanism)) {
        (Ok(lists), Some(Ok(tables))) => {
            lists.into_iter().chain(tables.into_iter().filter(|table| !table.is_unusual)).collect()
        }
        (Ok(readings), _) | (Err(_), Some(Ok(readings))) => readings,
        (Err(_), Some(Err(error))) | (Err(error), None) => return Err(error),
    };
    let mut different: Vec<Interpretation> = Vec::new();
    for mut reading in readings.into_iter().flat_map(|reading| reading.with_own_cells(mechanism)) {
        reading.switches.iter_mut().for_each(|reach| reach.sort_unstable());
        if different.iter().all(|other| other.switches != reading.switches) {
            different.push(reading);
        }
    }
    if let [Interpretation { is_unusual: false, .. }] = different[..] {
        let Interpretation { switches, notes: own, .. } = different.remove(0);
        let groups = Quote::new(&groups::write(&switches[..switches.len().min(SHOWN_SWITCHES)]));
        notes.push(Shape::Wiring { groups }.into());
        notes.extend(own.into_iter().map(|note| note.within("wiring")));
        return Ok(Wiring::Listed(switches));
    }
    let choice = |reading: Interpretation| {
        Choice::new(reading.label).with("wiring", groups::write(&reading.switches))
    };
    let choices: Vec<Choice> = different.into_iter().map(choice).collect();
    Err(Error::new(Ask::WhichWiring).within("wiring").offering(choices))
}
