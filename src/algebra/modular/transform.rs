//! The prices of all solutions at once: the Walsh transform's idea, for any small modulus.
//!
//! Entries to which the rows that are left add the same form a group. A group keeps one table: its
//! price for each value that may still be added. Choosing a multiple of the next row turns each
//! table, and merges the groups that only this row told apart. Near the last row few groups are
//! left, so a solution costs a few additions however many entries it has.
//!
//! Modulo 3, the entries `1` and `2` of a group have the table `[3, 2, 1]`: adding 2 makes them `0`
//! and `1`. Groups whose additions differ by an invertible factor are merged too.
//!
//! The choices of the first rows run across the lanes of a vector, and are shared among threads.
//! This is Yates's algorithm: <https://en.wikipedia.org/wiki/Yates_analysis>.

use num_integer::Integer;

use super::part::Part;
use super::{Prices, Residue, howell};
use crate::algebra::lanes;
use crate::algebra::map::Map;
use crate::budget::{Budget, Stop};
use crate::cpu::vectorised;
use crate::random::Random;

/// The work grows with the square of the modulus.
const MAX_MODULUS: u64 = 16;
const LANES: usize = 64;
/// The most choices of the last rows that one job goes through in each lane.
const JOB_CHOICES: u64 = 1 << 16;
/// The most solutions of a subspace that is searched for a better one.
const SUBSPACE_SIZE: u64 = 1 << 21;

/// One price in each lane.
type Lanes = [u16; LANES];

/// A vector, of which up to `choices - 1` may be added.
struct Row {
    entries: Vec<u8>,
    choices: u64,
}

/// Whether the modulus is small, and every price fits a lane.
pub fn suits<R>(part: &Part<R>) -> bool {
    let modulus = part.prices.modulus;
    modulus <= MAX_MODULUS && part.places.len() as u64 * (modulus - 1) <= u16::MAX.into()
}

/// Makes a part as cheap as it can be.
pub fn minimise<R: Residue>(part: &mut Part<R>, budget: &Budget) -> Result<(), Stop> {
    let rows: Vec<Row> = part
        .levels
        .iter()
        .map(|level| Row { entries: converted(&level.pivot.row), choices: level.choices })
        .collect();
    search(part, &rows, budget)
}

/// Minimises over the cheaper rows of a random basis, whose pivots are where the best is zero.
#[cold]
pub fn improve<R: Residue>(
    part: &mut Part<R>,
    random: &mut Random,
    budget: &Budget,
) -> Result<(), Stop> {
    let best: Vec<u8> = converted(&part.entries());
    let rows: Vec<Vec<u8>> = part.levels.iter().map(|level| converted(&level.pivot.row)).collect();
    let rows = promising_rows(&best, &rows, &part.prices, random, budget)?;
    budget.unreported(|| search(part, &rows, budget))
}

fn converted<A: Residue, B: Residue>(vector: &[A]) -> Vec<B> {
    vector.iter().map(|&entry| B::from_u64(entry.into())).collect()
}

fn promising_rows(
    best: &[u8],
    rows: &[Vec<u8>],
    prices: &Prices,
    random: &mut Random,
    budget: &Budget,
) -> Result<Vec<Row>, Stop> {
    let modulus = prices.modulus as u8;
    let mut order: Vec<usize> = (0..best.len()).collect();
    random.shuffle(&mut order);
    let (zeros, others): (Vec<usize>, Vec<usize>) = order.iter().partition(|&&at| best[at] == 0);
    let order = [zeros, others].concat();
    let reordered = rows.iter().map(|row| order.iter().map(|&at| row[at]).collect()).collect();
    let mut priced = Vec::new();
    for pivot in howell(reordered, modulus, budget)? {
        budget.spend(5 * best.len())?;
        let mut entries = vec![0; best.len()];
        for (&at, &entry) in order.iter().zip(&pivot.row) {
            entries[at] = entry;
        }
        let mut moved = best.to_vec();
        u8::add_multiple(&mut moved, &entries, 1, modulus);
        priced
            .push((prices.total(0, &moved), Row { entries, choices: pivot.order(modulus).into() }));
    }
    let mut chosen = Vec::new();
    let mut size = 1;
    while let Some(cheapest) = (0..priced.len()).min_by_key(|&at| priced[at].0) {
        let (_, row) = priced.swap_remove(cheapest);
        size *= row.choices;
        if size > SUBSPACE_SIZE {
            break;
        }
        chosen.push(row);
    }
    Ok(chosen)
}

