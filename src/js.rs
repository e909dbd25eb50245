//! The JavaScript module. It only converts: all the work is behind the one entry point.

use std::cell::RefCell;
use std::ops::ControlFlow;

use js_sys::{Array, Function, JSON, JsString, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::api::outcome::Outcome;
use crate::api::request::{Request, Value};
use crate::api::{self, wire};
use crate::budget::Budget;
use crate::format::error::{Error, refuse};

/// What a search may take in a browser tab.
const MEMORY: usize = 256 << 20;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("js.d.ts");

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;

    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsString, bytes: &mut [u8]) -> Encoded;

    type Encoded;
    #[wasm_bindgen(method, getter)]
    fn read(this: &Encoded) -> u32;
    #[wasm_bindgen(method, getter)]
    fn written(this: &Encoded) -> usize;
}

/// `as_string` copies a character at a time, which takes longer than solving a list does.
fn copied(text: &JsValue) -> Option<String> {
    let text: &JsString = text.dyn_ref()?;
    // A UTF-16 unit takes one byte if it is ASCII, and three at most.
    [1, 3].into_iter().find_map(|bytes_per_unit| {
        let mut bytes = vec![0; bytes_per_unit * text.length() as usize];
        let encoded = TextEncoder::new().encode_into(text, &mut bytes);
        bytes.truncate(encoded.written());
        String::from_utf8(bytes).ok().filter(|_| encoded.read() == text.length())
    })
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

/// Fields are read one by one, so that an unknown one is seen.
fn request_of(
    request: &JsValue,
    text_of: fn(&JsValue) -> Option<String>,
) -> Result<Request, Error> {
    let Some(object) = request.dyn_ref::<Object>().filter(|_| !Array::is_array(request)) else {
        return refuse!(
            "a request is an object with a kind, such as {{kind: \"lights\", size: \"5x5\"}}"
        );
    };
    let field = |key: JsValue| {
        let value = Reflect::get(object, &key).unwrap_or_default();
        let text = text_of(&value);
        let absent =
            if value.is_null() || value.is_undefined() { Value::Absent } else { Value::Other };
        let plain = value.as_f64().map(Value::Number).or(value.as_bool().map(Value::Flag));
        (key.as_string().unwrap_or_default(), text.map(Value::Text).or(plain).unwrap_or(absent))
    };
    Request::of_object(Object::keys(object).iter().map(field).collect())
}

/// Solves a request, and returns its outcome. Bad input throws an `Error`, with `line` and
/// `column` where they apply.
#[wasm_bindgen(skip_typescript)]
pub fn solve(request: &JsValue) -> Result<JsValue, JsValue> {
    let outcome =
        request_of(request, copied).and_then(|request| api::solve_within(&request, &budget()));
    // Building a large outcome value by value is many times slower than parsing its text.
    JSON::parse(
        &serde_json::to_string(&outcome.map_err(|error| thrown(&error))?).unwrap_or_default(),
    )
}

/// For the page's worker, and not part of the API. The request's text comes as UTF-8, which is how
/// both ends hold it. Calls `report` with the progress, and any better outcome, on the way.
#[wasm_bindgen(js_name = _solveForPage, skip_typescript)]
pub fn solve_for_page(request: &JsValue, report: &Function) -> Result<Vec<u8>, JsValue> {
    let draft = RefCell::new(None::<Outcome>);
    let budget = budget().memory(MEMORY).watch(|progress| {
        let bytes = wire::encode(&(*progress, draft.take()));
        let _ = report.call1(&JsValue::NULL, &Uint8Array::from(&bytes[..]));
        ControlFlow::Continue(())
    });
    let keep = |outcome| _ = draft.replace(Some(outcome));
    let text_of = |text: &JsValue| String::from_utf8(text.dyn_ref::<Uint8Array>()?.to_vec()).ok();
    let outcome = request_of(request, text_of)
        .and_then(|request| api::solve_with_drafts(&request, Some(&keep), &budget));
    outcome.map(|outcome| wire::encode(&outcome)).map_err(|error| thrown(&error))
}

/// For the page's worker, and not part of the API.
#[wasm_bindgen(js_name = _build, skip_typescript)]
pub fn build() -> String {
    env!("LAMPLIGHTER_BUILD").to_owned()
}
