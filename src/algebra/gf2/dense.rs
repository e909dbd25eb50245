//! Elimination by the Method of Four Russians, 64 columns at a time.
//!
//! Plain elimination adds one pivot row at a time to each other row. Here the pivots of a whole
//! panel, one word of columns, are found first, from that word alone. Every sum of eight pivot
//! rows is then tabulated, so that eight look-ups clear the panel from any other row.
//!
//! With two pivot rows `10|a` and `01|b`, the table is `00|0`, `10|a`, `01|b` and `11|a+b`. A row
//! `11|c` finds its entry by its own first bits, and becomes `00|a+b+c` in one addition.
//!
//! See Albrecht, Bard and Pernet, <https://arxiv.org/abs/1111.6549>.

use crate::algebra::bits::{self, Bits};
use crate::algebra::lanes::{Block, xor};
use crate::budget::{Budget, Stop};
use crate::cpu::vectorised;

/// With fewer rows to clear than this, the tables cost more than they save.
const ROWS_FOR_TABLES: usize = 128;
/// A table for each byte of a panel, with an entry for each value of that byte.
const TABLES: usize = 8;
const ENTRIES: usize = 256;
const BLOCK_WORDS: usize = size_of::<Block>() / size_of::<u64>();

/// Equations as rows of whole blocks. The right-hand side is a row's last word. Spare bits are zero.
pub struct System {
    unknowns: usize,
    /// Words from one row to the next.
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
    /// A system in which every coefficient and right side is zero.
    pub fn new(equations: usize, unknowns: usize, budget: &Budget) -> Result<Self, Stop> {
        let stride = (unknowns.div_ceil(64) + 1).next_multiple_of(BLOCK_WORDS);
        budget.fits(equations + TABLES * ENTRIES, stride * size_of::<u64>())?;
        let mut words = Vec::new();
        words.try_reserve_exact(equations * stride).map_err(|_| Stop::Memory)?;
        words.resize(equations * stride, 0);
        Ok(Self { unknowns, stride, words })
    }

    /// The coefficients of one equation.
    pub fn row_mut(&mut self, equation: usize) -> &mut [u64] {
        &mut self.words[equation * self.stride..][..self.unknowns.div_ceil(64)]
    }

    /// Sets what one equation must add up to.
    pub fn set_right_side(&mut self, equation: usize, value: bool) {
        self.words[(equation + 1) * self.stride - 1] = u64::from(value);
    }

