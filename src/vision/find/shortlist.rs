//! Text, wallpaper and dither form lattices by the thousand. This keeps the few that are worth a
//! close look.

use std::collections::BTreeSet;

use super::grow::Grown;
use super::pattern::Pattern;
use crate::vision::lattice::Site;
use crate::vision::sight::Sight;

/// How many get a glance at their cells.
const GLANCED: usize = 400;
/// How many of their cells that takes in.
const CELLS_OF_A_GLANCE: usize = 8;
const KEPT: usize = 24;
/// A lattice with less than this part of the best one's promise is dropped.
const HOPELESS: f64 = 0.08;
/// A lattice that misses its blobs by this much, in cells, promises half as much.
const SLOPPY: f64 = 0.02;

/// The most promising first.
pub fn shortlist(sight: &Sight, lattices: Vec<Grown>) -> Vec<Grown> {
    let mut ranked: Vec<(f64, Grown)> =
        lattices.into_iter().map(|grown| (bulk(&grown), grown)).collect();
    keep_best(&mut ranked, GLANCED);
    for (promise, grown) in &mut ranked {
        *promise *= regularity(sight, grown).powi(3);
    }
    keep_best(&mut ranked, KEPT);
    let best = ranked.first().map_or(0.0, |(promise, _)| *promise);
    ranked.retain(|(promise, _)| *promise >= HOPELESS * best);
    ranked.into_iter().map(|(_, grown)| grown).collect()
}

/// Leaves out those that add nothing to a better one.
fn keep_best(ranked: &mut Vec<(f64, Grown)>, count: usize) {
    ranked.sort_by(|(first, _), (second, _)| second.total_cmp(first));
    for (promise, grown) in std::mem::take(ranked) {
        if ranked.len() < count && !ranked.iter().any(|(_, better)| is_within(&grown, better)) {
            ranked.push((promise, grown));
        }
    }
}

/// Many large cells that lie exactly side by side promise most.
fn bulk(grown: &Grown) -> f64 {
    let sites: BTreeSet<Site> = grown.sites.iter().copied().collect();
    let pairs = |(across, down): Site| {
        let has_next = |(column, row): &&Site| sites.contains(&(column + across, row + down));
        (sites.iter().filter(has_next).count() + 1) as f64
    };
    let size = grown.cell_size();
    (pairs((1, 0)) * pairs((0, 1))).powf(0.3) * size.x.min(size.y) / (1.0 + grown.miss / SLOPPY)
}

/// How like each other some of the cells with blobs are.
fn regularity(sight: &Sight, Grown { lattice, sites, .. }: &Grown) -> f64 {
    let some = sites.iter().step_by(sites.len().div_ceil(CELLS_OF_A_GLANCE));
    let patterns: Vec<Pattern> =
        some.map(|&site| Pattern::new(sight, &lattice.frame(site))).collect();
    let mean = Pattern::mean(&patterns);
    let likeness = |own: &Pattern| f64::from(own.likeness(&mean.without(own, patterns.len())));
    patterns.iter().map(likeness).sum::<f64>() / patterns.len() as f64
}

/// Whether `other` has a blob wherever `grown` has one. Every second cell of a board makes a
/// lattice too, and so do its diagonals.
fn is_within(grown: &Grown, other: &Grown) -> bool {
    let tolerance = 0.5 + 0.02 * other.cell_size().length();
    let is_shared = |&site: &Site| {
        let middle = grown.lattice.middle(site);
        other.sites.iter().any(|&site| (other.lattice.middle(site) - middle).length() < tolerance)
    };
    grown.sites.iter().all(is_shared)
}
