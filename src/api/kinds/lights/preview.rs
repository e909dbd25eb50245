//! A request that is read, and not solved. The page has a worker do that.

use serde::{Deserialize, Serialize};

use super::read::ReadLights;
use crate::puzzles::lights::Lights;
use crate::words::phrase::Phrase;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    pub lights: Lights,
    /// The name of its game.
    pub preset: Option<String>,
    pub notes: Vec<Phrase>,
    /// Whether the board's text brought rules, as a game ID or a level in JSON does.
    pub has_own_rules: bool,
}

impl From<ReadLights> for Preview {
    fn from(ReadLights { lights, preset, notes, has_own_rules }: ReadLights) -> Self {
        let notes = notes.into_iter().map(|note| note.phrase).collect();
        Self { lights, preset: preset.map(|game| game.name.to_owned()), notes, has_own_rules }
    }
}
