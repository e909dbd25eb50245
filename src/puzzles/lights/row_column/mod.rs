//! Pattern `row-column`, where a press moves its whole row and column.
//!
//! Let `R[i]` and `C[j]` be the presses in each row and column, modulo the states. A cell is moved
//! by both, which count its own switch twice. So that is pressed `R[i] + C[j] - change[i][j]` times.
//! Adding this up along a row of `n` cells gives `(n - 1) R[i] = (the row's change) - T`, where `T`
//! is the sum of all presses. Given `T`, each line has few choices, and they must add up to `T`.
//!
//! On a 3 x 3 board of two states, `n - 1` is even. So every line's change must have the parity of
//! `T`, and each line may then choose freely, but for the last row and the last column.
//!
//! `table` finds the best columns for given rows, and `dolls` searches the rows.

mod dolls;
mod table;

use table::{Side, Table};

use super::rules::{Lights, Wiring};
use crate::algebra::modular::Prices;
use crate::budget::{Budget, Stop};
use crate::random::Random;

/// Up to so many solutions, trying each is as quick.
pub const FEW_SOLUTIONS: f64 = 4096.0;

/// The cheapest presses that add `change` to a solvable board, if any below `cutoff` were found, and
/// a proved lower bound on those. `None` if the method does not fit the board.
pub fn minimise(
    lights: &Lights,
    change: &[u8],
    prices: &Prices,
    cutoff: u64,
    announce: &dyn Fn(&[u8]),
    budget: &Budget,
) -> Option<(Option<Vec<u8>>, u64)> {
    let (rows, columns) = lights.board.shape();
    let states = usize::from(lights.states);
    let is_regular = lights.board.holes() == 0 && !lights.has_exceptions();
    let fits_a_lane = rows.max(columns) * (states - 1) <= u16::MAX.into();
    if lights.wiring != Wiring::RowColumn || !is_regular || !fits_a_lane {
        return None;
    }
    let cases: Vec<(Side, Side)> = (0..states)
        .filter_map(|total| {
            let of_row = |row: usize| change[row * columns..][..columns].iter().copied();
            let of_column = |column: usize| change[column..].iter().step_by(columns).copied();
            let row_sums = (0..rows).map(|row| of_row(row).map(usize::from).sum());
            let column_sums = (0..columns).map(|column| of_column(column).map(usize::from).sum());
            let across = Side::new(row_sums.collect(), (columns, columns), total, states)?;
            Some((across, Side::new(column_sums.collect(), (rows, 1), total, states)?))
        })
        .collect();
    let (across, down) = cases.first()?;
    budget.fits(Table::bytes(across, down) + Table::bytes(down, across), 1).ok()?;

    let mut search = Search { change, prices, best: None, record: cutoff, announce, budget };
    let mut floor = u64::MAX;
    for (done, (across, down)) in cases.iter().enumerate() {
        let mut proved = 0;
        // A stop leaves `proved` true.
        let _ = budget.share(cases.len() - done, || search.settle(across, down, &mut proved));
        floor = floor.min(proved);
    }
    Some((search.best, floor))
}

struct Search<'a> {
    change: &'a [u8],
    prices: &'a Prices,
    best: Option<Vec<u8>>,
    record: u64,
    announce: &'a dyn Fn(&[u8]),
    budget: &'a Budget<'a>,
}

