//! An edit of a whole document: the puzzle changes, and what the player saw and said stays true.

use std::rc::Rc;

use super::document::BoardDocument;
use super::doubt::Doubt;
use super::edit::{self, Edit};
use super::trials::learning::can_be_tried;
use super::trials::record;
use crate::format::error::{Error, refuse};
use crate::games::preset::Mechanism;
use crate::games::presets::GRAPH;
use crate::limits::page::MAX_TRIED_CELLS;
use crate::puzzles::lights::{Goal, Wrap};
use crate::words::editing::Notice;

impl BoardDocument {
    /// The document after an edit. A game under way starts again.
    pub fn edited(&self, edit: Edit) -> Result<Self, Error> {
        let mut after =
            Self { play: self.play.as_ref().map(|_| Vec::new()), series: None, ..self.clone() };
        let is_a_resize = matches!(edit, Edit::Rows(_) | Edit::Columns(_) | Edit::Parts(_));
        match edit {
            _ if !edit.fits(&self.lights) => {}
            // A pattern that is only guessed must not become a given one by a small change.
            Edit::Stencil { .. } | Edit::Wrap(_) if self.learning.is_some() => {}
            Edit::Pattern(_) => {
                if after.learning.take().is_some() {
                    Rc::make_mut(&mut after.lights).wrap = Wrap::None;
                }
                after.change(edit)?;
            }
            Edit::Wire { .. } | Edit::Amount { .. } | Edit::Step { .. } | Edit::Unwire => {
                after.link_by_hand(edit)?;
            }
            Edit::Levers(_) | Edit::Switches(_) if self.can_have_levers() => {
                after.change_levers(edit)?;
            }
            Edit::Levers(_) => {}
            Edit::States(_) | Edit::Cycle(..) => after.change_states(edit)?,
            // A report can be cancelled, which brings the old position back.
            Edit::Clear | Edit::Fill | Edit::Generated(_) | Edit::Scramble { .. }
                if self.report.is_none() =>
            {
                after.picture = None;
                after.doubt.take_if(|doubt| *doubt != Doubt::Refuted);
                after.change(edit)?;
            }
            _ => after.change(edit)?,
        }
        // What is added starts blank, which is easily overlooked beside all that was entered.
        let has_grown =
            is_a_resize && after.lights.board.cells.len() > self.lights.board.cells.len();
        if has_grown && self.is_a_copied_game() && self.assumption().is_none() {
            after.raise(Doubt::Unconfirmed);
        }
        if after.lights.board != self.lights.board {
            after.notes.clear();
        }
        after.derive_wiring();
        Ok(after)
    }

    /// The same, with its usual tool in hand.
    #[must_use]
    pub fn with_usual_tool(mut self) -> Self {
        let tool = self.usual_tool();
        record::choose(&mut self, tool);
        self
    }

    /// Whether it is a game with things of its own or with trials, and has a position or a painted goal.
    pub(super) fn is_a_copied_game(&self) -> bool {
        let is_a_game = self.learning.is_some()
            || (self.mechanism() != Mechanism::Board && self.preset != Some(&GRAPH));
        is_a_game && (!edit::is_blank(&self.lights) || matches!(self.lights.goal, Goal::Board(_)))
    }

    /// Edits the puzzle itself.
    pub(super) fn change(&mut self, edit: Edit) -> Result<(), Error> {
        let lights = Rc::new(edit::applied((*self.lights).clone(), edit)?);
        let before = std::mem::replace(&mut self.lights, lights);
        if let Some(learning) = &mut self.learning {
            if !can_be_tried(&self.lights) {
                return refuse(Notice::TooLargeToTry { cells: MAX_TRIED_CELLS });
            }
            learning.follow_shape(&before, &self.lights);
            // No trial can have shown a cell that was a hole.
            let is_filled = before.board.shape() == self.lights.board.shape()
                && self.lights.board.holes() < before.board.holes();
            if is_filled && !learning.is_empty() {
                self.raise(Doubt::Unconfirmed);
            }
        }
        self.steps.truncate(self.lights.board.cells.len());
        Ok(())
    }
}
