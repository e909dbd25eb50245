//! The one entry point: a request in, an outcome out.

pub mod check;
pub mod lights;
pub mod machines;
pub mod outcome;
pub mod request;
pub mod wire;

use outcome::Outcome;
use request::{HanoiRequest, Request, RiverRequest};

use crate::budget::Budget;
use crate::format::error::{Error, refuse};
use crate::format::text::{counted, is_space, quoted};
use crate::puzzles::hanoi::{self, Hanoi};
use crate::puzzles::river::{self, River};

pub const DEFAULT_SECONDS: f64 = 10.0;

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
/// Bad input. A bad line among machines is not an error, but part of the outcome.
#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
pub fn solve(request: &Request) -> Result<Outcome, Error> {
    solve_within(request, &Budget::new(f64::INFINITY))
}

/// Like [`solve`], with your own clock, memory limit or watcher. The request's time limit still holds.
///
/// ```
/// use lamplighter::{Budget, HanoiRequest, Stop, solve_within};
///
/// let request = HanoiRequest::new().discs(16).pegs(4).into();
/// let outcome = solve_within(&request, &Budget::new(60.0).memory(1 << 20))?;
/// assert_eq!(outcome.answer().unwrap().reason(), Some(Stop::Memory));
/// # Ok::<(), lamplighter::Error>(())
/// ```
///
/// # Errors
///
/// Bad input, as for [`solve`].
pub fn solve_within(request: &Request, budget: &Budget) -> Result<Outcome, Error> {
    solve_with_drafts(request, None, budget)
}

/// `drafts` is told of better outcomes as they are found.
pub fn solve_with_drafts(
    request: &Request,
    drafts: Option<&dyn Fn(Outcome)>,
    budget: &Budget,
) -> Result<Outcome, Error> {
    let seconds = seconds(request.time_limit())?;
    budget.within(seconds, || {
        Ok(Outcome::Puzzle(match request {
            Request::Machines(request) => {
                return machines::solve(request, seconds, drafts, budget).map(Outcome::Machines);
            }
            Request::Lights(request) => {
                let draft = |answer| {
                    drafts
                        .into_iter()
                        .zip([answer])
                        .for_each(|(drafts, answer)| drafts(Outcome::Puzzle(answer)));
                };
                lights::resolve(request)?.lights.solve(drafts.map(|_| &draft as _), budget)
            }
            Request::Hanoi(request) => resolve_hanoi(request)?.solve(budget),
            Request::River(request) => resolve_river(request)?.solve(budget),
        }))
    })
}

pub fn seconds(time_limit: Option<f64>) -> Result<f64, Error> {
    match time_limit.unwrap_or(DEFAULT_SECONDS) {
        seconds if seconds > 0.0 && seconds.is_finite() => Ok(seconds),
        _ => refuse!("timeLimit must be a number of seconds above 0"),
    }
}

fn in_range(
    field: &str,
    value: u64,
    range: std::ops::RangeInclusive<usize>,
) -> Result<usize, Error> {
    match usize::try_from(value).ok().filter(|value| range.contains(value)) {
        Some(value) => Ok(value),
        None => {
            refuse!("{field} is {value}, but the limit is {} to {}", range.start(), range.end())
        }
    }
}

pub fn resolve_hanoi(request: &HanoiRequest) -> Result<Hanoi, Error> {
    let pegs = in_range("pegs", request.pegs.unwrap_or(3), hanoi::PEGS)?;
    let given = request
        .start
        .as_ref()
        .map(|start| start.chars().filter(|&symbol| symbol != ',' && !is_space(symbol)));
    let placed = given.clone().map(|pegs| pegs.count() as u64);
    let Some(discs) = request.discs.or(placed) else {
        return refuse!("say how many discs there are, or give a start");
    };
    let discs = in_range("discs", discs, 1..=hanoi::MAX_DISCS)?;
    if let Some(placed) = placed.filter(|&placed| placed != discs as u64) {
        return refuse!("start places {}, but discs is {discs}", counted(placed, "disc"));
    }
    let mut start = vec![0; discs];
    for (at, symbol) in given.into_iter().flatten().enumerate() {
        let Some(peg) = symbol.to_digit(pegs as u32) else {
            let found = quoted(&symbol.to_string());
            return Err(Error::new(format!(
                "start puts disc {} on {found}, but pegs are numbered 0 to {}",
                at + 1,
                pegs - 1
            ))
            .at(1, at + 1));
        };
        start[at] = peg as u8;
    }
    Ok(Hanoi { pegs: pegs as u8, start })
}

pub fn resolve_river(request: &RiverRequest) -> Result<River, Error> {
    let Some(pairs) = request.pairs else { return refuse!("say how many pairs there are") };
    let pairs = in_range("pairs", pairs, 1..=river::MAX_PAIRS)? as u32;
    Ok(River {
        pairs,
        boat: in_range("boat", request.boat.unwrap_or(2), 1..=river::MAX_BOAT)? as u32,
    })
}
