//! The outcome of `pack`.

use serde::{Deserialize, Serialize, Serializer};

use super::grid::{AsRows, AsText, Grid};
use crate::format::choice::{FieldValues, write_fields};
use crate::format::error::Error;
use crate::puzzles::answer::{Answer, Status};
use crate::words::notes::Note;

/// The answers for a pack of boards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Pack {
    /// In the order of the text.
    pub boards: Vec<PackBoard>,
    /// What had to be decided, or was left out, to read the pack.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "js", tsify(optional))]
    pub notes: Vec<Note>,
}

/// One board of a pack.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
#[non_exhaustive]
pub struct PackBoard {
    /// Where its cells start, from 1.
    pub line: usize,
    /// Its title in the text.
    pub name: Option<String>,
    /// `None` if it could not be read, or the work was stopped before it.
    pub board: Option<Grid>,
    /// The game ID of Flip that it was given as, which holds its own wiring.
    pub game_id: Option<Box<str>>,
    /// The rules that the text gives this board, in place of the request's.
    pub(crate) rules: Option<Box<FieldValues>>,
    /// `None` if there is an `error`.
    pub answer: Option<Answer>,
    /// Why it could not be read.
    pub error: Option<Box<Error>>,
    /// The first board that is the same puzzle, if that is an earlier one.
    pub repeats: Option<Repeat>,
    /// The fewest presses that its text states, as `par` or `fewest`.
    pub par: Option<u64>,
}

impl PackBoard {
    /// Whether it needs just the presses that its text states. `None` if that states none, or if
    /// the answer is not proved and leaves it open.
    pub fn par_holds(&self) -> Option<bool> {
        let (par, answer) = (u128::from(self.par?), self.answer.as_ref()?);
        let is_ruled_out = answer.status() == Status::Unsolvable
            || answer.lower_bound().is_some_and(|least| par < least)
            || answer.total().is_some_and(|most| par > most);
        (is_ruled_out || answer.minimal()).then_some(!is_ruled_out)
    }
}

/// An earlier board of a pack that is the same puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Repeat {
    /// Its place among the boards, from 0.
    pub index: usize,
    /// Where it starts.
    pub line: usize,
    /// False if it is only the same by a symmetry of the rules, such as a turn or a mirror.
    pub exact: bool,
}

impl Repeat {
    /// That a `later` board repeats the `first`, which is at this `index`.
    pub(crate) fn new(index: usize, first: &PackBoard, later: &PackBoard) -> Self {
        Self { index, line: first.line, exact: first.board == later.board }
    }
}

/// One board of a pack. It has either an `answer` or an `error`.
#[derive(Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify), tsify(rename = "PackBoard"))]
#[serde(rename_all = "camelCase")]
struct PackBoardJson<'a> {
    /// Where its cells start, from 1.
    line: usize,
    #[cfg_attr(feature = "js", tsify(type = "string | null"))]
    name: Option<&'a str>,
    /// Null if it could not be read, or the work was stopped before it.
    #[cfg_attr(feature = "js", tsify(type = "string | null"))]
    board: Option<AsText<'a>>,
    /// The same board, row by row.
    #[cfg_attr(feature = "js", tsify(type = "(number | null)[][] | null"))]
    cells: Option<AsRows<'a>>,
    /// The game ID of Flip that it was given as, which holds its own wiring.
    #[serde(skip_serializing_if = "Option::is_none")]
    game_id: Option<&'a str>,
    /// The rules that the text gives this board, in place of the request's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "js", tsify(type = "Record<string, string | number>"))]
    rules: Option<OwnRules<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "js", tsify(type = "LightsAnswer"))]
    answer: Option<&'a Answer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "js", tsify(type = "Fault"))]
    error: Option<&'a Error>,
    #[serde(skip_serializing_if = "Option::is_none")]
    repeats: Option<Repeat>,
    /// The fewest presses that its text states, as `par` or `fewest`.
    #[serde(skip_serializing_if = "Option::is_none")]
    par: Option<u64>,
    /// Whether it needs just so many. It is left out while that is not proved either way.
    #[serde(skip_serializing_if = "Option::is_none")]
    par_holds: Option<bool>,
}

#[derive(Serialize)]
struct OwnRules<'a>(#[serde(serialize_with = "write_fields")] &'a FieldValues);

impl Serialize for PackBoard {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = PackBoardJson {
            line: self.line,
            name: self.name.as_deref(),
            board: self.board.as_ref().map(AsText),
            cells: self.board.as_ref().map(AsRows),
            game_id: self.game_id.as_deref(),
            rules: self.rules.as_deref().map(OwnRules),
            answer: self.answer.as_ref(),
            error: self.error.as_deref(),
            repeats: self.repeats,
            par: self.par,
            par_holds: self.par_holds(),
        };
        json.serialize(serializer)
    }
}
