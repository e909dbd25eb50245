//! What is asked about a log, and what is found. Both cross between the page and its worker.

use crate::api::outcome::Part;
use crate::format::answers::Said;
use crate::puzzles::machine::Machine;
use crate::words::phrase::Phrase;

/// A log, and what the person has said about it.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
pub struct Question {
    pub log: String,
    /// Without one, the part that the log has a bug in, or else fits best.
    pub part: Option<Part>,
    /// Counted from 1. Without one, the column that the log makes out to be their answers.
    pub column: Option<usize>,
}

/// How a log was read, and what that came to.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
pub struct Report {
    /// The ways to read it, in the order of their first numbers.
    pub columns: Vec<Column>,
    /// The index in `columns` of the one that was compared.
    pub taken: usize,
    /// The error says why no machine is blamed.
    pub check: Result<Check, Phrase>,
}

/// One way to read a log.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
pub struct Column {
    /// Its first few numbers.
    pub sample: Vec<Excerpt>,
    pub agreed: usize,
    pub is_running_total: bool,
}

/// A number in its line of the log.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
pub struct Excerpt {
    pub line: usize,
    pub before: String,
    pub number: String,
    pub after: String,
}

/// The whole comparison, for one part.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
pub struct Check {
    pub part: Part,
    /// The smallest machine first, since it is the easiest to debug.
    pub differences: Vec<Difference>,
    pub agreed: usize,
    /// Machines without an answer of theirs, or without a proved one of ours.
    pub unchecked: usize,
    /// Those of them on which their program crashed or gave up, as indices into the list.
    pub unanswered: Vec<usize>,
    /// What was decided about their numbers.
    pub notes: Vec<Phrase>,
    /// The likely mistakes.
    pub hints: Vec<Phrase>,
}

impl Check {
    /// Whether nothing was found against the program.
    pub fn is_passed(&self) -> bool {
        self.differences.is_empty() && self.unanswered.is_empty()
    }
}

/// A machine on which they differ.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
pub struct Difference {
    /// Into the list of machines.
    pub index: usize,
    pub machine: Machine,
    pub theirs: Said,
    /// `None` if there is no solution.
    pub ours: Option<u128>,
}
