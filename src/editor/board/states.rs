//! Another number of states, which must not lose what the player has entered.

use std::rc::Rc;

use super::document::BoardDocument;
use super::doubt::Doubt;
use super::edit::Edit;
use crate::explain::own_words::Named;
use crate::format::error::{Error, refuse};
use crate::games::dialect::States;
use crate::games::preset::Mechanism;
use crate::puzzles::lights::{Goal, HOLE, Lights};
use crate::words::editing::Notice;

impl BoardDocument {
    /// Fewer states than the player has shown are a slip in a game that is being copied, and are
    /// refused. On any other board, the cells come down.
    pub(super) fn change_states(&mut self, edit: Edit) -> Result<(), Error> {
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
            self.raise(Doubt::Unconfirmed);
        }
        let Goal::All(goal) = before.lights.goal else { return };
        if (usize::from(goal) * new).is_multiple_of(old) {
            Rc::make_mut(&mut self.lights).goal = Goal::All((usize::from(goal) * new / old) as u8);
            Rc::make_mut(&mut before.lights).goal = Goal::Same;
        } else {
            self.raise(Doubt::Unconfirmed);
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
