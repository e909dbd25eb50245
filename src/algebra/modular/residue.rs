//! Arithmetic on vectors: in bytes for a modulus up to 255, and in words for a larger one.

use num_integer::Integer;

use crate::cpu::vectorised;

/// A number below a modulus. As a word, the modulus is below 2^62.
pub trait Residue: Copy + Integer + Into<u64> {
    /// From a value that fits.
    fn from_u64(value: u64) -> Self;

    /// Adds `factor * term`.
    fn add_multiple(sum: &mut [Self], term: &[Self], factor: Self, modulus: Self);

    /// The sum of the products.
    fn dot(left: &[Self], right: &[Self], modulus: Self) -> Self;

    /// The plain sum of a short vector.
    fn sum(vector: &[Self]) -> u64;
}

/// Takes remainders with a multiplication in place of each division.
#[derive(Clone, Copy)]
pub struct Reducer {
    modulus: u16,
    reciprocal: u16,
}

impl Reducer {
    pub fn new(modulus: u8) -> Self {
        debug_assert!(modulus >= 2);
        Self { modulus: modulus.into(), reciprocal: ((1 << 16) / u32::from(modulus)) as u16 }
    }

    #[inline(always)]
    pub fn remainder(self, value: u16) -> u16 {
        // Barrett's estimate of the quotient is short by at most one.
        let quotient = (u32::from(value).wrapping_mul(self.reciprocal.into()) >> 16) as u16;
        let rest = value.wrapping_sub(quotient.wrapping_mul(self.modulus));
        rest.min(rest.wrapping_sub(self.modulus))
    }
}

impl Residue for u8 {
    fn from_u64(value: u64) -> Self {
        value as Self
    }

    fn add_multiple(sum: &mut [Self], term: &[Self], factor: Self, modulus: Self) {
        let factor = u16::from(factor);
        let reducer = Reducer::new(modulus);
        vectorised(
            #[inline(always)]
            || {
                for (sum, &term) in sum.iter_mut().zip(term) {
                    let value = u16::from(*sum).wrapping_add(factor.wrapping_mul(u16::from(term)));
                    *sum = reducer.remainder(value) as u8;
                }
            },
        );
    }

    fn dot(left: &[Self], right: &[Self], modulus: Self) -> Self {
        let sum: u64 =
            left.iter().zip(right).map(|(&left, &right)| u64::from(left) * u64::from(right)).sum();
        (sum % u64::from(modulus)) as Self
    }

    fn sum(vector: &[Self]) -> u64 {
        vector.iter().map(|&value| u32::from(value)).sum::<u32>().into()
    }
}

impl Residue for u64 {
    fn from_u64(value: u64) -> Self {
        value
    }

    fn add_multiple(sum: &mut [Self], term: &[Self], factor: Self, modulus: Self) {
        for (sum, &term) in sum.iter_mut().zip(term).filter(|(_, term)| **term != 0) {
            *sum = (*sum + product(factor, term, modulus)) % modulus;
        }
    }

    fn dot(left: &[Self], right: &[Self], modulus: Self) -> Self {
        let products = left.iter().zip(right).map(|(&left, &right)| product(left, right, modulus));
        products.fold(0, |sum, product| (sum + product) % modulus)
    }

    fn sum(vector: &[Self]) -> u64 {
        vector.iter().sum()
    }
}

/// The product of two words.
pub fn product(left: u64, right: u64, modulus: u64) -> u64 {
    (u128::from(left) * u128::from(right) % u128::from(modulus)) as u64
}

/// The least unit whose product with `value` is a divisor of the modulus.
pub fn unit_for(value: u64, modulus: u64) -> u64 {
    let bezout = (value as i64).extended_gcd(&(modulus as i64));
    let step = modulus / bezout.gcd as u64;
    let mut unit = bezout.x.rem_euclid(step as i64) as u64;
    // Every residue is a unit times a divisor, so one of these is a unit.
    while unit.gcd(&modulus) != 1 {
        unit += step;
    }
    unit
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn barrett_reduction_is_exact_for_every_modulus() {
        for modulus in 2..=255u8 {
            let terms: Vec<u8> = (0..modulus).collect();
            for factor in [1, modulus / 2, modulus - 1] {
                let mut sums = vec![modulus - 1; terms.len()];
                u8::add_multiple(&mut sums, &terms, factor, modulus);
                let plain =
                    terms.iter().map(|&term| u8::dot(&[modulus - 1, factor], &[1, term], modulus));
                assert!(plain.eq(sums));
            }
        }
    }

    #[test]
    fn the_unit_is_the_first_that_a_search_finds() {
        for modulus in 2..=255u64 {
            for value in 1..modulus {
                let fits = |unit: &u64| {
                    unit * value % modulus == value.gcd(&modulus) && unit.gcd(&modulus) == 1
                };
                assert_eq!(Some(unit_for(value, modulus)), (1..modulus).find(fits));
            }
        }
    }
}
