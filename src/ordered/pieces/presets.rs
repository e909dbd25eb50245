//! The games whose pieces move. A row gives each its preset, its gallery entry and its page.

use super::moves::MoveSet;
use super::words::{GameText, PiecesText};
use crate::games::listing::Listing;

#[derive(Debug, PartialEq, Eq)]
pub struct PiecesPreset {
    /// What a request calls it.
    pub name: &'static str,
    folder: &'static str,
    pub title: GameText,
    other_names: GameText,
    /// Its rows and columns, or its usual ones if it `has_any_size`.
    pub size: (usize, usize),
    pub has_any_size: bool,
    /// Without any, the player gives them.
    pub moves: Option<MoveSet>,
}

macro_rules! presets {
    ($($name:literal: $title:ident, $other:ident, $size:expr, $any:literal, $moves:expr;)*) => {
        pub static PRESETS: &[PiecesPreset] = &[$(PiecesPreset {
            name: $name,
            folder: concat!("games/", $name, "/"),
            title: GameText::$title,
            other_names: GameText::$other,
            size: $size,
            has_any_size: $any,
            moves: $moves,
        }),*];
    };
}

presets! {
    "sliding": Sliding, SlidingNames, (3, 4), true, Some(MoveSet::Slide);
    "fifteen": Fifteen, FifteenNames, (4, 4), false, Some(MoveSet::Slide);
    "eight": Eight, EightNames, (3, 3), false, Some(MoveSet::Slide);
    "resident-evil-4": ResidentEvil, ResidentEvilNames, (3, 3), false, Some(MoveSet::Slide);
    "runescape-puzzle-box": RuneScape, RuneScapeNames, (5, 5), false, Some(MoveSet::Slide);
    "loopover": Loopover, LoopoverNames, (4, 4), true, Some(MoveSet::Shift);
    "sixteen": Sixteen, SixteenNames, (4, 4), true, Some(MoveSet::Shift);
    "twiddle": Twiddle, TwiddleNames, (3, 3), true, Some(MoveSet::Rotate(2));
    "wheels": Wheels, WheelsNames, (1, 12), true, None;
}

/// What a request may call them.
pub fn names() -> Vec<&'static str> {
    PRESETS.iter().map(|preset| preset.name).collect()
}

/// The game that a puzzle without a preset is shown as.
pub fn general(moves: &MoveSet) -> &'static PiecesPreset {
    &PRESETS[if *moves == MoveSet::Slide { 0 } else { PRESETS.len() - 1 }]
}

impl PiecesPreset {
    /// Whether a puzzle of this size and these moves is still this game.
    pub fn covers(&self, size: (usize, usize), moves: &MoveSet) -> bool {
        let is_of_its_kind = |own| std::mem::discriminant(own) == std::mem::discriminant(moves);
        (self.has_any_size || size == self.size) && self.moves.as_ref().is_none_or(is_of_its_kind)
    }

    pub fn listing(&self) -> Listing {
        let (emblem, rules) = match self.moves {
            Some(MoveSet::Slide) => (
                "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM14 16.5h6M17.5 14l2.5 2.5-2.5 2.5",
                GameText::SlideRules,
            ),
            Some(MoveSet::Shift) => (
                "M4 4h16M4 20h16M3 9h5v6H3zM10 9h5v6h-5zM17 12h5M19.5 9.5 22 12l-2.5 2.5",
                GameText::ShiftRules,
            ),
            Some(_) => (
                "M8 8h8v8H8zM12 8v8M8 12h8M3 12a9 9 0 0 1 15-6.7M18 2v3.5h-3.5M21 12a9 9 0 0 1-15 6.7M6 22v-3.5h3.5",
                GameText::RotateRules,
            ),
            None => (
                "M2 12a6 6 0 1 0 12 0 6 6 0 1 0-12 0M10 12a6 6 0 1 0 12 0 6 6 0 1 0-12 0",
                GameText::WheelRules,
            ),
        };
        let is_starter = self.moves.is_none();
        Listing {
            folder: self.folder,
            preset: Some(self.name),
            is_starter,
            name: self.title.clone().into(),
            other_names: self.other_names.clone().into(),
            emblem,
            description: GameText::Description { game: self.title.clone().into() }.into(),
            rules: rules.into(),
            how_to_copy: if is_starter {
                PiecesText::HowToCopyWheels
            } else {
                PiecesText::HowToCopy
            }
            .into(),
            how_to_read: PiecesText::HowToRead.into(),
        }
    }
}
