//! The fields that set single cells or switches apart: `cycles`, `locked` and `ignored`.

use std::collections::BTreeSet;

use super::request::LightsRequest;
use super::start::fills;
use crate::format::choice::Choice;
use crate::format::error::{Error, refuse};
use crate::format::rules::read_numbers;
use crate::format::text::{is_digit, joined};
use crate::limits::{MAX_DENSE, STATES};
use crate::puzzles::lights::{Board, HOLE, Lights};
use crate::words::faults::RulesFault;
use crate::words::questions::{Ask, ChoiceLabel};

/// The cycles as they are listed. Empty if the request has none.
pub fn read_cycles(request: &LightsRequest) -> Result<Vec<u8>, Error> {
    let (least, most) = STATES.into_inner();
    let check = |cycle: u64| match u8::try_from(cycle) {
        Ok(cycle) if STATES.contains(&cycle.into()) => Ok(cycle),
        _ => Err(RulesFault::Cycle { cycle, least, most }),
    };
    let text = request.cycles.as_deref().unwrap_or_default();
    let cycles = read_numbers(text, check).map_err(|error| error.within("cycles"))?;
    match request.states {
        Some(states) if cycles.iter().any(|&cycle| u64::from(cycle) != states) => {
            refuse(RulesFault::CyclesWithStates { states })
        }
        _ => Ok(cycles),
    }
}

/// Gives the listed cycles to the cells of the board. The list may leave its holes out.
pub fn place_cycles(lights: &mut Lights) -> Result<(), Error> {
    let listed = std::mem::take(&mut lights.cycles);
    let board = &lights.board;
    if listed.is_empty() {
        return Ok(());
    }
    if !fills(listed.len(), board) {
        let cells = board.cells.len() - board.holes();
        return refuse(RulesFault::CyclesAgainstBoard { cycles: listed.len(), cells });
    }
    let lists_holes = listed.len() == board.cells.len();
    let mut rest = listed.iter().copied();
    let cycle_of = |&cell: &u8| if cell == HOLE && !lists_holes { None } else { rest.next() };
    let cycles = board.cells.iter().map(cycle_of).map(|cycle| cycle.unwrap_or(listed[0]));
    lights.set_cycles(cycles.collect());
    check_states(lights, &lights.board.cells)
}

/// Refuses a state that its own cell does not have.
pub fn check_states(lights: &Lights, cells: &[u8]) -> Result<(), Error> {
    let is_past = |&cell: &usize| cells[cell] != HOLE && cells[cell] >= lights.cycles[cell];
    let Some(cell) = (0..lights.cycles.len()).find(is_past) else { return Ok(()) };
    let cycle = lights.cycles[cell];
    refuse(RulesFault::PastItsCycle {
        row: cell / lights.board.columns + 1,
        column: cell % lights.board.columns + 1,
        state: cells[cell],
        cycle,
        top: cycle - 1,
    })
}

/// The switches that are locked, for a puzzle that has its wiring.
pub fn read_locked(request: &LightsRequest, lights: &Lights) -> Result<Vec<u32>, Error> {
    let last = lights.switches() - 1;
    let fault = |switch| RulesFault::NoSuchSwitch { switch, last };
    let question = lights
        .is_tied()
        .then(|| places("locked", request.locked.as_deref()?, &lights.board))
        .flatten();
    question
        .map_or_else(|| read_set(request.locked.as_deref(), last, fault), Err)
        .map_err(|error| error.within("locked"))
}

/// The cells that are ignored. A hole is left out, since nothing is asked of it anyway.
pub fn read_ignored(request: &LightsRequest, lights: &Lights) -> Result<Vec<u32>, Error> {
    let last = lights.board.cells.len() - 1;
    let fault = |cell| RulesFault::NoSuchCell { cell, last };
    let question =
        request.ignored.as_deref().and_then(|text| places("ignored", text, &lights.board));
    let mut cells = question
        .map_or_else(|| read_set(request.ignored.as_deref(), last, fault), Err)
        .map_err(|error| error.within("ignored"))?;
    cells.retain(|&cell| lights.board.cells[cell as usize] != HOLE);
    Ok(cells)
}

/// Asks about a list that is written in pairs, such as `(1,2)` or `[[1,2],[0,0]]`, or that has one
/// number twice. Each pair may be a row and a column.
fn places(field: &str, text: &str, board: &Board) -> Option<Error> {
    // In `1,2 0,0`, spaces part the pairs.
    let is_spaced =
        text.contains(',') && !text.trim().contains(", ") && !text.contains(['(', '[', ';']);
    let groups: Vec<&str> = if is_spaced {
        text.split_whitespace().collect()
    } else {
        let groups = text.split(['(', ')', '[', ']', '{', '}', ';', '/', '\n']);
        groups.filter(|group| group.contains(is_digit)).collect()
    };
    let pair = |group: &&str| <[u64; 2]>::try_from(read_numbers(group, Ok).ok()?).ok();
    let pairs: Vec<[u64; 2]> = groups.iter().take(MAX_DENSE).map(pair).collect::<Option<_>>()?;
    let is_marked = text.contains('(') || text.matches('[').count() > 1;
    let may_be_places = match pairs[..] {
        [] => false,
        // A bare `2,5` is the documented list of two cells.
        [[one, other]] => is_marked || one == other,
        _ => true,
    };
    if !may_be_places {
        return None;
    }
    let choice = |label: ChoiceLabel, first: u8, [down, across]: [usize; 2]| {
        let cell = |pair: &[u64; 2]| {
            let [row, column] = [down, across].map(|at| pair[at].checked_sub(first.into()));
            let columns = board.columns as u64;
            Some(
                row.filter(|&row| row < board.rows as u64)? * columns
                    + column.filter(|&column| column < columns)?,
            )
        };
        let cells: BTreeSet<u64> = pairs.iter().map(cell).collect::<Option<_>>()?;
        Some(Choice::new(label).with(field, joined(cells, " ")))
    };
    let numbers: BTreeSet<u64> = pairs.concat().into_iter().collect();
    let choices = [0, 1].into_iter().flat_map(|first| {
        [
            choice(ChoiceLabel::RowThenColumn { first }, first, [0, 1]),
            choice(ChoiceLabel::ColumnThenRow { first }, first, [1, 0]),
        ]
    });
    let as_numbers = Choice::new(ChoiceLabel::CellNumbers).with(field, joined(numbers, " "));
    Some(
        Error::new(Ask::PlacesOrNumbers)
            .asking(choices.flatten().chain([as_numbers]).collect::<Vec<_>>()),
    )
}

fn read_set(
    text: Option<&str>,
    last: usize,
    fault: impl Fn(u64) -> RulesFault,
) -> Result<Vec<u32>, Error> {
    let check = |number| if number <= last as u64 { Ok(number as u32) } else { Err(fault(number)) };
    let text = text.unwrap_or_default();
    let words: Vec<&str> = text
        .split(|symbol| !is_digit(symbol))
        .filter(|word| !word.is_empty())
        .take(last + 2)
        .collect();
    let digits = words.concat();
    let has_a_bit_for_each = digits.len() == last + 1 && digits.bytes().all(|digit| digit <= b'1');
    if has_a_bit_for_each && last > 1 {
        return refuse(RulesFault::AMask);
    }
    let mut set = Vec::new();
    for number in read_numbers(text, check)? {
        if let Err(at) = set.binary_search(&number) {
            set.insert(at, number);
        }
    }
    Ok(set)
}
