//! The whole board as a PNG. It travels without the page, so a caption says what its marks cannot.

use wasm_bindgen::prelude::*;
use web_sys::{Blob, HtmlCanvasElement};

use super::paint;
use crate::editor::board::raster::View;
use crate::editor::board::scene::Scene;
use crate::explain::moves;
use crate::explain::names::Names;
use crate::ui::browser::{dom, files};
use crate::ui::widgets::sentence;
use crate::words::answers::Headline;
use crate::words::page::BoardText;
use crate::words::phrase::Phrase;

/// The picture's sides, at most. iOS allows no more.
const SIDE: usize = 4096;
/// Its pixels to a cell, at most.
const SCALE: usize = 32;
/// The caption's pixels: a letter's width at most, a line's height, and its own width at least.
const LETTER: usize = 12;
const LINE: usize = 26;
const CAPTION_WIDTH: usize = 720;
/// It is made wider to stay within about this many lines.
const CAPTION_LINES: usize = 40;

/// The sentences of the caption. An answer that the marks tell in full has none.
fn caption(scene: &Scene, names: &Names) -> Vec<Phrase> {
    if !scene.witness.is_empty() {
        return vec![Headline::NoSolution.into(), BoardText::ProofOnCanvas.into()];
    }
    if let Some(next) = scene.next {
        let step = names.instruction(next).into();
        return vec![BoardText::Next { step }.into(), BoardText::OnlyTheNextMove.into()];
    }
    if scene.presses.sum() == 0 {
        let is_solved = scene.lights.is_goal(&scene.lights.board.cells);
        return if is_solved { Vec::new() } else { vec![BoardText::NoAnswerShown.into()] };
    }
    if scene.lights.is_tied() {
        return Vec::new();
    }
    let steps = moves::turnings(names, scene.turn_of_each()).collect();
    vec![BoardText::UseSwitches { steps }.into()]
}

fn wrapped(text: &str, letters: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < letters => line.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// Downloads the picture.
pub fn save(scene: &Scene, names: &Names) -> Option<()> {
    let (rows, columns) = scene.lights.board.shape();
    let text = caption(scene, names).into_iter().map(sentence).collect::<Vec<_>>().join(" ");
    let needed = (text.len() * LETTER / CAPTION_LINES).clamp(CAPTION_WIDTH, SIDE);
    let lines = wrapped(&text, needed / LETTER - 2);
    let caption_height = if lines.is_empty() { 0 } else { (lines.len() + 1) * LINE };
    let room = SIDE.saturating_sub(caption_height);
    let scale = (room / rows).min(SIDE / columns).clamp(1, SCALE);
    let width = (columns * scale).max(if lines.is_empty() { 0 } else { needed });
    let height = rows * scale;

    let canvas: HtmlCanvasElement = dom::create("canvas")?;
    canvas.set_width(width as u32);
    canvas.set_height((height + caption_height).min(SIDE) as u32);
    let context = dom::context(&canvas)?;
    context.set_fill_style_str("#fff");
    context.fill_rect(0.0, 0.0, SIDE as f64, SIDE as f64);
    context.set_fill_style_str("#000");
    context.set_font("20px monospace");
    for (at, line) in (1..).zip(&lines) {
        context.fill_text(line, LETTER as f64, (height + at * LINE) as f64 + 6.0).ok()?;
    }
    let view = View { left: 0.0, top: 0.0, scale: scale as f64 };
    paint::board(&context, scene, names, view, (width, height))?;
    let done = Closure::once_into_js(|blob: Option<Blob>| {
        if let Some(blob) = blob {
            files::download("solution.png", blob.into());
        }
    });
    canvas.to_blob(done.unchecked_ref()).ok()
}
