//! Bad input.

use serde::Serialize;

/// Bad input: a sentence that names the cause and the place.
///
/// "No solution" and "out of time" are not errors, but outcomes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Error {
    /// What is wrong, for people.
    pub message: String,
    /// The line of the text, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// The character in that line, from 1. In a board with separators, the cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<usize>,
}

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), line: None, column: None }
    }

    pub(crate) fn at(self, line: usize, column: usize) -> Self {
        Self { line: Some(line), column: Some(column), ..self }
    }

    /// Places it at a byte of `text`.
    pub(crate) fn at_byte(self, text: &str, offset: usize) -> Self {
        let before = &text[..offset];
        let (line, start) =
            super::text::lines(before).fold((0, ""), |(count, _), line| (count + 1, line));
        self.at(line, start.chars().count() + 1)
    }

    /// Says which field it is about.
    pub(crate) fn within(self, field: &str) -> Self {
        Self { message: format!("{field}: {}", self.message), ..self }
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// `Err` with a formatted message.
macro_rules! refuse {
    ($($message:tt)*) => { Err($crate::format::error::Error::new(format!($($message)*))) };
}
pub(crate) use refuse;
