//! The same problem for small systems, with each column in one or two vector registers.
//!
//! Fraction-free elimination and a few dual simplex pivots reach the LP optimum. The integer
//! optimum is then close by, and is found by counting the free unknowns up from there.
//!
//! Nothing can overflow. Every entry is a minor of a 0/1 matrix of order at most 10, so at most
//! 320; a right side is at most 320 * 7 * 2048 < 2^23; and a pivot step holds its result times
//! at most 256, which is below 2^31.

use super::int::odd_inverse;
use crate::algebra::lanes::{cross, negatives};

pub const MAX_EQUATIONS: usize = 10;
pub const MAX_UNKNOWNS: usize = 16;
pub const MAX_TARGET: u64 = 2047;
const MAX_FREE: usize = 6;
/// Pivots and points after which the general method is the better bet.
const MAX_PIVOTS: usize = 24;
const MAX_POINTS: u32 = 6000;

pub enum Verdict {
    Solved([u16; MAX_UNKNOWNS]),
    Unsolvable,
    TooHard,
}

/// The system must be within the limits above.
#[inline(always)]
pub fn minimise(columns: &[u64], targets: &[u64]) -> Verdict {
    if targets.len() <= 8 {
        Tableau::<8>::solve(columns, targets)
    } else {
        Tableau::<12>::solve(columns, targets)
    }
}

#[inline(always)]
fn lanes<const L: usize>(value: impl Fn(usize) -> i32) -> [i32; L] {
    let mut lanes = [0; L];
    for (lane, slot) in lanes.iter_mut().enumerate() {
        *slot = value(lane);
    }
    lanes
}

#[inline(always)]
fn mask<const L: usize>(lanes: &[i32; L], test: impl Fn(i32) -> bool) -> u32 {
    let mut mask = 0;
    for (lane, &value) in lanes.iter().enumerate() {
        mask |= u32::from(test(value)) << lane;
    }
    mask
}

/// One step of Bareiss's elimination. The division by the old denominator is exact, so it is a
/// multiplication by the inverse of its odd part, and a shift.
struct Step<const L: usize> {
    /// The pivot column times the inverse, with the pivot lane set so that it only changes sign.
    column: [i32; L],
    scale: i32,
    shift: u32,
    lane: usize,
}

impl<const L: usize> Step<L> {
    #[inline(always)]
    fn new(column: &[i32; L], lane: usize, denominator: i32) -> Self {
        let shift = denominator.trailing_zeros();
        let inverse = odd_inverse((denominator >> shift).into(), 3) as i32;
        let signed = inverse.wrapping_mul(column[lane].signum());
        let own = |at: usize| if at as u32 == lane as u32 { denominator } else { 0 };
        Self {
            column: lanes(|at| (column[at] - own(at)).wrapping_mul(signed)),
            scale: column[lane].wrapping_mul(signed),
            shift,
            lane,
        }
    }

    #[inline(always)]
    fn apply(&self, other: &mut [i32; L]) {
        cross(other, self.scale, &self.column, other[self.lane], self.shift);
    }
}

/// An unknown outside the basis. It counts up from 0, or down from `most` if it is `flipped`.
#[derive(Clone, Copy)]
struct Free<const L: usize> {
    column: [i32; L],
    unknown: usize,
    most: i32,
    flipped: bool,
    /// What one step adds to the sum, times the denominator.
    cost: i32,
}

/// In each lane, `denominator * basic unknown = side - sum of column * steps`.
struct Tableau<const L: usize> {
    side: [i32; L],
    denominator: i32,
    /// The basic unknown of each lane, or `MAX_UNKNOWNS` where there is none.
    basic: [u8; L],
    free: [Free<L>; MAX_FREE],
    nullity: usize,
}

