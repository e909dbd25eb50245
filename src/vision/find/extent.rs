//! Which cells of a lattice are the board: the rectangle, or the hexagon, that holds the most cells
//! like the typical ones, and the fewest others.

use super::field::{Field, bounds};
use super::pattern::Pattern;
use crate::limits::picture::MAX_SIDE;
use crate::vision::lattice::Site;
use crate::vision::reading::{Shape, Tiling};

/// Rows, and columns. Without a hint, a smaller board cannot be told from a few buttons.
pub const LEAST_SIDE: usize = 3;
/// How like the typical cells one must be to be worth taking in. Each gives an extent.
const THRESHOLDS: [f32; 3] = [0.35, 0.55, 0.75];
/// A cell that is less like the typical ones parts two boards.
const FLAWLESS: f32 = 0.75;

/// A shape at a place in a lattice.
#[derive(Clone, PartialEq)]
pub struct Extent {
    /// The site at its top left.
    pub first: Site,
    pub shape: Shape,
}

impl Extent {
    /// The sites of its cells, in reading order.
    pub fn sites(&self) -> impl Iterator<Item = Site> {
        let (left, top) = self.first;
        self.shape.sites().map(move |(column, row)| (left + column, top + row))
    }

    /// The rectangle between two sites.
    pub fn between(first: Site, last: Site) -> Self {
        let side = |first: i32, last: i32| (last - first + 1).max(0) as usize;
        Self { first, shape: Shape::full(side(first.1, last.1), side(first.0, last.0)) }
    }

    /// The rectangles that have one row or column more, or one less.
    pub fn variants(&self) -> impl Iterator<Item = Self> {
        let (left, top) = self.first;
        let right = left + self.shape.columns as i32 - 1;
        let bottom = top + self.shape.rows as i32 - 1;
        [-1, 1].into_iter().flat_map(move |step| {
            [
                Self::between((left + step, top), (right, bottom)),
                Self::between((left, top + step), (right, bottom)),
                Self::between((left, top), (right + step, bottom)),
                Self::between((left, top), (right, bottom + step)),
            ]
        })
    }

    /// Whether a board of its size is looked for without a hint.
    pub fn is_of_a_usual_size(&self) -> bool {
        [self.shape.rows, self.shape.columns]
            .iter()
            .all(|side| (LEAST_SIDE..=MAX_SIDE).contains(side))
    }

    /// The extent that has just these sites.
    fn from_sites(sites: &[Site]) -> Self {
        let (first, last) = bounds(sites);
        let mut extent = Self::between(first, last);
        let missing = extent.sites().enumerate().filter(|(_, site)| !sites.contains(site));
        extent.shape.holes = missing.map(|(cell, _)| cell).collect();
        extent
    }
}

/// The likeness of each cell of a field to the typical ones.
pub struct Likenesses<'a> {
    field: &'a Field,
    values: Vec<f32>,
}

impl<'a> Likenesses<'a> {
    pub fn new(field: &'a Field, typical: &[Pattern]) -> Self {
        Self { field, values: field.sites().map(|site| field.likeness(site, typical)).collect() }
    }

    /// What a cell adds to an extent. One that is not in the picture rules it out.
    fn worth(&self, site: Site, threshold: f32) -> f32 {
        match self.field.pattern(site).and(self.field.index(site)) {
            Some(index) => self.values[index] - threshold,
            None => f32::NEG_INFINITY,
        }
    }

    /// The likely extents of a board of any shape.
    pub fn extents(&self) -> Vec<Extent> {
        let mut extents = Vec::new();
        for threshold in THRESHOLDS {
            if self.field.lattice.tiling == Tiling::Squares {
                extents.extend(self.rectangle(threshold));
            } else {
                extents.extend(self.hexagon(threshold));
                extents.extend(self.island(threshold));
            }
        }
        if self.field.lattice.tiling == Tiling::Squares {
            extents.extend(self.two_flawless());
        }
        extents
    }

