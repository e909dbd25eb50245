//! The plain rectangle, solved in a few passes over the board.
//!
//! Chasing the lights down makes the last row a linear function of the first row's presses. Let
//! `x` add each cell's left and right neighbours, and let `F(0) = 1`, `F(1) = x`,
//! `F(n + 1) = x F(n) + F(n - 1)`. Rows of width `w` are then polynomials modulo `F(w)`, cell `j`
//! being `F(j)`, and chasing through `h` rows multiplies by `F(h)` taken at `x + 1`. So one
//! extended gcd solves the board, and the gcd's degree is the nullity.
//!
//! For the 2 x 2 board, `F(2) = x^2 + 1`, and at `x + 1` that is `x^2`. They have no common factor,
//! so every position has one solution.
//!
//! See Sutner, <https://doi.org/10.1016/S0304-3975(97)00242-9>.

use super::solutions::Solutions;
use crate::algebra::bits::{self, Bits};
use crate::algebra::gf2::poly;
use crate::budget::{Budget, Stop};
use crate::cpu::vectorised;

/// A row between two zero words, so that shifts need no special case at its ends.
#[derive(Clone)]
struct Row(Bits);

impl Row {
    fn zero(words: usize) -> Self {
        Self(vec![0; words + 2])
    }

    fn from_bits(bits: &[u64]) -> Self {
        Self([&[0], bits, &[0]].concat())
    }

    #[inline(always)]
    fn bits(&self) -> &[u64] {
        &self.0[1..self.0.len() - 1]
    }

    #[inline(always)]
    fn bits_mut(&mut self) -> &mut [u64] {
        let end = self.0.len() - 1;
        &mut self.0[1..end]
    }

    /// Adds `term(word, from the left, from the right)` for each of the first `words` of `other`.
    #[inline(always)]
    fn add(&mut self, other: &Self, words: usize, term: impl Fn(u64, u64, u64) -> u64) {
        let around = other.0.iter().zip(&other.0[1..]).zip(&other.0[2..]);
        for (sum, ((before, &word), after)) in self.0[1..=words].iter_mut().zip(around) {
            *sum ^= term(word, word << 1 | before >> 63, word >> 1 | after << 63);
        }
    }
}

/// What chasing does to a row, as polynomials.
struct Chasing {
    /// `F(w)`.
    modulus: Bits,
    /// The gcd of that and what chasing multiplies by.
    divisor: Bits,
    /// Turns what chasing multiplies by into the divisor.
    factor: Bits,
}

struct Rectangle<'a> {
    rows: usize,
    columns: usize,
    /// Words in a row of cells, and in a polynomial.
    words: usize,
    poly_words: usize,
    budget: &'a Budget<'a>,
}

impl<'a> Rectangle<'a> {
    fn new(columns: usize, change: &[u64], budget: &'a Budget) -> Self {
        let words = columns.div_ceil(64);
        debug_assert!(change.len().is_multiple_of(words));
        Self { rows: change.len() / words, columns, words, poly_words: columns / 64 + 1, budget }
    }

    /// Clears what a shift has pushed past the last column.
    #[inline(always)]
    fn trim(&self, row: &mut Row) {
        row.0[self.words] &= u64::MAX >> (self.words * 64 - self.columns);
    }

    /// Presses `first` in the top row, then under each light that is left. Returns what is left
    /// in the last row.
    #[cfg_attr(target_arch = "x86_64", inline(always))]
    fn chase(
        &self,
        first: &[u64],
        change: Option<&[u64]>,
        mut keep: impl FnMut(&[u64]),
    ) -> Result<Bits, Stop> {
        let mut above = Row::zero(self.words);
        let mut presses = Row::from_bits(first);
        for row in 0..self.rows {
            self.budget.spend(self.words + 8)?;
            keep(presses.bits());
            above.add(&presses, self.words, |word, left, right| word ^ left ^ right);
            self.trim(&mut above);
            if let Some(change) = change {
                bits::add(above.bits_mut(), &change[row * self.words..][..self.words]);
            }
            std::mem::swap(&mut above, &mut presses);
        }
        Ok(presses.bits().to_vec())
    }

    /// All the presses that follow from `first`.
    #[cfg_attr(target_arch = "x86_64", inline(always))]
    fn board(&self, first: &[u64], change: Option<&[u64]>) -> Result<Bits, Stop> {
        let mut board = Vec::with_capacity(self.rows * self.words);
        self.chase(first, change, |row| board.extend_from_slice(row))?;
        Ok(board)
    }

