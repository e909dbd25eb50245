//! The kind `lights`.

pub mod cells;
pub mod check;
pub mod describe;
pub mod exceptions;

mod goal;
pub mod numbering;

pub mod parsed;
pub mod read;
mod request;
pub mod rules;
pub mod settle;
pub mod start;

use std::borrow::Cow;

pub use request::LightsRequest;
pub use rules::Rules;

use crate::api::kind::{Kind, SolveContext, Solved};
use crate::api::outcome::Outcome;

use crate::explain::moves::Narrator;
use crate::explain::names::Names;
use crate::format::error::Error;
use crate::games::preset::Preset;
use crate::puzzles::answer::Answer;
use crate::puzzles::lights::{self, Lights};
use crate::words::notes::Note;

/// A board, and the game that it is of.
#[derive(PartialEq)]
pub struct Game {
    pub lights: Lights,
    pub preset: Option<&'static Preset>,
}

impl LightsRequest {
    /// The puzzle that it asks to have solved.
    pub(crate) fn read(&self) -> Result<read::ReadLights, Error> {
        let mut read = read::any_layout(&self.rules)?;
        read.lights.any = self.any.unwrap_or(false);
        Ok(read)
    }
}

impl Kind for LightsRequest {
    type Puzzle = Game;

    fn solve(request: Cow<Self>, context: SolveContext) -> Result<Solved<Game>, Error> {
        let read::ReadLights { lights, preset, notes, .. } = request.read()?;
        // On a huge board, its text is a large part of all the memory in use.
        drop(request);
        Ok(Solved { outcome: outcome(&lights, &notes, context), puzzle: Game { lights, preset } })
    }

    fn narrator(game: &Game) -> Option<Box<dyn Narrator>> {
        Some(Box::new(Names::new(&game.lights, game.preset)))
    }
}

/// Solves a board that was read with these notes.
fn outcome(lights: &Lights, notes: &[Note], context: SolveContext) -> Outcome {
    let noted = |answer: Answer| Outcome::Puzzle(answer.with_notes(notes));
    noted(match context.drafts {
        Some(report) => lights::solve(lights, Some(&|draft| report(noted(draft))), context.budget),
        None => lights::solve(lights, None, context.budget),
    })
}
