//! A board's switches as vectors, where all cells have one number of states.

use super::rules::Lights;
use crate::algebra::modular::Span;
use crate::budget::{Budget, Stop};

/// What the switches can add to the board.
pub fn from_switches(lights: &Lights, budget: &Budget) -> Result<Span, Stop> {
    let cells = lights.board.cells.len();
    let mut span = Span::new(effects(lights, budget)?, cells, lights.states, budget)?;
    span.null.retain(|quiet| lights.can_press(quiet.column));
    Ok(span)
}

/// Under goal `same`, the state at which all cells end is one more unknown. This is its column:
/// each 1 of it takes 1 from every cell.
pub fn common_state_vector(lights: &Lights) -> Option<Vec<u8>> {
    let taken = |cell: usize| if lights.matters(cell) { lights.states - 1 } else { 0 };
    let column = || (0..lights.board.cells.len()).map(taken).collect();
    (lights.goal == super::rules::Goal::Same).then(column)
}

/// For each switch, what one press adds to each cell that matters.
pub fn effects(lights: &Lights, budget: &Budget) -> Result<Vec<Vec<u8>>, Stop> {
    let cells = lights.board.cells.len();
    let switches = lights.switches();
    budget.fits(cells.max(switches), 2 * (cells + switches))?;
    let work = cells / 8 + 20 * lights.widest_reach();
    let mut effects = Vec::with_capacity(switches);
    for switch in 0..switches {
        budget.spend(work)?;
        effects.push(lights.useful_effect(switch));
    }
    Ok(effects)
}
