//! The kind `lights`.

pub mod check;
pub mod describe;
pub mod exceptions;
pub mod fields;
mod goal;
pub mod numbering;

pub mod read;
mod readers;
mod request;
pub mod rules;
pub mod settle;
pub mod start;

use std::borrow::Cow;

pub use request::LightsRequest;

use crate::api::kind::{Job, Kind, Solved};
use crate::api::outcome::Outcome;
use crate::budget::Budget;
use crate::format::error::Error;
use crate::games::preset::Preset;
use crate::puzzles::answer::{Answer, Drafts};
use crate::puzzles::lights::{self, Lights};
use crate::words::notes::Note;

/// A board, and the game that it is of.
#[derive(PartialEq)]
pub struct Game {
    pub lights: Lights,
    pub preset: Option<&'static Preset>,
}

impl Kind for LightsRequest {
    type Puzzle = Game;

    fn solve(request: Cow<Self>, job: Job) -> Result<Solved<Game>, Error> {
        let read::ReadLights { lights, preset, notes, .. } = read::any_layout(&request)?;
        // On a huge board, its text is a large part of all the memory in use.
        drop(request);
        Ok(Solved {
            outcome: outcome(lights::solve, &lights, &notes, job),
            puzzle: Game { lights, preset },
        })
    }

    fn narrator(game: &Game) -> Option<Box<dyn crate::explain::moves::AnyNarrator>> {
        Some(Box::new(crate::explain::names::Names::of(&game.lights, game.preset)))
    }
}

/// What `solve` makes of a board that was read with these notes.
pub fn outcome(
    solve: fn(&Lights, Drafts, &Budget) -> Answer,
    lights: &Lights,
    notes: &[Note],
    job: Job,
) -> Outcome {
    let noted = |answer: Answer| Outcome::Puzzle(answer.with_notes(notes));
    noted(match job.drafts {
        Some(report) => solve(lights, Some(&|draft| report(noted(draft))), job.budget),
        None => solve(lights, None, job.budget),
    })
}
