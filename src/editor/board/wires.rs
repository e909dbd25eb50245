//! Edits to what a switch moves.

use super::trials::observed::shortest;
use crate::format::error::{Error, refuse};
use crate::limits::MAX_DENSE;
use crate::puzzles::lights::{Lights, Offset, Reach, Rule, Wiring};
use crate::words::editing::Notice;

/// With more states, an amount is chosen from a list, and not reached by taps.
pub const TAPPED_STATES: u8 = 6;

/// Adds a cell to a stencil, or takes it away.
pub(super) fn toggle_offset(wiring: &mut Wiring, down: isize, right: isize) {
    let Wiring::Stencil(stencil) = wiring else { return };
    match stencil.binary_search_by_key(&(down, right), |offset| (offset.down, offset.right)) {
        Ok(at) => _ = stencil.remove(at),
        Err(at) => stencil.insert(at, Offset { down, right, amount: 1 }),
    }
}

/// By how much a switch moves a cell.
pub fn amount(lights: &Lights, switch: usize, cell: usize) -> i32 {
    let wire = lights.reach(switch).into_iter().find(|&(wired, _)| wired as usize == cell);
    wire.map_or(0, |(_, amount)| amount)
}

/// The same, the shortest way round.
pub fn turn(lights: &Lights, switch: usize, cell: usize) -> i32 {
    shortest(lights, cell, amount(lights, switch, cell))
}

/// The amounts come in the order 0, 1, -1, 2, -2, for as long as they differ and are few. They count
/// in the direction in which the switch turns its own cell.
pub(super) fn next_amount(lights: &Lights, switch: usize, cell: usize) -> i32 {
    let cycle = lights.cycle(cell);
    let count = match lights.rule {
        Rule::Bounded => 3,
        _ if cycle > TAPPED_STATES => 3,
        _ => cycle.into(),
    };
    let turn_of = |cell: usize| turn(lights, switch, cell);
    let is_reversed = lights.is_tied() && switch != cell && turn_of(switch) < 0;
    let sign = if is_reversed { -1 } else { 1 };
    let amounts = [0, 1, -1, 2, -2, 3].map(|amount| shortest(lights, cell, sign * amount));
    let mut later = amounts.into_iter().take(count).skip_while(|&amount| amount != turn_of(cell));
    later.nth(1).unwrap_or(0)
}

/// Says by how much a switch moves a cell. With 0, it no longer does.
pub(super) fn set_amount(reach: &mut Reach, cell: u32, amount: i32) {
    match (reach.iter().position(|&(wired, _)| wired == cell), amount) {
        (None, 0) => {}
        (None, _) => reach.push((cell, amount)),
        (Some(at), 0) => _ = reach.remove(at),
        (Some(at), _) => reach[at] = (cell, amount),
    }
}

/// Turns a pattern into the wiring that it stands for.
pub(super) fn listed(lights: &mut Lights) -> Result<&mut Vec<Reach>, Error> {
    if lights.board.cells.len() > MAX_DENSE {
        return refuse(Notice::TooLargeToWire { cells: MAX_DENSE });
    }
    let switches = (0..lights.switches()).map(|switch| lights.reach(switch)).collect();
    lights.wiring = Wiring::Listed(switches);
    let Wiring::Listed(switches) = &mut lights.wiring else { unreachable!("it was just listed") };
    Ok(switches)
}
