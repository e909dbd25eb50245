//! The answer to one puzzle, and its JSON form.

use serde::{Serialize, Serializer};

use super::counts::{Counts, Exact};
use crate::budget::Stop;
use crate::search::{Search, Verdict};

/// How solving ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// There is an answer, though it is the shortest only if [`Answer::minimal`] says so.
    Solved,
    /// It is proved that there is no answer.
    Unsolvable,
    /// The budget ran out before any answer was found.
    Stopped,
}

/// The engine that solved a machine's joltage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Method {
    /// The parity recursion.
    Parity,
    /// Integer elimination and lattice search.
    Lattice,
}

/// One move of a puzzle in which order matters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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

/// The answer to one puzzle, or to one part of a machine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub(crate) status: Status,
    pub(crate) reason: Option<Stop>,
    pub(crate) method: Option<Method>,
    pub(crate) nullity: Option<u32>,
    /// The presses or the witness, by status.
    pub(crate) counts: Option<Counts>,
    pub(crate) details: Option<Box<Details>>,
}

/// What most answers in a long list of machines do not need.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    /// Set only when it is below the total.
    pub lower_bound: Option<u128>,
    pub moves: Option<Vec<Move>>,
    pub explored: Option<u64>,
    pub fixes: Option<Vec<(u32, u8)>>,
}

impl Answer {
    #[inline]
    fn new(status: Status, counts: Option<Counts>) -> Self {
        Self { status, reason: None, method: None, nullity: None, counts, details: None }
    }

    /// A proved minimum, until `bounded_by` says otherwise.
    #[inline]
    pub(crate) fn solved(presses: Counts) -> Self {
        Self::new(Status::Solved, Some(presses))
    }

    pub(crate) fn unsolvable(witness: Option<Counts>) -> Self {
        Self::new(Status::Unsolvable, witness)
    }

    pub(crate) fn stopped(reason: Stop) -> Self {
        Self { reason: Some(reason), ..Self::new(Status::Stopped, None) }
    }

    pub(crate) fn of_search<M>(search: Search<M>, describe: impl FnMut(M) -> Move) -> Self {
        let answer = match search.verdict {
            Verdict::Solved(moves) => Self::new(Status::Solved, None)
                .with(|details| details.moves = Some(moves.into_iter().map(describe).collect())),
            Verdict::Unsolvable => Self::unsolvable(None),
            Verdict::Stopped(reason) => Self::stopped(reason),
        };
        answer.after_exploring(search.explored)
    }

    fn with(mut self, change: impl FnOnce(&mut Details)) -> Self {
        change(self.details.get_or_insert_default());
        self
    }

    pub(crate) fn after_exploring(self, states: u64) -> Self {
        self.with(|details| details.explored = Some(states))
    }

    pub(crate) fn with_fixes(self, fixes: Vec<(u32, u8)>) -> Self {
        self.with(|details| details.fixes = Some(fixes))
    }

    /// Adds how often the moves use each of `switches`.
    pub(crate) fn with_move_counts(mut self, switches: usize) -> Self {
        if let Some(moves) = self.moves() {
            let mut counts = vec![0; switches];
            for step in moves {
                if let Move::Pair(switch, _) = step {
                    counts[*switch as usize] += 1;
                }
            }
            self.counts = Some(Counts::of_words(&counts));
        }
        self
    }

    /// Says that only `floor` is proved.
    pub(crate) fn bounded_by(self, floor: u128) -> Self {
        if self.total().is_some_and(|total| floor < total) {
            self.with(|details| details.lower_bound = Some(floor))
        } else {
            self
        }
    }

    /// Whether more time could not change it.
    pub(crate) fn is_final(&self) -> bool {
        self.minimal() || self.status == Status::Unsolvable
    }

    /// How solving ended.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The number of presses or moves.
    #[inline]
    pub fn total(&self) -> Option<u128> {
        self.moves().map(|moves| moves.len() as u128).or_else(|| self.presses().map(Counts::sum))
    }

    /// Whether it is proved that no answer is shorter.
    pub fn minimal(&self) -> bool {
        self.status == Status::Solved
            && self.details.as_ref().is_none_or(|details| details.lower_bound.is_none())
    }

    /// No answer is shorter than this.
    pub fn lower_bound(&self) -> Option<u128> {
        self.details.as_ref().and_then(|details| details.lower_bound).or_else(|| self.total())
    }

    /// How often to press each switch or button.
    #[inline]
    pub fn presses(&self) -> Option<&Counts> {
        self.counts.as_ref().filter(|_| self.status == Status::Solved)
    }

    /// A weight for each cell. Modulo the number of states, no press changes the weighted sum of
    /// the board, and the goal's sum differs from the start's.
    pub fn witness(&self) -> Option<&Counts> {
        self.counts.as_ref().filter(|_| self.status == Status::Unsolvable)
    }

    /// Each cell, with a state, such that this one change makes an unsolvable board solvable.
    pub fn fixes(&self) -> Option<&[(u32, u8)]> {
        self.details.as_ref()?.fixes.as_deref()
    }

    /// With two states: a solvable board has two to this power solutions.
    pub fn nullity(&self) -> Option<u32> {
        self.nullity
    }

    /// The moves in order, where order matters.
    #[inline]
    pub fn moves(&self) -> Option<&[Move]> {
        self.details.as_ref()?.moves.as_deref()
    }

    /// How many positions a search saw.
    pub fn explored(&self) -> Option<u64> {
        self.details.as_ref()?.explored
    }

    /// Why it stopped without an answer.
    pub fn reason(&self) -> Option<Stop> {
        self.reason
    }

    /// The engine that solved a machine's joltage.
    pub fn method(&self) -> Option<Method> {
        self.method
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Json<'a> {
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    total: Option<Exact>,
    #[serde(skip_serializing_if = "Option::is_none")]
    minimal: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lower_bound: Option<Exact>,
    #[serde(skip_serializing_if = "Option::is_none")]
    presses: Option<&'a Counts>,
    #[serde(skip_serializing_if = "Option::is_none")]
    witness: Option<&'a Counts>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fixes: Option<&'a [(u32, u8)]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<&'a [Move]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    explored: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<Stop>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nullity: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    method: Option<Method>,
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = Json {
            status: self.status,
            total: self.total().map(Exact),
            minimal: (self.status == Status::Solved).then(|| self.minimal()),
            lower_bound: self.lower_bound().map(Exact),
            presses: self.presses(),
            witness: self.witness(),
            fixes: self.fixes(),
            moves: self.moves(),
            explored: self.explored(),
            reason: self.reason(),
            nullity: self.nullity,
            method: self.method,
        };
        json.serialize(serializer)
    }
}
