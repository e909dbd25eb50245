//! One press that was tried, as the player saw it.

use super::observed::{Observed, shortest};
use crate::editor::board::resize::moved;
use crate::puzzles::lights::{HOLE, Lights};

/// A cell that changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift {
    pub cell: usize,
    pub from: u8,
    pub to: u8,
}

/// A switch, and what pressing it changed. No edit of the board alters it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    /// The board's rows and columns at the time. The switch and the cells are numbered in those.
    pub shape: (usize, usize),
    pub switch: usize,
    /// In the order of the cells.
    pub shifts: Vec<Shift>,
}

impl Trial {
    /// One into which nothing has been copied yet.
    pub fn new(lights: &Lights, switch: usize) -> Self {
        Self { shape: lights.board.shape(), switch, shifts: Vec::new() }
    }

    /// The same in the numbers of today's board, without what that lacks. `None` if it lacks the switch.
    pub fn fitted_to(&self, lights: &Lights) -> Option<Self> {
        let shape = lights.board.shape();
        let switch =
            if lights.is_tied() { moved(self.switch, self.shape, shape)? } else { self.switch };
        let fitted = |shift: &Shift| {
            let cell = moved(shift.cell, self.shape, shape)?;
            let is_there = lights.board.cells[cell] != HOLE && shift.highest() < lights.cycle(cell);
            is_there.then_some(Shift { cell, ..*shift })
        };
        let shifts = self.shifts.iter().filter_map(fitted).collect();
        (switch < lights.switches() && lights.has_switch(switch)).then_some(Self {
            shape,
            switch,
            shifts,
        })
    }

    /// What it says about today's board. `index` is its place among the trials.
    pub fn observed(&self, lights: &Lights, index: usize) -> Option<Observed> {
        let Self { shape: (rows, columns), switch, shifts } = self.fitted_to(lights)?;
        let amount = |&Shift { cell, from, to }: &Shift| {
            (cell as u32, shortest(lights, cell, i32::from(to) - i32::from(from)))
        };
        let is_whole = self.shape.0 >= rows && self.shape.1 >= columns;
        Some(Observed { index, switch, change: shifts.iter().map(amount).collect(), is_whole })
    }

    /// What it did to a cell of a board of this `shape`, if anything.
    pub fn shift_of(&mut self, cell: usize, shape: (usize, usize)) -> Option<&mut Shift> {
        let cell = moved(cell, shape, self.shape)?;
        self.shifts.iter_mut().find(|shift| shift.cell == cell)
    }

    /// Says what it did to one of its cells.
    pub fn set(&mut self, shift: Shift) {
        self.shifts.retain(|other| other.cell != shift.cell);
        if shift.from != shift.to {
            let at = self.shifts.partition_point(|other| other.cell < shift.cell);
            self.shifts.insert(at, shift);
        }
    }
}

impl Shift {
    /// The higher of its two states.
    pub fn highest(self) -> u8 {
        self.from.max(self.to)
    }
}
