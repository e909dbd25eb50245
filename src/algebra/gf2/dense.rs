//! Elimination by the Method of Four Russians, 64 columns at a time.
//!
//! The pivots of one word of columns are found from that word alone. Every sum of eight pivot
//! rows is then tabulated, so that eight look-ups clear the word from any other row.

use crate::algebra::bits::{self, Bits};
use crate::algebra::lanes::{Block, xor};
use crate::budget::{Budget, Stop};
use crate::cpu::vectorised;

/// With fewer rows to clear than this, the tables cost more than they save.
const ROWS_FOR_TABLES: usize = 128;

/// Equations as rows of whole blocks. The right-hand side is a row's last word. Spare bits are zero.
pub struct System {
    unknowns: usize,
    stride: usize,
    words: Vec<u64>,
}

/// A system in echelon form.
pub struct Echelon {
    system: System,
    /// The pivot column of each leading row.
    pivots: Vec<usize>,
}

impl System {
    pub fn new(equations: usize, unknowns: usize, budget: &Budget) -> Result<Self, Stop> {
        let stride = (unknowns.div_ceil(64) + 1).next_multiple_of(4);
        budget.fits(equations + 8 * 256, stride * 8)?;
        let mut words = Vec::new();
        words.try_reserve_exact(equations * stride).map_err(|_| Stop::Memory)?;
        words.resize(equations * stride, 0);
        Ok(Self { unknowns, stride, words })
    }

    /// The coefficients of one equation.
    pub fn row_mut(&mut self, equation: usize) -> &mut [u64] {
        &mut self.words[equation * self.stride..][..self.unknowns.div_ceil(64)]
    }

    pub fn set_right_side(&mut self, equation: usize, value: bool) {
        self.words[(equation + 1) * self.stride - 1] = u64::from(value);
    }

    pub fn eliminate(mut self, budget: &Budget) -> Result<Echelon, Stop> {
        let (mut pivots, mut tables) = (Vec::new(), Vec::new());
        let panels = self.unknowns.div_ceil(64);
        for panel in 0..panels {
            budget.report_fraction(panel as f64, panels as f64);
            budget.spend(self.words.len() - pivots.len() * self.stride)?;
            vectorised(
                #[inline(always)]
                || {
                    let first = pivots.len();
                    self.find_pivots(panel, &mut pivots);
                    self.clear_below(panel, first, &pivots[first..], &mut tables);
                },
            );
        }
        Ok(Echelon { system: self, pivots })
    }

    /// Moves up rows that span the panel, and reduces them against each other.
    #[inline(always)]
    fn find_pivots(&mut self, panel: usize, pivots: &mut Vec<usize>) {
        let (stride, first) = (self.stride, pivots.len());
        let (mut taken, mut row_of) = (0u64, [0; 64]);
        for row in first..self.words.len() / stride {
            let word = self.words[row * stride + panel];
            let reducers = bits::ones_of(word & taken).map(|bit| row_of[bit]);
            let rest = reducers.fold(word, |rest, by| rest ^ self.words[by * stride + panel]);
            if rest == 0 {
                continue;
            }
            let (home, bit) = (pivots.len(), rest.trailing_zeros() as usize);
            let (above, below) = self.words.split_at_mut(home * stride);
            let (new, below) = below.split_at_mut(stride);
            if row != home {
                new.swap_with_slice(&mut below[(row - home - 1) * stride..][..stride]);
            }
            let start = panel / 4 * 4;
            for by in bits::ones_of(word & taken) {
                bits::add(&mut new[start..], &above[row_of[by] * stride..][start..stride]);
            }
            for earlier in above[first * stride..].chunks_exact_mut(stride) {
                if earlier[panel] >> bit & 1 == 1 {
                    bits::add(&mut earlier[start..], &new[start..]);
                }
            }
            taken |= 1 << bit;
            row_of[bit] = home;
            pivots.push(panel * 64 + bit);
            if taken == u64::MAX {
                break;
            }
        }
    }

