//! The wasm's side of the JavaScript module. `static/module/library.js` is the other.

use std::borrow::Cow;
use std::ops::ControlFlow;

use js_sys::Function;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use super::convert::{budget, read_request};
use crate::api;
use crate::api::hint::hint_within;
use crate::format::error::Error;
use crate::puzzles::step::Move;

/// What the library returns, or else what it throws as an `InputError`.
#[derive(Serialize)]
#[serde(untagged)]
enum Reply<T> {
    Value(T),
    Refused { refusal: Error },
}

/// A move as `hint` gives it.
#[derive(Serialize)]
#[serde(untagged)]
enum Hint {
    Press { switch: u32, amount: i64 },
    Other(Move),
}

/// The outcome of a request. `on_progress` is told how the work goes.
pub fn solve(request: &JsValue, on_progress: Option<&Function>) -> JsValue {
    let budget = match on_progress {
        None => budget(),
        Some(report) => budget().watch(|progress| {
            let _ = report.call1(&JsValue::NULL, &to_js(progress));
            ControlFlow::Continue(())
        }),
    };
    let solved =
        read_request(request).and_then(|request| api::run(Cow::Owned(request), None, &budget));
    reply(solved.map(|solved| solved.outcome))
}

/// The next move of a request, or null.
pub fn hint(request: &JsValue) -> JsValue {
    let named = |step| match step {
        Move::Press { switch, amount } => Hint::Press { switch, amount },
        other => Hint::Other(other),
    };
    let step = read_request(request).and_then(|request| hint_within(&request, &budget()));
    reply(step.map(|step| step.map(named)))
}

fn reply(result: Result<impl Serialize, Error>) -> JsValue {
    to_js(&result.map_or_else(|refusal| Reply::Refused { refusal }, Reply::Value))
}

fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).expect("large integers are written as strings")
}
