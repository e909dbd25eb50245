//! Two states: hands a board to the elimination that suits it.

use super::{Lights, Wiring, chase, plain};
use crate::algebra::bits::{self, Bits};
use crate::algebra::gf2::dense::System;
use crate::algebra::gf2::word::{NarrowSystem, Sum, WideSystem, WordSystem};
use crate::algebra::lightest::{self, Best};
use crate::budget::{Budget, Stop};
use crate::cpu::vectorised;
use crate::puzzles::answer::Answer;
use crate::puzzles::counts::Counts;

/// The most cells of a stencil that is chased.
pub const CHASED_STENCIL: usize = 25;
/// A word system with a null space up to this size is walked on the spot.
const WALKED_NULLITY: usize = 8;

/// All solutions: one of them, plus any sum of quiet patterns.
pub struct Solutions {
    pub one: Option<Bits>,
    /// As many of a basis as were asked for.
    pub quiet: Vec<Bits>,
    pub nullity: usize,
    /// Switches that flip nothing and were left out of `quiet`. No solution here presses one.
    pub idle: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Engine {
    Word,
    Plain,
    Chase,
    Dense,
}

/// A board's equations. Its vectors have a bit for each switch or cell, and on a plain board
/// each row starts a new word.
pub struct Binary<'a> {
    lights: &'a Lights,
    engine: Engine,
}

impl<'a> Binary<'a> {
    pub fn new(lights: &'a Lights) -> Self {
        let engine = match &lights.wiring {
            _ if lights.board.cells.len() <= 64 && lights.switches() <= 128 => Engine::Word,
            _ if lights.is_plain()
                && lights.board.columns <= plain::MAX_SIDE
                && lights.board.rows <= plain::MAX_SIDE =>
            {
                Engine::Plain
            }
            Wiring::Stencil(stencil) if stencil.len() <= CHASED_STENCIL => Engine::Chase,
            _ => Engine::Dense,
        };
        Self { lights, engine }
    }

    fn row_len(&self, len: usize) -> usize {
        if self.engine == Engine::Plain { self.lights.board.columns } else { len.max(1) }
    }

    pub fn pack(&self, bytes: &[u8]) -> Bits {
        let row = self.row_len(bytes.len());
        let mut bits = vec![0; bytes.len() / row * row.div_ceil(64)];
        bits.chunks_mut(row.div_ceil(64))
            .zip(bytes.chunks(row))
            .for_each(|(bits, bytes)| bits::pack(bytes, bits));
        bits
    }

    pub fn unpack(&self, bits: &[u64], len: usize) -> Vec<u8> {
        let (row, mut bytes) = (self.row_len(len), vec![0; len]);
        bits.chunks(row.div_ceil(64))
            .zip(bytes.chunks_mut(row))
            .for_each(|(bits, bytes)| bits::unpack(bits, bytes));
        bytes
    }

    /// The switches by the parity of their row and column, in the order that splitting wants.
    pub fn classes(&self) -> Option<[Bits; 4]> {
        let (len, columns) = (self.lights.switches(), self.lights.board.columns);
        let class = |(row, column): (usize, usize)| {
            let member =
                |at: usize| u8::from(at / columns % 2 == row && at % columns % 2 == column);
            self.pack(&(0..len).map(member).collect::<Vec<_>>())
        };
        (len == self.lights.board.cells.len() && len <= 1 << 22)
            .then(|| [(0, 0), (1, 1), (0, 1), (1, 0)].map(class))
    }

    /// The presses that add `change` to the board, with at most `keep` quiet patterns.
    pub fn solve(&self, change: &[u64], keep: usize, budget: &Budget) -> Result<Solutions, Stop> {
        let lights = self.lights;
        let mut solutions = match self.engine {
            Engine::Plain => return plain::solve(lights.board.columns, change, keep, budget),
            Engine::Chase => return chase::solve(lights, change, keep, budget),
            Engine::Word => {
                let columns: Vec<u64> = (0..lights.switches())
                    .map(|switch| self.pack(&lights.effect(switch))[0])
                    .collect();
                of_word(&WideSystem::new(&columns), change[0], columns.len())
            }
            Engine::Dense => {
                let mut system = self.dense(false, budget)?;
                bits::ones(change).for_each(|cell| system.set_right_side(cell, true));
                let echelon = system.eliminate(budget)?;
                let mut free = echelon.free();
                free.retain(|&switch| lights.has_switch(switch));
                let quiet = free.iter().take(keep).map(|&free| echelon.null_vector(free, budget));
                return Ok(Solutions {
                    one: echelon.solution(),
                    quiet: quiet.collect::<Result<_, _>>()?,
                    nullity: free.len(),
                    idle: 0,
                });
            }
        };
        solutions.quiet.retain(|quiet| bits::ones(quiet).all(|switch| lights.has_switch(switch)));
        solutions.nullity = solutions.quiet.len();
        solutions.quiet.truncate(keep);
        Ok(solutions)
    }

