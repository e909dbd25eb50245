//! What the board shows at this moment, whatever its look.

use std::rc::Rc;

use super::document::{Tool, after};
use super::trials::knowledge::Knowledge;
use super::trials::observed::{Observed, position_after};
use crate::puzzles::answer::Answer;
use crate::puzzles::counts::Counts;
use crate::puzzles::lights::{Board, Lights, Press, Reach, Rule, Turns};

/// How much of the answer is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reveal {
    Nothing,
    OnePress,
    /// While the board is being copied: no proof yet, since it may be only part of the puzzle.
    Presses,
    /// The same while tap follows tap. A marked move would catch a tap that is meant for its cell.
    Counts,
    All,
}

/// What is on a switch that is to be pressed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    /// With two states, where a count would say nothing.
    Once,
    Times(u64),
    /// Where order does not matter, and a switch goes both ways. Backwards is negative.
    Turn(i64),
    /// Where order matters.
    Next,
    /// Where a switch goes both ways.
    NextTowards(Press),
}

/// A position, and what is known about it.
pub struct Known<'a> {
    pub position: &'a Rc<Lights>,
    pub answer: Option<&'a Answer>,
    /// The moves from the document's start, and how many of them are made.
    pub route: &'a [Press],
    pub step: usize,
    pub trials: &'a [Observed],
    pub knowledge: &'a Knowledge,
}

pub struct Scene {
    /// The puzzle, with its cells as they are shown.
    pub lights: Rc<Lights>,
    pub tool: Tool,
    /// Presses still to make, for each switch. Empty if none are shown.
    pub presses: Counts,
    /// The same as turns either way, where the puzzle has those.
    amounts: Vec<i64>,
    /// Where order matters, the next move.
    pub next: Option<Press>,
    /// A weight for each cell, or empty.
    pub witness: Counts,
    pub fixes: Vec<(u32, u8)>,
    /// The cells that "See why" is talking about.
    pub spotlight: Vec<usize>,
    /// The switches that have not been tried.
    pub unknown: Vec<usize>,
    /// The trial that is being copied.
    pub trial: Option<Observed>,
}

impl Scene {
    /// The scene under a tool.
    pub fn new(known: &Known, tool: Tool, reveal: Reveal, spotlight: Vec<usize>) -> Self {
        let Known { position, answer, route, step, trials, knowledge } = *known;
        let showing = |cells: Vec<u8>| {
            Rc::new(Lights { board: Board { cells, ..position.board }, ..(**position).clone() })
        };
        let lights = match tool {
            Tool::Goal => showing(position.goal_board(0)),
            Tool::Trial(trial) => showing(position_after(position, trials, trial)),
            Tool::Cells => after(position, &route[..step]),
            _ => position.clone(),
        };
        let mut scene = Self {
            lights,
            tool,
            presses: Counts::from_words(&[]),
            amounts: Vec::new(),
            next: None,
            witness: Counts::from_words(&[]),
            fixes: Vec::new(),
            spotlight,
            unknown: knowledge.unknown().to_vec(),
            trial: trials.iter().find(|trial| tool == Tool::Trial(trial.index)).cloned(),
        };
        let has_room = match tool {
            Tool::Goal | Tool::Wiring(_) | Tool::Pick | Tool::Report => false,
            // The marks are for the board as it stands, and must not hide what changed.
            Tool::Trial(trial) => {
                !position.is_tied() && trials.last().is_some_and(|last| last.index == trial)
            }
            Tool::Cells | Tool::Holes | Tool::Stuck | Tool::Ignored | Tool::Press => true,
        };
        if !has_room || reveal == Reveal::Nothing || !knowledge.gives_presses() {
            return scene;
        }
        let is_proof_shown =
            !matches!(reveal, Reveal::Presses | Reveal::Counts) && knowledge.is_complete();
        match answer {
            _ if scene.lights.rule != Rule::Free => scene.mark_moves(&route[step..]),
            Some(answer) => scene.mark_presses(answer),
            None => {}
        }
        if is_proof_shown && let Some(witness) = answer.and_then(Answer::witness) {
            scene.witness = witness.clone();
            scene.fixes = answer.and_then(Answer::fixes).unwrap_or_default().to_vec();
        }
        match reveal {
            Reveal::OnePress => scene.keep_one_press(),
            Reveal::Counts => scene.next = None,
            _ => {}
        }
        scene
    }

    fn mark_presses(&mut self, answer: &Answer) {
        if let Some(presses) = answer.presses() {
            self.presses = presses.clone();
            self.amounts = answer.amounts().unwrap_or_default().to_vec();
        }
    }

    fn mark_moves(&mut self, moves: &[Press]) {
        self.next = moves.first().copied();
        if self.next.is_some() {
            let mut presses = vec![0; self.lights.switches()];
            for press in moves {
                presses[press.switch] += 1;
            }
            self.presses = Counts::from_words(&presses);
        }
    }

    fn keep_one_press(&mut self) {
        let first = self.presses.iter().position(|times| times > 0);
        let Some(kept) = self.next.map(|next| next.switch).or(first) else { return };
        self.presses = Counts::from_bytes(
            (0..self.presses.len()).map(|switch| (switch == kept).into()).collect(),
        );
        if self.lights.turns == Turns::Both {
            self.amounts[kept] = self.amounts[kept].signum();
        }
    }

    /// How often a switch is still to be pressed forwards, as far as that is shown.
    pub fn presses(&self, switch: usize) -> u64 {
        self.presses.get(switch).unwrap_or(0)
    }

    /// How far each switch is still to be turned, as far as that is shown.
    pub fn turn_of_each(&self) -> impl Iterator<Item = i64> {
        self.presses.iter().enumerate().map(|(switch, times)| match self.amounts.get(switch) {
            Some(&amount) if times > 0 => amount,
            _ => times as i64,
        })
    }

    /// A cell's weight in the proof, if it has one.
    pub fn weight(&self, cell: usize) -> Option<u64> {
        self.witness.get(cell).filter(|&weight| weight > 0)
    }

    /// What the switch that is being wired moves, or what the trial changed.
    pub fn changes(&self) -> Option<Reach> {
        match (self.tool, &self.trial) {
            (Tool::Wiring(switch), _) => Some(self.lights.reach(switch)),
            (_, trial) => trial.as_ref().map(|trial| trial.change.clone()),
        }
    }

    /// What is on a switch, if it is to be pressed.
    pub fn mark(&self, switch: usize) -> Option<Mark> {
        match (self.next, self.presses(switch)) {
            (Some(next), _) if next.switch != switch => None,
            (Some(next), _) if self.lights.rule == Rule::Bounded => Some(Mark::NextTowards(next)),
            (Some(_), _) => Some(Mark::Next),
            (None, _) if self.lights.rule != Rule::Free => None,
            (None, 0) => None,
            (None, _) if !self.amounts.is_empty() => Some(Mark::Turn(self.amounts[switch])),
            (None, 1) if self.lights.states == 2 => Some(Mark::Once),
            (None, times) => Some(Mark::Times(times)),
        }
    }
}
