//! What is known about a game.

use super::dialect::Dialect;
use crate::puzzles::lights::{Board, HOLE, Lights, Rule, Turns, Wrap};
use crate::words::games::GameRules;

/// A game: the fields that it fills in for a request, and how it is shown.
#[derive(Debug, PartialEq, Eq)]
pub struct Preset {
    /// What a request calls it. A released name keeps its rules and its cell numbering.
    pub name: &'static str,
    pub title: &'static str,
    /// Other words that people search for.
    pub games: &'static str,
    /// For the game's page, where its pattern does not say it all.
    pub rules: Option<GameRules>,
    pub shape: Shape,
    pub sizes: Sizes,
    pub states: u8,
    pub mechanism: Mechanism,
    pub moves: Moves,
    pub wrap: Wrap,
    /// As in a request.
    pub goal: &'static str,
    /// The goal that the gallery starts with, where a request's `goal` is not the game's usual one.
    pub usual_goal: Option<&'static str>,
    pub rule: Rule,
    pub turns: Turns,
    pub dialect: Dialect,
    /// Whether the gallery shows other games in its place.
    pub is_superseded: bool,
}

/// The cells that a game has.
#[derive(Debug, PartialEq, Eq)]
pub enum Shape {
    /// Rows and columns.
    Grid(usize, usize),
    /// Rows split by `/`, with `1` for a cell and `_` for a hole.
    Drawn(&'static str),
}

/// How a game's switches belong to its cells. It decides how a wiring is read, and what becomes of
/// the wiring when the puzzle changes its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mechanism {
    /// Nothing is known but what its `moves` say.
    Board,
    /// Things in a row, such as statues. Each is a switch, and most likely moves itself and its neighbours.
    Row,
    /// The same, but the ends of the row meet.
    Ring,
    /// The plates of a lock. Each always moves itself.
    Lock,
    /// Levers of their own, even if there are as many as lamps.
    Levers,
    /// Switches of their own, each of which turns a group of rings.
    Groups,
}

impl Mechanism {
    /// That of a puzzle. One with the rules of a lock is a lock, whatever game it began as, and any
    /// other has its game's mechanism for as long as it has that game's shape.
    pub fn for_board(lights: &Lights, preset: Option<&Preset>) -> Self {
        if lights.board.rows == 1 && lights.is_tied() && lights.rule == Rule::Bounded {
            return Self::Lock;
        }
        let game = preset
            .filter(|game| game.mechanism != Self::Lock && game.has_the_shape_of(&lights.board));
        game.map_or(Self::Board, |game| game.mechanism)
    }

    /// Whether each cell is a thing in a row, and its own switch.
    pub fn is_a_row(self) -> bool {
        matches!(self, Self::Row | Self::Ring | Self::Lock)
    }
}

/// What a press does.
#[derive(Debug, PartialEq, Eq)]
pub enum Moves {
    /// As in a request.
    Pattern(&'static str),
    /// As in a request.
    Wiring(&'static str),
    /// The player records what this many switches do.
    Recorded(usize),
}

/// Which other shapes are still this game.
#[derive(Debug, PartialEq, Eq)]
pub enum Sizes {
    /// None.
    One,
    /// Any rectangle.
    Any,
    /// A row of any length, whose parts are linked anew in each puzzle.
    Row,
}

impl Preset {
    /// Whether a board's cells are still arranged as in this game.
    pub fn has_the_shape_of(&self, board: &Board) -> bool {
        match self.sizes {
            Sizes::One | Sizes::Any => board.shape() == self.shape.board().shape(),
            Sizes::Row => board.rows == 1,
        }
    }
}

impl Shape {
    /// A board of this shape, with every cell at 1.
    pub fn board(&self) -> Board {
        match *self {
            Self::Grid(rows, columns) => Board::filled(rows, columns, 1),
            Self::Drawn(drawing) => {
                let marks = drawing.bytes().filter(|&mark| mark != b'/');
                let cells: Vec<u8> =
                    marks.map(|mark| if mark == b'_' { HOLE } else { 1 }).collect();
                let rows = drawing.split('/').count();
                debug_assert!(drawing.split('/').all(|row| row.len() * rows == cells.len()));
                Board { rows, columns: cells.len() / rows, cells }
            }
        }
    }
}
