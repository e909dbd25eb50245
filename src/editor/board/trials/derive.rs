//! The wiring that follows from what the player has seen and said.

use std::rc::Rc;

use super::observed::Observed;
use super::patterns;
use crate::editor::board::document::{BoardDocument, Tool};
use crate::games::preset::Mechanism;
use crate::puzzles::lights::{Reach, Wiring};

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
