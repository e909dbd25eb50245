//! Bad input.

use serde::{Serialize, Serializer};

use super::choice::Choice;
use crate::words::code::ErrorCode;
use crate::words::faults::RequestFault;
use crate::words::language::English;
use crate::words::phrase::Phrase;

/// Bad input: a sentence that names the cause and the place. Input that could be several puzzles is
/// an error too, whose sentence is a question.
///
/// "No solution" and "out of time" are not errors, but outcomes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
#[non_exhaustive]
pub struct Error {
    /// What is wrong, for people.
    pub message: String,
    /// The line of the text, from 1.
    pub line: Option<usize>,
    /// The character in that line, from 1. In a board with separators, the cell.
    pub column: Option<usize>,
    /// The ways to read input that is unclear. It is empty for any other error.
    pub choices: Box<[Choice]>,
    /// What `message` is the English of.
    pub(crate) fault: Box<Phrase>,
    /// Whether the input must mean one of the `choices`, so that ruling out the others settles it.
    pub(crate) lists_all_readings: bool,
    /// Whether `message` names `line` already.
    pub(crate) says_its_line: bool,
}

impl Error {
    /// What kind of error it is. Test this, and not the words of the message.
    pub fn code(&self) -> ErrorCode {
        if self.choices.is_empty() {
            self.fault.code().unwrap_or(ErrorCode::Invalid)
        } else {
            ErrorCode::Question
        }
    }

    /// An error that has no place yet.
    pub(crate) fn new(fault: impl Into<Phrase>) -> Self {
        Self::from_phrase(fault.into())
    }

    #[cold]
    fn from_phrase(fault: Phrase) -> Self {
        let message = fault.worded(&English);
        Self {
            message,
            line: None,
            column: None,
            fault: Box::new(fault),
            choices: Box::new([]),
            lists_all_readings: false,
            says_its_line: false,
        }
    }

    /// Adds all the ways to read the input.
    pub(crate) fn asking(self, choices: impl Into<Box<[Choice]>>) -> Self {
        Self { choices: choices.into(), lists_all_readings: true, ..self }
    }

    /// Adds some ways to read it. It may mean none of them, so even a single one must be confirmed.
    pub(crate) fn offering(self, choices: impl Into<Box<[Choice]>>) -> Self {
        Self { choices: choices.into(), lists_all_readings: false, ..self }
    }

    /// Gives it a place.
    pub(crate) fn at(self, line: usize, column: usize) -> Self {
        Self { line: Some(line), column: Some(column), ..self }
    }

    /// Makes its fault part of a longer message, and keeps its place.
    pub(crate) fn wrapped<M: Into<Phrase>>(self, wrap: impl FnOnce(Phrase) -> M) -> Self {
        let Self { message, fault, .. } = Self::new(wrap(*self.fault));
        Self { message, fault, ..self }
    }

    /// Says which field or file it is about.
    pub(crate) fn within(self, field: &str) -> Self {
        self.wrapped(|fault| RequestFault::Within { field: field.to_owned(), fault })
    }

    /// Places it at the start of a line, and says so.
    pub(crate) fn on_line(self, line: usize) -> Self {
        let placed = self.wrapped(|fault| RequestFault::OnLine { line, fault }).at(line, 1);
        Self { says_its_line: true, ..placed }
    }

    /// Makes its message name a line: its own, or else this one.
    pub(crate) fn naming_its_line(self, line: usize) -> Self {
        if self.says_its_line {
            return self;
        }
        let (line, column) = (self.line.unwrap_or(line), self.column.unwrap_or(1));
        self.on_line(line).at(line, column)
    }
}

#[derive(Serialize)]
struct ErrorJson<'a> {
    message: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    #[serde(skip_serializing_if = "<[Choice]>::is_empty")]
    choices: &'a [Choice],
    code: ErrorCode,
}

impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { ref message, line, column, ref choices, .. } = *self;
        ErrorJson { message, line, column, choices, code: self.code() }.serialize(serializer)
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// `Err`, with no place.
pub fn refuse<T>(fault: impl Into<Phrase>) -> Result<T, Error> {
    Err(Error::new(fault))
}
