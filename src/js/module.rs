//! The JavaScript module, and what the page has it read.

use std::borrow::Cow;

use js_sys::{Array, Function, Object, Reflect};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use super::convert::{budget, reply, reporting};
use crate::api;
use crate::api::check::compare::compare;
use crate::api::check::report::{Question, Report};
use crate::api::kinds::Request;

use crate::api::transfer::Reply;
use crate::api::typed::as_typed;
use crate::bridge;
use crate::format::error::{Error, refuse};
use crate::limits::{DEFAULT_SECONDS, MAX_NESTING};
use crate::words::faults::RequestFault;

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
export function solve(request: LightsRequest | HanoiRequest | RiverRequest): Answer;
export function solve(request: LightsRequest | MachinesRequest | HanoiRequest | RiverRequest): Answer | Machines;
export function solve(request: Request): Outcome;
"#;

/// Solves a request, and returns its outcome. Bad input throws an `Error`, with `line`, `column`
/// and `choices` where they apply.
#[wasm_bindgen(skip_typescript)]
pub fn solve(request: &JsValue) -> Result<JsValue, JsValue> {
    let solved = object_of(request)
        .and_then(|object| request_of(&bridge::with_bytes_as_arrays(object)))
        .and_then(|request| api::run(Cow::Owned(request), None, &budget()));
    match solved {
        Ok(solved) => Ok(solved.outcome.serialize(&Serializer::json_compatible())?),
        Err(error) => Err(thrown(&error)),
    }
}

/// For the page's worker, and not part of the API. Solves any request, with reports on the way.
#[wasm_bindgen(js_name = _solveForPage, skip_typescript)]
pub fn solve_for_page(request: &JsValue, report: &Function) -> Vec<u8> {
    reply(report, |budget, drafts| {
        // The page writes a board in the plain notation, but a pack is as the person pasted it.
        let request = match request_of(request)? {
            pack @ Request::Pack(_) => as_typed(pack)?,
            request => request,
        };
        Ok(api::run(Cow::Owned(request), Some(drafts), budget)?.outcome)
    })
}

/// For the page's worker, and not part of the API. Compares a log with the answers to a list.
#[wasm_bindgen(js_name = _checkForPage, skip_typescript)]
pub fn check_for_page(request: &JsValue, question: &[u8], report: &Function) -> Vec<u8> {
    check(request, question, report).map_or_else(Reply::Refused, Reply::Checked).to_bytes()
}

fn object_of(request: &JsValue) -> Result<&Object, Error> {
    if !request.is_object() || Array::is_array(request) {
        return refuse(RequestFault::NotAnObject);
    }
    Ok(request.unchecked_ref())
}

/// From a plain object.
fn request_of(request: &JsValue) -> Result<Request, Error> {
    let request = bridge::with_long_text_as_bytes(object_of(request)?);
    match serde_wasm_bindgen::from_value(request) {
        Ok(object) => Request::from_json(object),
        Err(_) => refuse(RequestFault::NotData { most: MAX_NESTING }),
    }
}

fn check(request: &JsValue, question: &[u8], report: &Function) -> Result<Report, Error> {
    let request = request_of(request)?;
    let budget = reporting(report, || None);
    let outcome = api::solve_within(&request, &budget)?;
    match (&request, outcome.machines(), postcard::from_bytes::<Question>(question)) {
        (Request::Machines(request), Some(list), Ok(question)) => {
            let text = request.text.as_deref().unwrap_or_default();
            budget.within(DEFAULT_SECONDS, || compare(text, list, &question, &budget))
        }
        _ => refuse(RequestFault::NotAnObject),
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
