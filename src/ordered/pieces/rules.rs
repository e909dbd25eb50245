//! A board whose pieces move, and the moves that it allows.

use super::board::{self, ANYTHING, GAP, HOLE};
use super::moves::{Cycle, MoveSet};
use super::presets::PiecesPreset;
use super::wheels::Workings;
use super::words::PiecesFault;
use crate::algebra::permutations::permutation::Permutation;
use crate::puzzles::lights::Turns;
use crate::puzzles::step::{Move, Step};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pieces {
    /// The name of what is at each place, in reading order.
    pub board: Vec<String>,
    pub columns: usize,
    /// Without one, the pieces belong in order.
    pub goal: Option<Vec<String>>,
    pub moves: MoveSet,
    pub turns: Turns,
    pub preset: Option<&'static PiecesPreset>,
    /// Whether the first answer will do.
    pub takes_any: bool,
    /// What the page's player has said of their wheels. The `moves` then follow from it.
    pub wheels: Option<Workings>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceMove {
    Slide {
        from: usize,
        to: usize,
    },
    /// The part of this index goes by so many steps. Backwards is negative.
    Turn {
        part: usize,
        amount: i32,
    },
}

impl Step for PieceMove {
    fn to_move(self) -> Move {
        match self {
            Self::Slide { from, to } => Move::Slide { from: from as u8, to: to as u8 },
            Self::Turn { part, amount } => Move::Turn { part: part as u32, amount },
        }
    }

    fn from_move(step: &Move) -> Option<Self> {
        match *step {
            Move::Slide { from, to } => Some(Self::Slide { from: from.into(), to: to.into() }),
            Move::Turn { part, amount } => Some(Self::Turn { part: part as usize, amount }),
            _ => None,
        }
    }
}

/// What a player takes hold of, to make a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Row(usize),
    Column(usize),
    /// A block, by its top left place.
    Block {
        corner: usize,
        side: usize,
    },
    Pair(usize, usize),
    Named(usize),
}

impl Pieces {
    pub fn rows(&self) -> usize {
        self.board.len() / self.columns
    }

    /// How many pieces have this name.
    pub fn count_of(&self, name: &str) -> usize {
        self.board.iter().filter(|own| *own == name).count()
    }

    /// The name that each place must have.
    pub fn wanted(&self) -> Vec<String> {
        self.goal.clone().unwrap_or_else(|| board::in_order(&self.board))
    }

    pub(super) fn is_solved(&self) -> bool {
        self.wanted()
            .iter()
            .zip(&self.board)
            .all(|(wanted, name)| wanted == name || wanted == ANYTHING)
    }

    /// Each place with the one to its right, and the one below.
    fn neighbours(&self) -> impl Iterator<Item = (usize, usize)> {
        let (columns, places) = (self.columns, self.board.len());
        let pairs = (0..places).flat_map(move |place| {
            [
                ((place + 1) % columns > 0).then_some(place + 1),
                Some(place + columns).filter(|&below| below < places),
            ]
            .map(|other| Some((place, other?)))
        });
        pairs.flatten().filter(|&(one, other)| self.board[one] != HOLE && self.board[other] != HOLE)
    }

    /// Every way that a piece could slide, if its end were empty.
    pub(super) fn slides(&self) -> impl Iterator<Item = (usize, usize)> {
        self.neighbours().flat_map(|(one, other)| [(one, other), (other, one)])
    }

    /// Rows come before columns, and blocks and pairs are in reading order.
    pub fn parts(&self) -> Vec<Part> {
        let (rows, columns) = (self.rows(), self.columns);
        match self.moves {
            MoveSet::Slide => Vec::new(),
            MoveSet::Shift => {
                (0..rows).map(Part::Row).chain((0..columns).map(Part::Column)).collect()
            }
            MoveSet::Rotate(side) => {
                let is_whole = |&corner: &usize| {
                    corner % columns + side <= columns
                        && corner / columns + side <= rows
                        && (0..side * side)
                            .all(|at| self.board[corner + at / side * columns + at % side] != HOLE)
                };
                (0..self.board.len())
                    .filter(is_whole)
                    .map(|corner| Part::Block { corner, side })
                    .collect()
            }
            MoveSet::Swap => self.neighbours().map(|(one, other)| Part::Pair(one, other)).collect(),
            MoveSet::Named(ref moves) => (0..moves.len()).map(Part::Named).collect(),
        }
    }

    /// What one step forwards of a part does. A row or a column passes over its holes.
    pub fn step_of(&self, part: Part) -> Permutation {
        let (columns, places) = (self.columns, self.board.len());
        let line = |first: usize, step: usize, count: usize| {
            vec![
                (first..)
                    .step_by(step)
                    .take(count)
                    .filter(|&place| self.board[place] != HOLE)
                    .collect(),
            ]
        };
        let cycles: Vec<Cycle> = match (part, &self.moves) {
            (Part::Row(row), _) => line(row * columns, 1, columns),
            (Part::Column(column), _) => line(column, columns, self.rows()),
            (Part::Block { corner, side }, _) => {
                let round = |at: usize| {
                    let (down, right, last) =
                        (at / side.div_ceil(2), at % side.div_ceil(2), side - 1);
                    let corners = [
                        (down, right),
                        (right, last - down),
                        (last - down, last - right),
                        (last - right, down),
                    ];
                    corners.map(|(down, right)| corner + down * columns + right).into()
                };
                (0..side * side / 4).map(round).collect()
            }
            (Part::Pair(one, other), _) => vec![vec![one, other]],
            (Part::Named(index), MoveSet::Named(moves)) => moves[index].cycles.clone(),
            (Part::Named(_), _) => Vec::new(),
        };
        Permutation::from_cycles(places, &cycles)
    }

    /// The amounts that one move may turn a part by, if that comes round after `order` steps.
    pub(super) fn amounts(&self, order: i64) -> impl Iterator<Item = i32> + use<> {
        let most = match self.turns {
            Turns::Forward => 1,
            Turns::Both => 2,
            Turns::Any => usize::MAX,
        };
        (1..)
            .flat_map(|amount| [amount, -amount])
            .take(usize::try_from(order - 1).unwrap_or(usize::MAX).min(most))
    }

    /// Every move that is legal now.
    pub fn legal_moves(&self) -> Vec<PieceMove> {
        if self.moves == MoveSet::Slide {
            let slides = self
                .slides()
                .filter(|&(from, to)| self.board[to] == GAP && self.board[from] != GAP);
            return slides.map(|(from, to)| PieceMove::Slide { from, to }).collect();
        }
        let turns = |(index, part)| {
            self.amounts(self.step_of(part).order())
                .map(move |amount| PieceMove::Turn { part: index, amount })
        };
        self.parts().into_iter().enumerate().flat_map(turns).collect()
    }

    /// What a move does, if it is legal now.
    pub fn effect(&self, step: PieceMove) -> Result<Permutation, PiecesFault> {
        match step {
            PieceMove::Slide { from, to }
                if self.moves == MoveSet::Slide && self.legal_moves().contains(&step) =>
            {
                Ok(Permutation::from_cycles(self.board.len(), &[vec![from, to]]))
            }
            PieceMove::Slide { .. } => Err(PiecesFault::NoRoom),
            PieceMove::Turn { part, amount } => {
                let once = self.step_of(*self.parts().get(part).ok_or(PiecesFault::NoSuchMove)?);
                let is_allowed = self.amounts(once.order()).any(|allowed| allowed == amount);
                is_allowed.then(|| once.power(amount.into())).ok_or(PiecesFault::NoSuchMove)
            }
        }
    }
}
