//! Keeps a puzzle solved: as it is in Edit, and from wherever the player has got to in Play.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::browser::task::Task;
use super::session::Session;
use super::solver::{Phase, Solving, use_solver};
use super::widgets::Shared;
use crate::api::kinds::Request;
use crate::api::outcome::Outcome;
use crate::puzzles::answer::Answer;
use crate::puzzles::step::{Move, Step, to_moves};

/// A puzzle on the page. `P` is a position with its rules, and `M` a move.
pub struct Game<'a, P, M> {
    pub start: &'a P,
    /// In Play, the moves that were made.
    pub play: Option<&'a [M]>,
    /// Where those lead.
    pub position: &'a P,
    /// `None` while there is nothing to solve.
    pub request: &'a dyn Fn(&P) -> Option<Request>,
    /// The moves of an answer, if it is to be stepped through.
    pub moves_of: &'a dyn Fn(&Answer) -> Option<Vec<M>>,
    /// Whether an answer is nothing but its moves, so that the rest of one can serve as the next.
    pub is_only_moves: bool,
}

/// The way to the goal.
pub struct Route<M> {
    /// It is about the game's present position.
    pub solving: Solving,
    /// The moves played, then the best moves known from there.
    pub steps: Rc<[M]>,
    /// The same, in the form that every kind shares.
    pub moves: Rc<[Move]>,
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
struct Memory<M> {
    is_start_solved: bool,
    par: Option<Par>,
    steps: Option<Rc<[M]>>,
    /// The last steps that were proved the shortest, and how many had been played by then.
    proved: Option<(Rc<[M]>, usize)>,
}

impl<M: Step> Memory<M> {
    /// The answer after `played`, if they went on along a shortest one. Its rest is a shortest one too,
    /// and may be far harder to find anew: a whole tower has a formula, but a half-moved one has none.
    fn rest_after(&self, played: &[M]) -> Option<Answer> {
        let (steps, _) = self.proved.as_ref().filter(|(_, from)| *from < played.len())?;
        steps.strip_prefix(played).map(Answer::from_steps)
    }
}

#[hook]
pub fn use_route<P, M>(session: &Session, game: &Game<'_, P, M>) -> Route<M>
where
    P: Clone + PartialEq + 'static,
    M: Step,
{
    let played = game.play.unwrap_or_default();
    let memory = use_memo(game.start.clone(), |_| {
        RefCell::new(Memory { is_start_solved: false, par: None, steps: None, proved: None })
    });
    let mut memory = memory.borrow_mut();

    // A link may open in the middle of a game. The start is solved first, for its par.
    let is_behind = !played.is_empty() && !memory.is_start_solved;
    let (solved, before) = if is_behind { (game.start, &[][..]) } else { (game.position, played) };
    let time_limit = session.bookmark.time_limit;
    let rest = use_memo((game.start.clone(), before.to_vec()), |_| {
        memory.rest_after(before).map(|answer| Shared::new(Outcome::Puzzle(answer)))
    });
    let mut solving = use_solver((solved.clone(), time_limit, rest.is_some()), || {
        let request = rest.is_none().then(|| (game.request)(solved))??;
        Some(Task::Solve(request.with_time_limit(time_limit)))
    });
    solving.outcome = solving.outcome.or_else(|| (*rest).clone());
    if before.is_empty() && !solving.phase.is_pending() {
        memory.is_start_solved = true;
        memory.par = solving
            .answer()
            .and_then(|answer| Some(Par { total: answer.total()?, is_proved: answer.minimal() }));
    }
    let redraw = use_force_update();
    use_effect_with(is_behind && memory.is_start_solved, move |&has_caught_up| {
        if has_caught_up {
            redraw.force_update();
        }
    });

    // An answer may have a million moves, so they are converted only when it changes.
    let key = (game.start.clone(), solving.outcome.clone(), game.play.map(<[M]>::to_vec));
    let route = use_memo(key, |_| {
        let found =
            solving.answer().filter(|answer| answer.total().is_some()).and_then(game.moves_of);
        // Until the new answer comes, Play goes on along the last one.
        if found.is_some() || game.play.is_none() {
            memory.steps = found.map(|found| [before, &found].concat().into());
        }
        if game.is_only_moves && rest.is_none() && solving.answer().is_some_and(Answer::minimal) {
            memory.proved = memory.steps.clone().map(|steps| (steps, before.len()));
        }
        let steps = memory.steps.clone().filter(|steps| steps.starts_with(played));
        let steps: Rc<[M]> = steps.unwrap_or_else(|| played.into());
        (Rc::<[Move]>::from(to_moves(&steps)), steps)
    });
    if is_behind {
        if !solving.phase.is_pending() {
            solving.phase = Phase::Working(None);
        }
        solving.outcome = None;
    }
    let (moves, steps) = (*route).clone();
    Route { solving, steps, moves, par: memory.par }
}
