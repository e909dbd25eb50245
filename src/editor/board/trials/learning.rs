//! What the player has seen and said of the rule.

use super::trial::Trial;
use crate::editor::board::resize::moved;
use crate::limits::page::MAX_TRIED_CELLS;
use crate::puzzles::lights::{HOLE, Lights, Reach};

/// The source of a rule that is being learnt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Learning {
    pub trials: Vec<Trial>,
    /// For each switch, the links that were made by hand, or none. A trial counts for more.
    pub links: Vec<Reach>,
}

/// Whether a board is small enough to be learnt by trials.
pub fn can_be_tried(lights: &Lights) -> bool {
    lights.board.cells.len().max(lights.switches()) <= MAX_TRIED_CELLS
}

impl Learning {
    /// One that knows nothing yet of this board.
    pub fn new(lights: &Lights) -> Self {
        Self { trials: Vec::new(), links: vec![Vec::new(); lights.switches()] }
    }

    /// Whether it knows nothing.
    pub fn is_empty(&self) -> bool {
        self.trials.is_empty() && self.links.iter().all(Vec::is_empty)
    }

    /// Takes the links that an edit by hand has changed. They overrule the trials of their switches.
    pub fn take_links(&mut self, before: &Lights, after: &Lights) {
        for switch in
            (0..after.switches()).filter(|&switch| after.reach(switch) != before.reach(switch))
        {
            self.links[switch] = after.reach(switch);
            self.trials
                .retain(|trial| trial.fitted_to(after).is_none_or(|trial| trial.switch != switch));
        }
    }

    /// Keeps the links with their cells and switches when the board changes.
    pub fn follow_shape(&mut self, before: &Lights, after: &Lights) {
        let (from, to) = (before.board.shape(), after.board.shape());
        let kept = |&(cell, amount): &(u32, i32)| {
            let cell =
                moved(cell as usize, from, to).filter(|&cell| after.board.cells[cell] != HOLE)?;
            Some((cell as u32, amount))
        };
        let is_tied = before.is_tied() && after.is_tied();
        let links_of = |switch: usize| {
            let source = if is_tied { moved(switch, to, from)? } else { switch };
            let is_a_hole = is_tied && after.board.cells[switch] == HOLE;
            self.links
                .get(source)
                .filter(|_| !is_a_hole)
                .map(|reach| reach.iter().filter_map(kept).collect())
        };
        self.links =
            (0..after.switches()).map(|switch| links_of(switch).unwrap_or_default()).collect();
    }
}
