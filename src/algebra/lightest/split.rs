//! Proves a minimum over `2^d` vectors after looking at about `2^(d/2)` of them.
//!
//! The positions fall into four classes, each of which sees only about half of the dimensions,
//! so that its weights fit in a table. The first two classes together fix a vector, and so do the
//! last two. Each pair is walked in order of rising weight, looking up the other pair's weight.
//! A vector not yet seen is behind both fronts, so the search ends when they add up to the best.

use super::{Best, Part, walsh};
use crate::algebra::bits::{self, Bits};
use crate::algebra::sort_by_key;
use crate::budget::{Budget, Stop};

const MAX_RANK: usize = 25;
/// A pair's two classes may both see this many dimensions.
const MAX_SHARED: usize = 8;

/// A linear map from choices of basis vectors, as one mask for each output bit.
#[derive(Clone, Default)]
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

    fn apply(&self, choice: u64) -> u32 {
        self.0.iter().rev().fold(0, |index, mask| index << 1 | (mask & choice).count_ones() & 1)
    }

    /// Writes a form in the span as a sum of masks.
    fn coordinates(&self, form: u64) -> u64 {
        self.0.iter().rev().fold(0, |sum, &mask| sum << 1 | u64::from(form & lowest(mask) != 0))
    }
}

fn lowest(word: u64) -> u64 {
    word & word.wrapping_neg()
}

/// One class: the table of its weights, less the least of them.
struct Class {
    excess: Vec<i32>,
    least: u64,
    /// How many table entries have each excess.
    histogram: Vec<u64>,
}

impl Class {
    fn new(
        projection: &Projection,
        counts: &[(u64, i32)],
        weight: u64,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let counts: Vec<_> =
            counts.iter().map(|&(form, count)| (projection.coordinates(form), count)).collect();
        let mut excess = walsh::scores(&counts, projection.0.len(), budget)?;
        let (start, top) = (excess[0], excess.iter().copied().max().unwrap_or(0));
        let mut histogram = Vec::new();
        for score in &mut excess {
            *score = (top - *score) / 2;
            if histogram.len() <= *score as usize {
                histogram.resize(*score as usize + 1, 0);
            }
            histogram[*score as usize] += 1;
        }
        budget.spend(2 * excess.len())?;
        Ok(Self { excess, least: weight - ((top - start) / 2) as u64, histogram })
    }
}

/// What one class's table index adds to a choice. The two classes of a pair agree on a choice
/// exactly when their `check`s are equal.
#[derive(Clone, Copy, Default)]
struct Share {
    choice: u64,
    check: u32,
    /// The indices in the other pair's tables.
    across: [u32; 2],
}

/// The entries of one class's table that are light enough to be wanted yet.
struct Queue {
    /// The share of each index bit.
    units: Vec<Share>,
    /// By excess, and within that in order of `check`.
    levels: Vec<Vec<Share>>,
}

impl Queue {
    fn extend_to(&mut self, level: usize, class: &Class, budget: &Budget) -> Result<(), Stop> {
        let (from, histogram) = (self.levels.len(), &class.histogram);
        if level < from || from == histogram.len() {
            return Ok(());
        }
        // Each extension scans the whole table, so it takes several times what is held already.
        let wanted = 4 * histogram[..from].iter().sum::<u64>() + class.excess.len() as u64 / 512;
        let (mut to, mut held) = (0, 0);
        while to < histogram.len() && (to <= level || held < wanted) {
            held += histogram[to];
            to += 1;
        }
        budget.fits(held as usize, 16 * size_of::<Share>())?;
        budget.spend(class.excess.len() + 30 * held as usize)?;
        self.levels.resize(to, Vec::new());
        for (index, &excess) in class.excess.iter().enumerate() {
            if (from..to).contains(&(excess as usize)) {
                let mut sum = Share::default();
                for unit in bits::ones_of(index as u64).map(|bit| self.units[bit]) {
                    sum.choice ^= unit.choice;
                    sum.check ^= unit.check;
                    sum.across = [sum.across[0] ^ unit.across[0], sum.across[1] ^ unit.across[1]];
                }
                self.levels[excess as usize].push(sum);
            }
        }
        self.levels[from..]
            .iter_mut()
            .for_each(|level| sort_by_key(level, |share| share.check.into()));
        Ok(())
    }
}

