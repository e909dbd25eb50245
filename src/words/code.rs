//! The classes of errors, for programs.

use serde::Serialize;

/// What kind of error it is. A message may be reworded in any release, but its code stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorCode {
    /// The input could be several puzzles, and the error's `choices` are the ways to read it.
    Question,
    /// There is no kind, field, preset or rule of this name.
    UnknownName,
    /// The request or one of its fields has the wrong type, such as text for a number.
    WrongType,
    /// The input is past a limit, or too large for the memory.
    Limit,
    /// Anything else, such as a board that cannot be read, or rules that contradict each other.
    Invalid,
}