    /// Brings the system to echelon form.
    pub fn eliminate(mut self, budget: &Budget) -> Result<Echelon, Stop> {
        let mut pivots = Vec::new();
        let mut tables = Vec::new();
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
            debug_assert!(
                self.words.chunks_exact(self.stride).skip(pivots.len()).all(|row| row[panel] == 0),
                "only pivot rows touch a finished panel"
            );
        }
        Ok(Echelon { system: self, pivots })
    }

    /// Moves up rows that span the panel, and reduces them against each other.
    #[inline(always)]
    fn find_pivots(&mut self, panel: usize, pivots: &mut Vec<usize>) {
        let stride = self.stride;
        let first = pivots.len();
        // The columns of the panel that have a pivot, and the row of each.
        let mut taken = 0u64;
        let mut row_of = [0; 64];
        for row in first..self.words.len() / stride {
            let word = self.words[row * stride + panel];
            let reducers = bits::ones_of(word & taken).map(|bit| row_of[bit]);
            let rest = reducers.fold(word, |rest, by| rest ^ self.words[by * stride + panel]);
            if rest == 0 {
                continue;
            }
            let home = pivots.len();
            let bit = rest.trailing_zeros() as usize;
            let (above, below) = self.words.split_at_mut(home * stride);
            let (new, below) = below.split_at_mut(stride);
            if row != home {
                new.swap_with_slice(&mut below[(row - home - 1) * stride..][..stride]);
            }
            let start = first_word_of_block(panel);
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

    /// Clears the panel from the rows below its `pivots`, whose own rows begin at `first`.
    #[inline(always)]
    fn clear_below(
        &mut self,
        panel: usize,
        first: usize,
        pivots: &[usize],
        tables: &mut Vec<Block>,
    ) {
        let stride = self.stride;
        let start = first_word_of_block(panel);
        let (above, below) = self.words.split_at_mut((first + pivots.len()) * stride);
        let mut taken = 0u64;
        let mut row_of = [&[][..]; 64];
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
        let width = (stride - start) / BLOCK_WORDS;
        tabulate(&row_of, width, tables);
        for row in below.chunks_exact_mut(stride).filter(|row| row[panel] != 0) {
            let bytes = row[panel].to_le_bytes();
            let mut terms = [&tables[..width]; TABLES];
            for (at, term) in terms.iter_mut().enumerate() {
                *term = &tables[(at * ENTRIES + usize::from(bytes[at])) * width..][..width];
            }
            let (blocks, _) = row[start..].as_chunks_mut::<BLOCK_WORDS>();
            for (at, block) in blocks[..width].iter_mut().enumerate() {
                *block = terms.iter().fold(*block, |sum, term| xor(sum, term[at]));
            }
        }
    }
}

/// Additions start at a whole block. The words before the panel are zero already.
#[inline(always)]
fn first_word_of_block(panel: usize) -> usize {
    panel / BLOCK_WORDS * BLOCK_WORDS
}

/// Fills `tables` with every sum of each eight `rows`, of `width` blocks each. Each row doubles a
/// table: the entries so far, and then those plus the row.
#[inline(always)]
fn tabulate(rows: &[&[u64]; 64], width: usize, tables: &mut Vec<Block>) {
    tables.resize(TABLES * ENTRIES * width, Block::default());
    for (table, rows) in tables.chunks_exact_mut(ENTRIES * width).zip(rows.chunks(8)) {
        table[..width].fill(Block::default());
        for (bit, row) in rows.iter().enumerate() {
            let (done, next) = table.split_at_mut(width << bit);
            next[..width << bit].copy_from_slice(done);
            for entry in next[..width << bit].chunks_exact_mut(width) {
                bits::add(entry.as_flattened_mut(), row);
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

    /// Takes the unknowns from word `first` on as `given`, and sets the rest so that every left
    /// side is zero, if they can be. So one elimination of `[A | I]` solves `A x = b` for any `b`.
    pub fn solution_given(&self, first: usize, given: &[u64]) -> Option<Bits> {
        let mut vector = bits::zeros(self.system.unknowns);
        vector[first..].copy_from_slice(given);
        vector = self.substitute(vector, false);
        let holds = vector[first..] == *given;
        vector.truncate(first);
        holds.then_some(vector)
    }

    /// The unknowns without a pivot.
    pub fn free(&self) -> Vec<usize> {
        let mut bound = bits::zeros(self.system.unknowns);
        for &column in &self.pivots {
            bits::flip(&mut bound, column);
        }
        (0..self.system.unknowns).filter(|&column| !bits::get(&bound, column)).collect()
    }

    /// The null vector in which `free` is the only free unknown that is set.
    pub fn null_vector(&self, free: usize, budget: &Budget) -> Result<Bits, Stop> {
        budget.spend(self.pivots.len() * self.system.stride / 2)?;
        debug_assert!(!self.pivots.contains(&free));
        Ok(self.substitute(bits::unit(self.system.unknowns, free), false))
    }

    /// Sets each pivot's unknown so that its equation holds, from the last equation up.
    fn substitute(&self, mut vector: Bits, with_right_side: bool) -> Bits {
        let stride = self.system.stride;
        for (row, &column) in self.system.words.chunks_exact(stride).zip(&self.pivots).rev() {
            let from = column / 64;
            let right_side = with_right_side && row[stride - 1] == 1;
            if bits::dot(&row[from..], &vector[from..]) != right_side {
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
        let mut random = Random(3);
        let budget = Budget::unlimited();
        for equations in [1, 63, 64, 65, 200, 333] {
            for unknowns in [1, 63, 64, 65, 192, 193, 300] {
                let sparseness = [2, 40, 150][random.below(3)];
                let mut system = System::new(equations, unknowns, &budget).unwrap();
                let mut rows = Vec::new();
                let mut augmented = Vec::new();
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
