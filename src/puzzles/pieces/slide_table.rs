//! The fewest slides of a group of tiles, while all others move for free.
//!
//! The group can shut the empty place into a pocket, or out of where it is needed. So beside its
//! distance, an entry has the places where the empty one may be for that. From any other it takes at
//! least two more slides, since each one changes the parity of the tiles' places.
//!
//! See Clausecker and Reinefeld, "Zero-aware pattern databases" (2019).

use std::hint::select_unpredictable;

use super::problem::{EMPTY, Motion, Piece, Problem};
use crate::algebra::bits;
use crate::budget::{Budget, Stop};
use crate::search::{DistanceTable, Numbered};

pub const MOST_TILES: usize = 7;
/// The places that an entry has bits for. Its distance is above them.
const GAP_BITS: usize = 25;
const ANYWHERE: u32 = (1 << GAP_BITS) - 1;
const FAR: u32 = u32::MAX >> GAP_BITS;

pub struct SlideTable {
    /// By the number that has each tile's place as a digit.
    entries: Vec<u32>,
}

impl SlideTable {
    pub fn new(problem: &Problem, tiles: &[Piece], budget: &Budget) -> Result<Self, Stop> {
        let placements = Placements::new(problem, tiles.len());
        let goals = problem.goal_numbers(tiles);
        budget.fits(placements.count(), 8)?;
        let entries = match (&goals[..], &problem.homes(EMPTY).collect::<Vec<_>>()[..]) {
            (&[goal], &[gap]) if problem.places() <= GAP_BITS && !problem.has_spare(EMPTY) => {
                placements.with_the_gap(goal as usize, gap, budget)?
            }
            _ => {
                let goals = goals.into_iter().map(|goal| goal as usize);
                let table = DistanceTable::new(&placements, goals, budget)?;
                (0..placements.count())
                    .map(|number| FAR.min(table.at(number).into()) << GAP_BITS | ANYWHERE)
                    .collect()
            }
        };
        Ok(Self { entries })
    }

    pub fn entries(&self) -> &[u32] {
        &self.entries
    }
}

/// The bit of an entry for the empty place, or none on a board too large for those.
pub fn gap_bit(place: usize) -> u32 {
    if place < GAP_BITS { 1 << place } else { 0 }
}

/// The distance that an entry gives, with the empty place at that of `gap_bit`.
#[inline(always)]
pub fn distance(entry: u32, gap_bit: u32) -> u8 {
    (entry >> GAP_BITS) as u8 + 2 * u8::from(!entry & gap_bit != 0)
}

/// Where the tiles of one group are.
struct Placements {
    places: usize,
    /// Multiplying by this is quicker than dividing by `places`.
    reciprocal: u64,
    tiles: usize,
    columns: usize,
    neighbours: Vec<Vec<usize>>,
}

impl Placements {
    fn new(problem: &Problem, tiles: usize) -> Self {
        let Motion::Sliding { columns, ref slides } = problem.motion else {
            unreachable!("its tiles slide")
        };
        let places = problem.places();
        let mut neighbours = vec![Vec::new(); places];
        for &(from, to) in slides {
            neighbours[from].push(to);
        }
        Self { places, reciprocal: (1 << 35) / places as u64 + 1, tiles, columns, neighbours }
    }

    /// Each tile's place, and the weight of its digit.
    #[inline(always)]
    fn tiles(&self, number: usize) -> impl Iterator<Item = (usize, usize)> {
        (0..self.tiles).scan((number, 1), |(number, weight), _| {
            let rest = ((*number as u64 * self.reciprocal) >> 35) as usize;
            let tile = (*number - rest * self.places, *weight);
            (*number, *weight) = (rest, *weight * self.places);
            Some(tile)
        })
    }

