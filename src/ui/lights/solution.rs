//! Keeps a board solved: as it is in Edit, and from wherever the player has got to in Play.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use crate::api::kinds::Request;
use crate::api::kinds::lights::describe::describe;
use crate::editor::board::BoardDocument;
use crate::editor::board::document::is_large;
use crate::puzzles::answer::Answer;
use crate::puzzles::lights::{Direction, Lights, Press, Rule};
use crate::ui::browser::task::Task;
use crate::ui::session::Session;
use crate::ui::solver::{Phase, Solving, use_solver};
use crate::ui::widgets::Shared;

/// The longest answer that Play steps through.
const MOST_LISTED: u64 = 1 << 20;

pub struct Solution {
    /// The position that `solving` is about.
    pub position: Shared<Lights>,
    pub solving: Solving,
    /// The moves played, then the best moves known from there.
    pub route: Rc<[Press]>,
    /// Once it is known.
    pub par: Option<Par>,
}

/// The answer for the position that Play started from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Par {
    pub total: u128,
    pub is_proved: bool,
}

/// What is known about one starting position.
#[derive(Default)]
struct Memory {
    is_start_solved: bool,
    par: Option<Par>,
    route: Option<Rc<[Press]>>,
}

#[hook]
pub fn use_solution(session: &Session, board: &BoardDocument) -> Solution {
    let start = Shared(board.lights.clone());
    let played = board.played();
    let memory = use_memo(start.clone(), |_| RefCell::<Memory>::default());
    let mut memory = memory.borrow_mut();
    let position =
        (*use_memo((start.clone(), played.to_vec()), |_| Shared(board.position()))).clone();

    // A link may open in the middle of a game. The start is solved first, for its fewest presses.
    let is_behind = !played.is_empty() && !memory.is_start_solved;
    let (solved, before) = if is_behind { (start, &[][..]) } else { (position.clone(), played) };
    let time_limit = session.bookmark.time_limit;
    let mut solving = use_solver((solved.clone(), time_limit), || {
        let request = Request::from(describe(&solved, board.preset));
        Some(Task::Solve(request.with_time_limit(time_limit)))
    });
    if before.is_empty() && !solving.phase.is_pending() {
        memory.is_start_solved = true;
        memory.par = solving.answer().and_then(par_of);
    }
    let redraw = use_force_update();
    use_effect_with(is_behind && memory.is_start_solved, move |&has_caught_up| {
        if has_caught_up {
            redraw.force_update();
        }
    });

    match solving.answer() {
        Some(answer) if answer.total().is_some() && has_steps(board, answer) => {
            memory.route = Some([before, &moves_of(answer)].concat().into());
        }
        // Until the new answer comes, Play goes on along the last one.
        _ if board.play.is_some() => {}
        _ => memory.route = None,
    }
    let route = memory.route.clone().filter(|route| route.starts_with(played));
    if is_behind {
        if !solving.phase.is_pending() {
            solving.phase = Phase::Working(None);
        }
        solving.outcome = None;
    }
    Solution { position, solving, route: route.unwrap_or_else(|| played.into()), par: memory.par }
}

/// Where order does not matter, the presses are made a list only for Play, and not for millions.
fn has_steps(board: &BoardDocument, answer: &Answer) -> bool {
    let is_short = || answer.turn_of_each().map(i64::unsigned_abs).sum::<u64>() <= MOST_LISTED;
    board.lights.rule != Rule::Free
        || (board.play.is_some() && !is_large(&board.lights) && is_short())
}

fn par_of(answer: &Answer) -> Option<Par> {
    Some(Par { total: answer.total()?, is_proved: answer.minimal() })
}

fn moves_of(answer: &Answer) -> Vec<Press> {
    let mut moves = answer.steps();
    if answer.moves().is_none() {
        for (switch, amount) in answer.turn_of_each().enumerate() {
            let press = Press { switch, direction: Direction::of(amount) };
            moves.extend(std::iter::repeat_n(press, amount.unsigned_abs() as usize));
        }
    }
    moves
}
