//! Moves. Each kind of puzzle has a type of its own for them, and outcomes have one for all.

use serde::Serialize;

/// One move of a puzzle in which order matters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Move {
    /// For lights, a switch and 1 or -1. For Hanoi, the pegs from and to.
    Pair(u32, i32),
    /// Who is in the boat. Knight `i` and page `i` are a pair.
    Crossing {
        /// The knights.
        knights: Vec<u8>,
        /// The pages.
        pages: Vec<u8>,
    },
}

/// A move of one kind of puzzle.
pub trait Step: Copy + PartialEq {
    /// The move as an outcome holds it.
    fn to_move(self) -> Move;

    /// The reverse of `to_move`.
    fn of_move(step: &Move) -> Option<Self>;
}
