//! Cells with different numbers of states, as one system modulo their least common multiple.
//!
//! Gears of 3 and 4 teeth are both back after 12 steps. Scaled to that, a step of the first is 4
//! and a step of the second is 3, and both equations hold modulo 12.

use std::cell::OnceCell;

use num_integer::Integer;

use super::rules::{Goal, Lights};
use super::span;
use crate::algebra::modular::{self, Residue, Span, product};
use crate::budget::{Budget, Stop, once};
use crate::puzzles::answer::Answer;
use crate::puzzles::counts::Counts;

/// The scaled equations of a board.
pub struct Cycles {
    modulus: u64,
    /// One step of each cell.
    steps: Vec<u64>,
    /// The effect of each switch.
    effects: Vec<Vec<u64>>,
    /// Found for the first board that has no solution.
    invariants: OnceCell<Vec<Vec<u64>>>,
}

impl Cycles {
    /// The board must have `cycles`.
    pub fn new(lights: &Lights, budget: &Budget) -> Result<Self, Stop> {
        let cells = lights.board.cells.len();
        let switches = lights.switches();
        budget.fits(cells.max(switches), 3 * size_of::<u64>() * (cells + switches))?;
        let modulus = lights.modulus();
        let steps = lights.cycles.iter().map(|&cycle| modulus / u64::from(cycle)).collect();
        let mut cycles = Self { modulus, steps, effects: Vec::new(), invariants: OnceCell::new() };
        cycles.effects =
            span::effects(lights, budget)?.iter().map(|effect| cycles.scaled(effect)).collect();
        Ok(cycles)
    }

    /// An amount for each cell, in the common unit.
    pub fn scaled(&self, amounts: &[u8]) -> Vec<u64> {
        amounts.iter().zip(&self.steps).map(|(&amount, step)| u64::from(amount) * step).collect()
    }

    /// After how many presses each switch has brought its cells back.
    pub fn orders(&self) -> Vec<u64> {
        let order = |effect: &Vec<u64>| {
            self.modulus / effect.iter().fold(self.modulus, |divisor, entry| divisor.gcd(entry))
        };
        self.effects.iter().map(order).collect()
    }

    /// What the switches can add to the board.
    pub fn span(&self, lights: &Lights, budget: &Budget) -> Result<Span<u64>, Stop> {
        let mut span = Span::new(self.effects.clone(), self.steps.len(), self.modulus, budget)?;
        span.null.retain(|quiet| lights.can_press(quiet.column));
        Ok(span)
    }

    /// The answer for a board that is known to have no solution.
    pub fn refute(&self, lights: &Lights, budget: &Budget) -> Result<Answer, Stop> {
        let invariants = once(&self.invariants, || self.invariants(lights, budget))?;
        let mut gaps = Vec::new();
        for which in 0..lights.goals() {
            budget.spend(10 * invariants.len() * self.steps.len())?;
            let change: Vec<u64> = lights.change(which).into_iter().map(u64::from).collect();
            let gap = |weights: &Vec<u64>| u64::dot(weights, &change, self.modulus);
            gaps.push(invariants.iter().map(gap).collect::<Vec<_>>());
        }
        let is_broken = |&at: &usize| gaps.iter().all(|of_goal| of_goal[at] != 0);
        let marked = |&at: &usize| invariants[at].iter().filter(|&&weight| weight != 0).count();
        let witness = (0..invariants.len()).filter(is_broken).min_by_key(marked);
        debug_assert!(witness.is_some(), "a board without a solution breaks an invariant");
        let answer = Answer::unsolvable(witness.map(|at| Counts::from_words(&invariants[at])));
        Ok(match self.fixes(lights, invariants, &gaps, budget) {
            Ok(fixes) => answer.with_fixes(fixes),
            Err(_) => answer,
        })
    }

    /// Weights for the cells' own states, each a multiple of that cell's step, that generate all
    /// whose sum no press changes.
    ///
    /// Under goal `same`, one of them is broken at every goal. All but the last are the same at
    /// each. If none of those is broken, the board can be made uniform, but only at a state that
    /// some cell lacks, and the last tells that state from the goals.
    fn invariants(&self, lights: &Lights, budget: &Budget) -> Result<Vec<Vec<u64>>, Stop> {
        let Self { modulus, steps, effects, .. } = self;
        let of_cell = |cell: usize| effects.iter().map(|effect| effect[cell]).collect();
        let by_cell = (0..steps.len()).map(of_cell).collect();
        let null = Span::new(by_cell, effects.len(), *modulus, budget)?.null;
        let weight = |(&factor, &step): (&u64, &u64)| product(factor, step, *modulus);
        let mut invariants: Vec<Vec<u64>> = null
            .iter()
            .filter(|factors| lights.matters(factors.column))
            .map(|factors| factors.row.iter().zip(steps).map(weight).collect())
            .collect();
        if lights.goal == Goal::Same {
            for weights in &mut invariants {
                weights.insert(0, u64::sum(weights) % modulus);
            }
            let telling = modular::take_pivot(&mut invariants, 0, *modulus, budget)?;
            invariants.extend(telling.map(|pivot| pivot.row));
            for weights in &mut invariants {
                weights.remove(0);
            }
        }
        Ok(invariants)
    }

    /// Each cell with the first other state that closes all the `gaps` of some goal.
    fn fixes(
        &self,
        lights: &Lights,
        invariants: &[Vec<u64>],
        gaps: &[Vec<u64>],
        budget: &Budget,
    ) -> Result<Vec<(u32, u8)>, Stop> {
        let mut fixes = Vec::new();
        for cell in (0..self.steps.len()).filter(|&cell| lights.matters(cell)) {
            budget.spend(20 * usize::from(lights.cycle(cell)) * gaps.len())?;
            let closes = |step: u8, gaps: &[u64]| {
                let gained = |weights: &Vec<u64>| product(weights[cell], step.into(), self.modulus);
                invariants.iter().map(gained).eq(gaps.iter().copied())
            };
            let is_fix = |&step: &u8| gaps.iter().any(|of_goal| closes(step, of_goal));
            if let Some(step) = (1..lights.cycle(cell)).find(is_fix) {
                fixes.push((
                    cell as u32,
                    lights.turned(cell, lights.board.cells[cell], step.into()),
                ));
            }
        }
        Ok(fixes)
    }
}
