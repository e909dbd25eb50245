//! A picture, made ready for asking what any cell looks like.

use super::corners::Point;
use super::lattice::Frame;
use super::picture::{Lab, Picture, difference};
use super::plane::{Plane, Sums};

/// An edge is measured against the strongest within this many pixels. So a faint line counts as
/// much as a bold one, and the ripples of JPEG beside a bold one do not.
const NEIGHBOURHOOD: usize = 3;
/// A step in colour that counts as half an edge where there is no stronger one.
const FAINT: f32 = 2.5;

/// A smaller step is the banding of a gradient, or dither.
const UNSEEN: f32 = 0.7;
/// How far the surroundings of a pixel reach, as a part of the picture's diagonal.
const SURROUNDINGS: f64 = 0.035;
const BLOCK: usize = 3;

pub struct Sight {
    pub colours: Plane<Lab>,
    /// How sharply the colour changes at each pixel.
    pub steepness: Plane<f32>,
    colour_sums: Sums<3>,
    /// Upright edges and level ones, each from 0 to 1.
    edge_sums: Sums<2>,
}

impl Sight {
    pub fn new(picture: &Picture) -> Self {
        let colours = picture.shrunk();
        let Plane { width, height, .. } = colours;
        let steps = Plane::from_fn(width, height, |x, y| {
            let here = colours.at(x, y);
            [difference(here, colours.at(x + 1, y)), difference(here, colours.at(x, y + 1))]
        });
        // A step lies between two pixels, and belongs to both.
        let slopes = Plane::from_fn(width, height, |x, y| {
            let [right, down] = steps.at(x, y);
            [
                right.max(steps.at(x.saturating_sub(1), y)[0]),
                down.max(steps.at(x, y.saturating_sub(1))[1]),
            ]
        });
        let steepness = Plane::from_fn(width, height, |x, y| {
            let [across, down] = slopes.at(x, y);
            across.max(down)
        });
        let steepest = steepest_nearby(&steepness);
        let edges = Plane::from_fn(width, height, |x, y| {
            slopes.at(x, y).map(|slope| (slope - UNSEEN).max(0.0) / (steepest.at(x, y) + FAINT))
        });
        Self { colour_sums: Sums::new(&colours), edge_sums: Sums::new(&edges), colours, steepness }
    }

    /// Its width and its height.
    pub fn size(&self) -> Point {
        Point::new(self.colours.width as f64, self.colours.height as f64)
    }

    /// The mean colour of a square in a cell. Its `middle` and its `side` are in cells.
    pub fn colour(&self, cell: &Frame, middle: Point, side: f64) -> Lab {
        self.colour_sums.mean(cell.point(middle), cell.size() * (side / 2.0))
    }

    /// The same for upright and level edges.
    pub fn edges(&self, cell: &Frame, middle: Point, side: f64) -> [f32; 2] {
        self.edge_sums.mean(cell.point(middle), cell.size() * (side / 2.0))
    }

    /// By how much each pixel is lighter than its surroundings, however the light falls on those.
    pub fn glare(&self) -> Plane<f32> {
        let Plane { width, height, .. } = self.colours;
        let reach = Point::new(1.0, 1.0) * (SURROUNDINGS * self.size().length());
        // The surroundings change slowly, so one value serves a block of pixels.
        let around = Plane::from_fn(width.div_ceil(BLOCK), height.div_ceil(BLOCK), |x, y| {
            let middle = Point::new(x as f64 + 0.5, y as f64 + 0.5) * BLOCK as f64;
            self.colour_sums.mean(middle, reach)[0]
        });
        Plane::from_fn(width, height, |x, y| {
            self.colours.at(x, y)[0] - around.at(x / BLOCK, y / BLOCK)
        })
    }

    /// Whether all but the rim of a cell is in the picture.
    pub fn shows(&self, cell: &Frame) -> bool {
        let margin = cell.size() * 0.3;
        let far = self.size() - margin;
        (margin.x..far.x).contains(&cell.middle.x) && (margin.y..far.y).contains(&cell.middle.y)
    }
}

fn steepest_nearby(steepness: &Plane<f32>) -> Plane<f32> {
    let Plane { width, height, .. } = *steepness;
    let around = |at: usize| at.saturating_sub(NEIGHBOURHOOD)..at + NEIGHBOURHOOD + 1;
    let larger = |first: f32, second: f32| if second > first { second } else { first };
    let in_row = Plane::from_fn(width, height, |x, y| {
        around(x).map(|x| steepness.at(x, y)).fold(0.0, larger)
    });
    Plane::from_fn(width, height, |x, y| around(y).map(|y| in_row.at(x, y)).fold(0.0, larger))
}
