//! Knights and pages cross a river. No page may be with another knight unless his own is there.
//!
//! The pairs' names do not matter: "knight 1 and page 1 across" is as good as the same for pair 2.
//! So the search counts only how many knights and pages have crossed, and 64 pairs have a few
//! hundred positions. See <https://en.wikipedia.org/wiki/Missionaries_and_cannibals_problem>.

use super::words::RiverFault;
use crate::algebra::bits::ones_of;
use crate::budget::Budget;
use crate::puzzles::answer::Answer;
use crate::puzzles::step::{Move, Step};
use crate::search::{self, Puzzle};

/// A crossing to be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct River {
    pub pairs: u32,
    /// How many the boat holds.
    pub boat: u32,
    pub start: Banks,
}

/// Some people, a bit for each pair. A move is the people in the boat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct People {
    pub knights: u64,
    pub pages: u64,
}

impl People {
    /// No page may be with another knight, unless his own is there.
    fn check(self) -> Result<(), RiverFault> {
        match self.pages & !self.knights {
            alone @ 1.. if self.knights != 0 => {
                Err(RiverFault::Unguarded { page: alone.trailing_zeros() + 1 })
            }
            _ => Ok(()),
        }
    }

    /// Those who are in one of the two, but not in both.
    pub fn toggled(self, other: Self) -> Self {
        Self { knights: self.knights ^ other.knights, pages: self.pages ^ other.pages }
    }

    fn len(self) -> u32 {
        self.knights.count_ones() + self.pages.count_ones()
    }

    /// Whether all of the `other` are among them.
    pub fn contains(self, other: Self) -> bool {
        other.knights & !self.knights == 0 && other.pages & !self.pages == 0
    }
}

impl Step for People {
    fn to_move(self) -> Move {
        let list = |people| ones_of(people).map(|at| at as u8).collect();
        Move::Crossing { knights: list(self.knights), pages: list(self.pages) }
    }

    fn from_move(step: &Move) -> Option<Self> {
        let Move::Crossing { knights, pages } = step else { return None };
        let mask = |people: &[u8]| {
            people.iter().try_fold(0, |mask, &at| Some(mask | 1u64.checked_shl(at.into())?))
        };
        Some(Self { knights: mask(knights)?, pages: mask(pages)? })
    }
}

/// Who has crossed, and where the boat is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Banks {
    pub across: People,
    pub boat_across: bool,
}

/// The lowest `count` members of `people`, or all of them.
fn first(people: u64, count: u32) -> u64 {
    ones_of(people).take(count as usize).fold(0, |mask, at| mask | 1 << at)
}

impl River {
    /// The fewest crossings.
    pub(super) fn fewest_crossings(self, budget: &Budget) -> Answer {
        Answer::from_search(&search::breadth_first(&self, self.start, budget))
    }

    /// All the knights and pages.
    pub fn everyone(self) -> People {
        let all = u64::MAX >> (64 - self.pairs);
        People { knights: all, pages: all }
    }

    fn at_boat(self, banks: Banks) -> People {
        if banks.boat_across { banks.across } else { banks.across.toggled(self.everyone()) }
    }

    /// Whether the rules allow a position.
    pub(super) fn check_banks(self, banks: Banks) -> Result<(), RiverFault> {
        banks.across.check()?;
        banks.across.toggled(self.everyone()).check()?;
        if self.at_boat(banks).len() == 0 { Err(RiverFault::BoatAlone) } else { Ok(()) }
    }

    /// The position after a crossing, if the rules allow that.
    pub(super) fn crossed(self, banks: Banks, crew: People) -> Result<Banks, RiverFault> {
        if !(1..=self.boat).contains(&crew.len()) {
            return Err(RiverFault::Seats { seats: self.boat });
        }
        if !self.at_boat(banks).contains(crew) {
            return Err(RiverFault::NotAtTheBoat);
        }
        crew.check()?;
        let after = self.apply(&banks, &crew);
        self.check_banks(after).map(|()| after)
    }
}

