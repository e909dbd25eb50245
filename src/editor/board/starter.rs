//! A puzzle from the answers to a few plain questions, for a game that is not listed.

use std::rc::Rc;

use super::document::{BoardDocument, Tool};
use super::linking::Linking;
use super::trials::learning::Learning;
use crate::games::preset::Preset;
use crate::games::presets::{DIALS, LEVERS, TORCHES, TURNING};
use crate::puzzles::lights::{Board, Goal, Lights, Turns, Wiring};

/// What the game looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Starter {
    Grid,
    Turning,
    Levers,
    Ring,
    Dials,
}

/// Which way a thing turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spin {
    Clockwise,
    Anticlockwise,
    EitherWay,
}

/// What a press moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Linked(Linking),
    Pattern(Wiring),
    /// The player will find out by trials.
    ToBeTried,
    /// The same, for levers that stand apart from the things.
    Levers,
}

/// Where the puzzle must end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Same,
    Lowest,
    /// Half way round, which faces the player.
    Opposite,
    Highest,
    /// The player will copy it in.
    Own,
}

/// What the player has said so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answers {
    pub starter: Starter,
    pub rows: usize,
    /// The columns of a grid, or the number of things in a row or a ring.
    pub columns: usize,
    pub levers: usize,
    pub states: u8,
    /// The number of a dial's first mark.
    pub first_number: u8,
    pub spin: Spin,
    pub effect: Effect,
}

impl Starter {
    /// In the order of the gallery.
    pub const ALL: [Self; 5] = [Self::Grid, Self::Turning, Self::Levers, Self::Ring, Self::Dials];

    /// The game that gives it its look and its words.
    pub fn preset(self) -> Option<&'static Preset> {
        match self {
            Self::Grid => None,
            Self::Turning => Some(&TURNING),
            Self::Levers => Some(&LEVERS),
            Self::Ring => Some(&TORCHES),
            Self::Dials => Some(&DIALS),
        }
    }
}

impl Answers {
    /// The likeliest, which a player need not tap.
    pub fn usual(starter: Starter) -> Self {
        let (rows, columns) = starter.preset().map_or((3, 3), |game| game.shape.board().shape());
        let effect = match starter {
            Starter::Turning => Effect::Linked(Linking::Neighbours),
            Starter::Ring => Effect::Linked(Linking::AllRound),
            Starter::Grid | Starter::Levers | Starter::Dials => Effect::ToBeTried,
        };
        Self {
            starter,
            rows,
            columns,
            levers: columns,
            states: starter.preset().map_or(2, |game| game.states),
            first_number: 0,
            spin: if starter == Starter::Dials { Spin::EitherWay } else { Spin::Clockwise },
            effect,
        }
    }

    /// The puzzle, blank so that the player can copy in the game.
    pub fn document(&self, ending: Ending) -> BoardDocument {
        let has_own_switches = self.starter == Starter::Levers || self.effect == Effect::Levers;
        let spin = if has_own_switches { Spin::Clockwise } else { self.spin };
        let amount = if spin == Spin::Anticlockwise { -1 } else { 1 };
        let wiring = match &self.effect {
            Effect::Linked(linking) => linking.wiring(self.columns, amount),
            Effect::Pattern(pattern) => pattern.clone(),
            Effect::ToBeTried if self.starter == Starter::Grid => Wiring::plus(),
            _ if has_own_switches => Wiring::Listed(vec![Vec::new(); self.levers]),
            Effect::ToBeTried | Effect::Levers => Wiring::Listed(vec![Vec::new(); self.columns]),
        };
        let lights = Lights {
            states: self.states,
            wiring,
            has_own_switches,
            goal: match ending {
                Ending::Same => Goal::Same,
                Ending::Opposite => Goal::All(self.states / 2),
                Ending::Highest => Goal::All(self.states - 1),
                Ending::Lowest | Ending::Own => Goal::All(0),
            },
            turns: if spin == Spin::EitherWay { Turns::Both } else { Turns::Forward },
            ..Lights::plain(Board::filled(self.rows, self.columns, 0))
        };
        let mut document = BoardDocument::new(lights, self.starter.preset());
        Rc::make_mut(&mut document.words).first_number =
            (self.first_number > 0).then_some(self.first_number);
        if matches!(self.effect, Effect::ToBeTried | Effect::Levers) {
            document.learning = Some(Learning::new(&document.lights));
            document.steps = Vec::from_iter((amount != 1).then_some(amount));
        }
        document.view.tool = if ending == Ending::Own { Tool::Goal } else { Tool::Cells };
        document
    }
}
