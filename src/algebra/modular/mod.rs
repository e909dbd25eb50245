//! Linear systems modulo any number, and their lightest solutions.
//!
//! Modulo 4 or 6 a pivot need not have an inverse, so elimination as over a field loses
//! solutions. The Howell form keeps them: a pivot is scaled to a divisor of the modulus, and the
//! multiple of its row that kills the pivot joins the rows still to be reduced.
//!
//! Modulo 4, the row `(2, 1)` also spans `(0, 2)`, which is twice it. Reducing `(0, 2)` by the
//! pivot 2 alone would call it out of reach, so the Howell form holds both rows.
//!
//! See <https://en.wikipedia.org/wiki/Howell_normal_form>.

mod branches;
pub mod lightest;
mod part;
mod prices;
mod residue;
mod sparsest;
mod transform;

pub use prices::{Prices, Turns};
pub use residue::{Reducer, Residue, product};

use crate::budget::{Budget, Stop};

/// A row that is zero before `column`, where it holds a divisor of the modulus.
#[derive(Clone)]
pub struct Pivot<R = u8> {
    pub column: usize,
    pub row: Vec<R>,
}

impl<R: Residue> Pivot<R> {
    /// How many different multiples the leading entry has.
    pub fn order(&self, modulus: R) -> R {
        debug_assert!(modulus.is_multiple_of(&self.row[self.column]));
        modulus / self.row[self.column]
    }

    /// How many different values it can give that entry, where values repeat as `prices` say.
    pub fn choices(&self, prices: &Prices) -> u64 {
        prices.order(self.column) / self.row[self.column].into()
    }

    /// Makes the entry of `vector` in the pivot column as small as it can be.
    fn reduce(&self, vector: &mut [R], modulus: R) {
        let times = vector[self.column] / self.row[self.column];
        if !times.is_zero() {
            R::add_multiple(
                &mut vector[self.column..],
                &self.row[self.column..],
                modulus - times,
                modulus,
            );
        }
    }
}

/// The span of some vectors, able to say how a target is made from them.
pub struct Span<R = u8> {
    modulus: R,
    /// Entries of a vector.
    len: usize,
    /// How many vectors there are.
    count: usize,
    /// Each row is a sum of the vectors, followed by how many of each it holds.
    image: Vec<Pivot<R>>,
    /// The combinations that add up to zero. Each is, in one way only, a sum of multiples of
    /// these rows below their orders.
    pub null: Vec<Pivot<R>>,
}

impl<R: Residue> Span<R> {
    /// Reduces `rows`, each of `len` entries, to the Howell form.
    pub fn new(
        mut rows: Vec<Vec<R>>,
        len: usize,
        modulus: R,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let count = rows.len();
        for (at, row) in rows.iter_mut().enumerate() {
            row.resize(len + count, R::zero());
            row[len + at] = R::one();
        }
        let mut image = Vec::new();
        let mut null = Vec::new();
        for column in 0..len + count {
            budget.report_fraction(column as f64, (len + count) as f64);
            let Some(pivot) = take_pivot(&mut rows, column, modulus, budget)? else { continue };
            if column < len {
                image.push(pivot);
            } else {
                null.push(Pivot { column: column - len, row: pivot.row[len..].to_vec() });
            }
        }
        Ok(Self { modulus, len, count, image, null })
    }

    /// How many of each vector add up to `target`, if any do.
    pub fn solve(&self, target: &[R]) -> Option<Vec<R>> {
        // Clearing the negated target leaves the counts themselves in the tail.
        let mut rest: Vec<R> =
            target.iter().map(|&value| (self.modulus - value) % self.modulus).collect();
        rest.resize(self.len + self.count, R::zero());
        for pivot in &self.image {
            pivot.reduce(&mut rest, self.modulus);
        }
        rest[..self.len].iter().all(R::is_zero).then(|| rest.split_off(self.len))
    }
}

/// The Howell form of a few long rows.
pub fn howell<R: Residue>(
    mut rows: Vec<Vec<R>>,
    modulus: R,
    budget: &Budget,
) -> Result<Vec<Pivot<R>>, Stop> {
    let mut pivots = Vec::new();
    for column in 0..rows.first().map_or(0, Vec::len) {
        if rows.is_empty() {
            break;
        }
        if let Some(pivot) = take_pivot(&mut rows, column, modulus, budget)? {
            pivots.push(pivot);
            rows.pop_if(|multiple| multiple.iter().all(R::is_zero));
        }
    }
    Ok(pivots)
}

/// Removes a pivot row for `column`, and clears the column from the rest.
pub fn take_pivot<R: Residue>(
    rows: &mut Vec<Vec<R>>,
    column: usize,
    modulus: R,
    budget: &Budget,
) -> Result<Option<Pivot<R>>, Stop> {
    budget.spend(4 * rows.len())?;
    let live = (0..rows.len()).filter(|&at| !rows[at][column].is_zero());
    let Some(at) = live.min_by_key(|&at| rows[at][column].gcd(&modulus)) else { return Ok(None) };
    let mut pivot = Pivot { column, row: normalised(&rows.remove(at), column, modulus) };
    for row in rows.iter_mut().filter(|row| !row[column].is_zero()) {
        budget.spend((row.len() - column) * size_of::<R>() / 4)?;
        pivot.reduce(row, modulus);
        // Euclid's algorithm: a remainder makes a smaller pivot.
        while !row[column].is_zero() {
            *row = std::mem::replace(&mut pivot.row, normalised(row, column, modulus));
            pivot.reduce(row, modulus);
        }
    }
    if !pivot.row[column].is_one() {
        rows.push(scaled(&pivot.row, pivot.order(modulus), modulus));
    }
    debug_assert!(rows.iter().all(|row| row[column].is_zero()));
    Ok(Some(pivot))
}

fn scaled<R: Residue>(row: &[R], factor: R, modulus: R) -> Vec<R> {
    let mut product = vec![R::zero(); row.len()];
    R::add_multiple(&mut product, row, factor, modulus);
    product
}

/// `row` times a unit that turns its entry in `column` into a divisor of the modulus.
fn normalised<R: Residue>(row: &[R], column: usize, modulus: R) -> Vec<R> {
    scaled(row, R::from_u64(residue::unit_for(row[column].into(), modulus.into())), modulus)
}
