//! The JavaScript module. It only converts: all the work is behind the one entry point.

use std::cell::RefCell;
use std::ops::ControlFlow;

use js_sys::{Function, JSON, Reflect};
use wasm_bindgen::prelude::*;

use crate::api::outcome::Outcome;
use crate::api::request::Request;
use crate::budget::Budget;
use crate::format::error::Error;

/// What a search may take in a browser tab.
const MEMORY: usize = 256 << 20;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("js.d.ts");

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

fn budget<'a>() -> Budget<'a> {
    Budget::with_clock(f64::INFINITY, || now() / 1000.0)
}

fn thrown(error: &Error) -> JsValue {
    let thrown = js_sys::Error::new(&error.message);
    for (name, place) in [("line", error.line), ("column", error.column)] {
        if let Some(place) = place {
            let _ = Reflect::set(&thrown, &name.into(), &(place as f64).into());
        }
    }
    thrown.into()
}

fn request_of(value: JsValue) -> Result<Request, JsValue> {
    if !value.is_object() || js_sys::Array::is_array(&value) {
        return Err(thrown(&Error::new(
            "a request is an object with a kind, such as {kind: \"lights\", size: \"5x5\"}",
        )));
    }
    Ok(serde_wasm_bindgen::from_value(value)?)
}

/// Building a large outcome value by value is many times slower than parsing its text.
fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// Solves a request, and returns its outcome. Bad input throws an `Error`, with `line` and
/// `column` where they apply.
#[wasm_bindgen(skip_typescript)]
pub fn solve(request: JsValue) -> Result<JsValue, JsValue> {
    let outcome = crate::api::solve_within(&request_of(request)?, &budget())
        .map_err(|error| thrown(&error))?;
    JSON::parse(&json(&outcome))
}

/// For the page's worker, and not part of the API. Returns the outcome as JSON text, and calls
/// `report` with the progress and any better outcome on the way.
#[wasm_bindgen(js_name = _solveForPage, skip_typescript)]
pub fn solve_for_page(request: JsValue, report: &Function) -> Result<String, JsValue> {
    let draft = RefCell::new(None::<Outcome>);
    let budget = budget().memory(MEMORY).watch(|progress| {
        let draft = draft.take().map_or(JsValue::UNDEFINED, |draft| json(&draft).into());
        let _ = report.call2(&JsValue::NULL, &json(progress).into(), &draft);
        ControlFlow::Continue(())
    });
    let keep = |outcome| _ = draft.replace(Some(outcome));
    let outcome = crate::api::solve_with_drafts(&request_of(request)?, Some(&keep), &budget);
    outcome.map(|outcome| json(&outcome)).map_err(|error| thrown(&error))
}

/// For the page's worker, and not part of the API.
#[wasm_bindgen(js_name = _build, skip_typescript)]
pub fn build() -> String {
    env!("LAMPLIGHTER_BUILD").to_owned()
}
