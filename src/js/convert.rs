//! What both builds need: the clock, requests, and reports of progress.

use std::ops::ControlFlow;

use js_sys::{Array, Function, Object, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::api::kinds::Request;
use crate::api::outcome::Outcome;
use crate::api::transfer::Reply;
use crate::bridge;
use crate::budget::Budget;
use crate::format::error::{Error, refuse};
use crate::limits::BROWSER_MEMORY;
use crate::words::faults::RequestFault;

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

/// From a plain object.
pub fn request_of(request: &JsValue) -> Result<Request, Error> {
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