    /// The two best rectangles in which every cell is like the typical ones. A goal or a solution
    /// may be drawn beside the board, in line with its cells.
    fn two_flawless(&self) -> Vec<Extent> {
        let strict = |&value: &f32| if value < FLAWLESS { f32::NEG_INFINITY } else { value };
        let mut rest = Self { field: self.field, values: self.values.iter().map(strict).collect() };
        let Some(first) = rest.rectangle(0.0) else { return Vec::new() };
        for index in first.sites().filter_map(|site| self.field.index(site)) {
            rest.values[index] = f32::NEG_INFINITY;
        }
        [first].into_iter().chain(rest.rectangle(0.0)).collect()
    }

    /// The best place for a shape.
    pub fn place(&self, shape: &Shape) -> Option<Extent> {
        self.best_place(shape, 0.0).map(|(_, extent)| extent)
    }

    fn best_place(&self, shape: &Shape, threshold: f32) -> Option<(f32, Extent)> {
        let worth =
            |extent: &Extent| extent.sites().map(|site| self.worth(site, threshold)).sum::<f32>();
        let fits = |&(left, top): &Site| {
            self.field
                .index((left + shape.columns as i32 - 1, top + shape.rows as i32 - 1))
                .is_some()
        };
        let extents =
            self.field.sites().filter(fits).map(|first| Extent { first, shape: shape.clone() });
        best(extents.map(|extent| (worth(&extent), extent)))
    }

    fn rectangle(&self, threshold: f32) -> Option<Extent> {
        let Field { first, rows, columns, .. } = *self.field;
        let site = |column: usize, row: usize| (first.0 + column as i32, first.1 + row as i32);
        let mut leader = None;
        let mut most = 0.0;
        for top in 0..rows {
            let mut in_column = vec![0.0; columns];
            for (height, row) in (1..=MAX_SIDE).zip(top..rows) {
                for (column, sum) in in_column.iter_mut().enumerate() {
                    *sum += self.worth(site(column, row), threshold);
                }
                for left in 0..columns {
                    let mut worth = 0.0;
                    for (width, sum) in (1..=MAX_SIDE).zip(&in_column[left..]) {
                        worth += sum;
                        if worth > most && width.min(height) >= LEAST_SIDE {
                            most = worth;
                            leader = Some(Extent {
                                first: site(left, top),
                                shape: Shape::full(height, width),
                            });
                        }
                    }
                }
            }
        }
        leader
    }

    fn hexagon(&self, threshold: f32) -> Option<Extent> {
        let widest = MAX_SIDE.min(self.field.rows).min(self.field.columns);
        let shapes = (LEAST_SIDE..=widest).step_by(2).map(regular_hexagon);
        best(shapes.filter_map(|shape| self.best_place(&shape, threshold)))
            .map(|(_, extent)| extent)
    }

    /// The cells that are worth taking and are joined to the best one. Hexagons are laid out in
    /// too many shapes to try each.
    fn island(&self, threshold: f32) -> Option<Extent> {
        let (_, start) = best(self.field.sites().map(|site| (self.worth(site, threshold), site)))?;
        let mut sites = vec![start];
        let mut next = 0;
        while let Some(&(column, row)) = sites.get(next) {
            for (across, down) in self.field.lattice.tiling.steps() {
                let site = (column + across, row + down);
                if self.worth(site, threshold) > 0.0 && !sites.contains(&site) {
                    sites.push(site);
                }
            }
            next += 1;
        }
        Some(Extent::from_sites(&sites)).filter(Extent::is_of_a_usual_size)
    }
}

/// The one that is worth most, if that is more than nothing.
fn best<T>(choices: impl Iterator<Item = (f32, T)>) -> Option<(f32, T)> {
    choices
        .filter(|(worth, _)| *worth > 0.0)
        .max_by(|(first, _), (second, _)| first.total_cmp(second))
}

/// A hexagon that is an odd number of cells across.
pub fn regular_hexagon(across: usize) -> Shape {
    let is_cut_off = |cell: &usize| (cell % across).abs_diff(cell / across) > across / 2;
    Shape {
        rows: across,
        columns: across,
        holes: (0..across * across).filter(is_cut_off).collect(),
    }
}
