//! What a puzzle still lacks before it can be solved.

use super::board::{self, GAP, HOLE, listed, surplus};
use super::moves::{MoveSet, numbered};
use super::rules::Pieces;
use super::words::PiecesFault;
use crate::format::choice::Choice;
use crate::format::error::{Error, refuse};
use crate::format::text::natural;

/// What people write for the empty place, beside the highest number.
const OTHER_GAPS: [&str; 8] = ["0", HOLE, "x", "X", "-", "*", "#", "□"];

impl Pieces {
    pub(super) fn check_whole(&self) -> Result<(), Error> {
        if let Some(wheels) = &self.wheels {
            wheels.check(&self.board, &self.wanted())?;
        }
        if self.moves == MoveSet::Slide && !self.board.iter().any(|name| name == GAP) {
            return Err(Error::new(PiecesFault::NoGap).offering(self.choices_of_gap()));
        }
        if let MoveSet::Rotate(side) = self.moves
            && self.parts().is_empty()
        {
            return refuse(PiecesFault::NoBlock { side });
        }
        // The tiles of a game of one size are known, so a number that comes twice is a slip.
        let has_the_games_tiles = self.goal.is_none()
            && self.preset.is_some_and(|game| !game.has_any_size)
            && self.board.iter().any(|name| natural(name).is_some());
        let wanted = if has_the_games_tiles {
            numbered(self.board.len(), &self.moves)
        } else {
            self.wanted()
        };
        match surplus(&wanted, &self.board)[..] {
            [] => Ok(()),
            ref missing => {
                let (missing, spare) = (listed(missing), listed(&surplus(&self.board, &wanted)));
                refuse(PiecesFault::OtherPieces { missing, spare })
            }
        }
    }

    /// Each name that may stand for the empty place. Where that is 0, it often belongs first.
    fn choices_of_gap(&self) -> Vec<Choice> {
        let highest = self.board.len().to_string();
        let is_there = |name: &&str| self.board.iter().any(|own| own == name);
        let mut choices = Vec::new();
        let (side, whole) =
            ((self.board.len() + 1).isqrt(), [&self.board[..], &[GAP.to_owned()]].concat());
        if self.rows() == 1 && self.goal.is_none() && side * side == whole.len() {
            choices.push(
                Choice::new(PiecesFault::LastIsTheGap).with("board", board::write(&whole, side)),
            );
        }
        for name in OTHER_GAPS.into_iter().chain([&*highest]).filter(is_there) {
            let renamed = |names: &[String]| {
                let names: Vec<String> = names
                    .iter()
                    .map(|own| if own == name { GAP } else { own }.to_owned())
                    .collect();
                board::write(&names, self.columns)
            };
            let choice = |label| Choice::new(label).with("board", renamed(&self.board));
            let plain = choice(PiecesFault::IsTheGap { name: name.to_owned() });
            match &self.goal {
                Some(goal) => choices.push(plain.with("goal", renamed(goal))),
                None if name == "0" => {
                    choices.extend([
                        plain,
                        choice(PiecesFault::ZeroComesFirst).with("goal", renamed(&self.wanted())),
                    ]);
                }
                None => choices.push(plain),
            }
        }
        choices
    }
}
