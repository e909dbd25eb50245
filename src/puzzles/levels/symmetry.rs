//! The ways to move a board's cells that leave its rules as they are.
//!
//! Each is proposed and then checked, so none is ever wrong, though some may be missed. A grid
//! proposes its turns and mirror images, those of hexagons, and where edges meet its shifts. A
//! listed wiring also gets a search, which finds those of a cube or a graph.

use crate::algebra::map::Map;
use crate::limits::MAX_DENSE;
use crate::puzzles::lights::{Goal, HOLE, Lights, Reach, Wiring};

/// Cells in all the symmetries together. Each board is compared under every one.
const MOST_CELLS: usize = 1 << 18;
/// Cells of a wiring that is searched.
const SEARCHED_CELLS: usize = 128;
/// Symmetries that the search may propose, and cells that it may place.
const MOST_PROPOSED: usize = 400;
const MOST_PLACED: usize = 200_000;

/// The cell that each cell goes to.
type Mapping = Vec<u32>;

/// The symmetries of one set of rules, but for the one that moves nothing.
pub struct Symmetries(Vec<Mapping>);

impl Symmetries {
    pub fn new(lights: &Lights) -> Self {
        let cells = lights.board.cells.len();
        if cells > MAX_DENSE {
            return Self(Vec::new());
        }
        let mut proposed = grid_mappings(lights);
        if matches!(lights.wiring, Wiring::Listed(_)) && cells <= SEARCHED_CELLS {
            proposed.extend(Search::run(lights));
        }
        proposed.sort_unstable();
        proposed.dedup();
        let unmoved: Mapping = (0..cells as u32).collect();
        let switches = switches_under(&unmoved, lights);
        proposed.retain(|mapping| {
            *mapping != unmoved
                && (0..cells)
                    .all(|cell| traits(lights, cell) == traits(lights, mapping[cell] as usize))
                && switches_under(mapping, lights) == switches
        });
        Self(proposed)
    }

    /// About nanoseconds for one board.
    pub fn work(&self) -> usize {
        10 * self.0.len()
    }

    /// The first, in the order of text, of a board and its images.
    pub fn first_image(&self, cells: &[u8]) -> Vec<u8> {
        let mut first = cells.to_vec();
        for mapping in &self.0 {
            let image = mapping.iter().map(|&cell| cells[cell as usize]);
            if image.clone().lt(first.iter().copied()) {
                first.clear();
                first.extend(image);
            }
        }
        first
    }
}

/// What a cell must share with its image: its states and its goal. `None` for a hole.
fn traits(lights: &Lights, cell: usize) -> Option<(u8, Option<u8>)> {
    let goal = match &lights.goal {
        _ if lights.is_ignored(cell) => None,
        Goal::Board(goal) => Some(goal[cell]),
        Goal::All(_) | Goal::Same => Some(0),
    };
    (lights.board.cells[cell] != HOLE).then_some((lights.cycle(cell), goal))
}

/// What the switches move once the cells are mapped, in order. Where the rule looks at the pressed
/// cell, each comes with that.
fn switches_under(mapping: &[u32], lights: &Lights) -> Vec<(Option<u32>, Reach)> {
    let mapped = |switch: usize| {
        let mut reach = lights.reach(switch);
        for (cell, _) in &mut reach {
            *cell = mapping[*cell as usize];
        }
        reach.sort_unstable();
        (lights.rule.wants_lit().map(|_| mapping[switch]), reach)
    };
    let mut switches: Vec<_> = lights.usable().map(mapped).collect();
    switches.sort_unstable();
    switches
}

/// Each map of rows and columns with the factors -1, 0 and 1 that fits the board, with its shifts.
fn grid_mappings(lights: &Lights) -> Vec<Mapping> {
    let (rows, columns) = lights.board.shape();
    let factors = |code: i32| [1, 3, 9, 27].map(|place| code / place % 3 - 1);
    let is_one_to_one = |[a, b, c, d]: &[i32; 4]| (a * d - b * c).abs() == 1;
    let all = (0..81).map(factors).filter(is_one_to_one);
    let unshifted: Vec<Mapping> = all.filter_map(|factors| linear(lights, factors)).collect();
    let downs = if lights.wrap.along_y() { rows } else { 1 };
    let rights = if lights.wrap.along_x() { columns } else { 1 };
    if unshifted.len() * downs * rights > MOST_CELLS / (rows * columns) {
        return unshifted;
    }
    let mut mappings = Vec::new();
    for mapping in &unshifted {
        for shift in 0..downs * rights {
            let shifted = |&cell: &u32| {
                let row = (cell as usize / columns + shift / rights) % rows;
                let column = (cell as usize + shift % rights) % columns;
                (row * columns + column) as u32
            };
            mappings.push(mapping.iter().map(shifted).collect());
        }
    }
    mappings
}