impl<const L: usize> Tableau<L> {
    #[inline(always)]
    fn solve(masks: &[u64], targets: &[u64]) -> Verdict {
        let mut goal = [0; L];
        goal.iter_mut().zip(targets).for_each(|(lane, &target)| *lane = target as i32);
        let blank = Free { column: [0; L], unknown: 0, most: 0, flipped: false, cost: 0 };
        let mut tableau = Self {
            side: goal,
            denominator: 1,
            basic: [MAX_UNKNOWNS as u8; L],
            free: [blank; MAX_FREE],
            nullity: 0,
        };
        if let Err(verdict) = tableau.eliminate(masks) {
            return verdict;
        }
        for free in &mut tableau.free[..tableau.nullity] {
            let reach = masks[free.unknown] as i32;
            let most = lanes::<L>(|at| if reach & 1 << at == 0 { i32::MAX } else { goal[at] });
            free.most = if reach == 0 { 0 } else { most.into_iter().fold(i32::MAX, i32::min) };
            free.cost = tableau.denominator - free.column.iter().sum::<i32>();
            if free.cost < 0 {
                tableau.side = lanes(|at| tableau.side[at] - free.column[at] * free.most);
                *free = Free {
                    column: lanes(|at| -free.column[at]),
                    cost: -free.cost,
                    flipped: true,
                    ..*free
                };
            }
        }
        if let Err(verdict) = tableau.optimise() {
            return verdict;
        }
        tableau.enumerate()
    }

    #[inline(always)]
    fn eliminate(&mut self, masks: &[u64]) -> Result<(), Verdict> {
        // The columns still to be visited, the right side, and the free columns, in one run.
        let mut columns = [[0; L]; MAX_UNKNOWNS + 1 + MAX_FREE];
        for (column, &reach) in columns.iter_mut().zip(masks) {
            *column = lanes(|at| i32::from(reach as i32 & 1 << at != 0));
        }
        let (count, mut open) = (masks.len(), u32::MAX);
        columns[count] = self.side;
        for unknown in 0..count {
            let column = columns[unknown];
            let candidates = mask(&column, |value| value != 0) & open;
            if candidates == 0 {
                self.free.get_mut(self.nullity).ok_or(Verdict::TooHard)?.unknown = unknown;
                self.nullity += 1;
                columns[count + self.nullity] = column;
                continue;
            }
            let lane = candidates.trailing_zeros() as usize;
            let step = Step::new(&column, lane, self.denominator);
            for other in &mut columns[unknown + 1..=count + self.nullity] {
                step.apply(other);
            }
            open ^= 1 << lane;
            self.basic[lane] = unknown as u8;
            self.denominator = column[lane].abs();
        }
        self.side = columns[count];
        for (free, column) in self.free[..self.nullity].iter_mut().zip(&columns[count + 1..]) {
            free.column = *column;
        }
        if mask(&self.side, |value| value != 0) & open == 0 {
            Ok(())
        } else {
            Err(Verdict::Unsolvable)
        }
    }

    /// Dual simplex pivots, until no basic unknown is negative.
    #[inline(always)]
    fn optimise(&mut self) -> Result<(), Verdict> {
        for _ in 0..MAX_PIVOTS {
            let lowest = self.side.into_iter().fold(0, i32::min);
            if lowest == 0 {
                return Ok(());
            }
            let lane = mask(&self.side, |value| value == lowest).trailing_zeros() as usize;
            let (mut entering, mut cost, mut rise) = (0, 1, 0);
            for (at, free) in self.free[..self.nullity].iter().enumerate() {
                if free.column[lane] < 0 && free.cost * rise < cost * -free.column[lane] {
                    (entering, cost, rise) = (at, free.cost, -free.column[lane]);
                }
            }
            if rise == 0 {
                return Err(Verdict::Unsolvable);
            }
            let old = self.free[entering];
            if old.flipped {
                self.side = lanes(|at| self.side[at] - old.column[at] * old.most);
            }
            let column = lanes(|at| if old.flipped { -old.column[at] } else { old.column[at] });
            let step = Step::new(&column, lane, self.denominator);
            // The unknown that leaves needs no upper bound of its own: the others imply one.
            self.free[entering] = Free {
                column: lanes(|at| if at as u32 == lane as u32 { self.denominator } else { 0 }),
                unknown: self.basic[lane].into(),
                most: MAX_TARGET as i32,
                flipped: false,
                cost: 0,
            };
            self.basic[lane] = old.unknown as u8;
            self.denominator = rise;
            step.apply(&mut self.side);
            for free in &mut self.free[..self.nullity] {
                step.apply(&mut free.column);
                free.cost =
                    if free.flipped { -rise } else { rise } - free.column.iter().sum::<i32>();
            }
        }
        Err(Verdict::TooHard)
    }

