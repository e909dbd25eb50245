//! A lock's plates as sliders.

use web_sys::Element;
use yew::prelude::*;

use super::scene::{Scene, Tool, Touch};
use crate::ui::browser;
use crate::ui::widgets::{Icon, icon, icon_button};

pub fn sliders(scene: &Scene, touch: &Callback<Touch>) -> Html {
    html! { <div class="plates" role="group" aria-label="Plates">{ for (0..scene.lights.board.columns).map(|at| plate(scene, at, touch)) }</div> }
}

fn plate(scene: &Scene, plate: usize, touch: &Callback<Touch>) -> Html {
    let (state, states, goal) =
        (scene.lights.board.cells[plate], scene.lights.states, scene.lights.goal_board(0)[plate]);
    let is_playing = scene.tool != Tool::Cells;
    let next = scene.next.filter(|&(switch, _)| switch == plate).map(|(_, direction)| direction);
    let nudge = move |backwards: bool| match (is_playing, backwards) {
        (true, _) => Touch::Tap(plate, backwards),
        (false, true) => Touch::Set(plate, state.saturating_sub(1)),
        (false, false) => Touch::Set(plate, (state + 1).min(states - 1)),
    };
    let tap = touch.clone();
    let onclick = move |event: MouseEvent| {
        let notch = event.target_unchecked_into::<Element>().get_attribute("data-notch");
        match notch.and_then(|notch| notch.parse().ok()) {
            Some(notch) if notch == state => {}
            Some(notch) => {
                tap.emit(if is_playing { nudge(notch < state) } else { Touch::Set(plate, notch) });
            }
            None => tap.emit(Touch::Tap(plate, false)),
        }
    };
    let keys = touch.clone();
    let onkeydown = move |event: KeyboardEvent| {
        match event.key().as_str() {
            key @ ("ArrowLeft" | "ArrowRight") => keys.emit(nudge(key == "ArrowLeft")),
            " " | "Enter" => keys.emit(Touch::Tap(plate, event.shift_key())),
            "ArrowUp" => browser::focus(&format!("[data-cell=\"{}\"]", plate.saturating_sub(1))),
            "ArrowDown" => browser::focus(&format!("[data-cell=\"{}\"]", plate + 1)),
            key => match key.parse().ok().filter(|&notch| notch < states) {
                Some(notch) => keys.emit(Touch::Set(plate, notch)),
                None => return,
            },
        }
        event.prevent_default();
    };
    let notch = |notch: u8| {
        let target = next.filter(|direction| i32::from(state) + direction == i32::from(notch));
        html! {
            <span class={classes!("notch", (notch == goal).then_some("goal"), (notch == state).then_some("pin"), target.map(|_| "next"))}
                data-notch={notch.to_string()}>
                if let Some(direction) = target { { icon(if direction > 0 { Icon::Next } else { Icon::Previous }) } }
            </span>
        }
    };
    let push = |picture, side: &str, backwards: bool| {
        is_playing.then(|| {
            icon_button(
                picture,
                &format!("Plate {} {side}", plate + 1),
                Some(touch.reform(move |()| nudge(backwards))),
            )
        })
    };
    let spoken =
        next.map_or(
            "",
            |direction| if direction > 0 { ", move right next" } else { ", move left next" },
        );
    html! {
        <div class="plate">
            <b aria-hidden="true">{ plate + 1 }</b>
            { push(Icon::Previous, "left", true) }
            <div class="track" role="slider" tabindex="0" aria-label={format!("Plate {}", plate + 1)} aria-valuemin="1"
                aria-valuemax={states.to_string()} aria-valuenow={(state + 1).to_string()}
                aria-valuetext={format!("position {} of {states}{spoken}", state + 1)} data-cell={plate.to_string()}
                data-state={state.to_string()} data-presses={scene.presses(plate).to_string()} {onclick} {onkeydown}>
                { for (0..states).map(notch) }
            </div>
            { push(Icon::Next, "right", false) }
        </div>
    }
}
