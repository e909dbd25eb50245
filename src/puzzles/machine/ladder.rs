//! The parity recursion along a known answer, for showing.

use super::rules::Machine;
use crate::puzzles::counts::Counts;

/// One level of the recursion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rung {
    pub targets: Vec<u128>,
    /// The buttons pressed once at this level.
    pub buttons: Vec<usize>,
    /// What they leave, before halving.
    pub left: Vec<u128>,
}

/// The levels that lead to `presses`: level `k` is bit `k` of each count.
pub fn ladder(machine: &Machine, presses: &Counts) -> Vec<Rung> {
    let mut rungs = Vec::new();
    let mut counts = presses.to_vec();
    while counts.iter().any(|&count| count > 0) {
        let evened: Vec<u64> = counts.iter().map(|count| count - count % 2).collect();
        rungs.push(Rung {
            targets: machine.replay(&Counts::from_words(&counts)),
            buttons: (0..counts.len()).filter(|&button| counts[button] % 2 == 1).collect(),
            left: machine.replay(&Counts::from_words(&evened)),
        });
        counts = evened.iter().map(|count| count / 2).collect();
    }
    rungs
}
