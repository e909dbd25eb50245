//! Keeps a board solved: as it is in Edit, and from wherever the player has got to in Play.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use crate::api::lights::describe;
use crate::api::request::LightsRequest;
use crate::editor::board::BoardDocument;
use crate::editor::geometry;
use crate::puzzles::answer::{Answer, Move};
use crate::puzzles::lights::{Lights, Rule};
use crate::ui::app::Session;
use crate::ui::solver::{Phase, Shared, Solving, use_solver};

pub struct Solution {
    /// The position that `solving` is about.
    pub position: Shared<Lights>,
    pub solving: Solving,
    /// The moves played, then the best moves known from there.
    pub moves: Rc<[Move]>,
    /// The answer for the position that Play started from, once it is known.
    pub par: Option<(u128, bool)>,
}

impl Solution {
    pub fn answer(&self) -> Option<&Answer> {
        self.solving.answer()
    }
}

/// What is known about one starting position.
#[derive(Default)]
struct Memory {
    started: bool,
    par: Option<(u128, bool)>,
    route: Option<Rc<[Move]>>,
}

fn moves_of(answer: &Answer) -> Vec<Move> {
    let presses = || answer.presses().into_iter().flat_map(|presses| presses.iter().zip(0..));
    answer.moves().map_or_else(
        || {
            presses()
                .flat_map(|(times, switch)| (0..times).map(move |_| Move::Pair(switch, 1)))
                .collect()
        },
        <[_]>::to_vec,
    )
}

#[hook]
pub fn use_solution(session: &Session, board: &BoardDocument) -> Solution {
    let (start, redraw) = (Shared(board.lights.clone()), use_force_update());
    let played = board.play.as_ref().map(|play| play.moves.clone()).unwrap_or_default();
    let memory = use_memo(start.clone(), |_| RefCell::<Memory>::default());
    let reached = use_memo((start.clone(), played.clone()), |_| Shared(board.position()));

    // A link may open in the middle of a game. The start is solved first, for its fewest presses.
    let is_behind = !played.is_empty() && !memory.borrow().started;
    let position = if is_behind { start } else { (*reached).clone() };
    let solving = use_solver((position, session.bookmark.time_limit), |(lights, time_limit)| {
        Some(LightsRequest { time_limit: *time_limit, ..describe(lights, None) }.into())
    });

    let answer = solving.answer();
    let is_listed = board.lights.rule != Rule::Free
        || (board.play.is_some() && !geometry::needs_canvas(&board.lights));
    let before = if is_behind { &[][..] } else { &played[..] };
    let route: Option<Rc<[Move]>> = answer
        .filter(|answer| is_listed && answer.total().is_some())
        .map(|answer| [before, &moves_of(answer)].concat().into());
    let mut known = memory.borrow_mut();
    if before.is_empty() && !matches!(solving.phase, Phase::Working(_)) {
        (known.started, known.par) =
            (true, answer.and_then(|answer| Some((answer.total()?, answer.minimal()))));
    }
    // Until the new answer comes, Play goes on along the last one.
    let is_current = route.is_some() || board.play.is_some();
    known.route = route.or(known.route.take());
    let moves =
        known.route.clone().filter(|route| is_listed && is_current && route.starts_with(&played));
    use_effect_with(is_behind && known.started, move |&caught_up| {
        if caught_up {
            redraw.force_update();
        }
    });
    let solving = if is_behind {
        Solving { phase: Phase::Working(None), outcome: None, ..solving }
    } else {
        solving
    };
    Solution {
        position: (*reached).clone(),
        solving,
        moves: moves.unwrap_or_else(|| played.into()),
        par: known.par,
    }
}
