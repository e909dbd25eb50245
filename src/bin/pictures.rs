//! The page's worker for pictures.

use wasm_bindgen::prelude::*;

/// What `worker.js` calls.
#[wasm_bindgen(js_name = _seeForPage)]
#[must_use]
pub fn see_for_page(pixels: Option<Vec<u8>>, width: usize, height: usize, hints: &[u8]) -> Vec<u8> {
    lamplighter::js::worker::see(pixels, width, height, hints)
}

fn main() {}
