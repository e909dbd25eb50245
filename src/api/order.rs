//! What the page sends to its first workers, as bytes in postcard's format.
//!
//! The page has read the request already. So those workers get the puzzle itself, and need hold no
//! reader, preset or message of their own. That is a third of their size.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::puzzles::answer::Method;
use crate::puzzles::hanoi::Hanoi;
use crate::puzzles::river::River;

/// A board or an `Other`, and its time.
#[derive(Serialize, Deserialize)]
pub struct Order<P> {
    pub puzzle: P,
    pub seconds: f64,
}

/// A puzzle that is no board.
#[derive(Serialize, Deserialize)]
pub enum Other<'a> {
    Machines {
        #[serde(borrow)]
        text: Cow<'a, str>,
        method: Option<Method>,
    },
    Hanoi(Hanoi),
    River(River),
}
