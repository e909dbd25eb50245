//! From blobs to lattices.
//!
//! A blob and its nearest neighbours of like size suggest a lattice. It grows by looking for such a
//! blob at each site beside those that it has, and is fitted anew after each round.

use std::collections::BTreeSet;

use super::blobs::Blob;
use super::fit::{self, Sighting};
use crate::limits::picture::MAX_SIDE;
use crate::vision::corners::{Perspective, Point};
use crate::vision::lattice::{Lattice, Site};
use crate::vision::reading::Tiling;

/// A cell of fewer pixels cannot be read.
const LEAST_PITCH: f64 = 7.0;
/// The greatest ratio of a cell's width to its height, or the reverse.
const MOST_ELONGATION: f64 = 3.0;
/// How far a blob may be from where it is expected, in cells.
const TOLERANCE: f64 = 0.14;
/// A lattice that misses its blobs by less than this, in cells, is upright.
const UPRIGHT_MISS: f64 = 0.025;
const LEAST_BLOBS: usize = 3;
/// Some perspective passes through any four points.
const LEAST_TO_TILT: usize = 6;

/// A lattice, and the sites at which it has blobs.
pub struct Grown {
    pub lattice: Lattice,
    pub sites: Vec<Site>,
    /// By how much it misses most of those, in cells.
    pub miss: f64,
}

impl Grown {
    /// The width and the height of its first cell.
    pub fn cell_size(&self) -> Point {
        self.lattice.frame((0, 0)).size()
    }
}

/// Whether two cells are of about one size.
fn is_about(size: Point, other: Point) -> bool {
    (size.x / other.x - 1.0).abs() < 0.1 && (size.y / other.y - 1.0).abs() < 0.1
}

/// The lattices that some of the blobs form.
pub fn lattices(blobs: &[Blob]) -> Vec<Grown> {
    // For each blob, the tilings and sizes of the lattices that it is in already.
    let mut taken: Vec<Vec<(Tiling, Point)>> = vec![Vec::new(); blobs.len()];
    let mut all = Vec::new();
    for (seed, blob) in blobs.iter().enumerate() {
        let family = Family::new(blob, blobs);
        for first in family.suggestions(blob) {
            let size = first.frame((0, 0)).size();
            if taken[seed]
                .iter()
                .any(|&(tiling, other)| tiling == first.tiling && is_about(size, other))
            {
                continue;
            }
            let (lattice, seen) = family.grow(first, blob.middle);
            for &(_, point) in &seen {
                for &(member, _) in family.near(point, 0.05 * size.length()) {
                    taken[member].push((first.tiling, size));
                }
            }
            if seen.len() >= LEAST_BLOBS {
                all.extend(settled(&lattice, &seen));
            }
        }
    }
    all
}

/// The upright lattice through the points, and the tilted one too if that is much nearer to them.
fn settled(tilted: &Lattice, seen: &[Sighting]) -> Vec<Grown> {
    let sites: Vec<Site> = seen.iter().map(|&(site, _)| site).collect();
    let usual_miss = |lattice: &Lattice| {
        let mut misses: Vec<f64> = seen.iter().map(|&seen| fit::miss(lattice, seen)).collect();
        misses.sort_by(f64::total_cmp);
        misses[misses.len() / 2]
    };
    // A stray blob, such as a button beside the board, must not pull at it.
    let refitted = |lattice: Lattice, fit: fn(&Lattice, &[Sighting]) -> Lattice| {
        let limit = 2.0 * usual_miss(&lattice) + 0.005;
        let near: Vec<Sighting> =
            seen.iter().copied().filter(|&seen| fit::miss(&lattice, seen) <= limit).collect();
        if near.is_empty() { lattice } else { fit(&lattice, &near) }
    };
    let upright = refitted(fit::upright(tilted, seen), fit::upright);
    let tilted = refitted(*tilted, fit::tilted);
    let mut lattices = Vec::new();
    if seen.len() >= LEAST_TO_TILT
        && usual_miss(&upright) > UPRIGHT_MISS.max(1.5 * usual_miss(&tilted))
    {
        lattices.push(tilted);
    }
    if usual_miss(&upright) < TOLERANCE {
        lattices.push(upright);
    }
    lattices
        .into_iter()
        .map(|lattice| Grown { lattice, sites: sites.clone(), miss: usual_miss(&lattice) })
        .collect()
}

/// The blobs that are like one: the number and the middle of each, from left to right.
struct Family(Vec<(usize, Point)>);

impl Family {
    fn new(blob: &Blob, blobs: &[Blob]) -> Self {
        let like = blobs.iter().enumerate().filter(|(_, other)| blob.is_like(other));
        let mut members: Vec<_> = like.map(|(number, other)| (number, other.middle)).collect();
        members.sort_by(|(_, first), (_, second)| first.x.total_cmp(&second.x));
        Self(members)
    }

