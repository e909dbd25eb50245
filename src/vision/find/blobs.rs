//! Things that could be a cell, or be drawn in one.
//!
//! No one threshold suits every game, so the picture is cut up at several: into smooth regions,
//! which find tiles; into joined edges, which find signs; and into bright spots, which find lamps.

use std::cmp::Reverse;

use crate::vision::corners::Point;
use crate::vision::plane::Plane;
use crate::vision::sight::Sight;

const SMOOTH_BELOW: [f32; 5] = [1.2, 2.5, 5.0, 11.0, 24.0];
const EDGE_ABOVE: [f32; 2] = [5.0, 20.0];
const BRIGHT_ABOVE: [f32; 2] = [40.0, 75.0];
const GLARE_ABOVE: [f32; 2] = [4.0, 12.0];
/// A blob with a side of fewer pixels is noise.
const LEAST_SIDE: usize = 3;
/// The greatest ratio of a blob's longer side to its shorter.
const MOST_ELONGATION: usize = 5;
/// Only the largest are kept, which bounds the time for a noisy picture.
const MOST_BLOBS: usize = 450;
const FEW: usize = 8;

/// The box around a region.
#[derive(Clone, Copy)]
pub struct Blob {
    pub middle: Point,
    pub size: Point,
}

impl Blob {
    /// Whether both are about as wide and as high.
    pub fn is_like(&self, other: &Self) -> bool {
        let is_near = |own: f64, other: f64| (own - other).abs() <= 1.0 + 0.15 * own.max(other);
        is_near(self.size.x, other.size.x) && is_near(self.size.y, other.size.y)
    }
}

/// The right and the bottom are just outside.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Bounds {
    left: usize,
    top: usize,
    right: usize,
    bottom: usize,
}

impl Bounds {
    fn with(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    fn width(self) -> usize {
        self.right - self.left
    }

    fn height(self) -> usize {
        self.bottom - self.top
    }
}

/// The blobs of each way to cut the picture up, and then those of all ways together.
pub fn blobs(sight: &Sight) -> Vec<Vec<Blob>> {
    let mut cuts = Vec::new();
    for limit in SMOOTH_BELOW {
        cuts.push(regions(&sight.steepness, |steepness| steepness < limit));
    }
    for limit in EDGE_ABOVE {
        cuts.push(regions(&sight.steepness, |steepness| steepness > limit));
    }
    for limit in BRIGHT_ABOVE {
        cuts.push(regions(&sight.colours, |[lightness, ..]| lightness > limit));
    }
    let glare = sight.glare();
    for limit in GLARE_ABOVE {
        cuts.push(regions(&glare, |glare| glare > limit));
    }
    cuts.push(regions(&glare, |glare| glare < -GLARE_ABOVE[0]));
    cuts.push(cuts.concat());
    cuts.into_iter().map(largest).collect()
}

/// The boxes that could hold a board without borders: those around a faint outline, and around any
/// two of the largest plain regions. The largest come first.
pub fn outlines(sight: &Sight) -> Vec<Blob> {
    let mut boxes = Vec::new();
    for limit in &SMOOTH_BELOW[..3] {
        boxes.extend(few_largest(regions(&sight.steepness, |steepness| steepness > *limit)));
        let plain = few_largest(regions(&sight.steepness, |steepness| steepness < *limit));
        for (at, first) in plain.iter().enumerate() {
            boxes.extend(plain[at..].iter().map(|&second| first.with(second)));
        }
    }
    largest(boxes)
}

fn few_largest(mut regions: Vec<Bounds>) -> Vec<Bounds> {
    regions.sort_by_key(|bounds| Reverse(bounds.width() * bounds.height()));
    regions.truncate(FEW);
    regions
}

/// The largest first.
fn largest(mut regions: Vec<Bounds>) -> Vec<Blob> {
    regions.retain(|bounds| {
        let shorter = bounds.width().min(bounds.height());
        let longer = bounds.width().max(bounds.height());
        shorter >= LEAST_SIDE && longer <= MOST_ELONGATION * shorter
    });
    regions.sort_by_key(|&bounds| (Reverse(bounds.width() * bounds.height()), bounds));
    regions.dedup();
    let blob = |bounds: &Bounds| {
        let size = Point::new(bounds.width() as f64, bounds.height() as f64);
        Blob { middle: Point::new(bounds.left as f64, bounds.top as f64) + size * 0.5, size }
    };
    regions.iter().take(MOST_BLOBS).map(blob).collect()
}

/// The connected regions of the pixels that pass a test. Each row is cut into runs, and a run joins
/// those that it touches in the row above.
fn regions<T: Copy>(plane: &Plane<T>, passes: impl Fn(T) -> bool) -> Vec<Bounds> {
    let mut runs: Vec<Bounds> = Vec::new();
    let mut leaders: Vec<usize> = Vec::new();
    let mut above = 0..0;
    for (top, row) in plane.values.chunks(plane.width).enumerate() {
        let first = runs.len();
        let mut left = 0;
        for run in row.split(|&value| !passes(value)) {
            let right = left + run.len();
            if right > left {
                let own = runs.len();
                runs.push(Bounds { left, top, right, bottom: top + 1 });
                leaders.push(own);
                while !above.is_empty() && runs[above.start].right <= left {
                    above.start += 1;
                }
                for other in above.clone().take_while(|&other| runs[other].left < right) {
                    let joined = leader(&mut leaders, other);
                    leaders[joined] = own;
                }
            }
            left = right + 1;
        }
        above = first..runs.len();
    }
    for run in 0..runs.len() {
        let head = leader(&mut leaders, run);
        runs[head] = runs[head].with(runs[run]);
    }
    (0..runs.len()).filter(|&run| leaders[run] == run).map(|run| runs[run]).collect()
}

/// The run that stands for a run's whole region.
fn leader(leaders: &mut [usize], mut run: usize) -> usize {
    while leaders[run] != run {
        leaders[run] = leaders[leaders[run]];
        run = leaders[run];
    }
    run
}
