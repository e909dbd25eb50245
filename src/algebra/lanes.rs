//! Short vectors for the hottest loops.
//!
//! Natively these are plain loops, which the compiler widens to whatever `vectorised` allows. For
//! wasm it widens only long loops, so there they are spelt out in simd128.

use std::ops::{Add, Sub};

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16, u8x32, u8x64};

/// Scores that are worked on at once.
pub const LANES: usize = 16;
/// One score in each lane.
pub type Row<S> = [S; LANES];

/// A signed integer that fills one lane of a SIMD vector.
pub trait Score:
    Copy + Default + Ord + Send + Sync + Into<i32> + Add<Output = Self> + Sub<Output = Self>
{
    /// A count that is known to fit.
    fn from_count(count: i32) -> Self;

    /// The sum and the difference.
    #[inline(always)]
    fn butterfly(left: Row<Self>, right: Row<Self>) -> (Row<Self>, Row<Self>) {
        let mut sum = left;
        let mut difference = left;
        for lane in 0..LANES {
            sum[lane] = left[lane] + right[lane];
            difference[lane] = left[lane] - right[lane];
        }
        (sum, difference)
    }

    /// The highest score in any lane of any row.
    #[inline(always)]
    fn highest(rows: &[Row<Self>]) -> Self {
        rows.as_flattened().iter().fold(rows[0][0], |top, &score| top.max(score))
    }
}

macro_rules! score {
    ($type:ty, $vector:ident) => {
        impl Score for $type {
            fn from_count(count: i32) -> Self {
                count as Self
            }

            #[cfg(target_arch = "wasm32")]
            #[inline(always)]
            fn butterfly(left: Row<Self>, right: Row<Self>) -> (Row<Self>, Row<Self>) {
                let left = wide::$vector::from_array(left);
                let right = wide::$vector::from_array(right);
                ((left + right).to_array(), (left - right).to_array())
            }

            #[cfg(target_arch = "wasm32")]
            fn highest(rows: &[Row<Self>]) -> Self {
                let tops = rows.iter().fold(wide::$vector::from_array(rows[0]), |tops, &row| {
                    tops.max(wide::$vector::from_array(row))
                });
                tops.to_array().into_iter().fold(Self::MIN, Self::max)
            }
        }
    };
}

score!(i16, i16x16);
score!(i32, i32x16);

/// Four words of a vector over GF(2).
pub type Block = [u64; 4];

/// The sum of two blocks.
#[inline(always)]
pub fn xor(left: Block, right: Block) -> Block {
    #[cfg(target_arch = "wasm32")]
    return (wide::u64x4::from_array(left) ^ wide::u64x4::from_array(right)).to_array();
    #[cfg(not(target_arch = "wasm32"))]
    [left[0] ^ right[0], left[1] ^ right[1], left[2] ^ right[2], left[3] ^ right[3]]
}

/// `(values * scale - terms * factor) >> shift`, wrapping. `L` is a multiple of four.
#[inline(always)]
pub fn cross<const L: usize>(
    values: &mut [i32; L],
    scale: i32,
    terms: &[i32; L],
    factor: i32,
    shift: u32,
) {
    #[cfg(target_arch = "wasm32")]
    for (values, terms) in values.as_chunks_mut().0.iter_mut().zip(terms.as_chunks().0) {
        use wide::i32x4;
        let crossed = i32x4::from_array(*values) * i32x4::splat(scale)
            - i32x4::from_array(*terms) * i32x4::splat(factor);
        *values = (crossed >> shift).to_array();
    }
    #[cfg(not(target_arch = "wasm32"))]
    {
        let old = *values;
        let terms = *terms;
        for (lane, value) in values.iter_mut().enumerate() {
            *value = old[lane].wrapping_mul(scale).wrapping_sub(terms[lane].wrapping_mul(factor))
                >> shift;
        }
    }
}

/// A bit for each lane that is negative. `L` is a multiple of four.
#[inline(always)]
pub fn negatives<const L: usize>(values: &[i32; L]) -> u32 {
    #[cfg(target_arch = "wasm32")]
    return values
        .as_chunks()
        .0
        .iter()
        .rev()
        .fold(0, |mask, &four| mask << 4 | wide::i32x4::from_array(four).to_bitmask());
    #[cfg(not(target_arch = "wasm32"))]
    values.iter().enumerate().fold(0, |mask, (lane, &value)| mask | u32::from(value < 0) << lane)
}

/// A bit for each byte, which is 0 or 1.
#[inline(always)]
pub fn gather(bytes: &[u8; 64]) -> u64 {
    #[cfg(target_arch = "wasm32")]
    return bytes.as_chunks().0.iter().rev().fold(0, |word, &sixteen| {
        let signs = wide::u8x16::ZERO - wide::u8x16::from_array(sixteen);
        word << 16 | u64::from(signs.to_bitmask())
    });
    // The product gathers the low bit of each byte in the top byte.
    #[cfg(not(target_arch = "wasm32"))]
    bytes.as_chunks().0.iter().rev().fold(0, |word, &eight| {
        word << 8 | u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56
    })
}

