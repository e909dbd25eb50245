//! Two states and a small stencil, with holes and wrap, without ever building the matrix.
//!
//! A cell with one undecided switch forces that switch. When no cell is like that, a switch
//! becomes an unknown. The cells that forced nothing are then a small system in the unknowns.
//! The order is found once, and replayed with 256 unknowns to a pass.

use super::binary::Solutions;
use super::{HOLE, Lights, Offset, Wiring};
use crate::algebra::bits::{self, Bits};
use crate::algebra::gf2::dense::{Echelon, System};
use crate::algebra::lanes::xor;
use crate::budget::{Budget, Stop};
use crate::cpu::vectorised;

const LANES: usize = 256;
type Lanes = [u64; LANES / 64];

/// The puzzle whose switches are this one's cells, and whose cells are its switches.
fn mirrored(lights: &Lights) -> Lights {
    Lights { wiring: Wiring::Stencil(Neighbours::new(lights, -1).offsets), ..lights.clone() }
}

/// The places around a place: the cells of a switch, or with `sign` -1 the switches of a cell.
struct Neighbours<'a> {
    lights: &'a Lights,
    offsets: Vec<Offset>,
    /// The offsets in reading order, right for places that are `margin` from every edge.
    steps: Vec<isize>,
    margin: usize,
}

impl<'a> Neighbours<'a> {
    fn new(lights: &'a Lights, sign: isize) -> Self {
        let Wiring::Stencil(stencil) = &lights.wiring else {
            unreachable!("only stencils are chased")
        };
        let odd = lights.distinct(stencil).into_iter().filter(|offset| offset.amount % 2 == 1);
        let offsets: Vec<_> = odd
            .map(|offset| Offset {
                down: sign * offset.down,
                right: sign * offset.right,
                amount: 1,
            })
            .collect();
        let steps = offsets
            .iter()
            .map(|offset| offset.down * lights.board.columns as isize + offset.right)
            .collect();
        let margin = offsets
            .iter()
            .map(|offset| offset.down.abs().max(offset.right.abs()))
            .max()
            .unwrap_or(0) as usize;
        Self { lights, offsets, steps, margin }
    }

    /// Visits holes too.
    #[inline(always)]
    fn each(&self, place: u32, mut visit: impl FnMut(usize)) {
        let board = &self.lights.board;
        let (row, column) =
            ((place / board.columns as u32) as usize, (place % board.columns as u32) as usize);
        if row.min(column) >= self.margin
            && row + self.margin < board.rows
            && column + self.margin < board.columns
        {
            for &step in &self.steps {
                visit((place as usize).wrapping_add_signed(step));
            }
        } else {
            for &offset in &self.offsets {
                if let Some(place) = self.lights.shifted(row, column, offset) {
                    visit(place);
                }
            }
        }
    }
}

struct Chase<'a> {
    switches_of: Neighbours<'a>,
    /// Each cell with the switch that it forces, in order.
    forced: Vec<(u32, u32)>,
    unknowns: Vec<u32>,
    /// The cells that forced nothing.
    equations: Vec<u32>,
    /// Switches that flip nothing, and cells that nothing flips. There may be a million, so they
    /// stay out of the small system.
    idle: Vec<u32>,
    stuck: Vec<u32>,
    /// Each switch's value in the current pass. Holes stay zero.
    values: Vec<Lanes>,
    budget: &'a Budget<'a>,
}

