//! The least sum of non-negative integers that solve a system with coefficients 0 and 1.
//!
//! The integer solutions are an origin plus a lattice. With a reduced basis, the region of
//! non-negative solutions is thin along the last coordinate, so slicing there, with exact LP
//! bounds, takes few slices (Lenstra; Aardal, Hurkens and Lenstra).

mod basis;
mod int;
mod simplex;
pub mod small;

use basis::Lattice;
use int::Int;
use simplex::Tableau;

use crate::budget::{Budget, Stop};

/// Slices to try before it pays to measure the region and fit the basis to it.
const PLAIN_SLICES: u64 = 4000;
/// Beyond this, a width is simply "wide", and would only cost the floats their precision.
const WIDE: f64 = 1e6;

/// What a search for the least sum has found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Least {
    pub best: Option<Vec<u64>>,
    /// No solution has a smaller sum.
    pub floor: u128,
    /// Why the search is not complete, if it is not.
    pub stop: Option<Stop>,
}

/// Bit `i` of a column is its coefficient in equation `i`.
pub fn minimise(columns: &[u64], targets: &[u64], budget: &Budget) -> Least {
    minimise_with(columns, targets, PLAIN_SLICES, budget)
}

pub(crate) fn minimise_with(
    columns: &[u64],
    targets: &[u64],
    plain_slices: u64,
    budget: &Budget,
) -> Least {
    // A column that is empty, or the same as an earlier one, is never needed.
    let needed = |at: &usize| columns[*at] != 0 && !columns[..*at].contains(&columns[*at]);
    let kept: Vec<usize> = (0..columns.len()).filter(needed).collect();
    let most = Int::from(targets.iter().map(|&target| i128::from(target)).sum::<i128>());
    let mut search = Search {
        best: None,
        floor: Int::ZERO,
        limit: most.clone(),
        most,
        step: Int::ONE,
        slices: plain_slices,
        budget,
    };
    let stop = search.run(&kept.iter().map(|&at| columns[at]).collect::<Vec<_>>(), targets).err();
    let best = search.best.map(|values| {
        let mut counts = vec![0; columns.len()];
        for (&at, value) in kept.iter().zip(&values[1..]) {
            counts[at] = value.to_u128().expect("a solution is not negative") as u64;
        }
        counts
    });
    Least { best, floor: search.floor.to_u128().unwrap_or(0), stop }
}

struct Search<'a> {
    /// The sum, then the unknowns.
    best: Option<Vec<Int>>,
    floor: Int,
    /// Only sums up to this are wanted now.
    limit: Int,
    /// No solution has a larger sum.
    most: Int,
    /// The sums of any two integer solutions differ by a multiple of this.
    step: Int,
    slices: u64,
    budget: &'a Budget<'a>,
}

