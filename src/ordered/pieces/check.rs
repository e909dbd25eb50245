//! What a puzzle still lacks before it can be solved.

use super::board::{self, ANYTHING, GAP, HOLE};
use super::moves::MoveSet;
use super::rules::Pieces;
use super::words::PiecesFault;
use crate::format::choice::Choice;
use crate::format::error::{Error, refuse};
use crate::format::text::joined;

/// What people write for the empty place, beside the highest number.
const OTHER_GAPS: [&str; 8] = ["0", HOLE, "x", "X", "-", "*", "#", "□"];
/// Pieces that a message names.
const NAMED: usize = 12;

/// The names that are in one list more often than in the other, as often as that is.
pub fn surplus<'a>(names: &'a [String], others: &[String]) -> Vec<&'a str> {
    let mut others: Vec<&String> = others.iter().collect();
    let mut is_matched = |name: &String| {
        others.iter().position(|other| *other == name).map(|at| others.swap_remove(at)).is_some()
    };
    names.iter().filter(|name| *name != ANYTHING && !is_matched(name)).map(String::as_str).collect()
}

/// For a message.
pub fn listed(names: &[&str]) -> String {
    joined(names.iter().take(NAMED).chain((names.len() > NAMED).then_some(&"…")), " ")
}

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
        let wanted = self.wanted();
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
