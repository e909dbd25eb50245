//! Where a game in which order matters has left the way of its answer.

use crate::ordered::puzzle::OrderedPuzzle;
use crate::words::entering::Finding;

/// Compares the position `now` with the way that `moves` take from `start`. `next` is the best move
/// from `now`, which most likely takes a wrong one back.
pub fn finding<P: OrderedPuzzle>(
    start: &P,
    moves: &[P::Move],
    now: &P,
    next: Option<P::Move>,
) -> Finding {
    let made_to = |wanted: &P| {
        let mut position = start.clone();
        let mut goes_on = |&step: &P::Move| position.make(step).is_ok() && position == *wanted;
        if start == wanted { Some(0) } else { moves.iter().position(&mut goes_on).map(|at| at + 1) }
    };
    let back = next.and_then(|next| now.after(&[next]));
    match (made_to(now), back.as_ref().and_then(made_to)) {
        (Some(0), _) => Finding::Unchanged,
        (Some(made), _) => Finding::Stopped { made },
        (None, Some(made)) => Finding::Strayed { made },
        (None, None) => Finding::LeftTheWay,
    }
}
