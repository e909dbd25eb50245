//! A large board on a canvas, with zoom and pan.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::prelude::*;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{Blob, HtmlCanvasElement, ImageData};
use yew::prelude::*;

use super::cell::cell_label;
use super::grid::{BoardViewProps, arrow_key};
use super::scene::{Scene, Touch};
use crate::editor::raster::{self, View};
use crate::puzzles::lights::HOLE;
use crate::ui::browser;
use crate::ui::widgets::{Icon, button, icon_button};

/// The canvas's side, in its own pixels.
const SIDE: usize = 1024;
const PIXELS: f64 = SIDE as f64;
/// The saved picture's longer side, at most. iOS allows 4096.
const SAVED_SIDE: usize = 4096;
/// From this scale, numbers are written on the cells.
const LEGIBLE: f64 = 15.0;

fn paint(
    canvas: &HtmlCanvasElement,
    scene: &Scene,
    view: View,
    cursor: Option<usize>,
) -> Option<()> {
    let (context, board) = (browser::context(canvas)?, &scene.lights.board);
    let mut marks =
        if scene.presses.is_empty() || !scene.is_tied() { &scene.witness } else { &scene.presses }
            .as_slice();
    let only_next: Option<Vec<u8>> =
        scene.next.map(|(next, _)| (0..=next).map(|cell| u8::from(cell == next)).collect());
    marks = only_next.as_deref().unwrap_or(marks);
    let pixels = raster::draw(
        board,
        scene.lights.states,
        marks,
        view,
        canvas.width() as usize,
        canvas.height() as usize,
    );
    context
        .put_image_data(
            &ImageData::new_with_u8_clamped_array(Clamped(&pixels), canvas.width()).ok()?,
            0.0,
            0.0,
        )
        .ok()?;
    let corner = |cell: usize| {
        (
            ((cell % board.columns) as f64 - view.left) * view.scale,
            ((cell / board.columns) as f64 - view.top) * view.scale,
        )
    };
    if scene.lights.states > 2 && view.scale >= LEGIBLE {
        context.set_font(&format!("bold {}px sans-serif", (view.scale * 0.3) as u32));
        context.set_text_align("center");
        for (cell, &state) in board.cells.iter().enumerate().filter(|(_, state)| **state != HOLE) {
            let times = marks
                .get(cell)
                .filter(|&&times| times > 0)
                .map(|times| format!("×{times}"))
                .unwrap_or_default();
            context.set_fill_style_str(if state > scene.lights.states / 2 {
                "#000"
            } else {
                "#fff"
            });
            context
                .fill_text(
                    &format!("{state}{times}"),
                    corner(cell).0 + view.scale / 2.0,
                    corner(cell).1 + view.scale * 0.6,
                )
                .ok()?;
        }
    }
    if let Some((x, y)) = cursor.map(corner) {
        context.set_stroke_style_str("#fff");
        context.set_line_width(3.0);
        context.stroke_rect(x - 2.0, y - 2.0, view.scale + 4.0, view.scale + 4.0);
    }
    Some(())
}

fn save(scene: &Scene) -> Option<()> {
    let (canvas, board): (HtmlCanvasElement, _) = (browser::create("canvas")?, &scene.lights.board);
    let scale = (SAVED_SIDE / board.rows.max(board.columns)).clamp(1, 32);
    canvas.set_width((board.columns * scale) as u32);
    canvas.set_height((board.rows * scale) as u32);
    paint(&canvas, scene, View { left: 0.0, top: 0.0, scale: scale as f64 }, None)?;
    let done = Closure::once_into_js(|blob: Option<Blob>| {
        _ = blob.map(|blob| browser::download("solution.png", &blob));
    });
    canvas.to_blob(done.unchecked_ref()).ok()
}

/// Where an event is, in the canvas's pixels.
fn spot(event: &MouseEvent) -> (f64, f64) {
    let frame = event.target_unchecked_into::<web_sys::Element>().get_bounding_client_rect();
    let scale = PIXELS / frame.width();
    (
        (f64::from(event.client_x()) - frame.left()) * scale,
        (f64::from(event.client_y()) - frame.top()) * scale,
    )
}

#[derive(Default)]
struct Gesture {
    pointers: Vec<(i32, (f64, f64))>,
    travelled: f64,
}

