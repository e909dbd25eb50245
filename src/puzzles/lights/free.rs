//! Rule `free`: order does not matter, so the presses solve a linear system.
//!
//! Each cell gives an equation: the presses of the switches that move it must add up to the change
//! that it needs. On the row `110` with `plus`, that is `a + b = 1`, `a + b + c = 1` and
//! `b + c = 0`, so only `a` is pressed. Where there are many solutions, the lightest is the answer.
//! Goal `same` is one such problem for each state. A cell that is ignored has no equation, a locked
//! switch is no unknown, and `turns` only changes what a solution costs.
//!
//! See <https://en.wikipedia.org/wiki/Lights_Out_(game)>.

use std::cell::Cell;

use super::binary::{Binary, Kept};
use super::equations::{Equations, Form};
use super::refute;
use super::rules::Lights;
use crate::algebra::lightest::{self, Best};
use crate::algebra::modular::{self, Residue, Span, Turns};
use crate::algebra::{bits, bytes};
use crate::budget::{Budget, Stop};
use crate::puzzles::answer::{Answer, Drafts};
use crate::puzzles::counts::Counts;

/// Words that the quiet patterns of a board may take. With only some of them, an answer can
/// still be improved, but not proved.
const QUIET_WORDS: usize = 1 << 22;
/// However large the board, this many are kept.
const FEWEST_QUIET: usize = 8;

/// The shortest answer to any of the goals.
pub fn solve(lights: &Lights, equations: &Equations, drafts: Drafts, budget: &Budget) -> Answer {
    let mut solver =
        Solver { lights, equations, drafts, budget, record: Cell::new(u64::MAX), nullity: None };
    let mut answer = solver.try_each_goal().unwrap_or_else(Answer::stopped);
    answer.nullity = solver.nullity;
    answer
}

struct Solver<'a> {
    lights: &'a Lights,
    equations: &'a Equations,
    drafts: Drafts<'a>,
    budget: &'a Budget<'a>,
    /// The fewest presses so far, to any goal.
    record: Cell<u64>,
    /// Known once a board of two states has been eliminated.
    nullity: Option<u32>,
}

/// One of the goals.
struct Target {
    /// What the presses must add to each cell.
    change: Vec<u8>,
    /// A plain lower bound: each press mends only so many cells.
    least: u64,
    /// This goal and those after it, which share the time that is left.
    goals_left: usize,
}

/// A way to one goal.
struct Found {
    presses: Counts,
    /// No way to that goal is shorter, unless it fails to beat the record too.
    floor: u64,
}