    #[inline(always)]
    fn clear_below(
        &mut self,
        panel: usize,
        first: usize,
        pivots: &[usize],
        tables: &mut Vec<Block>,
    ) {
        let (stride, start) = (self.stride, panel / 4 * 4);
        let (above, below) = self.words.split_at_mut((first + pivots.len()) * stride);
        let (mut taken, mut row_of) = (0u64, [&[][..]; 64]);
        for (at, column) in pivots.iter().enumerate() {
            taken |= 1 << (column % 64);
            row_of[column % 64] = &above[(first + at) * stride..][start..stride];
        }
        let busy = below.chunks_exact(stride).filter(|row| row[panel] != 0);
        if busy.take(ROWS_FOR_TABLES).count() < ROWS_FOR_TABLES {
            for row in below.chunks_exact_mut(stride) {
                for bit in bits::ones_of(row[panel] & taken) {
                    bits::add(&mut row[start..], row_of[bit]);
                }
            }
            return;
        }
        let width = (stride - start) / 4;
        tables.resize(8 * 256 * width, [0; 4]);
        for (table, rows) in tables.chunks_exact_mut(256 * width).zip(row_of.chunks(8)) {
            table[..width].fill([0; 4]);
            for (bit, row) in rows.iter().enumerate() {
                let (done, next) = table.split_at_mut(width << bit);
                next[..width << bit].copy_from_slice(done);
                for entry in next[..width << bit].chunks_exact_mut(width) {
                    bits::add(entry.as_flattened_mut(), row);
                }
            }
        }
        for row in below.chunks_exact_mut(stride).filter(|row| row[panel] != 0) {
            let bytes = row[panel].to_le_bytes();
            let mut terms = [&tables[..width]; 8];
            for (at, term) in terms.iter_mut().enumerate() {
                *term = &tables[(at * 256 + usize::from(bytes[at])) * width..][..width];
            }
            for (at, block) in row[start..].as_chunks_mut::<4>().0[..width].iter_mut().enumerate() {
                *block = terms.iter().fold(*block, |sum, term| xor(sum, term[at]));
            }
        }
    }
}

impl Echelon {
    /// The solution whose free unknowns are all zero, if the system has any.
    pub fn solution(&self) -> Option<Bits> {
        let System { stride, words, unknowns } = &self.system;
        let consistent = bits::is_zero(&words[self.pivots.len() * stride..]);
        consistent.then(|| self.substitute(bits::zeros(*unknowns), true))
    }

    /// The unknowns without a pivot.
    pub fn free(&self) -> Vec<usize> {
        let mut bound = bits::zeros(self.system.unknowns);
        self.pivots.iter().for_each(|&column| bits::flip(&mut bound, column));
        (0..self.system.unknowns).filter(|&column| !bits::get(&bound, column)).collect()
    }

    /// The null vector in which `free` is the only free unknown that is set.
    pub fn null_vector(&self, free: usize, budget: &Budget) -> Result<Bits, Stop> {
        budget.spend(self.pivots.len() * self.system.stride / 2)?;
        let mut vector = bits::zeros(self.system.unknowns);
        bits::flip(&mut vector, free);
        Ok(self.substitute(vector, false))
    }

    fn substitute(&self, mut vector: Bits, with_right_side: bool) -> Bits {
        let stride = self.system.stride;
        for (row, &column) in self.system.words.chunks_exact(stride).zip(&self.pivots).rev() {
            let from = column / 64;
            if bits::dot(&row[from..], &vector[from..]) != (with_right_side && row[stride - 1] == 1)
            {
                bits::flip(&mut vector, column);
            }
        }
        vector
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    fn plain_rank(mut rows: Vec<Bits>) -> usize {
        let mut rank = 0;
        while let Some(row) = rows.pop() {
            let Some(pivot) = bits::ones(&row).next() else { continue };
            rank += 1;
            for other in rows.iter_mut().filter(|other| bits::get(other, pivot)) {
                bits::add(other, &row);
            }
        }
        rank
    }

    #[test]
    fn agrees_with_plain_elimination_around_word_edges() {
        let (mut random, budget) = (Random(3), Budget::unlimited());
        for equations in [1, 63, 64, 65, 200, 333] {
            for unknowns in [1, 63, 64, 65, 192, 193, 300] {
                let sparseness = [2, 40, 150][random.below(3)];
                let mut system = System::new(equations, unknowns, &budget).unwrap();
                let (mut rows, mut augmented) = (Vec::new(), Vec::new());
                for equation in 0..equations {
                    let row = system.row_mut(equation);
                    (0..unknowns)
                        .filter(|_| random.below(sparseness) == 0)
                        .for_each(|at| bits::flip(row, at));
                    rows.push(row.to_vec());
                    let side = random.below(sparseness) == 0;
                    augmented.push([row, &[u64::from(side)][..]].concat());
                    system.set_right_side(equation, side);
                }
                let echelon = system.eliminate(&budget).unwrap();
                let rank = plain_rank(rows.clone());
                assert_eq!(echelon.free().len(), unknowns - rank);
                assert_eq!(echelon.solution().is_some(), plain_rank(augmented.clone()) == rank);
                if let Some(solution) = echelon.solution() {
                    assert!(
                        augmented
                            .iter()
                            .all(|row| bits::dot(row, &solution) == (row.last() == Some(&1)))
                    );
                }
                for free in echelon.free() {
                    let vector = echelon.null_vector(free, &budget).unwrap();
                    assert!(
                        bits::get(&vector, free) && rows.iter().all(|row| !bits::dot(row, &vector))
                    );
                }
            }
        }
    }
}
