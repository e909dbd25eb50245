//! Makes different boards that need a given number of moves.
//!
//! Each is found by a climb from the goal. Where that keeps failing or repeating itself, a census
//! lists what is left. Effort is measured in the solvers' own units of work and not by the clock,
//! so a seed always gives the same boards.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::analyse::{SUMMIT, Study};
use super::rule_set::{Level, RuleSet};
use super::unique::has_one_answer;
use crate::algebra::map::Map;
use crate::budget::{Budget, Stop};
use crate::puzzles::lights::Rule;
use crate::random::Random;

/// Seconds of work for a climb. They double whenever a number of moves is not reached.
const CLIMB_SECONDS: f64 = 0.25;
/// The same for learning how hard a board can be, to which a difficulty is relative.
const GAUGE_SECONDS: f64 = 0.03;
/// Boards in a row that may be repeats, or have several answers.
const PATIENCE: usize = 100;
/// Where order matters, a census of so many positions is quicker than a climb.
const QUICK_CENSUS: f64 = 1e6;
/// Bytes that a board takes for each of its cells: twice itself, its answer and their text.
const CELL_BYTES: usize = 12;

/// How hard a board is, among those of its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

/// How many moves the boards should need.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fewest {
    Between(RangeInclusive<u64>),
    Relative(Difficulty),
}

/// What is asked for.
pub struct Wish {
    pub fewest: Fewest,
    pub count: usize,
    pub seed: u64,
    pub is_unique: bool,
}

/// Why there are fewer boards than were asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Stopped(Stop),
    /// It is proved that there are no more.
    Exhausted,
    /// No position needs as many moves. One is `known` to need so many, and none more than `ceiling`.
    TooHard {
        known: u64,
        ceiling: u64,
    },
}

impl From<Stop> for Failure {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

/// What is known of the boards that need one number of moves.
#[derive(Default)]
struct Shelf {
    /// How many different ones were found, whether or not they were taken.
    found: usize,
    /// The census's nodes that have not been tried, once they are needed.
    untried: Option<Vec<usize>>,
    supply: Supply,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Supply {
    #[default]
    Open,
    /// There may be more, but they are hard to find.
    Stalled,
    Exhausted,
}

/// What the search for one more board came to.
enum Found {
    Level(Level),
    Nothing(Supply),
}

struct Maker<'a> {
    study: Study<'a>,
    wish: &'a Wish,
    range: RangeInclusive<u64>,
    random: Random,
    seconds: f64,
    seen: Map<Vec<u8>, ()>,
    shelves: Map<u64, Shelf>,
}

/// Hands each board to `take` as it is found.
pub fn generate(
    rules: &RuleSet,
    wish: &Wish,
    budget: &Budget,
    mut take: impl FnMut(Level),
) -> Result<(), Failure> {
    let mut study = Study::new(rules, budget)?;
    let mut random = Random(wish.seed);
    if rules.lights.rule != Rule::Free && study.size() <= QUICK_CENSUS {
        study.take_census(u64::MAX)?;
    }
    let range = match &wish.fewest {
        Fewest::Between(range) => attainable(range, &mut study, &mut random)?,
        Fewest::Relative(difficulty) => {
            study.climb(GAUGE_SECONDS, &mut random)?;
            relative(*difficulty, study.record())
        }
    };
    let seen = Map::default();
    let mut maker =
        Maker { study, wish, range, random, seconds: CLIMB_SECONDS, seen, shelves: Map::default() };
    for made in 0..wish.count {
        budget.report_fraction(made as f64, wish.count as f64);
        budget.fits(maker.seen.len(), 200 + CELL_BYTES * rules.lights.board.cells.len())?;
        take(maker.next(made)?);
    }
    Ok(())
}

/// The range, without the top that cannot be reached.
fn attainable(
    range: &RangeInclusive<u64>,
    study: &mut Study,
    random: &mut Random,
) -> Result<RangeInclusive<u64>, Failure> {
    let least = *range.start();
    let most = study.findings.ceiling.unwrap_or(SUMMIT).min(*range.end());
    let mut reached = study.record();
    if least <= most && reached < most {
        reached = reached.max(study.towards(most, CLIMB_SECONDS, random)?.total);
    }
    if least <= most && reached >= most {
        return Ok(least..=most);
    }
    let ended = study.complete(&|_| ());
    let known = reached.max(study.record());
    match study.findings.ceiling {
        Some(ceiling) if ceiling < least => Err(Failure::TooHard { known, ceiling }),
        _ => Ok(ended.map(|()| least..=known.min(most).max(least))?),
    }
}

/// A share of the `hardest` that a short climb finds.
fn relative(difficulty: Difficulty, hardest: u64) -> RangeInclusive<u64> {
    let [least, most] = match difficulty {
        Difficulty::Easy => [15, 25],
        Difficulty::Medium => [45, 55],
        Difficulty::Hard => [75, 90],
    };
    let share = |percent: u128| (u128::from(hardest) * percent).div_ceil(100) as u64;
    share(least)..=share(most)
}

impl Maker<'_> {
    /// The board that follows so many others. If its own number of moves has none to give, the
    /// nearest number does.
    fn next(&mut self, made: usize) -> Result<Level, Failure> {
        let planned = self.planned(made);
        loop {
            self.study.budget.spend(10 * self.shelves.len())?;
            if let Some(moves) = self.nearest_open(planned) {
                match self.find(moves)? {
                    Found::Level(level) => return Ok(level),
                    Found::Nothing(supply) => {
                        self.shelves.entry(moves).or_default().supply = supply;
                    }
                }
                continue;
            }
            let mut has_hope = false;
            for shelf in self.shelves.values_mut().filter(|shelf| shelf.supply == Supply::Stalled) {
                shelf.supply = Supply::Open;
                has_hope = true;
            }
            if !has_hope {
                return Err(Failure::Exhausted);
            }
        }
    }