impl<'a> Chase<'a> {
    fn plan(lights: &'a Lights, budget: &'a Budget) -> Result<Self, Stop> {
        let (cells_of, switches_of) = (Neighbours::new(lights, 1), Neighbours::new(lights, -1));
        let len = lights.board.cells.len();
        budget.fits(len, size_of::<Lanes>() + 16)?;
        let mut decided: Vec<bool> = lights.board.cells.iter().map(|&cell| cell == HOLE).collect();
        let (mut spent, mut open) = (decided.clone(), vec![0u8; len]);
        let (mut ready, mut stuck) = (std::collections::VecDeque::new(), Vec::new());
        for (cell, open) in open.iter_mut().enumerate() {
            budget.spend(30)?;
            switches_of.each(cell as u32, |switch| *open += u8::from(!decided[switch]));
            if *open == 1 {
                ready.push_back(cell);
            } else if *open == 0 && !std::mem::replace(&mut spent[cell], true) {
                stuck.push(cell as u32);
            }
        }
        let (mut forced, mut unknowns, mut idle) =
            (Vec::with_capacity(len), Vec::new(), Vec::new());
        // Unknowns are taken along the short side, where fewest are needed.
        let (rows, columns) = (lights.board.rows, lights.board.columns);
        let mut candidates =
            (0..len).map(|at| if columns > rows { at % rows * columns + at / rows } else { at });
        loop {
            budget.spend(60)?;
            let mut switch = 0;
            if let Some(cell) = ready.pop_front() {
                if open[cell] != 1 || spent[cell] {
                    continue;
                }
                switches_of.each(cell as u32, |other| {
                    switch = if decided[other] { switch } else { other }
                });
                spent[cell] = true;
                forced.push((cell as u32, switch as u32));
            } else if let Some(next) = candidates.find(|&switch| !decided[switch]) {
                switch = next;
                let mut flips = false;
                cells_of.each(switch as u32, |cell| flips |= lights.board.cells[cell] != HOLE);
                if flips { &mut unknowns } else { &mut idle }.push(switch as u32);
            } else {
                break;
            }
            decided[switch] = true;
            cells_of.each(switch as u32, |cell| {
                open[cell] -= 1;
                if open[cell] == 1 {
                    ready.push_front(cell);
                }
            });
        }
        let equations = (0..len as u32).filter(|&cell| !spent[cell as usize]).collect();
        let values = vec![[0; 4]; len];
        Ok(Self { switches_of, forced, unknowns, equations, idle, stuck, values, budget })
    }

    /// What the switches around a cell leave undone. Only lane 0 has the `change`.
    #[inline(always)]
    fn left(&self, cell: u32, change: Option<&[u64]>) -> Lanes {
        let mut sum =
            [change.is_some_and(|change| bits::get(change, cell as usize)).into(), 0, 0, 0];
        self.switches_of.each(cell, |switch| sum = xor(sum, self.values[switch]));
        sum
    }

    /// Decides every switch, from the value of each unknown.
    fn pass(&mut self, change: Option<&[u64]>, value: impl Fn(usize) -> Lanes) -> Result<(), Stop> {
        self.values.fill([0; 4]);
        for (at, &switch) in self.unknowns.iter().enumerate() {
            self.values[switch as usize] = value(at);
        }
        for from in (0..self.forced.len()).step_by(4096) {
            self.budget.spend(4096 * 30)?;
            vectorised(
                #[inline(always)]
                || {
                    for at in from..self.forced.len().min(from + 4096) {
                        let (cell, switch) = self.forced[at];
                        self.values[switch as usize] = self.left(cell, change);
                    }
                },
            );
        }
        Ok(())
    }

    /// The small system. Also, for each unknown, whether it presses oddly many of `probe`.
    fn reduce(&mut self, change: &[u64], probe: &[u64]) -> Result<(Echelon, Bits), Stop> {
        let count = self.unknowns.len();
        let (mut system, mut probed) =
            (System::new(self.equations.len(), count, self.budget)?, Vec::new());
        for from in (0..count).step_by(LANES) {
            self.budget.report_fraction(from as f64, count as f64);
            self.pass(None, |unknown| {
                lanes((from..from + LANES).contains(&unknown).then(|| unknown - from))
            })?;
            for (equation, &cell) in self.equations.iter().enumerate() {
                bits::add(&mut system.row_mut(equation)[from / 64..], &self.left(cell, None));
            }
            let mut sum = [0; 4];
            bits::ones(probe).for_each(|switch| bits::add(&mut sum, &self.values[switch]));
            probed.extend(sum);
        }
        self.pass(Some(change), |_| [0; 4])?;
        for (equation, &cell) in self.equations.iter().enumerate() {
            system.set_right_side(equation, self.left(cell, Some(change))[0] == 1);
        }
        Ok((system.eliminate(self.budget)?, probed))
    }