    /// A breadth-first search, in which the empty place spreads through its region at no cost.
    fn with_the_gap(&self, goal: usize, gap: usize, budget: &Budget) -> Result<Vec<u32>, Stop> {
        let with_a_neighbour = |step: usize| {
            let places =
                (0..self.places).filter(|&place| self.neighbours[place].contains(&(place + step)));
            places.fold(0u32, |bits, place| bits | 1 << place)
        };
        let (columns, right, below) =
            (self.columns, with_a_neighbour(1), with_a_neighbour(self.columns));
        let near = |set: u32| {
            set | (set & right) << 1
                | set >> 1 & right
                | (set & below) << columns
                | set >> columns & below
        };
        let board = near(right | below);

        let mut entries = vec![FAR << GAP_BITS; self.count()];
        entries[goal] = 1 << gap;
        // Taken in the order of their numbers, placements are close to each other in memory.
        let mut reached = bits::zeros(self.count());
        reached[goal / 64] = 1 << (goal % 64);
        // Those of this level and the next two that come a second time, with their other regions.
        let mut regions: [Vec<(u32, u32)>; 3] = Default::default();
        // What each of a tile's four slides adds to the number.
        let steps = [1, -1, columns as isize, -(columns as isize)];
        let changes: Vec<isize> = self
            .tiles(0)
            .flat_map(|(_, weight)| steps.map(|step| step * weight as isize))
            .collect();
        for distance in 1..FAR {
            let [level, _, later] = &mut regions;
            level.extend(bits::ones(&reached).map(|number| (number as u32, 0)));
            reached.fill(0);
            for &(number, mut gaps) in &*level {
                budget.spend(30)?;
                let number = number as usize;
                let (mut places, mut free) = ([0; MOST_TILES], board);
                for (own, (place, _)) in places.iter_mut().zip(self.tiles(number)) {
                    *own = place;
                    free &= !(1 << place);
                }
                if gaps == 0 {
                    gaps = flood(entries[number] & ANYWHERE, |gaps| near(gaps) & free);
                    entries[number] |= gaps;
                    later.extend((gaps != free).then_some((number as u32, free & !gaps)));
                }
                let movable = [
                    gaps >> 1 & right,
                    (gaps & right) << 1,
                    gaps >> columns & below,
                    (gaps & below) << columns,
                ];
                let ways = |place: usize| {
                    movable.iter().rev().fold(0, |ways, movable| ways << 1 | movable >> place & 1)
                };
                let slides = places[..self.tiles]
                    .iter()
                    .rev()
                    .fold(0, |slides, &place| slides << 4 | ways(place));
                for slide in bits::ones_of(slides.into()) {
                    let next = number.wrapping_add_signed(changes[slide]);
                    let entry = &mut entries[next];
                    let is_new = *entry >> GAP_BITS >= distance;
                    reached[next / 64] |= u64::from(is_new) << (next % 64);
                    let with_gap =
                        distance << GAP_BITS | *entry & ANYWHERE | 1 << places[slide / 4];
                    *entry = select_unpredictable(is_new, with_gap, *entry);
                }
            }
            level.clear();
            regions.rotate_left(1);
            if regions.iter().all(Vec::is_empty) && reached.iter().all(|&word| word == 0) {
                break;
            }
        }
        Ok(entries)
    }
}

/// Spreads a set until it grows no more. Four steps at a time seldom need a second look.
#[inline(always)]
fn flood(mut set: u32, spread: impl Fn(u32) -> u32) -> u32 {
    loop {
        let before = spread(spread(spread(spread(set))));
        set = spread(before);
        if set == before {
            return set;
        }
    }
}

/// Here the tiles slide as if all other places were empty.
impl Numbered for Placements {
    fn count(&self) -> usize {
        self.places.pow(self.tiles as u32)
    }

    #[inline(always)]
    fn predecessors(&self, number: usize, mut visit: impl FnMut(usize)) {
        let taken = self.tiles(number).fold(0u128, |taken, (place, _)| taken | 1 << place);
        for (from, weight) in self.tiles(number) {
            for &to in self.neighbours[from].iter().filter(|&&to| taken >> to & 1 == 0) {
                visit(number + to * weight - from * weight);
            }
        }
    }
}