impl Search<'_> {
    /// Searches the solutions with one total, along the side that has fewer ways to choose.
    fn settle(&mut self, across: &Side, down: &Side, proved: &mut u64) -> Result<(), Stop> {
        let (lines, crossing) =
            if across.bits() <= down.bits() { (across, down) } else { (down, across) };
        let table = Table::new(lines, crossing, self.change, self.prices, self.budget)?;
        let turned = Table::new(crossing, lines, self.change, self.prices, self.budget)?;
        let good = self.descend(&table, &turned)?;
        let budget = self.budget;
        dolls::search(
            &table,
            &good,
            self.record,
            proved,
            &mut |choices| self.offer(&table, choices),
            budget,
        )
    }

    /// Good choices for the lines. From random ones, each side takes its best reply to the other.
    fn descend(&mut self, table: &Table, turned: &Table) -> Result<Vec<u8>, Stop> {
        let mut random = Random(0);
        let mut good = (u64::MAX, Vec::new());
        let lines = table.lines;
        for _ in 0..=(lines.bits() * lines.bits() / 8.0).min(4096.0) as usize {
            let mut choices: Vec<u8> =
                (0..lines.len()).map(|_| random.below(lines.choices) as u8).collect();
            let mut price = u64::MAX;
            loop {
                self.budget.spend(table.work() + turned.work())?;
                let (lower, reply) = turned.best_reply(&table.best_reply(&choices).1);
                if lower >= price {
                    break;
                }
                price = lower;
                choices = reply;
            }
            if price < good.0 {
                self.offer(table, &choices);
                good = (price, choices);
            }
        }
        Ok(good.1)
    }

    /// Takes the lines' `choices` with their best reply, if that beats the record.
    fn offer(&mut self, table: &Table, choices: &[u8]) {
        let (price, reply) = table.best_reply(choices);
        if price < self.record {
            self.record = price;
            (self.announce)(self.best.insert(table.presses(choices, &reply, self.change)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fuzzing::verify;
    use crate::puzzles::lights::equations::Equations;
    use crate::puzzles::lights::tests::{as_listed, scramble};
    use crate::puzzles::lights::{Board, Goal, Turns, replay, solve, solve_with};

    fn board(random: &mut Random, rows: usize, columns: usize, states: u8) -> Lights {
        let mut lights = Lights {
            states,
            wiring: Wiring::RowColumn,
            turns: [Turns::Forward, Turns::Both, Turns::Any][random.below(3)],
            ..Lights::plain(Board::filled(rows, columns, 0))
        };
        scramble(&mut lights, random);
        lights
    }

    #[test]
    fn every_small_shape_agrees_with_elimination() {
        let mut random = Random(41);
        let budget = Budget::unlimited();
        for round in 0..500 {
            let states = [2, 3, 4, 5, 6, 8, 9, 12][round % 8];
            let rows = 1 + random.below(5);
            let columns = 1 + random.below(5);
            let lights = board(&mut random, rows, columns, states);
            let prices = Prices { turns: lights.turns, modulus: states.into(), orders: Vec::new() };
            let (presses, floor) =
                minimise(&lights, &lights.change(0), &prices, u64::MAX, &|_| (), &budget).unwrap();
            let presses = presses.unwrap();
            let price = prices.total(0, &presses);
            assert!(floor >= price);
            assert!(lights.is_goal(&replay::pressed(&lights, presses.into_iter().map(i64::from))));
            assert_eq!(
                Some(price.into()),
                solve(&as_listed(&lights), None, &budget).total(),
                "{lights:?}"
            );
        }
    }

    #[test]
    fn a_search_that_is_stopped_at_once_still_has_a_solution() {
        let mut random = Random(54);
        let budget = Budget::unlimited();
        for (side, states) in [(17, 8), (33, 2)] {
            let lights = board(&mut random, side, side, states);
            let equations = Equations::for_many(&lights, &budget).unwrap();
            let spent = Budget::from_looks(0);
            assert!(spent.check().is_err());
            let answer = solve_with(&lights, &equations, None, &spent);
            verify::board(&lights, &answer);
            assert!(answer.total().is_some() && !answer.minimal());
        }
    }

    #[test]
    fn larger_boards_agree_with_elimination_and_a_stop_leaves_a_true_bound() {
        let mut random = Random(42);
        let shapes = [
            (11, 11, 2),
            (9, 15, 2),
            (19, 5, 2),
            (7, 7, 3),
            (4, 10, 3),
            (5, 9, 4),
            (7, 4, 6),
            (6, 6, 5),
        ];
        for (round, (rows, columns, states)) in shapes.into_iter().cycle().take(24).enumerate() {
            let mut lights = board(&mut random, rows, columns, states);
            lights.goal = if round % 3 == 0 { Goal::Same } else { Goal::All(0) };
            let fewest = solve(&as_listed(&lights), None, &Budget::unlimited()).total();
            let whole = solve(&lights, None, &Budget::unlimited());
            verify::board(&lights, &whole);
            assert_eq!((whole.total(), whole.minimal()), (fewest, true), "{lights:?}");
            for looks in 2..12 {
                let answer = solve(&lights, None, &Budget::from_looks(looks));
                verify::board(&lights, &answer);
                assert!(answer.lower_bound() <= fewest, "{lights:?}");
            }
        }
    }
}
