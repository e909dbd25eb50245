//! Why a machine's counters cannot reach their targets.

use num_bigint::BigInt;
use num_traits::{Signed, Zero};

use super::rules::Machine;
use crate::algebra::bits::ones_of;
use crate::algebra::lattice::separate::separate;
use crate::budget::Budget;
use crate::puzzles::refutation::Refutation;

/// The simplest refutation that is found. Some machines have none: fractions solve them, and so do
/// negative presses, but nothing between.
pub fn refute(machine: &Machine, budget: &Budget) -> Option<Refutation> {
    let by_algebra = || {
        let (weights, modulus) = separate(&machine.buttons, &machine.targets, budget).ok()??;
        Some(Refutation { weights, modulus })
    };
    by_comparing(machine).or_else(by_algebra).filter(|refutation| holds(refutation, machine))
}

/// A counter that no button raises, or one that never rises without another that must end lower.
fn by_comparing(machine: &Machine) -> Option<Refutation> {
    let Machine { buttons, targets, width, .. } = machine;
    let mut weights = vec![0; *width];
    for counter in (0..*width).filter(|&counter| targets[counter] > 0) {
        let raising = buttons.iter().copied().filter(|button| button >> counter & 1 == 1);
        if let Some(always_raised) = raising.reduce(|common, button| common & button) {
            let mut lower =
                ones_of(always_raised).filter(|&other| targets[other] < targets[counter]);
            let Some(other) = lower.next() else { continue };
            weights[other] = 1;
        }
        weights[counter] = -1;
        return Some(Refutation { weights, modulus: 0 });
    }
    None
}

/// Checks it with nothing clever.
fn holds(Refutation { weights, modulus }: &Refutation, machine: &Machine) -> bool {
    let of_button =
        |&button: &u64| ones_of(button).map(|at| BigInt::from(weights[at])).sum::<BigInt>();
    let mut sums = machine.buttons.iter().map(of_button);
    let terms = weights.iter().zip(&machine.targets);
    let wanted: BigInt =
        terms.map(|(&weight, &target)| BigInt::from(weight) * BigInt::from(target)).sum();
    if *modulus == 0 {
        return wanted.is_negative() && !sums.any(|sum| sum.is_negative());
    }
    let is_multiple = |sum: BigInt| (sum % BigInt::from(*modulus)).is_zero();
    !is_multiple(wanted) && sums.all(is_multiple)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::answer::Status;
    use crate::puzzles::machine::solve_joltage;
    use crate::random::Random;

    fn is_solvable(buttons: &[u64], targets: Vec<u64>) -> bool {
        let machine =
            Machine { width: targets.len(), lights: None, buttons: buttons.into(), targets };
        solve_joltage(&machine, None, &Budget::unlimited()).unwrap().status() == Status::Solved
    }

    /// Fractions solve it if some multiple of its targets is solvable. Negative presses do if it is
    /// solvable after many presses of each button.
    fn has_no_refutation(Machine { buttons, targets, .. }: &Machine) -> bool {
        let raised = |(at, target): (usize, &u64)| {
            target + 100_000 * buttons.iter().map(|button| button >> at & 1).sum::<u64>()
        };
        is_solvable(buttons, targets.iter().map(|target| target * 2520).collect())
            && is_solvable(buttons, targets.iter().enumerate().map(raised).collect())
    }

    #[test]
    fn a_machine_is_refuted_exactly_when_fractions_or_negative_presses_cannot_solve_it() {
        let mut random = Random(31);
        let mut moduli = Vec::new();
        for round in 0..6000 {
            let width = 1 + round % 6;
            let buttons =
                (0..width + random.below(4) - 1).map(|_| random.word() >> (64 - width)).collect();
            let targets = (0..width).map(|_| 3 + random.below(4) as u64).collect();
            let machine = Machine { width, lights: None, buttons, targets };
            let refutation = refute(&machine, &Budget::unlimited());
            assert_eq!(refutation.is_none(), has_no_refutation(&machine), "{machine:?}");
            if !is_solvable(&machine.buttons, machine.targets.clone()) {
                moduli.push(refutation.map(|refutation| refutation.modulus));
            }
        }
        assert!([None, Some(0), Some(2), Some(3)].iter().all(|kind| moduli.contains(kind)));
    }

    #[test]
    fn a_large_modulus_is_found() {
        let mut random = Random(32);
        let mut largest = 0;
        for width in (8..=40).step_by(2) {
            let buttons: Vec<u64> = (0..width).map(|_| random.word() >> (64 - width)).collect();
            let raised = |at: usize| buttons.iter().map(|button| button >> at & 1).sum::<u64>();
            // Far from the edges, and off by a multiple of every small modulus.
            let mut targets: Vec<u64> = (0..width).map(|at| raised(at) << 40).collect();
            targets[0] += 60;
            let machine = Machine { width, lights: None, buttons, targets };
            let refutation = refute(&machine, &Budget::unlimited());
            assert_ne!(
                refutation.is_some(),
                is_solvable(&machine.buttons, machine.targets.clone())
            );
            largest = largest.max(refutation.map_or(0, |refutation| refutation.modulus));
        }
        assert!(largest > 1 << 32);
    }
}
