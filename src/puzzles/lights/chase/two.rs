//! Chasing with two states: a lane is a bit, and a pass takes 256 unknowns.

use super::neighbours::{Neighbours, mirrored};
use super::plan::ChasePlan;
use crate::algebra::bits::{self, Bits};
use crate::algebra::gf2::dense::{Echelon, System};
use crate::algebra::lanes::{Block, xor};
use crate::budget::{Budget, Stop};
use crate::cpu::vectorised;
use crate::puzzles::lights::rules::Lights;
use crate::puzzles::lights::solutions::Solutions;

const LANES: usize = 8 * size_of::<Block>();
const NO_LANES: Block = [0; 4];
/// Switches that are forced between two looks at the budget.
const BATCH: usize = 4096;

/// The presses that add `change` to the board, with at most `keep` quiet patterns.
pub fn solve(
    lights: &Lights,
    change: &[u64],
    keep: usize,
    budget: &Budget,
) -> Result<Solutions, Stop> {
    Chase::new(lights, budget)?.solve(change, keep)
}

/// The quiet patterns of the mirrored puzzle.
pub fn invariants(lights: &Lights, budget: &Budget) -> Result<Vec<Bits>, Stop> {
    let mirror = mirrored(lights);
    let len = lights.board.cells.len();
    let mut chase = Chase::new(&mirror, budget)?;
    let mut sets = chase.solve(&bits::zeros(len), usize::MAX)?.quiet;
    sets.extend(chase.plan.idle.iter().map(|&cell| bits::unit(len, cell as usize)));
    Ok(sets)
}

/// A quiet pattern of the mirrored puzzle that meets `change` oddly.
pub fn witness(lights: &Lights, change: &[u64], budget: &Budget) -> Result<Option<Bits>, Stop> {
    let mirror = mirrored(lights);
    let mut chase = Chase::new(&mirror, budget)?;
    if let Some(&cell) = chase.plan.idle.iter().find(|&&cell| bits::get(change, cell as usize)) {
        return Ok(Some(bits::unit(lights.board.cells.len(), cell as usize)));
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

fn lanes(set: impl IntoIterator<Item = usize>) -> Block {
    let mut lanes = NO_LANES;
    for lane in set {
        bits::flip(&mut lanes, lane);
    }
    lanes
}

struct Chase<'a> {
    switches_of: Neighbours<'a>,
    plan: ChasePlan,
    /// Each switch's value in the current pass. Holes stay zero.
    values: Vec<Block>,
    budget: &'a Budget<'a>,
}

impl<'a> Chase<'a> {
    fn new(lights: &'a Lights, budget: &'a Budget) -> Result<Self, Stop> {
        let len = lights.board.cells.len();
        budget.fits(len, size_of::<Block>() + 16)?;
        Ok(Self {
            switches_of: Neighbours::switches(lights),
            plan: ChasePlan::find(lights, budget)?,
            values: vec![NO_LANES; len],
            budget,
        })
    }

    /// What the switches around a cell leave undone. Only lane 0 has the `change`.
    #[inline(always)]
    fn left(&self, cell: u32, change: Option<&[u64]>) -> Block {
        let must_flip = change.is_some_and(|change| bits::get(change, cell as usize));
        let mut sum = [must_flip.into(), 0, 0, 0];
        self.switches_of.each(cell, |switch| sum = xor(sum, self.values[switch]));
        sum
    }

    /// Decides every switch, from the value of each unknown.
    fn pass(&mut self, change: Option<&[u64]>, value: impl Fn(usize) -> Block) -> Result<(), Stop> {
        self.values.fill(NO_LANES);
        for (at, &switch) in self.plan.unknowns.iter().enumerate() {
            self.values[switch as usize] = value(at);
        }
        let count = self.plan.forced.len();
        for from in (0..count).step_by(BATCH) {
            self.budget.spend(BATCH * 30)?;
            vectorised(
                #[inline(always)]
                || {
                    for at in from..count.min(from + BATCH) {
                        let (cell, switch) = self.plan.forced[at];
                        self.values[switch as usize] = self.left(cell, change);
                    }
                },
            );
        }
        Ok(())
    }

    /// The small system. Also, for each unknown, whether it presses oddly many of `probe`.
    fn reduce(&mut self, change: &[u64], probe: &[u64]) -> Result<(Echelon, Bits), Stop> {
        let count = self.plan.unknowns.len();
        let mut system = System::new(self.plan.equations.len(), count, self.budget)?;
        let mut probed = Vec::new();
        for from in (0..count).step_by(LANES) {
            self.budget.report_fraction(from as f64, count as f64);
            let batch = from..from + LANES;
            self.pass(None, |unknown| lanes(batch.contains(&unknown).then(|| unknown - from)))?;
            for (equation, &cell) in self.plan.equations.iter().enumerate() {
                bits::add(&mut system.row_mut(equation)[from / 64..], &self.left(cell, None));
            }
            let mut sum = NO_LANES;
            for switch in bits::ones(probe) {
                sum = xor(sum, self.values[switch]);
            }
            probed.extend(sum);
        }
        self.pass(Some(change), |_| NO_LANES)?;
        for (equation, &cell) in self.plan.equations.iter().enumerate() {
            system.set_right_side(equation, self.left(cell, Some(change))[0] == 1);
        }
        Ok((system.eliminate(self.budget)?, probed))
    }

    /// The presses that follow from each of up to `LANES` settings of the unknowns.
    fn expand(&mut self, settings: &[Bits], change: Option<&[u64]>) -> Result<Vec<Bits>, Stop> {
        debug_assert!(settings.len() <= LANES);
        self.pass(change, |unknown| {
            lanes((0..settings.len()).filter(|&lane| bits::get(&settings[lane], unknown)))
        })?;
        // The values have a word for 64 lanes of a switch. A board has one for 64 switches.
        let mut boards = vec![bits::zeros(self.values.len()); settings.len()];
        for (at, values) in self.values.chunks(64).enumerate() {
            for (word, boards) in boards.chunks_mut(64).enumerate() {
                let mut block = [0; 64];
                for (row, value) in block.iter_mut().zip(values) {
                    *row = value[word];
                }
                bits::transpose(&mut block);
                for (board, row) in boards.iter_mut().zip(block) {
                    board[at] = row;
                }
            }
        }
        Ok(boards)
    }

    fn solve(&mut self, change: &[u64], keep: usize) -> Result<Solutions, Stop> {
        let (echelon, _) = self.reduce(change, &[])?;
        let free = echelon.free();
        let idle = self.plan.idle.len();
        let mut solutions =
            Solutions { one: None, quiet: Vec::new(), nullity: free.len() + idle, idle };
        if self.plan.stuck.iter().any(|&cell| bits::get(change, cell as usize)) {
            return Ok(solutions);
        }
        let Some(setting) = echelon.solution() else { return Ok(solutions) };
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