    /// The boards are spread evenly over the range. A single one is anywhere in it.
    fn planned(&mut self, made: usize) -> u64 {
        let least = *self.range.start();
        let width = u128::from(self.range.end() - least);
        let count = self.wish.count as u128;
        let offset = if count == 1 {
            u128::from(self.random.word()) % (width + 1)
        } else if count > width {
            made as u128 * (width + 1) / count
        } else {
            made as u128 * width / (count - 1)
        };
        least + offset as u64
    }

    fn nearest_open(&self, planned: u64) -> Option<u64> {
        let is_open =
            |moves: &u64| self.shelves.get(moves).is_none_or(|shelf| shelf.supply == Supply::Open);
        let below = (*self.range.start()..=planned).rev().find(is_open);
        let above = (planned..=*self.range.end()).find(is_open);
        above.into_iter().chain(below).min_by_key(|moves| moves.abs_diff(planned))
    }

    /// A new board that needs so many moves, or why there is none.
    fn find(&mut self, moves: u64) -> Result<Found, Stop> {
        if let Some(found) = self.find_in_census(moves)? {
            return Ok(found);
        }
        for _ in 0..PATIENCE {
            let level = self.study.towards(moves, self.seconds, &mut self.random)?;
            if level.total != moves {
                self.study.budget.check()?;
                self.seconds *= 2.0;
                break;
            }
            if self.is_wanted(&level)? {
                return Ok(Found::Level(level));
            }
        }
        if self.has_found_all(moves)? {
            return Ok(Found::Nothing(Supply::Exhausted));
        }
        self.study.take_census(*self.range.end())?;
        Ok(self.find_in_census(moves)?.unwrap_or(Found::Nothing(Supply::Stalled)))
    }

    /// `None` if there is no census of that layer.
    fn find_in_census(&mut self, moves: u64) -> Result<Option<Found>, Stop> {
        loop {
            let Some(census) = &self.study.census else { return Ok(None) };
            let Some(nodes) = census.needing(moves) else { return Ok(None) };
            let untried = self
                .shelves
                .entry(moves)
                .or_default()
                .untried
                .get_or_insert_with(|| nodes.collect());
            if untried.is_empty() {
                return Ok(Some(Found::Nothing(Supply::Exhausted)));
            }
            let node = untried.swap_remove(self.random.below(untried.len()));
            let level = self.study.rules.level(census.cells(node), self.study.budget)?;
            if self.is_wanted(&level)? {
                return Ok(Some(Found::Level(level)));
            }
        }
    }

    fn is_wanted(&mut self, level: &Level) -> Result<bool, Stop> {
        let Study { rules, budget, ref linear, .. } = self.study;
        budget.fits(self.seen.len(), 64 + level.cells.len())?;
        if self.seen.insert(level.cells.clone(), ()).is_some() {
            return Ok(false);
        }
        self.shelves.entry(level.total).or_default().found += 1;
        let has_one_solution =
            rules.lights.rule == Rule::Free && rules.lights.goals() == 1 && linear.quiet.is_empty();
        Ok(!self.wish.is_unique || has_one_solution || has_one_answer(rules, level, budget)?)
    }

    fn has_found_all(&mut self, moves: u64) -> Result<bool, Stop> {
        if self.study.findings.counts.is_none() {
            self.study.count_by_cosets(&mut self.random)?;
        }
        let found = BigUint::from(self.shelves.get(&moves).map_or(0, |shelf| shelf.found));
        let counts = self.study.findings.counts.as_ref();
        Ok(counts.is_some_and(|counts| counts.get(moves as usize).is_none_or(|all| *all <= found)))
    }
}
