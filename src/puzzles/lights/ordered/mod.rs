//! Rules `lit-only` and `alternate`, by A* search.
//!
//! Counted modulo the states, the moves must add up to a solution of the free puzzle: a plan.
//! What the nearest plan still lacks is a lower bound on the moves to come.

mod toggles;

use super::{Drafts, HOLE, Lights, Rule, free};
use crate::algebra::modular::add_multiple;
use crate::budget::{Budget, Stop};
use crate::puzzles::answer::{Answer, Move};
use crate::search::guided::{self, Aim, Guide};
use crate::search::{Puzzle, Search, Verdict};

/// With more plans than this, going through them costs more than the bound is worth.
const MAX_PLANS: usize = 1 << 12;
/// States that the search for a first answer may see.
const GREEDY_STATES: usize = 200_000;

/// A solution of the free puzzle, and the goal that it reaches.
struct Plan {
    presses: Vec<u8>,
    goal: u8,
}

pub fn solve(lights: &Lights, drafts: Drafts, budget: &Budget) -> Answer {
    let finish = |verdict| Answer::of_search(Search { verdict, explored: 1 }, describe);
    if lights.is_goal(&lights.board.cells) {
        return finish(Verdict::Solved(Vec::new()));
    }
    let general = match General::new(lights, budget) {
        Ok(general) => general,
        Err(stop) => return finish(Verdict::Stopped(stop)),
    };
    if general
        .endings
        .iter()
        .all(|ending| !ending.lit && (lights.rule == Rule::LitOnly || !ending.unlit))
    {
        return finish(Verdict::Unsolvable);
    }
    match toggles::Toggles::new(&general) {
        Some(toggles) if toggles.is_hopeless() => finish(Verdict::Unsolvable),
        Some(toggles) => shortest(&toggles, &toggles.start, lights, drafts, budget),
        None => {
            let start = [&lights.board.cells[..], &vec![0; lights.switches() + 1]].concat();
            shortest(&general, &start, lights, drafts, budget)
        }
    }
}

fn describe(switch: usize) -> Move {
    Move::Pair(switch as u32, 1)
}

/// A greedy search finds an answer, and an exact one then looks for a shorter.
fn shortest<P: Guide<Move = usize>>(
    puzzle: &P,
    start: &P::State,
    lights: &Lights,
    drafts: Drafts,
    budget: &Budget,
) -> Answer {
    let floor = puzzle.estimate(start);
    let greedy = guided::search(puzzle, start.clone(), Aim::Greedy(GREEDY_STATES), budget).search;
    let first = Answer::of_search(greedy.clone(), describe).bounded_by(floor as u128);
    let length = first.total().map(|total| total as usize);
    if first.is_final() || (lights.any && length.is_some()) {
        return first;
    }
    if let (Some(drafts), Some(length)) = (drafts, length) {
        budget.report(|progress| progress.best = Some(length as u64));
        drafts(first.with_move_counts(lights.switches()));
    }
    let exact = guided::search(
        puzzle,
        start.clone(),
        Aim::ShorterThan(length.unwrap_or(usize::MAX)),
        budget,
    );
    let explored = greedy.explored + exact.search.explored;
    let answer = |verdict| Answer::of_search(Search { verdict, explored }, describe);
    match exact.search.verdict {
        Verdict::Unsolvable if length.is_some() => answer(greedy.verdict),
        Verdict::Stopped(_) if length.is_some() => {
            answer(greedy.verdict).bounded_by(floor.max(exact.floor) as u128)
        }
        verdict => answer(verdict),
    }
}

/// Whether the last press before a goal can be on a lit cell, and on an unlit one.
#[derive(Clone, Copy)]
struct Ending {
    lit: bool,
    unlit: bool,
}

/// Any number of states. A state is the board, the parity of the moves made, then their counts.
struct General<'a> {
    lights: &'a Lights,
    effects: Vec<Vec<u8>>,
    /// `None` if there are too many.
    plans: Option<Vec<Plan>>,
    goals: Vec<Vec<u8>>,
    endings: Vec<Ending>,
    widest_reach: usize,
}

