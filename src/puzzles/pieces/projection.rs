//! Numbers for where a few pieces are, and how each action changes them.
//!
//! Either each piece's place is a digit, or each place has a bit that says whether it holds one of
//! some colours. In both, an action works on the high and the low half of the number apart, so
//! two small tables give the next number as a sum.

use crate::algebra::permutations::permutation::Permutation;
use crate::search::Numbered;

/// The high and the low half of a number.
pub type Halves = [u16; 2];

pub struct Projection {
    actions: usize,
    /// How many values the low half has.
    low_count: u32,
    /// For each half, value and action, that half's part of the next number.
    parts: [Vec<u32>; 2],
}

impl Projection {
    /// For the places of so many pieces.
    pub fn of_places(places: usize, pieces: usize, actions: &[Permutation]) -> Self {
        let low = pieces.div_ceil(2) as u32;
        let parts = |digits: std::ops::Range<u32>| {
            digits.fold(vec![0; actions.len()], |parts: Vec<u32>, digit| {
                let weight = places.pow(digit);
                let mut longer = Vec::with_capacity(parts.len() * places);
                for place in 0..places {
                    let own: Vec<u32> = actions
                        .iter()
                        .map(|action| (action.image(place) * weight) as u32)
                        .collect();
                    for row in parts.chunks(actions.len()) {
                        longer.extend(row.iter().zip(&own).map(|(part, own)| part + own));
                    }
                }
                longer
            })
        };
        Self {
            actions: actions.len(),
            low_count: places.pow(low) as u32,
            parts: [parts(low..pieces as u32), parts(0..low)],
        }
    }

    /// For a set of places.
    pub fn of_sets(places: usize, actions: &[Permutation]) -> Self {
        let low = places.div_ceil(2);
        let parts = |places: std::ops::Range<usize>| {
            places.fold(vec![0; actions.len()], |mut parts: Vec<u32>, place| {
                let with_it = parts
                    .iter()
                    .zip(actions.iter().cycle())
                    .map(|(part, action)| part | 1 << action.image(place));
                parts.extend(with_it.collect::<Vec<_>>());
                parts
            })
        };
        Self {
            actions: actions.len(),
            low_count: 1 << low,
            parts: [parts(low..places), parts(0..low)],
        }
    }

    #[inline(always)]
    pub fn halves(&self, number: usize) -> Halves {
        [number as u32 / self.low_count, number as u32 % self.low_count].map(|half| half as u16)
    }

    /// The reverse of `halves`.
    pub fn number(&self, [high, low]: Halves) -> usize {
        usize::from(high) * self.low_count as usize + usize::from(low)
    }

    /// The number after an action.
    #[inline(always)]
    pub fn after(&self, [high, low]: Halves, action: u16) -> usize {
        let at = |half: u16| usize::from(half) * self.actions + usize::from(action);
        (self.parts[0][at(high)] + self.parts[1][at(low)]) as usize
    }
}

/// This holds for a projection of the actions' inverses.
impl Numbered for Projection {
    fn count(&self) -> usize {
        self.parts[0].len() / self.actions * self.low_count as usize
    }

    #[inline(always)]
    fn predecessors(&self, number: usize, mut visit: impl FnMut(usize)) {
        let [high, low] = self.halves(number).map(|half| usize::from(half) * self.actions);
        let (high, low) =
            (&self.parts[0][high..][..self.actions], &self.parts[1][low..][..self.actions]);
        high.iter().zip(low).for_each(|(high, low)| visit((high + low) as usize));
    }
}
