//! The fields that set single cells or switches apart: `cycles`, `locked` and `ignored`.

use std::collections::BTreeSet;

use super::rules::Rules;
use super::start::fills;
use crate::format::choice::Choice;
use crate::format::error::{Error, refuse};
use crate::format::fields::given::Given;
use crate::format::rules::read_numbers;
use crate::format::text::{is_digit, joined};
use crate::limits::{MAX_DENSE, STATES};
use crate::puzzles::lights::{Board, HOLE, Lights};
use crate::words::faults::RulesFault;
use crate::words::questions::{Ask, ChoiceLabel};

type List = Given<Vec<u64>>;

/// The cycles as they are listed. Empty if the request has none.
pub fn read_cycles(rules: &Rules) -> Result<Vec<u8>, Error> {
    let (least, most) = STATES.into_inner();
    let check = |cycle: u64| match u8::try_from(cycle) {
        Ok(cycle) if STATES.contains(&cycle.into()) => Ok(cycle),
        _ => Err(RulesFault::Cycle { cycle, least, most }),
    };
    let cycles = numbers(rules.cycles.as_ref(), check).map_err(|error| error.within("cycles"))?;
    match rules.states {
        Some(states) if cycles.iter().any(|&cycle| u64::from(cycle) != states) => {
            refuse(RulesFault::CyclesWithStates { states })
        }
        _ => Ok(cycles),
    }
}

/// The numbers of a list, if one is given. `check` may refuse each.
fn numbers<T>(
    list: Option<&List>,
    check: impl Fn(u64) -> Result<T, RulesFault>,
) -> Result<Vec<T>, Error> {
    match list {
        None => Ok(Vec::new()),
        Some(Given::Text(text)) => read_numbers(text, check),
        Some(Given::Array(all)) if all.len() > MAX_DENSE => {
            refuse(RulesFault::TooManyNumbers { most: MAX_DENSE })
        }
        Some(Given::Array(all)) => {
            all.iter().map(|&number| check(number).map_err(Error::new)).collect()
        }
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
pub fn read_locked(rules: &Rules, lights: &Lights) -> Result<Vec<u32>, Error> {
    let last = lights.switches() - 1;
    let fault = |switch| RulesFault::NoSuchSwitch { switch, last };
    let question =
        lights.is_tied().then(|| places("locked", rules.locked.as_ref()?, &lights.board)).flatten();
    question
        .map_or_else(|| read_set(rules.locked.as_ref(), last, fault), Err)
        .map_err(|error| error.within("locked"))
}

/// The cells that are ignored. A hole is left out, since nothing is asked of it anyway.
pub fn read_ignored(rules: &Rules, lights: &Lights) -> Result<Vec<u32>, Error> {
    let last = lights.board.cells.len() - 1;
    let fault = |cell| RulesFault::NoSuchCell { cell, last };
    let question = rules.ignored.as_ref().and_then(|list| places("ignored", list, &lights.board));
    let mut cells = question
        .map_or_else(|| read_set(rules.ignored.as_ref(), last, fault), Err)
        .map_err(|error| error.within("ignored"))?;
    cells.retain(|&cell| lights.board.cells[cell as usize] != HOLE);
    Ok(cells)
}

/// The pairs of a list that is written in pairs, such as `(1,2)` or `[[1,2],[0,0]]`, or that is one
/// number twice.
fn pairs(list: &List) -> Option<Vec<[u64; 2]>> {
    let text = match list {
        Given::Text(text) => text,
        Given::Array(all) => {
            let pair @ [one, other] = all[..].try_into().ok()?;
            return (one == other).then(|| vec![pair]);
        }
    };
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
    may_be_places.then_some(pairs)
}

/// Asks whether each pair of such a list is a row and a column.
fn places(field: &str, list: &List, board: &Board) -> Option<Error> {
    let pairs = pairs(list)?;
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

/// Whether a list is a 0 or a 1 for each of so many cells, and not their numbers.
fn is_a_mask(list: &List, cells: usize) -> bool {
    let are_bits = |digits: &[u64]| digits.len() == cells && digits.iter().all(|&digit| digit <= 1);
    match list {
        Given::Array(all) => are_bits(all),
        Given::Text(text) => {
            let digits = text.chars().filter_map(|symbol| symbol.to_digit(10)).map(u64::from);
            are_bits(&digits.take(cells + 1).collect::<Vec<_>>())
        }
    }
}

fn read_set(
    list: Option<&List>,
    last: usize,
    fault: impl Fn(u64) -> RulesFault,
) -> Result<Vec<u32>, Error> {
    let check = |number| if number <= last as u64 { Ok(number as u32) } else { Err(fault(number)) };
    if last > 1 && list.is_some_and(|list| is_a_mask(list, last + 1)) {
        return refuse(RulesFault::AMask);
    }
    let mut set = Vec::new();
    for number in numbers(list, check)? {
        if let Err(at) = set.binary_search(&number) {
            set.insert(at, number);
        }
    }
    Ok(set)
}