    fn near(&self, point: Point, distance: f64) -> impl Iterator<Item = &(usize, Point)> {
        let first = self.0.partition_point(|(_, middle)| middle.x <= point.x - distance);
        let in_line =
            self.0[first..].iter().take_while(move |(_, middle)| middle.x < point.x + distance);
        in_line.filter(move |(_, middle)| (middle.y - point.y).abs() < distance)
    }

    /// The shortest step from a blob to another, either way along a line at this angle from the
    /// level, give or take `spread`. Both are in degrees.
    fn step(&self, blob: &Blob, degrees: f64, spread: f64) -> Option<Point> {
        let (sine, cosine) = degrees.to_radians().sin_cos();
        let least_cosine = spread.to_radians().cos();
        let mut shortest: Option<Point> = None;
        for &(_, middle) in &self.0 {
            let step = middle - blob.middle;
            let along = step.x * cosine + step.y * sine;
            let is_clear = step.x.abs() > 0.8 * blob.size.x || step.y.abs() > 0.8 * blob.size.y;
            let is_on_the_line = along.abs() > least_cosine * step.length();
            if is_clear
                && is_on_the_line
                && shortest.is_none_or(|best| step.length() < best.length())
            {
                shortest = Some(step * along.signum());
            }
        }
        shortest
    }

    /// The lattices that a blob's neighbours suggest, with the blob at their first site.
    fn suggestions(&self, blob: &Blob) -> Vec<Lattice> {
        let mut steps = Vec::new();
        // Straight neighbours first: in a crowd, a nearer one on the slant is more often chance.
        for spread in [4.0, 25.0] {
            let right = self.step(blob, 0.0, spread);
            let down = self.step(blob, 90.0, spread);
            steps.extend(right.zip(down).map(|(right, down)| (Tiling::Squares, right, down)));
            steps
                .extend(right.map(|right| (Tiling::Squares, right, Point::new(-right.y, right.x))));
            steps.extend(down.map(|down| (Tiling::Squares, Point::new(down.y, -down.x), down)));
        }
        if let Some(slant) = self.step(blob, 45.0, 3.0) {
            steps.push((Tiling::Squares, Point::new(slant.x, 0.0), Point::new(0.0, slant.y)));
        }
        if let Some(up) = self.step(blob, -30.0, 5.0) {
            steps.push((Tiling::HexColumns, up, Point::new(0.0, -2.0 * up.y)));
        }
        if let Some(down) = self.step(blob, 120.0, 5.0) {
            steps.push((Tiling::HexRows, Point::new(-2.0 * down.x, 0.0), down));
        }
        let lattice = |(tiling, across, down): (Tiling, Point, Point)| {
            let origin = blob.middle - (across + down) * 0.5;
            Lattice {
                perspective: Perspective { origin, across, down, tilt: Point::default() },
                tiling,
            }
        };
        let is_plausible = |lattice: &Lattice| {
            let Point { x, y } = lattice.frame((0, 0)).size();
            let holds_the_blob = blob.size.x < 1.25 * x && blob.size.y < 1.25 * y;
            let is_lost = x.min(y) > 12.0 * blob.size.x.max(blob.size.y);
            x.min(y) >= LEAST_PITCH
                && x.max(y) <= MOST_ELONGATION * x.min(y)
                && holds_the_blob
                && !is_lost
        };
        steps.into_iter().map(lattice).filter(is_plausible).collect()
    }

    fn grow(&self, mut lattice: Lattice, seed: Point) -> (Lattice, Vec<Sighting>) {
        let mut seen = vec![((0, 0), seed)];
        let mut tried = BTreeSet::from([(0, 0)]);
        // Cells of another state may have other blobs, so gaps are jumped once nothing else is left.
        let mut reach = 1;
        let mut searched = [0; 2];
        while reach <= 2 {
            let known = seen.len();
            for from in std::mem::replace(&mut searched[reach as usize - 1], known)..known {
                for site in around(seen[from].0, reach) {
                    if tried.insert(site) {
                        seen.extend(self.at(&lattice, site).map(|point| (site, point)));
                    }
                }
            }
            if seen.len() > known {
                lattice = fit::tilted(&lattice, &seen);
                reach = 1;
            } else {
                reach += 1;
            }
        }
        (lattice, seen)
    }

    /// The middle of the blob that is at a site.
    fn at(&self, lattice: &Lattice, site: Site) -> Option<Point> {
        let frame = lattice.frame(site);
        let distance = |point: &Point| (*point - frame.middle).length();
        let near = self.near(frame.middle, TOLERANCE * frame.size().x.min(frame.size().y));
        near.map(|&(_, middle)| middle)
            .min_by(|first, second| distance(first).total_cmp(&distance(second)))
    }
}

/// The sites within `reach` of one, as far as they could be on one board with the first site.
fn around((column, row): Site, reach: i32) -> impl Iterator<Item = Site> {
    let span = move |middle: i32| {
        (middle - reach..=middle + reach).filter(|at| at.unsigned_abs() as usize <= MAX_SIDE)
    };
    span(row).flat_map(move |row| span(column).map(move |column| (column, row)))
}
