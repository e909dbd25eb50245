//! Cells that show only what is seen between the others. They are holes, or are unlit in a game
//! that draws nothing then.

use super::group::{CLEAR, Grouping, group};
use super::patch::Patch;
use crate::vision::corners::Point;
use crate::vision::lattice::{Lattice, Site};
use crate::vision::picture::difference;
use crate::vision::reading::Grid;
use crate::vision::sight::Sight;

/// A cell that is nearer to the colour between the cells is bare.
const BARE: f32 = 5.0;
/// The side of the sample where four cells meet, in cells.
const GAP: f64 = 0.04;
/// The part of a cell that has none of its neighbours' outlines, and the edges that are none.
const INSIDE: f64 = 0.94;
const NO_OUTLINE: f32 = 0.02;
/// A cell this many times as far from the typical one as most of its group is apart from it.
const FAR: f32 = 4.0;
const CORNERS: [(f64, f64); 4] = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];

/// What the bare cells of a grid are.
pub enum Bare {
    None,
    Unlit,
    /// In rising order.
    Holes(Vec<usize>),
}

/// For a grid that has no holes yet. It gets some only if the other cells show all the `states`.
pub fn find(sight: &Sight, grid: &Grid, states: Option<u8>) -> Bare {
    let lattice = grid.lattice();
    let cells: Vec<Cell> = grid.shape.sites().map(|site| Cell::at(sight, &lattice, site)).collect();
    let patches: Vec<Patch> = cells.iter().map(|cell| cell.patch.clone()).collect();
    let Grouping { groups, clarity, .. } = group(&patches, None);
    let is_bare = |members: &&Vec<usize>| {
        median(members.iter().map(|&cell| cells[cell].from_the_gaps)) < BARE
    };
    let bare: Vec<&Vec<usize>> = groups.iter().filter(is_bare).collect();
    let has_one_more = groups.len() > states.map_or(2, usize::from) && clarity >= CLEAR;
    let mut holes = match bare[..] {
        [] => groups.iter().flat_map(|members| strays(&cells, members)).collect(),
        [holes] if has_one_more && 2 * holes.len() < cells.len() => holes.clone(),
        _ => return Bare::Unlit,
    };
    holes.sort_unstable();
    if holes.is_empty() { Bare::None } else { Bare::Holes(holes) }
}

struct Cell {
    patch: Patch,
    /// Its distance from the colour between the cells.
    from_the_gaps: f32,
    has_an_outline: bool,
}

impl Cell {
    fn at(sight: &Sight, lattice: &Lattice, site: Site) -> Self {
        let frame = lattice.frame(site);
        let patch = Patch::new(sight, lattice, site);
        let gaps = CORNERS.map(|(x, y)| Patch::plain(sight.colour(&frame, Point::new(x, y), GAP)));
        let from_the_gaps = median(gaps.iter().map(|gap| gap.distance(&patch)));
        let [upright, level] = sight.edges(&frame, Point::default(), INSIDE);
        Self { patch, from_the_gaps, has_an_outline: upright + level > NO_OUTLINE }
    }
}

/// Holes that were too few to be a group, and have joined one that they are not like.
fn strays(cells: &[Cell], members: &[usize]) -> Vec<usize> {
    let fill = cells[members[0]].patch.fill();
    let from_the_typical = |&cell: &usize| difference(cells[cell].patch.fill(), fill);
    let far = (FAR * median(members.iter().map(from_the_typical))).max(2.0 * BARE);
    let apart: Vec<usize> =
        members.iter().copied().filter(|cell| from_the_typical(cell) > far).collect();
    let is_bare = |cell: &&Cell| cell.from_the_gaps < BARE && !cell.has_an_outline;
    let Some(hole) = apart.iter().map(|&cell| &cells[cell]).find(is_bare) else {
        return Vec::new();
    };
    apart.into_iter().filter(|&cell| cells[cell].patch.distance(&hole.patch) < BARE).collect()
}

/// The median. Of an even number of distances, it is the higher middle one.
fn median(distances: impl Iterator<Item = f32>) -> f32 {
    let mut distances: Vec<f32> = distances.collect();
    distances.sort_by(f32::total_cmp);
    distances[distances.len() / 2]
}
