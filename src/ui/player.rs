//! The step player, for every puzzle whose answer is a list of moves.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::browser::task::Task;
use super::browser::{dom, taps};
use super::session::Session;
use super::solver::{Solving, use_solver};
use super::verdict::{Summary, verdict};
use super::widgets::{Icon, heading, icon_button_if, say, use_local};

use crate::editor::seek::Seek;
use crate::explain::moves::{AnyNarrator, Run, runs};
use crate::puzzles::answer::Answer;
use crate::puzzles::step::{Move, Step};
use crate::words::page::Player;

const STEP_MILLISECONDS: u32 = 700;
/// Runs that the list shows at a time.
const LISTED: usize = 100;

/// Moves to play through.
pub struct Script<'a> {
    pub narrator: &'a dyn AnyNarrator,
    pub moves: &'a [Move],
    /// How many of them are made.
    pub step: usize,
    pub seek: Callback<Seek>,
}

impl Script<'_> {
    /// The next instruction, or `at_end`, above the buttons.
    pub fn player(&self, at_end: Player) -> Html {
        let Self { narrator, moves, step, .. } = *self;
        let rest_of_run = runs(&moves[step..]).next().map(|run| Run { made: step, ..run });
        let next = rest_of_run.and_then(|run| narrator.narrate(moves, run));
        html! {
            <div class="player" data-testid="player" data-step={step.to_string()}>
                <p role="status">
                    <b>{ heading(next.unwrap_or_else(|| at_end.into())) }</b>
                    <span>{ " " }{ say(Player::Made { made: step, moves: moves.len() }) }</span>
                </p>
                <Controls {step} total={moves.len()} seek={&self.seek} />
            </div>
        }
    }

    /// The page of the list of moves that has the next one on it.
    pub fn list(&self) -> Html {
        let Self { narrator, moves, step, .. } = *self;
        if moves.is_empty() {
            return Html::default();
        }
        let current = runs(moves).take_while(|run| run.made + run.times <= step).count();
        let shown = if step == moves.len() { current - 1 } else { current };
        let first = shown - shown % LISTED;
        let go_to = |run: Run| self.seek.reform(move |_| Seek::To(run.made));
        let item = |(at, run): (usize, Run)| {
            html! {
                <li class={(at < current).then_some("made")}>
                    <button type="button" aria-current={(at == current).then_some("step")} onclick={go_to(run)}>
                        <span>{ run.made + 1 }</span>{ narrator.narrate(moves, run).map(say) }
                    </button>
                </li>
            }
        };
        html! {
            <ol class="card moves" aria-label={say(Player::Moves)}>
                { for runs(moves).enumerate().skip(first).take(LISTED).map(item) }
                if let Some(later) = runs(moves).nth(first + LISTED) {
                    <li><button type="button" onclick={go_to(later)}>{ say(Player::Later) }</button></li>
                }
            </ol>
        }
    }
}

#[derive(Properties, PartialEq)]
struct ControlsProps {
    step: usize,
    total: usize,
    seek: Callback<Seek>,
}

#[component]
fn Controls(ControlsProps { step, total, seek }: &ControlsProps) -> Html {
    let can_go_back = *step > 0;
    let can_go_on = step < total;
    let is_last = step + 1 == *total;
    let playing = use_local((), || false);
    let is_running = playing.get() && can_go_on;
    let tick = {
        let seek = seek.clone();
        let playing = playing.clone();
        move || {
            playing.update(|playing| *playing = !is_last);
            seek.emit(Seek::OneMore);
        }
    };
    use_effect_with((is_running, *step), move |_| {
        let timer = is_running.then(|| Timeout::new(STEP_MILLISECONDS, tick));
        move || drop(timer)
    });
    use_effect_with((seek.clone(), can_go_back, can_go_on), move |(seek, ..)| {
        let seek = seek.clone();
        let keys = dom::on_free_key(move |key| {
            let (wanted, is_taken) = match key.key().as_str() {
                _ if key.alt_key() || key.meta_key() => return false,
                "ArrowLeft" => (Seek::PreviousRun, can_go_back),
                "ArrowRight" => (Seek::NextRun, can_go_on),
                _ => return false,
            };
            seek.emit(wanted);
            is_taken
        });
        move || drop(keys)
    });
    let go = |wanted: Seek| seek.reform(move |()| wanted);
    let toggle = playing.on(move |playing, ()| *playing = can_go_on && !is_running);
    let (picture, label) =
        if is_running { (Icon::Pause, Player::Pause) } else { (Icon::Play, Player::Play) };
    html! {
        <div class="transport">
            { icon_button_if(can_go_back, Icon::First, Player::Start, go(Seek::To(0))) }
            { icon_button_if(can_go_back, Icon::Previous, Player::Previous, go(Seek::PreviousRun)) }
            { icon_button_if(can_go_on, picture, label, toggle) }
            { icon_button_if(can_go_on, Icon::Next, Player::Next, go(Seek::NextRun)) }
        </div>
    }
}

/// A tab's document, solved, and the place that the step player has reached in its answer.
pub struct Stepped<S> {
    solving: Solving,
    pub route: Rc<[S]>,
    /// The same moves, in the form that every kind shares.
    moves: Rc<[Move]>,
    step: usize,
}

/// Solves the tab's document as it stands.
#[hook]
pub fn use_stepped<S>(session: &Session) -> Stepped<S>
where
    S: Step + 'static,
{
    let time_limit = session.bookmark.time_limit;
    let solving = use_solver((session.document.clone(), time_limit), || {
        Some(Task::Solve(session.document.request().with_time_limit(time_limit)))
    });
    let answered = use_memo(solving.outcome.clone(), |_| -> (Rc<[S]>, Rc<[Move]>) {
        let answer = solving.answer();
        let moves = answer.and_then(Answer::moves).unwrap_or_default();
        (answer.map(Answer::steps).unwrap_or_default().into(), moves.into())
    });
    taps::use_steady_controls(session.work);
    let (route, moves) = (*answered).clone();
    Stepped { step: session.step(route.len()), route, moves, solving }
}

impl<S: Step> Stepped<S> {
    /// The moves that have been made.
    pub fn made(&self) -> &[S] {
        &self.route[..self.step]
    }

    /// The move to make now.
    pub fn next(&self) -> Option<S> {
        self.route.get(self.step).copied()
    }

    /// The layout of a puzzle that is a picture, its settings and a list of moves.
    pub fn page(
        &self,
        session: &Session,
        puzzle: &dyn AnyNarrator,
        picture: Html,
        settings: Html,
    ) -> Html {
        page(session, &self.solving, &self.moves, puzzle, picture, settings)
    }
}

fn page(
    session: &Session,
    solving: &Solving,
    moves: &Rc<[Move]>,
    narrator: &dyn AnyNarrator,
    picture: Html,
    settings: Html,
) -> Html {
    let script = Script {
        narrator,
        moves,
        step: session.step(moves.len()),
        seek: session.seek(moves.clone()),
    };
    html! {
        <div class="page">
            <div class="stage">{ picture }</div>
            <div class="steps">if !moves.is_empty() { { script.player(Player::Solved) } }</div>
            <div class="side stack">
                { verdict(session, solving, Summary::of(solving.answer()), Html::default()) }
                <section class="card stack" aria-label={say(Player::Puzzle)}>{ settings }</section>
                { script.list() }
            </div>
        </div>
    }
}
