//! The names of games as messages, so that a language can have its own for them.

use super::preset::Preset;
use super::presets;
use crate::words::phrase::Phrase;

/// The groups of these messages. A game's place in `presets::all` is its number in both.
pub const TITLES: &str = "GameTitle";
pub const OTHER_NAMES: &str = "GameNames";

fn number(preset: &Preset) -> usize {
    presets::all().take_while(|other| other.name != preset.name).count()
}

/// What a game is called.
pub fn title(preset: &Preset) -> Phrase {
    Phrase::of_table(TITLES, number(preset), preset.title)
}

/// The other words that people know it by, which may be none.
pub fn other_names(preset: &Preset) -> Phrase {
    Phrase::of_table(OTHER_NAMES, number(preset), preset.games)
}
