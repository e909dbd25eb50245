//! A number on a board that is not a state: the states may be more, or be counted from 1.

use crate::format::error::{Error, Guess};
use crate::format::text::joined;
use crate::words::faults::BoardFault;
use crate::words::phrase::Quote;

/// A longer number is cut short in a message.
const SHOWN_DIGITS: usize = 9;
/// A higher number is more likely a slip than a state.
const GUESSED_STATES: u64 = 20;

/// The lowest and the highest number on a board.
#[derive(Clone, Copy)]
pub struct Span {
    pub lowest: u64,
    pub highest: u64,
}

impl Span {
    /// Of all these numbers.
    pub fn of(numbers: impl Iterator<Item = u64> + Clone) -> Self {
        Self { lowest: numbers.clone().min().unwrap_or(0), highest: numbers.max().unwrap_or(0) }
    }

    fn guesses(self, states: u8) -> Vec<Guess> {
        if self.highest > GUESSED_STATES {
            return Vec::new();
        }
        let highest = self.highest as u8;
        let from_one = Guess::FromOne(highest);
        let from_zero = Guess::States(states.max(highest + 1));
        if self.lowest > 0 { vec![from_one, from_zero] } else { vec![from_zero] }
    }
}

/// The error for `digits`, in a row and a column that are counted from 1.
pub fn too_high((row, column): (usize, usize), digits: &str, states: u8, span: Span) -> Error {
    let is_long = digits.len() > SHOWN_DIGITS;
    let value = if is_long { Quote::of(digits).to_string() } else { digits.to_owned() };
    let mut error = Error::new(BoardFault::TooHigh { row, column, value, states, top: states - 1 });
    if span.lowest > 0 && span.highest == u64::from(states) {
        let symbols = match states {
            ..10 => joined(1..=states, ""),
            _ => format!("1,2,…,{states}"),
        };
        error = error.wrapped(|fault| BoardFault::MayCountFromOne { fault, symbols });
    }
    error.offering(span.guesses(states))
}
