//! Draws a scene on a canvas.

use wasm_bindgen::Clamped;
use web_sys::{CanvasRenderingContext2d, ImageData};

use crate::editor::board::raster::{self, Marks, Subject, View};
use crate::editor::board::scene::Scene;
use crate::explain::names::Names;
use crate::puzzles::lights::HOLE;
use crate::ui::lights::labels;
use crate::ui::looks;
use crate::ui::widgets::say;
use crate::words::page::BoardText;

/// From this scale, numbers are written on the cells.
const LEGIBLE: f64 = 15.0;

/// Draws what `view` takes in, over a width and height from the top left corner.
pub fn board(
    context: &CanvasRenderingContext2d,
    scene: &Scene,
    names: &Names,
    view: View,
    (width, height): (usize, usize),
) -> Option<()> {
    let lights = &scene.lights;
    let next: Vec<u8>;
    let weights = scene.witness.saturated();
    let presses = scene.presses.saturated();
    let marks = match scene.next {
        _ if !weights.is_empty() => Marks::Proof(&weights),
        _ if !lights.is_tied() => Marks::Presses(&[]),
        Some(press) => {
            next = (0..=press.switch).map(|cell| u8::from(cell == press.switch)).collect();
            Marks::Presses(&next)
        }
        None => Marks::Presses(&presses),
    };
    let is_negative = lights.states == 2 && looks::for_names(names).hue(0, names).is_some();
    let subject = Subject { board: &lights.board, states: lights.states, is_negative, marks };
    let pixels = raster::draw(&subject, view, width, height);
    let image = ImageData::new_with_u8_clamped_array(Clamped(&pixels), width as u32).ok()?;
    context.put_image_data(&image, 0.0, 0.0).ok()?;
    if lights.states > 2 && view.scale >= LEGIBLE {
        write_numbers(context, scene, names, view);
    }
    Some(())
}

/// Draws a frame round a cell.
pub fn cursor(context: &CanvasRenderingContext2d, scene: &Scene, view: View, cell: usize) {
    let (x, y) = view.corner_of(cell, &scene.lights.board);
    context.set_stroke_style_str("#fff");
    context.set_line_width(3.0);
    context.stroke_rect(x - 2.0, y - 2.0, view.scale + 4.0, view.scale + 4.0);
}

fn write_numbers(context: &CanvasRenderingContext2d, scene: &Scene, names: &Names, view: View) {
    context.set_font(&format!("bold {}px sans-serif", (view.scale * 0.3) as u32));
    context.set_text_align("center");
    let lights = &scene.lights;
    let cells = lights.board.cells.iter().enumerate();
    for (cell, &state) in cells.filter(|(_, state)| **state != HOLE) {
        let mark = if lights.is_tied() { scene.mark(cell) } else { None };
        let mark = match scene.weight(cell) {
            Some(weight) => say(BoardText::Weight { weight }),
            None => mark.and_then(|mark| labels::written(names, mark)).unwrap_or_default(),
        };
        let is_bright = state > lights.states / 2;
        context.set_fill_style_str(if is_bright { "#000" } else { "#fff" });
        let (x, y) = view.corner_of(cell, &lights.board);
        let text = format!("{}{mark}", names.number(state));
        let _ = context.fill_text(&text, x + view.scale / 2.0, y + view.scale * 0.6);
    }
}
