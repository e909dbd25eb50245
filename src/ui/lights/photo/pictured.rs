//! The picture that a board was read from, for the answer to be drawn on.

use yew::prelude::*;

use crate::editor::board::document::Tool;
use crate::editor::board::draft::Draft;
use crate::editor::board::scene::Scene;
use crate::puzzles::lights::{Board, Lights};
use crate::ui::looks::geometry::{Geometry, Outline, Place};
use crate::ui::photo::image::{Crop, Image};
use crate::ui::widgets::Shared;
use crate::vision::corners::Point;
use crate::vision::reading::{Grid, Shape, Tiling};

/// How much of the picture is shown around the board, in cells.
const MARGIN: f64 = 0.15;

pub struct Pictured {
    pub image: Shared<Image>,
    pub grid: Grid,
    /// The board as it was accepted.
    pub board: Board,
    pub draft: Draft,
}

/// What the board's cells are told of their picture.
#[derive(Clone, PartialEq)]
pub struct Backdrop {
    pub pictured: Shared<Pictured>,
    /// Otherwise the page draws its own board, and only the doubts are taken from the picture.
    pub is_shown: bool,
    /// Whether those doubts are still to be checked.
    pub is_in_doubt: bool,
}

impl Backdrop {
    /// Whether a cell is still as it was read. One that has changed is drawn over the picture.
    pub fn is_true_of(&self, lights: &Lights, cell: usize) -> bool {
        self.pictured.board.cells[cell] == lights.board.cells[cell]
    }
}

impl Pictured {
    /// `None` if nothing has been read yet.
    pub fn new(image: Shared<Image>, draft: Draft) -> Option<Self> {
        Some(Self { image, grid: draft.reading()?.grid.clone(), board: draft.board()?, draft })
    }

    /// Whether it still has the cells of a scene, and that shows a position.
    pub fn fits(&self, scene: &Scene) -> bool {
        matches!(scene.tool, Tool::Cells | Tool::Press)
            && Shape::from_board(&scene.lights.board) == self.grid.shape
    }

    fn unit(&self) -> f64 {
        let size = self.grid.cell_size();
        size.x.min(size.y)
    }

    fn crop(&self) -> Crop {
        let cells = Crop::from_cells(&self.grid);
        let margin = Point::new(MARGIN, MARGIN) * self.unit();
        Crop { near: cells.near - margin, size: cells.size + margin * 2.0 }
    }

    /// Each cell over its own place in the picture.
    pub fn geometry(&self) -> Geometry {
        let crop = self.crop();
        let scale = 1.0 / self.unit();
        let outline =
            if self.grid.tiling == Tiling::Squares { Outline::Square } else { Outline::Round };
        let place = |cell| {
            let Point { x, y } = (self.grid.middle(cell) - crop.near) * scale;
            Place { cell, x: x - 0.5, y: y - 0.5, outline }
        };
        let places = self.grid.shape.cells().map(place).collect();
        Geometry { width: crop.size.x * scale, height: crop.size.y * scale, places }
    }

    /// What lies behind those cells. Their labels say what it shows.
    pub fn draw(&self) -> Html {
        html! { <div class="crop">{ self.image.cropped(self.crop(), String::new()) }</div> }
    }
}
