//! What both builds need: the clock, and reports of progress.

use std::cell::Cell;
use std::ops::ControlFlow;

use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::api::outcome::Outcome;
use crate::api::transfer::Reply;
use crate::budget::Budget;
use crate::format::error::Error;
use crate::limits::BROWSER_MEMORY;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// For the page's worker, and not part of the API.
#[wasm_bindgen(js_name = _build, skip_typescript)]
pub fn build() -> String {
    env!("LAMPLIGHTER_BUILD").to_owned()
}

/// It has no end of its own: each request brings its time limit.
pub fn budget<'a>() -> Budget<'a> {
    Budget::with_clock(f64::INFINITY, || now() / 1000.0).memory(BROWSER_MEMORY)
}

/// One that calls `report` with its progress, and with any `draft`.
pub fn reporting<'a>(report: &'a Function, draft: impl Fn() -> Option<Outcome> + 'a) -> Budget<'a> {
    budget().watch(move |progress| {
        let bytes = Reply::Working(*progress, draft()).to_bytes();
        let _ = report.call1(&JsValue::NULL, &Uint8Array::from(&bytes[..]));
        ControlFlow::Continue(())
    })
}

/// Runs `solve` with such a budget and a place for its drafts, and gives the page's reply.
pub fn reply(
    report: &Function,
    solve: impl FnOnce(&Budget, &dyn Fn(Outcome)) -> Result<Outcome, Error>,
) -> Vec<u8> {
    let draft = Cell::new(None);
    let budget = reporting(report, || draft.take());
    let solved = solve(&budget, &|outcome| draft.set(Some(outcome)));
    solved.map_or_else(Reply::Refused, Reply::Solved).to_bytes()
}