/// Inverts a pair of projections, or finds that they do not fix a choice.
fn queues(own: [&Projection; 2], across: [&Projection; 2], dimension: usize) -> Option<[Queue; 2]> {
    // Each row is a form, and the index bits of both tables whose sum is its value.
    let mut rows: Vec<(u64, u64)> =
        own[0].0.iter().chain(&own[1].0).zip(0..).map(|(&form, at)| (form, 1 << at)).collect();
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
    if rows.len() - dimension > MAX_SHARED {
        return None;
    }
    let unit = |bit: usize| {
        let column = rows.iter().rev().fold(0, |column, row| column << 1 | row.1 >> bit & 1);
        let choice = column & ((1 << dimension) - 1);
        Share {
            choice,
            check: (column >> dimension) as u32,
            across: across.map(|class| class.apply(choice)),
        }
    };
    let queue = |bits: std::ops::Range<usize>| Queue {
        units: bits.map(unit).collect(),
        levels: Vec::new(),
    };
    Some([queue(0..own[0].0.len()), queue(own[0].0.len()..rows.len())])
}

/// The walk over one pair of classes.
struct Front<'a> {
    own: &'a [Class],
    across: &'a [Class],
    queues: [Queue; 2],
    /// Every choice whose excess in this pair is lower has been seen.
    level: usize,
}

impl Front<'_> {
    /// About how many choices the next level holds.
    fn cost(&self) -> u64 {
        let [first, second] = [&self.own[0].histogram, &self.own[1].histogram];
        let lows = first.iter().take(self.level + 1).enumerate();
        lows.map(|(low, count)| count * second.get(self.level - low).unwrap_or(&0)).sum()
    }

    /// Sees one more level, and calls `better` on each choice whose whole excess beats `record`.
    fn advance(
        &mut self,
        record: &mut i32,
        better: &mut dyn FnMut(u64),
        budget: &Budget,
    ) -> Result<(), Stop> {
        for (queue, class) in self.queues.iter_mut().zip(self.own) {
            queue.extend_to(self.level, class, budget)?;
        }
        let (third, fourth) = (&self.across[0].excess, &self.across[1].excess);
        let level = self.level as i32;
        budget.spend(10 * self.level)?;
        for (low, firsts) in self.queues[0].levels.iter().take(self.level + 1).enumerate() {
            let Some(seconds) = self.queues[1].levels.get(self.level - low) else { continue };
            for seconds in seconds.chunk_by(|left, right| left.check == right.check) {
                let from = firsts.partition_point(|first| first.check < seconds[0].check);
                for first in
                    firsts[from..].iter().take_while(|first| first.check == seconds[0].check)
                {
                    budget.spend(8 * seconds.len())?;
                    for second in seconds {
                        let excess = level
                            + third[(first.across[0] ^ second.across[0]) as usize]
                            + fourth[(first.across[1] ^ second.across[1]) as usize];
                        if excess < *record {
                            *record = excess;
                            better(first.choice ^ second.choice);
                        }
                    }
                }
            }
        }
        self.level += 1;
        Ok(())
    }
}

/// Makes `best` the lightest vector, or returns false if the classes do not split this part.
pub fn minimise(
    part: &mut Part,
    masks: Option<&[Bits; 4]>,
    best: &mut Best,
    budget: &Budget,
) -> Result<bool, Stop> {
    let dimension = part.basis.len();
    let Some(masks) = masks.filter(|_| dimension <= 2 * MAX_RANK) else { return Ok(false) };
    let start = best.vector.clone();
    let (mut counts, mut views) = (Vec::new(), Vec::new());
    for mask in masks {
        let tally = walsh::tally(&start, &part.basis, Some(mask), budget)?;
        let view = Projection::spanning(tally.iter().map(|&(form, _)| form));
        if view.0.len() > MAX_RANK {
            return Ok(false);
        }
        counts.push(tally);
        views.push(view);
    }
    let (near, far) = ([&views[0], &views[1]], [&views[2], &views[3]]);
    let (Some(near_queues), Some(far_queues)) =
        (queues(near, far, dimension), queues(far, near, dimension))
    else {
        return Ok(false);
    };
    if budget.fits(views.iter().map(|view| 1 << view.0.len()).sum(), 6).is_err() {
        return Ok(false);
    }
    let mut classes = Vec::new();
    for ((view, counts), mask) in views.iter().zip(&counts).zip(masks) {
        let pressed: Bits = start.iter().zip(mask).map(|(word, mask)| word & mask).collect();
        classes.push(Class::new(view, counts, part.weight(&pressed), budget)?);
    }
    let least: u64 = classes.iter().map(|class| class.least).sum();
    let mut record = classes.iter().map(|class| class.excess[0]).sum();
    let (near, far) = classes.split_at(2);
    let mut fronts = [
        Front { own: near, across: far, queues: near_queues, level: 0 },
        Front { own: far, across: near, queues: far_queues, level: 0 },
    ];
    while fronts[0].level + fronts[1].level < record as usize {
        part.floor = least + (fronts[0].level + fronts[1].level) as u64;
        let cheaper = usize::from(fronts[1].cost() < fronts[0].cost());
        let mut better = |choice| best.offer(&start, &bits::combine(&part.basis, choice));
        fronts[cheaper].advance(&mut record, &mut better, budget)?;
    }
    Ok(true)
}
