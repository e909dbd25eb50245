//! How much of the rule is known, and so how much an answer may claim.

use super::patterns;
use super::trial::Trial;
use crate::editor::board::document::BoardDocument;
use crate::games::preset::Moves;
use crate::puzzles::lights::{Lights, Reach, Wiring};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Knowledge {
    Whole,
    /// No press has been tried yet.
    Nothing,
    /// These switches have not been tried. An answer without them works, but may not be the
    /// shortest.
    Lacks(Vec<usize>),
    /// The pattern is the likeliest of several that fit, and a press of this switch would tell.
    Guess {
        telling: usize,
    },
    /// These two trials cannot both be right. They are one and the same if no pattern fits it.
    Conflict(usize, usize),
}

impl Knowledge {
    /// How much is known of this board's rule.
    pub fn new(document: &BoardDocument) -> Self {
        let lights = &*document.lights;
        let is_recorded =
            document.preset.is_some_and(|game| matches!(game.moves, Moves::Recorded(_)));
        let trials = document.trials();
        match &lights.wiring {
            Wiring::Listed(switches) if document.trials.is_some() || is_recorded => {
                switch_knowledge(lights, switches, trials)
            }
            Wiring::Stencil(_) | Wiring::RowColumn if document.trials.is_some() => {
                pattern_knowledge(lights, trials)
            }
            _ => Self::Whole,
        }
    }

    /// Whether presses that are found can be shown.
    pub fn gives_presses(&self) -> bool {
        !matches!(self, Self::Nothing | Self::Conflict(..))
    }

    /// The switches that have not been tried, once some have.
    pub fn unknown(&self) -> &[usize] {
        if let Self::Lacks(switches) = self { switches } else { &[] }
    }
}

/// Each trial that says something, with its index.
fn told(trials: &[Trial]) -> Vec<(usize, &Trial)> {
    trials.iter().enumerate().filter(|(_, trial)| !trial.change.is_empty()).collect()
}

/// The first two trials of one switch that differ.
fn repeated_differently(lights: &Lights, told: &[(usize, &Trial)]) -> Option<Knowledge> {
    told.iter().enumerate().find_map(|(at, &(later, trial))| {
        let differs = |(_, other): &&(usize, &Trial)| {
            other.switch == trial.switch && !trial.fits(lights, &other.effect(lights))
        };
        told[..at].iter().find(differs).map(|&(earlier, _)| Knowledge::Conflict(earlier, later))
    })
}

fn switch_knowledge(lights: &Lights, switches: &[Reach], trials: &[Trial]) -> Knowledge {
    if let Some(conflict) = repeated_differently(lights, &told(trials)) {
        return conflict;
    }
    let is_unknown = |&switch: &usize| switches[switch].is_empty() && lights.can_press(switch);
    let unknown: Vec<usize> = (0..switches.len()).filter(is_unknown).collect();
    if unknown.is_empty() {
        Knowledge::Whole
    } else if switches.iter().all(Vec::is_empty) {
        Knowledge::Nothing
    } else {
        Knowledge::Lacks(unknown)
    }
}

fn pattern_knowledge(lights: &Lights, trials: &[Trial]) -> Knowledge {
    let told = told(trials);
    let all: Vec<&Trial> = told.iter().map(|&(_, trial)| trial).collect();
    if all.is_empty() {
        return Knowledge::Nothing;
    }
    let rivals = patterns::fitting(lights, &all);
    if !rivals.is_empty() {
        let telling = patterns::telling_press(lights, &rivals);
        return telling.map_or(Knowledge::Whole, |telling| Knowledge::Guess { telling });
    }
    let fit = |trials: &[&Trial]| !patterns::fitting(lights, trials).is_empty();
    let later = (0..all.len()).find(|&last| !fit(&all[..=last])).unwrap_or(0);
    let earlier = (0..later).find(|&earlier| !fit(&[all[earlier], all[later]])).unwrap_or(0);
    Knowledge::Conflict(told[earlier].0, told[later].0)
}
