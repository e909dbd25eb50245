//! The same problem for small systems, with each column in one or two vector registers.
//!
//! Each equation has a lane. There are three steps:
//!
//! 1. Elimination gives each lane a basic unknown, in terms of the few free ones. It divides only
//!    where no remainder is left (<https://en.wikipedia.org/wiki/Bareiss_algorithm>).
//! 2. Dual simplex pivots, as in `simplex`, reach the optimum in real numbers.
//! 3. The optimum in integers is close by, and is found by counting the free unknowns up.
//!
//! Say that step 2 leaves `2x = 5 - z` and `2y = 7 - z`, so that the sum is `6 + 0z`. At `z = 0`
//! the basic unknowns are not whole. At `z = 1` they are, and nothing can cost less.
//!
//! Nothing can overflow. Every entry is a minor of a 0/1 matrix of order at most 10, so at most
//! 320; a right side is at most 320 * 7 * 2048 < 2^23; and a pivot step holds its result times
//! at most 256, which is below 2^31.

use super::int::odd_inverse;
use crate::algebra::lanes::{cross, negatives};

/// The most equations that the argument against overflow covers.
pub const MAX_EQUATIONS: usize = 10;
/// The most unknowns.
pub const MAX_UNKNOWNS: usize = 16;
/// The highest right side. It is one less than a power of two.
pub const MAX_TARGET: u64 = 2047;
/// The largest minor of a 0/1 matrix of order `MAX_EQUATIONS`.
const MAX_MINOR: i32 = 320;
/// Free unknowns, pivots and points after which the general method is the better bet.
const MAX_FREE: usize = 6;
const MAX_PIVOTS: usize = 24;
const MAX_POINTS: u32 = 6000;

/// How the quick method ended.
pub enum Verdict {
    /// The solution with the least sum.
    Solved([u16; MAX_UNKNOWNS]),
    /// It is proved that there is no solution.
    Unsolvable,
    /// The search gave up, and a slower solver must take over.
    TooHard,
}

/// Bit `i` of a column is its coefficient in equation `i`. The system must be within the bounds
/// above.
#[inline(always)]
pub fn minimise(columns: &[u64], targets: &[u64]) -> Verdict {
    debug_assert!(targets.len() <= MAX_EQUATIONS && columns.len() <= MAX_UNKNOWNS);
    debug_assert!(targets.iter().all(|&target| target <= MAX_TARGET));
    if targets.len() <= 8 {
        Tableau::<8>::solve(columns, targets)
    } else {
        Tableau::<12>::solve(columns, targets)
    }
}

/// A vector from the value of each lane. Unlike `array::from_fn`, it is always inlined.
#[inline(always)]
fn lanes<const L: usize>(value: impl Fn(usize) -> i32) -> [i32; L] {
    let mut lanes = [0; L];
    for (lane, slot) in lanes.iter_mut().enumerate() {
        *slot = value(lane);
    }
    lanes
}

