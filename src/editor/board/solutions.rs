//! All the solutions of a board, for "See why".

use crate::algebra::bytes;
use crate::algebra::modular::{Pivot, Residue, Span};
use crate::budget::Budget;
use crate::puzzles::lights::{Lights, span};
use crate::words::editing::Reasoning;

/// Cells, and switches, up to which quiet patterns are found on the spot.
pub const PICTURED_CELLS: usize = 1600;
/// Up to this many solutions are put in order of their length.
const SORTED: u64 = 1024;

/// Every solution is one of them plus some quiet patterns. A solution's number says, digit by
/// digit, how often each pattern is added. Under goal `same`, a pattern that moves every cell
/// alike is quiet too.
pub struct Solutions {
    states: u8,
    pub quiet: Vec<Pivot>,
    first: Option<Vec<u8>>,
    /// If there are few, their numbers in order of length.
    order: Vec<u64>,
}

impl Solutions {
    /// `presses` is a solution, or empty if there is none. `None` if the budget runs out.
    pub fn new(lights: &Lights, presses: &[u8], budget: &Budget) -> Option<Self> {
        let switches = lights.switches();
        let mut columns = span::effects(lights, budget).ok()?;
        columns.extend(span::common_state_vector(lights));
        let span = Span::new(columns, lights.board.cells.len(), lights.states, budget).ok()?;
        let mut quiet = span.null;
        quiet.retain(|pattern| pattern.column < switches && lights.can_press(pattern.column));
        for pattern in &mut quiet {
            pattern.row.truncate(switches);
        }
        let first = (!presses.is_empty()).then(|| presses.to_vec());
        let mut solutions = Self { states: lights.states, quiet, first, order: Vec::new() };
        if let Some(count @ ..=SORTED) = solutions.count() {
            let length = |&number: &u64| solutions.get(number).map(|presses| bytes::sum(&presses));
            let mut order: Vec<u64> = (0..count).collect();
            order.sort_by_key(length);
            solutions.order = order;
        }
        Some(solutions)
    }

    fn orders(&self) -> impl Iterator<Item = u8> {
        self.quiet.iter().map(|quiet| quiet.order(self.states))
    }

    /// How many solutions a solvable board has, if that fits.
    pub fn count(&self) -> Option<u64> {
        self.orders().try_fold(1u64, |count, order| count.checked_mul(order.into()))
    }

    /// That number, or where it is too large, a product such as `2^70 × 4^3`.
    pub fn count_to_show(&self) -> Reasoning {
        if let Some(count) = self.count() {
            return Reasoning::Count { count };
        }
        let mut powers = Vec::new();
        for base in 2..=self.states {
            let exponent = self.orders().filter(|&order| order == base).count();
            if exponent > 0 {
                powers.push(format!("{base}^{exponent}"));
            }
        }
        Reasoning::Powers { product: powers.join(" × ") }
    }

    /// The presses of one solution. Where they are sorted, the shortest has index 0.
    pub fn get(&self, index: u64) -> Option<Vec<u8>> {
        let mut presses = self.first.clone()?;
        let mut number = self.order.get(index as usize).copied().unwrap_or(index);
        for (quiet, order) in self.quiet.iter().zip(self.orders().map(u64::from)) {
            u8::add_multiple(&mut presses, &quiet.row, (number % order) as u8, self.states);
            number /= order;
        }
        Some(presses)
    }
}
