//! A request that is read, and not solved. The page has a worker do that.

use serde::{Deserialize, Serialize};

use super::read::ReadLights;
use crate::format::error::{Error, Guess};
use crate::puzzles::lights::Lights;
use crate::words::phrase::Phrase;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    pub lights: Lights,
    pub notes: Vec<Phrase>,
    /// Whether the board was a game ID, which brings rules of its own.
    pub is_game_id: bool,
}

/// Why a request was not read, and what each way to read its board would come to.
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub error: Error,
    pub readings: Vec<(Guess, Preview)>,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self { error, readings: Vec::new() }
    }
}

impl From<ReadLights> for Preview {
    fn from(read: ReadLights) -> Self {
        let notes = read.notes.into_iter().map(|note| note.phrase).collect();
        Self { lights: read.lights, notes, is_game_id: false }
    }
}

#[cfg(any(test, feature = "js", feature = "internals"))]
impl Preview {
    /// Reads a request, whatever the layout of its boards.
    pub fn of(request: &super::LightsRequest) -> Result<Self, Refusal> {
        let reading = |guess: &Guess| {
            Some((guess.clone(), super::read::any_layout(&request.guessing(guess)).ok()?.into()))
        };
        let read = super::read::any_layout(request).map_err(|error| Refusal {
            readings: error.guesses.iter().filter_map(reading).collect(),
            error,
        })?;
        let is_game_id = request.board.as_deref().and_then(crate::format::flip::read).is_some();
        Ok(Self { is_game_id, ..read.into() })
    }
}
