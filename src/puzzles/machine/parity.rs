//! Joltage by parity recursion. The idea is u/tenthmascot's.
//!
//! The buttons that are pressed an odd number of times must toggle exactly the odd targets. For
//! each such set: subtract it, halve what is left, and recurse. The cost is the set's size plus
//! twice the rest. The sets come from the GF(2) solution space, and a branch ends as soon as it
//! cannot beat the best answer so far.
//!
//! With the buttons `(0)` and `(0,1)`, the targets `{5,3}` are both odd, so `(0,1)` is pressed once.
//! That leaves `{4,2}`, or twice `{2,1}`, which takes both buttons and leaves nothing: 1 + 2 * 2.
//!
//! See <https://www.reddit.com/r/adventofcode/comments/1pk87hl/>.

use super::counters::{Counters, Packed};
use super::rules::Machine;
use crate::algebra::gf2::word::{Sum, Wide, WordSystem};
use crate::algebra::lattice::Least;
use crate::algebra::map::Map;
use crate::budget::{Budget, Stop};
use crate::cpu::vectorised;
use crate::limits::MAX_TARGET;
use crate::puzzles::answer::Answer;
use crate::puzzles::counts::Counts;

/// More presses than any machine needs. It survives halving and doubling.
const NEVER: u128 = 1 << 100;
/// One for each bit of a target, and one at which nothing is left.
const LEVELS: usize = MAX_TARGET.ilog2() as usize + 2;

/// Why the recursion ended early.
enum Halt {
    OutOfSets,
    Stopped(Stop),
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

struct Recursion<'a, C: Counters, S, const N: usize> {
    system: WordSystem<S, N>,
    wiring: C::Wiring,
    /// Proved lower bounds on what counters need.
    floors: Map<C, u128>,
    /// The odd buttons at each level: of this branch, and of the best answer.
    path: [S; LEVELS],
    best: Option<([S; LEVELS], usize)>,
    sets_left: u64,
    budget: &'a Budget<'a>,
}

impl<C: Counters, S: Sum, const N: usize> Recursion<'_, C, S, N> {
    /// The fewest presses if they are below `limit`, in which case `best` is now this branch.
    /// Otherwise a lower bound of at least `limit`.
    fn fewest(&mut self, counters: &C, limit: u128, level: usize) -> Result<u128, Halt> {
        vectorised(
            #[inline(always)]
            || self.branch(counters, limit, level),
        )
    }

    #[inline(always)]
    fn branch(&mut self, counters: &C, mut limit: u128, level: usize) -> Result<u128, Halt> {
        if counters.is_zero() {
            self.best = Some((self.path, level));
            return Ok(0);
        }
        let mut set = self.system.reduce(counters.odd());
        if set.rows() != 0 {
            return Ok(NEVER);
        }
        let nullity = self.system.null_basis().len();
        // Branches seldom meet before they have forked a few times.
        let remember = nullity * level > 3;
        if remember && let Some(&floor) = self.floors.get(counters).filter(|&&floor| floor >= limit)
        {
            return Ok(floor);
        }
        let mut least = NEVER;
        for count in 1u64.. {
            self.sets_left = self.sets_left.checked_sub(1).ok_or(Halt::OutOfSets)?;
            self.budget.spend(size_of::<C>())?;
            if let Some(half) = counters.step(set.columns(), &self.wiring) {
                let size = u128::from(set.columns().count_ones());
                // The rest counts twice, and must come below this to be of use.
                let within =
                    if limit == NEVER { NEVER } else { limit.saturating_sub(size).div_ceil(2) };
                self.path[level] = set;
                let rest = if half.any_at_least(within) {
                    within
                } else {
                    self.fewest(&half, within, level + 1)?
                };
                least = least.min(size + 2 * rest);
                limit = limit.min(least);
            }
            // The next set in Gray-code order.
            let Some(&null) = self.system.null_basis().get(count.trailing_zeros() as usize) else {
                break;
            };
            set = set ^ null;
        }
        if remember {
            if self.floors.len() == self.floors.capacity() {
                self.budget.fits(self.floors.len(), 4 * size_of::<(C, u128)>())?;
                self.floors.try_reserve(self.floors.len().max(48)).or(Err(Stop::Memory))?;
            }
            self.floors.insert(*counters, least);
        }
        Ok(least)
    }
}

/// `None` if it would take more than `sets` sets of buttons.
#[inline]
pub fn minimise(machine: &Machine, sets: u64, budget: &Budget) -> Option<Answer> {
    if machine.is_small() {
        run::<Packed, u32, 16>(machine, sets, budget)
    } else if machine.width <= 16 {
        run::<[u64; 16], Wide, 128>(machine, sets, budget)
    } else {
        run::<[u64; 64], Wide, 128>(machine, sets, budget)
    }
}

fn run<C: Counters, S: Sum, const N: usize>(
    machine: &Machine,
    sets: u64,
    budget: &Budget,
) -> Option<Answer> {
    let system = vectorised(
        #[inline(always)]
        || WordSystem::<S, N>::new(&machine.buttons),
    );
    // Two levels of so many sets would use up the allowance.
    let is_too_free = system.null_basis().len() >= sets.ilog2() as usize / 2;
    if sets != u64::MAX && is_too_free {
        return None;
    }
    let mut recursion = Recursion::<C, S, N> {
        system,
        wiring: C::wiring(&machine.buttons),
        floors: Map::default(),
        path: [S::default(); LEVELS],
        best: None,
        sets_left: sets,
        budget,
    };
    let stop = match recursion.fewest(&C::from_targets(&machine.targets), NEVER, 0) {
        Ok(_) => None,
        Err(Halt::Stopped(stop)) => Some(stop),
        Err(Halt::OutOfSets) => return None,
    };
    let buttons = machine.buttons.len();
    let best = recursion.best.as_ref().map(|(path, levels)| &path[..*levels]);
    match best {
        Some(path) if stop.is_none() && machine.is_small() => {
            Some(Answer::solved(Counts::from_halfwords(&small_presses(path), buttons)))
        }
        _ => {
            let best = best.map(|path| (0..buttons).map(|at| presses_of(at, path)).collect());
            Some(machine.answer(&Least { best, floor: 0, stop }))
        }
    }
}

/// How often a button is pressed. Each level of the path gives one bit, the lowest first.
fn presses_of<S: Sum>(button: usize, path: &[S]) -> u64 {
    path.iter().rev().fold(0, |count, set| 2 * count + (set.columns() >> button & 1) as u64)
}

/// The same for all the buttons of a small machine at once.
#[inline(always)]
fn small_presses<S: Sum>(path: &[S]) -> [u16; 16] {
    let mut presses = [0; 16];
    for set in path.iter().rev().map(|set| set.columns() as u16) {
        presses = std::array::from_fn(|at| 2 * presses[at] + u16::from(set & 1 << at != 0));
    }
    presses
}
