//! A lock: its plates as sliders, and which plates move with or against each.

use web_sys::Element;
use yew::prelude::*;

use super::scene::{Scene, Tool, Touch};
use crate::editor::board::Edit;
use crate::puzzles::lights::Lights;
use crate::ui::app::Session;
use crate::ui::browser;
use crate::ui::widgets::{Icon, icon, icon_button, stepper};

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
    let onclick = touch.reform(move |event: MouseEvent| {
        match event
            .target_unchecked_into::<Element>()
            .get_attribute("data-notch")
            .and_then(|notch| notch.parse().ok())
        {
            Some(notch) if notch != state && is_playing => nudge(notch < state),
            Some(notch) if notch != state => Touch::Set(plate, notch),
            _ => Touch::Tap(plate, false),
        }
    });
    let keys = touch.clone();
    let onkeydown = move |event: KeyboardEvent| {
        match event.key().as_str() {
            key @ ("ArrowLeft" | "ArrowRight") => keys.emit(nudge(key == "ArrowLeft")),
            " " | "Enter" => keys.emit(Touch::Tap(plate, event.shift_key())),
            "ArrowUp" => browser::focus(&format!("[data-cell=\"{}\"]", plate.saturating_sub(1))),
            "ArrowDown" => browser::focus(&format!("[data-cell=\"{}\"]", plate + 1)),
            _ => return,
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

pub fn links(session: &Session, lights: &Lights) -> Html {
    let plates = lights.board.columns;
    let row = |switch: usize| {
        let reach = lights.reach(switch);
        let link = |cell: usize| {
            let amount = reach
                .iter()
                .find(|&&(moved, _)| moved as usize == cell)
                .map_or(0, |&(_, amount)| amount);
            let (class, written, spoken) = match amount {
                0 => ("link", "·".to_owned(), "stays".to_owned()),
                1 => ("link with", "⇉".to_owned(), "moves with it".to_owned()),
                -1 => ("link against", "⇄".to_owned(), "moves against it".to_owned()),
                _ => ("link with", format!("{amount:+}"), format!("moves by {amount}")),
            };
            html! {
                <td>
                    if cell != switch || amount != 1 {
                        <button type="button" {class} aria-label={format!("When plate {} moves, plate {} {spoken}", switch + 1, cell + 1)}
                            onclick={session.edit(move |_| Edit::Wire { switch, cell })}>{ written }</button>
                    }
                </td>
            }
        };
        html! { <tr><th scope="row">{ switch + 1 }</th>{ for (0..plates).map(link) }</tr> }
    };
    html! {
        <section class="card stack" aria-label="Links between plates">
            { stepper("Plates", plates, 1..=8.max(plates), &session.edit(|plates| Edit::Resize(1, plates))) }
            <p>{ "Move each plate once in the game. In its row, tap the plates that went with it (⇉), and twice those that went against it (⇄)." }</p>
            <table class="links">
                <thead><tr><td />{ for (1..=plates).map(|plate| html! { <th scope="col">{ plate }</th> }) }</tr></thead>
                <tbody>{ for (0..plates).map(row) }</tbody>
            </table>
        </section>
    }
}
