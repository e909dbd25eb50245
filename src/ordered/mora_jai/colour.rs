//! The colours of a box.

use super::words::ColourName;
use crate::format::rules::Choices;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Colour {
    #[default]
    Grey,
    White,
    Black,
    Red,
    Green,
    Blue,
    Yellow,
    Orange,
    Pink,
    Violet,
}

use Colour::{Black, Blue, Green, Grey, Orange, Pink, Red, Violet, White, Yellow};

/// What a request calls them. The first name of each is the one that is written.
pub const COLOURS: Choices<Colour> = Choices {
    field: "colour",
    all: &[
        ("grey", Grey),
        ("white", White),
        ("black", Black),
        ("red", Red),
        ("green", Green),
        ("blue", Blue),
        ("yellow", Yellow),
        ("orange", Orange),
        ("pink", Pink),
        ("violet", Violet),
        ("gray", Grey),
        ("purple", Violet),
    ],
};

impl Colour {
    /// In the order of their numbers.
    pub const ALL: [Self; 10] =
        [Grey, White, Black, Red, Green, Blue, Yellow, Orange, Pink, Violet];

    /// What a player calls it.
    pub fn name(self) -> ColourName {
        match self {
            Grey => ColourName::Grey,
            White => ColourName::White,
            Black => ColourName::Black,
            Red => ColourName::Red,
            Green => ColourName::Green,
            Blue => ColourName::Blue,
            Yellow => ColourName::Yellow,
            Orange => ColourName::Orange,
            Pink => ColourName::Pink,
            Violet => ColourName::Violet,
        }
    }

    /// The likeliest for a tile in a picture, from its CIELAB colour.
    pub fn from_lab([lightness, red, yellow]: [f32; 3]) -> Self {
        if red.hypot(yellow) < 13.0 {
            return match lightness {
                ..28.0 => Black,
                ..72.0 => Grey,
                _ => White,
            };
        }
        match yellow.atan2(red).to_degrees().rem_euclid(360.0) {
            ..30.0 | 318.0.. if lightness > 60.0 => Pink,
            ..12.0 | 338.0.. => Pink,
            ..48.0 => Red,
            ..80.0 => Orange,
            ..112.0 => Yellow,
            ..200.0 => Green,
            ..307.0 => Blue,
            _ => Violet,
        }
    }
}
