//! Reads and solves the boards of a pack, each by itself. Every thread has one of these.

use super::frames::{Frame, Frames};
use super::reader::{FrameKey, Reader, Start};
use crate::api::levels::{Grid, PackBoard};
use crate::api::rounds::Allowance;
use crate::budget::{Budget, Stop};
use crate::format::board::Piece;
use crate::format::error::Error;

/// Work for reading a byte of a board, in the slowest layout.
const BYTE_WORK: usize = 100;

/// A board after its first turn.
#[allow(clippy::large_enum_variant, reason = "nearly every board is read")]
pub enum Tried<'a> {
    Read(Solved<'a>),
    /// The board could not be read. The error has its place in the pack.
    Unread(Error),
    /// The rules do not fit it.
    Unfit(Error),
    Stopped(Stop),
}

/// A board that was read, with all that does not depend on the other boards.
pub struct Solved<'a> {
    pub row: PackBoard,
    pub key: FrameKey<'a>,
    /// The same for all boards of a frame that differ only by a symmetry. Those are not looked for
    /// at the first board of a frame, which may be its only one.
    pub first_image: Option<Vec<u8>>,
}

pub struct Solver<'a> {
    reader: &'a Reader<'a>,
    frames: Frames<'a>,
    allowance: Allowance,
}

impl<'a> Solver<'a> {
    pub fn new(reader: &'a Reader<'a>, allowance: Allowance) -> Self {
        Self { reader, frames: Frames::default(), allowance }
    }

    pub fn first_turn(&mut self, piece: &Piece<'a>, budget: &Budget) -> Tried<'a> {
        if let Err(stop) = budget.spend(BYTE_WORK * self.reader.document.bytes(piece)) {
            return Tried::Stopped(stop);
        }
        let start = match self.reader.read(piece) {
            Ok(start) => start,
            Err(error) => return Tried::Unread(error),
        };
        let mut is_first = false;
        let frame = self.frames.get(&start.key, || {
            is_first = true;
            Ok(self.reader.frame(&start)?.lights)
        });
        let Start { board, notes, key, game_id } = start;
        let frame = match frame {
            Ok(frame) => frame,
            Err(error) => return Tried::Unfit(error),
        };
        if let Err(error) = frame.check(&board.cells) {
            return Tried::Unread(error.naming_its_line(piece.line));
        }
        let seconds = self.allowance.seconds;
        let answer = frame.solve(&board.cells, budget, |solve| budget.for_about(seconds, solve));
        if answer.could_improve() {
            self.allowance.shrink();
        }
        let first_image = (!is_first).then(|| frame.first_image(&board.cells, budget));
        let row = PackBoard {
            board: Some(Grid { board, states: frame.lights.states }),
            game_id: game_id.map(Into::into),
            rules: (!key.own_rules.is_empty()).then(|| key.own_rules.clone().into()),
            answer: Some(answer.with_notes(&notes)),
            ..bare(piece)
        };
        Tried::Read(Solved { row, key, first_image })
    }

    /// The frame and the cells of a board that was read before.
    pub fn again(&mut self, piece: &Piece<'a>) -> Option<(&Frame, Vec<u8>)> {
        let start = self.reader.read(piece).ok()?;
        let frame = self.frames.get(&start.key, || Ok(self.reader.frame(&start)?.lights)).ok()?;
        Some((frame, start.board.cells))
    }
}

/// The row of a piece, before anything is known of it.
pub fn bare(piece: &Piece) -> PackBoard {
    let name = piece.name().map(str::to_owned);
    PackBoard {
        line: piece.line,
        name,
        board: None,
        game_id: None,
        rules: None,
        answer: None,
        error: None,
        repeats: None,
        par: piece.par(),
    }
}
