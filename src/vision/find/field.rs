//! The cells of a lattice, around those in which blobs were found.

use super::grow::Grown;
use super::pattern::Pattern;
use crate::vision::lattice::{Lattice, Site};
use crate::vision::sight::Sight;

/// How many cells a board may reach beyond its blobs.
const MARGIN: i32 = 4;

pub struct Field {
    pub lattice: Lattice,
    /// The site at its top left.
    pub first: Site,
    pub columns: usize,
    pub rows: usize,
    /// Row by row, for the cells that are in the picture.
    patterns: Vec<Option<Pattern>>,
}

impl Field {
    pub fn around(grown: &Grown, sight: &Sight) -> Self {
        let Grown { lattice, sites, .. } = grown;
        let (near, far) = bounds(sites);
        let first = (near.0 - MARGIN, near.1 - MARGIN);
        let columns = (far.0 + MARGIN - first.0) as usize + 1;
        let rows = (far.1 + MARGIN - first.1) as usize + 1;
        let mut field = Self { lattice: *lattice, first, columns, rows, patterns: Vec::new() };
        let pattern = |site| {
            let frame = lattice.frame(site);
            sight.shows(&frame).then(|| Pattern::new(sight, &frame))
        };
        field.patterns = field.sites().map(pattern).collect();
        field
    }

    /// Row by row.
    pub fn sites(&self) -> impl Iterator<Item = Site> {
        (0..self.rows * self.columns).map(|at| {
            (self.first.0 + (at % self.columns) as i32, self.first.1 + (at / self.columns) as i32)
        })
    }

    /// A site's place among `sites`.
    pub fn index(&self, (column, row): Site) -> Option<usize> {
        let column = usize::try_from(column - self.first.0).ok()?;
        let row = usize::try_from(row - self.first.1).ok()?;
        (column < self.columns && row < self.rows).then_some(row * self.columns + column)
    }

    /// `None` outside the field or the picture.
    pub fn pattern(&self, site: Site) -> Option<&Pattern> {
        self.patterns[self.index(site)?].as_ref()
    }

    /// How like a site's cell is to the nearest of some patterns.
    pub fn likeness(&self, site: Site, typical: &[Pattern]) -> f32 {
        let Some(own) = self.pattern(site) else { return 0.0 };
        typical.iter().map(|typical| own.likeness(typical)).fold(0.0, f32::max)
    }
}

/// The top left and the bottom right of the rectangle around some sites.
pub fn bounds(sites: &[Site]) -> (Site, Site) {
    sites.iter().fold((sites[0], sites[0]), |(near, far), &(column, row)| {
        ((near.0.min(column), near.1.min(row)), (far.0.max(column), far.1.max(row)))
    })
}
