//! How much of the rule is known, and so how much an answer may claim.

use super::observed::Observed;
use crate::editor::board::document::BoardDocument;
use crate::editor::board::doubt::Doubt;
use crate::games::preset::Moves;
use crate::puzzles::lights::{Lights, Reach, Wiring};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Knowledge {
    /// The rule was given.
    Whole,
    /// Nothing is left to try. The rule holds if each press always does what was seen.
    Learnt,
    /// No press has been tried yet.
    Nothing,
    /// The player must say whether their game is still as shown.
    Unconfirmed,
    /// So many states have names, but the puzzle has another number of them.
    Miscounted(usize),
    /// These switches have not been tried. An answer without them works, but may not be the
    /// shortest.
    Lacks(Vec<usize>),
    /// These switches were tried only before some cell was added.
    Outdated(Vec<usize>),
    /// The pattern is the likeliest of several that fit, and a press of this switch would tell.
    Guess { telling: usize },
    /// These two trials cannot both be right. They are one and the same if no pattern fits it.
    Conflict(usize, usize),
}

impl Knowledge {
    /// How much is known of this board's rule.
    pub fn new(document: &BoardDocument) -> Self {
        let is_recorded =
            document.preset.is_some_and(|game| matches!(game.moves, Moves::Recorded(_)));
        let evidence = document.evidence();
        let whole: Vec<&Observed> = evidence.iter().filter(|trial| trial.is_whole).collect();
        let is_tried = |switch: usize| whole.iter().any(|trial| trial.switch == switch);
        let mut outdated: Vec<usize> =
            evidence.iter().map(|trial| trial.switch).filter(|&switch| !is_tried(switch)).collect();
        outdated.sort_unstable();
        outdated.dedup();
        match &document.lights.wiring {
            _ if let Some(named) = document.miscounted_states() => Self::Miscounted(named),
            _ if document.doubt.is_some_and(Doubt::needs_confirming) => Self::Unconfirmed,
            Wiring::Listed(_) if !outdated.is_empty() => Self::Outdated(outdated),
            Wiring::Listed(switches) if document.learning.is_some() || is_recorded => {
                of_switches(&document.lights, switches, &whole)
            }
            _ if document.learning.is_none() => Self::Whole,
            _ if evidence.is_empty() => Self::Nothing,
            _ if whole.is_empty() => Self::Outdated(outdated),
            _ => of_a_pattern(document, &whole),
        }
    }

    /// Whether nothing is left to find out.
    pub fn is_complete(&self) -> bool {
        matches!(self, Self::Whole | Self::Learnt)
    }

    /// Whether presses that are found can be shown.
    pub fn gives_presses(&self) -> bool {
        self.is_complete() || matches!(self, Self::Lacks(_) | Self::Guess { .. })
    }

    /// The switches that are still to be tried, once some have been.
    pub fn unknown(&self) -> &[usize] {
        if let Self::Lacks(switches) | Self::Outdated(switches) = self { switches } else { &[] }
    }
}

/// The first two trials of one switch that differ.
fn repeated_differently(lights: &Lights, trials: &[&Observed]) -> Option<Knowledge> {
    trials.iter().enumerate().find_map(|(at, later)| {
        let differs = |earlier: &&&Observed| {
            earlier.switch == later.switch && !later.fits(lights, &earlier.effect(lights))
        };
        trials[..at]
            .iter()
            .find(differs)
            .map(|earlier| Knowledge::Conflict(earlier.index, later.index))
    })
}

fn of_switches(lights: &Lights, switches: &[Reach], trials: &[&Observed]) -> Knowledge {
    if let Some(conflict) = repeated_differently(lights, trials) {
        return conflict;
    }
    let is_unknown = |&switch: &usize| {
        switches[switch].is_empty()
            && lights.can_press(switch)
            && trials.iter().all(|trial| trial.switch != switch)
    };
    let unknown: Vec<usize> = (0..switches.len()).filter(is_unknown).collect();
    match (unknown.is_empty(), trials.is_empty()) {
        (true, true) => Knowledge::Whole,
        (true, false) => Knowledge::Learnt,
        (false, true) if switches.iter().all(Vec::is_empty) => Knowledge::Nothing,
        (false, _) => Knowledge::Lacks(unknown),
    }
}

fn of_a_pattern(document: &BoardDocument, trials: &[&Observed]) -> Knowledge {
    let fitting = document.patterns_for(trials);
    if !fitting.puzzles.is_empty() {
        let telling = fitting.next_press(&document.lights, trials);
        return telling.map_or(Knowledge::Learnt, |telling| Knowledge::Guess { telling });
    }
    let fit = |trials: &[&Observed]| !document.patterns_for(trials).puzzles.is_empty();
    let later = (0..trials.len()).find(|&last| !fit(&trials[..=last])).unwrap_or(0);
    let earlier = (0..later).find(|&earlier| !fit(&[trials[earlier], trials[later]])).unwrap_or(0);
    Knowledge::Conflict(trials[earlier].index, trials[later].index)
}
