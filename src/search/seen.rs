//! The two ways to remember which keys a search has seen.

use std::hash::Hash;

use crate::algebra::Map;
use crate::algebra::bits::Bits;
use crate::budget::Stop;

pub trait Seen<K> {
    /// Returns whether the key is new.
    fn insert(&mut self, key: K) -> Result<bool, Stop>;
    /// The most bytes that it takes on the way to holding `count` keys.
    fn bytes(&self, count: usize) -> usize;
}

pub struct Dense<F>(pub Bits, pub F);

impl<K, F: Fn(&K) -> usize> Seen<K> for Dense<F> {
    #[inline]
    fn insert(&mut self, key: K) -> Result<bool, Stop> {
        let index = self.1(&key);
        let (word, bit) = (&mut self.0[index / 64], 1 << (index % 64));
        let new = *word & bit == 0;
        *word |= bit;
        Ok(new)
    }

    fn bytes(&self, _: usize) -> usize {
        self.0.len() * 8
    }
}

/// The bytes of a hash table of `count` entries, and of the one half its size that it grew from.
pub fn table_bytes<T>(count: usize) -> usize {
    (count + count / 7 + 1).next_power_of_two().saturating_mul((size_of::<T>() + 1) * 3 / 2)
}

impl<K: Eq + Hash> Seen<K> for Map<K, ()> {
    #[inline]
    fn insert(&mut self, key: K) -> Result<bool, Stop> {
        self.try_reserve(1).map_err(|_| Stop::Memory)?;
        Ok(Map::insert(self, key, ()).is_none())
    }

    fn bytes(&self, count: usize) -> usize {
        table_bytes::<K>(count)
    }
}
