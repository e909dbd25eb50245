//! A lock with a lower bound on its moves.
//!
//! No cell goes round, so the net moves of the switches solve a system over the integers. If it has
//! no solution, the lock has none. Otherwise their sizes add up to a bound, which is exact unless a
//! plate must first be moved out of the way. If plate 1 drags plate 2 along, then 1 two steps left
//! and 2 not at all take the net moves 2 and -2, and so at least 4.
//!
//! Where some moves together change nothing, the bound takes the best multiple of those.

use super::steps::{press_of, slide};
use crate::algebra::integers::Span;
use crate::puzzles::lights::rules::{HOLE, Lights, Reach};
use crate::search::Guide;
use crate::search::Puzzle;

/// The most cells, and switches.
const SIZE: usize = 32;
const HIGHEST_BOUND: u64 = 1 << 18;

/// A position, and the net moves of each switch that led to it.
#[derive(Clone, Copy)]
pub struct State {
    cells: [u8; SIZE],
    made: [i32; SIZE],
}

/// Switches, each with a number of net moves, that together change nothing.
type Quiet = Vec<(usize, i64)>;

pub struct Lock<'a> {
    lights: &'a Lights,
    reaches: &'a [Reach],
    /// The switches that are not locked and move something.
    usable: Vec<usize>,
    /// Net moves to each goal that has any.
    plans: Vec<Vec<i64>>,
    /// The switches whose net moves are the same in every way to a goal.
    fixed: Vec<usize>,
    /// Those that share no switch with another. The switches of the rest add nothing to the bound.
    lone: Vec<Quiet>,
}

impl<'a> Lock<'a> {
    /// `None` if it is too large.
    pub fn new(lights: &'a Lights, reaches: &'a [Reach]) -> Option<Self> {
        let cells = &lights.board.cells;
        if cells.len().max(reaches.len()) > SIZE {
            return None;
        }
        let effect = |switch: usize| {
            let mut effect = vec![0; cells.len()];
            for (cell, amount) in lights.useful_reach(switch) {
                effect[cell as usize] = amount.into();
            }
            effect
        };
        let span = Span::new((0..reaches.len()).map(effect).collect(), cells.len()).ok()?;
        let mut plans = Vec::new();
        for goal in (0..lights.goals()).map(|which| lights.goal_board(which)) {
            let gap = |cell: usize| i64::from(goal[cell]) - i64::from(cells[cell]);
            let change = |cell: usize| if lights.matters(cell) { gap(cell) } else { 0 };
            plans.extend(span.solve(&(0..cells.len()).map(change).collect::<Vec<_>>()).ok()?);
        }
        let quiet_with = |switch: usize| span.null.iter().filter(|null| null[switch] != 0).count();
        let members = |null: &Vec<i64>| -> Quiet {
            null.iter().copied().enumerate().filter(|&(_, times)| times != 0).collect()
        };
        let is_lone = |quiet: &Quiet| quiet.iter().all(|&(switch, _)| quiet_with(switch) == 1);
        Some(Self {
            lights,
            reaches,
            usable: lights.usable().filter(|&switch| !reaches[switch].is_empty()).collect(),
            plans,
            fixed: (0..reaches.len()).filter(|&switch| quiet_with(switch) == 0).collect(),
            lone: span.null.iter().map(members).filter(is_lone).collect(),
        })
    }

    /// Whether no net moves lead to a goal.
    pub fn is_hopeless(&self) -> bool {
        self.plans.is_empty()
    }

    /// The moves that the nearest goal takes if none is undone, where that is just one set of them.
    pub fn net_moves(&self) -> Option<Vec<usize>> {
        let size = |plan: &&Vec<i64>| plan.iter().map(|net| net.unsigned_abs()).sum::<u64>();
        let plan = self.plans.iter().min_by_key(size)?;
        let moves_of = |(switch, &net): (usize, &i64)| {
            std::iter::repeat_n(2 * switch + usize::from(net < 0), net.unsigned_abs() as usize)
        };
        let is_the_only_set = self.fixed.len() == self.reaches.len();
        (is_the_only_set && size(&plan) <= HIGHEST_BOUND)
            .then(|| plan.iter().enumerate().flat_map(moves_of).collect())
    }

    /// The state before any move.
    pub fn start(&self) -> State {
        let cells =
            std::array::from_fn(|cell| self.lights.board.cells.get(cell).copied().unwrap_or(HOLE));
        State { cells, made: [0; SIZE] }
    }

    fn moves_lacking(&self, plan: &[i64], state: &State) -> u64 {
        let lacking = |switch: usize| plan[switch] - i64::from(state.made[switch]);
        let least_with = |quiet: &Quiet| {
            let moves = |times: i64| -> u64 {
                quiet
                    .iter()
                    .map(|&(switch, net)| (lacking(switch) - times * net).unsigned_abs())
                    .sum()
            };
            // The sum is convex, and turns where one switch lacks nothing.
            let turns = quiet.iter().map(|&(switch, net)| lacking(switch) / net);
            turns.flat_map(|times| [times - 1, times, times + 1]).map(moves).min().unwrap_or(0)
        };
        let fixed: u64 = self.fixed.iter().map(|&switch| lacking(switch).unsigned_abs()).sum();
        fixed + self.lone.iter().map(least_with).sum::<u64>()
    }
}

impl Puzzle for Lock<'_> {
    type State = State;
    type Move = usize;
    type Key = [u8; SIZE];

    fn moves(&self, state: &State, mut visit: impl FnMut(usize)) {
        for &switch in &self.usable {
            for step in [2 * switch, 2 * switch + 1] {
                if self.lights.stays_in_range(
                    &state.cells,
                    &self.reaches[switch],
                    press_of(step).direction,
                ) {
                    visit(step);
                }
            }
        }
    }

    fn apply(&self, state: &State, &step: &usize) -> State {
        let press = press_of(step);
        let mut next = *state;
        slide(&mut next.cells, &self.reaches[press.switch], press.direction.sign());
        next.made[press.switch] += press.direction.sign();
        next
    }

    fn key(&self, state: &State) -> Self::Key {
        state.cells
    }

    fn is_solved(&self, state: &State) -> bool {
        self.lights.is_goal(&state.cells[..self.lights.board.cells.len()])
    }
}

impl Guide for Lock<'_> {
    fn estimate(&self, state: &State) -> usize {
        let least = self.plans.iter().map(|plan| self.moves_lacking(plan, state)).min();
        // The search keeps a list for each priority. A lower bound stays one when it is lowered.
        least.unwrap_or(0).min(HIGHEST_BOUND) as usize
    }

    fn work(&self) -> usize {
        100 + 20 * self.plans.len() * (1 + 4 * self.lone.len())
    }
}
