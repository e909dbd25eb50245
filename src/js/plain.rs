//! The page's first workers. Each solves some of the kinds and reads no request, so that the first
//! answer waits for as few bytes as it can. Their programs in `bin/` export these.

use js_sys::Function;
use serde::Deserialize;

use super::convert::reply;
use crate::api::kind::Job;
use crate::api::kinds::{lights, machines};
use crate::api::order::{List, Order, Other};
use crate::api::outcome::Outcome;
use crate::format::error::Error;
use crate::puzzles::lights as solvers;

/// Solves a board of two states. Calls `report` with the progress, and any better outcome, on the way.
pub fn solve_two_states(order: &[u8], report: &Function) -> Vec<u8> {
    carry_out(order, report, |board, job| Ok(lights::outcome(solvers::solve, &board, &[], job)))
}

/// The same for a board of more states.
pub fn solve_many_states(order: &[u8], report: &Function) -> Vec<u8> {
    carry_out(order, report, |board, job| Ok(lights::outcome(solvers::solve, &board, &[], job)))
}

/// The same for a list of machines.
pub fn solve_machines(order: &[u8], report: &Function) -> Vec<u8> {
    carry_out(order, report, |List { text, method, share }, job| {
        machines::schedule::solve(&text, method, share, job).map(Outcome::Machines)
    })
}

/// The same for Hanoi and the river.
pub fn solve_other(order: &[u8], report: &Function) -> Vec<u8> {
    carry_out(order, report, |puzzle, job| match puzzle {
        Other::Hanoi(hanoi) => Ok(Outcome::Puzzle(hanoi.solve(job.budget))),
        Other::River(river) => Ok(Outcome::Puzzle(river.solve(job.budget))),
    })
}

fn carry_out<'a, P: Deserialize<'a>>(
    order: &'a [u8],
    report: &Function,
    solve: impl FnOnce(P, Job) -> Result<Outcome, Error>,
) -> Vec<u8> {
    let Ok(Order { puzzle, seconds }) = postcard::from_bytes(order) else {
        unreachable!("the page is of the same build")
    };
    reply(report, |budget, drafts| {
        budget.within(seconds, || solve(puzzle, Job { budget, seconds, drafts: Some(drafts) }))
    })
}
