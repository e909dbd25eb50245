//! Rules `lit-only` and `alternate`, by A* search.
//!
//! Counted modulo the states, the moves must add up to a solution of the free puzzle: a plan.
//! What the nearest plan still lacks is a lower bound on the moves to come. If the only plan is
//! the switches 0, 4 and 8, and 4 and 5 have been pressed, then 0, 8 and 5 again are lacking.

mod direct;
mod general;
mod lit_order;
mod toggles;

use direct::Direct;
use general::General;
use toggles::Toggles;

use super::equations::Equations;

use super::press::{self, Press};
use super::rules::{Lights, Rule};
use crate::budget::Budget;
use crate::puzzles::answer::{Answer, Drafts};
use crate::search::Guide;
use crate::search::guided::{self, Aim};
use crate::search::{Search, Verdict};

/// Up to so many cells, the search needs no help.
const SEARCHED_CELLS: usize = 25;
/// States that the search for a first answer may see.
const GREEDY_STATES: usize = 200_000;

/// The fewest presses that the rule allows. The free puzzle must have a solution.
pub fn solve(lights: &Lights, equations: &Equations, drafts: Drafts, budget: &Budget) -> Answer {
    let without_search = |verdict| answer(lights, verdict, 1);
    let mut least = 0;
    if lights.is_goal(&lights.board.cells) {
        return without_search(Verdict::Solved(Vec::new()));
    }
    if lights.rule == Rule::LitOnly && lights.board.cells.len() > SEARCHED_CELLS {
        match direct::solve(lights, equations, budget) {
            Direct::Ordered(switches) => return without_search(Verdict::Solved(switches)),
            Direct::AtLeast(floor) => least = floor,
        }
    }
    let general = match General::new(lights, equations, budget) {
        Ok(general) => general,
        Err(stop) => return without_search(Verdict::Stopped(stop)),
    };
    if !general.has_a_last_press() {
        return without_search(Verdict::Unsolvable);
    }
    match Toggles::new(&general) {
        Some(toggles) if toggles.is_hopeless() => without_search(Verdict::Unsolvable),
        Some(toggles) => shortest(&toggles, &toggles.start, least, lights, drafts, budget),
        None => shortest(&general, &general.start(), least, lights, drafts, budget),
    }
}

fn answer(lights: &Lights, verdict: Verdict<usize>, explored: u64) -> Answer {
    press::answer_of(&Search { verdict, explored }.map(Press::forward), lights.switches())
}

/// A greedy search finds an answer, and an exact one then looks for a shorter. None has fewer
/// moves than `least`.
fn shortest<P: Guide<Move = usize>>(
    puzzle: &P,
    start: &P::State,
    least: usize,
    lights: &Lights,
    drafts: Drafts,
    budget: &Budget,
) -> Answer {
    let floor = puzzle.estimate(start).max(least);
    let greedy = guided::search(puzzle, start.clone(), Aim::Greedy(GREEDY_STATES), budget).search;
    let first = answer(lights, greedy.verdict.clone(), greedy.explored).bounded_by(floor as u128);
    let length = first.total().map(|total| total as usize);
    if first.is_final() || (lights.any && length.is_some()) {
        return first;
    }
    if let (Some(report), Some(length)) = (drafts, length) {
        budget.report(|progress| progress.best = Some(length as u64));
        report(first);
    }
    let aim = Aim::ShorterThan(length.unwrap_or(usize::MAX));
    let exact = guided::search(puzzle, start.clone(), aim, budget);
    let explored = greedy.explored + exact.search.explored;
    match exact.search.verdict {
        // Nothing is shorter, so the greedy answer is the shortest.
        Verdict::Unsolvable if length.is_some() => answer(lights, greedy.verdict, explored),
        Verdict::Stopped(_) if length.is_some() => {
            answer(lights, greedy.verdict, explored).bounded_by(floor.max(exact.floor) as u128)
        }
        verdict => answer(lights, verdict, explored),
    }
}
