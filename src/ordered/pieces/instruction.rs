//! Moves in words.

use super::moves::{MoveSet, letter};
use super::rules::{Part, PieceMove, Pieces};
use super::words::{Heading, MoveText, WheelText};
use crate::ordered::mora_jai::COLOURS;
use crate::puzzles::lights::Turns;
use crate::words::phrase::Phrase;

impl Pieces {
    /// What a piece is called. The page's own colours are translated.
    pub fn piece(&self, name: &str) -> Phrase {
        match COLOURS.find(name).filter(|_| self.wheels.is_some()) {
            Some(colour) => colour.name().into(),
            None => MoveText::Piece { name: name.to_owned() }.into(),
        }
    }

    /// The piece at a place, and where that is if another is like it.
    fn piece_at(&self, place: usize) -> Phrase {
        let piece = self.piece(&self.board[place]);
        if self.count_of(&self.board[place]) == 1 {
            return piece;
        }
        MoveText::PieceAt { piece, row: place / self.columns + 1, column: place % self.columns + 1 }
            .into()
    }

    pub(super) fn in_words(&self, step: PieceMove) -> Phrase {
        let (index, amount) = match step {
            PieceMove::Slide { from, to } => {
                let way = match (from.abs_diff(to) == self.columns, from < to) {
                    (true, true) => Heading::Down,
                    (true, false) => Heading::Up,
                    (false, true) => Heading::Right,
                    (false, false) => Heading::Left,
                };
                return MoveText::Slide { piece: self.piece_at(from), way: way.into() }.into();
            }
            PieceMove::Turn { part, amount } => (part, amount),
        };
        let way = |forwards: Heading, backwards: Heading| {
            Phrase::from(if amount > 0 { forwards } else { backwards })
        };
        let step = match self.parts()[index] {
            Part::Row(row) => {
                MoveText::Row { row: row + 1, way: way(Heading::Right, Heading::Left) }.into()
            }
            Part::Column(column) => {
                MoveText::Column { column: column + 1, way: way(Heading::Down, Heading::Up) }.into()
            }
            Part::Block { corner, .. } => MoveText::Block {
                row: corner / self.columns + 1,
                column: corner % self.columns + 1,
                way: way(Heading::Clockwise, Heading::Anticlockwise),
            }
            .into(),
            Part::Pair(one, other) => {
                MoveText::Swap { one: self.piece_at(one), other: self.piece_at(other) }.into()
            }
            Part::Named(index) => self.named_in_words(index, amount > 0),
        };
        match amount.unsigned_abs() {
            1 => step,
            steps => MoveText::BySteps { step, steps }.into(),
        }
    }

    fn named_in_words(&self, index: usize, is_forwards: bool) -> Phrase {
        let (name, is_forwards) = match (&self.wheels, &self.moves) {
            (Some(wheels), _) => {
                let control = wheels.controls(self.turns == Turns::Any).swap_remove(index);
                let (name, is_forwards) =
                    (letter(control.index), is_forwards != control.is_reversed);
                if control.index < wheels.wheels.len() {
                    let way = if is_forwards { Heading::Clockwise } else { Heading::Anticlockwise };
                    return WheelText::Turn { name, way: way.into() }.into();
                }
                (name, is_forwards)
            }
            (None, MoveSet::Named(moves)) => (moves[index].name.clone(), is_forwards),
            (None, _) => (letter(index), is_forwards),
        };
        if is_forwards { MoveText::Named { name } } else { MoveText::NamedBackwards { name } }
            .into()
    }
}
