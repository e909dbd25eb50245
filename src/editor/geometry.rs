//! Where each cell is drawn, in units of one cell.

use crate::format::rules::write_pattern;
use crate::puzzles::lights::presets::{Look, Preset};
use crate::puzzles::lights::{HOLE, Lights, Rule, Wiring};

/// Up to here a board is made of elements. A larger one goes on a canvas.
const MAX_ELEMENT_SIDE: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    Square,
    Hexagon,
    /// Pointing up, or down.
    Pentagon(bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub cell: usize,
    pub x: f64,
    pub y: f64,
    pub outline: Outline,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Geometry {
    pub width: f64,
    pub height: f64,
    pub places: Vec<Place>,
}

/// A preset's look holds only while the board still has the shape for it.
pub fn look(lights: &Lights, preset: Option<&Preset>) -> Look {
    let board = &lights.board;
    if lights.rule == Rule::Bounded
        && board.rows == 1
        && board.columns <= 12
        && lights.states <= 12
        && lights.switches() == board.columns
        && board.holes() == 0
    {
        return Look::Sliders;
    }
    match (preset.map(|preset| preset.look), board.rows, board.columns) {
        (Some(look @ Look::Cube), 18, 3)
        | (Some(look @ Look::Dodecahedron), 2, 6)
        | (Some(look @ Look::Arrows), ..) => look,
        _ => Look::Lamps,
    }
}

pub fn needs_canvas(lights: &Lights) -> bool {
    lights.board.rows.max(lights.board.columns) > MAX_ELEMENT_SIDE
}

impl Geometry {
    /// Holes have a place only `with_holes`, but a square board keeps its frame either way.
    pub fn new(lights: &Lights, look: Look, with_holes: bool) -> Self {
        let is_hex =
            matches!(&lights.wiring, Wiring::Stencil(stencil) if write_pattern(stencil) == "hex");
        let place = |cell: usize| {
            let (row, column) = (cell / lights.board.columns, cell % lights.board.columns);
            let (x, y, outline) = match look {
                Look::Cube => {
                    let (across, down) = [(1, 0), (0, 1), (1, 1), (2, 1), (3, 1), (1, 2)][row / 3];
                    (
                        f64::from(across) * 3.3 + column as f64,
                        f64::from(down) * 3.3 + (row % 3) as f64,
                        Outline::Square,
                    )
                }
                Look::Dodecahedron => {
                    // The far half is seen from behind, so it turns the other way and is upside down.
                    const PETALS: [(f64, f64); 6] = [
                        (0.0, 0.0),
                        (0.0, -0.85),
                        (0.81, -0.26),
                        (0.5, 0.69),
                        (-0.5, 0.69),
                        (-0.81, -0.26),
                    ];
                    let (x, y) = PETALS[column];
                    (
                        x + 2.75 * row as f64,
                        if row == 0 { y } else { -y - 0.16 },
                        Outline::Pentagon((column == 0) == (row == 1)),
                    )
                }
                _ if is_hex => {
                    (0.9 * (column as f64 - row as f64 / 2.0), 0.78 * row as f64, Outline::Hexagon)
                }
                _ => (column as f64, row as f64, Outline::Square),
            };
            Place { cell, x, y, outline }
        };
        let is_shown = |place: &Place| with_holes || lights.board.cells[place.cell] != HOLE;
        let mut places: Vec<Place> = (0..lights.board.cells.len()).map(place).collect();
        if is_hex && places.iter().any(is_shown) {
            places.retain(is_shown);
        }
        let least =
            |value: fn(&Place) -> f64| places.iter().map(value).fold(f64::INFINITY, f64::min);
        let (left, top, right, bottom) =
            (least(|at| at.x), least(|at| at.y), -least(|at| -at.x), -least(|at| -at.y));
        places.retain(is_shown);
        for place in &mut places {
            (place.x, place.y) = (place.x - left, place.y - top);
        }
        Self { width: right - left + 1.0, height: bottom - top + 1.0, places }
    }

    /// Whether its lamps are too small for a glow to show, and too many to paint with one.
    pub fn is_crowded(&self) -> bool {
        self.places.len() > 144
    }

    /// The nearest cell in a direction, for the arrow keys.
    pub fn neighbour(&self, cell: usize, right: f64, down: f64) -> Option<usize> {
        let from = self.places.iter().find(|place| place.cell == cell)?;
        let distance = |place: &Place| {
            let (x, y) = (place.x - from.x, place.y - from.y);
            let (ahead, aside) = (x * right + y * down, (x * down - y * right).abs());
            (ahead > 0.1).then_some((((ahead + 3.0 * aside) * 100.0) as u64, place.cell))
        };
        self.places.iter().filter_map(distance).min().map(|(_, cell)| cell)
    }
}