/// A bit for each lane that passes `test`.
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
        debug_assert!((1..=MAX_MINOR).contains(&denominator) && column[lane] != 0);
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
        for (lane, &target) in goal.iter_mut().zip(targets) {
            *lane = target as i32;
        }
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
        tableau.start_at_cheap_ends(masks, &goal);
        if let Err(verdict) = tableau.optimise() {
            return verdict;
        }
        tableau.enumerate()
    }

    /// Bounds each free unknown by the lowest target that it adds to. One that lowers the sum
    /// starts from that bound, so that no step has a negative cost.
    #[inline(always)]
    fn start_at_cheap_ends(&mut self, masks: &[u64], goal: &[i32; L]) {
        for free in &mut self.free[..self.nullity] {
            let reach = masks[free.unknown] as i32;
            let most = lanes::<L>(|at| if reach & 1 << at == 0 { i32::MAX } else { goal[at] });
            free.most = if reach == 0 { 0 } else { most.into_iter().fold(i32::MAX, i32::min) };
            free.cost = self.denominator - free.column.iter().sum::<i32>();
            if free.cost < 0 {
                self.side = lanes(|at| self.side[at] - free.column[at] * free.most);
                *free = Free {
                    column: lanes(|at| -free.column[at]),
                    cost: -free.cost,
                    flipped: true,
                    ..*free
                };
            }
        }
    }

    /// Makes each unknown basic in a lane that has none yet, or else free.
    #[inline(always)]
    fn eliminate(&mut self, masks: &[u64]) -> Result<(), Verdict> {
        // The columns still to be visited, the right side, and the free columns, in one run.
        let mut columns = [[0; L]; MAX_UNKNOWNS + 1 + MAX_FREE];
        for (column, &reach) in columns.iter_mut().zip(masks) {
            *column = lanes(|at| i32::from(reach as i32 & 1 << at != 0));
        }
        let count = masks.len();
        // The lanes that have no basic unknown yet.
        let mut open = u32::MAX;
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
            // The free unknown that raises this lane at the least cost for each unit of rise.
            let mut entering = 0;
            let mut cost = 1;
            let mut rise = 0;
            for (at, free) in self.free[..self.nullity].iter().enumerate() {
                if free.column[lane] < 0 && free.cost * rise < cost * -free.column[lane] {
                    entering = at;
                    cost = free.cost;
                    rise = -free.column[lane];
                }
            }
            if rise == 0 {
                return Err(Verdict::Unsolvable);
            }
            self.pivot(lane, entering);
        }
        Err(Verdict::TooHard)
    }

    /// Swaps the basic unknown of `lane` with a free one that raises it.
    #[inline(always)]
    fn pivot(&mut self, lane: usize, entering: usize) {
        let old = self.free[entering];
        let rise = -old.column[lane];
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
            let own_cost = if free.flipped { -rise } else { rise };
            free.cost = own_cost - free.column.iter().sum::<i32>();
            debug_assert!(free.cost >= 0, "a dual pivot keeps every cost");
        }
    }

    /// Puts the free unknowns in order of rising cost. So few are sorted quickest by bubbling.
    #[inline(always)]
    fn sort_free(&mut self) {
        let free = &mut self.free[..self.nullity];
        for end in (1..free.len()).rev() {
            for at in 0..end {
                if free[at].cost > free[at + 1].cost {
                    free.swap(at, at + 1);
                }
            }
        }
    }

    /// For each free unknown, the lanes that neither it nor a cheaper one can raise.
    #[inline(always)]
    fn stuck_lanes(&self) -> [u32; MAX_FREE] {
        let mut stuck = [0; MAX_FREE];
        let mut raised = 0;
        for (stuck, free) in stuck.iter_mut().zip(&self.free[..self.nullity]) {
            raised |= negatives(&free.column);
            *stuck = !raised;
        }
        stuck
    }

    /// Counts through the free unknowns like an odometer, the cheapest turning fastest.
    #[inline(always)]
    fn enumerate(&mut self) -> Verdict {
        let denominator = self.denominator;
        let count = self.nullity;
        let reciprocal = 1.0 / denominator as f32;
        let quotients = |side: &[i32; L]| lanes::<L>(|at| round(side[at] as f32 * reciprocal));
        // Whether every basic unknown is whole, and none is negative.
        let is_solution = |side: &[i32; L]| {
            let quotients = quotients(side);
            lanes::<L>(|at| (quotients[at] * denominator - side[at]) | side[at] >> 31) == [0; L]
        };
        let mut steps = [0; MAX_FREE];
        if is_solution(&self.side) {
            return self.answer(&quotients(&self.side), &steps);
        }
        self.sort_free();
        let stuck = self.stuck_lanes();
        // Each wheel's side and cost, with the faster wheels at zero.
        let mut sides = [self.side; MAX_FREE];
        let mut costs = [0; MAX_FREE];
        // The least cost that makes the sum whole.
        let floor = (-self.side.iter().sum::<i32>()).rem_euclid(denominator);
        let mut best = None;
        // The highest cost that would beat the best.
        let mut limit = i32::MAX;
        let mut wheel = 0;
        for _ in 0..MAX_POINTS {
            if wheel == count || limit < floor {
                return best.map_or(Verdict::Unsolvable, |(side, steps)| {
                    self.answer(&quotients(&side), &steps)
                });
            }
            let turning = &self.free[wheel];
            let side = lanes(|at| sides[wheel][at] - turning.column[at]);
            let cost = costs[wheel] + turning.cost;
            let stays_negative = negatives(&side) & stuck[wheel] != 0;
            if cost > limit || steps[wheel] == turning.most || stays_negative {
                steps[wheel] = 0;
                wheel += 1;
                continue;
            }
            steps[wheel] += 1;
            for faster in 0..=wheel {
                sides[faster] = side;
                costs[faster] = cost;
            }
            if is_solution(&side) {
                best = Some((side, steps));
                limit = cost - denominator;
            }
            wheel = 0;
        }
        Verdict::TooHard
    }

    /// Puts the values of the basic and the free unknowns back in their first order.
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
    /// 1.5 * 2^23. Adding it leaves the rounded value in the float's low bits.
    const SHIFT: f32 = 12_582_912.0;
    (value + SHIFT).to_bits().wrapping_sub(SHIFT.to_bits()) as i32
}
