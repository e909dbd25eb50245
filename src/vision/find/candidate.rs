//! What is measured of an extent, to tell whether it is the board.

use std::collections::BTreeMap;

use super::chance::GroupMap;
use super::extent::Extent;
use super::field::{Field, bounds};
use super::pattern::Pattern;
use crate::vision::cells::group::{Grouping, group};
use crate::vision::cells::patch::Patch;
use crate::vision::lattice::{Lattice, Site};
use crate::vision::sight::Sight;

/// The likeness that a cell gets in a game that draws nothing for it.
const UNDRAWN: f32 = 0.6;
/// The clarity, and the likeness of the other cells, from which such a game is believed.
const CLEAN: f32 = 0.75;
/// A cell with less texture is empty.
const EMPTY: f32 = 1.0;

/// A board that may be the one.
pub struct Candidate {
    pub lattice: Lattice,
    pub extent: Extent,
    pub grouping: Grouping,
    /// Whether a wrong grid would give such groups.
    pub is_suspect: bool,
    /// The mean pattern of all cells, and of each group.
    pub typical: Vec<Pattern>,
    /// How like the others its cells are, in the mean.
    pub regularity: f32,
    /// The same in the row or column where it is lowest.
    pub worst_line: f32,
    /// How like its cells those just outside are, on the side where they are most so.
    pub best_outside: f32,
    /// The share of the picture that it covers.
    pub cover: f32,
}

impl Candidate {
    /// `extent` must lie in the picture.
    pub fn new(sight: &Sight, field: &Field, extent: Extent) -> Self {
        let lattice = field.lattice;
        let sites: Vec<Site> = extent.sites().collect();
        let patterns: Vec<&Pattern> =
            sites.iter().filter_map(|&site| field.pattern(site)).collect();
        let patches: Vec<Patch> =
            sites.iter().map(|&site| Patch::new(sight, &lattice, site)).collect();
        let grouping = group(&patches, None);

        let overall = Pattern::mean(patterns.iter().copied());
        let mut likenesses: Vec<f32> =
            patterns.iter().map(|own| own.likeness(&overall.without(own, sites.len()))).collect();
        let mut typical = vec![overall];
        for members in grouping.groups.iter().filter(|members| is_scattered(members, &sites)) {
            let mean = Pattern::mean(members.iter().map(|&cell| patterns[cell]));
            for &cell in members {
                let likeness =
                    patterns[cell].likeness(&mean.without(patterns[cell], members.len()));
                likenesses[cell] = likenesses[cell].max(likeness);
            }
            typical.push(mean);
        }

        for cell in undrawn(&grouping, &sites, &patches, &likenesses) {
            likenesses[cell] = likenesses[cell].max(UNDRAWN);
        }

        let cell = lattice.frame(sites[sites.len() / 2]).size();
        let cover =
            (sites.len() as f64 * cell.x * cell.y / (sight.size().x * sight.size().y)) as f32;
        let worst_line = worst_line(&sites, &likenesses);
        let best_outside = best_outside(field, &sites, &typical);
        let regularity = mean(&likenesses);
        let is_suspect =
            grouping.groups.len() > 1 && GroupMap::new(&sites, &grouping.groups).is_of_the_grid();
        Self {
            lattice,
            extent,
            grouping,
            is_suspect,
            typical,
            regularity,
            worst_line,
            best_outside,
            cover,
        }
    }
}

/// The empty cells of a game that draws only the lit ones, as far as they lie among those.
fn undrawn(
    grouping: &Grouping,
    sites: &[Site],
    patches: &[Patch],
    likenesses: &[f32],
) -> Vec<usize> {
    let [first, second] = &grouping.groups[..] else { return Vec::new() };
    let likeness =
        |members: &[usize]| mean(&members.iter().map(|&cell| likenesses[cell]).collect::<Vec<_>>());
    let (drawn, empty) =
        if likeness(first) > likeness(second) { (first, second) } else { (second, first) };
    if grouping.clarity < CLEAN || likeness(drawn) < CLEAN || patches[empty[0]].texture() > EMPTY {
        return Vec::new();
    }
    let (near, far) = bounds_of(drawn, sites);
    let is_among_them = |&cell: &usize| {
        let (column, row) = sites[cell];
        (near.0..=far.0).contains(&column) && (near.1..=far.1).contains(&row)
    };
    empty.iter().copied().filter(is_among_them).collect()
}

fn bounds_of(members: &[usize], sites: &[Site]) -> (Site, Site) {
    bounds(&members.iter().map(|&cell| sites[cell]).collect::<Vec<_>>())
}

/// Whether a group is more than one line of cells. A row of buttons beside a board is alike too.
fn is_scattered(members: &[usize], sites: &[Site]) -> bool {
    let (near, far) = bounds_of(members, sites);
    near.0 < far.0 && near.1 < far.1
}

fn worst_line(sites: &[Site], likenesses: &[f32]) -> f32 {
    let worst = |line_of: fn(Site) -> i32| {
        let mut lines: BTreeMap<i32, Vec<f32>> = BTreeMap::new();
        for (&site, &likeness) in sites.iter().zip(likenesses) {
            lines.entry(line_of(site)).or_default().push(likeness);
        }
        lines.values().map(|line| mean(line)).fold(1.0, f32::min)
    };
    worst(|(column, _)| column).min(worst(|(_, row)| row))
}

fn best_outside(field: &Field, sites: &[Site], typical: &[Pattern]) -> f32 {
    let side = |&(across, down): &Site| {
        let beside = sites.iter().map(|(column, row)| (column + across, row + down));
        let outside = beside.filter(|site| !sites.contains(site));
        mean(&outside.map(|site| field.likeness(site, typical)).collect::<Vec<f32>>())
    };
    field.lattice.tiling.steps().iter().map(side).fold(0.0, f32::max)
}

fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len() as f32
}
