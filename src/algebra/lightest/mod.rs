//! The lightest vector of a coset over GF(2): the solution with the fewest presses.
//!
//! The null space is cut into parts that share no switch. Each part goes to the method that
//! suits it. The choice never depends on the clock, so a finished search always gives one answer.

mod classes;
mod information;
mod sieve;
mod split;
mod walsh;

use classes::Classes;

use crate::algebra::bits::{self, Bits};
use crate::algebra::sort_by_key;
use crate::budget::{Budget, Stop};
use crate::cpu::vectorised;

/// Up to this dimension, trying each vector beats any set-up.
const WALK_DIMENSION: usize = 6;
/// Up to this dimension, the Walsh transform is too quick to be worth avoiding.
pub const QUICK_DIMENSION: usize = 16;
/// Above this dimension, the Walsh transform would take hours.
const WALSH_DIMENSION: usize = 40;
/// The first sieve keeps one in two to this power of a class's entries.
const SIEVED_BITS: usize = 11;

/// The best vector so far.
pub struct Best<'a> {
    pub vector: Bits,
    pub weight: u64,
    announce: &'a dyn Fn(&[u64]),
}

impl<'a> Best<'a> {
    pub fn new(vector: Bits, announce: &'a dyn Fn(&[u64])) -> Self {
        Self { weight: bits::weight(&vector), vector, announce }
    }

    /// Takes `left + right` if it is lighter.
    #[cfg_attr(target_arch = "x86_64", inline(always))]
    fn offer(&mut self, left: &[u64], right: &[u64]) {
        let weight = bits::weight_of_sum(left, right);
        if weight < self.weight {
            self.vector.copy_from_slice(left);
            bits::add(&mut self.vector, right);
            self.weight = weight;
            (self.announce)(&self.vector);
        }
    }
}

/// One part of the null space, and what has been proved about it.
struct Part {
    basis: Vec<Bits>,
    /// The positions that the basis touches.
    support: Bits,
    /// No vector of the coset has fewer ones than this on the support.
    floor: u64,
}

impl Part {
    fn new(basis: Vec<Bits>) -> Self {
        let mut support = vec![0; basis[0].len()];
        for vector in &basis {
            support.iter_mut().zip(vector).for_each(|(support, word)| *support |= word);
        }
        Self { basis, support, floor: 0 }
    }

    fn weight(&self, vector: &[u64]) -> u64 {
        vector
            .iter()
            .zip(&self.support)
            .map(|(word, mask)| u64::from((word & mask).count_ones()))
            .sum()
    }

    fn settle(
        &mut self,
        best: &mut Best,
        classes: Option<&[Bits; 4]>,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let dimension = self.basis.len();
        if dimension <= WALK_DIMENSION {
            walk(&self.basis, best, budget)?;
        } else if dimension <= QUICK_DIMENSION {
            walsh::minimise(&self.basis, best, budget)?;
        } else {
            self.settle_large(best, classes, budget)?;
        }
        self.floor = self.weight(&best.vector);
        Ok(())
    }

    fn settle_large(
        &mut self,
        best: &mut Best,
        masks: Option<&[Bits; 4]>,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let dimension = self.basis.len();
        let classes =
            masks.map_or(Ok(None), |masks| Classes::new(self, masks, &best.vector, budget))?;
        if let Some(classes) = classes.as_ref().filter(|all| split::suits(all, dimension, budget)) {
            return split::minimise(self, classes, best, budget);
        }
        let sieved =
            classes.filter(|all| dimension > WALSH_DIMENSION && sieve::suits(all, dimension));
        // A light answer is proved long before a transform would end, so try that first.
        let transformed = sieved.as_ref().map_or(dimension, Classes::highest_rank);
        let allowance = (transformed <= WALSH_DIMENSION).then(|| 1 << (transformed - 6));
        if information::minimise(self, allowance, best, budget)? {
            return Ok(());
        }
        let kept = |classes: &Classes| 1 << (classes.highest_rank() - SIEVED_BITS);
        match sieved.map(|classes| sieve::minimise(self, &classes, kept(&classes), best, budget)) {
            None => walsh::minimise(&self.basis, best, budget),
            Some(Err(Stop::Memory)) => information::minimise(self, None, best, budget).map(drop),
            Some(end) => end,
        }
    }
}

/// Makes `best` as light as adding vectors of `basis` can, and returns a proved lower bound on
/// that weight. The bound equals the weight unless the budget ran out.
///
/// `classes` may name four classes of positions, of which the first two fix a vector, as do the
/// last two. It is only a hint: the ranks are checked.
pub fn minimise(
    basis: Vec<Bits>,
    classes: Option<&[Bits; 4]>,
    best: &mut Best,
    budget: &Budget,
) -> u64 {
    if basis.is_empty() {
        return best.weight;
    }
    let Ok(mut parts) = parts(basis, budget) else { return 0 };
    let count = parts.len();
    for (done, part) in parts.iter_mut().enumerate() {
        // Parts rise in dimension, so the small ones are proved first. A stop leaves `floor` true.
        let jobs = if part.basis.len() <= WALSH_DIMENSION { 1 } else { count - done };
        let _ = budget.share(jobs, || part.settle(best, classes, budget));
    }
    best.weight
        - parts.iter().map(|part| part.weight(&best.vector).saturating_sub(part.floor)).sum::<u64>()
}

