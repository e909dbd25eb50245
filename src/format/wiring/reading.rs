//! One way to read a wiring, and whether its switches move their own cells without saying so.

use crate::games::dialect::{Dialect, Layout};
use crate::puzzles::lights::Reach;
use crate::words::notes::Note;
use crate::words::phrase::Phrase;
use crate::words::questions::ChoiceLabel;

/// What the switches of a game are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Switches {
    /// Levers, or anything else that is not said to be a cell.
    Apart,
    /// Things such as statues, which most likely move themselves too.
    Things,
    /// The plates of a lock, each of which always moves itself.
    Plates,
}

impl Switches {
    pub fn of(dialect: &Dialect) -> Self {
        match dialect.layout {
            Layout::Plates => Self::Plates,
            Layout::Numbered(_) => Self::Things,
            _ => Self::Apart,
        }
    }
}

/// One way to read a wiring.
pub struct Reading {
    pub label: Phrase,
    pub switches: Vec<Reach>,
    pub notes: Vec<Note>,
    /// Whether it could go without saying that each switch moves its own cell.
    pub may_omit_itself: bool,
    /// Whether it must be confirmed, even if it is the only one.
    pub is_unusual: bool,
}

impl Reading {
    /// The ways to take it, with each switch's own cell or without.
    pub fn with_own_cells(self, kind: Switches) -> Vec<Self> {
        let mut whole = self.switches.clone();
        for (own, reach) in (0..).zip(&mut whole) {
            if !reach.iter().any(|&(cell, _)| cell == own) {
                reach.insert(reach.partition_point(|&(cell, _)| cell < own), (own, 1));
            }
        }
        let labelled = |second: ChoiceLabel, switches| Self {
            label: ChoiceLabel::Both { first: self.label.clone(), second: second.into() }.into(),
            switches,
            notes: self.notes.clone(),
            ..self
        };
        match kind {
            _ if !self.may_omit_itself => vec![self],
            Switches::Plates => vec![Self { switches: whole, ..self }],
            _ => vec![
                labelled(ChoiceLabel::MovesItself, whole),
                labelled(ChoiceLabel::MovesOnlyThose, self.switches.clone()),
            ],
        }
    }
}
