//! Lists of counts, and how integers are written in JSON.

use serde::{Serialize, Serializer};

use crate::algebra::{bytes, lanes};

const INLINE: usize = 30;

/// A list of non-negative integers, such as the presses of each switch.
#[derive(Clone)]
pub struct Counts(Storage);

/// A million machines allocate nothing, and a hundred million cells take a byte each.
#[derive(Clone)]
enum Storage {
    Inline(u8, [u8; INLINE]),
    Bytes(Box<[u8]>),
    Words(Box<[u64]>),
}

impl Counts {
    pub(crate) fn of_bytes(bytes: Vec<u8>) -> Self {
        Self(Storage::Bytes(bytes.into()))
    }

    #[inline(always)]
    pub(crate) fn of_mask(mask: u128, len: usize) -> Self {
        if len > 16 {
            return Self::of_bytes((0..len).map(|at| (mask >> at & 1) as u8).collect());
        }
        let (mut bytes, mut sixteen) = ([0; INLINE], [0; 16]);
        lanes::spread(mask as u64, &mut sixteen);
        bytes[..16].copy_from_slice(&sixteen);
        Self(Storage::Inline(len as u8, bytes))
    }

    /// The first `len` of `values`. The rest are zero.
    #[inline(always)]
    pub(crate) fn of_halfwords(values: &[u16; 16], len: usize) -> Self {
        if values.iter().fold(0, |any, value| any | value) > 255 {
            return Self(Storage::Words(values[..len].iter().map(|&value| value.into()).collect()));
        }
        let mut bytes = [0; INLINE];
        bytes.iter_mut().zip(values).for_each(|(byte, &value)| *byte = value as u8);
        Self(Storage::Inline(len as u8, bytes))
    }

    pub(crate) fn of_words(values: &[u64]) -> Self {
        if values.len() > INLINE || values.iter().any(|&value| value > 255) {
            return Self(Storage::Words(values.into()));
        }
        let mut bytes = [0; INLINE];
        bytes.iter_mut().zip(values).for_each(|(byte, &value)| *byte = value as u8);
        Self(Storage::Inline(values.len() as u8, bytes))
    }

    /// One of the two slices is empty.
    #[inline]
    pub(crate) fn slices(&self) -> (&[u8], &[u64]) {
        match &self.0 {
            Storage::Inline(len, bytes) => (&bytes[..usize::from(*len)], &[]),
            Storage::Bytes(bytes) => (bytes, &[]),
            Storage::Words(words) => (&[], words),
        }
    }

    /// How many counts there are.
    pub fn len(&self) -> usize {
        self.slices().0.len() + self.slices().1.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The count at `index`.
    pub fn get(&self, index: usize) -> Option<u64> {
        let (bytes, words) = self.slices();
        bytes.get(index).map(|&byte| byte.into()).or_else(|| words.get(index).copied())
    }

    /// The counts in order.
    pub fn iter(&self) -> impl Iterator<Item = u64> + '_ {
        let (bytes, words) = self.slices();
        bytes.iter().map(|&byte| byte.into()).chain(words.iter().copied())
    }

    /// The counts as a vector.
    pub fn to_vec(&self) -> Vec<u64> {
        self.iter().collect()
    }

    #[inline]
    pub(crate) fn sum(&self) -> u128 {
        match &self.0 {
            Storage::Inline(_, all) => all.iter().map(|&byte| u16::from(byte)).sum::<u16>().into(),
            Storage::Bytes(all) => bytes::sum(all).into(),
            Storage::Words(words) => words.iter().map(|&word| u128::from(word)).sum(),
        }
    }
}

impl PartialEq for Counts {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for Counts {}

impl std::fmt::Debug for Counts {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_list().entries(self.iter()).finish()
    }
}

impl Serialize for Counts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(|count| Exact(count.into())))
    }
}

/// An integer that JavaScript reads exactly: a number up to 2^53 - 1, and a string above.
#[derive(Clone, Copy)]
pub struct Exact(pub u128);

impl Serialize for Exact {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0 < 1 << 53 {
            serializer.serialize_u64(self.0 as u64)
        } else {
            serializer.collect_str(&self.0)
        }
    }
}
