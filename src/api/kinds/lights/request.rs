//! The request of the kind `lights`.

use super::fields::request_with_rules;
use crate::format::error::Guess;
use crate::format::rules::write_size;

request_with_rules! {
    /// A board of lights.
    pub struct LightsRequest = "lights" {
        /// Rows of digits split by line ends or `/`, with `_` for a hole. Many other layouts are read
        /// too, and so is a game ID of Simon Tatham's Flip.
        board,
        /// Takes the first solution instead of the shortest.
        #[cfg_attr(feature = "cli", arg(long, action = clap::ArgAction::SetTrue))]
        #[setters(into = false)]
        pub(crate) any: Option<bool>,
    }
}

impl LightsRequest {
    /// The same request, with its board read in one of the ways that it could be.
    pub(crate) fn guessing(&self, guess: &Guess) -> Self {
        let mut request = self.clone();
        request.states = guess.states().map(u64::from).or(request.states);
        request.symbols = guess.symbols().or(request.symbols);
        if let &Guess::Size(rows, columns) = guess {
            request.size = Some(write_size((rows, columns)));
        }
        request
    }
}
