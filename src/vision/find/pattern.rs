//! The edges of a cell. Lit or not, the cells of a board have them in the same places.

use std::array::from_fn;

use crate::vision::corners::Point;
use crate::vision::lattice::Frame;
use crate::vision::sight::Sight;

/// Samples along each side. The first and the last lie on the cell's border.
const SIDE: usize = 10;
/// A pattern that varies less than this is mostly noise, and is like nothing.
const NOISE: f32 = 0.04;

/// The strength of upright and of level edges, row by row.
#[derive(Clone)]
pub struct Pattern([[f32; 2]; SIDE * SIDE]);

impl Pattern {
    pub const BLANK: Self = Self([[0.0; 2]; SIDE * SIDE]);

    pub fn new(sight: &Sight, cell: &Frame) -> Self {
        let step = 1.0 / (SIDE - 1) as f64;
        Self(from_fn(|at| {
            let middle =
                Point::new((at % SIDE) as f64 * step - 0.5, (at / SIDE) as f64 * step - 0.5);
            sight.edges(cell, middle, 1.4 * step).map(|edges| edges.max(0.0).sqrt())
        }))
    }

    pub fn mean<'a>(patterns: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut sum = Self::BLANK;
        let mut count = 0.0;
        for pattern in patterns {
            count += 1.0;
            for (sum, value) in sum.0.as_flattened_mut().iter_mut().zip(pattern.0.as_flattened()) {
                *sum += (value - *sum) / count;
            }
        }
        sum
    }

    /// The mean of `count` patterns, as it would be without one of them.
    pub fn without(&self, one: &Self, count: usize) -> Self {
        let others = (count - 1).max(1) as f32;
        let mut rest = self.clone();
        for (mean, own) in rest.0.as_flattened_mut().iter_mut().zip(one.0.as_flattened()) {
            *mean += (*mean - own) / others;
        }
        rest
    }

    /// From 0 to 1. The space beside a board shares one border with its cells, so the halves count
    /// as much as the whole: the far one is like nothing.
    pub fn likeness(&self, other: &Self) -> f32 {
        // The top left, the top right, the bottom left and the bottom right.
        let quarters = [0, SIDE / 2, SIDE * SIDE / 2, SIDE * SIDE / 2 + SIDE / 2].map(|first| {
            let mut sums = Moments::default();
            for start in (0..SIDE / 2).map(|row| first + row * SIDE) {
                for at in start..start + SIDE / 2 {
                    sums = sums.with(Moments::new(self.0[at], other.0[at]));
                }
            }
            sums
        });
        let halves @ [top, bottom, ..] = [(0, 1), (2, 3), (0, 2), (1, 3)]
            .map(|(first, second)| quarters[first].with(quarters[second]));
        let worst = halves.map(Moments::correlation).into_iter().fold(1.0, f32::min);
        f32::midpoint(top.with(bottom).correlation(), worst).max(0.0)
    }
}

/// The sums that give the correlation of two patterns. Upright and level edges each vary about a
/// mean of their own, or any two striped areas would be alike.
#[derive(Clone, Copy, Default)]
struct Moments {
    count: f32,
    /// Upright and level for the one, and then for the other.
    sums: [f32; 4],
    squares: [f32; 4],
    products: [f32; 2],
}

impl Moments {
    fn new(own: [f32; 2], other: [f32; 2]) -> Self {
        let sums = [own[0], own[1], other[0], other[1]];
        let products = [own[0] * other[0], own[1] * other[1]];
        Self { count: 1.0, sums, squares: sums.map(|value| value * value), products }
    }

    fn with(self, other: Self) -> Self {
        Self {
            count: self.count + other.count,
            sums: from_fn(|at| self.sums[at] + other.sums[at]),
            squares: from_fn(|at| self.squares[at] + other.squares[at]),
            products: from_fn(|at| self.products[at] + other.products[at]),
        }
    }

    fn correlation(self) -> f32 {
        let means = self.sums.map(|sum| sum / self.count);
        let variance = |at: usize| self.squares[at] / self.count - means[at] * means[at];
        let covariance = |at: usize| self.products[at] / self.count - means[at] * means[at + 2];
        let spread = |first: usize| variance(first) + variance(first + 1) + NOISE * NOISE;
        (covariance(0) + covariance(1)) / (spread(0) * spread(2)).sqrt()
    }
}
