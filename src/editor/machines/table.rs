//! The order and the filter of the table of machines.

use crate::api::check::report::Check;
use crate::api::outcome::{MachineLine, Machines, Part};
use crate::puzzles::answer::Answer;

/// Which rows are shown, and in what order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Arrangement {
    /// `None` is by line.
    pub by: Option<Part>,
    pub falling: bool,
    pub problems_only: bool,
}

impl Arrangement {
    /// Sorts by a column, or turns the order round if it is sorted by that one.
    pub fn sort_by(&mut self, column: Option<Part>) {
        self.falling = self.by == column && !self.falling;
        self.by = column;
    }
}

/// Whether a line is unreadable, impossible or unfinished.
pub fn has_problem(line: &MachineLine) -> bool {
    line.error.is_some() || line.lights.iter().chain(&line.joltage).any(|answer| !answer.minimal())
}

/// A machine to show.
#[derive(Clone, Copy)]
pub struct Row {
    /// The machine's index in the list.
    pub index: usize,
    /// Into the differences of the check, if the person's own answer differs.
    pub difference: Option<usize>,
}

/// The machines to show, in order.
pub fn rows(list: &Machines, check: Option<&Check>, arrangement: Arrangement) -> Vec<Row> {
    let mut rows: Vec<Row> =
        (0..list.machines.len()).map(|index| Row { index, difference: None }).collect();
    for (at, difference) in check.iter().flat_map(|check| &check.differences).enumerate() {
        rows[difference.index].difference = Some(at);
    }
    if arrangement.problems_only {
        rows.retain(|row| row.difference.is_some() || has_problem(&list.machines[row.index]));
    }
    if let Some(part) = arrangement.by {
        rows.sort_by_cached_key(|row| {
            list.machines[row.index].part(part).and_then(Answer::total).unwrap_or(u128::MAX)
        });
    }
    if arrangement.falling {
        rows.reverse();
    }
    rows
}