    /// The presses that follow from each of up to `LANES` settings of the unknowns.
    fn expand(&mut self, settings: &[Bits], change: Option<&[u64]>) -> Result<Vec<Bits>, Stop> {
        self.pass(change, |unknown| {
            lanes((0..settings.len()).filter(|&lane| bits::get(&settings[lane], unknown)))
        })?;
        let mut boards = vec![bits::zeros(self.values.len()); settings.len()];
        for (at, values) in self.values.chunks(64).enumerate() {
            for (word, boards) in boards.chunks_mut(64).enumerate() {
                let mut block = [0; 64];
                block.iter_mut().zip(values).for_each(|(row, value)| *row = value[word]);
                bits::transpose(&mut block);
                boards.iter_mut().zip(block).for_each(|(board, row)| board[at] = row);
            }
        }
        Ok(boards)
    }

    fn solve(&mut self, change: &[u64], keep: usize) -> Result<Solutions, Stop> {
        let (echelon, _) = self.reduce(change, &[])?;
        let (free, idle) = (echelon.free(), self.idle.len());
        let mut solutions =
            Solutions { one: None, quiet: Vec::new(), nullity: free.len() + idle, idle };
        let is_stuck = self.stuck.iter().any(|&cell| bits::get(change, cell as usize));
        let Some(setting) = echelon.solution().filter(|_| !is_stuck) else { return Ok(solutions) };
        solutions.one = self.expand(&[setting], Some(change))?.pop();
        for free in free[..keep.min(free.len())].chunks(LANES) {
            let settings: Result<Vec<_>, _> =
                free.iter().map(|&free| echelon.null_vector(free, self.budget)).collect();
            match settings.and_then(|settings| self.expand(&settings, None)) {
                Ok(quiet) => solutions.quiet.extend(quiet),
                // A solution in hand is worth more than its quiet patterns.
                Err(_) if keep != usize::MAX => break,
                Err(stop) => return Err(stop),
            }
        }
        Ok(solutions)
    }
}

fn lanes(set: impl IntoIterator<Item = usize>) -> Lanes {
    let mut lanes = [0; 4];
    set.into_iter().for_each(|lane| bits::flip(&mut lanes, lane));
    lanes
}

/// The vector of `len` bits in which only `place` is set.
fn alone(place: u32, len: usize) -> Bits {
    let mut vector = bits::zeros(len);
    bits::flip(&mut vector, place as usize);
    vector
}

pub fn solve(
    lights: &Lights,
    change: &[u64],
    keep: usize,
    budget: &Budget,
) -> Result<Solutions, Stop> {
    Chase::plan(lights, budget)?.solve(change, keep)
}

/// The quiet patterns of the mirrored puzzle.
pub fn invariants(lights: &Lights, budget: &Budget) -> Result<Vec<Bits>, Stop> {
    let (mirror, len) = (mirrored(lights), lights.board.cells.len());
    let mut chase = Chase::plan(&mirror, budget)?;
    let mut sets = chase.solve(&bits::zeros(len), usize::MAX)?.quiet;
    sets.extend(chase.idle.iter().map(|&cell| alone(cell, len)));
    Ok(sets)
}

/// A quiet pattern of the mirrored puzzle that meets `change` oddly.
pub fn witness(lights: &Lights, change: &[u64], budget: &Budget) -> Result<Option<Bits>, Stop> {
    let mirror = mirrored(lights);
    let mut chase = Chase::plan(&mirror, budget)?;
    if let Some(&cell) = chase.idle.iter().find(|&&cell| bits::get(change, cell as usize)) {
        return Ok(Some(alone(cell, lights.board.cells.len())));
    }
    let (echelon, probed) = chase.reduce(&vec![0; change.len()], change)?;
    for free in echelon.free() {
        let setting = echelon.null_vector(free, budget)?;
        if bits::dot(&setting, &probed) {
            return Ok(chase.expand(&[setting], None)?.pop());
        }
    }
    Ok(None)
}
