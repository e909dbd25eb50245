//! The names of games as messages, so that a language can have its own for them.

use super::preset::Preset;

use crate::words::phrase::Phrase;

/// The groups of these messages. In both, a message is named after its preset.
pub const TITLES: &str = "GameTitle";
pub const OTHER_NAMES: &str = "GameNames";

/// What a game is called.
pub fn title(preset: &Preset) -> Phrase {
    Phrase::new(TITLES, preset.name, preset.title, Vec::new())
}

/// The other words that people know it by, which may be none.
pub fn other_names(preset: &Preset) -> Phrase {
    Phrase::new(OTHER_NAMES, preset.name, preset.games, Vec::new())
}
