//! Boards whose cells have no borders, so that like ones run together.
//!
//! The box around their regions is cut into the fewest cells that are each of one colour. A row
//! in the colour of the page cannot be seen, so such a reading is never sure.

use std::collections::BTreeSet;

use super::blobs::Blob;
use super::extent::{Extent, LEAST_SIDE};
use crate::limits::picture::MAX_SIDE;
use crate::vision::corners::{Corners, Point};
use crate::vision::lattice::{Lattice, Site};
use crate::vision::picture::{Lab, difference};
use crate::vision::reading::{Hint, Shape, Tiling};
use crate::vision::sight::Sight;

/// The smallest side of a cell, in pixels.
const LEAST_CELL: f64 = 12.0;
/// Colours that differ by less are one.
const SAME: f32 = 4.0;
/// Samples along each side of a cell.
const SAMPLES: usize = 5;

/// The largest such board among the `outlines`.
pub fn find(sight: &Sight, outlines: &[Blob], shape: &Hint<Shape>) -> Option<(Lattice, Extent)> {
    let is_given = matches!(shape, Hint::Given(_));
    for outline in outlines {
        let half = outline.size * 0.5;
        let corners = Corners::between(outline.middle - half, outline.middle + half);
        let mut shapes: Vec<Shape> = shape.value().cloned().into_iter().collect();
        if !is_given {
            shapes.extend(square_shapes(outline.size));
        }
        for shape in shapes {
            let perspective = corners.perspective(shape.size());
            let tiles = Tiles { sight, lattice: Lattice { perspective, tiling: Tiling::Squares } };
            let extent = Extent { first: (0, 0), shape };
            if tiles.make_a_board(&extent) {
                return Some((
                    tiles.lattice,
                    if is_given { extent } else { tiles.widened(extent) },
                ));
            }
        }
    }
    None
}

/// The ways to cut a rectangle into cells that are about square, the coarsest first.
fn square_shapes(size: Point) -> impl Iterator<Item = Shape> {
    let width = size.x / size.y;
    (LEAST_SIDE..=MAX_SIDE).flat_map(move |rows| {
        let columns = (width * rows as f64).round() as usize;
        let is_about_square =
            move |&columns: &usize| (0.75..1.33).contains(&(width * rows as f64 / columns as f64));
        let choices = BTreeSet::from([rows, columns.clamp(LEAST_SIDE, MAX_SIDE)]);
        choices.into_iter().filter(is_about_square).map(move |columns| Shape::full(rows, columns))
    })
}

struct Tiles<'a> {
    sight: &'a Sight,
    lattice: Lattice,
}

impl Tiles<'_> {
    fn colour(&self, site: Site) -> Lab {
        self.sight.colour(&self.lattice.frame(site), Point::default(), 0.5)
    }

    fn is_plain(&self, site: Site) -> bool {
        let cell = self.lattice.frame(site);
        let colour = self.colour(site);
        let offset = |at: usize| 0.8 * (at as f64 / (SAMPLES - 1) as f64 - 0.5);
        let mut samples =
            (0..SAMPLES * SAMPLES).map(|at| Point::new(offset(at % SAMPLES), offset(at / SAMPLES)));
        self.sight.shows(&cell)
            && samples.all(|point| difference(self.sight.colour(&cell, point, 0.1), colour) < SAME)
    }

    fn differ(&self, first: Site, second: Site) -> bool {
        difference(self.colour(first), self.colour(second)) > 2.0 * SAME
    }

    fn make_a_board(&self, extent: &Extent) -> bool {
        let size = self.lattice.frame(extent.first).size();
        // One cell may be under the pointer.
        let mut mixed = extent.sites().filter(|&site| !self.is_plain(site));
        if size.x.min(size.y) < LEAST_CELL || mixed.nth(1).is_some() {
            return false;
        }
        // The panels of a window are plain too, but make simpler patterns.
        let others: Vec<bool> =
            extent.sites().map(|site| self.differ(site, extent.first)).collect();
        let width = extent.shape.columns;
        let rows: BTreeSet<&[bool]> = others.chunks(width).collect();
        let has_stripes_alone = rows.iter().all(|row| row.iter().all(|other| *other == row[0]));
        rows.len() > 2 && !has_stripes_alone
    }

    /// The largest regions need not touch every side. A line beside them is the board's too if it
    /// has more than one of its colours, and no other.
    fn widened(&self, extent: Extent) -> Extent {
        let own: Vec<Site> = extent.sites().collect();
        let goes_on = |wider: &Extent| {
            let line: Vec<Site> = wider.sites().filter(|site| !own.contains(site)).collect();
            let is_a_cell = |&site: &Site| {
                self.is_plain(site) && own.iter().any(|&own| !self.differ(own, site))
            };
            line.iter().all(is_a_cell) && line.iter().any(|&site| self.differ(site, line[0]))
        };
        let wider = extent.variants().filter(Extent::is_of_a_usual_size).find(goes_on);
        wider.map_or(extent, |wider| self.widened(wider))
    }
}
