//! The walk of `classes`, where a class has too many weights for a table.
//!
//! Its weights are streamed from the Walsh transform, and only the lightest are kept. The weight
//! in the other pair is then counted on the vector itself. No dimension may be shared.
//!
//! Each class of the 79 x 79 board has `2^32` weights. The lightest `2^21` are kept, and the class
//! is streamed again only if the front passes them.

use super::classes::{Class, Classes, Unit};
use super::coset::{Best, Part};
use super::walsh;
use crate::algebra::bits::{self, Bits};
use crate::budget::{Budget, Stop};
use crate::cpu::vectorised;

/// A class's weights are sieved again, for this many times more of them, when the front runs out.
const GROWTH: usize = 16;
/// Vectors that the first pair may try before the second is sieved. They find a good answer early.
const HEAD_START: u64 = 1 << 22;
/// Vectors of one class that are held in the cache while the other's go by.
const CACHED: usize = 128;
/// How many vectors one thread's job passes through.
const PASSING: usize = 1024;

/// The lightest entries of one class.
struct Sieve<'a> {
    class: &'a Class,
    /// What each bit of an index adds to the other pair's positions.
    across: Vec<Bits>,
    /// The most indices that may be listed.
    kept: usize,
    /// The indices that have each weight, for all the weights that are listed.
    by_weight: Vec<Vec<u32>>,
}

impl Sieve<'_> {
    /// The class's least weight.
    fn least(&self) -> usize {
        self.by_weight.iter().take_while(|indices| indices.is_empty()).count()
    }

    /// Whether every index of this weight is listed.
    fn lists(&self, weight: usize) -> bool {
        weight < self.by_weight.len()
            || self.by_weight.len() as u64 > bits::weight(&self.class.support)
    }

    /// Streams the class again, and keeps more of it.
    fn widen(&mut self, budget: &Budget) -> Result<(), Stop> {
        self.kept = self.kept.saturating_mul(GROWTH);
        // There are four classes, and a list may have room for twice what it holds.
        budget.fits(self.kept, 4 * size_of::<[u32; 2]>())?;
        let class = self.class;
        let size = bits::weight(&self.class.support) as usize;
        self.by_weight.clear();
        self.by_weight = walsh::lightest(&class.counts, class.rank(), size, self.kept, budget)?;
        Ok(())
    }

    fn choice(&self, index: u32) -> u64 {
        bits::ones_of(index.into()).fold(0, |choice, bit| choice ^ self.class.units[bit].choice)
    }

    #[cfg_attr(target_arch = "x86_64", inline(always))]
    fn add_across(&self, index: u32, vector: &mut [u64]) {
        for bit in bits::ones_of(index.into()) {
            bits::add(vector, &self.across[bit]);
        }
    }
}

/// The walk over one pair of classes.
struct Front<'a> {
    sieves: Vec<Sieve<'a>>,
    /// The start, at the other pair's positions.
    start: Bits,
    /// Every vector that is lighter than this in the pair has been seen.
    weight: usize,
    /// How many vectors that is.
    tried: u64,
}

impl<'a> Front<'a> {
    fn new(
        pair: &'a [Class],
        part: &Part,
        start: &[u64],
        kept: usize,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let is_across = |&at: &usize| pair.iter().all(|class| !bits::get(&class.support, at));
        let positions: Vec<usize> = bits::ones(&part.support).filter(is_across).collect();
        let across = |vector: &[u64]| {
            let mut gathered = bits::zeros(positions.len().max(1));
            for (at, &position) in positions.iter().enumerate() {
                if bits::get(vector, position) {
                    bits::flip(&mut gathered, at);
                }
            }
            gathered
        };
        let mut front = Self { sieves: Vec::new(), start: across(start), weight: 0, tried: 0 };
        for class in pair {
            let added_by = |unit: &Unit| across(&bits::combine(&part.basis, unit.choice));
            let mut sieve = Sieve {
                class,
                across: class.units.iter().map(added_by).collect(),
                kept: kept.div_ceil(GROWTH),
                by_weight: Vec::new(),
            };
            while !sieve.lists(sieve.least()) {
                sieve.widen(budget)?;
            }
            front.weight += sieve.least();
            front.sieves.push(sieve);
        }
        Ok(front)
    }

    /// A sieve that lacks entries for the next step.
    fn short(&self) -> Option<usize> {
        (0..2).find(|&at| !self.sieves[at].lists(self.weight - self.sieves[1 - at].least()))
    }

