//! Knights and pages cross a river. No page may be with another knight unless his own is there.
//!
//! The pairs' names do not matter: "knight 1 and page 1 across" is as good as the same for pair 2.
//! So the search counts only how many knights and pages have crossed, and 64 pairs have a few
//! hundred positions. See <https://en.wikipedia.org/wiki/Missionaries_and_cannibals_problem>.

use super::answer::Answer;
use super::step::{Move, Step};
use crate::algebra::bits::ones_of;
use crate::budget::Budget;
use crate::search::{self, Puzzle};

/// A crossing to be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct River {
    pub pairs: u32,
    /// How many the boat holds.
    pub boat: u32,
}

/// Some people, a bit for each pair. A move is the group in the boat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Group {
    pub knights: u64,
    pub pages: u64,
}

impl Group {
    fn is_safe(self) -> bool {
        self.knights == 0 || self.pages & !self.knights == 0
    }

    fn toggled(self, other: Self) -> Self {
        Self { knights: self.knights ^ other.knights, pages: self.pages ^ other.pages }
    }

    fn len(self) -> u32 {
        self.knights.count_ones() + self.pages.count_ones()
    }

    fn contains(self, other: Self) -> bool {
        other.knights & !self.knights == 0 && other.pages & !self.pages == 0
    }
}

impl Step for Group {
    fn to_move(self) -> Move {
        let list = |people| ones_of(people).map(|at| at as u8).collect();
        Move::Crossing { knights: list(self.knights), pages: list(self.pages) }
    }

    fn of_move(step: &Move) -> Option<Self> {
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
    pub across: Group,
    pub boat_across: bool,
}

/// The lowest `count` members of `people`, or all of them.
fn first(people: u64, count: u32) -> u64 {
    ones_of(people).take(count as usize).fold(0, |mask, at| mask | 1 << at)
}

impl River {
    /// The fewest crossings.
    pub fn solve(self, budget: &Budget) -> Answer {
        Answer::of_search(&search::breadth_first(&self, Banks::default(), budget))
    }

    fn everyone(self) -> Group {
        let all = u64::MAX >> (64 - self.pairs);
        Group { knights: all, pages: all }
    }

    fn at_boat(self, banks: Banks) -> Group {
        if banks.boat_across { banks.across } else { banks.across.toggled(self.everyone()) }
    }

    fn allows(self, banks: Banks, crew: Group) -> bool {
        let here = self.at_boat(banks);
        let staying = here.toggled(crew);
        let arrived = staying.toggled(self.everyone());
        (1..=self.boat).contains(&crew.len())
            && here.contains(crew)
            && [crew, staying, arrived].into_iter().all(Group::is_safe)
    }

    /// The position after `moves`, or `None` if one is illegal.
    pub fn replay(self, moves: &[Group]) -> Option<Banks> {
        let mut banks = Banks::default();
        for crew in moves {
            if !self.allows(banks, *crew) {
                return None;
            }
            banks = self.apply(&banks, crew);
        }
        Some(banks)
    }
}

impl Puzzle for River {
    type State = Banks;
    type Move = Group;
    type Key = (u32, u32, bool);

    /// One crew for each count of knights and pages; the others only rename the pairs. A knight
    /// who goes without his page is, where possible, one whose page is not left behind.
    fn moves(&self, &banks: &Banks, mut visit: impl FnMut(Group)) {
        let here = self.at_boat(banks);
        for pages in 0..=here.pages.count_ones().min(self.boat) {
            let aboard = first(here.pages, pages);
            for knights in 0..=here.knights.count_ones().min(self.boat - pages) {
                let mut crew = Group { knights: 0, pages: aboard };
                // Knights whose pages are aboard, then those whose pages are gone, then any.
                for pool in [aboard, !here.pages, u64::MAX] {
                    crew.knights |= first(
                        here.knights & pool & !crew.knights,
                        knights - crew.knights.count_ones(),
                    );
                }
                if self.allows(banks, crew) {
                    visit(crew);
                }
            }
        }
    }

    fn apply(&self, banks: &Banks, &crew: &Group) -> Banks {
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
        type Move = Group;
        type Key = (u64, u64, bool);

        fn moves(&self, &banks: &Banks, visit: impl FnMut(Group)) {
            let all = 0..1 << self.0.pairs;
            let crews = all
                .clone()
                .flat_map(|knights| all.clone().map(move |pages| Group { knights, pages }));
            crews.filter(|&crew| self.0.allows(banks, crew)).for_each(visit);
        }
        fn apply(&self, banks: &Banks, crew: &Group) -> Banks {
            self.0.apply(banks, crew)
        }
        fn key(&self, banks: &Banks) -> Self::Key {
            (banks.across.knights, banks.across.pages, banks.boat_across)
        }
        fn is_solved(&self, banks: &Banks) -> bool {
            self.0.is_solved(banks)
        }
    }

    #[test]
    fn merging_pairs_loses_nothing() {
        let budget = Budget::unlimited();
        for river in (1..=6).flat_map(|pairs| (1..=5).map(move |boat| River { pairs, boat })) {
            let plain = search::breadth_first(&Plain(river), Banks::default(), &budget);
            let answer = river.solve(&budget);
            assert_eq!(answer.total(), Answer::of_search(&plain).total());
            let end = river.replay(&answer.steps()).unwrap();
            assert_eq!(river.is_solved(&end), answer.minimal());
        }
    }
}