impl Puzzle for River {
    type State = Banks;
    type Move = People;
    type Key = (u32, u32, bool);

    /// One crew for each count of knights and pages; the others only rename the pairs. A knight
    /// who goes without his page is, where possible, one whose page is not left behind.
    fn moves(&self, &banks: &Banks, mut visit: impl FnMut(People)) {
        let here = self.at_boat(banks);
        for pages in 0..=here.pages.count_ones().min(self.boat) {
            let aboard = first(here.pages, pages);
            for knights in 0..=here.knights.count_ones().min(self.boat - pages) {
                let mut crew = People { knights: 0, pages: aboard };
                // Knights whose pages are aboard, then those whose pages are gone, then any.
                for pool in [aboard, !here.pages, u64::MAX] {
                    crew.knights |= first(
                        here.knights & pool & !crew.knights,
                        knights - crew.knights.count_ones(),
                    );
                }
                if self.crossed(banks, crew).is_ok() {
                    visit(crew);
                }
            }
        }
    }

    fn apply(&self, banks: &Banks, &crew: &People) -> Banks {
        Banks { across: banks.across.toggled(crew), boat_across: !banks.boat_across }
    }

    /// When both banks are safe, the counts fix the position up to the names of the pairs.
    fn key(&self, banks: &Banks) -> Self::Key {
        (banks.across.knights.count_ones(), banks.across.pages.count_ones(), banks.boat_across)
    }

    fn is_solved(&self, banks: &Banks) -> bool {
        banks.across == self.everyone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every crew, and no merging.
    struct Plain(River);

    impl Puzzle for Plain {
        type State = Banks;
        type Move = People;
        type Key = (u64, u64, bool);

        fn moves(&self, &banks: &Banks, visit: impl FnMut(People)) {
            let all = 0..1 << self.0.pairs;
            let crews = all
                .clone()
                .flat_map(|knights| all.clone().map(move |pages| People { knights, pages }));
            crews.filter(|&crew| self.0.crossed(banks, crew).is_ok()).for_each(visit);
        }
        fn apply(&self, banks: &Banks, crew: &People) -> Banks {
            self.0.apply(banks, crew)
        }
        fn key(&self, banks: &Banks) -> Self::Key {
            (banks.across.knights, banks.across.pages, banks.boat_across)
        }
        fn is_solved(&self, banks: &Banks) -> bool {
            self.0.is_solved(banks)
        }
    }

    /// Every position that the rules allow.
    fn starts(river: River) -> impl Iterator<Item = Banks> {
        let all = river.everyone().knights;
        let banks = move |bits: u64| Banks {
            across: People { knights: bits >> 1 & all, pages: bits >> 1 >> river.pairs },
            boat_across: bits & 1 == 1,
        };
        (0..2 << (2 * river.pairs))
            .map(banks)
            .filter(move |&banks| river.check_banks(banks).is_ok())
    }

    #[test]
    fn merging_pairs_loses_nothing_from_any_start() {
        let budget = Budget::unlimited();
        for (pairs, boat) in (1..=6).flat_map(|pairs| (1..=5).map(move |boat| (pairs, boat))) {
            let rules = River { pairs, boat, start: Banks::default() };
            // The plain search is slow for many pairs.
            for start in starts(rules).take(if pairs > 4 { 3 } else { usize::MAX }) {
                let river = River { start, ..rules };
                let plain = search::breadth_first(&Plain(river), start, &budget);
                let answer = river.fewest_crossings(&budget);
                assert_eq!(answer.total(), Answer::from_search(&plain).total(), "{river:?}");
                let end = answer
                    .own_moves()
                    .into_iter()
                    .try_fold(start, |banks, crew| river.crossed(banks, crew));
                assert_eq!(river.is_solved(&end.unwrap()), answer.minimal());
            }
        }
    }
}
