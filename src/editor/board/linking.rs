//! The usual ways in which a row or a ring of things is linked.

use crate::puzzles::lights::{Lights, Reach, Wiring};

/// What a thing moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Linking {
    Alone,
    /// A switch moves itself and those beside it.
    Neighbours,
    /// As `Neighbours`, in a ring: the last is beside the first.
    AllRound,
    /// In a ring, a switch moves those beside it, but not itself.
    OnlyNeighbours,
    /// A switch moves itself and the one after it.
    Next,
}

const ALL: [Linking; 5] = [
    Linking::Alone,
    Linking::Neighbours,
    Linking::AllRound,
    Linking::OnlyNeighbours,
    Linking::Next,
];

impl Linking {
    /// What one of so many things moves, each by `amount`.
    pub fn reach(self, part: usize, count: usize, amount: i32) -> Reach {
        let is_moved = |&other: &usize| {
            let is_beside = (part + 1) % count == other || (other + 1) % count == part;
            match self {
                Self::Alone => other == part,
                Self::Neighbours => other.abs_diff(part) <= 1,
                Self::AllRound => other == part || is_beside,
                Self::OnlyNeighbours => other != part && is_beside,
                Self::Next => other == part || other == part + 1,
            }
        };
        (0..count).filter(is_moved).map(|other| (other as u32, amount)).collect()
    }

    /// The wiring of them all.
    pub fn wiring(self, count: usize, amount: i32) -> Wiring {
        Wiring::Listed((0..count).map(|part| self.reach(part, count, amount)).collect())
    }

    /// The usual ways in which a row is linked, with their amounts. `likeliest` comes first if it fits.
    pub fn fitting(lights: &Lights, likeliest: Self) -> impl Iterator<Item = (Self, i32)> {
        let count = lights.board.cells.len();
        let is_a_row = lights.board.rows == 1 && lights.is_tied();
        let fits = move |&(linking, amount): &(Self, i32)| {
            is_a_row
                && (0..count).all(|part| {
                    let own = lights.reach(part);
                    let usual = linking.reach(part, count, amount);
                    own.len() == usual.len() && usual.iter().all(|wire| own.contains(wire))
                })
        };
        [likeliest]
            .into_iter()
            .chain(ALL)
            .flat_map(|linking| [(linking, 1), (linking, -1)])
            .filter(fits)
    }

    /// The first of those.
    pub fn recognise(lights: &Lights, likeliest: Self) -> Option<(Self, i32)> {
        Self::fitting(lights, likeliest).next()
    }
}
