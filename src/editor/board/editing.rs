//! An edit of a whole document: the puzzle changes, and what the player saw and said stays true.

use std::rc::Rc;

use super::document::{BoardDocument, Tool};
use super::doubt::Doubt;
use super::edit::{self, Edit};
use super::linking::Linking;
use super::trials::learning::{Learning, can_be_tried};
use super::trials::observed::shortest;
use super::trials::record;
use super::wires;
use crate::explain::own_words::Named;
use crate::format::error::{Error, refuse};
use crate::games::dialect::{Layout, Part, States};
use crate::games::preset::Mechanism;
use crate::games::presets::GRAPH;
use crate::limits::page::MAX_TRIED_CELLS;
use crate::puzzles::lights::{Goal, HOLE, Lights, Rule, Wrap};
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
            Edit::Clear | Edit::Fill | Edit::Generated(_) | Edit::Scramble { .. } => {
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
            after.raise(Doubt::Relinked);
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
    fn is_a_copied_game(&self) -> bool {
        let is_a_game = self.learning.is_some()
            || (self.mechanism() != Mechanism::Board && self.preset != Some(&GRAPH));
        is_a_game && (!edit::is_blank(&self.lights) || matches!(self.lights.goal, Goal::Board(_)))
    }

    /// Edits the puzzle itself.
    fn change(&mut self, edit: Edit) -> Result<(), Error> {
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
                self.raise(Doubt::Relinked);
            }
        }
        self.steps.truncate(self.lights.board.cells.len());
        Ok(())
    }

    /// Fewer states than the player has shown are a slip in a game that is being copied, and are
    /// refused. On any other board, the cells come down.
    fn change_states(&mut self, edit: Edit) -> Result<(), Error> {
        let mut before = self.clone();
        self.change(edit)?;
        self.follow_facings(&mut before);
        let mut highest = highest_states(&before.lights);
        let trials = before.learning.iter().flat_map(|learning| &learning.trials);
        for shift in trials
            .filter_map(|trial| trial.fitted_to(&before.lights))
            .flat_map(|trial| trial.shifts)
        {
            highest[shift.cell] = highest[shift.cell].max(shift.highest());
        }
        let Some(cell) = (0..highest.len()).find(|&cell| highest[cell] >= self.lights.cycle(cell))
        else {
            return Ok(());
        };
        if before.learning.is_none() && before.mechanism() == Mechanism::Board {
            self.raise(Doubt::Lowered);
            return Ok(());
        }
        let names = before.names().for_cell(&before.lights, cell);
        let (place, state) = (names.cell(cell), names.state(highest[cell]));
        refuse(Notice::TooFewStates { place, state, states: self.lights.cycle(cell) })
    }

    /// With another number of facings, the same state faces another way. A goal that was chosen by its
    /// direction keeps that, and no longer counts in `before`. All else is left for the player to check.
    fn follow_facings(&mut self, before: &mut Self) {
        let (old, new) = (usize::from(before.lights.states), usize::from(self.lights.states));
        let are_facings = before.names().dialect.states == States::Facings
            && before.words.count(Named::States) == 0;
        if !are_facings || old == new || before.mechanism() == Mechanism::Board {
            return;
        }
        if before.is_a_copied_game() {
            self.raise(Doubt::Relinked);
        }
        let Goal::All(goal) = before.lights.goal else { return };
        if (usize::from(goal) * new).is_multiple_of(old) {
            Rc::make_mut(&mut self.lights).goal = Goal::All((usize::from(goal) * new / old) as u8);
            Rc::make_mut(&mut before.lights).goal = Goal::Same;
        } else {
            self.raise(Doubt::Relinked);
        }
    }

    /// Whether it is a row of things that turn, or of dials.
    pub fn can_have_levers(&self) -> bool {
        let layout = self.names().dialect.layout;
        matches!(layout, Layout::Numbered(Part::Statue | Part::Dial))
            && self.lights.rule == Rule::Free
            && can_be_tried(&self.lights)
    }

    /// Switches that are counted apart from the things are levers, even where there are as many.
    /// The usual links of a row say nothing about what a lever moves.
    fn change_levers(&mut self, edit: Edit) -> Result<(), Error> {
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

    fn link_by_hand(&mut self, edit: Edit) -> Result<(), Error> {
        // The trials may get other numbers.
        if matches!(self.view.tool, Tool::Trial(_)) {
            record::choose(self, Tool::Cells);
        }
        let before = self.lights.clone();
        let is_done = match edit {
            Edit::Wire { switch, cell } => self.let_it_move_itself(switch)? && switch == cell,
            Edit::Amount { switch, .. } => self.let_it_move_itself(switch).map(|_| false)?,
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
            self.raise(Doubt::Relinked);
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
            return Some(shortest(lights, cell, wires::amount(lights, cell, cell)).signum())
                .filter(|&step| step != 0);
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

/// For each cell, the higher of its state and its goal. "All on" follows the states, so it does not count.
fn highest_states(lights: &Lights) -> Vec<u8> {
    let has_own_goal = lights.goal != Goal::All(lights.states - 1);
    let highest = |(cell, &state): (usize, &u8)| match state {
        HOLE => 0,
        _ => state.max(lights.goal_of(cell).filter(|_| has_own_goal).unwrap_or(0)),
    };
    lights.board.cells.iter().enumerate().map(highest).collect()
}
