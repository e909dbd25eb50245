//! A board in an outcome.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::format::board::notation;
use crate::puzzles::lights::{Board, HOLE, Lights};

/// A board. It is displayed in the plain notation, as in `010/111/010`, and a request's `board`
/// takes it as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
pub struct Grid {
    pub(crate) board: Board,
    pub(crate) states: u8,
}

impl Grid {
    /// A grid of these cells, with the shape and the states of `lights`.
    pub(crate) fn new(lights: &Lights, cells: Vec<u8>) -> Self {
        let (rows, columns) = lights.board.shape();
        Self { board: Board { rows, columns, cells }, states: lights.states }
    }

    /// The state of each cell, row by row. `None` is a hole.
    pub fn to_rows(&self) -> Vec<Vec<Option<u8>>> {
        self.rows().map(|row| row.states().collect()).collect()
    }

    fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.board.cells.chunks(self.board.columns).map(Row)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&notation::write(&self.board.cells, self.board.columns, self.states, '/'))
    }
}

/// A board as a string, in JSON.
pub(super) struct AsText<'a>(pub &'a Grid);

impl Serialize for AsText<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self.0)
    }
}

/// A board as arrays, in JSON.
pub(super) struct AsRows<'a>(pub &'a Grid);

impl Serialize for AsRows<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.rows())
    }
}

struct Row<'a>(&'a [u8]);

impl Row<'_> {
    fn states(&self) -> impl Iterator<Item = Option<u8>> {
        self.0.iter().map(|&state| (state != HOLE).then_some(state))
    }
}

impl Serialize for Row<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.states())
    }
}