/// A bit for each of 64 bytes that has this value.
#[inline(always)]
pub fn equal(bytes: &[u8], value: u8) -> u64 {
    dispatch!(Level::baseline(), simd => u8x64::from_slice(simd, bytes).simd_eq(value).to_bitmask())
}

/// Each bit of `word` as a byte of its own. `L` is a multiple of sixteen.
#[cfg(target_arch = "wasm32")]
#[inline(always)]
pub fn spread<const L: usize>(word: u64, bytes: &mut [u8; L]) {
    use wide::bytemuck::cast;
    use wide::{u8x16, u64x2};
    let source: u8x16 = cast(u64x2::splat(word));
    let own_bits: u8x16 = cast(u64x2::splat(0x8040_2010_0804_0201));
    for (at, sixteen) in (0..).step_by(2).zip(bytes.as_chunks_mut().0) {
        let copies =
            cast(u64x2::from_array([at, at + 1].map(|byte: u64| byte * 0x0101_0101_0101_0101)));
        *sixteen = (source.shuffle_zeroing(copies) & own_bits).min(u8x16::splat(1)).to_array();
    }
}

/// Each bit of `word` as a byte of its own. `L` is a multiple of sixteen.
#[cfg(not(target_arch = "wasm32"))]
#[inline(always)]
pub fn spread<const L: usize>(word: u64, bytes: &mut [u8; L]) {
    const SPREAD: [[u8; 8]; 256] = {
        let mut table = [[0; 8]; 256];
        let mut at = 0;
        while at < 256 * 8 {
            table[at / 8][at % 8] = ((at / 8) >> (at % 8) & 1) as u8;
            at += 1;
        }
        table
    };
    for (at, eight) in bytes.as_chunks_mut().0.iter_mut().enumerate() {
        *eight = SPREAD[usize::from((word >> (8 * at)) as u8)];
    }
}

/// Adds `terms` to `sums`, which have room for it. `L` is a multiple of eight.
#[inline(always)]
pub fn add<const L: usize>(sums: &mut [u16; L], terms: &[u16; L]) {
    #[cfg(target_arch = "wasm32")]
    for (sums, &terms) in sums.as_chunks_mut().0.iter_mut().zip(terms.as_chunks().0) {
        *sums = (wide::u16x8::from_array(*sums) + wide::u16x8::from_array(terms)).to_array();
    }
    #[cfg(not(target_arch = "wasm32"))]
    for (sum, &term) in sums.iter_mut().zip(terms) {
        *sum = sum.wrapping_add(term);
    }
}

/// Lowers each of `lows` to its value in `others`, if that is less. `L` is a multiple of eight.
#[inline(always)]
pub fn lower<const L: usize>(lows: &mut [u16; L], others: &[u16; L]) {
    #[cfg(target_arch = "wasm32")]
    for (lows, &others) in lows.as_chunks_mut().0.iter_mut().zip(others.as_chunks().0) {
        *lows = wide::u16x8::from_array(*lows).min(wide::u16x8::from_array(others)).to_array();
    }
    #[cfg(not(target_arch = "wasm32"))]
    for (low, &other) in lows.iter_mut().zip(others) {
        *low = other.min(*low);
    }
}

/// The lowest value in any lane. `L` is a multiple of eight.
#[inline(always)]
pub fn least<const L: usize>(values: &[u16; L]) -> u16 {
    let mut lows = [u16::MAX; 8];
    for eight in values.as_chunks().0 {
        lower(&mut lows, eight);
    }
    lows.into_iter().fold(u16::MAX, u16::min)
}

/// Rearranges bytes with the best vector shuffle that the processor has.
#[derive(Clone, Copy)]
pub struct Shuffler(Level);

impl Shuffler {
    pub fn new() -> Self {
        Self(Level::new())
    }

    /// The byte at each of the `sources`, which are below `N`.
    #[inline(always)]
    pub fn shuffle<const N: usize>(self, bytes: &[u8; N], sources: &[u8; N]) -> [u8; N] {
        let mut moved = [0; N];
        macro_rules! with {
            ($vector:ident) => {
                dispatch!(self.0, simd => $vector::from_slice(simd, bytes)
                    .swizzle_dyn($vector::from_slice(simd, sources))
                    .store_slice(&mut moved))
            };
        }
        match N {
            16 => with!(u8x16),
            32 => with!(u8x32),
            _ => moved = sources.map(|source| bytes[usize::from(source) % N]),
        }
        moved
    }
}
