//! Integers that take one word while they can, and widen when they would overflow.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{FromPrimitive, Signed, ToPrimitive};

/// `Big` holds only what `Small` cannot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Int {
    Small(i64),
    Big(Box<BigInt>),
}

use Int::{Big, Small};

impl From<i128> for Int {
    #[inline]
    fn from(value: i128) -> Self {
        i64::try_from(value).map_or_else(|_| Big(Box::new(value.into())), Small)
    }
}

impl From<BigInt> for Int {
    fn from(value: BigInt) -> Self {
        value.to_i64().map_or_else(|| Big(Box::new(value)), Small)
    }
}

impl Int {
    pub const ZERO: Self = Small(0);
    pub const ONE: Self = Small(1);

    fn big(&self) -> std::borrow::Cow<'_, BigInt> {
        match self {
            Small(value) => std::borrow::Cow::Owned((*value).into()),
            Big(value) => std::borrow::Cow::Borrowed(value),
        }
    }

    /// The nearest integer, or zero for a float that is not finite.
    pub fn rounded(value: f64) -> Self {
        if value.abs() < 1e18 {
            Small((value + 0.5f64.copysign(value)) as i64)
        } else {
            BigInt::from_f64(value).map_or(Self::ZERO, Self::from)
        }
    }

    /// The nearest float.
    #[inline]
    pub fn to_f64(&self) -> f64 {
        match self {
            Small(value) => *value as f64,
            Big(value) => value.to_f64().unwrap_or(f64::INFINITY),
        }
    }

    /// `None` if it is negative or too large.
    pub fn to_u128(&self) -> Option<u128> {
        match self {
            Small(value) => u128::try_from(*value).ok(),
            Big(value) => value.to_u128(),
        }
    }

    /// `None` if it is too large.
    pub fn to_i128(&self) -> Option<i128> {
        self.big().to_i128()
    }

    /// -1, 0 or 1.
    #[inline]
    pub fn sign(&self) -> i64 {
        match self {
            Small(value) => value.signum(),
            Big(value) if value.is_negative() => -1,
            Big(_) => 1,
        }
    }

    /// `-self`.
    pub fn negated(&self) -> Self {
        Self::ZERO.minus(self)
    }

    /// `self + other`.
    #[inline]
    pub fn plus(&self, other: &Self) -> Self {
        self.less_product(other, &Small(-1))
    }

    /// `self - other`.
    #[inline]
    pub fn minus(&self, other: &Self) -> Self {
        self.less_product(other, &Self::ONE)
    }

    /// `self - left * right`.
    #[inline]
    pub fn less_product(&self, left: &Self, right: &Self) -> Self {
        if let (Small(value), Small(left), Small(right)) = (self, left, right) {
            if are_narrow(*value, *left, *right, 0) {
                return Small(value - left * right);
            }
            return (i128::from(*value) - i128::from(*left) * i128::from(*right)).into();
        }
        Self::big_cross(self, &Self::ONE, left, right).into()
    }

    /// `self * other`.
    pub fn times(&self, other: &Self) -> Self {
        Self::ZERO.less_product(self, &other.negated())
    }

    /// Whether `self < other`.
    pub fn is_below(&self, other: &Self) -> bool {
        self.minus(other).sign() < 0
    }

    /// `a * b - c * d`.
    #[cold]
    fn big_cross(a: &Self, b: &Self, c: &Self, d: &Self) -> BigInt {
        &*a.big() * &*b.big() - &*c.big() * &*d.big()
    }

    /// Compares `a * b` with `c * d`.
    #[inline]
    pub fn compare_products(a: &Self, b: &Self, c: &Self, d: &Self) -> Ordering {
        if let (Small(a), Small(b), Small(c), Small(d)) = (a, b, c, d) {
            if are_narrow(*a, *b, *c, *d) {
                return (a * b).cmp(&(c * d));
            }
            return (i128::from(*a) * i128::from(*b)).cmp(&(i128::from(*c) * i128::from(*d)));
        }
        Self::big_cross(a, b, c, d).cmp(&BigInt::ZERO)
    }

    /// The quotient rounded down, and whether it is exact.
    pub fn divide(&self, divisor: &Self) -> (Self, bool) {
        if let (Small(value), Small(divisor)) = (self, divisor)
            && *value != i64::MIN
        {
            let (quotient, rest) = value.div_mod_floor(divisor);
            return (Small(quotient), rest == 0);
        }
        let (quotient, rest) = self.big().div_mod_floor(&divisor.big());
        (quotient.into(), rest == BigInt::ZERO)
    }

    /// The quotient, rounded down.
    pub fn floor_over(&self, divisor: &Self) -> Self {
        self.divide(divisor).0
    }

    /// The quotient, rounded up.
    pub fn ceiling_over(&self, divisor: &Self) -> Self {
        self.negated().floor_over(divisor).negated()
    }

    /// Whether dividing leaves no remainder.
    pub fn is_multiple_of(&self, divisor: &Self) -> bool {
        self.divide(divisor).1
    }

    /// The greatest common divisor, which is not negative.
    pub fn gcd(&self, other: &Self) -> Self {
        let mut high = self.clone();
        let mut low = other.clone();
        while low.sign() != 0 {
            let rest = high.less_product(&high.floor_over(&low), &low);
            high = std::mem::replace(&mut low, rest);
        }
        if high.sign() < 0 { high.negated() } else { high }
    }
}

