//! The classes of switches.

use crate::algebra::map::Map;
use crate::puzzles::levels::linear::Linear;
use crate::puzzles::levels::rule_set::{RuleSet, Turn};
use crate::random::Random;

/// Solutions of one position.
const MOST_SOLUTIONS: u64 = 1 << 12;

/// Switches that every quiet pattern presses equally often.
pub struct Class {
    pub switches: Vec<usize>,
    /// How often, for each sum of patterns.
    pub shifts: Vec<u8>,
}

/// The switches of a rule set, in classes.
pub struct Cosets {
    pub(super) classes: Vec<Class>,
    /// The switches that are in no pattern.
    pub(super) fixed: Vec<usize>,
    pub(super) solutions: usize,
    pub(super) states: usize,
    /// Of each number of presses, for two laps, so that a shift needs no remainder.
    pub(super) prices: Vec<u32>,
    switches: usize,
}

impl Cosets {
    /// `None` if there are too many solutions, or the cells have different numbers of states.
    pub fn new(rules: &RuleSet, linear: &Linear) -> Option<Self> {
        let solutions = linear.patterns().fold(1, |all: u64, new| all.saturating_mul(new.order));
        if solutions > MOST_SOLUTIONS || !rules.lights.cycles.is_empty() {
            return None;
        }
        let states = u64::from(rules.lights.states);
        let mut classes: Vec<Class> = Vec::new();
        let mut fixed = Vec::new();
        let mut class_of = Map::<Vec<u8>, usize>::default();
        for switch in rules.lights.usable() {
            let signature = linear.patterns().map(|pattern| pattern.presses.bytes()[switch]);
            let signature: Vec<u8> = signature.collect();
            if signature.iter().all(|&times| times == 0) {
                fixed.push(switch);
                continue;
            }
            let class = *class_of.entry(signature).or_insert_with_key(|signature| {
                classes.push(Class {
                    switches: Vec::new(),
                    shifts: shifts(signature, linear, states),
                });
                classes.len() - 1
            });
            classes[class].switches.push(switch);
        }
        let price = |times: u64| rules.equations.prices.total(0, &[times % states]) as u32;
        Some(Self {
            classes,
            fixed,
            solutions: solutions as usize,
            states: states as usize,
            prices: (0..2 * states).map(price).collect(),
            switches: rules.lights.switches(),
        })
    }

    /// What a switch of a class costs in each solution, if it is pressed so often in the first.
    pub(super) fn costs(&self, class: &Class, times: u8) -> impl Iterator<Item = u32> {
        class.shifts.iter().map(move |&shift| self.prices[usize::from(times) + usize::from(shift)])
    }

    /// Presses in which each fixed switch costs all that it can, and the others nothing.
    pub(super) fn with_dearest_fixed(&self) -> Vec<u8> {
        let dearest = (0..self.states).max_by_key(|&times| self.prices[times]).unwrap_or(0);
        let mut presses = vec![0; self.switches];
        for &switch in &self.fixed {
            presses[switch] = dearest as u8;
        }
        presses
    }

    /// A position that these presses solve.
    pub fn position(rules: &RuleSet, presses: &[u8], random: &mut Random) -> Vec<u8> {
        let mut cells = rules.some_goal(random);
        for (switch, &times) in presses.iter().enumerate().filter(|(_, times)| **times > 0) {
            rules.turn(&mut cells, Turn { switch, times: -i64::from(times) });
        }
        cells
    }
}

/// How often each sum of patterns presses a switch that the patterns press by its `signature`.
fn shifts(signature: &[u8], linear: &Linear, states: u64) -> Vec<u8> {
    let mut sums = vec![0];
    for (pattern, &times) in linear.patterns().zip(signature) {
        let earlier = sums.clone();
        for multiple in 1..pattern.order {
            let shifted =
                |&sum: &u8| ((u64::from(sum) + multiple * u64::from(times)) % states) as u8;
            sums.extend(earlier.iter().map(shifted));
        }
    }
    sums
}
