//! A request that is read, and not solved. The page has its worker do that.

use serde::{Deserialize, Serialize};

use crate::puzzles::lights::Lights;
use crate::words::phrase::Phrase;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    pub lights: Lights,
    pub notes: Vec<Phrase>,
    /// Whether the board was a game ID, which brings rules of its own.
    pub is_game_id: bool,
}

impl Preview {
    /// Reads a request, whatever the layout of its boards.
    #[cfg(any(test, feature = "js", feature = "internals"))]
    pub fn of(request: &super::LightsRequest) -> Result<Self, crate::format::error::Error> {
        let read = super::read::any_layout(request)?;
        Ok(Self {
            lights: read.lights,
            notes: read.notes.into_iter().map(|note| note.phrase).collect(),
            is_game_id: request.board.as_deref().and_then(crate::format::flip::read).is_some(),
        })
    }
}
