//! What a person can change about a puzzle on the page.

use super::board::{self, ANYTHING, GAP, HOLE, Written, in_order, surplus};
use super::moves::{MoveSet, numbered};
use super::request::{self, PiecesRequest};
use super::rules::{PieceMove, Pieces};
use super::wheel_edit::WheelEdit;
use super::words::PiecesFault;
use crate::adjust::Adjust;
use crate::format::error::{Error, refuse};
use crate::limits::MAX_PLACES;
use crate::ordered::mora_jai::COLOURS;
use crate::puzzles::lights::Turns;
use crate::random::Random;

/// The sides that the page's steppers give. Typed boards may be longer.
pub const SIDES: std::ops::RangeInclusive<usize> = 1..=MAX_PLACES.isqrt();

/// The position, or the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Now,
    Goal,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PiecesEdit {
    Swap(Layer, usize, usize),
    Paint(Layer, usize, String),
    /// With another size, the pieces are numbered anew.
    Rows(Adjust),
    Columns(Adjust),
    Moves(MoveSet),
    Turns(Turns),
    /// Puts the pieces where they belong, or takes the colours off the wheels.
    Clear,
    Scramble {
        seed: u64,
    },
    /// A puzzle that was typed.
    Other(Box<Pieces>),
    Wheels(WheelEdit),
}

impl Pieces {
    /// An edit that would give too many moves changes nothing.
    pub(super) fn edited(&self, edit: PiecesEdit) -> Self {
        let mut edited = self.clone();
        edited.change(edit);
        if let Some(wheels) = &edited.wheels {
            edited.moves = wheels.moves(edited.turns == Turns::Any);
        }
        edited.preset = edited
            .preset
            .filter(|preset| preset.covers((edited.rows(), edited.columns), &edited.moves));
        if edited.has_too_many_moves() { self.clone() } else { edited }
    }

    /// The puzzle that was typed over this one. A list takes this one's shape, and the same moves
    /// keep its wheels, with their colours in any letter case.
    pub fn retyped(&self, typed: &PiecesRequest) -> Result<Self, Error> {
        let mut request = typed.clone();
        if let Ok(Written { mut names, is_list: true, .. }) =
            board::read("board", typed.board.as_deref().unwrap_or_default())
        {
            for name in names.iter_mut().filter(|_| self.wheels.is_some()) {
                COLOURS.find(name).inspect(|&colour| COLOURS.name_of(colour).clone_into(name));
            }
            if names.len() == self.board.len() {
                request.board = Some(board::write(&names, self.columns));
            } else if self.rows() > 1 && names.len().isqrt().pow(2) != names.len() {
                return refuse(PiecesFault::ListLength {
                    listed: names.len(),
                    places: self.board.len(),
                });
            }
        }
        let mut puzzle = request::read(&request)?;
        puzzle.check_whole()?;
        let has_the_places = puzzle.board.len() == self.board.len()
            && puzzle.rows() == 1
            && !puzzle.board.iter().any(|name| name == HOLE);
        puzzle.wheels =
            self.wheels.clone().filter(|_| has_the_places && puzzle.moves == self.moves);
        Ok(puzzle)
    }

    fn change(&mut self, edit: PiecesEdit) {
        let is_place = |place: usize| self.board.get(place).is_some_and(|name| name != HOLE);
        let side = |adjust: Adjust, side: usize| adjust.applied(side, SIDES);
        match edit {
            PiecesEdit::Swap(layer, one, other) if is_place(one) && is_place(other) => {
                self.layer(layer).swap(one, other);
            }
            PiecesEdit::Paint(layer, place, name) if is_place(place) => {
                self.layer(layer)[place] = name;
            }
            PiecesEdit::Rows(adjust) => self.resize(side(adjust, self.rows()), self.columns),
            PiecesEdit::Columns(adjust) => self.resize(self.rows(), side(adjust, self.columns)),
            PiecesEdit::Moves(moves) => self.set_moves(moves),
            PiecesEdit::Turns(turns) if self.moves != MoveSet::Slide => self.turns = turns,
            PiecesEdit::Swap(..) | PiecesEdit::Paint(..) | PiecesEdit::Turns(_) => {}
            PiecesEdit::Clear if self.wheels.is_some() => self.board.fill(GAP.to_owned()),
            PiecesEdit::Clear => self.put_in_order(),
            PiecesEdit::Scramble { seed } => self.scramble(&mut Random(seed)),
            PiecesEdit::Other(other) => *self = *other,
            PiecesEdit::Wheels(edit) => self.edit_wheels(edit),
        }
    }

    fn layer(&mut self, layer: Layer) -> &mut Vec<String> {
        let wanted = self.wanted();
        if layer == Layer::Now { &mut self.board } else { self.goal.get_or_insert(wanted) }
    }

    fn resize(&mut self, rows: usize, columns: usize) {
        if (rows, columns) != (self.rows(), self.columns)
            && rows * columns <= MAX_PLACES
            && !matches!(self.moves, MoveSet::Named(_))
        {
            (self.board, self.columns, self.goal) =
                (numbered(rows * columns, &self.moves), columns, None);
        }
    }

    /// The highest number and the empty place stand for each other.
    fn set_moves(&mut self, moves: MoveSet) {
        let [before, after] = [&self.moves, &moves].map(|moves| numbered(self.board.len(), moves));
        if in_order(&self.board) == before {
            let last = before.len() - 1;
            for name in self
                .board
                .iter_mut()
                .chain(self.goal.iter_mut().flatten())
                .filter(|name| **name == before[last])
            {
                name.clone_from(&after[last]);
            }
        }
        if moves == MoveSet::Slide {
            self.turns = Turns::Both;
        }
        (self.moves, self.wheels) = (moves, None);
    }

    /// A goal that leaves some places open gets the other pieces there.
    fn put_in_order(&mut self) {
        let wanted = self.wanted();
        let mut others = surplus(&self.board, &wanted).into_iter();
        let name = |wanted: &String| {
            if wanted == ANYTHING { others.next().unwrap_or(GAP) } else { wanted }.to_owned()
        };
        self.board = wanted.iter().map(name).collect();
    }

    /// Random moves from the goal, and on a large board few enough for the answer to be proved.
    fn scramble(&mut self, random: &mut Random) {
        self.put_in_order();
        let moves = match self.moves {
            _ if self.board.len() <= 12 => 200,
            MoveSet::Slide => 50,
            _ => 12,
        };
        let mut before = Vec::new();
        for _ in 0..moves + random.below(2) {
            let after = |step: PieceMove| Some(self.effect(step).ok()?.moved(&self.board));
            let mut legal = self.legal_moves();
            random.shuffle(&mut legal);
            let Some(next) = legal.into_iter().filter_map(after).find(|next| *next != before)
            else {
                break;
            };
            before = std::mem::replace(&mut self.board, next);
        }
    }
}
