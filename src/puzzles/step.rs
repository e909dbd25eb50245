//! Moves. Each kind of puzzle has a type of its own for them, and outcomes have one for all.

use serde::{Serialize, Serializer};
use serde_with::{As, Map, Same};

use super::counts::Signed;

/// One move of a puzzle in which order matters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[cfg_attr(
    feature = "js",
    tsify(type = "[number, number] | { knights: number[]; pages: number[] }")
)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Move {
    /// A use of a switch on a board of lights. In JSON, `[switch, amount]`.
    #[serde(serialize_with = "as_pair")]
    Press {
        /// From 0.
        switch: u32,
        /// 1, or -1 for backwards. With `turns` of `any`, a hint gives the whole turn.
        amount: i64,
    },
    /// The top disc of one of Hanoi's pegs goes to another. In JSON, `[from, to]`.
    #[serde(serialize_with = "as_pair")]
    Lift {
        /// The peg that it leaves, from 0.
        from: u8,
        /// The peg that it comes to.
        to: u8,
    },
    /// Who is in the boat. Knight `i` and page `i` are a pair.
    Crossing {
        /// The knights.
        knights: Vec<u8>,
        /// The pages.
        pages: Vec<u8>,
    },
    /// A press of a tile of a Mora Jai box, from 0 in reading order. In JSON, `[tile, 1]`.
    #[serde(serialize_with = "as_press")]
    Tile(u8),
    /// A piece slides into an empty place. In JSON, `[from, to]`.
    #[serde(serialize_with = "as_pair")]
    Slide {
        /// The place that it leaves, from 0 in reading order.
        from: u8,
        /// The place that it comes to.
        to: u8,
    },
    /// Any other move of pieces. In JSON, `[part, amount]`.
    #[serde(serialize_with = "as_pair")]
    Turn {
        /// Which row, column, block, pair or named move it is, from 0.
        part: u32,
        /// Its steps, which are negative for backwards.
        amount: i32,
    },
    /// A move of a puzzle that is written as text. They count from 0, with one for each mix of the
    /// `for` names. In JSON, `[move, 1]`.
    #[serde(serialize_with = "as_press")]
    Custom(u32),
}

fn as_pair<S: Serializer>(
    first: &impl Serialize,
    second: &impl Serialize,
    to: S,
) -> Result<S::Ok, S::Error> {
    (first, second).serialize(to)
}

fn as_press<S: Serializer>(pressed: &impl Serialize, to: S) -> Result<S::Ok, S::Error> {
    as_pair(pressed, &1, to)
}

impl Move {
    /// Whether the two can be one instruction, as in "plate 2 left ×2". The same crew twice is no
    /// such thing, since it goes across and then back.
    pub(crate) fn is_repeated_by(&self, next: &Self) -> bool {
        matches!(self, Self::Press { .. } | Self::Turn { amount: -1..=1, .. }) && self == next
    }
}

/// A move in words, and where it leads.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Stage {
    /// What to do, in English.
    #[serde(rename = "move")]
    pub instruction: String,
    /// The position afterwards.
    pub position: Position,
}

/// A position of a puzzle whose answers have steps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[cfg_attr(feature = "js", tsify(type = "string | { [cell: string]: Integer | Integer[] }"))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Position {
    /// Of pieces or a Mora Jai box, written as the request's board.
    Board(String),
    /// Of a puzzle that is written as text: each cell's name and value. In JSON, an object.
    Cells(#[serde(with = "As::<Map<Same, Same>>")] Vec<(String, CellValue)>),
}

/// What a cell holds. In JSON, a number of 2^53 or more, either way, is a decimal string.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
pub enum CellValue {
    /// One number.
    Number(i64),
    /// A list of them.
    List(Vec<i64>),
}

impl CellValue {
    /// Its number, or those of its list.
    pub fn numbers(&self) -> &[i64] {
        match self {
            Self::Number(number) => std::slice::from_ref(number),
            Self::List(numbers) => numbers,
        }
    }

    pub(crate) fn numbers_mut(&mut self) -> &mut [i64] {
        match self {
            Self::Number(number) => std::slice::from_mut(number),
            Self::List(numbers) => numbers,
        }
    }
}

impl Serialize for CellValue {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self {
            &Self::Number(number) => Signed(number).serialize(to),
            Self::List(numbers) => to.collect_seq(numbers.iter().copied().map(Signed)),
        }
    }
}

/// A move of one kind of puzzle.
pub trait Step: Copy + PartialEq + std::fmt::Debug + 'static {
    /// The move as an outcome holds it.
    fn to_move(self) -> Move;

    /// The reverse of `to_move`. `None` for a move of another kind.
    fn from_move(step: &Move) -> Option<Self>;
}

/// The moves as an outcome holds them.
pub fn to_moves(steps: &[impl Step]) -> Vec<Move> {
    steps.iter().map(|step| step.to_move()).collect()
}
