//! Branch and bound over a part of the null space.
//!
//! Choosing a multiple of each null row in turn settles its pivot entry, and every entry that no
//! later row touches. A branch ends when the settled entries add up to the best sum. Modulo 3, the
//! solution `(2, 2, 1)` and the null row `(1, 1, 0)` give `(0, 0, 1)` first, with the sum 1. The
//! next multiple has a pivot entry of 1, so neither it nor any later one can do better.
//!
//! A large space is searched in windows of the sum of the pivot entries, which proves a rising
//! lower bound. Now and then, an exact minimum over a random subspace improves the best solution.
//! See <https://en.wikipedia.org/wiki/Branch_and_bound>.

use super::part::{Level, Part};
use super::{Pivot, Prices, Residue, Turns, transform};
use crate::budget::{Budget, Stop};
use crate::random::Random;

/// A space of at most this many vectors is searched in one window.
const ONE_WINDOW: f64 = 1e7;
/// Work between two searches of a subspace.
const WORK_PER_IMPROVEMENT: u64 = 1 << 21;

impl<R: Residue> Level<R> {
    /// Gives the pivot entry its next value, after so many were `tried`. Their prices never fall:
    /// they count up from the least, or where turns go both ways, swing out from zero.
    #[inline]
    fn advance(&self, current: &mut [R], tried: u64, prices: &Prices) {
        let Pivot { column, row } = &self.pivot;
        let modulus = R::from_u64(prices.modulus);
        if tried == 0 {
            self.pivot.reduce(current, modulus);
        }
        let value: u64 = current[*column].into();
        let times = match (prices.turns, tried) {
            (Turns::Both, 0) if 2 * value > row[*column].into() => prices.modulus - 1,
            (_, 0) => return,
            (Turns::Both, _) if prices.amount(*column, value) >= 0 => prices.modulus - tried,
            (Turns::Both, _) => tried,
            (Turns::Forward | Turns::Any, _) => 1,
        };
        R::add_multiple(&mut current[*column..], &row[*column..], R::from_u64(times), modulus);
    }
}

/// A level of the search that is open.
#[derive(Clone, Copy)]
struct Frame {
    /// How many multiples of its row have been tried.
    tried: u64,
    /// The price of the entries that the levels above have settled, and of their pivots alone.
    settled: u64,
    pivots: u64,
}

struct Search<'a, 'b, R> {
    part: &'a mut Part<'b, R>,
    current: Vec<R>,
    work: u64,
    allowance: u64,
    next_improvement: u64,
    random: Random,
    budget: &'a Budget<'a>,
}

/// Makes a part as cheap as it can be, or returns false rather than do more than `allowance` work.
pub fn minimise<R: Residue>(
    part: &mut Part<R>,
    allowance: u64,
    budget: &Budget,
) -> Result<bool, Stop> {
    let is_small = part.size() <= ONE_WINDOW;
    let dearest = part.levels.len() as u64 * (part.prices.modulus - 1);
    let mut search = Search {
        current: part.entries(),
        next_improvement: if transform::suits(part) { WORK_PER_IMPROVEMENT } else { u64::MAX },
        part,
        work: 0,
        allowance,
        random: Random(0),
        budget,
    };
    let mut seen = 0;
    while search.part.floor < search.part.record && seen <= dearest {
        seen = if is_small { u64::MAX } else { seen + 1 + seen / 4 };
        if !search.explore(seen)? {
            return Ok(false);
        }
        search.part.floor = search.part.floor.max(seen);
    }
    part.floor = part.record;
    Ok(true)
}

impl<R: Residue> Search<'_, '_, R> {
    /// Sees the vectors whose pivot entries cost less than `window`, unless the allowance ends.
    /// Depth first, on a stack of its own since there may be thousands of levels.
    fn explore(&mut self, window: u64) -> Result<bool, Stop> {
        let mut stack = vec![Frame { tried: 0, settled: 0, pivots: 0 }];
        while let Some(depth) = stack.len().checked_sub(1) {
            let Frame { tried, settled, pivots } = stack[depth];
            let first = self.part.levels[depth].settles.start;
            self.spend(30 + (self.current.len() - first) * size_of::<R>() / 4)?;
            let Part { levels, prices, record, floor, .. } = &*self.part;
            if record <= floor {
                break;
            }
            if self.work > self.allowance {
                return Ok(false);
            }
            let level = &levels[depth];
            if tried == level.choices {
                stack.pop();
                continue;
            }
            level.advance(&mut self.current, tried, prices);
            stack[depth].tried += 1;
            // The pivot entry only gets dearer from here.
            let entry = prices.total(first, &self.current[first..=first]);
            if pivots + entry >= window || settled + entry >= *record {
                stack.pop();
                continue;
            }
            let total = settled + prices.total(first, &self.current[level.settles.clone()]);
            if total >= *record {
                continue;
            }
            if depth + 1 < levels.len() {
                stack.push(Frame { tried: 0, settled: total, pivots: pivots + entry });
            } else {
                self.part.keep(&self.current);
                self.spend(10 * self.part.best.len())?;
            }
        }
        Ok(true)
    }

    #[inline]
    fn spend(&mut self, work: usize) -> Result<(), Stop> {
        self.work += work as u64;
        if self.work >= self.next_improvement {
            self.next_improvement = self.work + WORK_PER_IMPROVEMENT;
            transform::improve(self.part, &mut self.random, self.budget)?;
        }
        self.budget.spend(work)
    }
}
