//! Links and levers that the player enters by hand, and the steps that those start from.

use super::document::{BoardDocument, Tool};
use super::doubt::Doubt;
use super::edit::{self, Edit};
use super::linking::Linking;
use super::trials::learning::{Learning, can_be_tried};
use super::trials::record;
use super::wires;
use crate::format::error::Error;
use crate::games::dialect::{Layout, Part};
use crate::games::preset::Mechanism;
use crate::games::presets::GRAPH;
use crate::puzzles::lights::Rule;

impl BoardDocument {
    /// Whether it is a row of things that turn, or of dials.
    pub fn can_have_levers(&self) -> bool {
        let layout = self.names().dialect.layout;
        matches!(layout, Layout::Numbered(Part::Statue | Part::Dial))
            && self.lights.rule == Rule::Free
            && can_be_tried(&self.lights)
    }

    /// Switches that are counted apart from the things are levers, even where there are as many.
    /// The usual links of a row say nothing about what a lever moves.
    pub(super) fn change_levers(&mut self, edit: Edit) -> Result<(), Error> {
        let is_usual =
            self.learning.is_none() && Linking::recognise(&self.lights, Linking::Alone).is_some();
        if matches!(edit, Edit::Switches(_)) && self.lights.is_tied() {
            self.change(Edit::Levers(true))?;
        }
        self.change(edit)?;
        let has_gaps =
            (0..self.lights.switches()).any(|switch| self.lights.reach(switch).is_empty());
        if self.learning.is_none() && (is_usual || has_gaps) && can_be_tried(&self.lights) {
            let mut learning = Learning::new(&self.lights);
            if !is_usual {
                learning.links =
                    (0..self.lights.switches()).map(|switch| self.lights.reach(switch)).collect();
            }
            self.learning = Some(learning);
        }
        Ok(())
    }

    /// Makes an edit of the wiring. It overrules the trials of the switches that it changes.
    pub(super) fn link_by_hand(&mut self, edit: Edit) -> Result<(), Error> {
        // The trials may get other numbers.
        if matches!(self.view.tool, Tool::Trial(_)) {
            record::choose(self, Tool::Cells);
        }
        let before = self.lights.clone();
        // A tap on the `?` of a thing says no more than that it moves itself.
        let is_done = match edit {
            Edit::Wire { switch, cell } => self.let_it_move_itself(switch)? && switch == cell,
            Edit::Amount { switch, .. } => {
                self.let_it_move_itself(switch)?;
                false
            }
            Edit::Step { cell, amount } => {
                self.steps = (0..before.board.cells.len()).map(|cell| self.step(cell)).collect();
                self.steps[cell] = amount;
                false
            }
            _ => false,
        };
        if self.mechanism() == Mechanism::Groups {
            self.keep_steps();
        }
        if !is_done {
            self.change(edit)?;
        }
        if let Some(learning) = &mut self.learning {
            learning.take_links(&before, &self.lights);
        }
        let is_a_game =
            self.preset.is_some_and(|game| *game != GRAPH) || self.mechanism() == Mechanism::Lock;
        // A compass shows its groups without a move.
        if is_a_game && self.mechanism() != Mechanism::Groups && !edit::is_blank(&self.lights) {
            self.raise(Doubt::Unconfirmed);
        }
        Ok(())
    }

    /// A thing in a row moves itself, which goes without saying. If nothing was tried, the player has
    /// chosen the table over trials, and that holds for them all. Returns whether it did nothing before.
    fn let_it_move_itself(&mut self, switch: usize) -> Result<bool, Error> {
        let Some(learning) = &self.learning else { return Ok(false) };
        if !self.mechanism().is_a_row() || !self.lights.is_tied() {
            return Ok(false);
        }
        if learning.is_empty() {
            self.learning = None;
            self.change(Edit::Pattern(
                Linking::Alone.wiring(self.lights.switches(), self.step(switch)),
            ))?;
            self.steps.clear();
        } else if self.lights.reach(switch).is_empty() {
            self.change(Edit::Amount { switch, cell: switch, amount: self.step(switch) })?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// How far a thing goes when it is turned. Without a word on it, that is as for the one before.
    pub fn step(&self, cell: usize) -> i32 {
        let said = self.steps.get(cell).or(self.steps.last()).copied().unwrap_or(1);
        self.wired_step(cell).unwrap_or(said)
    }

    fn wired_step(&self, cell: usize) -> Option<i32> {
        let lights = &self.lights;
        if lights.is_tied() {
            return Some(wires::turn(lights, cell, cell).signum()).filter(|&step| step != 0);
        }
        (0..lights.switches())
            .map(|switch| wires::amount(lights, switch, cell))
            .find(|&amount| amount != 0)
    }

    /// Remembers the steps of a row, before the wiring that shows them goes.
    pub(super) fn keep_steps(&mut self) {
        if self.mechanism().is_a_row() || self.mechanism() == Mechanism::Groups {
            let steps: Vec<i32> =
                (0..self.lights.board.cells.len()).map(|cell| self.step(cell)).collect();
            self.steps = if steps.iter().all(|&step| step == 1) { Vec::new() } else { steps };
        }
    }
}