impl<'a> General<'a> {
    fn new(lights: &'a Lights, budget: &Budget) -> Result<Self, Stop> {
        let (span, effects) = (free::span(lights, budget)?, free::effects(lights, budget)?);
        let plan = |goal| Some(Plan { presses: span.solve(&lights.change(goal))?, goal });
        let mut plans = Some((0..lights.goals()).filter_map(plan).collect::<Vec<_>>());
        for quiet in &span.null {
            let order = quiet.order(lights.states);
            plans =
                plans.filter(|plans| plans.len() * usize::from(order) <= MAX_PLANS).map(|plans| {
                    let shifted = |plan: &Plan, times| {
                        let mut presses = plan.presses.clone();
                        add_multiple(&mut presses, &quiet.row, times, lights.states);
                        Plan { presses, goal: plan.goal }
                    };
                    plans
                        .iter()
                        .flat_map(|plan| (0..order).map(|times| shifted(plan, times)))
                        .collect()
                });
        }
        let goals: Vec<_> = (0..lights.goals()).map(|which| lights.goal_board(which)).collect();
        let ending = |goal: &Vec<u8>| {
            let mut was_unlit = (0..goal.len())
                .filter(|&at| goal[at] != HOLE)
                .map(|at| goal[at] == effects[at][at]);
            Ending {
                lit: was_unlit.clone().any(|unlit| !unlit),
                unlit: was_unlit.any(|unlit| unlit),
            }
        };
        let endings = goals.iter().map(ending).collect();
        Ok(Self { lights, effects, plans, goals, endings, widest_reach: lights.widest_reach() })
    }

    fn cells(&self) -> usize {
        self.effects.len()
    }
}

impl Puzzle for General<'_> {
    type State = Vec<u8>;
    type Move = usize;
    type Key = Vec<u8>;

    fn moves(&self, state: &Vec<u8>, visit: impl FnMut(usize)) {
        (0..self.cells())
            .filter(|&switch| self.lights.allows(state, switch, 1, state[self.cells()].into()))
            .for_each(visit);
    }

    fn apply(&self, state: &Vec<u8>, &switch: &usize) -> Vec<u8> {
        let (mut next, cells) = (state.clone(), self.cells());
        for (cell, &amount) in
            next.iter_mut().zip(&self.effects[switch]).filter(|(_, amount)| **amount != 0)
        {
            *cell = ((u16::from(*cell) + u16::from(amount)) % u16::from(self.lights.states)) as u8;
        }
        next[cells] ^= u8::from(self.lights.rule.alternates());
        next[cells + 1 + switch] = (next[cells + 1 + switch] + 1) % self.lights.states;
        next
    }

    fn key(&self, state: &Vec<u8>) -> Vec<u8> {
        state[..=self.cells()].to_vec()
    }

    fn is_solved(&self, state: &Vec<u8>) -> bool {
        self.lights.is_goal(&state[..self.cells()])
    }

    fn heap_bytes(&self) -> usize {
        3 * self.cells() + 48
    }
}

impl Guide for General<'_> {
    fn estimate(&self, state: &Vec<u8>) -> usize {
        let (states, made) = (self.lights.states, &state[self.cells() + 1..]);
        let lacks = |(&wanted, &made): (&u8, &u8)| {
            usize::from(wanted.wrapping_sub(made).wrapping_add(if wanted < made {
                states
            } else {
                0
            }))
        };
        let wrong =
            |goal: &Vec<u8>| goal.iter().zip(state).filter(|(goal, cell)| goal != cell).count();
        match &self.plans {
            Some(plans) => {
                plans.iter().map(|plan| plan.presses.iter().zip(made).map(lacks).sum()).min()
            }
            None => self.goals.iter().map(|goal| wrong(goal).div_ceil(self.widest_reach)).min(),
        }
        .unwrap_or(0)
    }

    fn work(&self) -> usize {
        200 + self.cells() * self.plans.as_ref().map_or(self.goals.len(), Vec::len)
    }
}
