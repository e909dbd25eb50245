//! The solution with the smallest sum, by branch and bound over the whole null space.
//!
//! Choosing a multiple of each null row in turn settles its pivot entry, and every entry that no
//! later row touches. A large space is searched in windows of the sum of the pivot entries, which
//! finds good answers early and proves a rising lower bound.

use super::{Pivot, add_multiple};
use crate::algebra::sort_by_key;
use crate::budget::{Budget, Stop};

/// A space of at most this many vectors is searched in one window.
const ONE_WINDOW: f64 = 1e7;

fn sum(vector: &[u8]) -> u64 {
    vector.iter().map(|&value| u32::from(value)).sum::<u32>().into()
}

/// Makes `best` as light as adding `null` rows can, and returns a proved lower bound on its sum.
/// Nothing that reaches `cutoff` is looked for, so the bound says no more than that.
pub fn minimise(
    best: &mut [u8],
    null: &[Pivot],
    modulus: u8,
    cutoff: u64,
    announce: &dyn Fn(&[u8]),
    budget: &Budget,
) -> u64 {
    let mut parts = parts(null, best.len());
    sort_by_key(&mut parts, |part| part.len() as u128);
    let touched = |at: usize| null.iter().any(|pivot| pivot.row[at] != 0);
    let mut bound: u64 =
        (0..best.len()).filter(|&at| !touched(at)).map(|at| u64::from(best[at])).sum();
    for part in parts {
        let mut search = Search::new(&part, best, modulus, announce, budget);
        // Earlier parts are in `bound`, and later ones cost at least nothing.
        search.record = search.record.min(cutoff.saturating_sub(bound));
        bound += search.run();
    }
    bound
}

/// Groups the rows that touch a common entry.
fn parts(null: &[Pivot], len: usize) -> Vec<Vec<&Pivot>> {
    let mut group: Vec<usize> = (0..null.len()).collect();
    let mut owner = vec![None; len];
    for (at, pivot) in null.iter().enumerate() {
        for entry in (0..len).filter(|&entry| pivot.row[entry] != 0) {
            let joined = group[*owner[entry].get_or_insert(at)];
            if joined != at {
                group.iter_mut().filter(|group| **group == joined).for_each(|group| *group = at);
            }
        }
    }
    let mut parts = vec![Vec::new(); null.len()];
    group.iter().zip(null).for_each(|(&group, pivot)| parts[group].push(pivot));
    parts.retain(|part| !part.is_empty());
    parts
}

/// One null row, over the entries in the order in which they settle.
struct Level {
    pivot: Pivot,
    /// The entries that this level settles. Earlier ones are zero in its row.
    settles: std::ops::Range<usize>,
}

struct Search<'a> {
    levels: Vec<Level>,
    /// Where each entry is in `best`.
    places: Vec<usize>,
    current: Vec<u8>,
    best: &'a mut [u8],
    record: u64,
    /// Vectors whose pivot entries add up to something in this range are wanted.
    window: std::ops::Range<u64>,
    modulus: u8,
    announce: &'a dyn Fn(&[u8]),
    budget: &'a Budget<'a>,
}

impl<'a> Search<'a> {
    fn new(
        rows: &[&Pivot],
        best: &'a mut [u8],
        modulus: u8,
        announce: &'a dyn Fn(&[u8]),
        budget: &'a Budget,
    ) -> Self {
        let last_row =
            |entry: usize| Some((rows.iter().rposition(|pivot| pivot.row[entry] != 0)?, entry));
        let mut order: Vec<(usize, usize)> = (0..best.len()).filter_map(last_row).collect();
        sort_by_key(&mut order, |&(last, _)| last as u128);
        let places: Vec<usize> = order.iter().map(|&(_, entry)| entry).collect();
        let level = |(at, pivot): (usize, &&Pivot)| {
            let settles = order.partition_point(|&(last, _)| last < at)
                ..order.partition_point(|&(last, _)| last <= at);
            // Nothing before the pivot column is touched, so the pivot settles first.
            let row = places.iter().map(|&entry| pivot.row[entry]).collect();
            Level { pivot: Pivot { column: settles.start, row }, settles }
        };
        let levels = rows.iter().enumerate().map(level).collect();
        let current: Vec<u8> = places.iter().map(|&entry| best[entry]).collect();
        Self {
            levels,
            record: sum(&current),
            places,
            current,
            best,
            window: 0..0,
            modulus,
            announce,
            budget,
        }
    }

    fn run(&mut self) -> u64 {
        let size: f64 =
            self.levels.iter().map(|level| f64::from(level.pivot.order(self.modulus))).product();
        let heaviest = self.levels.len() as u64 * u64::from(self.modulus - 1);
        while self.window.end < self.record && self.window.end <= heaviest {
            let from = self.window.end;
            self.window = from..if size <= ONE_WINDOW { u64::MAX } else { from + 1 + from / 4 };
            if self.explore().is_err() {
                return from.min(self.record);
            }
        }
        self.record
    }

    /// Depth first, on a stack of its own since there may be thousands of levels.
    fn explore(&mut self) -> Result<(), Stop> {
        // For each open level: the multiples tried, and the sums of the entries and pivots above.
        let mut stack = vec![(0, 0, 0)];
        while let Some(depth) = stack.len().checked_sub(1) {
            let (tried, settled, pivots) = stack[depth];
            let Level { pivot, settles } = &self.levels[depth];
            self.budget.spend(30 + (self.current.len() - settles.start) / 4)?;
            if tried == pivot.order(self.modulus) {
                stack.pop();
                continue;
            }
            if tried == 0 {
                pivot.reduce(&mut self.current, self.modulus);
            } else {
                add_multiple(
                    &mut self.current[settles.start..],
                    &pivot.row[settles.start..],
                    1,
                    self.modulus,
                );
            }
            stack[depth].0 += 1;
            let entry = u64::from(self.current[pivot.column]);
            if pivots + entry >= self.window.end || settled + entry >= self.record {
                stack.pop();
                continue;
            }
            let total = settled + sum(&self.current[settles.clone()]);
            if total >= self.record {
                continue;
            }
            if depth + 1 < self.levels.len() {
                stack.push((0, total, pivots + entry));
            } else {
                self.record = total;
                self.places
                    .iter()
                    .zip(&self.current)
                    .for_each(|(&place, &value)| self.best[place] = value);
                (self.announce)(self.best);
            }
        }
        Ok(())
    }
}
