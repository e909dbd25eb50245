//! The JavaScript module, which is also the page's solver.

use js_sys::Function;
use lamplighter::js::{self, module, worker};
use wasm_bindgen::prelude::*;

/// What `solve` and `solveAsync` call.
#[wasm_bindgen(js_name = _solve, skip_typescript)]
#[must_use]
#[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen takes no optional reference")]
pub fn solve(request: &JsValue, on_progress: Option<Function>) -> JsValue {
    module::solve(request, on_progress.as_ref())
}

/// What `hint` calls.
#[wasm_bindgen(js_name = _hint, skip_typescript)]
#[must_use]
pub fn hint(request: &JsValue) -> JsValue {
    module::hint(request)
}

/// What `search` calls.
///
/// # Errors
///
/// What the puzzle's functions throw is thrown on.
#[wasm_bindgen(js_name = _search, skip_typescript)]
pub fn search(puzzle: &JsValue, options: &JsValue) -> Result<JsValue, JsValue> {
    js::search::search(puzzle, options)
}

/// For the page's worker, and not part of the API.
#[wasm_bindgen(js_name = _solveForPage, skip_typescript)]
#[must_use]
pub fn solve_for_page(request: &JsValue, share: &[u8], report: &Function) -> Vec<u8> {
    worker::solve(request, share, report)
}

/// For the page's worker, and not part of the API.
#[wasm_bindgen(js_name = _checkForPage, skip_typescript)]
#[must_use]
pub fn check_for_page(request: &JsValue, question: &[u8], report: &Function) -> Vec<u8> {
    worker::check(request, question, report)
}

fn main() {}