    /// The sum of `F(j)` over the `j` below `count` that are `chosen`, by Clenshaw's recurrence.
    #[cfg_attr(target_arch = "x86_64", inline(always))]
    fn series(&self, count: usize, chosen: impl Fn(usize) -> bool) -> Bits {
        let mut older = Row::zero(self.poly_words);
        let mut newer = Row::zero(self.poly_words);
        for (degree, index) in (0..count).rev().enumerate() {
            older.add(&newer, degree / 64 + 1, |_, times_x, _| times_x);
            older.0[1] ^= u64::from(chosen(index));
            std::mem::swap(&mut older, &mut newer);
        }
        newer.bits().to_vec()
    }

    /// The row of cells that a polynomial stands for, by Horner's rule.
    #[cfg_attr(target_arch = "x86_64", inline(always))]
    fn row(&self, polynomial: &[u64]) -> Bits {
        let mut row = Row::zero(self.words);
        let mut next = Row::zero(self.words);
        for (degree, power) in (0..self.columns).rev().enumerate() {
            next.0[1..=degree / 64 + 1].fill(0);
            next.add(&row, degree / 64 + 1, |_, left, right| left ^ right);
            next.0[1] ^= u64::from(bits::get(polynomial, power));
            std::mem::swap(&mut row, &mut next);
        }
        row.bits().to_vec()
    }

    /// Builds `F(h)` at `x + 1` by its recurrence, modulo `F(w)`, and takes the gcd.
    #[cfg_attr(target_arch = "x86_64", inline(always))]
    fn chasing(&self) -> Result<Chasing, Stop> {
        let modulus = self.series(self.columns + 1, |index| index == self.columns);
        let mut older = Row::zero(self.poly_words);
        let mut newer = Row::zero(self.poly_words);
        newer.0[1] = 1;
        for degree in 1..=self.rows {
            older.add(&newer, self.poly_words.min(degree / 64 + 1), |word, times_x, _| {
                word ^ times_x
            });
            if bits::get(older.bits(), self.columns) {
                bits::add(older.bits_mut(), &modulus);
            }
            std::mem::swap(&mut older, &mut newer);
        }
        self.budget.spend(4 * self.columns * self.words)?;
        let (divisor, factor) = poly::gcd(newer.bits(), &modulus);
        Ok(Chasing { modulus, divisor, factor })
    }

    /// The top rows of a basis of the quiet patterns: `F(w) / gcd`, times powers of `x`.
    fn quiet_rows(&self, modulus: &[u64], divisor: &[u64]) -> impl Iterator<Item = Bits> {
        let first = self.row(&poly::divide(&mut modulus.to_vec(), divisor));
        let next = |row: &Bits| {
            let mut next = Row::zero(self.words);
            next.add(&Row::from_bits(row), self.words, |_, left, right| left ^ right);
            self.trim(&mut next);
            Some(next.bits().to_vec())
        };
        std::iter::successors(Some(first), next).take(poly::degree(divisor).unwrap_or(0))
    }
}

/// The presses that add `change` to the board, with at most `keep` quiet patterns. `change` has
/// whole words for each row.
pub fn solve(
    columns: usize,
    change: &[u64],
    keep: usize,
    budget: &Budget,
) -> Result<Solutions, Stop> {
    let shape = Rectangle::new(columns, change, budget);
    vectorised(
        #[inline(always)]
        || {
            let left = shape.chase(&vec![0; shape.words], Some(change), |_| ())?;
            let Chasing { modulus, divisor, factor } = shape.chasing()?;
            let mut rest = shape.series(columns, |index| bits::get(&left, index));
            let quotient = poly::divide(&mut rest, &divisor);
            let mut solutions = Solutions {
                one: None,
                quiet: Vec::new(),
                nullity: poly::degree(&divisor).unwrap_or(0),
                idle: 0,
            };
            if bits::is_zero(&rest) {
                let first = shape.row(&poly::multiply(&factor, &quotient, &modulus));
                solutions.one = Some(shape.board(&first, Some(change))?);
                if keep > 0 && solutions.nullity > 0 {
                    for first in shape.quiet_rows(&modulus, &divisor).take(keep) {
                        solutions.quiet.push(shape.board(&first, None)?);
                    }
                }
            }
            Ok(solutions)
        },
    )
}

/// The wiring is symmetric, so a quiet pattern that meets `change` oddly is a witness. Chasing
/// keeps that parity, so it shows in the last row.
pub fn witness(columns: usize, change: &[u64], budget: &Budget) -> Result<Option<Bits>, Stop> {
    let shape = Rectangle::new(columns, change, budget);
    let left = shape.chase(&vec![0; shape.words], Some(change), |_| ())?;
    let Chasing { modulus, divisor, .. } = shape.chasing()?;
    let Some(last) = shape.quiet_rows(&modulus, &divisor).find(|row| bits::dot(row, &left)) else {
        return Ok(None);
    };
    let upside_down = shape.board(&last, None)?;
    Ok(Some(upside_down.rchunks(shape.words).flatten().copied().collect()))
}
