//! Counts the positions by their fewest presses, by trying every mix of presses in each class.
//!
//! A mix such as "3 of these 8" stands for 56 ways to press. Each way is counted under the shortest
//! solution of its position, so each position is counted once for each of its solutions.

use num_bigint::BigUint;
use num_traits::Zero;

use super::classes::{Class, Cosets};
use crate::budget::{Budget, Stop};

/// About nanoseconds, for the classes and again for the fixed switches.
const MOST_WORK: f64 = 4e9;
/// Entries in the lists of mixes.
const MOST_LISTED: f64 = 1e7;

/// How many switches of a class are pressed 0 times, once, and so on.
struct Mix {
    pressed: Vec<u32>,
    ways: BigUint,
    /// The cost of each solution.
    costs: Vec<u32>,
}

/// What the classes come to.
pub struct Tally {
    /// The ways to press them, by the cost of the shortest solution.
    ways: Vec<BigUint>,
    /// Presses that solve a hardest position.
    pub hardest: Vec<u8>,
}

struct Walk<'a> {
    cosets: &'a Cosets,
    mixes: &'a [Vec<Mix>],
    chosen: Vec<&'a Mix>,
    tally: Tally,
    budget: &'a Budget<'a>,
}

impl Cosets {
    /// `None` if there are too many mixes.
    pub fn tally(&self, budget: &Budget) -> Result<Option<Tally>, Stop> {
        let sizes = self.classes.iter().map(|class| self.number_of_mixes(class));
        let moving: usize = self.classes.iter().map(|class| class.switches.len()).sum();
        let words = self.words(moving);
        let leaf_work = 100.0 + self.solutions as f64 / 2.0 + words * words;
        let listed = sizes.clone().sum::<f64>() * ((self.solutions + self.states) as f64 + words);
        if sizes.product::<f64>() * leaf_work > MOST_WORK || listed > MOST_LISTED {
            return Ok(None);
        }
        let mixes: Vec<Vec<Mix>> = self.classes.iter().map(|class| self.mixes(class)).collect();
        let tally = Tally { ways: Vec::new(), hardest: self.with_dearest_fixed() };
        let mut walk = Walk { cosets: self, mixes: &mixes, chosen: Vec::new(), tally, budget };
        walk.go_on(&vec![0; self.solutions], &1u8.into(), leaf_work as usize)?;
        Ok(Some(walk.tally))
    }

    /// The positions that need each number of presses, of so many `solvable`. `None` if the
    /// numbers are too many and too long.
    pub fn counts(
        &self,
        tally: &Tally,
        solvable: &BigUint,
        budget: &Budget,
    ) -> Result<Option<Vec<BigUint>>, Stop> {
        let prices = &self.prices[..self.states];
        let dearest = prices.iter().copied().max().unwrap_or(0) as usize;
        let entries = tally.ways.len() as f64 + self.fixed.len() as f64 * dearest as f64;
        let entry_work = self.states as f64 * (20.0 + solvable.bits() as f64 / 256.0);
        if self.fixed.len() as f64 * entries * entry_work > MOST_WORK {
            return Ok(None);
        }
        let mut ways = tally.ways.clone();
        for _ in &self.fixed {
            budget.spend(ways.len() * entry_work as usize)?;
            let mut with_it = vec![BigUint::zero(); ways.len() + dearest];
            for &price in prices {
                for (sum, ways) in with_it[price as usize..].iter_mut().zip(&ways) {
                    *sum += ways;
                }
            }
            ways = with_it;
        }
        // Each way of pressing that was counted stands for the same number of positions.
        let positions_each = solvable * self.solutions / ways.iter().sum::<BigUint>();
        Ok(Some(ways.iter().map(|ways| ways / self.solutions * &positions_each).collect()))
    }

    /// Words in the number of ways to press so many switches.
    fn words(&self, switches: usize) -> f64 {
        switches as f64 * f64::from(self.states.ilog2()) / 64.0
    }

    fn number_of_mixes(&self, class: &Class) -> f64 {
        let switches = class.switches.len() as f64;
        (1..self.states).map(|value| (switches + value as f64) / value as f64).product()
    }

    fn mixes(&self, class: &Class) -> Vec<Mix> {
        let size = class.switches.len() as u32;
        let none = Mix { pressed: Vec::new(), ways: 1u8.into(), costs: vec![0; self.solutions] };
        let mut mixes = vec![none];
        for times in 0..self.states {
            let is_last = times + 1 == self.states;
            for mix in std::mem::take(&mut mixes) {
                let left = size - mix.pressed.iter().sum::<u32>();
                let mut ways = mix.ways;
                for count in if is_last { left } else { 0 }..=left {
                    let costs = mix.costs.iter().zip(self.costs(class, times as u8));
                    mixes.push(Mix {
                        pressed: [&mix.pressed[..], &[count]].concat(),
                        ways: ways.clone(),
                        costs: costs.map(|(sum, cost)| sum + count * cost).collect(),
                    });
                    // The next binomial coefficient.
                    ways = ways * (left - count) / (count + 1);
                }
            }
        }
        mixes
    }
}

impl Walk<'_> {
    /// Tries every mix of the classes that are not chosen yet.
    fn go_on(&mut self, costs: &[u32], ways: &BigUint, leaf_work: usize) -> Result<(), Stop> {
        let Some(mixes) = self.mixes.get(self.chosen.len()) else {
            self.record(costs.iter().copied().min().unwrap_or(0) as usize, ways);
            return self.budget.spend(leaf_work);
        };
        let mut with_it = costs.to_vec();
        for (done, mix) in mixes.iter().enumerate() {
            if self.chosen.is_empty() {
                self.budget.report_fraction(done as f64, mixes.len() as f64);
            }
            for ((sum, before), cost) in with_it.iter_mut().zip(costs).zip(&mix.costs) {
                *sum = before + cost;
            }
            self.chosen.push(mix);
            self.go_on(&with_it, &(ways * &mix.ways), leaf_work)?;
            self.chosen.pop();
        }
        Ok(())
    }

    fn record(&mut self, fewest: usize, ways: &BigUint) {
        if fewest >= self.tally.ways.len() {
            self.tally.ways.resize(fewest + 1, BigUint::zero());
            for (class, mix) in self.cosets.classes.iter().zip(&self.chosen) {
                let counts = (0..=u8::MAX).zip(&mix.pressed);
                let presses =
                    counts.flat_map(|(times, &count)| std::iter::repeat_n(times, count as usize));
                for (&switch, times) in class.switches.iter().zip(presses) {
                    self.tally.hardest[switch] = times;
                }
            }
        }
        self.tally.ways[fewest] += ways;
    }
}