/// Whether each is below 2^30 in size, so that products and their sums fit a word. Wider
/// multiplication is a slow library call in wasm.
#[inline(always)]
fn are_narrow(a: i64, b: i64, c: i64, d: i64) -> bool {
    let lifted = |value: i64| value.wrapping_add(1 << 30) as u64;
    (lifted(a) | lifted(b) | lifted(c) | lifted(d)) >> 31 == 0
}

/// Subtracts `factor * term`.
pub fn subtract_multiple(vector: &mut [Int], term: &[Int], factor: &Int) {
    for (value, term) in vector.iter_mut().zip(term) {
        if let (Small(value), Small(term), Small(factor)) = (&mut *value, term, factor)
            && are_narrow(*value, *term, *factor, 0)
        {
            *value -= term * factor;
        } else {
            *value = value.less_product(term, factor);
        }
    }
}

/// A positive divisor, prepared for divisions that are known to leave no remainder.
pub struct Divisor<'a> {
    value: &'a Int,
    /// For a small value: its trailing zeros, and the inverse of its odd part modulo 2^64.
    quick: Option<(u32, i64)>,
}

/// The inverse of an odd number modulo a power of two. The first guess has five bits right, and
/// each of Newton's steps doubles them: three steps serve 32 bits, and four serve 64.
#[inline(always)]
pub fn odd_inverse(odd: i64, steps: usize) -> i64 {
    debug_assert!(odd % 2 != 0);
    (0..steps).fold(odd.wrapping_mul(3) ^ 2, |inverse, _| {
        inverse.wrapping_mul(2i64.wrapping_sub(odd.wrapping_mul(inverse)))
    })
}

impl<'a> Divisor<'a> {
    /// Prepares `value`.
    pub fn new(value: &'a Int) -> Self {
        debug_assert!(value.sign() > 0);
        let quick = match *value {
            Small(small) => {
                Some((small.trailing_zeros(), odd_inverse(small >> small.trailing_zeros(), 4)))
            }
            Big(_) => None,
        };
        Self { value, quick }
    }

    /// Replaces `a` by `(a * b - c * d) / self`.
    #[inline(always)]
    pub fn cross(&self, a: &mut Int, b: &Int, c: &Int, d: &Int) {
        if let (Small(a), Small(b), Small(c), Small(d), Small(divisor), Some((shift, inverse))) =
            (&mut *a, b, c, d, self.value, self.quick)
        {
            if are_narrow(*a, *b, *c, *d) {
                *a = ((*a * b - c * d) >> shift).wrapping_mul(inverse);
                return;
            }
            let exact = i128::from(*a) * i128::from(*b) - i128::from(*c) * i128::from(*d);
            let quotient = ((exact >> shift) as i64).wrapping_mul(inverse);
            if i128::from(quotient) * i128::from(*divisor) == exact {
                *a = quotient;
                return;
            }
        }
        self.cross_big(a, b, c, d);
    }

    #[cold]
    fn cross_big(&self, a: &mut Int, b: &Int, c: &Int, d: &Int) {
        *a = (Int::big_cross(a, b, c, d) / &*self.value.big()).into();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arithmetic_agrees_with_big_integers_at_the_edges() {
        let edges =
            [0, 1, -1, 6, -7, 1 << 32, i64::MAX.into(), i64::MIN.into(), 1 << 63, -(1i128 << 100)];
        for (a, b, c) in
            edges.iter().flat_map(|&a| edges.iter().flat_map(move |&b| edges.map(|c| (a, b, c))))
        {
            let [first, second, third] = [a, b, c].map(Int::from);
            assert_eq!(
                first.less_product(&second, &third),
                (BigInt::from(a) - BigInt::from(b) * c).into()
            );
            if c > 0 {
                let mut crossed = first.clone();
                Divisor::new(&third).cross(&mut crossed, &third, &second, &third);
                assert_eq!(crossed, (a - b).into());
            }
            if b != 0 {
                assert_eq!(first.divide(&second), (Integer::div_floor(&a, &b).into(), a % b == 0));
            }
        }
    }
}
