//! The one entry point: a request in, an outcome out.

pub mod arrays;
pub mod check;
pub mod findings;
pub mod hint;
pub mod kind;
pub mod kinds;
pub mod levels;
pub mod outcome;
mod rounds;
pub mod survey;
pub mod tally;
pub mod typed;
#[cfg(feature = "wire")]
pub mod wire;

use std::borrow::Cow;

use kind::{SolveContext, Solved};
use kinds::{Puzzle, Request};
use outcome::Outcome;

use crate::budget::Budget;
use crate::format::error::{Error, refuse};
use crate::limits::DEFAULT_SECONDS;
use crate::words::faults::RequestFault;

/// Solves a request within its time limit and 1 GiB.
///
/// ```
/// use lamplighter::{LightsRequest, solve};
///
/// let outcome = solve(&LightsRequest::new().size("3x3").into())?;
/// let answer = outcome.answer().unwrap();
/// assert_eq!(answer.presses().unwrap().to_vec(), [1, 0, 1, 0, 1, 0, 1, 0, 1]);
/// assert!(answer.minimal());
/// # Ok::<(), lamplighter::Error>(())
/// ```
///
/// # Errors
///
/// Bad input. A bad line among machines, or a bad board in a pack, is part of the outcome instead.
#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
pub fn solve(request: &Request) -> Result<Outcome, Error> {
    solve_within(request, &Budget::new(f64::INFINITY))
}

/// Like [`solve`], with your own clock, memory limit or watcher. The request's time limit still holds.
///
/// ```
/// use lamplighter::{Budget, HanoiRequest, Stop, solve_within};
///
/// let request = HanoiRequest::new().start("0120120120120120").pegs(4).into();
/// let outcome = solve_within(&request, &Budget::new(60.0).memory(1 << 20))?;
/// assert_eq!(outcome.answer().unwrap().reason(), Some(Stop::Memory));
/// # Ok::<(), lamplighter::Error>(())
/// ```
///
/// # Errors
///
/// Bad input, as for [`solve`].
pub fn solve_within(request: &Request, budget: &Budget) -> Result<Outcome, Error> {
    Ok(run(Cow::Borrowed(request), None, budget)?.outcome)
}

/// What every front end calls. `drafts` is told of better outcomes as they are found. A request
/// that is handed over is dropped once it has been read, which matters for a huge board.
pub fn run(
    request: Cow<Request>,
    drafts: Option<&dyn Fn(Outcome)>,
    budget: &Budget,
) -> Result<Solved<Puzzle>, Error> {
    let seconds = seconds(request.time_limit())?;
    let context = SolveContext { budget, seconds, drafts };
    budget.within(seconds, || kinds::solve(request, context))
}

/// The time that a request allows.
pub fn seconds(time_limit: Option<f64>) -> Result<f64, Error> {
    match time_limit.unwrap_or(DEFAULT_SECONDS) {
        seconds if seconds > 0.0 && seconds.is_finite() => Ok(seconds),
        _ => refuse(RequestFault::TimeLimit),
    }
}
