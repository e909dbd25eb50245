//! What the player has seen and said of the rule, and the wiring that follows from it.

use std::rc::Rc;

use super::observed::Observed;
use super::patterns;
use super::trial::Trial;
use crate::editor::board::document::{BoardDocument, Tool};
use crate::editor::board::resize::moved;
use crate::games::preset::Mechanism;
use crate::limits::page::MAX_TRIED_CELLS;
use crate::puzzles::lights::{HOLE, Lights, Reach, Wiring};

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

impl BoardDocument {
    /// The trials of the switches that are there.
    pub fn trials(&self) -> Vec<Observed> {
        let trials = self.learning.iter().flat_map(|learning| &learning.trials).enumerate();
        trials.filter_map(|(index, trial)| trial.observed(&self.lights, index)).collect()
    }

    /// Those that say something of the rule. An empty one does not while it is being copied, nor
    /// for a switch that is stuck.
    pub fn evidence(&self) -> Vec<Observed> {
        let is_silent = |trial: &Observed| {
            self.view.tool == Tool::Trial(trial.index) || self.lights.is_locked(trial.switch)
        };
        let mut trials = self.trials();
        trials.retain(|trial| !trial.change.is_empty() || !is_silent(trial));
        trials
    }

    /// The patterns that fit some trials.
    pub(super) fn patterns_for(&self, trials: &[&Observed]) -> patterns::Fitting {
        patterns::fitting(&self.lights, trials, self.mechanism() == Mechanism::Ring)
    }

    /// Makes the wiring follow from what was seen and said. A pattern stays while none fits.
    pub fn derive_wiring(&mut self) {
        let Some(learning) = &self.learning else { return };
        let evidence = self.evidence();
        if matches!(self.lights.wiring, Wiring::Listed(_)) {
            let reach = |(switch, by_hand): (usize, &Reach)| {
                let own = evidence.iter().filter(|trial| trial.switch == switch);
                let first = own.min_by_key(|trial| !trial.is_whole);
                first.map_or_else(|| by_hand.clone(), |trial| trial.effect(&self.lights))
            };
            let switches = learning.links.iter().enumerate().map(reach).collect();
            Rc::make_mut(&mut self.lights).wiring = Wiring::Listed(switches);
        } else {
            let whole: Vec<&Observed> = evidence.iter().filter(|trial| trial.is_whole).collect();
            if let Some(likeliest) = self.patterns_for(&whole).puzzles.into_iter().next() {
                self.lights = Rc::new(likeliest);
            }
        }
    }
}
