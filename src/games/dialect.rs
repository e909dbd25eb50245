//! How a game's players see it and speak of it. The page, the command line and screen readers all
//! follow this, and no request or outcome depends on it.

use crate::words::games::StateName;

/// A game states only what differs from `PLAIN`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dialect {
    pub look: Look,
    pub layout: Layout,
    pub states: States,
    /// The number that the game shows for state 0.
    pub first_number: u8,
    pub verb: Verb,
}

/// How the page draws a game. Each is a module of `ui::looks`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Lamps,
    Arrows,
    Colours,
    Cube,
    Dials,
    Dodecahedron,
    Emblems,
    Handles,
    Levers,
    Network,
    Petals,
    Plates,
    Rings,
    Statues,
    Tiles,
    Torches,
    TurningCubes,
}

/// Where a player finds a cell or a switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// By row and column.
    Rows,
    /// In rows, with separate switches from A.
    LetteredSwitches,
    /// Numbered in reading order.
    Keys,
    /// Hexagons. The board's columns stand upright, each half a cell above the one before.
    HexColumns,
    /// The faces of a cube, each three rows of the board.
    Faces,
    /// One row of things, each with its number.
    Numbered(Part),
    /// A row of lamps, and levers of their own.
    Levers,
    /// Three rings from the inside out, and the groups that turn them.
    Compass,
    /// The plates of a lock. The first is the nearest, and so at the bottom.
    Plates,
}

/// A thing that is both a cell and its switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Cube,
    Statue,
    Torch,
    Dial,
    Node,
}

/// What the states are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum States {
    /// Unlit and lit, or numbers if there are more.
    Plain,
    /// Clockwise from up.
    Facings,
    /// The hole of a plate that is at the pin, from the left.
    Holes,
    /// How many petals are lit.
    Petals,
    /// The mark of a dial, counted clockwise.
    Marks,
    Named(&'static [StateName]),
}

/// What a player does to a switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Press,
    Turn,
    Hit,
    StepOn,
    Pull,
    Click,
    /// A move of +1 slides it to this side.
    Slide(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Dialect {
    /// That of Lights Out.
    pub const PLAIN: Self = Self {
        look: Look::Lamps,
        layout: Layout::Rows,
        states: States::Plain,
        first_number: 0,
        verb: Verb::Press,
    };

    /// The pin stays and the plate slides, so a hole further right comes to the pin by a move to
    /// the left.
    pub const LOCK: Self = Self {
        look: Look::Plates,
        layout: Layout::Plates,
        states: States::Holes,
        first_number: 1,
        verb: Verb::Slide(Side::Left),
    };

    /// For a game whose states have names.
    pub const fn named(look: Look, names: &'static [StateName]) -> Self {
        Self { look, states: States::Named(names), ..Self::PLAIN }
    }
}
