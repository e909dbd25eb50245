//! Where the step player is to go.

use crate::puzzles::step::Move;

/// It is worked out from where the player is by then, so that quick taps all count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seek {
    To(usize),
    OneMore,
    /// Past the next move, however often that is made in a row.
    NextRun,
    PreviousRun,
}

impl Seek {
    /// How many of the `moves` are made afterwards, if `made` are now.
    pub fn applied(self, made: usize, moves: &[Move]) -> usize {
        let (behind, ahead) = moves.split_at(made.min(moves.len()));
        match self {
            Self::To(wanted) => wanted.min(moves.len()),
            Self::OneMore => moves.len().min(behind.len() + 1),
            Self::NextRun => {
                behind.len() + ahead.chunk_by(Move::is_repeated_by).next().map_or(0, <[Move]>::len)
            }
            Self::PreviousRun => {
                behind.len()
                    - behind.chunk_by(Move::is_repeated_by).next_back().map_or(0, <[Move]>::len)
            }
        }
    }
}
