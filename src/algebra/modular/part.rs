//! What the methods share: one part of the null space, and the best solution so far.

use std::ops::Range;

use super::{Pivot, Prices, Residue};

/// One null row, over the part's entries.
pub struct Level<R> {
    pub pivot: Pivot<R>,
    /// How many different values it can give its pivot entry.
    pub choices: u64,
    /// The entries that no later row touches. Earlier ones are zero in this row.
    pub settles: Range<usize>,
}

/// Null rows that touch no entry of any other part. Its entries are in the order in which they settle.
pub struct Part<'a, R> {
    pub levels: Vec<Level<R>>,
    /// Where each entry is in `best`.
    pub places: Vec<usize>,
    pub prices: Prices,
    /// The whole solution.
    pub best: &'a mut [R],
    /// Only prices below this are wanted.
    pub record: u64,
    /// No price that is wanted is below this.
    pub floor: u64,
    announce: &'a dyn Fn(&[R]),
}

impl<'a, R: Residue> Part<'a, R> {
    pub fn new(
        rows: &[&Pivot<R>],
        best: &'a mut [R],
        prices: &Prices,
        announce: &'a dyn Fn(&[R]),
    ) -> Self {
        let mut settled_by = vec![Vec::new(); rows.len()];
        for entry in 0..best.len() {
            if let Some(last) = rows.iter().rposition(|pivot| !pivot.row[entry].is_zero()) {
                settled_by[last].push(entry);
            }
        }
        let places = settled_by.concat();
        let mut levels = Vec::new();
        let mut first = 0;
        for (pivot, settled) in rows.iter().zip(&settled_by) {
            // Nothing before the pivot column is touched, so the pivot settles first.
            let row = places.iter().map(|&entry| pivot.row[entry]).collect();
            levels.push(Level {
                pivot: Pivot { column: first, row },
                choices: pivot.choices(prices),
                settles: first..first + settled.len(),
            });
            first += settled.len();
        }
        let prices = prices.among(&places);
        let mut part = Self { levels, places, prices, best, record: 0, floor: 0, announce };
        part.record = part.prices.total(0, &part.entries());
        part
    }

    /// How many solutions it has.
    pub fn size(&self) -> f64 {
        self.levels.iter().map(|level| level.choices as f64).product()
    }

    /// The entries of the best solution.
    pub fn entries(&self) -> Vec<R> {
        self.places.iter().map(|&entry| self.best[entry]).collect()
    }

    /// Takes `entries` into the best solution.
    pub fn keep(&mut self, entries: &[R]) {
        self.record = self.prices.total(0, entries);
        for (&place, &value) in self.places.iter().zip(entries) {
            self.best[place] = value;
        }
        (self.announce)(self.best);
    }
}