/// Keeps the first of the cheapest sums of the best solution and multiples of `rows`.
fn search<R: Residue>(part: &mut Part<R>, rows: &[Row], budget: &Budget) -> Result<(), Stop> {
    let space = Space::new(converted(&part.entries()), rows, &part.prices, budget)?;
    space.scan(part.record, &mut |entries| part.keep(&converted(entries)), budget)
}

fn size(rows: &[Row]) -> u64 {
    rows.iter().map(|row| row.choices).product()
}

/// A place in the tables of the level above: a group's, with what its additions are multiplied by.
#[derive(Clone, Copy)]
struct Member {
    index: usize,
    /// What the row between the two levels adds to it.
    step: u8,
    factor: u8,
}

/// Entries to which the rows that are left add the same, but for an invertible factor.
struct Group {
    /// What each of those rows adds.
    signature: Vec<u8>,
    members: Vec<Member>,
}

/// Groups `signatures` by all but their first number, which becomes each member's step.
fn merged(signatures: impl Iterator<Item = Vec<u8>>, modulus: u8) -> Vec<Group> {
    let units: Vec<u8> = (1..modulus).filter(|unit| unit.gcd(&modulus) == 1).collect();
    let mut groups: Vec<Group> = Vec::new();
    let mut known = Map::<Vec<u8>, (usize, u8)>::default();
    for (index, signature) in signatures.enumerate() {
        let rest = &signature[1..];
        if !known.contains_key(rest) {
            for &unit in &units {
                let multiple = rest.iter().map(|&entry| entry * unit % modulus).collect();
                known.entry(multiple).or_insert((groups.len(), unit));
            }
            groups.push(Group { signature: rest.to_vec(), members: Vec::new() });
        }
        let (group, factor) = known[rest];
        groups[group].members.push(Member { index, step: signature[0], factor });
    }
    groups
}

/// How the tables after a row are made from those before it.
struct Merge {
    /// For each multiple of the row, the places that are summed, sum after sum.
    sources: Vec<Vec<u32>>,
    /// How many places each sum has.
    counts: Vec<u32>,
}

impl Merge {
    fn new(groups: &[Group], choices: u64, modulus: u8) -> Self {
        let mut merge = Self { sources: vec![Vec::new(); choices as usize], counts: Vec::new() };
        for group in groups {
            // After the last row, nothing more is added.
            for value in 0..if group.signature.is_empty() { 1 } else { modulus } {
                merge.counts.push(group.members.len() as u32);
                for (times, sources) in (0..).zip(&mut merge.sources) {
                    for &Member { index, step, factor } in &group.members {
                        let added = (times * step % modulus + factor * value) % modulus;
                        sources.push(index as u32 * u32::from(modulus) + u32::from(added));
                    }
                }
            }
        }
        merge
    }

    #[inline(always)]
    fn apply(&self, times: usize, before: &[Lanes], after: &mut [Lanes]) {
        let mut sources = self.sources[times].iter();
        for (sum, &count) in after.iter_mut().zip(&self.counts) {
            let mut total = [0; LANES];
            for &source in sources.by_ref().take(count as usize) {
                lanes::add(&mut total, &before[source as usize]);
            }
            *sum = total;
        }
    }
}

/// A start plus the multiples of some rows. The `outer` ones are chosen by lane and job.
struct Space<'a> {
    start: Vec<u8>,
    outer: &'a [Row],
    inner: &'a [Row],
    modulus: u8,
    /// The price of each value of each entry, for two laps.
    prices: Vec<Vec<u16>>,
    /// The groups of entries, before any inner row is added.
    groups: Vec<Group>,
    merges: Vec<Merge>,
}

impl<'a> Space<'a> {
    fn new(
        start: Vec<u8>,
        rows: &'a [Row],
        prices: &Prices,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let modulus = prices.modulus as u8;
        let fills_the_lanes = |cut: usize| size(&rows[..cut]) >= 3 * LANES as u64 / 4;
        let is_enough = |&cut: &usize| fills_the_lanes(cut) && size(&rows[cut..]) <= JOB_CHOICES;
        let (outer, inner) = rows.split_at((0..rows.len()).find(is_enough).unwrap_or(rows.len()));
        let places = start.len() * usize::from(modulus) * (inner.len() + 1);
        budget.fits(places, size_of::<Lanes>() + 4 * usize::from(modulus))?;
        budget.spend(30 * places)?;

        let signature =
            |at: usize| [0].into_iter().chain(inner.iter().map(|row| row.entries[at])).collect();
        let groups = merged((0..start.len()).map(signature), modulus);
        let signatures_of = |groups: &[Group]| -> Vec<Vec<u8>> {
            groups.iter().map(|group| group.signature.clone()).collect()
        };
        let mut signatures = signatures_of(&groups);
        let mut merges = Vec::new();
        for row in inner {
            let after = merged(signatures.into_iter(), modulus);
            merges.push(Merge::new(&after, row.choices, modulus));
            signatures = signatures_of(&after);
        }
        let prices_of = |at: usize| {
            (0..2 * modulus).map(|value| prices.total(at, &[value % modulus]) as u16).collect()
        };
        let prices = (0..start.len()).map(prices_of).collect();
        Ok(Self { start, outer, inner, modulus, prices, groups, merges })
    }

