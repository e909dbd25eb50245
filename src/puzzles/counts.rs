//! Lists of counts, and how integers are written in JSON.

use serde::{Serialize, Serializer};

use crate::algebra::modular::Residue;
use crate::algebra::{bytes, lanes};

/// So many counts are kept inline, which makes `Counts` no larger than four words.
const INLINE: usize = 30;
/// From this many small counts, JavaScript gets them in one copy and not in a call for each.
const BULK: usize = 64;

/// A list of non-negative integers, such as the presses of each switch.
#[derive(Clone)]
pub struct Counts(Storage);

/// A million machines allocate nothing, and a hundred million cells take a byte each.
#[derive(Clone)]
enum Storage {
    /// The length, and the counts. The bytes after them are zero.
    Inline(u8, [u8; INLINE]),
    Bytes(Box<[u8]>),
    Words(Box<[u64]>),
}

/// Goes through counts. Before edition 2024, an `impl Iterator` could not end a function that owns them.
#[derive(Clone, Debug)]
pub struct Iter<'a> {
    bytes: std::slice::Iter<'a, u8>,
    words: std::slice::Iter<'a, u64>,
}

impl Iterator for Iter<'_> {
    type Item = u64;

    #[inline]
    fn next(&mut self) -> Option<u64> {
        self.bytes.next().map(|&byte| byte.into()).or_else(|| self.words.next().copied())
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.bytes.len() + self.words.len();
        (left, Some(left))
    }
}

impl<'a> IntoIterator for &'a Counts {
    type Item = u64;
    type IntoIter = Iter<'a>;

    fn into_iter(self) -> Iter<'a> {
        self.iter()
    }
}

impl Counts {
    /// Takes the bytes over, without a copy.
    pub(crate) fn from_bytes(bytes: Vec<u8>) -> Self {
        Self(Storage::Bytes(bytes.into()))
    }

    /// A count for each of the first `len` bits. The other bits are zero.
    #[inline(always)]
    pub(crate) fn from_mask(mask: u128, len: usize) -> Self {
        debug_assert!(len == 128 || mask >> len == 0);
        if len > 16 {
            return Self::from_bytes((0..len).map(|at| (mask >> at & 1) as u8).collect());
        }
        let mut bytes = [0; INLINE];
        let mut sixteen = [0; 16];
        lanes::spread(mask as u64, &mut sixteen);
        bytes[..16].copy_from_slice(&sixteen);
        Self(Storage::Inline(len as u8, bytes))
    }

    /// The first `len` of `values`. The rest are zero.
    #[inline(always)]
    pub(crate) fn from_halfwords(values: &[u16; 16], len: usize) -> Self {
        debug_assert!(values[len..].iter().all(|&value| value == 0));
        if values.iter().fold(0, |any, value| any | value) > 255 {
            return Self(Storage::Words(values[..len].iter().map(|&value| value.into()).collect()));
        }
        let mut bytes = [0; INLINE];
        for (byte, &value) in bytes.iter_mut().zip(values) {
            *byte = value as u8;
        }
        Self(Storage::Inline(len as u8, bytes))
    }

    /// Counts of any size.
    pub(crate) fn from_words(values: &[u64]) -> Self {
        if values.iter().any(|&value| value > 255) {
            return Self(Storage::Words(values.into()));
        }
        if values.len() > INLINE {
            return Self::from_bytes(values.iter().map(|&value| value as u8).collect());
        }
        let mut bytes = [0; INLINE];
        for (byte, &value) in bytes.iter_mut().zip(values) {
            *byte = value as u8;
        }
        Self(Storage::Inline(values.len() as u8, bytes))
    }

    /// The entries of a vector.
    pub(crate) fn from_residues<R: Residue>(values: &[R]) -> Self {
        Self::from_words(&values.iter().map(|&value| value.into()).collect::<Vec<_>>())
    }

    /// The counts if they are held as bytes, and otherwise nothing. They are if none is above 255.
    #[inline]
    pub(crate) fn bytes(&self) -> &[u8] {
        match &self.0 {
            Storage::Inline(len, bytes) => &bytes[..usize::from(*len)],
            Storage::Bytes(bytes) => bytes,
            Storage::Words(_) => &[],
        }
    }

    /// The counts if they are not held as bytes, and otherwise nothing.
    #[inline]
    pub(crate) fn words(&self) -> &[u64] {
        if let Storage::Words(words) = &self.0 { words } else { &[] }
    }

    /// The counts as bytes, with 255 for any that is larger.
    pub(crate) fn saturated(&self) -> std::borrow::Cow<'_, [u8]> {
        match self.words() {
            [] => self.bytes().into(),
            words => words.iter().map(|&word| word.try_into().unwrap_or(u8::MAX)).collect(),
        }
    }

    /// How many counts there are.
    pub fn len(&self) -> usize {
        self.bytes().len() + self.words().len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The count at `index`.
    pub fn get(&self, index: usize) -> Option<u64> {
        match self.bytes().get(index) {
            Some(&byte) => Some(byte.into()),
            None => self.words().get(index).copied(),
        }
    }

    /// The counts in order.
    pub fn iter(&self) -> Iter<'_> {
        Iter { bytes: self.bytes().iter(), words: self.words().iter() }
    }

    /// The counts as a vector.
    pub fn to_vec(&self) -> Vec<u64> {
        self.iter().collect()
    }

    /// All the counts together.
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
        // The module's serializer turns bytes into a plain array. Other formats may not.
        if cfg!(all(feature = "js", target_arch = "wasm32")) && self.bytes().len() >= BULK {
            return serializer.serialize_bytes(self.bytes());
        }
        serializer.collect_seq(self.iter().map(|count| Integer(count.into())))
    }
}

/// From here on, JavaScript cannot tell all integers apart.
const INEXACT: u64 = 1 << 53;

/// An integer that JavaScript reads exactly: a number up to 2^53 - 1, and a decimal string above.
#[derive(Clone, Copy)]
#[cfg_attr(feature = "js", derive(tsify::Tsify), tsify(type = "number | string"))]
pub struct Integer(pub u128);

impl Serialize for Integer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0 < INEXACT.into() {
            serializer.serialize_u64(self.0 as u64)
        } else {
            serializer.collect_str(&self.0)
        }
    }
}

/// The same for one that may be negative.
pub struct Signed(pub i64);

impl Serialize for Signed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.unsigned_abs() < INEXACT {
            serializer.serialize_i64(self.0)
        } else {
            serializer.collect_str(&self.0)
        }
    }
}
