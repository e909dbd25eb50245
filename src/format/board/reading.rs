//! What a reader of boards is told, and what it gives.

use crate::format::error::Error;
use crate::puzzles::lights::Board;
use crate::words::notes::Note;

/// What is known before the text is read.
#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub states: u8,
    /// The symbols that the person named, from state 0 up.
    pub symbols: Option<&'a str>,
    /// The rows and columns that a size or a preset leads one to expect.
    pub expected: Option<(usize, usize)>,
    pub role: Role,
    /// Refuses rows and columns that are too many, before the cells are stored.
    pub admit: &'a dyn Fn(usize, usize) -> Result<(), Error>,
}

/// What the board is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Start,
    Goal,
}

/// A board, and what had to be decided to read it.
pub struct ParsedBoard {
    pub board: Board,
    pub notes: Vec<Note>,
    /// The state that each symbol was taken for.
    pub symbols: Vec<(String, u8)>,
    /// The cells of a goal that may end in any state, in rising order. They are holes in `board`.
    pub open: Vec<usize>,
    /// Whether it is a list of cells that does not say its shape, and so may be a square.
    pub is_list: bool,
}

impl ParsedBoard {
    /// A board that left nothing to decide.
    pub fn plain(board: Board) -> Self {
        Self { board, notes: Vec::new(), symbols: Vec::new(), open: Vec::new(), is_list: false }
    }
}