    /// Adds the multiples of `rows` that are the digits of `choice`, the last row's lowest.
    fn add(&self, vector: &mut [u8], rows: &[Row], mut choice: u64) {
        for row in rows.iter().rev() {
            u8::add_multiple(vector, &row.entries, (choice % row.choices) as u8, self.modulus);
            choice /= row.choices;
        }
    }

    /// Calls `better` with each job's cheapest solution, if that beats `record` and the earlier ones.
    fn scan(
        &self,
        mut record: u64,
        better: &mut dyn FnMut(&[u8]),
        budget: &Budget,
    ) -> Result<(), Stop> {
        let outer = size(self.outer);
        let worker = || {
            let first = self.groups.len() * usize::from(self.modulus);
            let lens =
                [first].into_iter().chain(self.merges.iter().map(|merge| merge.counts.len()));
            let mut tables: Vec<Vec<Lanes>> = lens.map(|len| vec![[0; LANES]; len]).collect();
            move |first: u64, budget: &Budget| {
                self.fill(first, &mut tables[0]);
                budget.spend(tables[0].len() * LANES)?;
                let mut least = Least { price: u16::MAX, lane: 0, choice: 0 };
                descend(&self.merges, &mut tables, 0, &mut least, budget)?;
                Ok((first, least))
            }
        };
        budget.spread((0..outer).step_by(LANES), worker, |result: Result<(u64, Least), Stop>| {
            let (first, Least { price, lane, choice }) = result?;
            budget.report_fraction(first as f64, outer as f64);
            if u64::from(price) < record {
                record = price.into();
                let mut vector = self.start.clone();
                self.add(&mut vector, self.outer, first + lane as u64);
                self.add(&mut vector, self.inner, choice);
                better(&vector);
            }
            Ok(())
        })
    }

    /// The first tables, with the outer choices from `first` on in their lanes.
    fn fill(&self, first: u64, tables: &mut [Lanes]) {
        let modulus = self.modulus;
        let mut values = vec![[0; LANES]; self.start.len()];
        for lane in 0..LANES {
            let mut vector = self.start.clone();
            self.add(&mut vector, self.outer, first + lane as u64);
            for (values, value) in values.iter_mut().zip(vector) {
                values[lane] = value;
            }
        }
        tables.fill([0; LANES]);
        for (table, group) in tables.chunks_mut(modulus.into()).zip(&self.groups) {
            for &Member { index, factor, .. } in &group.members {
                for (added, sums) in (0..).zip(&mut *table) {
                    let prices = &self.prices[index][usize::from(factor * added % modulus)..];
                    for (sum, &value) in sums.iter_mut().zip(&values[index]) {
                        *sum += prices[usize::from(value)];
                    }
                }
            }
        }
    }
}

/// Goes through the multiples of the rows that are left, after the inner choice so far.
fn descend(
    merges: &[Merge],
    tables: &mut [Vec<Lanes>],
    choice: u64,
    least: &mut Least,
    budget: &Budget,
) -> Result<(), Stop> {
    let (before, below) = tables.split_first_mut().expect("each row has tables after it");
    let Some((merge, rest)) = merges.split_first() else {
        least.offer(&before[0], choice);
        return Ok(());
    };
    let choices = merge.sources.len();
    budget.spend(choices * (4 + 2 * merge.sources[0].len()))?;
    vectorised(
        #[inline(always)]
        || {
            for times in 0..choices {
                let choice = choice * choices as u64 + times as u64;
                merge.apply(times, before, &mut below[0]);
                if rest.is_empty() {
                    least.offer(&below[0][0], choice);
                } else {
                    descend(rest, below, choice, least, budget)?;
                }
            }
            Ok(())
        },
    )
}

/// The cheapest solution of a job.
struct Least {
    price: u16,
    lane: usize,
    /// The number of the combination of inner rows.
    choice: u64,
}

impl Least {
    #[inline(always)]
    fn offer(&mut self, prices: &Lanes, choice: u64) {
        let price = lanes::least(prices);
        if price < self.price {
            let lane = prices.iter().take_while(|&&other| other != price).count();
            *self = Self { price, lane, choice };
        }
    }
}
