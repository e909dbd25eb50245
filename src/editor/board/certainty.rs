//! What may be claimed of the player's game.

use super::document::BoardDocument;
use super::doubt::Doubt;
use super::linking::Linking;
use super::trials::knowledge::Knowledge;
use crate::format::pattern;
use crate::games::preset::{Mechanism, Moves, Sizes};
use crate::puzzles::lights::Wiring;

/// The usual links of a game whose links differ from puzzle to puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Assumption {
    NoLinks,
    Neighbours,
    Alone,
}

impl BoardDocument {
    /// Adds a doubt.
    pub fn raise(&mut self, doubt: Doubt) {
        self.doubt = match (self.doubt, doubt) {
            (Some(Doubt::Slipped | Doubt::Refuted), Doubt::Unconfirmed) => {
                Some(Doubt::UnconfirmedAfterFailure)
            }
            (earlier, doubt) => earlier.max(Some(doubt)),
        };
    }

    /// Takes the player's word that the board is as their game.
    pub fn confirm(&mut self) {
        self.doubt = match self.doubt {
            Some(Doubt::UnconfirmedAfterFailure) => Some(Doubt::Slipped),
            failure @ Some(Doubt::Slipped | Doubt::Refuted) => failure,
            _ => None,
        };
    }

    /// What was taken for its links, if the player has not given them.
    pub fn assumption(&self) -> Option<Assumption> {
        let game =
            self.preset.filter(|game| game.sizes == Sizes::Row && self.learning.is_none())?;
        match self.mechanism() {
            Mechanism::Lock => {
                let is_unlinked =
                    Linking::recognise(&self.lights, Linking::Alone) == Some((Linking::Alone, 1));
                is_unlinked.then_some(Assumption::NoLinks)
            }
            // Links that the player gave are listed. A pattern is the game's own guess.
            Mechanism::Row | Mechanism::Ring if self.lights.wiring == Wiring::plus() => {
                Some(Assumption::Neighbours)
            }
            Mechanism::Row
                if game.moves == Moves::Pattern("1")
                    && pattern::read("1").is_ok_and(|alone| alone == self.lights.wiring) =>
            {
                Some(Assumption::Alone)
            }
            _ => None,
        }
    }

    /// Whether nothing is left for the player to try, to check or to confirm.
    pub fn is_settled(&self, knowledge: &Knowledge) -> bool {
        knowledge.is_complete() && self.doubt.is_none() && self.report.is_none()
    }

    /// Whether what is proved of this puzzle may be claimed of the player's game. With
    /// `Knowledge::Learnt`, that is if each press always does what was seen.
    pub fn is_certain(&self, knowledge: &Knowledge) -> bool {
        self.is_settled(knowledge) && self.assumption().is_none()
    }
}