impl Solver<'_> {
    fn try_each_goal(&mut self) -> Result<Answer, Stop> {
        let Self { lights, equations, budget, .. } = *self;
        let mut best = None;
        let mut floor = u64::MAX;
        let mut stop = None;
        for which in 0..lights.goals() {
            let target = self.target(which);
            let least = target.least;
            let record_before = self.record.get();
            let has_enough = lights.any && best.is_some();
            if has_enough || least >= record_before {
                floor = floor.min(least);
                continue;
            }
            let found = match &equations.form {
                Form::TwoStates(kept) => self.with_two_states(kept.as_ref(), target),
                Form::ManyStates(span) => Ok(self.with_many_states(span, &target.change, &target)),
                Form::Cycles(cycles, span) => {
                    Ok(self.with_many_states(span, &cycles.scaled(&target.change), &target))
                }
            };
            match found {
                Ok(None) => {}
                Ok(Some(found)) => {
                    floor = floor.min(found.floor.max(least));
                    if self.record.get() < record_before {
                        best = Some(found.presses);
                    }
                }
                Err(reason) => {
                    floor = floor.min(least);
                    stop = Some(reason);
                }
            }
        }
        match (best, stop, &equations.form) {
            (Some(presses), ..) => Ok(self.answer(presses).bounded_by(floor.into())),
            (None, Some(stop), _) => Err(stop),
            (None, None, Form::Cycles(cycles, _)) => cycles.refute(lights, budget),
            (None, None, _) => {
                let nullity = self.nullity.unwrap_or(0) as usize;
                refute::explain(lights, nullity, &equations.invariants, budget)
            }
        }
    }

    /// The answer that turns each switch the shortest way to where these `presses` take it.
    fn answer(&self, presses: Counts) -> Answer {
        let prices = &self.equations.prices;
        if prices.turns == Turns::Forward && prices.orders.is_empty() {
            return Answer::solved(presses);
        }
        let amounts: Vec<i64> = presses
            .iter()
            .enumerate()
            .map(|(switch, times)| prices.amount(switch, times))
            .collect();
        let forwards = |amount: &i64| amount.rem_euclid(prices.modulus as i64) as u64;
        let answer =
            Answer::solved(Counts::of_words(&amounts.iter().map(forwards).collect::<Vec<_>>()));
        match prices.turns {
            Turns::Forward => answer,
            turns => answer.turned_by(amounts, turns),
        }
    }

    fn target(&self, which: u8) -> Target {
        let change = self.lights.change(which);
        let wrong_cells = bytes::count(&change, |cell| cell != 0);
        Target {
            change,
            least: wrong_cells.div_ceil(self.lights.widest_reach()) as u64,
            goals_left: (self.lights.goals() - which).into(),
        }
    }

    /// Takes note of a solution. Its presses are made only if someone wants a draft of it.
    fn announce(&self, total: u64, least: u64, presses: &dyn Fn() -> Counts) {
        if total >= self.record.get() {
            return;
        }
        self.record.set(total);
        self.budget.report(|progress| progress.best = Some(total));
        if let Some(report) = self.drafts
            && !self.lights.any
        {
            // One goal's bound says nothing about another.
            let floor = if self.lights.goals() == 1 { least } else { 0 };
            report(self.answer(presses()).bounded_by(floor.into()));
        }
    }

    /// `change` is the target's, in the unit of the `span`.
    fn with_many_states<R: Residue>(
        &self,
        span: &Span<R>,
        change: &[R],
        target: &Target,
    ) -> Option<Found> {
        let Self { lights, budget, .. } = *self;
        let prices = &self.equations.prices;
        let cutoff = self.record.get();
        let mut presses = span.solve(change)?;
        let announce = |presses: &[R]| {
            self.announce(prices.of(0, presses), target.least, &|| Counts::of_residues(presses));
        };
        announce(&presses);
        let floor = if lights.any && !span.null.is_empty() {
            0
        } else {
            budget.share(target.goals_left, || {
                modular::lightest::minimise(
                    &mut presses,
                    &span.null,
                    prices,
                    cutoff,
                    &announce,
                    budget,
                )
            })
        };
        Some(Found { presses: Counts::of_residues(&presses), floor })
    }

    fn with_two_states(
        &mut self,
        kept: Option<&Kept>,
        target: Target,
    ) -> Result<Option<Found>, Stop> {
        let Self { lights, budget, .. } = *self;
        let Target { change, least, goals_left } = target;
        let binary = Binary::new(lights);
        let packed = binary.pack(&change);
        // On a huge board, these bytes are a large part of all the memory in use.
        drop(change);

        let keep = if lights.any { 0 } else { (QUIET_WORDS / packed.len()).max(FEWEST_QUIET) };
        let solutions = match kept {
            Some(kept) => kept.solve(lights.switches(), &packed, keep),
            None => binary.solve(&packed, keep, budget)?,
        };
        self.nullity = Some(solutions.nullity as u32);
        let is_whole = solutions.is_whole();
        let Some(one) = solutions.one else { return Ok(None) };

        let unpack = |presses: &[u64]| Counts::of_bytes(binary.unpack(presses, lights.switches()));
        let announce =
            |presses: &[u64]| self.announce(bits::weight(presses), least, &|| unpack(presses));
        announce(&one);
        let is_quick = solutions.quiet.len() <= lightest::QUICK_DIMENSION;
        let classes = if is_quick { None } else { binary.classes() };
        let mut best = Best::new(one, &announce);
        let floor = budget.share(goals_left, || {
            lightest::minimise(solutions.quiet, classes.as_ref(), &mut best, budget)
        });
        Ok(Some(Found { presses: unpack(&best.vector), floor: if is_whole { floor } else { 0 } }))
    }
}
