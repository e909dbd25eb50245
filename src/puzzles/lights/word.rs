//! Two states and at most 64 lights, where a switch is one word.

use super::solutions::Solutions;
use crate::algebra::gf2::word::{NarrowSystem, Sum, WideSystem, WordSystem};
use crate::algebra::lightest::{self, Best};
use crate::budget::Budget;
use crate::cpu::vectorised;
use crate::puzzles::answer::Answer;
use crate::puzzles::counts::Counts;

/// A null space up to this size is walked on the spot.
const WALKED_NULLITY: usize = 8;

/// All the ways to toggle `change`, as vectors with a bit for each of the `switches`.
pub(super) fn solutions<S: Sum, const N: usize>(
    system: &WordSystem<S, N>,
    change: u64,
    switches: usize,
) -> Solutions {
    let vector = |sum: S| {
        let words = [sum.columns() as u64, (sum.columns() >> 64) as u64];
        words[..switches.div_ceil(64)].to_vec()
    };
    let sum = system.reduce(change);
    let quiet = system.null_basis();
    Solutions {
        one: (sum.rows() == 0).then(|| vector(sum)),
        quiet: quiet.iter().map(|&sum| vector(sum)).collect(),
        nullity: quiet.len(),
        idle: 0,
    }
}

/// The fewest of `switches`, each a mask of at most 64 `lights`, that toggle `change`.
#[inline]
pub fn solve(switches: &[u64], change: u64, lights: usize, budget: &Budget) -> Answer {
    if lights <= 16 && switches.len() <= 16 {
        vectorised(
            #[inline(always)]
            || answer(&NarrowSystem::new(switches), change, lights, switches.len(), budget),
        )
    } else {
        answer(&WideSystem::new(switches), change, lights, switches.len(), budget)
    }
}

#[inline(always)]
fn answer<S: Sum, const N: usize>(
    system: &WordSystem<S, N>,
    change: u64,
    lights: usize,
    switches: usize,
    budget: &Budget,
) -> Answer {
    let sum = system.reduce(change);
    let quiet = system.null_basis();
    let mut answer = if sum.rows() != 0 {
        let witness = system.witness(change);
        Answer::unsolvable(witness.map(|witness| Counts::from_mask(witness.into(), lights)))
    } else if quiet.len() <= WALKED_NULLITY {
        Answer::solved(Counts::from_mask(walk(sum, quiet), switches))
    } else {
        search(solutions(system, change, switches), switches, budget)
    };
    answer.nullity = Some(quiet.len() as u32);
    answer
}

/// The lightest solution, by trying each in Gray-code order.
#[inline(always)]
fn walk<S: Sum>(mut solution: S, quiet: &[S]) -> u128 {
    let mut best = solution.columns();
    for step in 1..1u32 << quiet.len() {
        solution = solution ^ quiet[step.trailing_zeros() as usize];
        if solution.columns().count_ones() < best.count_ones() {
            best = solution.columns();
        }
    }
    best
}

#[cold]
fn search(solutions: Solutions, switches: usize, budget: &Budget) -> Answer {
    let mut best = Best::new(solutions.one.unwrap_or_default(), &|_| ());
    let floor = lightest::minimise(solutions.quiet, &mut best, budget);
    let mask = best.vector.iter().rev().fold(0, |mask, &word| mask << 64 | u128::from(word));
    Answer::solved(Counts::from_mask(mask, switches)).bounded_by(floor.into())
}
