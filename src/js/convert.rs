//! What the module and the page's worker both need: requests from objects, and a budget.

use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

use crate::api::kinds::Request;
use crate::bridge;
use crate::budget::Budget;
use crate::format::error::{Error, refuse};
use crate::limits::{BROWSER_MEMORY, MAX_NESTING};
use crate::words::faults::RequestFault;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// It has no end of its own: each request brings its time limit.
pub fn budget<'a>() -> Budget<'a> {
    Budget::with_clock(f64::INFINITY, || now() / 1000.0).memory(BROWSER_MEMORY)
}

/// Refuses a value that is no plain object.
fn as_object(request: &JsValue) -> Result<&Object, Error> {
    if !request.is_object() || Array::is_array(request) {
        return refuse(RequestFault::NotAnObject);
    }
    Ok(request.unchecked_ref())
}

/// The request of a plain object, whose long text may be UTF-8 already.
pub fn read_request(request: &JsValue) -> Result<Request, Error> {
    let request = bridge::with_long_text_as_bytes(as_object(request)?);
    match serde_wasm_bindgen::from_value(request) {
        Ok(object) => Request::from_json(object),
        Err(_) => refuse(RequestFault::NotData { most: MAX_NESTING }),
    }
}