    /// Counts through the free unknowns like an odometer, the cheapest turning fastest.
    #[inline(always)]
    fn enumerate(&mut self) -> Verdict {
        let (denominator, count) = (self.denominator, self.nullity);
        let reciprocal = 1.0 / denominator as f32;
        let quotients = |side: &[i32; L]| lanes::<L>(|at| round(side[at] as f32 * reciprocal));
        let whole = |side: &[i32; L]| {
            let quotients = quotients(side);
            lanes::<L>(|at| (quotients[at] * denominator - side[at]) | side[at] >> 31) == [0; L]
        };
        let mut steps = [0; MAX_FREE];
        if whole(&self.side) {
            return self.answer(&quotients(&self.side), &steps);
        }
        let free = &mut self.free[..count];
        for end in (1..count).rev() {
            for at in 0..end {
                if free[at].cost > free[at + 1].cost {
                    free.swap(at, at + 1);
                }
            }
        }
        // The lanes that the wheels up to each one cannot raise.
        let (mut stuck, mut raised) = ([0; MAX_FREE], 0);
        for (stuck, free) in stuck.iter_mut().zip(&*free) {
            raised |= negatives(&free.column);
            *stuck = !raised;
        }
        // Each wheel's side and cost, with the faster wheels at zero.
        let (mut sides, mut costs) = ([self.side; MAX_FREE], [0; MAX_FREE]);
        let floor = -self.side.iter().sum::<i32>();
        let floor = floor.rem_euclid(denominator);
        let (mut best, mut limit, mut wheel) = (None, i32::MAX, 0);
        for _ in 0..MAX_POINTS {
            if wheel == count || limit < floor {
                return best.map_or(Verdict::Unsolvable, |(side, steps)| {
                    self.answer(&quotients(&side), &steps)
                });
            }
            let turning = &self.free[wheel];
            let (side, cost) =
                (lanes(|at| sides[wheel][at] - turning.column[at]), costs[wheel] + turning.cost);
            let negative = negatives(&side);
            if cost > limit || steps[wheel] == turning.most || negative & stuck[wheel] != 0 {
                steps[wheel] = 0;
                wheel += 1;
                continue;
            }
            steps[wheel] += 1;
            for faster in 0..=wheel {
                (sides[faster], costs[faster]) = (side, cost);
            }
            if whole(&side) {
                (best, limit) = (Some((side, steps)), cost - denominator);
            }
            wheel = 0;
        }
        Verdict::TooHard
    }

    #[inline(always)]
    fn answer(&self, basic: &[i32; L], steps: &[i32; MAX_FREE]) -> Verdict {
        let mut counts = [0; MAX_UNKNOWNS + 1];
        for (&unknown, &value) in self.basic.iter().zip(basic) {
            counts[usize::from(unknown)] = value as u16;
        }
        for (free, &steps) in self.free[..self.nullity].iter().zip(steps) {
            counts[free.unknown] = if free.flipped { free.most - steps } else { steps } as u16;
        }
        Verdict::Solved(std::array::from_fn(|at| counts[at]))
    }
}

/// The nearest integer to a value below 2^22 in size, without a slow saturating cast. The caller
/// checks the result in integers. A count in a solution is at most `MAX_TARGET`, so the float's
/// error is far too small to hide one.
#[inline(always)]
fn round(value: f32) -> i32 {
    const SHIFT: f32 = 12_582_912.0;
    (value + SHIFT).to_bits().wrapping_sub(SHIFT.to_bits()) as i32
}
