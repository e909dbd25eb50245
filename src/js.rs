//! The JavaScript module. It only converts: all the work is behind the one entry point.

use std::borrow::Cow;
use std::cell::Cell;
use std::ops::ControlFlow;

use js_sys::{Array, Function, Object, Reflect, Uint8Array};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::api::kinds::Request;
use crate::api::kinds::lights::preview::{Preview, Refusal};
use crate::api::transfer::Reply;
use crate::budget::Budget;
use crate::format::error::{Error, refuse};
use crate::limits::BROWSER_MEMORY;
use crate::words::faults::RequestFault;
use crate::{api, bridge};

/// The types of requests and outcomes are generated. Overloads cannot be.
#[wasm_bindgen(typescript_custom_section)]
const SOLVE: &str = r#"
/** What every request may have. */
export type Limited = Pick<Request, "timeLimit">;

/** Solves a request. Bad input throws an `Error`, with `line` and `column` where they apply. */
export function solve(request: MachinesRequest): Machines;
export function solve(request: Exclude<Request, MachinesRequest>): Answer;
export function solve(request: Request): Outcome;
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Solves a request, and returns its outcome. Bad input throws an `Error`, with `line` and
/// `column` where they apply.
#[wasm_bindgen(skip_typescript)]
pub fn solve(request: &JsValue) -> Result<JsValue, JsValue> {
    let solved =
        request_of(request).and_then(|request| api::run(Cow::Owned(request), None, &budget()));
    match solved {
        Ok(solved) => Ok(solved.outcome.serialize(&Serializer::json_compatible())?),
        Err(error) => Err(thrown(&error)),
    }
}

/// For the page's worker, and not part of the API. Calls `report` with the progress, and any better
/// outcome, on the way.
#[wasm_bindgen(js_name = _solveForPage, skip_typescript)]
pub fn solve_for_page(request: &JsValue, report: &Function) -> Vec<u8> {
    let draft = Cell::new(None);
    let budget = budget().watch(|progress| {
        let bytes = Reply::Working(*progress, draft.take()).to_bytes();
        let _ = report.call1(&JsValue::NULL, &Uint8Array::from(&bytes[..]));
        ControlFlow::Continue(())
    });
    let keep = |outcome| draft.set(Some(outcome));
    let solved =
        request_of(request).and_then(|request| api::run(Cow::Owned(request), Some(&keep), &budget));
    solved.map_or_else(Reply::Refused, |solved| Reply::Solved(solved.outcome)).to_bytes()
}

/// For the page's worker, and not part of the API. Reads a board in any layout, which the page
/// cannot do itself.
#[wasm_bindgen(js_name = _readForPage, skip_typescript)]
pub fn read_for_page(request: &JsValue) -> Vec<u8> {
    read_board(request).map_or_else(Reply::Unread, Reply::Read).to_bytes()
}

/// For the page's worker, and not part of the API.
#[wasm_bindgen(js_name = _build, skip_typescript)]
pub fn build() -> String {
    env!("LAMPLIGHTER_BUILD").to_owned()
}

fn read_board(request: &JsValue) -> Result<Preview, Refusal> {
    let Request::Lights(request) = request_of(request)? else {
        return Err(Error::new(RequestFault::NotAnObject).into());
    };
    Preview::of(&request)
}

fn budget<'a>() -> Budget<'a> {
    Budget::with_clock(f64::INFINITY, || now() / 1000.0).memory(BROWSER_MEMORY)
}

fn request_of(request: &JsValue) -> Result<Request, Error> {
    if !request.is_object() || Array::is_array(request) {
        return refuse(RequestFault::NotAnObject);
    }
    let request = bridge::with_long_text_as_bytes(request.unchecked_ref::<Object>());
    match serde_wasm_bindgen::from_value(request) {
        Ok(fields) => Request::of_fields(fields),
        // A function or a symbol is among its values.
        Err(_) => refuse(RequestFault::NotAnObject),
    }
}

fn thrown(error: &Error) -> JsValue {
    let thrown = js_sys::Error::new(&error.message);
    for (name, place) in [("line", error.line), ("column", error.column)] {
        if let Some(place) = place {
            let _ = Reflect::set(&thrown, &name.into(), &place.into());
        }
    }
    thrown.into()
}
