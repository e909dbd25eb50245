//! The counters of the parity recursion: packed for a small machine, and plain for any other.

use std::hash::Hash;

use crate::algebra::bits::ones_of;

/// What is left of the targets.
pub trait Counters: Copy + Eq + Hash {
    /// The buttons, in a form that subtracts quickly.
    type Wiring;
    /// Prepares the buttons.
    fn wiring(buttons: &[u64]) -> Self::Wiring;
    /// The counters at the start.
    fn from_targets(targets: &[u64]) -> Self;
    /// Whether nothing is left.
    fn is_zero(&self) -> bool;
    /// A bit for each counter that is odd.
    fn odd(&self) -> u64;
    /// Half of what pressing `set` leaves, unless that overshoots.
    fn step(&self, set: u128, wiring: &Self::Wiring) -> Option<Self>;
    /// Whether some counter alone needs `count` presses.
    fn any_at_least(&self, count: u128) -> bool;
}

/// Ten counters of 11 bits, five to a word, each under a guard bit that catches a borrow.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Packed([u64; 2]);

/// A one in each of a word's five lanes.
const ONES: u64 = 0x0001_0010_0100_1001;
const GUARDS: u64 = ONES << 11;
/// Copies at steps of 11 bits, so that bit `i` of five meets lane `i`, and the other way round.
const ELEVENS: u64 = 1 | 1 << 11 | 1 << 22 | 1 << 33 | 1 << 44;

impl Counters for Packed {
    /// The effect of every subset of each four buttons.
    type Wiring = [[[u64; 2]; 16]; 4];

    #[inline(always)]
    fn wiring(buttons: &[u64]) -> Self::Wiring {
        let mut tables = [[[0; 2]; 16]; 4];
        for (table, buttons) in tables.iter_mut().zip(buttons.chunks(4)) {
            for at in 0..4 {
                let button = buttons.get(at).copied().unwrap_or(0);
                let effect = [((button & 31) * ELEVENS) & ONES, ((button >> 5) * ELEVENS) & ONES];
                for set in 0..1 << at {
                    table[set + (1 << at)] = [table[set][0] + effect[0], table[set][1] + effect[1]];
                }
            }
        }
        tables
    }

    #[inline(always)]
    fn from_targets(targets: &[u64]) -> Self {
        debug_assert!(targets.len() <= 10 && targets.iter().all(|&target| target < 2048));
        let all = targets.iter().zip([0, 12, 24, 36, 48, 64, 76, 88, 100, 112]);
        let packed = all.fold(0, |packed, (&target, shift)| packed | u128::from(target) << shift);
        Self([packed as u64, (packed >> 64) as u64])
    }

    #[inline(always)]
    fn is_zero(&self) -> bool {
        self.0[0] | self.0[1] == 0
    }

    #[inline(always)]
    fn odd(&self) -> u64 {
        (self.0[0] & ONES | (self.0[1] & ONES) << 5).wrapping_mul(ELEVENS) >> 44 & 1023
    }

    #[inline(always)]
    fn step(&self, set: u128, wiring: &Self::Wiring) -> Option<Self> {
        let mut left = [self.0[0] | GUARDS, self.0[1] | GUARDS];
        for (at, table) in wiring.iter().enumerate() {
            let effect = table[set as usize >> (4 * at) & 15];
            left = [left[0] - effect[0], left[1] - effect[1]];
        }
        (left[0] & left[1] & GUARDS == GUARDS)
            .then_some(Self([(left[0] ^ GUARDS) >> 1, (left[1] ^ GUARDS) >> 1]))
    }

    #[inline(always)]
    fn any_at_least(&self, count: u128) -> bool {
        // This carries into the guard exactly where a counter is high enough.
        let lift = (2048 - count.min(2048) as u64) * ONES;
        ((self.0[0] + lift) | (self.0[1] + lift)) & GUARDS != 0
    }
}

impl<const N: usize> Counters for [u64; N] {
    /// For each counter, the buttons that are wired to it.
    type Wiring = [u128; N];

    fn wiring(buttons: &[u64]) -> Self::Wiring {
        let mut wiring = [0; N];
        for (at, &button) in buttons.iter().enumerate() {
            for counter in ones_of(button) {
                wiring[counter] |= 1 << at;
            }
        }
        wiring
    }

    fn from_targets(targets: &[u64]) -> Self {
        std::array::from_fn(|at| targets.get(at).copied().unwrap_or(0))
    }

    fn is_zero(&self) -> bool {
        self.iter().all(|&left| left == 0)
    }

    fn odd(&self) -> u64 {
        self.iter().rev().fold(0, |odd, left| odd << 1 | left & 1)
    }

    #[inline(always)]
    fn step(&self, set: u128, wiring: &Self::Wiring) -> Option<Self> {
        let mut halves = [0; N];
        for ((half, left), wired) in halves.iter_mut().zip(self).zip(wiring) {
            *half = left.checked_sub((wired & set).count_ones().into())? / 2;
        }
        Some(halves)
    }

    fn any_at_least(&self, count: u128) -> bool {
        self.iter().any(|&left| u128::from(left) >= count)
    }
}
