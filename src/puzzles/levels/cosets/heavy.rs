//! Finds presses to which no quiet pattern is a short cut, by tabu search.
//!
//! It starts with the presses of each class spread evenly, where all solutions cost about their
//! mean. Then it changes one switch at a time, to lift the solutions that fall short of its aim.
//! See <https://en.wikipedia.org/wiki/Tabu_search>.

use super::classes::Cosets;
use crate::budget::{Budget, Stop};
use crate::random::Random;

/// Changes that are weighed for one step.
const SAMPLED: usize = 24;
/// About nanoseconds that one more press may take to find.
const PATIENCE: usize = 1 << 26;

/// A new number of presses for one switch of a class.
#[derive(Clone, Copy)]
struct Change {
    class: usize,
    switch: usize,
    times: u8,
}

struct Search<'a> {
    cosets: &'a Cosets,
    presses: Vec<u8>,
    /// The cost of each solution.
    costs: Vec<u32>,
}

impl Cosets {
    /// Presses whose position needs `wanted` or more, or else the most that were found.
    pub fn heavy(
        &self,
        wanted: u64,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Vec<u8>, Stop> {
        let mut search = Search::evenly(self, random, budget)?;
        let mut best = search.presses.clone();
        let mut record = search.fewest();
        let step_work = SAMPLED * (20 + 2 * self.solutions);
        let mut wasted = 0;
        let mut last = None;
        while u64::from(record) < wanted && wasted < PATIENCE && !self.classes.is_empty() {
            budget.spend(step_work)?;
            wasted += step_work;
            let changes = (0..SAMPLED).map(|_| search.any_change(random));
            let allowed = changes.filter(|change| Some(change.class) != last);
            let change = allowed.min_by_key(|&change| search.shortfall(change, record + 1));
            last = change.map(|change| change.class);
            if let Some(change) = change {
                search.make(change);
            }
            if search.fewest() > record {
                record = search.fewest();
                best.clone_from(&search.presses);
                wasted = 0;
            }
        }
        Ok(best)
    }
}

impl<'a> Search<'a> {
    fn evenly(cosets: &'a Cosets, random: &mut Random, budget: &Budget) -> Result<Self, Stop> {
        let mut presses = cosets.with_dearest_fixed();
        let fixed = cosets.fixed.iter().map(|&switch| cosets.prices[usize::from(presses[switch])]);
        let mut costs = vec![fixed.sum(); cosets.solutions];
        for class in &cosets.classes {
            let mut switches = class.switches.clone();
            random.shuffle(&mut switches);
            for (nth, switch) in (random.below(cosets.states)..).zip(switches) {
                budget.spend(10 + cosets.solutions)?;
                presses[switch] = (nth % cosets.states) as u8;
                for (sum, cost) in costs.iter_mut().zip(cosets.costs(class, presses[switch])) {
                    *sum += cost;
                }
            }
        }
        Ok(Self { cosets, presses, costs })
    }

    fn fewest(&self) -> u32 {
        self.costs.iter().copied().min().unwrap_or(0)
    }

    fn any_change(&self, random: &mut Random) -> Change {
        let Cosets { classes, states, .. } = self.cosets;
        let class = random.below(classes.len());
        let switches = &classes[class].switches;
        let switch = switches[random.below(switches.len())];
        let times = (usize::from(self.presses[switch]) + 1 + random.below(states - 1)) % states;
        Change { class, switch, times: times as u8 }
    }

    fn costs_after(&self, change: Change) -> impl Iterator<Item = u32> {
        let class = &self.cosets.classes[change.class];
        let before = self.cosets.costs(class, self.presses[change.switch]);
        let after = self.cosets.costs(class, change.times);
        self.costs.iter().zip(before.zip(after)).map(|(sum, (before, after))| sum + after - before)
    }

    /// How far the solutions would stay below `aim`. Squares make the worst count most.
    fn shortfall(&self, change: Change, aim: u32) -> u64 {
        self.costs_after(change).map(|cost| u64::from(aim.saturating_sub(cost)).pow(2)).sum()
    }

    fn make(&mut self, change: Change) {
        self.costs = self.costs_after(change).collect();
        self.presses[change.switch] = change.times;
    }
}