    /// Sees the vectors of one more weight, and calls `better` on each choice that beats `record`.
    fn advance(
        &mut self,
        record: &mut u64,
        better: &mut dyn FnMut(u64),
        budget: &Budget,
    ) -> Result<(), Stop> {
        while let Some(short) = self.short() {
            self.sieves[short].widen(budget)?;
        }
        let mut jobs = Vec::new();
        for (weight, firsts) in self.sieves[0].by_weight.iter().enumerate().take(self.weight + 1) {
            let Some(seconds) = self.sieves[1].by_weight.get(self.weight - weight) else {
                continue;
            };
            let first = Indices { sieve: &self.sieves[0], all: firsts };
            let second = Indices { sieve: &self.sieves[1], all: seconds };
            jobs.push(if firsts.len() > seconds.len() { (second, first) } else { (first, second) });
            self.tried += firsts.len() as u64 * seconds.len() as u64;
        }
        let jobs = jobs.into_iter().flat_map(|(few, many)| {
            few.chunks(CACHED)
                .flat_map(move |few| many.chunks(PASSING).map(move |many| (few, many)))
        });
        let lightest = |(few, many), budget: &Budget| self.lightest_pair(few, many, budget);
        budget.spread(
            jobs,
            || lightest,
            |result| {
                let (across, choice) = result?;
                if self.weight as u64 + across < *record {
                    *record = self.weight as u64 + across;
                    better(choice);
                }
                Ok(())
            },
        )?;
        self.weight += 1;
        budget.spend(4 * self.weight)
    }

    /// Weighs each of a `few` indices of one class with each of the `many` of the other. Gives the
    /// least weight in the other pair, and its first choice.
    fn lightest_pair(
        &self,
        few: Indices,
        many: Indices,
        budget: &Budget,
    ) -> Result<(u64, u64), Stop> {
        budget.spend(many.all.len() * ((few.all.len() + 8) * self.start.len() / 4 + 20))?;
        let mut vectors = self.start.repeat(few.all.len());
        let mut other = self.start.clone();
        let mut lightest = (u64::MAX, 0);
        vectorised(
            #[inline(always)]
            || {
                for (vector, &index) in vectors.chunks_mut(self.start.len()).zip(few.all) {
                    few.sieve.add_across(index, vector);
                }
                for &index in many.all {
                    other.fill(0);
                    many.sieve.add_across(index, &mut other);
                    let (least, at) = nearest(&vectors, &other);
                    if least < lightest.0 {
                        lightest =
                            (least, few.sieve.choice(few.all[at]) ^ many.sieve.choice(index));
                    }
                }
            },
        );
        Ok(lightest)
    }
}

/// Some entries of one class.
#[derive(Clone, Copy)]
struct Indices<'a> {
    sieve: &'a Sieve<'a>,
    all: &'a [u32],
}

impl Indices<'_> {
    fn chunks(self, len: usize) -> impl Iterator<Item = Self> {
        self.all.chunks(len).map(move |all| Self { all, ..self })
    }
}

/// The least distance from `other` to one of `vectors`, and which that is.
#[inline(always)]
fn nearest(vectors: &[u64], other: &[u64]) -> (u64, usize) {
    let mut nearest = (u64::MAX, 0);
    for (at, vector) in vectors.chunks_exact(other.len()).enumerate() {
        let distance = bits::weight_of_sum(vector, other);
        if distance < nearest.0 {
            nearest = (distance, at);
        }
    }
    nearest
}

/// Whether the classes share no dimension, and have weights that the transform can hold.
pub fn suits(classes: &Classes, dimension: usize) -> bool {
    let is_countable = |class: &Class| i16::try_from(bits::weight(&class.support)).is_ok();
    classes.shared(dimension) == 0 && classes.all.iter().all(is_countable)
}

/// Makes `best` the lightest vector. At first, `kept` entries of each class are kept.
pub fn minimise(
    part: &mut Part,
    classes: &Classes,
    kept: usize,
    best: &mut Best,
    budget: &Budget,
) -> Result<(), Stop> {
    debug_assert!(suits(classes, part.basis.len()));
    let mut record = part.weight(&best.vector);
    let mut fronts: Vec<Front> = Vec::new();
    loop {
        let lightest_unseen: u64 = fronts.iter().map(|front| front.weight as u64).sum();
        part.floor = part.floor.max(record.min(lightest_unseen));
        if part.floor >= record {
            return Ok(());
        }
        let next = match &fronts[..] {
            [first, second] => usize::from(second.tried < first.tried),
            [first] if first.tried < HEAD_START && first.short().is_none() => 0,
            _ => {
                let pair = &classes.all[2 * fronts.len()..][..2];
                fronts.push(Front::new(pair, part, &classes.start, kept, budget)?);
                continue;
            }
        };
        let mut better = |choice| best.offer(&classes.start, &bits::combine(&part.basis, choice));
        fronts[next].advance(&mut record, &mut better, budget)?;
    }
}
