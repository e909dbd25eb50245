//! A board of another size.

use super::wires;
use crate::api::kinds::lights::check;
use crate::format::error::{Error, refuse};
use crate::limits::MAX_DENSE;
use crate::limits::page::MAX_SIDE;
use crate::puzzles::lights::{Board, Goal, Lights, Rule, Wiring};
use crate::words::editing::Notice;

/// Refuses a board that is too large for the page.
pub fn check_page_size((rows, columns): (usize, usize)) -> Result<(), Error> {
    if rows.max(columns) > MAX_SIDE && rows.saturating_mul(columns) > MAX_DENSE {
        return refuse(Notice::BoardTooLarge { rows, columns, side: MAX_SIDE });
    }
    Ok(())
}

/// The state of a new or cleared cell: dark, but a lock is open.
pub fn blank(lights: &Lights) -> u8 {
    if let (Rule::Bounded, Goal::All(state)) = (lights.rule, &lights.goal) { *state } else { 0 }
}

/// Where a cell of one shape is in another, if that has it. The top left corners are the same.
pub(super) fn moved(cell: usize, from: (usize, usize), to: (usize, usize)) -> Option<usize> {
    let (_, from_columns) = from;
    let (to_rows, to_columns) = to;
    let row = cell / from_columns;
    let column = cell % from_columns;
    (row < to_rows && column < to_columns).then_some(row * to_columns + column)
}

/// The way in which the last switch that moves its own cell does so.
fn usual_step(lights: &Lights) -> i32 {
    let own = |cell: usize| wires::turn(lights, cell, cell).signum();
    (0..lights.switches()).rev().map(own).find(|&step| step != 0).unwrap_or(1)
}

/// Gives the board this shape, and keeps what fits.
pub fn resize(lights: &mut Lights, shape: (usize, usize)) -> Result<(), Error> {
    check_page_size(shape)?;
    check::size(lights, shape, 0)?;
    let (rows, columns) = shape;
    let before = lights.board.shape();
    let is_tied = lights.is_tied();
    let blank = blank(lights);
    let step =
        if is_tied && matches!(lights.wiring, Wiring::Listed(_)) { usual_step(lights) } else { 1 };
    let sources = (0..rows * columns).map(|cell| moved(cell, shape, before));
    let resized =
        |cells: &[u8]| sources.clone().map(|source| source.map_or(blank, |at| cells[at])).collect();
    if let Goal::Board(goal) = &mut lights.goal {
        *goal = resized(goal);
    }
    if let Wiring::Listed(switches) = &mut lights.wiring {
        let kept = |&(cell, amount): &(u32, i32)| {
            moved(cell as usize, before, shape).map(|cell| (cell as u32, amount))
        };
        for reach in switches.iter_mut() {
            *reach = reach.iter().filter_map(kept).collect();
        }
        if is_tied {
            // A new cell's switch moves that cell alone, the way that the others go.
            let switch_of = |(cell, source): (usize, Option<usize>)| match source {
                Some(source) => switches[source].clone(),
                None => vec![(cell as u32, step)],
            };
            *switches = sources.clone().enumerate().map(switch_of).collect();
        }
    }
    let kept = |&cell: &u32| Some(moved(cell as usize, before, shape)? as u32);
    lights.ignored = lights.ignored.iter().filter_map(kept).collect();
    if is_tied {
        lights.locked = lights.locked.iter().filter_map(kept).collect();
    }
    if !lights.cycles.is_empty() {
        let cycle = |source: Option<usize>| source.map_or(lights.states, |at| lights.cycles[at]);
        lights.set_cycles(sources.clone().map(cycle).collect());
    }
    lights.board = Board { rows, columns, cells: resized(&lights.board.cells) };
    Ok(())
}
