//! The ordered rules with any number of states, and the plans that bound them.

use std::ops::ControlFlow;

use crate::algebra::modular::{Pivot, Residue, Span};
use crate::budget::{Budget, Stop};
use crate::puzzles::lights::equations::Equations;
use crate::puzzles::lights::press::Press;
use crate::puzzles::lights::rules::{HOLE, Lights};
use crate::puzzles::lights::span;
use crate::search::Guide;
use crate::search::Puzzle;

/// With more plans than this, going through them costs more than the bound is worth.
const MAX_PLANS: usize = 1 << 12;

/// A solution of the free puzzle, and the goal that it reaches.
#[derive(Clone)]
pub struct Plan {
    pub presses: Vec<u8>,
    pub goal: u8,
}

/// Whether the last press before a goal can be on a lit cell, and on an unlit one.
#[derive(Clone, Copy)]
pub struct Ending {
    pub lit: bool,
    pub unlit: bool,
}

impl Ending {
    fn new(lights: &Lights, goal: &[u8], effects: &[Vec<u8>]) -> Self {
        let mut ending = Self { lit: false, unlit: false };
        for at in (0..goal.len()).filter(|&at| goal[at] != HOLE && !lights.is_locked(at)) {
            let was_unlit = goal[at] == effects[at][at];
            ending.unlit |= was_unlit || lights.is_ignored(at);
            ending.lit |= !was_unlit || lights.is_ignored(at);
        }
        ending
    }
}

/// A state is the board, then the parity of the moves made, then how often each switch was pressed.
pub struct General<'a> {
    pub lights: &'a Lights,
    pub effects: Vec<Vec<u8>>,
    /// `None` if there are too many, or the cells have different numbers of states.
    pub plans: Option<Vec<Plan>>,
    pub goals: Vec<Vec<u8>>,
    /// One for each goal.
    pub endings: Vec<Ending>,
    widest_reach: usize,
}

/// Visits every solution of the free puzzle, unless there are more than `most`.
pub fn each_plan(
    lights: &Lights,
    span: &Span,
    most: usize,
    visit: &mut dyn FnMut(&Plan) -> ControlFlow<()>,
) {
    let plan_for = |goal| Some(Plan { presses: span.solve(&lights.change(goal))?, goal });
    let firsts: Vec<Plan> = (0..lights.goals()).filter_map(plan_for).collect();
    let order = |quiet: &Pivot| usize::from(quiet.order(lights.states));
    let count = span.null.iter().map(order).fold(1, usize::saturating_mul);
    if count.saturating_mul(firsts.len()) > most {
        return;
    }
    for mut plan in firsts {
        for made in 1..=count {
            if visit(&plan).is_break() {
                return;
            }
            // As in a Gray code, one row is added at a time: that of the lowest digit that rose.
            // The last rows are the lowest digits, since only their sums are closed under addition.
            let mut digits = made;
            for quiet in span.null.iter().rev() {
                if !digits.is_multiple_of(order(quiet)) {
                    u8::add_multiple(&mut plan.presses, &quiet.row, 1, lights.states);
                    break;
                }
                digits /= order(quiet);
            }
        }
    }
}

fn all_plans(lights: &Lights, span: &Span) -> Option<Vec<Plan>> {
    let mut plans = Vec::new();
    each_plan(lights, span, MAX_PLANS, &mut |plan| {
        plans.push(plan.clone());
        ControlFlow::Continue(())
    });
    (!plans.is_empty()).then_some(plans)
}

impl<'a> General<'a> {
    /// The board must have one switch for each cell.
    pub fn new(lights: &'a Lights, equations: &Equations, budget: &Budget) -> Result<Self, Stop> {
        debug_assert!(lights.is_tied());
        let plans = equations.span(lights, budget)?.and_then(|span| all_plans(lights, span));
        // Which press is allowed depends on the cells that the goal ignores too.
        let whole = Lights { locked: Vec::new(), ignored: Vec::new(), ..lights.clone() };
        let effects = span::effects(&whole, budget)?;
        let goals: Vec<_> = (0..lights.goals()).map(|which| lights.goal_board(which)).collect();
        let endings = goals.iter().map(|goal| Ending::new(lights, goal, &effects)).collect();
        Ok(Self { lights, effects, plans, goals, endings, widest_reach: lights.widest_reach() })
    }

