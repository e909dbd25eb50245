//! The step player, for every puzzle whose answer is a list of moves.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::app::Session;
use super::browser;
use super::solver::{Solving, use_solver};
use super::verdict::{Summary, verdict};
use super::widgets::{Icon, capitalised, icon_button, setter};
use crate::format::text::grouped;
use crate::format::words;
use crate::puzzles::answer::Move;
use crate::puzzles::lights::Lights;

const STEP_MILLISECONDS: u32 = 700;
/// Runs that the list shows at a time.
const LISTED: usize = 100;

/// A place in a list, which goes back to 0 whenever `key` changes.
#[hook]
pub fn use_step<K: PartialEq + 'static>(key: K) -> (usize, Callback<usize>) {
    let (step, redraw) = (use_memo(key, |_| std::cell::Cell::new(0)), use_force_update());
    let seek = step.clone();
    (
        step.get(),
        Callback::from(move |to| {
            seek.set(to);
            redraw.force_update();
        }),
    )
}

/// Solves the page's document as it stands.
#[hook]
pub fn use_solved_document(session: &Session) -> Solving {
    use_solver((session.document.clone(), session.bookmark.time_limit), |(document, seconds)| {
        Some(document.request(*seconds))
    })
}

#[derive(Properties, PartialEq)]
struct ControlsProps {
    step: usize,
    total: usize,
    seek: Callback<usize>,
}

#[component]
fn Controls(ControlsProps { step, total, seek }: &ControlsProps) -> Html {
    let (step, total, playing) = (*step, *total, use_state(|| false));
    let (running, set_playing) = (*playing && step < total, setter(&playing));
    use_effect_with((running, step), {
        let (seek, set_playing) = (seek.clone(), set_playing.clone());
        move |_| {
            let timer = running.then(|| {
                Timeout::new(STEP_MILLISECONDS, move || {
                    set_playing.emit(step + 1 < total);
                    seek.emit(step + 1);
                })
            });
            move || drop(timer)
        }
    });
    use_effect_with((step, total, seek.clone()), move |(.., seek)| {
        let (seek, options) = (seek.clone(), EventListenerOptions::enable_prevent_default());
        let keys = EventListener::new_with_options(
            &gloo::utils::window(),
            "keydown",
            options,
            move |event| {
                let is_free = |key: &&KeyboardEvent| {
                    !(event.default_prevented()
                        || browser::is_typing(event)
                        || key.alt_key()
                        || key.meta_key())
                };
                match event
                    .dyn_ref::<KeyboardEvent>()
                    .filter(is_free)
                    .map(KeyboardEvent::key)
                    .as_deref()
                {
                    Some("ArrowLeft") if step > 0 => seek.emit(step - 1),
                    Some("ArrowRight") if step < total => seek.emit(step + 1),
                    _ => return,
                }
                event.prevent_default();
            },
        );
        move || drop(keys)
    });
    let go = |to: usize| (to <= total && to != step).then(|| seek.reform(move |()| to));
    let (picture, label) =
        if running { (Icon::Pause, "Pause") } else { (Icon::Play, "Play the moves") };
    html! {
        <div class="transport">
            { icon_button(Icon::First, "Back to the start", go(0)) }
            { icon_button(Icon::Previous, "Previous move", go(step.wrapping_sub(1))) }
            { icon_button(picture, label, (step < total).then(|| set_playing.reform(move |()| !running))) }
            { icon_button(Icon::Next, "Next move", go(step + 1)) }
        </div>
    }
}

/// `lights` is the puzzle that the moves are of, if they are presses.
pub fn player(
    lights: Option<&Lights>,
    moves: &[Move],
    step: usize,
    seek: &Callback<usize>,
    at_end: &str,
) -> Html {
    let run = words::runs(moves).find(|(made, len)| step < made + len);
    let next = run.map_or(at_end.to_owned(), |(made, len)| {
        words::run(lights, moves, (step, made + len - step))
    });
    html! {
        <div class="player" data-testid="player" data-step={step.to_string()}>
            <p role="status">
                <b>{ capitalised(&next) }</b>
                <span>{ format!(" {} of {} made", grouped(step), grouped(moves.len())) }</span>
            </p>
            <Controls {step} total={moves.len()} {seek} />
        </div>
    }
}

pub fn move_list(
    lights: Option<&Lights>,
    moves: &[Move],
    step: usize,
    seek: &Callback<usize>,
) -> Html {
    let current = words::runs(moves).take_while(|(made, len)| made + len <= step).count();
    let first = current.min(words::runs(moves).count().saturating_sub(1)) / LISTED * LISTED;
    let item = |(at, run): (usize, (usize, usize))| {
        html! {
            <li class={(at < current).then_some("made")}>
                <button type="button" aria-current={(at == current).then_some("step")} onclick={seek.reform(move |_| run.0)}>
                    <span>{ run.0 + 1 }</span>{ words::run(lights, moves, run) }
                </button>
            </li>
        }
    };
    let more = words::runs(moves).nth(first + LISTED).map(|(made, _)| {
        html! { <li><button type="button" onclick={seek.reform(move |_| made)}>{ "Later moves…" }</button></li> }
    });
    html! {
        if !moves.is_empty() {
            <ol class="card moves" aria-label="Moves">{ for words::runs(moves).enumerate().skip(first).take(LISTED).map(item).chain(more) }</ol>
        }
    }
}

/// The layout of a puzzle that is a picture, its settings and a list of moves.
pub fn stepped_page(session: &Session, solving: &Solving, picture: Html, settings: Html) -> Html {
    let (answer, moves) = (solving.answer(), solving.moves());
    let (step, seek) = (session.step_in(moves), &session.seek());
    html! {
        <div class="page">
            <div class="stage">{ picture }</div>
            <div class="steps">if !moves.is_empty() { { player(None, moves, step, seek, "Solved") } }</div>
            <div class="side stack">
                { verdict(session, solving, Summary::of(answer, "move"), Html::default()) }
                <section class="card stack" aria-label="Puzzle">{ settings }</section>
                { move_list(None, moves, step, seek) }
            </div>
        </div>
    }
}

/// The moves that have been made, and the next.
pub fn progress<'a>(session: &Session, solving: &'a Solving) -> (&'a [Move], Option<&'a Move>) {
    let (made, rest) = solving.moves().split_at(session.step_in(solving.moves()));
    (made, rest.first())
}
