//! One permutation.

use num_integer::Integer;

/// For each place, the one that its piece goes to.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Permutation(pub Vec<u8>);

impl Permutation {
    /// The one that moves nothing.
    pub fn identity(places: usize) -> Self {
        Self((0..places).map(|place| place as u8).collect())
    }

    /// In each cycle, a piece goes to the next place. No two cycles may share one.
    pub fn from_cycles(places: usize, cycles: &[Vec<usize>]) -> Self {
        let mut permutation = Self::identity(places);
        for cycle in cycles {
            for (at, &place) in cycle.iter().enumerate() {
                permutation.0[place] = cycle[(at + 1) % cycle.len()] as u8;
            }
        }
        permutation
    }

    /// Where the piece at a place goes.
    #[inline]
    pub fn image(&self, place: usize) -> usize {
        self.0[place].into()
    }

    /// The places whose pieces move.
    pub fn support(&self) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(|&place| self.image(place) != place)
    }

    pub fn is_identity(&self) -> bool {
        self.support().next().is_none()
    }

    /// This one, and then the `next`.
    #[must_use]
    pub fn then(&self, next: &Self) -> Self {
        Self(self.0.iter().map(|&place| next.0[usize::from(place)]).collect())
    }

    #[must_use]
    pub fn inverse(&self) -> Self {
        Self(self.moved(&Self::identity(self.0.len()).0))
    }

    /// This one so many times, or its inverse for a negative number.
    #[must_use]
    pub fn power(&self, times: i64) -> Self {
        let mut power = self.clone();
        for cycle in self.cycles() {
            let by = times.rem_euclid(cycle.len() as i64) as usize;
            for (at, &place) in cycle.iter().enumerate() {
                power.0[place] = cycle[(at + by) % cycle.len()] as u8;
            }
        }
        power
    }

    /// The pieces at the places after it.
    pub fn moved<T: Clone>(&self, pieces: &[T]) -> Vec<T> {
        let mut after = pieces.to_vec();
        for place in self.support() {
            after[self.image(place)] = pieces[place].clone();
        }
        after
    }

    /// Its cycles of two places or more.
    pub fn cycles(&self) -> Vec<Vec<usize>> {
        let mut is_seen = vec![false; self.0.len()];
        let cycle_from = |first| {
            let round = std::iter::successors(Some(first), |&place| Some(self.image(place)));
            let cycle: Vec<usize> =
                round.take_while(|&place| !std::mem::replace(&mut is_seen[place], true)).collect();
            (!cycle.is_empty()).then_some(cycle)
        };
        self.support().filter_map(cycle_from).collect()
    }

    /// How often it must be made for every piece to be back.
    pub fn order(&self) -> i64 {
        self.cycles().iter().fold(1, |order, cycle| order.lcm(&(cycle.len() as i64)))
    }

    /// Whether it takes an odd number of swaps.
    pub fn is_odd(&self) -> bool {
        self.cycles().iter().filter(|cycle| cycle.len().is_even()).count().is_odd()
    }
}
