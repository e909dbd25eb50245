//! Tables of distances, also known as pattern databases.
//!
//! Forget all but a few pieces of a puzzle, and its positions become few enough to number. One
//! breadth-first search back from the goal gives each its distance, and the whole puzzle needs at
//! least as many moves as those pieces do. The table is its own queue: each level is a scan for
//! the entries of the last.
//!
//! See Culberson and Schaeffer, "Pattern Databases" (1998).

use crate::algebra::bits::ones_of;
use crate::algebra::{bytes, lanes};
use crate::budget::{Budget, Stop};
use crate::cpu::vectorised;

/// The entry of a position that has not been reached.
const FAR: u8 = u8::MAX;
/// Entries that are scanned at once, and between two looks at the budget.
const BLOCK: usize = 64;
const STRETCH: usize = 64 * BLOCK;
/// About the nanoseconds that a position's predecessors take.
const WORK: usize = 30;

/// A puzzle whose positions are the numbers below its `count`. Some numbers may be unused.
pub trait Numbered {
    /// How many numbers there are.
    fn count(&self) -> usize;

    /// Calls `visit` with each position from which one move leads to `position`.
    fn predecessors(&self, position: usize, visit: impl FnMut(usize));
}

/// How far each position is from the nearest goal, in a byte each.
///
/// ```
/// use lamplighter::Budget;
/// use lamplighter::search::{DistanceTable, Numbered};
///
/// /// A pointer that goes round a dial of 12 marks, by 3 or by 4.
/// struct Dial;
///
/// impl Numbered for Dial {
///     fn count(&self) -> usize {
///         12
///     }
///     fn predecessors(&self, mark: usize, mut visit: impl FnMut(usize)) {
///         visit((mark + 12 - 3) % 12);
///         visit((mark + 12 - 4) % 12);
///     }
/// }
///
/// let table = DistanceTable::new(&Dial, [0], &Budget::new(10.0))?;
/// assert_eq!([0, 9, 5, 7].map(|mark| table.at(mark)), [0, 1, 2, 5]);
/// # Ok::<(), lamplighter::Stop>(())
/// ```
pub struct DistanceTable {
    distances: Vec<u8>,
}

impl DistanceTable {
    /// Searches back from the `goals`.
    ///
    /// # Errors
    ///
    /// The budget's time or memory has run out.
    pub fn new(
        puzzle: &impl Numbered,
        goals: impl IntoIterator<Item = usize>,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        Self::partial(puzzle, goals, usize::MAX, budget)
    }

    /// The same, but it ends before the level that would take it past `most` expanded positions.
    /// All that are not reached by then get the next distance, which is still a lower bound. Most
    /// positions are in the last levels, so that saves most of the work and loses little.
    pub(crate) fn partial(
        puzzle: &impl Numbered,
        goals: impl IntoIterator<Item = usize>,
        mut most: usize,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        budget.fits(puzzle.count(), 1)?;
        budget.check_ahead(puzzle.count())?;
        let mut distances = vec![FAR; puzzle.count().next_multiple_of(STRETCH)];
        goals.into_iter().for_each(|goal| distances[goal] = 0);
        for distance in 0..FAR {
            let level = vectorised(
                #[inline(always)]
                || bytes::count(&distances, |entry| entry == distance),
            );
            if level == 0 {
                break;
            }
            if level > most {
                for entry in &mut distances {
                    *entry = (distance + 1).min(*entry);
                }
                break;
            }
            most -= level;
            for start in (0..distances.len()).step_by(STRETCH) {
                let expanded = vectorised(
                    #[inline(always)]
                    || expand(puzzle, &mut distances, start, distance),
                );
                budget.spend(STRETCH / 16 + WORK * expanded)?;
            }
        }
        Ok(Self { distances })
    }

    /// The fewest moves from a position to a goal. It is 255 if that takes more, or cannot be done.
    #[inline(always)]
    pub fn at(&self, position: usize) -> u8 {
        self.distances[position]
    }
}

/// Expands the positions of one stretch that have this distance, and counts them.
#[inline(always)]
fn expand(puzzle: &impl Numbered, distances: &mut [u8], start: usize, distance: u8) -> usize {
    let mut expanded = 0;
    for block in (start..start + STRETCH).step_by(BLOCK) {
        let entries = &distances[block..block + BLOCK];
        for at in ones_of(lanes::equal(entries, distance)) {
            expanded += 1;
            // A store that changes nothing is quicker than a branch that cannot be foreseen.
            puzzle.predecessors(
                block + at,
                #[inline(always)]
                |before| {
                    distances[before] = distances[before].min(distance + 1);
                },
            );
        }
    }
    expanded
}
