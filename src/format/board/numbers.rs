//! A number on a board that is not a state: the states may be more, or be counted from 1.

use crate::format::choice::Choice;
use crate::format::error::Error;
use crate::format::text::joined;
use crate::words::faults::BoardFault;
use crate::words::phrase::Quote;
use crate::words::questions::ChoiceLabel;

/// A longer number is cut short in a message.
const SHOWN_DIGITS: usize = 9;
/// A higher number is more likely a slip than a state.
const OFFERED_STATES: u64 = 20;

/// The lowest and the highest number on a board.
#[derive(Clone, Copy)]
pub struct Span {
    pub lowest: u64,
    pub highest: u64,
}

impl Span {
    /// The span that holds all these numbers.
    pub fn from_numbers(numbers: impl Iterator<Item = u64> + Clone) -> Self {
        Self { lowest: numbers.clone().min().unwrap_or(0), highest: numbers.max().unwrap_or(0) }
    }

    fn choices(self, states: u8) -> Vec<Choice> {
        if self.highest > OFFERED_STATES {
            return Vec::new();
        }
        let highest = self.highest as u8;
        let from_one = Choice::new(ChoiceLabel::StatesFromOne { states: highest })
            .with("states", highest.to_string())
            .with("symbols", joined(1..=highest, ","));
        let from_zero = states_choice(states.max(highest + 1));
        if self.lowest > 0 { vec![from_one, from_zero] } else { vec![from_zero] }
    }
}

/// The choice of another number of states.
pub fn states_choice(states: u8) -> Choice {
    Choice::new(ChoiceLabel::WithStates { states }).with("states", states.to_string())
}

/// The choices of which digit is which state: from each digit on, up or down.
pub fn orders(states: u8) -> Vec<Choice> {
    let order = |(first, step): (u8, u8)| {
        let digits = (0..states)
            .map(|at| (u32::from(first) + u32::from(at) * u32::from(step)) % u32::from(states));
        let symbols = joined(digits, ",");
        Choice::new(ChoiceLabel::InOrder { symbols: symbols.replace(',', " ") })
            .with("symbols", symbols)
    };
    let steps = if states > 2 { vec![1, states - 1] } else { vec![1] };
    steps
        .into_iter()
        .flat_map(|step| (0..states).map(move |first| (first, step)))
        .map(order)
        .collect()
}

/// The error for `digits`, in a row and a column that are counted from 1.
pub fn too_high((row, column): (usize, usize), digits: &str, states: u8, span: Span) -> Error {
    let is_long = digits.len() > SHOWN_DIGITS;
    let value = if is_long { Quote::new(digits).to_string() } else { digits.to_owned() };
    let mut error = Error::new(BoardFault::TooHigh { row, column, value, states, top: states - 1 });
    if span.lowest > 0 && span.highest == u64::from(states) {
        let symbols = match states {
            ..10 => joined(1..=states, ""),
            _ => format!("1,2,…,{states}"),
        };
        error = error.wrapped(|fault| BoardFault::MayCountFromOne { fault, symbols });
    }
    error.offering(span.choices(states))
}
