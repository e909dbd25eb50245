//! Logs in many styles, and solvers with known mistakes.

mod logs;
mod mistakes;

use super::compare::compare;
use super::report::{Check, Question, Report};
use crate::api::outcome::{Machines, Outcome, Part};
use crate::budget::Budget;
use crate::puzzles::counts::Counts;
use crate::puzzles::machine::Machine;
use crate::random::Random;
use crate::words::phrase::english;
use crate::{MachinesRequest, solve_within};

fn solved(text: &str) -> Machines {
    let request = MachinesRequest::new().text(text).into();
    let Ok(Outcome::Machines(list)) = solve_within(&request, &Budget::unlimited()) else {
        panic!("{text}")
    };
    list
}

fn report(text: &str, question: &Question) -> Result<Report, String> {
    compare(text, &solved(text), question, &Budget::unlimited()).map_err(|error| error.message)
}

fn check(text: &str, log: &str, part: Option<Part>) -> Result<Check, String> {
    report(text, &Question { log: log.to_owned(), part, column: None })?.check.map_err(english)
}

/// The indices of the machines that differ, rising.
fn differing(check: &Check) -> Vec<usize> {
    let mut indices: Vec<usize> = check.differences.iter().map(|one| one.index).collect();
    indices.sort_unstable();
    indices
}

/// One that both parts can solve, with up to `spare` more buttons than counters.
fn machine(random: &mut Random, spare: usize, most: usize) -> Machine {
    let width = 3 + random.below(3);
    let count = width + random.below(spare + 1);
    let buttons: Vec<u64> = (0..count).map(|_| 1 + random.below((1 << width) - 1) as u64).collect();
    let presses: Vec<u64> = buttons.iter().map(|_| 1 + random.below(most) as u64).collect();
    let lights =
        buttons.iter().filter(|_| random.below(2) == 0).fold(0, |lights, button| lights ^ button);
    let mut machine = Machine { width, lights: Some(lights), buttons, targets: Vec::new() };
    machine.targets =
        machine.replay(&Counts::from_words(&presses)).iter().map(|&sum| sum as u64).collect();
    machine
}
