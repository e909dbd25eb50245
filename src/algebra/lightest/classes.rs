//! Four classes of positions, each of which sees only about half of the dimensions.
//!
//! The first two classes together fix a vector, and so do the last two. So each pair can be walked
//! in order of rising weight. A vector not yet seen is behind both fronts, and the search ends when
//! they add up to the best weight. That proves a minimum over `2^d` vectors after looking at about
//! `2^(d/2)`. `split` does it with a table for each class, and `sieve` where tables would not fit.

use super::{Part, walsh};
use crate::algebra::bits::Bits;
use crate::budget::{Budget, Stop};

/// An index into a class's weights must fit 32 bits.
const MAX_RANK: usize = 32;

/// A linear map from choices of basis vectors, as one mask for each output bit.
struct Projection(Vec<u64>);

impl Projection {
    /// A basis of the span of `forms`, in which each mask alone has its lowest bit.
    fn spanning(forms: impl Iterator<Item = u64>) -> Self {
        let mut masks: Vec<u64> = Vec::new();
        for form in forms {
            let rest = masks
                .iter()
                .filter(|&&mask| form & lowest(mask) != 0)
                .fold(form, |rest, mask| rest ^ mask);
            if rest != 0 {
                masks
                    .iter_mut()
                    .filter(|mask| **mask & lowest(rest) != 0)
                    .for_each(|mask| *mask ^= rest);
                masks.push(rest);
            }
        }
        Self(masks)
    }

    /// Writes a form in the span as a sum of masks.
    fn coordinates(&self, form: u64) -> u64 {
        self.0.iter().rev().fold(0, |sum, &mask| sum << 1 | u64::from(form & lowest(mask) != 0))
    }
}

fn lowest(word: u64) -> u64 {
    word & word.wrapping_neg()
}

/// One class. Its weight depends on a choice of basis vectors only through an index.
pub struct Class {
    projection: Projection,
    /// The signed counts of its signatures, in terms of the index.
    pub counts: Vec<(u64, i32)>,
    /// Its positions that the basis touches.
    pub support: Bits,
    /// What each bit of the index adds to a choice, and to the checks of its pair. The indices of
    /// a pair belong to one choice exactly when their checks cancel.
    pub units: Vec<(u64, u32)>,
}

impl Class {
    pub fn rank(&self) -> usize {
        self.projection.0.len()
    }

    pub fn index(&self, choice: u64) -> u32 {
        let masks = self.projection.0.iter().rev();
        masks.fold(0, |index, mask| index << 1 | (mask & choice).count_ones() & 1)
    }
}

pub struct Classes {
    /// The vector that a choice of basis vectors is added to.
    pub start: Bits,
    /// Four: one pair, and then the other.
    pub all: Vec<Class>,
}

impl Classes {
    /// `None` if the `masks` do not split this part.
    pub fn new(
        part: &Part,
        masks: &[Bits; 4],
        start: &[u64],
        budget: &Budget,
    ) -> Result<Option<Self>, Stop> {
        let dimension = part.basis.len();
        if dimension > 2 * MAX_RANK {
            return Ok(None);
        }
        let mut all = Vec::new();
        for mask in masks {
            let mut counts = walsh::tally(start, &part.basis, Some(mask), budget)?;
            let projection = Projection::spanning(counts.iter().map(|&(form, _)| form));
            if projection.0.len() > MAX_RANK {
                return Ok(None);
            }
            for (form, _) in &mut counts {
                *form = projection.coordinates(*form);
            }
            let support = mask.iter().zip(&part.support).map(|(mask, word)| mask & word).collect();
            all.push(Class { projection, counts, support, units: Vec::new() });
        }
        let inverted = all.chunks_mut(2).try_for_each(|pair| invert(pair, dimension));
        Ok(inverted.map(|()| Self { start: start.to_vec(), all }))
    }

    pub fn highest_rank(&self) -> usize {
        self.all.iter().map(Class::rank).max().unwrap_or(0)
    }

    /// The most dimensions that both classes of a pair see.
    pub fn shared(&self, dimension: usize) -> usize {
        self.all
            .chunks(2)
            .map(|pair| pair[0].rank() + pair[1].rank() - dimension)
            .max()
            .unwrap_or(0)
    }
}

/// Finds the units of a pair, unless it does not fix a choice.
fn invert(pair: &mut [Class], dimension: usize) -> Option<()> {
    // Each row is a form, and the index bits of both classes whose sum is its value.
    let forms = pair.iter().flat_map(|class| &class.projection.0);
    let mut rows: Vec<(u64, u64)> = forms.zip(0..).map(|(&form, at)| (form, 1 << at)).collect();
    for bit in 0..dimension {
        let found = (bit..rows.len()).find(|&row| rows[row].0 >> bit & 1 == 1)?;
        rows.swap(bit, found);
        let pivot = rows[bit];
        for (at, row) in rows.iter_mut().enumerate() {
            if at != bit && row.0 >> bit & 1 == 1 {
                *row = (row.0 ^ pivot.0, row.1 ^ pivot.1);
            }
        }
    }
    let (choices, checks) = rows.split_at(dimension);
    let mut units = (0..rows.len()).map(|bit| {
        let column = |rows: &[(u64, u64)]| {
            rows.iter().rev().fold(0, |column, row| column << 1 | row.1 >> bit & 1)
        };
        (column(choices), column(checks) as u32)
    });
    for class in pair {
        class.units = units.by_ref().take(class.rank()).collect();
    }
    Some(())
}
