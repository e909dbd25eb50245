//! "It didn't work": the player shows where an answer has left their game, and the page goes on from there.

use std::rc::Rc;

use super::document::{BoardDocument, is_large};
use super::doubt::Doubt;
use super::slip::{self, FailedAnswer, Slip};
use crate::explain::names::Names;
use crate::games::preset::Mechanism;
use crate::limits::page::MAX_PLAYED;
use crate::puzzles::lights::{Press, replay};
use crate::words::entering::Finding;

impl BoardDocument {
    /// Begins a report on these `moves`. The board shows where the first `made` should have led.
    pub fn reporting(&self, moves: &[Press], made: usize) -> Option<Self> {
        if moves.is_empty() || moves.len() > MAX_PLAYED || is_large(&self.lights) {
            return None;
        }
        let expected = replay::after(&self.lights, moves.get(..made)?)?;
        let mut document = self.clone().with_usual_tool();
        let start =
            std::mem::replace(&mut Rc::make_mut(&mut document.lights).board, expected.board).cells;
        document.report = Some(FailedAnswer { start, moves: moves.to_vec() });
        document.series = None;
        Some(document)
    }

    /// Drops the report, if there is one. The board is as it was before.
    pub fn cancel_report(&mut self) {
        if let Some(FailedAnswer { start, .. }) = self.report.take() {
            Rc::make_mut(&mut self.lights).board.cells = start;
        }
    }

    /// Ends it because the player has turned to something else. A board that is still at its goal says nothing.
    pub fn leave_report(&mut self) {
        if self.lights.is_goal(&self.lights.board.cells) {
            self.cancel_report();
        } else {
            self.conclude_report();
        }
    }

    /// Ends it, and says what it shows.
    pub fn conclude_report(&mut self) {
        let Some(FailedAnswer { start, moves }) = self.report.take() else { return };
        let is_repeated = matches!(self.doubt, Some(Doubt::Slipped | Doubt::Refuted));
        // A wrong link looks like a cell that was miscopied, so that is believed only once.
        let slip = slip::find(&self.lights, &start, &moves).filter(|slip| {
            !is_repeated || !matches!(slip, Slip::Miscopied(_) | Slip::Stopped { made: 0 })
        });
        // Links that were only assumed are likelier to be wrong than any move.
        let is_assumed = self.assumption().is_some();
        // With few states almost any position looks like a slip, so that excuses one failure alone. A lock has many.
        let is_excused = !is_repeated || self.mechanism() == Mechanism::Lock;
        let is_the_rule = is_assumed
            || !is_excused
            || matches!(slip, None | Some(Slip::OtherGoal | Slip::Mirrored));
        self.doubt = Some(if is_the_rule || self.doubt == Some(Doubt::Refuted) {
            Doubt::Refuted
        } else {
            Doubt::Slipped
        });
        self.notes = Vec::from_iter((!is_assumed).then(|| finding(slip, &self.names()).into()));
    }
}

fn finding(slip: Option<Slip>, names: &Names) -> Finding {
    let name = |switch| names.switch(switch);
    match slip {
        None => Finding::NoSlip,
        Some(Slip::OtherGoal) => Finding::OtherGoal,
        Some(Slip::Stopped { made: 0 }) => Finding::Unchanged,
        Some(Slip::Stopped { made }) => Finding::Stopped { made },
        Some(Slip::Mirrored) => Finding::Mirrored,
        Some(Slip::Reversed(switch)) => Finding::Reversed { switch: name(switch) },
        Some(Slip::Missed(switch)) => Finding::Missed { switch: name(switch) },
        Some(Slip::Extra(switch)) => Finding::Extra { switch: name(switch) },
        Some(Slip::Instead { wanted, pressed }) => {
            Finding::Instead { wanted: name(wanted), pressed: name(pressed) }
        }
        Some(Slip::Miscopied(cell)) => Finding::Miscopied { cell: names.cell(cell) },
    }
}
