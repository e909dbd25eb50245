//! The step player, for every puzzle whose answer is a list of moves.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::browser::dom;
use super::widgets::{Icon, heading, icon_button_if, say, use_local};
use crate::editor::seek::Seek;
use crate::explain::moves::{Narrator, Run, narrate, runs};
use crate::puzzles::step::Move;
use crate::words::page::Player;
use crate::words::phrase::Phrase;

const STEP_MILLISECONDS: u32 = 700;
/// Runs that the list shows at a time.
const LISTED: usize = 100;

/// Moves to play through.
pub struct Script<'a> {
    pub narrator: &'a dyn Narrator,
    pub moves: &'a [Move],
    /// How many of them are made.
    pub step: usize,
    pub seek: Callback<Seek>,
}

impl Script<'_> {
    /// The next instruction, or `at_end`, above the buttons.
    pub fn player(&self, at_end: impl Into<Phrase>) -> Html {
        let Self { narrator, moves, step, .. } = *self;
        let next = narrate(narrator, moves, step).next().map(|(_, instruction)| instruction);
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
        let current = runs(moves, 0).take_while(|run| run.made + run.times <= step).count();
        let shown = if step == moves.len() { current - 1 } else { current };
        let first = shown - shown % LISTED;
        let made = runs(moves, 0).nth(first).map_or(0, |run| run.made);
        let go_to = |run: Run| self.seek.reform(move |_| Seek::To(run.made));
        let item = |(at, (run, instruction)): (usize, (Run, Phrase))| {
            html! {
                <li class={(at < current).then_some("made")}>
                    <button type="button" aria-current={(at == current).then_some("step")} onclick={go_to(run)}>
                        <span>{ run.made + 1 }</span>{ say(instruction) }
                    </button>
                </li>
            }
        };
        html! {
            <ol class="card moves" aria-label={say(Player::Moves)}>
                { for (first..first + LISTED).zip(narrate(narrator, moves, made)).map(item) }
                if let Some(later) = runs(moves, made).nth(LISTED) {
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