impl Search<'_> {
    fn run(&mut self, columns: &[u64], targets: &[u64]) -> Result<(), Stop> {
        let Some(mut lattice) = Lattice::of_solutions(columns, targets, self.budget)? else {
            return Ok(());
        };
        lattice.reduce(&vec![1.0; columns.len() + 1], self.budget)?;
        let Some(root) = self.root(&lattice)? else { return Ok(()) };
        let step = lattice.basis.iter().fold(Int::ZERO, |step, vector| step.gcd(&vector[0]));
        self.step = if step.sign() == 0 { Int::ONE } else { step };
        let relaxed = root.values()[0].negated().divide(&root.denominator).0.negated();
        let steps = lattice.origin[0].minus(&relaxed).divide(&self.step).0;
        self.floor = lattice.origin[0].less_product(&steps, &self.step);
        if self.slice(&root)? {
            return Ok(());
        }
        // Windows of sums that double: each is a region that the basis can be fitted to.
        let mut window = self.step.clone();
        loop {
            let last =
                self.best.as_ref().map_or(self.most.clone(), |best| best[0].minus(&self.step));
            if last.minus(&self.floor).sign() < 0 {
                return Ok(());
            }
            let top = self.floor.plus(&window);
            let top = if last.minus(&top).sign() < 0 { last } else { top };
            (self.limit, self.slices) = (top.clone(), u64::MAX);
            lattice.reduce(&self.weights(&lattice)?, self.budget)?;
            if let Some(root) = self.root(&lattice)? {
                self.slice(&root)?;
            }
            self.floor = top.plus(&self.step);
            window = window.plus(&window);
        }
    }

    /// The solved LP, which also tracks the coordinates along the basis.
    fn root(&self, lattice: &Lattice) -> Result<Option<Tableau>, Stop> {
        let count = lattice.basis.len();
        let tracked = |vector: &Vec<Int>, own: usize| -> Vec<Int> {
            vector
                .iter()
                .cloned()
                .chain((0..count).map(|at| Int::Small((at == own).into())))
                .collect()
        };
        let directions: Vec<_> =
            lattice.basis.iter().zip(0..).map(|(vector, at)| tracked(vector, at)).collect();
        let unknowns = lattice.origin.len() - 1;
        let mut root = Tableau::new(
            &tracked(&lattice.origin, count),
            &directions,
            unknowns,
            &self.most,
            self.budget,
        )?;
        Ok(root.solve(&self.limit, self.budget)?.then_some(root))
    }

    /// For the sum and each unknown, one over how far it ranges among the sums up to the limit.
    fn weights(&self, lattice: &Lattice) -> Result<Vec<f64>, Stop> {
        let len = lattice.origin.len();
        let ceiling = self.most.plus(&self.limit);
        let extreme = |entry: usize, sign: i64| {
            let form = |vector: &[Int], limit: &Int| -> Vec<Int> {
                let aim = Int::ZERO.less_product(&vector[entry], &Int::Small(-sign));
                [aim, limit.minus(&vector[0])]
                    .into_iter()
                    .chain(vector[1..].iter().cloned())
                    .collect()
            };
            let directions: Vec<_> =
                lattice.basis.iter().map(|vector| form(vector, &Int::ZERO)).collect();
            let mut tableau = Tableau::new(
                &form(&lattice.origin, &self.limit),
                &directions,
                len,
                &ceiling,
                self.budget,
            )?;
            tableau.solve(&ceiling, self.budget)?;
            Ok(tableau.values()[0].divide(&tableau.denominator).0)
        };
        let weight = |entry| {
            Ok(1.0 / (-extreme(entry, 1)?.plus(&extreme(entry, -1)?).to_f64()).clamp(0.25, WIDE))
        };
        (0..len).map(weight).collect()
    }

    /// Searches a solved tableau. Returns false if the allowance of slices ran out.
    fn slice(&mut self, tableau: &Tableau) -> Result<bool, Stop> {
        let (values, denominator) = (tableau.values(), &tableau.denominator);
        if values.iter().rev().all(|value| value.divide(denominator).1) {
            let best: Vec<Int> = values.iter().map(|value| value.divide(denominator).0).collect();
            self.limit = best[0].minus(&self.step);
            self.best = Some(best);
            return Ok(true);
        }
        // The bound is convex in the coordinate, so each side ends at its first empty slice.
        let below = values[values.len() - 1].divide(denominator).0;
        let mut places = [below.clone(), below.plus(&Int::ONE)];
        let mut sides = [None, None];
        for side in 0..2 {
            sides[side] = tableau.with_last_at(&places[side], &self.limit, self.budget)?;
        }
        while !tableau.exceeds(&self.limit) {
            let side = match &sides {
                [Some(low), Some(high)] => Int::compare_products(
                    &high.values()[0],
                    &low.denominator,
                    &low.values()[0],
                    &high.denominator,
                )
                .is_lt()
                .into(),
                [low, _] => usize::from(low.is_none()),
            };
            let Some(slice) = sides[side].take().filter(|slice| !slice.exceeds(&self.limit)) else {
                break;
            };
            self.slices = self.slices.saturating_sub(1);
            if self.slices == 0 || !self.slice(&slice)? {
                return Ok(false);
            }
            places[side] = places[side].plus(&Int::Small(2 * side as i64 - 1));
            if !tableau.exceeds(&self.limit) {
                sides[side] = tableau.with_last_at(&places[side], &self.limit, self.budget)?;
            }
        }
        Ok(true)
    }
}
