//! Keeps a board solved.

use std::rc::Rc;

use yew::prelude::*;

use crate::api::kinds::lights::describe::describe;
use crate::editor::board::BoardDocument;
use crate::editor::board::document::is_large;
use crate::editor::board::moves::moves_of;
use crate::limits::page::MAX_PLAYED;
use crate::puzzles::answer::Answer;
use crate::puzzles::lights::{Lights, Press, Rule};
use crate::ui::route::{Game, Route, use_route};
use crate::ui::session::Session;
use crate::ui::widgets::Shared;

/// The longest answer that Play steps through.
const MOST_LISTED: u64 = 1 << 20;

pub struct Solution {
    /// The board after the moves of Play, which is the one that is solved.
    pub position: Shared<Lights>,
    pub route: Route<Press>,
}

#[hook]
pub fn use_solution(session: &Session, board: &BoardDocument) -> Solution {
    let start = Shared(board.lights.clone());
    let position = use_memo((start.clone(), board.played().to_vec()), |_| Shared(board.position()));
    let game = Game {
        start: &start,
        play: board.play.as_deref(),
        position: &position,
        request: &|lights| Some(describe(lights, board.preset).into()),
        moves_of: &|answer| has_steps(board, answer).then(|| moves_of(answer)),
        is_only_moves: false,
    };
    let route = use_route(session, &game);
    Solution { route, position: (*position).clone() }
}

/// Where order does not matter, the presses are made a list only for Play, and not for millions.
fn has_steps(board: &BoardDocument, answer: &Answer) -> bool {
    board.lights.rule != Rule::Free
        || (board.play.is_some() && !is_large(&board.lights) && presses(answer) <= MOST_LISTED)
}

fn presses(answer: &Answer) -> u64 {
    answer.turn_of_each().map(i64::unsigned_abs).sum()
}

/// The moves of an answer, if it has some and a link can hold them.
pub fn reportable_moves(answer: &Answer) -> Option<Rc<[Press]>> {
    let moves = (presses(answer) <= MAX_PLAYED as u64).then(|| moves_of(answer))?;
    (1..=MAX_PLAYED).contains(&moves.len()).then(|| moves.into())
}
