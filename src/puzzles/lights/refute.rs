//! Why a board cannot be solved, and which single cell may have been copied wrong.
//!
//! An invariant is a weighting of the cells whose sum no press changes. A board can be solved
//! exactly when it agrees with the goal on every invariant.
//!
//! If the only switch flips both cells of `10`, the weights `1, 1` are an invariant. Their sum is
//! odd now and even at the goal, and changing either cell would close that gap.

use std::cell::OnceCell;

use super::binary::Binary;
use super::chase::many;
use super::rules::{Goal, Lights};
use super::span;
use crate::algebra::modular::{self, Residue, Span};
use crate::budget::{Budget, Stop, once};
use crate::puzzles::answer::Answer;
use crate::puzzles::counts::Counts;

/// Bytes that a full list of invariants may take. Beyond that, no fixes are looked for.
const LIST_BYTES: usize = 1 << 25;

/// The invariants of a set of rules, which are kept for its other boards.
type Known = OnceCell<Vec<Vec<u8>>>;

/// The answer for a board of two states that is known to have no solution.
pub fn two_states(
    lights: &Lights,
    nullity: usize,
    known: &Known,
    budget: &Budget,
) -> Result<Answer, Stop> {
    explain(lights, nullity, known, &|all| binary_invariants(lights, all, budget), budget)
}

/// Proves that a board of more than two states has no solution, after it was chased.
pub fn chased(
    lights: &Lights,
    nullity: usize,
    known: &Known,
    budget: &Budget,
) -> Result<Answer, Stop> {
    explain(lights, nullity, known, &|all| many::invariants(lights, all, budget), budget)
}

/// The same where it was not. It is then small enough to list its invariants.
pub fn many_states(lights: &Lights, known: &Known, budget: &Budget) -> Result<Answer, Stop> {
    explain(lights, 0, known, &|_| dense_invariants(lights, budget), budget)
}

/// Gives all invariants if it is asked to, and otherwise enough of them for this board.
type Find<'a> = &'a dyn Fn(bool) -> Result<Vec<Vec<u8>>, Stop>;

fn explain(
    lights: &Lights,
    nullity: usize,
    known: &Known,
    find: Find,
    budget: &Budget,
) -> Result<Answer, Stop> {
    let states = lights.states;
    let can_list_all = lights.board.cells.len().saturating_mul(nullity) <= LIST_BYTES;
    let of_this_board = OnceCell::new();
    let invariants = once(if can_list_all { known } else { &of_this_board }, || {
        let mut invariants = find(can_list_all)?;
        if lights.goal == Goal::Same {
            keep_those_of_all_goals(lights, &mut invariants, budget)?;
        }
        Ok(invariants)
    })?;
    let change = lights.change(0);
    let gaps: Vec<u8> =
        invariants.iter().map(|weights| u8::dot(weights, &change, states)).collect();
    let fixes = can_list_all.then(|| fixes(lights, invariants, &gaps));

    // The witness that marks the fewest cells is the easiest to check.
    let broken = invariants.iter().zip(gaps).filter(|(_, gap)| *gap != 0);
    let witness = broken
        .map(|(weights, _)| weights)
        .min_by_key(|weights| weights.iter().filter(|&&weight| weight != 0).count());
    debug_assert!(witness.is_some(), "a board without a solution breaks an invariant");
    let answer = Answer::unsolvable(witness.cloned().map(Counts::from_bytes));
    Ok(if let Some(fixes) = fixes { answer.with_fixes(fixes) } else { answer })
}

/// Under goal `same`, all the goals agree on an invariant whose weights add up to zero. So each
/// gets that sum as a first entry, which is then eliminated.
fn keep_those_of_all_goals(
    lights: &Lights,
    invariants: &mut Vec<Vec<u8>>,
    budget: &Budget,
) -> Result<(), Stop> {
    let present: Vec<u8> =
        (0..lights.board.cells.len()).map(|cell| lights.matters(cell).into()).collect();
    for weights in invariants.iter_mut() {
        weights.insert(0, u8::dot(weights, &present, lights.states));
    }
    modular::take_pivot(invariants, 0, lights.states, budget)?;
    for weights in invariants {
        weights.remove(0);
    }
    Ok(())
}

/// A basis of the invariants, or where that is too large, one that is broken for each goal.
fn binary_invariants(lights: &Lights, all: bool, budget: &Budget) -> Result<Vec<Vec<u8>>, Stop> {
    let binary = Binary::new(lights);
    let mut sets = Vec::new();
    if all {
        sets = binary.invariants(budget)?;
    } else {
        for which in 0..lights.goals() {
            sets.extend(binary.broken_invariant(&binary.pack(&lights.change(which)), budget)?);
        }
    }
    Ok(sets.iter().map(|set| binary.unpack(set, lights.board.cells.len())).collect())
}

/// The null space of the equations, taken cell by cell.
fn dense_invariants(lights: &Lights, budget: &Budget) -> Result<Vec<Vec<u8>>, Stop> {
    let effects = span::effects(lights, budget)?;
    let cells = &lights.board.cells;
    let by_cell =
        (0..cells.len()).map(|cell| effects.iter().map(|effect| effect[cell]).collect()).collect();
    drop(effects);
    let null = Span::new(by_cell, lights.switches(), lights.states, budget)?.null;
    Ok(null
        .into_iter()
        .filter(|weights| lights.matters(weights.column))
        .map(|weights| weights.row)
        .collect())
}

/// Each cell with the first other state that closes every gap.
fn fixes(lights: &Lights, invariants: &[Vec<u8>], gaps: &[u8]) -> Vec<(u32, u8)> {
    let states = u16::from(lights.states);
    let mut checks: Vec<_> = invariants.iter().zip(gaps).collect();
    // A broken invariant rules most cells out at once.
    checks.sort_by_key(|(_, gap)| **gap == 0);
    let fix = |(cell, &state): (usize, &u8)| {
        let closes = |step: &u16| {
            checks
                .iter()
                .all(|(weights, gap)| u16::from(weights[cell]) * step % states == u16::from(**gap))
        };
        (1..states)
            .find(closes)
            .map(|step| (cell as u32, ((u16::from(state) + step) % states) as u8))
    };
    lights.board.cells.iter().enumerate().filter_map(fix).collect()
}
