//! Knights and pages cross a river. No page may be with another knight unless his own is there.

use super::answer::{Answer, Move};
use crate::algebra::bits::ones_of;
use crate::budget::Budget;
use crate::search::{self, Puzzle};

pub const MAX_PAIRS: usize = 64;
pub const MAX_BOAT: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct River {
    pub pairs: u32,
    pub boat: u32,
}

/// Some people, a bit for each pair.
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

    pub fn of_move(step: &Move) -> Option<Self> {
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
    pub fn solve(self, budget: &Budget) -> Answer {
        let list = |people| ones_of(people).map(|at| at as u8).collect();
        let search = search::breadth_first(&self, Banks::default(), budget);
        Answer::of_search(search, |crew| Move::Crossing {
            knights: list(crew.knights),
            pages: list(crew.pages),
        })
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
        let left = here.toggled(crew);
        (1..=self.boat).contains(&(crew.knights.count_ones() + crew.pages.count_ones()))
            && crew.knights & !here.knights | crew.pages & !here.pages == 0
            && [crew, left, left.toggled(self.everyone())].into_iter().all(Group::is_safe)
    }

    /// The position after `moves`, or `None` if one is illegal.
    pub fn replay(self, moves: &[Move]) -> Option<Banks> {
        moves.iter().try_fold(Banks::default(), |banks, step| {
            Group::of_move(step)
                .filter(|&crew| self.allows(banks, crew))
                .map(|crew| self.apply(&banks, &crew))
        })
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
            assert_eq!(answer.total(), Answer::of_search(plain, |_| Move::Pair(0, 0)).total());
            assert!(
                answer.moves().is_none_or(|moves| river.is_solved(&river.replay(moves).unwrap()))
            );
        }
    }
}
