//! Rounds of IDA*, with larger tables whenever a round would take longer than building them.

use std::marker::PhantomData;

use super::ladder::{self, Ladder, Rung, Rungs};
use super::positions::Positions;
use crate::budget::{Budget, Stop};
use crate::search::{Guide, Verdict, deepening};

/// A round of fewer nanoseconds says little about the next.
const TELLING: f64 = 2e4;

/// A round that takes so many times as long as expected is broken off, so that drafts and larger
/// tables get their turn. It may always take some nanoseconds.
const OVERRUN: f64 = 6.0;
const FREE_RUN: f64 = 1e7;
/// Tables that are larger than about this take longer for each entry.
const CACHE_BYTES: f64 = 2e7;

/// What a step has come to.
pub struct Advance {
    pub answer: Option<Vec<u16>>,
    /// No answer is shorter.
    pub floor: usize,
    pub explored: u64,
}

/// IDA*, with tables of any kind.
pub trait Deepening {
    /// About the nanoseconds to find or rule out an answer of this length.
    fn work_for(&self, length: usize) -> f64;

    /// About those of the next step towards that.
    fn work_of_step(&self, floor: usize) -> f64;

    /// Builds larger tables, or searches for an answer whose length is the `floor`.
    fn step(&mut self, floor: usize, budget: &Budget) -> Result<Advance, Stop>;
}

pub struct Climb<'a, const N: usize, L> {
    positions: &'a Positions<'a, N>,
    board: &'a [u8],
    /// The lengths of answers differ by multiples of this.
    stride: usize,
    /// Those that the memory allows.
    rungs: Vec<Rung>,
    /// The one that has been built.
    rung: Option<usize>,
    /// The length and the nanoseconds of its last round.
    last: (usize, f64),
    /// How many times as long a round takes for each further move.
    growth: f64,
    ladder: PhantomData<L>,
}

impl<'a, const N: usize, L: Ladder<N>> Climb<'a, N, L> {
    pub fn new(
        positions: &'a Positions<'a, N>,
        board: &'a [u8],
        stride: usize,
        budget: &Budget,
    ) -> Self {
        let mut rungs = L::Tables::rungs(positions.problem);
        for rung in &mut rungs {
            rung.work *= (rung.bytes / CACHE_BYTES).clamp(1.0, 3.0);
        }
        // The smaller tables are kept too, and all of them may take half of the memory.
        let mut bytes = 0.0;
        let fits = |rung: &&Rung| {
            bytes += rung.bytes;
            bytes < 1e9 && budget.allows(2 * bytes as usize)
        };
        rungs.truncate(rungs.iter().take_while(fits).count().max(1));
        let growth = (0.7 * positions.problem.branching()).max(2.0);
        Self {
            positions,
            board,
            stride,
            rungs,
            rung: None,
            last: (0, 0.0),
            growth,
            ladder: PhantomData,
        }
    }

    /// The rung to build before a round of this length, if any, and that round's work.
    fn plan(&self, length: usize) -> (Option<usize>, f64) {
        let Some(built) = self.rung else { return (Some(0), 0.0) };
        let mut work = (self.last.0..length).fold(self.last.1, |work, _| work * self.growth);
        let mut better = None;
        for (index, rung) in self.rungs.iter().enumerate().skip(built + 1) {
            if rung.work >= work {
                break;
            }
            better = Some(index);
            work /= rung.gain;
        }
        (better, work)
    }

    fn note(&mut self, length: usize, work: f64) {
        let (last_length, last_work) = std::mem::replace(&mut self.last, (length, work));
        if last_length + self.stride == length && last_work >= TELLING {
            let ratio = work / last_work;
            self.growth = if self.stride == 2 { ratio.sqrt() } else { ratio }.max(1.1);
        }
    }
}

impl<const N: usize, L: Ladder<N>> Deepening for Climb<'_, N, L> {
    fn work_for(&self, length: usize) -> f64 {
        let (better, work) = self.plan(length);
        work + better.map_or(0.0, |rung| self.rungs[rung].work)
    }

    fn work_of_step(&self, floor: usize) -> f64 {
        let (better, work) = self.plan(floor);
        better.map_or(work, |rung| self.rungs[rung].work)
    }

    fn step(&mut self, floor: usize, budget: &Budget) -> Result<Advance, Stop> {
        let problem = self.positions.problem;
        let (better, expected) = self.plan(floor);
        let index = better.or(self.rung).unwrap_or(0);
        let rung = self.rungs[index];
        let tables = match ladder::tables(problem, rung, || L::Tables::build(problem, rung, budget))
        {
            Err(Stop::Memory) if better.is_some() && index > 0 => {
                self.rungs.truncate(index);
                return Ok(Advance { answer: None, floor, explored: 0 });
            }
            tables => tables?,
        };
        self.rung = Some(index);
        let (puzzle, start) = L::start(self.positions, &tables, self.board);
        let estimate = puzzle.estimate(&start);
        let mut advance = Advance { answer: None, floor: floor.max(estimate), explored: 0 };
        // New tables are tried on lengths that are ruled out already, to see how good they are.
        let lengths = if better.is_some() {
            self.last = (advance.floor, 0.0);
            estimate + (floor + estimate) % self.stride..floor
        } else {
            floor..floor + 1
        };
        for length in lengths.step_by(self.stride) {
            let most = (OVERRUN * expected).max(FREE_RUN) / puzzle.work() as f64;
            let search = deepening::of_length(&puzzle, start.clone(), length, most as u64, budget);
            advance.explored += search.explored;
            self.note(length, search.explored as f64 * puzzle.work() as f64);
            match search.verdict {
                Verdict::Unsolvable => advance.floor = advance.floor.max(length + 1),
                Verdict::Solved(actions) => advance.answer = Some(actions),
                Verdict::Stopped(Stop::Memory) => self.last.1 *= 2.0,
                Verdict::Stopped(stop) => return Err(stop),
            }
            if self.last.1 > (rung.work / 50.0).min(FREE_RUN) {
                break;
            }
        }
        Ok(advance)
    }
}