    /// How many cells, and switches, there are.
    pub fn cells(&self) -> usize {
        self.effects.len()
    }

    /// The state before any move.
    pub fn start(&self) -> Vec<u8> {
        let mut state = self.lights.board.cells.clone();
        state.resize(2 * self.cells() + 1, 0);
        state
    }

    /// Whether some goal can be reached by a press that the rule ever allows.
    pub fn has_a_last_press(&self) -> bool {
        let may_press_unlit = self.lights.rule.alternates();
        self.endings.iter().any(|ending| ending.lit || (may_press_unlit && ending.unlit))
    }

    /// The presses that a plan still lacks, after those `made`.
    fn lacking(&self, plan: &Plan, made: &[u8]) -> usize {
        let lacks = |(&wanted, &made): (&u8, &u8)| {
            let lap = if wanted < made { self.lights.states } else { 0 };
            usize::from(wanted.wrapping_sub(made).wrapping_add(lap))
        };
        plan.presses.iter().zip(made).map(lacks).sum()
    }
}

impl Puzzle for General<'_> {
    type State = Vec<u8>;
    type Move = usize;
    type Key = Vec<u8>;

    fn moves(&self, state: &Vec<u8>, visit: impl FnMut(usize)) {
        let parity = state[self.cells()].into();
        (0..self.cells())
            .filter(|&switch| self.lights.allows(state, Press::forward(switch), parity))
            .for_each(visit);
    }

    fn apply(&self, state: &Vec<u8>, &switch: &usize) -> Vec<u8> {
        let states = self.lights.states;
        let cells = self.cells();
        let mut next = state.clone();
        for (cell, &amount) in self.effects[switch].iter().enumerate() {
            if amount != 0 {
                next[cell] = self.lights.turned(cell, next[cell], amount.into());
            }
        }
        next[cells] ^= u8::from(self.lights.rule.alternates());
        let presses = &mut next[cells + 1 + switch];
        *presses = (*presses + 1) % states;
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
        let least = if let Some(plans) = &self.plans {
            let made = &state[self.cells() + 1..];
            plans.iter().map(|plan| self.lacking(plan, made)).min()
        } else {
            // Each press mends only so many cells.
            let wrong_cells = |goal: &Vec<u8>| {
                let differing = goal.iter().zip(state).filter(|(goal, cell)| goal != cell).count();
                let differs = |cell: &&u32| goal[**cell as usize] != state[**cell as usize];
                differing - self.lights.ignored.iter().filter(differs).count()
            };
            self.goals.iter().map(|goal| wrong_cells(goal).div_ceil(self.widest_reach)).min()
        };
        least.unwrap_or(0)
    }

    fn work(&self) -> usize {
        200 + self.cells() * self.plans.as_ref().map_or(self.goals.len(), Vec::len)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::puzzles::lights::tests::{puzzle, scramble};
    use crate::puzzles::lights::{Goal, Rule, replay};
    use crate::random::Random;

    #[test]
    fn every_solution_is_a_plan_once_whatever_the_modulus() {
        let mut random = Random(53);
        for states in [4, 6, 8, 9, 12].into_iter().cycle().take(300) {
            let mut lights =
                Lights { goal: Goal::All(0), ..puzzle(&mut random, 1, 3, states, Rule::LitOnly) };
            scramble(&mut lights, &mut random);
            let span = span::from_switches(&lights, &Budget::unlimited()).unwrap();
            let mut plans: Vec<_> =
                all_plans(&lights, &span).unwrap().into_iter().map(|plan| plan.presses).collect();
            plans.sort_unstable();

            let count = u32::from(states);
            let presses = |number: u32| -> Vec<u8> {
                let times = |switch: usize| (number / count.pow(switch as u32) % count) as u8;
                (0..3).map(|switch| times(switch) * u8::from(lights.can_press(switch))).collect()
            };
            let solves = |presses: &Vec<u8>| {
                lights.is_goal(&replay::pressed(&lights, presses.iter().map(|&times| times.into())))
            };
            let plain: BTreeSet<_> = (0..count.pow(3)).map(presses).filter(solves).collect();
            assert!(plans.into_iter().eq(plain), "{lights:?}");
        }
    }
}
