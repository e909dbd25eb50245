//! Zoom, pan and the keyboard's cursor.

use crate::editor::board::raster::View;
use crate::puzzles::lights::Board;
use crate::ui::browser::dom::Arrow;

/// The canvas's side, in its own pixels.
pub const PIXELS: f64 = 1024.0;
/// A press that has travelled farther is a drag, and not a tap.
const TAP_TRAVEL: f64 = 12.0;
/// Nobody can aim at a cell of fewer pixels.
const AIMABLE: f64 = 6.0;

/// A point, in the canvas's pixels.
#[derive(Clone, Copy)]
pub struct Spot {
    pub x: f64,
    pub y: f64,
}

impl Spot {
    pub const CENTRE: Self = Self { x: PIXELS / 2.0, y: PIXELS / 2.0 };

    fn distance(self, other: Self) -> f64 {
        (self.x - other.x).hypot(self.y - other.y)
    }
}

struct Pointer {
    id: i32,
    at: Spot,
}

/// What is in sight of a board of one shape, and the gesture under way.
pub struct Viewer {
    /// Only its shape is used.
    board: Board,
    pub view: View,
    pub cursor: Option<usize>,
    pointers: Vec<Pointer>,
    travelled: f64,
}

impl Viewer {
    /// The whole board in sight.
    pub fn new((rows, columns): (usize, usize)) -> Self {
        let board = Board { rows, columns, cells: Vec::new() };
        let view = View::whole(&board, PIXELS);
        Self { board, view, cursor: None, pointers: Vec::new(), travelled: 0.0 }
    }

    /// Whether any of the board is out of sight.
    pub fn is_zoomed(&self) -> bool {
        self.view.scale > View::whole(&self.board, PIXELS).scale
    }

    /// Zooms about a spot. A factor of 0 shows the whole board.
    pub fn zoom(&mut self, factor: f64, about: Spot) {
        self.view = self.view.zoomed(factor, about.x, about.y, &self.board, PIXELS);
    }

    /// A finger or a button goes down. A second finger means that this is no tap.
    pub fn press(&mut self, id: i32, at: Spot) {
        self.travelled = if self.pointers.is_empty() { 0.0 } else { f64::INFINITY };
        self.pointers.push(Pointer { id, at });
    }

    /// Whether a pointer is down.
    pub fn is_held_by(&self, id: i32) -> bool {
        self.pointers.iter().any(|pointer| pointer.id == id)
    }

    /// One finger drags the board. With two, it stretches about the other one.
    pub fn drag(&mut self, id: i32, to: Spot) {
        let Some(pointer) = self.pointers.iter_mut().find(|pointer| pointer.id == id) else {
            return;
        };
        let from = std::mem::replace(&mut pointer.at, to);
        self.travelled += from.distance(to);
        if let Some(other) = self.pointers.iter().find(|pointer| pointer.id != id) {
            self.zoom(to.distance(other.at).max(1.0) / from.distance(other.at).max(1.0), other.at);
        } else {
            self.view.left -= (to.x - from.x) / self.view.scale;
            self.view.top -= (to.y - from.y) / self.view.scale;
            self.view = self.view.within(&self.board, PIXELS);
        }
    }

    /// A pointer goes up.
    pub fn release(&mut self, id: i32) {
        self.pointers.retain(|pointer| pointer.id != id);
    }

    /// The cell that a click is meant for. Where cells are too small, it goes closer instead.
    pub fn click(&mut self, at: Spot) -> Option<usize> {
        if self.travelled > TAP_TRAVEL {
            return None;
        }
        if self.view.scale < AIMABLE {
            self.zoom(4.0, at);
            return None;
        }
        self.view.cell_at(at.x, at.y, &self.board)
    }

    /// Moves the cursor by one cell, and keeps it in the middle.
    pub fn step(&mut self, arrow: Arrow) {
        let (rows, columns) = self.board.shape();
        let cell = self.cursor.unwrap_or(0);
        let row = (cell / columns).saturating_add_signed(arrow.down as isize).min(rows - 1);
        let column = (cell % columns).saturating_add_signed(arrow.right as isize).min(columns - 1);
        self.cursor = Some(row * columns + column);
        let half = PIXELS / self.view.scale / 2.0;
        let centred = View { left: column as f64 - half, top: row as f64 - half, ..self.view };
        self.view = centred.within(&self.board, PIXELS);
    }
}
