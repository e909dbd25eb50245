//! What the page's player says of their wheels and buttons. The moves are derived from it each time.

use serde::{Deserialize, Serialize};

use super::board::{ANYTHING, GAP, check_name, listed, surplus};
use super::moves::{Cycle, MoveSet, NamedMove, letter};
use super::trials::{Learnt, Lesson};
use super::words::WheelText;
use crate::format::error::{Error, refuse};
use crate::limits::page::{MAX_TRIALS, MAX_WHEELS};

/// The pieces of a wheel.
pub const WHEEL_SIZES: std::ops::RangeInclusive<usize> = 2..=crate::limits::MAX_PLACES / MAX_WHEELS;

/// Links hold it as JSON, so the names of its fields must stay readable.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Workings {
    pub wheels: Vec<Wheel>,
    /// The other moves. Their letters follow those of the wheels.
    pub learnt: Vec<Learnt>,
    /// The trial that is being entered: its move, and the position before it.
    pub trying: Option<(usize, Vec<String>)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wheel {
    /// Clockwise.
    pub places: Cycle,
    pub spin: Spin,
}

/// How the player can turn a wheel by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Spin {
    Either,
    Clockwise,
    Anticlockwise,
    /// Only a learnt move turns it.
    Never,
}

/// One way to move: a wheel or a learnt move, in one direction.
pub struct Control {
    /// Among the wheels, and then the learnt moves.
    pub index: usize,
    pub is_reversed: bool,
    cycles: Vec<Cycle>,
}

impl Workings {
    /// In the order of the moves. With `is_any_amount`, one direction serves for both.
    pub fn controls(&self, is_any_amount: bool) -> Vec<Control> {
        let wheels = self.wheels.iter().map(|Wheel { places, spin }| {
            let ways = [
                matches!(spin, Spin::Either | Spin::Clockwise),
                matches!(spin, Spin::Either | Spin::Anticlockwise),
            ];
            (vec![places.clone()], ways)
        });
        let learnt = self.learnt.iter().map(|learnt| match learnt.lesson() {
            Lesson::Known(cycles) if !cycles.is_empty() => (cycles, [true, learnt.goes_back]),
            _ => (Vec::new(), [false; 2]),
        });
        let mut controls = Vec::new();
        for (index, (cycles, [forwards, backwards])) in wheels.chain(learnt).enumerate() {
            let is_covered =
                forwards && (is_any_amount || cycles.iter().all(|cycle| cycle.len() == 2));
            let reversed =
                cycles.iter().map(|cycle| cycle.iter().rev().copied().collect()).collect();
            controls.extend(forwards.then_some(Control { index, is_reversed: false, cycles }));
            controls.extend((backwards && !is_covered).then_some(Control {
                index,
                is_reversed: true,
                cycles: reversed,
            }));
        }
        controls
    }

    /// Each direction is a move of its own, since only some may go both ways.
    pub fn moves(&self, is_any_amount: bool) -> MoveSet {
        let named = |Control { index, is_reversed, cycles }| NamedMove {
            name: letter(index) + if is_reversed { "-" } else { "" },
            cycles,
        };
        MoveSet::Named(self.controls(is_any_amount).into_iter().map(named).collect())
    }

    /// The letter of a learnt move.
    pub fn name_of(&self, learnt: usize) -> String {
        letter(self.wheels.len() + learnt)
    }

    /// Whether what a link held could have been entered for a board of so many places.
    pub fn fits(&self, places: usize) -> bool {
        let is_wheel = |Wheel { places: own, .. }: &Wheel| {
            WHEEL_SIZES.contains(&own.len())
                && own
                    .iter()
                    .enumerate()
                    .all(|(at, place)| *place < places && !own[..at].contains(place))
        };
        let is_position = |names: &Vec<String>| {
            names.len() == places && names.iter().all(|name| check_name(name).is_ok())
        };
        (1..=MAX_WHEELS).contains(&self.wheels.len())
            && self.wheels.iter().all(is_wheel)
            && (0..places)
                .all(|place| self.wheels.iter().any(|wheel| wheel.places.contains(&place)))
            && self.learnt.len() <= MAX_WHEELS
            && self.learnt.iter().all(|learnt| {
                learnt.trials.len() <= MAX_TRIALS && learnt.trials.iter().flatten().all(is_position)
            })
            && self
                .trying
                .as_ref()
                .is_none_or(|(learnt, before)| *learnt < self.learnt.len() && is_position(before))
    }

    /// Asks for the next thing that is missing.
    pub fn check(&self, board: &[String], goal: &[String]) -> Result<(), Error> {
        if let Some((learnt, before)) = &self.trying {
            return match surplus(before, board)[..] {
                [] => refuse(WheelText::ShowWhere { name: self.name_of(*learnt) }),
                ref lost => refuse(WheelText::PiecesLost { pieces: listed(lost) }),
            };
        }
        if board.iter().all(|name| name == GAP) {
            return refuse(WheelText::PaintNow);
        }
        for (index, learnt) in self.learnt.iter().enumerate() {
            let name = self.name_of(index);
            match learnt.lesson() {
                Lesson::Known(_) => {}
                Lesson::KnownIfStill(_) => return refuse(WheelText::DoTheyStay { name }),
                Lesson::Unclear if learnt.trials.is_empty() => {
                    return refuse(WheelText::Untried { name });
                }
                Lesson::Unclear => return refuse(WheelText::TryAgain { name }),
                Lesson::Contradictory => return refuse(WheelText::Contradictory { name }),
            }
        }
        if goal.iter().all(|name| name == ANYTHING) { refuse(WheelText::PaintGoal) } else { Ok(()) }
    }
}