/// Maps the cells by these factors, and moves them back to the top left. `None` if they do not
/// cover the same cells then. Holes stay where they are.
fn linear(lights: &Lights, [a, b, c, d]: [i32; 4]) -> Option<Mapping> {
    let (rows, columns) = lights.board.shape();
    let cells = &lights.board.cells;
    let present = || (0..cells.len()).filter(|&cell| cells[cell] != HOLE);
    let place = |cell: usize| ((cell / columns) as i32, (cell % columns) as i32);
    let image = |cell: usize| {
        let (row, column) = place(cell);
        (a * row + b * column, c * row + d * column)
    };
    let (top, left) = present().map(place).min()?;
    let (its_top, its_left) = present().map(image).min()?;
    let mut mapping: Mapping = (0..cells.len() as u32).collect();
    for cell in present() {
        let (row, column) = image(cell);
        let row = usize::try_from(row - its_top + top).ok().filter(|&row| row < rows)?;
        let column = usize::try_from(column - its_left + left).ok().filter(|&at| at < columns)?;
        if cells[row * columns + column] == HOLE {
            return None;
        }
        mapping[cell] = (row * columns + column) as u32;
    }
    Some(mapping)
}

/// Places one cell after another, so that each two are moved together by as many switches as
/// their images are.
struct Search<'a> {
    lights: &'a Lights,
    together: Map<(u32, u32), u32>,
    /// Each cell is, where it can be, beside an earlier one.
    order: Vec<u32>,
    images: Vec<u32>,
    placed: usize,
    found: Vec<Mapping>,
}

impl<'a> Search<'a> {
    fn run(lights: &'a Lights) -> Vec<Mapping> {
        let mut together = Map::default();
        for switch in lights.usable() {
            let reach = lights.reach(switch);
            for &(one, _) in &reach {
                for &(other, _) in &reach {
                    *together.entry((one, other)).or_default() += 1;
                }
            }
        }
        let cells = &lights.board.cells;
        let mut left: Vec<u32> =
            (0..cells.len() as u32).filter(|&cell| cells[cell as usize] != HOLE).collect();
        let mut order = Vec::new();
        let links = |cell: u32, order: &[u32]| {
            order.iter().filter(|&&earlier| together.contains_key(&(cell, earlier))).count()
        };
        while let Some(at) = (0..left.len()).max_by_key(|&at| links(left[at], &order)) {
            order.push(left.remove(at));
        }
        let mut search =
            Self { lights, together, order, images: Vec::new(), placed: 0, found: Vec::new() };
        search.place_next();
        search.found
    }

    fn place_next(&mut self) {
        let Some(&cell) = self.order.get(self.images.len()) else {
            let mut mapping: Mapping = (0..self.lights.board.cells.len() as u32).collect();
            for (&cell, &image) in self.order.iter().zip(&self.images) {
                mapping[cell as usize] = image;
            }
            return self.found.push(mapping);
        };
        for image in self.order.clone() {
            self.placed += 1;
            if self.found.len() == MOST_PROPOSED || self.placed > MOST_PLACED {
                return;
            }
            if self.fits(cell, image) {
                self.images.push(image);
                self.place_next();
                self.images.pop();
            }
        }
    }

    fn fits(&self, cell: u32, image: u32) -> bool {
        let is_like = |(other, its_image): (u32, u32)| {
            self.together.get(&(cell, other)) == self.together.get(&(image, its_image))
        };
        let earlier = self.order.iter().copied().zip(self.images.iter().copied());
        !self.images.contains(&image)
            && traits(self.lights, cell as usize) == traits(self.lights, image as usize)
            && is_like((cell, image))
            && earlier.rev().all(is_like)
    }
}