#[component]
pub fn Canvas(BoardViewProps { scene, touch }: &BoardViewProps) -> Html {
    let board = &scene.lights.board;
    let (node, redraw, gesture) =
        (use_node_ref(), use_force_update(), use_mut_ref(Gesture::default));
    let held = use_memo((board.rows, board.columns), |_| {
        std::cell::Cell::new((View::whole(board, PIXELS), None::<usize>))
    });
    let (view, cursor) = held.get();
    use_effect_with((scene.clone(), view, cursor, node.clone()), |(scene, view, cursor, node)| {
        node.cast().and_then(|canvas| paint(&canvas, scene, *view, *cursor));
    });
    // A factor, the pixel that stays put, and how far to drag.
    let adjust = {
        let (held, scene, redraw) = (held.clone(), scene.clone(), redraw.clone());
        Callback::from(move |(factor, (x, y), (right, down)): (f64, (f64, f64), (f64, f64))| {
            let (view, cursor) = held.get();
            let dragged = View {
                left: view.left - right / view.scale,
                top: view.top - down / view.scale,
                ..view
            };
            held.set((dragged.zoomed(factor, x, y, &scene.lights.board, PIXELS), cursor));
            redraw.force_update();
        })
    };
    let zoom =
        |factor: f64| adjust.reform(move |()| (factor, (PIXELS / 2.0, PIXELS / 2.0), (0.0, 0.0)));
    use_effect_with((node.clone(), adjust.clone()), |(node, adjust)| {
        let (adjust, options) = (adjust.clone(), EventListenerOptions::enable_prevent_default());
        let wheel = node.get().map(|canvas| {
            EventListener::new_with_options(&canvas, "wheel", options, move |event| {
                let wheel: &WheelEvent = event.unchecked_ref();
                event.prevent_default();
                adjust.emit((
                    if wheel.delta_y() < 0.0 { 1.25 } else { 0.8 },
                    spot(wheel),
                    (0.0, 0.0),
                ));
            })
        });
        move || drop(wheel)
    });

    let (down, moved, lifted) = (gesture.clone(), gesture.clone(), gesture.clone());
    let onpointerdown = move |event: PointerEvent| {
        let _ = event
            .target_unchecked_into::<web_sys::Element>()
            .set_pointer_capture(event.pointer_id());
        let mut gesture = down.borrow_mut();
        gesture.travelled = if gesture.pointers.is_empty() { 0.0 } else { PIXELS };
        gesture.pointers.push((event.pointer_id(), spot(&event)));
    };
    let pan = adjust.clone();
    let onpointermove = move |event: PointerEvent| {
        let (mut gesture, now) = (moved.borrow_mut(), spot(&event));
        let Some(own) = gesture.pointers.iter().position(|&(id, _)| id == event.pointer_id())
        else {
            return;
        };
        let before = std::mem::replace(&mut gesture.pointers[own].1, now);
        let apart = |from: (f64, f64), to: (f64, f64)| (from.0 - to.0).hypot(from.1 - to.1);
        gesture.travelled += apart(before, now);
        // With two fingers, the board stretches about the other one.
        let change = match gesture.pointers.iter().find(|&&(id, _)| id != event.pointer_id()) {
            Some(&(_, other)) => {
                (apart(now, other).max(1.0) / apart(before, other).max(1.0), other, (0.0, 0.0))
            }
            None => (1.0, now, (now.0 - before.0, now.1 - before.1)),
        };
        drop(gesture);
        pan.emit(change);
    };
    let lift = Callback::from(move |event: PointerEvent| {
        lifted.borrow_mut().pointers.retain(|&(id, _)| id != event.pointer_id());
    });
    let onclick = {
        let (scene, touch, adjust) = (scene.clone(), touch.clone(), adjust.clone());
        move |event: MouseEvent| match view.cell_at(
            spot(&event).0,
            spot(&event).1,
            &scene.lights.board,
        ) {
            _ if gesture.borrow().travelled > 12.0 => {}
            // Nobody can aim at a cell this small, so a tap goes closer.
            _ if view.scale < 6.0 => adjust.emit((4.0, spot(&event), (0.0, 0.0))),
            Some(cell) => touch.emit(Touch::Tap(cell, event.shift_key())),
            None => {}
        }
    };
    let onkeydown = {
        let (scene, touch, closer, farther) = (scene.clone(), touch.clone(), zoom(2.0), zoom(0.5));
        move |event: KeyboardEvent| {
            let (board, cell) = (&scene.lights.board, cursor.unwrap_or(0));
            match (event.key().as_str(), arrow_key(&event.key())) {
                (_, Some((right, down))) => {
                    let step = |at: usize, by: f64, len: usize| {
                        at.saturating_add_signed(by as isize).min(len - 1)
                    };
                    let (row, column) = (
                        step(cell / board.columns, down, board.rows),
                        step(cell % board.columns, right, board.columns),
                    );
                    let half = PIXELS / view.scale / 2.0;
                    let centred =
                        View { left: column as f64 - half, top: row as f64 - half, ..view };
                    held.set((centred.within(board, PIXELS), Some(row * board.columns + column)));
                    redraw.force_update();
                }
                (" " | "Enter", _) => touch.emit(Touch::Tap(cell, event.shift_key())),
                ("+" | "=", _) => closer.emit(()),
                ("-", _) => farther.emit(()),
                _ => return,
            }
            event.prevent_default();
        }
    };
    let spoken = cursor.map(|cell| {
        let mark = scene.mark(cell).map(|(_, spoken)| format!(", {spoken}")).unwrap_or_default();
        cell_label(cell, board.columns, &scene.state_name(board.cells[cell])) + &mark
    });
    let saved = scene.clone();
    html! {
        <div class="stack">
            <canvas ref={node} class="large" width={SIDE.to_string()} height={SIDE.to_string()} tabindex="0" role="application"
                aria-label="Board. Arrows move, Space changes a cell, plus and minus zoom."
                {onpointerdown} {onpointermove} onpointerup={lift.clone()} onpointercancel={lift} {onclick} {onkeydown} />
            <div class="row centred">
                { icon_button(Icon::Minus, "Zoom out", Some(zoom(0.5))) }
                { icon_button(Icon::Plus, "Zoom in", Some(zoom(2.0))) }
                { button("Fit", zoom(0.0)) }
                { button("Save PNG", Callback::from(move |()| _ = save(&saved))) }
            </div>
            <p class="unseen" role="status">{ spoken }</p>
        </div>
    }
}
