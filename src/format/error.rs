//! Bad input.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::text::joined;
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
    /// Whether `message` names `line` already.
    #[serde(skip)]
    pub(crate) says_its_line: bool,
}

/// What a request could say to settle how its board is read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Guess {
    /// So many, with the cells read as usual.
    States(u8),
    /// So many, with the numbers counted from 1.
    FromOne(u8),
    /// One for each state, from 0 up.
    Symbols(Vec<String>),
    /// The rows and columns of one board, whose rows stand in groups.
    Size(usize, usize),
}

impl Guess {
    /// The field `states`, if it sets that.
    pub fn states(&self) -> Option<u8> {
        match self {
            Self::States(states) | Self::FromOne(states) => Some(*states),
            Self::Symbols(symbols) => Some(symbols.len() as u8),
            Self::Size(..) => None,
        }
    }

    /// The field `symbols`, if it sets that.
    pub fn symbols(&self) -> Option<String> {
        match self {
            Self::FromOne(states) => Some(joined(1..=*states, ",")),
            Self::Symbols(symbols) => Some(symbols.join(",")),
            Self::States(_) | Self::Size(..) => None,
        }
    }
}

impl Error {
    /// An error that has no place yet.
    pub(crate) fn new(fault: impl Into<Phrase>) -> Self {
        Self::of_phrase(fault.into())
    }

    #[cold]
    fn of_phrase(fault: Phrase) -> Self {
        let message = fault.worded(&English);
        Self {
            message,
            line: None,
            column: None,
            fault: Box::new(fault),
            guesses: Box::new([]),
            says_its_line: false,
        }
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
        let Self { line, column, fault, guesses, says_its_line, .. } = self;
        Self { line, column, guesses, says_its_line, ..Self::new(wrap(*fault)) }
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

    /// The same, for its text once that starts on this `line` of a longer one.
    pub(crate) fn starting_on(mut self, line: usize) -> Self {
        let column = self.column.unwrap_or(1);
        let own_line = line + self.line.map_or(0, |own| own - 1);
        self.fault.move_down(line - 1);
        // Wrapping it in nothing words its message anew.
        let reworded =
            if self.says_its_line { self.wrapped(|fault| fault) } else { self.on_line(own_line) };
        reworded.at(own_line, column)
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
