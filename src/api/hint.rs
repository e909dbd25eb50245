//! The next move, for a game's hint button.

use std::borrow::Cow;

use super::kinds::Request;
use super::outcome::{MachineLine, Outcome};
use crate::budget::Budget;
use crate::format::error::{Error, refuse};
use crate::puzzles::answer::Answer;
use crate::puzzles::step::Move;
use crate::words::faults::RequestFault;

/// A move that is legal now, and that begins a shortest answer.
///
/// There is none if the puzzle is solved or impossible, or if the time ran out before an answer was
/// proved the shortest. [`solve`](crate::solve) tells which. A board or a machine gives a
/// [`Move::Press`].
///
/// ```
/// use lamplighter::{LightsRequest, Move, hint};
///
/// let request = LightsRequest::new().board([[0, 1, 0], [1, 1, 1], [0, 1, 0]]);
/// assert_eq!(hint(&request.into())?, Some(Move::Press { switch: 4, amount: 1 }));
/// # Ok::<(), lamplighter::Error>(())
/// ```
///
/// # Errors
///
/// Bad input, or a request that is not for one puzzle, such as a pack. A machine is one puzzle if it
/// has only lights or only targets.
#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
pub fn hint(request: &Request) -> Result<Option<Move>, Error> {
    hint_within(request, &Budget::new(f64::INFINITY))
}

/// Like [`hint`], with your own clock, memory limit or watcher.
///
/// # Errors
///
/// As for [`hint`].
pub fn hint_within(request: &Request, budget: &Budget) -> Result<Option<Move>, Error> {
    if matches!(request, Request::Pack(_) | Request::Generate(_) | Request::Analyse(_)) {
        return refuse(RequestFault::NotOnePuzzle);
    }
    // Hints from answers that are not the shortest could lead in a circle.
    let shortest = request.clone().with_fields(&[("any".to_owned(), "false".to_owned())].into());
    let outcome = super::run(Cow::Owned(shortest), None, budget)?.outcome;
    let answer = only_answer(&outcome)?;
    Ok(answer.first_move().filter(|_| answer.minimal()))
}

fn only_answer(outcome: &Outcome) -> Result<&Answer, Error> {
    let answer = match outcome.machines().map(|list| &list.machines[..]) {
        Some([MachineLine { error: Some(error), .. }]) => return Err(Error::clone(error)),
        Some([machine]) => machine.lights.as_ref().xor(machine.joltage.as_ref()),
        _ => outcome.answer(),
    };
    answer.ok_or_else(|| Error::new(RequestFault::NotOnePuzzle))
}
