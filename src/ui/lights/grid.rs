//! A board made of elements, in any geometry, with its separate switches if it has any.

use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::cell::{Cell, Face};
use super::scene::{Scene, Tool, Touch};
use crate::editor::geometry::Geometry;
use crate::format::text::write_decimal;
use crate::ui::browser;
use crate::ui::solver::Shared;
use crate::ui::widgets::setter;

#[derive(Properties, PartialEq)]
pub struct BoardViewProps {
    pub scene: Shared<Scene>,
    pub touch: Callback<Touch>,
}

/// A press of the pointer that may become a drag.
#[derive(Clone, Copy)]
struct Stroke {
    from: usize,
    value: u8,
    is_drag: bool,
}

/// The number in an attribute of the event's target.
fn number(event: &Event, attribute: &str) -> Option<usize> {
    event.target()?.dyn_ref::<Element>()?.get_attribute(attribute)?.parse().ok()
}

pub fn arrow_key(key: &str) -> Option<(f64, f64)> {
    let keys = [
        ("ArrowLeft", (-1.0, 0.0)),
        ("ArrowRight", (1.0, 0.0)),
        ("ArrowUp", (0.0, -1.0)),
        ("ArrowDown", (0.0, 1.0)),
    ];
    keys.iter().find(|(name, _)| *name == key).map(|&(_, direction)| direction)
}

#[component]
pub fn Grid(BoardViewProps { scene, touch }: &BoardViewProps) -> Html {
    let (cursor, pointed) = (use_state_eq(|| 0), use_state_eq(|| None::<usize>));
    let lights = &scene.lights;
    // The press that starts a stroke may also end the typing of another size.
    let shape = (lights.board.rows, lights.board.columns, lights.states, scene.tool);
    let stroke = use_memo(shape, |_| std::cell::RefCell::new(None::<Stroke>));
    let geometry = std::rc::Rc::new(Geometry::new(lights, scene.look, scene.tool == Tool::Holes));
    let source = if let Tool::Wiring(switch) = scene.tool { Some(switch) } else { *pointed };
    let reach = source
        .filter(|&switch| switch < lights.switches())
        .map(|switch| lights.reach(switch))
        .unwrap_or_default();
    let tab_stop = geometry
        .places
        .iter()
        .find(|place| place.cell == *cursor)
        .or(geometry.places.first())
        .map(|place| place.cell);

    let point = {
        let (set, is_tied) = (setter(&pointed), scene.is_tied());
        Callback::from(move |event: Event| {
            set.emit(
                number(&event, "data-switch")
                    .or_else(|| number(&event, "data-cell").filter(|_| is_tied)),
            );
        })
    };
    let onpointerdown = {
        let (scene, stroke) = (scene.clone(), stroke.clone());
        move |event: PointerEvent| {
            // A finger is held to the first cell unless it is let go.
            let _ = event
                .target_unchecked_into::<Element>()
                .release_pointer_capture(event.pointer_id());
            let from = number(&event, "data-cell").filter(|_| event.button() == 0);
            *stroke.borrow_mut() = from.map(|from| Stroke {
                from,
                value: scene.after_tap(from, event.shift_key()),
                is_drag: false,
            });
        }
    };
    let onpointerover = {
        let (stroke, touch, point) = (stroke.clone(), touch.clone(), point.clone());
        let paints = matches!(scene.tool, Tool::Cells | Tool::Holes | Tool::Goal);
        move |event: PointerEvent| {
            let held = stroke.borrow().filter(|_| event.buttons() == 1 && paints);
            if let Some((held, cell)) =
                held.zip(number(&event, "data-cell")).filter(|(held, cell)| held.from != *cell)
            {
                *stroke.borrow_mut() = Some(Stroke { is_drag: true, ..held });
                if !held.is_drag {
                    touch.emit(Touch::Set(held.from, held.value));
                }
                touch.emit(Touch::Paint(cell, held.value));
            } else if event.pointer_type() == "mouse" {
                point.emit(event.into());
            }
        }
    };
    let onclick = {
        let touch = touch.clone();
        move |event: MouseEvent| {
            let was_drag = stroke.take().is_some_and(|stroke| stroke.is_drag) && event.detail() > 0;
            let tap = number(&event, "data-cell")
                .filter(|_| !was_drag)
                .map(|cell| Touch::Tap(cell, event.shift_key()));
            tap.or_else(|| number(&event, "data-switch").map(Touch::Switch))
                .into_iter()
                .for_each(|tap| touch.emit(tap));
        }
    };
    let onkeydown = {
        let (geometry, touch, states) = (geometry.clone(), touch.clone(), lights.states);
        move |event: KeyboardEvent| {
            let Some(cell) = number(&event, "data-cell")
                .filter(|_| !(event.ctrl_key() || event.meta_key() || event.alt_key()))
            else {
                return;
            };
            if let Some((right, down)) = arrow_key(&event.key()) {
                event.prevent_default();
                geometry
                    .neighbour(cell, right, down)
                    .inspect(|next| browser::focus(&format!("[data-cell=\"{next}\"]")));
            } else if let Some(state) = event.key().parse().ok().filter(|&state| state < states) {
                touch.emit(Touch::Set(cell, state));
            }
        }
    };
    let onfocusin = move |event: FocusEvent| {
        number(&event, "data-cell").inspect(|&cell| cursor.set(cell));
        // After a tap the focus stays on the cell, and its reach would only be in the way.
        if event.target_unchecked_into::<Element>().matches(":focus-visible").unwrap_or(true) {
            point.emit(event.into());
        }
    };
    let leave = setter(&pointed);

    let cells = geometry.places.iter().map(|place| {
        let amount =
            reach.iter().find(|&&(cell, _)| cell as usize == place.cell).map(|&(_, amount)| amount);
        let face = Face::new(scene, &geometry, place, amount, tab_stop == Some(place.cell));
        html! { <Cell ..face /> }
    });
    let style = format!(
        "--across:{};--down:{}",
        write_decimal(geometry.width),
        write_decimal(geometry.height)
    );
    html! {
        <div class="stack" {onpointerdown} {onpointerover} {onclick} {onkeydown} {onfocusin}
            onpointerleave={leave.reform(|_| None)} onfocusout={leave.reform(|_| None)}>
            <div class={if geometry.is_crowded() { "board crowded" } else { "board" }} {style} role="group" aria-label="Board">{ for cells }</div>
            if !scene.is_tied() || matches!(scene.tool, Tool::Wiring(_)) { { switches(scene) } }
        </div>
    }
}

fn switches(scene: &Scene) -> Html {
    let switch = |switch: usize| {
        let mark = scene.mark(switch);
        let spoken = mark.as_ref().map(|(_, spoken)| format!(", {spoken}")).unwrap_or_default();
        let chosen = if let Tool::Wiring(chosen) = scene.tool {
            Some((chosen == switch).to_string())
        } else {
            None
        };
        html! {
            <button type="button" class="switch" aria-label={format!("Switch {}{spoken}", switch + 1)} aria-pressed={chosen}
                data-switch={switch.to_string()} data-presses={scene.presses(switch).to_string()}>
                { switch + 1 }
                if let Some((written, _)) = mark { <span class="mark">{ written }</span> }
            </button>
        }
    };
    let present = (0..scene.lights.switches()).filter(|&switch| scene.lights.has_switch(switch));
    html! { <div class="switches" role="group" aria-label="Switches">{ for present.map(switch) }</div> }
}
