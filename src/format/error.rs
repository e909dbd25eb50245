//! Bad input.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use crate::words::faults::RequestFault;
use crate::words::language::English;
use crate::words::phrase::Phrase;

/// Bad input: a sentence that names the cause and the place.
///
/// "No solution" and "out of time" are not errors, but outcomes.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Error {
    /// What is wrong, for people.
    pub message: String,
    /// The line of the text, from 1.
    pub line: Option<usize>,
    /// The character in that line, from 1. In a board with separators, the cell.
    pub column: Option<usize>,
    /// What `message` is the English of.
    #[serde(skip)]
    pub(crate) fault: Box<Phrase>,
    /// The ways to read a board that was refused for being unclear.
    #[serde(skip)]
    pub(crate) guesses: Box<[Guess]>,
}

/// One way to read a board: what to give as its `states` and its `symbols`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guess {
    pub states: u8,
    pub symbols: Option<String>,
}

impl Error {
    /// An error that has no place yet.
    pub(crate) fn new(fault: impl Into<Phrase>) -> Self {
        Self::of_phrase(fault.into())
    }

    #[cold]
    fn of_phrase(fault: Phrase) -> Self {
        let message = fault.worded(&English);
        Self { message, line: None, column: None, fault: Box::new(fault), guesses: Box::new([]) }
    }

    /// Adds the ways in which the board could be read.
    pub(crate) fn offering(self, guesses: Vec<Guess>) -> Self {
        Self { guesses: guesses.into(), ..self }
    }

    /// Gives it a place.
    pub(crate) fn at(self, line: usize, column: usize) -> Self {
        Self { line: Some(line), column: Some(column), ..self }
    }

    /// Makes its fault part of a longer message, and keeps its place.
    pub(crate) fn wrapped<M: Into<Phrase>>(self, wrap: impl FnOnce(Phrase) -> M) -> Self {
        let Self { line, column, fault, guesses, .. } = self;
        Self { line, column, guesses, ..Self::new(wrap(*fault)) }
    }

    /// Says which field or file it is about.
    pub(crate) fn within(self, field: &str) -> Self {
        self.wrapped(|fault| RequestFault::Within { field: field.to_owned(), fault })
    }

    /// Places it at the start of a line, and says so.
    pub(crate) fn on_line(self, line: usize) -> Self {
        self.wrapped(|fault| RequestFault::OnLine { line, fault }).at(line, 1)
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
