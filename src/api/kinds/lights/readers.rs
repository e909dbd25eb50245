//! The readers are passed in, so that a build need not hold the tolerant ones.

use crate::format::board::{Options, Reading};
use crate::format::error::Error;
use crate::puzzles::lights::{Lights, Wiring};
use crate::words::notes::Note;

/// Reads the text of a board or a goal.
pub type ReadBoard<'a> = &'a dyn Fn(&str, Options) -> Result<Reading, Error>;

/// Reads the wiring of a puzzle that has its board, and notes what it makes of that.
pub type ReadWiring<'a> = &'a dyn Fn(&str, &Lights, &mut Vec<Note>) -> Result<Wiring, Error>;
