//! Positions as numbers, whose digits are the cells, with a bit for each that has been seen.

use std::ops::Range;

use super::space::Space;
use crate::algebra::bits::{self, Bits};
use crate::budget::{Budget, Stop};
use crate::puzzles::levels::rule_set::{RuleSet, Turn};
use crate::puzzles::lights::{HOLE, Lights, Rule};

/// Enough for a 5 x 5 board of two states, and a lock of 9 plates.
const MOST_POSITIONS: u32 = 3 << 24;
/// About nanoseconds.
const MOST_WORK: f64 = 6e9;
/// The bit of a node that is set when an odd number of moves have been made.
const ODD: u32 = 1 << 31;

/// A move, as it is taken back.
struct Undoing {
    switch: usize,
    /// Each cell with what it gains. Except under `bounded`, that is below its cycle and not negative.
    changes: Vec<(usize, i32)>,
    /// With two states, the digits that change.
    flips: u32,
}

pub struct Numbered<'a> {
    lights: &'a Lights,
    /// What one step of each cell adds to the number. Zero for a hole.
    units: Vec<u32>,
    positions: u32,
    undoings: Vec<Undoing>,
    /// Whether a move is one exclusive or.
    is_binary: bool,
    /// The work of expanding one node.
    work: usize,
    nodes: Vec<u32>,
    seen: Bits,
}

impl<'a> Numbered<'a> {
    /// `None` if there are too many positions, or moves from those that are `solvable`.
    pub fn new(rules: &'a RuleSet, solvable: f64) -> Option<Self> {
        let lights = &rules.lights;
        let mut units = Vec::new();
        let mut positions = 1u32;
        for (cell, &state) in lights.board.cells.iter().enumerate() {
            if state == HOLE {
                units.push(0);
                continue;
            }
            units.push(positions);
            positions = positions.saturating_mul(lights.cycle(cell).into());
            if positions > MOST_POSITIONS {
                return None;
            }
        }
        let is_binary = lights.states == 2 && lights.rule != Rule::Bounded;
        let work_of = |switch: usize| {
            let once = if is_binary { 4 } else { 4 + 2 * lights.reach(switch).len() };
            once as f64 * rules.moves_of(switch) as f64
        };
        let work: f64 = rules.lights.usable().map(work_of).sum();
        if solvable * work > MOST_WORK {
            return None;
        }
        let undoings = rules.moves().map(|turn| Undoing::new(turn, lights, &units)).collect();
        let seen = bits::zeros(2 * positions as usize);
        let work = 1 + work as usize;
        Some(Self { lights, units, positions, undoings, is_binary, work, nodes: Vec::new(), seen })
    }

    #[inline]
    fn insert(&mut self, number: u32, is_odd: bool) {
        let place = (number + if is_odd { self.positions } else { 0 }) as usize;
        if !bits::get(&self.seen, place) {
            bits::flip(&mut self.seen, place);
            self.nodes.push(if is_odd { number | ODD } else { number });
        }
    }

    fn write_cells(&self, mut number: u32, cells: &mut [u8]) {
        for (at, cell) in cells.iter_mut().enumerate().filter(|(_, cell)| **cell != HOLE) {
            let cycle = u32::from(self.lights.cycle(at));
            *cell = (number % cycle) as u8;
            number /= cycle;
        }
    }

    /// The number before a move, and whether the pressed cell was lit. `None` if a cell would pass an end.
    #[inline]
    fn before(&self, mut number: u32, cells: &[u8], undoing: &Undoing) -> Option<(u32, bool)> {
        if self.is_binary {
            number ^= undoing.flips;
            let own = self.units.get(undoing.switch).copied().unwrap_or(0);
            return Some((number, number & own != 0));
        }
        let mut was_lit = cells.get(undoing.switch).is_some_and(|&state| state != 0);
        for &(cell, gain) in &undoing.changes {
            let cycle = i32::from(self.lights.cycle(cell));
            let mut state = i32::from(cells[cell]) + gain;
            if !(0..cycle).contains(&state) {
                if self.lights.rule == Rule::Bounded {
                    return None;
                }
                state -= cycle;
            }
            if cell == undoing.switch {
                was_lit = state != 0;
            }
            let steps = state - i32::from(cells[cell]);
            number = number.wrapping_add_signed(steps * self.units[cell] as i32);
        }
        Some((number, was_lit))
    }
}

impl Undoing {
    fn new(Turn { switch, times }: Turn, lights: &Lights, units: &[u32]) -> Self {
        let change = |(cell, amount): (u32, i32)| {
            let gain = -times * i64::from(amount);
            let cycle = lights.cycle(cell as usize).into();
            let gain = if lights.rule == Rule::Bounded { gain } else { gain.rem_euclid(cycle) };
            (cell as usize, gain as i32)
        };
        let changes: Vec<(usize, i32)> = lights.reach(switch).into_iter().map(change).collect();
        let flipped = changes.iter().filter(|&&(_, gain)| gain == 1);
        Self { switch, flips: flipped.map(|&(cell, _)| units[cell]).sum(), changes }
    }
}

impl Space for Numbered<'_> {
    fn len(&self) -> usize {
        self.nodes.len()
    }

    fn add(&mut self, cells: &[u8], made: usize) -> bool {
        let digits = cells.iter().zip(&self.units).map(|(&cell, unit)| u32::from(cell) * unit);
        self.insert(digits.sum(), made == 1);
        true
    }

    fn expand(&mut self, layer: Range<usize>, budget: &Budget) -> Result<bool, Stop> {
        let rule = self.lights.rule;
        let mut undoings = std::mem::take(&mut self.undoings);
        // A rule that looks at the pressed cell lets no hole be pressed.
        undoings.retain(|undoing| rule.wants_lit().is_none() || self.units[undoing.switch] != 0);
        let mut cells = self.lights.board.cells.clone();
        for node in layer {
            budget.spend(self.work)?;
            budget.fits(self.nodes.capacity(), size_of::<u32>())?;
            budget.report(|progress| progress.explored = self.nodes.len() as u64);
            let number = self.nodes[node] & !ODD;
            let was_odd = rule.alternates() && self.is_start(node);
            let wants_lit = rule.after(was_odd.into()).wants_lit();
            if !self.is_binary {
                self.write_cells(number, &mut cells);
            }
            for undoing in &undoings {
                if let Some((before, was_lit)) = self.before(number, &cells, undoing)
                    && wants_lit.is_none_or(|wanted| wanted == was_lit)
                {
                    self.insert(before, was_odd);
                }
            }
        }
        self.undoings = undoings;
        Ok(true)
    }

    fn is_start(&self, node: usize) -> bool {
        self.nodes[node] & ODD == 0
    }

    fn cells(&self, node: usize) -> Vec<u8> {
        let mut cells = self.lights.board.cells.clone();
        self.write_cells(self.nodes[node] & !ODD, &mut cells);
        cells
    }
}