    /// An equation for each cell, or if `transposed` for each switch.
    fn dense(&self, transposed: bool, budget: &Budget) -> Result<System, Stop> {
        let (cells, switches) = (self.lights.board.cells.len(), self.lights.switches());
        let mut system = if transposed {
            System::new(switches, cells, budget)
        } else {
            System::new(cells, switches, budget)
        }?;
        for switch in 0..switches {
            let reach = self.lights.reach(switch);
            budget.spend(4 * reach.len())?;
            for (cell, _) in reach.into_iter().filter(|(_, amount)| amount % 2 != 0) {
                let (row, column) =
                    if transposed { (switch, cell as usize) } else { (cell as usize, switch) };
                bits::flip(system.row_mut(row), column);
            }
        }
        Ok(system)
    }

    /// A basis of the sets of cells that every press meets evenly.
    pub fn invariants(&self, budget: &Budget) -> Result<Vec<Bits>, Stop> {
        match self.engine {
            Engine::Plain => {
                let nothing = self.pack(&vec![0; self.lights.board.cells.len()]);
                Ok(self.solve(&nothing, usize::MAX, budget)?.quiet)
            }
            Engine::Chase => chase::invariants(self.lights, budget),
            Engine::Word | Engine::Dense => {
                let echelon = self.dense(true, budget)?.eliminate(budget)?;
                let present = echelon
                    .free()
                    .into_iter()
                    .filter(|&cell| self.lights.board.cells[cell] != super::HOLE);
                present.map(|free| echelon.null_vector(free, budget)).collect()
            }
        }
    }

    /// One invariant that `change` breaks, for boards too large to list them all.
    pub fn broken_invariant(&self, change: &[u64], budget: &Budget) -> Result<Option<Bits>, Stop> {
        match self.engine {
            Engine::Plain => plain::witness(self.lights.board.columns, change, budget),
            Engine::Chase => chase::witness(self.lights, change, budget),
            Engine::Word | Engine::Dense => {
                Ok(self.invariants(budget)?.into_iter().find(|set| bits::dot(set, change)))
            }
        }
    }
}

fn of_word<S: Sum, const N: usize>(
    system: &WordSystem<S, N>,
    change: u64,
    switches: usize,
) -> Solutions {
    let vector = |sum: S| {
        [sum.columns() as u64, (sum.columns() >> 64) as u64][..switches.div_ceil(64)].to_vec()
    };
    let (sum, quiet) = (system.reduce(change), system.null_basis());
    Solutions {
        one: (sum.rows() == 0).then(|| vector(sum)),
        quiet: quiet.iter().map(|&sum| vector(sum)).collect(),
        nullity: quiet.len(),
        idle: 0,
    }
}

/// The fewest of `switches`, each a mask of at most 64 `lights`, that toggle `change`.
#[inline]
pub fn solve_word(switches: &[u64], change: u64, lights: usize, budget: &Budget) -> Answer {
    if lights <= 16 && switches.len() <= 16 {
        vectorised(
            #[inline(always)]
            || answer_word(&NarrowSystem::new(switches), change, lights, switches.len(), budget),
        )
    } else {
        answer_word(&WideSystem::new(switches), change, lights, switches.len(), budget)
    }
}

#[inline(always)]
fn answer_word<S: Sum, const N: usize>(
    system: &WordSystem<S, N>,
    change: u64,
    lights: usize,
    switches: usize,
    budget: &Budget,
) -> Answer {
    let (mut sum, quiet) = (system.reduce(change), system.null_basis());
    let mut answer = if sum.rows() != 0 {
        Answer::unsolvable(
            system.witness(change).map(|witness| Counts::of_mask(witness.into(), lights)),
        )
    } else if quiet.len() <= WALKED_NULLITY {
        let mut best = sum.columns();
        for step in 1..1u32 << quiet.len() {
            sum = sum ^ quiet[step.trailing_zeros() as usize];
            best =
                if sum.columns().count_ones() < best.count_ones() { sum.columns() } else { best };
        }
        Answer::solved(Counts::of_mask(best, switches))
    } else {
        lightest_word(of_word(system, change, switches), switches, budget)
    };
    answer.nullity = Some(quiet.len() as u32);
    answer
}

#[cold]
fn lightest_word(solutions: Solutions, switches: usize, budget: &Budget) -> Answer {
    let mut best = Best::new(solutions.one.unwrap_or_default(), &|_| ());
    let floor = lightest::minimise(solutions.quiet, None, &mut best, budget);
    let mask = best.vector.iter().rev().fold(0, |mask, &word| mask << 64 | u128::from(word));
    Answer::solved(Counts::of_mask(mask, switches)).bounded_by(floor.into())
}
