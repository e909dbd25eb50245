//! The dual simplex method in exact integers.
//!
//! It starts at a point where no variable can lower the sum, though some constraints are broken.
//! Each pivot mends one of them as cheaply as it can. So the sum only rises, and is a lower bound
//! at every step. To minimise `3u + v` with `2u + v - 4 >= 0`, start at `u = v = 0`: a unit of the
//! constraint costs 3/2 by `u` and 1 by `v`, so `v` enters, and the minimum is 4.
//!
//! Every entry is a determinant of the input, over one common denominator, so numbers stay small
//! without any gcd (<https://en.wikipedia.org/wiki/Bareiss_algorithm>). Columns stay
//! lexicographically positive, which rules out cycling.

use std::cmp::Ordering;

use super::int::{Divisor, Int};
use crate::budget::{Budget, Stop};

/// Quantities as affine forms in variables that are zero at the current vertex and never negative.
/// Quantity 0 is minimised. The next `constraints` may not be negative. The rest are only tracked.
#[derive(Clone)]
pub struct Tableau {
    /// Quantities to a column.
    height: usize,
    constraints: usize,
    /// The column of constants, then one for each variable.
    entries: Vec<Int>,
    /// The common denominator of the entries, which is positive.
    pub denominator: Int,
}

impl Tableau {
    /// Starts from the quantities at a point and along independent directions. No set of the
    /// constraints that fixes a point may add up to more than `ceiling`.
    pub fn new(
        origin: &[Int],
        directions: &[Vec<Int>],
        constraints: usize,
        ceiling: &Int,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let entries = origin.iter().chain(directions.iter().flatten()).cloned().collect();
        let mut tableau =
            Self { height: origin.len(), constraints, entries, denominator: Int::ONE };
        for column in 1..tableau.width() {
            let entries = tableau.column(column);
            let row = (1..=constraints)
                .rfind(|&row| entries[row].sign() != 0)
                .expect("independent directions");
            tableau.pivot(&tableau.row(row), column, budget)?;
        }
        // Pushing the steepest variable up to the ceiling leaves no direction downhill.
        let unscaled = [&Int::ONE, &Int::ONE];
        let steepest =
            (1..tableau.width()).min_by(|&left, &right| tableau.compare([left, right], unscaled));
        if let Some(column) = steepest
            && tableau.is_downhill(column)
        {
            let mut slack = vec![tableau.denominator.negated(); tableau.width()];
            slack[0] = tableau.denominator.times(ceiling);
            tableau.pivot(&slack, column, budget)?;
        }
        debug_assert!(!(1..tableau.width()).any(|column| tableau.is_downhill(column)));
        Ok(tableau)
    }

    /// Whether the first entry of a column that is not zero is negative.
    fn is_downhill(&self, column: usize) -> bool {
        self.column(column).iter().map(Int::sign).find(|&sign| sign != 0) == Some(-1)
    }

    fn width(&self) -> usize {
        self.entries.len() / self.height
    }

    fn column(&self, column: usize) -> &[Int] {
        &self.entries[column * self.height..][..self.height]
    }

    fn row(&self, row: usize) -> Vec<Int> {
        self.entries[row..].iter().step_by(self.height).cloned().collect()
    }

    /// The quantities at the current vertex, times the denominator.
    pub fn values(&self) -> &[Int] {
        self.column(0)
    }

    /// Compares two columns lexicographically, each divided by its positive scale.
    fn compare(&self, columns: [usize; 2], scales: [&Int; 2]) -> Ordering {
        let pairs = self.column(columns[0]).iter().zip(self.column(columns[1]));
        let mut orders =
            pairs.map(|(left, right)| Int::compare_products(left, scales[1], right, scales[0]));
        orders.find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
    }

    /// Makes the quantity `form` the variable of `column`.
    fn pivot(&mut self, form: &[Int], column: usize, budget: &Budget) -> Result<(), Stop> {
        debug_assert!(form[column].sign() != 0);
        let work_per_entry = if matches!(self.denominator, Int::Small(_)) { 5 } else { 300 };
        budget.spend(self.entries.len() * work_per_entry)?;
        let divisor = Divisor::new(&self.denominator);
        let (before, rest) = self.entries.split_at_mut(column * self.height);
        let (pivots, after) = rest.split_at_mut(self.height);
        let mut scale = form[column].clone();
        if scale.sign() < 0 {
            scale = scale.negated();
            for entry in &mut *pivots {
                *entry = entry.negated();
            }
        }
        let others =
            before.chunks_exact_mut(self.height).chain(after.chunks_exact_mut(self.height));
        for (entries, factor) in others.zip(form[..column].iter().chain(&form[column + 1..])) {
            for (entry, pivot) in entries.iter_mut().zip(&*pivots) {
                divisor.cross(entry, &scale, pivot, factor);
            }
        }
        self.denominator = scale;
        Ok(())
    }

    /// The column that raises `form` at the least cost, if any can.
    fn entering(&self, form: &[Int]) -> Option<usize> {
        let rising = (1..form.len()).filter(|&column| form[column].sign() > 0);
        rising.min_by(|&left, &right| self.compare([left, right], [&form[left], &form[right]]))
    }

    /// Whether the minimum is known to be above `limit`.
    pub fn exceeds(&self, limit: &Int) -> bool {
        Int::compare_products(&self.entries[0], &Int::ONE, limit, &self.denominator).is_gt()
    }

    /// Whether the minimised quantity is lower here than in `other`.
    pub fn is_lower_than(&self, other: &Self) -> bool {
        let own = &self.entries[0];
        Int::compare_products(own, &other.denominator, &other.entries[0], &self.denominator).is_lt()
    }

    /// Moves to the minimum. Returns false if there is no point, or none up to `limit`.
    pub fn solve(&mut self, limit: &Int, budget: &Budget) -> Result<bool, Stop> {
        while !self.exceeds(limit) {
            let broken = (1..=self.constraints).filter(|&row| self.entries[row].sign() < 0);
            let depth = |row: &usize| self.entries[*row].to_f64();
            let Some(row) = broken.min_by(|left, right| depth(left).total_cmp(&depth(right)))
            else {
                return Ok(true);
            };
            let form = self.row(row);
            let Some(column) = self.entering(&form) else { break };
            self.pivot(&form, column, budget)?;
        }
        Ok(false)
    }

    /// The solved tableau with its last quantity held at `value`, which costs it that quantity
    /// and one variable. `None` if that leaves no point up to `limit`.
    pub fn with_last_at(
        &self,
        value: &Int,
        limit: &Int,
        budget: &Budget,
    ) -> Result<Option<Self>, Stop> {
        let mut form = self.row(self.height - 1);
        form[0] = form[0].less_product(value, &self.denominator);
        // A pivot raises a quantity to zero, so one that must fall is turned over.
        let must_fall = match form[0].sign() {
            0 => self.entering(&form).is_none(),
            sign => sign > 0,
        };
        if must_fall {
            for entry in &mut form {
                *entry = entry.negated();
            }
        }
        let Some(column) = self.entering(&form) else { return Ok(None) };
        let height = self.height - 1;
        let mut entries = Vec::with_capacity(self.entries.len());
        for column in self.entries.chunks_exact(self.height) {
            entries.extend_from_slice(&column[..height]);
        }
        let mut slice = Self {
            height,
            constraints: self.constraints,
            entries,
            denominator: self.denominator.clone(),
        };
        slice.pivot(&form, column, budget)?;
        slice.entries.drain(column * height..(column + 1) * height);
        Ok(slice.solve(limit, budget)?.then_some(slice))
    }
}