/// Tries every vector, in Gray-code order.
fn walk(basis: &[Bits], best: &mut Best, budget: &Budget) -> Result<(), Stop> {
    let mut current = best.vector.clone();
    for step in 1..1u64 << basis.len() {
        budget.spend(2 * current.len())?;
        let term = &basis[step.trailing_zeros() as usize];
        vectorised(
            #[inline(always)]
            || {
                best.offer(&current, term);
                bits::add(&mut current, term);
            },
        );
    }
    Ok(())
}

/// Clears `position` from every vector but the one at `row`.
fn pivot(basis: &mut [Bits], row: usize, position: usize, budget: &Budget) -> Result<(), Stop> {
    let vector = std::mem::take(&mut basis[row]);
    let mut added = 0;
    for other in basis.iter_mut().filter(|other| !other.is_empty() && bits::get(other, position)) {
        bits::add(other, &vector);
        added += vector.len();
    }
    basis[row] = vector;
    budget.spend(added + 2 * basis.len())
}

/// In reduced form, vectors that overlap are exactly those that cannot be chosen independently.
fn parts(mut basis: Vec<Bits>, budget: &Budget) -> Result<Vec<Part>, Stop> {
    if basis.len() <= WALK_DIMENSION {
        return Ok(vec![Part::new(basis)]);
    }
    for row in 0..basis.len() {
        let position = bits::ones(&basis[row]).next().expect("a basis has no zero vector");
        pivot(&mut basis, row, position, budget)?;
    }
    let mut parts: Vec<Part> = Vec::new();
    for vector in basis {
        budget.spend(vector.len() * (parts.len() + 1))?;
        let mut joined = Part::new(vec![vector]);
        let touched = |part: &mut Part| part.weight(&joined.support) > 0;
        for mut part in parts.extract_if(.., touched).collect::<Vec<_>>() {
            joined.basis.append(&mut part.basis);
            joined
                .support
                .iter_mut()
                .zip(part.support)
                .for_each(|(support, word)| *support |= word);
        }
        parts.push(joined);
    }
    sort_by_key(&mut parts, |part| part.basis.len() as u128);
    Ok(parts)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    fn coset(random: &mut Random, words: usize, dimension: usize) -> (Bits, Vec<Bits>) {
        let mut vector = || (0..words).map(|_| random.word()).collect::<Bits>();
        (vector(), (0..dimension).map(|_| vector()).collect())
    }

    fn lightest(start: &Bits, method: impl FnOnce(&mut Best)) -> u64 {
        let mut best = Best::new(start.clone(), &|_| ());
        method(&mut best);
        assert_eq!(best.weight, bits::weight(&best.vector));
        best.weight
    }

    #[test]
    fn every_method_agrees_with_the_walk() {
        let (mut random, budget) = (Random(4), Budget::unlimited());
        for (words, dimension) in [(1, 4), (1, 7), (1, 18), (2, 12), (3, 17), (9, 15), (600, 8)] {
            let (start, basis) = coset(&mut random, words, dimension);
            let plain = lightest(&start, |best| walk(&basis, best, &budget).unwrap());
            assert_eq!(
                lightest(&start, |best| walsh::minimise(&basis, best, &budget).unwrap()),
                plain
            );
            let by_sets = |best: &mut Best| {
                assert!(
                    information::minimise(&mut Part::new(basis.clone()), None, best, &budget)
                        .unwrap()
                );
            };
            assert_eq!(lightest(&start, by_sets), plain);
            let whole =
                |best: &mut Best| assert_eq!(minimise(basis.clone(), None, best, &budget), plain);
            assert_eq!(lightest(&start, whole), plain);
        }
    }

    #[test]
    fn splitting_and_sieving_agree_with_the_walk_whatever_the_ranks_share() {
        let (mut random, budget) = (Random(5), Budget::unlimited());
        let masks = std::array::from_fn(|class| {
            (0..4).map(|at| if at == class { !0 } else { 0 }).collect()
        });
        for round in 0..60 {
            let (start, mut basis) = coset(&mut random, 4, 14);
            let shared = round % 3;
            for (at, vector) in basis.iter_mut().enumerate().skip(shared) {
                vector[at % 2] = 0;
                vector[2 + at / 2 % 2] = 0;
            }
            let plain = lightest(&start, |best| walk(&basis, best, &budget).unwrap());
            let part = || Part::new(basis.clone());
            let classes = Classes::new(&part(), &masks, &start, &budget).unwrap().unwrap();
            let by_split =
                |best: &mut Best| split::minimise(&mut part(), &classes, best, &budget).unwrap();
            assert_eq!(lightest(&start, by_split), plain);
            assert_eq!(sieve::suits(&classes, 14), shared == 0);
            for kept in [1, 20, 1000].into_iter().filter(|_| shared == 0) {
                let by_sieve = |best: &mut Best| {
                    sieve::minimise(&mut part(), &classes, kept, best, &budget).unwrap();
                };
                assert_eq!(lightest(&start, by_sieve), plain);
            }
        }
    }

    #[test]
    fn a_stopped_search_keeps_an_honest_bound() {
        let (start, basis) = coset(&mut Random(6), 4, 24);
        let fewest =
            lightest(&start, |best| walsh::minimise(&basis, best, &Budget::unlimited()).unwrap());
        for looks in [1, 2, 4, 8, 16] {
            let mut best = Best::new(start.clone(), &|_| ());
            let bound = minimise(basis.clone(), None, &mut best, &Budget::of_looks(looks));
            assert!(bound < fewest && fewest <= best.weight);
        }
    }
}
