//! The weights of all `2^d` vectors of a coset at once.
//!
//! A position's signature says which basis vectors touch it. Count each signature +1 where the
//! start is 0 and -1 where it is 1. The Walsh-Hadamard transform of those counts gives each choice
//! of basis vectors its score: the zeros minus the ones of the result.
//!
//! With the start `110` and the one basis vector `111`, signature 1 counts -1 - 1 + 1. The transform
//! of `[0, -1]` is `[-1, 1]`: the start scores -1, and `001` scores 1.
//!
//! See <https://en.wikipedia.org/wiki/Fast_Walsh–Hadamard_transform>.

use std::ops::Range;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

use super::coset::Best;
use crate::algebra::bits::{self, Bits};
use crate::algebra::lanes::{LANES, Row, Score};
use crate::algebra::map::Map;
use crate::budget::{Budget, Stop};
use crate::cpu::vectorised;

/// The lowest bits of a choice run across the lanes of a vector, so that every butterfly of the
/// transform is between whole vectors.
const LANE_BITS: usize = LANES.ilog2() as usize;
/// Rows of lanes that fill the first-level cache.
const CACHED_BITS: usize = 9;
/// Rows of one thread's job, unless a block has more.
const JOB_ROWS: usize = 1 << 14;

/// Signed counts of the signatures that are not zero, among the positions in `mask`.
pub fn tally(
    start: &[u64],
    basis: &[Bits],
    mask: Option<&[u64]>,
    budget: &Budget,
) -> Result<Vec<(u64, i32)>, Stop> {
    debug_assert!(basis.len() <= 64, "a signature is one word");
    let mut counts = Map::<u64, i32>::default();
    for (at, &signs) in start.iter().enumerate() {
        let mut block = [0; 64];
        for (word, vector) in block.iter_mut().zip(basis) {
            *word = vector[at];
        }
        let touched =
            block.iter().fold(0, |any, word| any | word) & mask.map_or(!0, |mask| mask[at]);
        budget.spend(30 + 20 * touched.count_ones() as usize)?;
        if touched != 0 {
            budget.fits(counts.len(), 96)?;
            bits::transpose(&mut block);
            for bit in bits::ones_of(touched) {
                *counts.entry(block[bit]).or_default() +=
                    if signs >> bit & 1 == 1 { -1 } else { 1 };
            }
        }
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_unstable();
    Ok(counts)
}

/// Each count with its sign in every lane.
fn spread<S: Score>(counts: &[(u64, i32)]) -> Vec<(u64, [Row<S>; 2])> {
    let signed = |signature: u64, count: i32| {
        std::array::from_fn(|lane| {
            S::from_count(if odd(signature & lane as u64) { -count } else { count })
        })
    };
    let live = counts.iter().filter(|(_, count)| *count != 0);
    live.map(|&(signature, count)| {
        (signature >> LANE_BITS, [signed(signature, count), signed(signature, -count)])
    })
    .collect()
}

#[inline(always)]
fn odd(word: u64) -> bool {
    word.count_ones() % 2 == 1
}

/// The stages of the transform from distance `step` up, two at a time to halve the memory traffic.
#[cfg_attr(target_arch = "x86_64", inline(always))]
fn stages<S: Score>(rows: &mut [Row<S>], mut step: usize) {
    while step * 4 <= rows.len() {
        for group in rows.chunks_exact_mut(step * 4) {
            let (low, high) = group.split_at_mut(step * 2);
            let (a, b) = low.split_at_mut(step);
            let (c, d) = high.split_at_mut(step);
            for (((a, b), c), d) in a.iter_mut().zip(b).zip(c).zip(d) {
                let first = S::butterfly(*a, *b);
                let second = S::butterfly(*c, *d);
                (*a, *c) = S::butterfly(first.0, second.0);
                (*b, *d) = S::butterfly(first.1, second.1);
            }
        }
        step *= 4;
    }
    if step < rows.len() {
        let (low, high) = rows.split_at_mut(step);
        for (low, high) in low.iter_mut().zip(high) {
            (*low, *high) = S::butterfly(*low, *high);
        }
    }
}

/// Fills `rows` with the scores of the choices whose bits above the rows are those of `high`.
#[cfg_attr(target_arch = "x86_64", inline(always))]
fn transform<S: Score>(terms: &[(u64, [Row<S>; 2])], high: u64, rows: &mut [Row<S>]) {
    rows.fill([S::default(); LANES]);
    let mask = rows.len() - 1;
    for (signature, signed) in terms {
        let row = &mut rows[*signature as usize & mask];
        *row = S::butterfly(*row, signed[usize::from(odd(signature & high))]).0;
    }
    let cached = rows.len().min(2 << CACHED_BITS);
    for block in rows.chunks_exact_mut(cached) {
        stages(block, 1);
    }
    stages(rows, cached);
}

/// Zeros minus ones, for each of the `2^rank` choices.
pub fn scores(counts: &[(u64, i32)], rank: usize, budget: &Budget) -> Result<Vec<i32>, Stop> {
    let terms = spread::<i32>(counts);
    let row_bits = rank.saturating_sub(LANE_BITS);
    let block = 1 << block_bits(terms.len(), row_bits);
    let mut rows = vec![[0; LANES]; 1 << row_bits];
    let fill = |(at, rows): (usize, &mut [Row<i32>]), budget: &Budget| {
        vectorised(
            #[inline(always)]
            || transform(&terms, (at * block) as u64, rows),
        );
        budget.spend(block * LANES * 2)
    };
    budget.spread(rows.chunks_exact_mut(block).enumerate(), || fill, |end| end)?;
    let mut scores = rows.into_flattened();
    scores.truncate(1 << rank);
    Ok(scores)
}

/// The choices that leave each number of ones among `size` positions, for as many numbers from
/// zero up as have at most `kept` choices in all. `size` must fit an `i16`.
pub fn lightest(
    counts: &[(u64, i32)],
    rank: usize,
    size: usize,
    kept: usize,
    budget: &Budget,
) -> Result<Vec<Vec<u32>>, Stop> {
    /// Rows that are passed over together if none has a score that is wanted.
    const GROUP: usize = 8;
    let terms = spread::<i16>(counts);
    let row_bits = rank.saturating_sub(LANE_BITS);
    let block = 1 << block_bits(terms.len(), row_bits);
    let mut by_weight = vec![Vec::new(); size + 1];
    let mut held = 0;
    let highest_unwanted = AtomicI32::new(-(size as i32) - 2);
    let worker = || {
        let mut rows = vec![[0; LANES]; block];
        let terms = &terms;
        let highest_unwanted = &highest_unwanted;
        move |job: Range<u64>, budget: &Budget| {
            let unwanted = highest_unwanted.load(Relaxed);
            let mut wanted: Vec<(u32, i16)> = Vec::new();
            for high in job.clone().step_by(block) {
                budget.spend(block_work(block, terms.len()))?;
                vectorised(
                    #[inline(always)]
                    || {
                        transform(terms, high, &mut rows);
                        for (row, group) in (high..).step_by(GROUP).zip(rows.chunks(GROUP)) {
                            if i32::from(i16::highest(group)) <= unwanted {
                                continue;
                            }
                            let choices = row << LANE_BITS..1 << rank;
                            for (choice, &score) in choices.zip(group.as_flattened()) {
                                if i32::from(score) > unwanted {
                                    wanted.push((choice as u32, score));
                                }
                            }
                        }
                    },
                );
            }
            Ok((job.end, wanted))
        }
    };
    budget.spread(jobs(row_bits, block), worker, |result| {
        let (done, wanted) = result?;
        budget.report_fraction(done as f64, (1u64 << row_bits) as f64);
        for (choice, score) in wanted {
            let weight = (size as i32 - i32::from(score)) as usize / 2;
            if let Some(choices) = by_weight.get_mut(weight) {
                choices.push(choice);
                held += 1;
            }
            while held > kept {
                held -= by_weight.pop().map_or(held, |heaviest| heaviest.len());
            }
        }
        highest_unwanted.store(size as i32 - 2 * by_weight.len() as i32, Relaxed);
        Ok(())
    })?;
    Ok(by_weight)
}

/// All rows, in runs of whole blocks.
fn jobs(row_bits: usize, block: usize) -> impl Iterator<Item = Range<u64>> {
    let len = (block.max(JOB_ROWS) as u64).min(1 << row_bits);
    (0..(1 << row_bits) / len).map(move |job| job * len..(job + 1) * len)
}

/// About how many nanoseconds the transform of a block takes.
fn block_work(rows: usize, terms: usize) -> usize {
    rows * LANES / 2 + 2 * terms
}

/// A block should be cached, yet large enough to repay going through the terms once.
fn block_bits(terms: usize, row_bits: usize) -> usize {
    (terms.max(1).ilog2() as usize).clamp(CACHED_BITS, 17).min(row_bits)
}

/// Makes `best` the lightest vector of its coset. The basis has at most 63 vectors.
pub fn minimise(basis: &[Bits], best: &mut Best, budget: &Budget) -> Result<(), Stop> {
    let counts = tally(&best.vector, basis, None, budget)?;
    budget.fits(counts.len(), 192)?;
    let highest_score: i32 = counts.iter().map(|(_, count)| count.abs()).sum();
    if highest_score <= i16::MAX.into() {
        scan::<i16>(&counts, basis, best, budget)
    } else {
        scan::<i32>(&counts, basis, best, budget)
    }
}

/// Goes through the scores a block at a time, and offers the choice with each new highest.
fn scan<S: Score>(
    counts: &[(u64, i32)],
    basis: &[Bits],
    best: &mut Best,
    budget: &Budget,
) -> Result<(), Stop> {
    let terms = spread::<S>(counts);
    let start = best.vector.clone();
    let row_bits = basis.len().saturating_sub(LANE_BITS);
    let block = 1 << block_bits(terms.len(), row_bits);
    let record = AtomicI32::new(counts.iter().map(|(_, count)| count).sum());
    let worker = || {
        let mut rows = vec![[S::default(); LANES]; block];
        let terms = &terms;
        let record = &record;
        move |job: Range<u64>, budget: &Budget| {
            let mut highest = (S::from_count(record.load(Relaxed)), 0);
            for high in job.clone().step_by(block) {
                budget.spend(block_work(block, terms.len()))?;
                let top = vectorised(
                    #[inline(always)]
                    || {
                        transform(terms, high, &mut rows);
                        S::highest(&rows)
                    },
                );
                if top > highest.0 {
                    let low = rows.as_flattened().iter().take_while(|&&score| score != top).count();
                    highest = (top, high << LANE_BITS | low as u64);
                }
            }
            Ok((job.end, highest))
        }
    };
    budget.spread(jobs(row_bits, block), worker, |result| {
        let (done, (top, choice)) = result?;
        budget.report_fraction(done as f64, (1u64 << row_bits) as f64);
        if top.into() > record.load(Relaxed) {
            record.store(top.into(), Relaxed);
            best.offer(&start, &bits::combine(basis, choice));
        }
        Ok(())
    })
}
