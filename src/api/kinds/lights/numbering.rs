//! Numbers that a person has typed for a game that counts from 1. A program's count from 0.

use crate::format::choice::Choice;
use crate::format::error::Error;
use crate::format::text::joined;
use crate::words::questions::{Ask, ChoiceLabel};

/// The choice of counting so many `states` from `first`.
pub fn counted_from(first: u8, states: u8) -> Choice {
    Choice::new(ChoiceLabel::CountedFrom { first })
        .with("symbols", joined(first..first + states, ""))
}

/// The number of state 0: 0 if that occurs, and 1 if the game's top number does. Else it asks.
pub fn first_number(occurs: impl Fn(u8) -> bool, states: u8) -> Result<u8, Error> {
    match (occurs(0), occurs(states)) {
        (true, _) => Ok(0),
        (false, true) => Ok(1),
        (false, false) => Err(Error::new(Ask::FromZeroOrOne)
            .offering([1, 0].map(|first| counted_from(first, states)))),
    }
}
