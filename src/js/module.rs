//! The JavaScript module.

use std::borrow::Cow;

use js_sys::Reflect;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use super::convert::{as_object, budget, read_request};
use crate::format::error::Error;
use crate::{api, bridge};

/// The types of requests and outcomes are generated. Overloads cannot be.
#[wasm_bindgen(typescript_custom_section)]
const SOLVE: &str = r#"
/** What every request may have. */
export type Limited = Pick<Request, "timeLimit">;

/** A board's rows, or a flat list of its cells. `null` is a hole, or in a goal any state. */
export type Cells = readonly (readonly (number | null)[])[] | readonly (number | null)[];

/** The cells that each switch moves, from 0. `[cell, amount]` moves one by more than 1, or back. */
export type Wiring = readonly (readonly (number | readonly [number, number])[])[];

/** What `solve` throws for bad input. It has `choices` if the input could be several puzzles. */
export interface InputError extends Error {
    line?: number;
    column?: number;
    choices?: Choice[];
}

/** Solves a request. Bad input throws an `InputError`. */
export function solve(request: MachinesRequest): Machines;
export function solve(request: PackRequest): Pack;
export function solve(request: GenerateRequest): Generated;
export function solve(request: AnalyseRequest): Analysis;
export function solve(request: Exclude<Request, MachinesRequest | PackRequest | GenerateRequest | AnalyseRequest>): Answer;
export function solve(request: Request): Outcome;
"#;

/// Solves a request, and returns its outcome.
///
/// # Errors
///
/// Bad input gives an `Error` to throw, with `line`, `column` and `choices` where they apply.
pub fn solve(request: &JsValue) -> Result<JsValue, JsValue> {
    let solved = as_object(request)
        .and_then(|object| read_request(&bridge::with_bytes_as_arrays(object)))
        .and_then(|request| api::run(Cow::Owned(request), None, &budget()));
    match solved {
        Ok(solved) => Ok(solved.outcome.serialize(&Serializer::json_compatible())?),
        Err(error) => Err(thrown(&error)),
    }
}

fn thrown(error: &Error) -> JsValue {
    let thrown = js_sys::Error::new(&error.message);
    for (name, place) in [("line", error.line), ("column", error.column)] {
        if let Some(place) = place {
            let _ = Reflect::set(&thrown, &name.into(), &place.into());
        }
    }
    if !error.choices.is_empty()
        && let Ok(choices) = error.choices.serialize(&Serializer::json_compatible())
    {
        let _ = Reflect::set(&thrown, &"choices".into(), &choices);
    }
    thrown.into()
}
