//! A thumbnail of one cell. Its mean colour alone would miss digits and arrows.

use crate::vision::corners::Point;
use crate::vision::lattice::{Lattice, Site};
use crate::vision::picture::{Lab, difference};
use crate::vision::reading::Tiling;
use crate::vision::sight::Sight;

/// Samples along each side.
const SIDE: usize = 6;
/// The part of a square cell that is sampled. Its rim has borders, and the glow of its neighbours.
const CORE: f64 = 0.72;
/// The same for a round one.
const ROUND_CORE: f64 = 0.62;

#[derive(Clone)]
pub struct Patch(pub [Lab; SIDE * SIDE]);

impl Patch {
    pub fn new(sight: &Sight, lattice: &Lattice, site: Site) -> Self {
        let cell = lattice.frame(site);
        let core = if lattice.tiling == Tiling::Squares { CORE } else { ROUND_CORE };
        let step = core / SIDE as f64;
        let offset = |at: usize| (at as f64 + 0.5) * step - core / 2.0;
        Self(std::array::from_fn(|at| {
            sight.colour(&cell, Point::new(offset(at % SIDE), offset(at / SIDE)), 1.3 * step)
        }))
    }

    /// One of a single colour.
    pub fn plain(colour: Lab) -> Self {
        Self([colour; SIDE * SIDE])
    }

    /// The mean difference of the samples. Unlike a sum of squares, it lets a pointer over a cell
    /// count for no more than its area.
    pub fn distance(&self, other: &Self) -> f32 {
        let differences = self.0.iter().zip(&other.0).map(|(own, other)| difference(*own, *other));
        differences.sum::<f32>() / self.0.len() as f32
    }

    /// The colour that fills it, whatever is drawn on that.
    pub fn fill(&self) -> Lab {
        std::array::from_fn(|channel| {
            let mut values = self.0.map(|colour| colour[channel]);
            values.sort_by(f32::total_cmp);
            values[values.len() / 2]
        })
    }

    pub fn mean(&self) -> Lab {
        std::array::from_fn(|channel| {
            self.0.iter().map(|colour| colour[channel]).sum::<f32>() / self.0.len() as f32
        })
    }

    /// What is left without its mean colour.
    pub fn relief(&self) -> Self {
        let mean = self.mean();
        Self(self.0.map(|colour| std::array::from_fn(|channel| colour[channel] - mean[channel])))
    }

    /// How much is drawn on it.
    pub fn texture(&self) -> f32 {
        self.distance(&Self::plain(self.fill()))
    }
}
