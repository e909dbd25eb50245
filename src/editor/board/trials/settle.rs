//! An edit by hand must not turn what is only guessed into knowledge.

use std::rc::Rc;

use super::knowledge::Knowledge;
use super::record;
use crate::editor::board::document::BoardDocument;
use crate::puzzles::lights::Wiring;
use crate::words::editing::Notice;

/// Mends a document that an edit has made of `before`, and says what is left to check.
pub fn follow_edit(before: &BoardDocument, after: &mut BoardDocument) -> Option<Notice> {
    after.trials.as_ref()?;
    let old = &before.lights;
    let (rows, columns) = old.board.shape();
    let new_columns = after.lights.board.columns;
    let is_new_cell = |cell: usize| cell / new_columns >= rows || cell % new_columns >= columns;
    let was_guessed =
        !matches!(old.wiring, Wiring::Listed(_)) && Knowledge::new(before) != Knowledge::Whole;
    let is_tied = old.is_tied() && after.lights.is_tied();
    let has_grown = (0..after.lights.board.cells.len()).any(is_new_cell);
    let mut is_listed = false;
    if let Wiring::Listed(switches) = &mut Rc::make_mut(&mut after.lights).wiring {
        is_listed = true;
        for (switch, reach) in switches.iter_mut().enumerate() {
            let is_a_guess = was_guessed && switch < old.switches() && *reach == old.reach(switch);
            if is_a_guess || (is_tied && is_new_cell(switch)) {
                reach.clear();
            }
        }
    }
    record::learn_anew(after);
    (has_grown && is_listed && !after.trials().is_empty()).then_some(Notice::TrialsLackCells)
}
