//! One way to read a wiring, and whether its switches move their own cells without saying so.

use crate::games::preset::Mechanism;
use crate::puzzles::lights::Reach;
use crate::words::notes::Note;
use crate::words::phrase::Phrase;
use crate::words::questions::ChoiceLabel;

/// One way to read a wiring.
pub struct Interpretation {
    pub label: Phrase,
    pub switches: Vec<Reach>,
    pub notes: Vec<Note>,
    /// Whether it could go without saying that each switch moves its own cell.
    pub may_omit_itself: bool,
    /// Whether it must be confirmed, even if it is the only one.
    pub is_unusual: bool,
}

impl Interpretation {
    /// The ways to take it, with each switch's own cell or without.
    pub fn with_own_cells(self, mechanism: Mechanism) -> Vec<Self> {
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
        match mechanism {
            _ if !self.may_omit_itself => vec![self],
            Mechanism::Lock => vec![Self { switches: whole, ..self }],
            _ => vec![
                labelled(ChoiceLabel::MovesItself, whole),
                labelled(ChoiceLabel::MovesOnlyThose, self.switches.clone()),
            ],
        }
    }
}
