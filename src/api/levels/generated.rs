//! The outcome of `generate`.

use serde::{Deserialize, Serialize, Serializer};

use super::grid::{AsRows, AsText, Grid};
use crate::budget::Stop;
use crate::puzzles::answer::Answer;
use crate::words::notes::Note;

/// Boards that were made to order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Generated {
    /// All different, with the easiest first.
    pub boards: Vec<Level>,
    /// Why they are fewer than were asked for, if they are.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Shortage>,
    /// What had to be decided to read the rules.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "js", tsify(optional))]
    pub notes: Vec<Note>,
}

/// Why fewer boards were made than were asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Shortage {
    /// It is proved that there are no more.
    Exhausted,
    /// The time limit passed.
    Time,
    /// Going on would pass the memory limit.
    Memory,
    /// The watcher asked to stop.
    Cancelled,
}

impl From<Stop> for Shortage {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Time => Self::Time,
            Stop::Memory => Self::Memory,
            Stop::Cancelled => Self::Cancelled,
        }
    }
}

/// A board that was made to order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
#[non_exhaustive]
pub struct Level {
    /// Where the player starts.
    pub board: Grid,
    /// A shortest one, proved.
    pub answer: Answer,
}

/// A board that was made to order, with a shortest answer, proved.
#[derive(Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify), tsify(rename = "Level"))]
struct LevelJson<'a> {
    #[cfg_attr(feature = "js", tsify(type = "string"))]
    board: AsText<'a>,
    /// The same board, row by row.
    #[cfg_attr(feature = "js", tsify(type = "(number | null)[][]"))]
    cells: AsRows<'a>,
    #[cfg_attr(feature = "js", tsify(type = "LightsAnswer"))]
    answer: &'a Answer,
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { board, answer } = self;
        LevelJson { board: AsText(board), cells: AsRows(board), answer }.serialize(serializer)
    }
}
