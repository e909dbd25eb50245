//! The page's first worker. Its boards are in the plain notation, so it holds no tolerant reader.

use std::borrow::Cow;
use std::cell::Cell;

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::convert::{reporting, request_of};
use crate::api;
use crate::api::kinds::lights::read;
use crate::api::transfer::Reply;

/// Calls `report` with the progress, and any better outcome, on the way.
#[wasm_bindgen(js_name = _solveForPage, skip_typescript)]
pub fn solve_for_page(request: &JsValue, report: &Function) -> Vec<u8> {
    let draft = Cell::new(None);
    let budget = reporting(report, || draft.take());
    let keep = |outcome| draft.set(Some(outcome));
    let solved = request_of(request).and_then(|request| {
        api::run_with(Cow::Owned(request), read::as_written_by_the_page, Some(&keep), &budget)
    });
    solved.map_or_else(Reply::Refused, |solved| Reply::Solved(solved.outcome)).to_bytes()
}
