//! Fingers on the picture: one pans or drags a corner, and two zoom.

use super::image::Crop;
use crate::vision::corners::{Corners, Point};
use crate::vision::reading::Grid;

/// A press that has travelled a larger part of the view is a drag, and not a tap.
const TAP_TRAVEL: f64 = 0.025;
/// The side of the first view, in sides of the board. That leaves room for the handles.
const ROOM: f64 = 1.32;
/// The side of the view, in sides of the picture.
const CLOSEST: f64 = 0.02;
const FURTHEST: f64 = 2.5;

/// Places on the screen are in parts of the view's side, from its top left.
pub struct Viewer {
    /// The part of the picture that is in sight, which is square.
    pub view: Crop,
    /// The longer side of the picture.
    side: f64,
    pointers: Vec<(i32, Point)>,
    travelled: f64,
    /// The corner that is being dragged, and where all are by now.
    pub held: Option<(usize, Corners)>,
}

impl Viewer {
    /// Starts with the grid in sight, or without one the whole picture.
    pub fn new(picture: Point, grid: Option<&Grid>) -> Self {
        let side = picture.x.max(picture.y);
        let view = match grid.map(Crop::from_cells) {
            Some(board) => Crop::square(board.middle(), ROOM * board.size.x.max(board.size.y)),
            None => Crop::square(picture * 0.5, side),
        };
        Self { view, side, pointers: Vec::new(), travelled: 0.0, held: None }
    }

    /// Zooms about a place on the screen.
    pub fn zoom(&mut self, factor: f64, about: Point) {
        let before = self.view.size.x;
        let after = (before / factor).max(CLOSEST * self.side).min(FURTHEST * self.side);
        self.view = Crop {
            near: self.view.near + about * (before - after),
            size: Point::new(after, after),
        };
    }

    /// A second finger means that this is no tap.
    pub fn press(&mut self, id: i32, at: Point, handle: Option<(usize, Corners)>) {
        self.pointers.retain(|&(other, _)| other != id);
        if self.pointers.is_empty() {
            self.travelled = 0.0;
            self.held = handle;
        } else {
            self.travelled = f64::INFINITY;
        }
        self.pointers.push((id, at));
    }

    pub fn is_held_by(&self, id: i32) -> bool {
        self.pointers.iter().any(|&(other, _)| other == id)
    }

    pub fn drag(&mut self, id: i32, to: Point) {
        let Some((_, at)) = self.pointers.iter_mut().find(|(other, _)| *other == id) else {
            return;
        };
        let from = std::mem::replace(at, to);
        self.travelled += (to - from).length();
        let step = (to - from) * self.view.size.x;
        if let Some(&(_, other)) = self.pointers.iter().find(|&&(other, _)| other != id) {
            let spread = |finger: Point| (finger - other).length().max(TAP_TRAVEL);
            // Each finger carries half of a slide that both make.
            self.view.near = self.view.near - step * 0.5;
            self.zoom(spread(to) / spread(from), (to + other) * 0.5);
        } else if let Some((corner, corners)) = &mut self.held {
            *corners = corners.with_one_moved(*corner, step);
        } else if !self.is_a_tap() {
            self.view.near = self.view.near - step;
        }
    }

    /// Gives the corners that a drag ends with.
    pub fn release(&mut self, id: i32) -> Option<Corners> {
        self.pointers.retain(|&(other, _)| other != id);
        let (_, corners) = self.held.take()?;
        (self.travelled > 0.0).then_some(corners)
    }

    pub fn is_a_tap(&self) -> bool {
        self.travelled <= TAP_TRAVEL
    }
}
