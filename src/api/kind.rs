//! What a kind of puzzle must supply.

use std::borrow::Cow;

use super::outcome::Outcome;
use crate::budget::Budget;
use crate::format::error::Error;
use crate::format::fields::HasFields;

/// A kind of puzzle. It is implemented by that kind's request.
pub trait Kind: Clone + Default + HasFields {
    /// The request once it is read, and sure to be valid.
    type Puzzle;

    /// Reads the request, and solves it.
    fn solve(request: Cow<Self>, job: Job) -> Result<Solved<Self::Puzzle>, Error>;

    /// Who puts its moves into words, if it has moves.
    fn narrator(_: &Self::Puzzle) -> Option<Box<dyn crate::explain::moves::AnyNarrator>> {
        None
    }
}

/// What a kind is given to work with.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub budget: &'a Budget<'a>,
    /// The request's whole time.
    pub seconds: f64,
    /// Is told of better outcomes as they are found.
    pub drafts: Option<&'a dyn Fn(Outcome)>,
}

/// An outcome, with what is needed to explain it.
#[derive(PartialEq)]
pub struct Solved<P> {
    pub outcome: Outcome,
    pub puzzle: P,
}

impl<P> Solved<P> {
    /// The same, with its puzzle wrapped.
    pub fn map<Q>(self, wrap: impl FnOnce(P) -> Q) -> Solved<Q> {
        Solved { outcome: self.outcome, puzzle: wrap(self.puzzle) }
    }
}
