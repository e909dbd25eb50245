//! A large board on a canvas, with zoom and pan.

mod paint;
mod save;
mod viewer;

use gloo::events::{EventListener, EventListenerOptions};
use viewer::{PIXELS, Spot, Viewer};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::{labels, switches};
use crate::editor::board::scene::Scene;
use crate::editor::board::touch::Touch;
use crate::explain::names::Names;
use crate::ui::browser::dom;
use crate::ui::widgets::{Icon, Local, Shared, button, heading, icon_button, say, use_local};
use crate::words::page::{BoardText, Label};

#[derive(Properties, PartialEq)]
pub struct CanvasProps {
    pub scene: Shared<Scene>,
    pub names: Names,
    pub touch: Callback<Touch>,
}

#[component]
pub fn Canvas(CanvasProps { scene, names, touch }: &CanvasProps) -> Html {
    let node = use_node_ref();
    let shape = scene.lights.board.shape();
    let viewer = use_local(shape, || Viewer::new(shape));
    let view = viewer.borrow().view;
    let cursor = viewer.borrow().cursor;
    let (painted, pictured) = (names.clone(), names.clone());
    use_effect_with((node.clone(), scene.clone(), view, cursor), move |(node, scene, ..)| {
        let Some(context) = node.cast().as_ref().and_then(dom::context) else { return };
        paint::board(&context, scene, &painted, view, (PIXELS as usize, PIXELS as usize));
        if let Some(cell) = cursor {
            paint::cursor(&context, scene, view, cell);
        }
    });
    let zoomed = viewer.clone();
    use_effect_with((node.clone(), shape), move |(node, _)| {
        let wheel = node.cast().map(|canvas| on_wheel(&canvas, zoomed));
        move || drop(wheel)
    });

    let onpointerdown = viewer.on(|viewer, event: PointerEvent| {
        let _ = event.target_unchecked_into::<Element>().set_pointer_capture(event.pointer_id());
        viewer.press(event.pointer_id(), spot(&event));
    });
    let release = viewer.on(|viewer, event: PointerEvent| viewer.release(event.pointer_id()));
    let zoom = |factor: f64| viewer.on(move |viewer, ()| viewer.zoom(factor, Spot::CENTRE));
    let saved = scene.clone();
    // While all of the board is in sight there is nothing to drag, and a finger scrolls the page.
    let class = if viewer.borrow().is_zoomed() { "large zoomed" } else { "large" };
    html! {
        <div class="stack">
            <canvas ref={node} {class} width={PIXELS.to_string()} height={PIXELS.to_string()} tabindex="0"
                role="application" aria-label={say(BoardText::Canvas)} {onpointerdown}
                onpointermove={on_move(viewer.clone())} onpointerup={&release} onpointercancel={&release}
                onclick={on_click(viewer.clone(), touch.clone())} onkeydown={on_key(viewer.clone(), touch.clone())} />
            { switches::row(scene, names, touch) }
            <div class="row centred">
                { icon_button(Icon::Minus, BoardText::ZoomOut, zoom(0.5)) }
                { icon_button(Icon::Plus, BoardText::ZoomIn, zoom(2.0)) }
                { button(BoardText::Fit, zoom(0.0)) }
                { button(BoardText::SavePng, Callback::from(move |()| _ = save::save(&saved, &pictured))) }
            </div>
            <p class="unseen" role="status">{ cursor.map(|cell| spoken(scene, names, cell)) }</p>
        </div>
    }
}

fn spoken(scene: &Scene, names: &Names, cell: usize) -> String {
    let mut details = vec![labels::cell(names, cell, scene.lights.board.cells[cell])];
    if scene.lights.is_tied() {
        details.extend(scene.mark(cell).map(|mark| labels::spoken(names, cell, mark)));
    }
    if let Some(weight) = scene.weight(cell) {
        details.push(BoardText::InProof { weight }.into());
    }
    heading(Label::Details { details })
}

fn spot(event: &MouseEvent) -> Spot {
    let frame = event.target_unchecked_into::<Element>().get_bounding_client_rect();
    let scale = PIXELS / frame.width();
    Spot {
        x: (f64::from(event.client_x()) - frame.left()) * scale,
        y: (f64::from(event.client_y()) - frame.top()) * scale,
    }
}

/// Yew's own listener for the wheel could not keep the page from scrolling.
fn on_wheel(canvas: &Element, viewer: Local<Viewer>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(canvas, "wheel", options, move |event| {
        event.prevent_default();
        let wheel: &WheelEvent = event.unchecked_ref();
        let factor = if wheel.delta_y() < 0.0 { 1.25 } else { 0.8 };
        viewer.update(|viewer| viewer.zoom(factor, spot(wheel)));
    })
}

fn on_move(viewer: Local<Viewer>) -> impl Fn(PointerEvent) {
    move |event| {
        if viewer.borrow().is_held_by(event.pointer_id()) {
            viewer.update(|viewer| viewer.drag(event.pointer_id(), spot(&event)));
        }
    }
}

fn on_click(viewer: Local<Viewer>, touch: Callback<Touch>) -> impl Fn(MouseEvent) {
    move |event| {
        if let Some(cell) = viewer.update(|viewer| viewer.click(spot(&event))) {
            touch.emit(Touch::Tap { cell, reversed: event.shift_key() });
        }
    }
}

fn on_key(viewer: Local<Viewer>, touch: Callback<Touch>) -> impl Fn(KeyboardEvent) {
    move |event| {
        let cell = viewer.borrow().cursor.unwrap_or(0);
        match (dom::arrow(&event), event.key().as_str()) {
            (Some(arrow), _) => viewer.update(|viewer| viewer.step(arrow)),
            (_, " " | "Enter") => touch.emit(Touch::Tap { cell, reversed: event.shift_key() }),
            (_, "+" | "=") => viewer.update(|viewer| viewer.zoom(2.0, Spot::CENTRE)),
            (_, "-") => viewer.update(|viewer| viewer.zoom(0.5, Spot::CENTRE)),
            _ => return,
        }
        event.prevent_default();
    }
}
