//! The function `search`: breadth-first search of a puzzle that is written in JavaScript.

use js_sys::{Object, Reflect, TypeError};
use wasm_bindgen::prelude::*;

use super::convert::budget;
use super::script::{Halt, Script, misuse, property};
use crate::api;
use crate::puzzles::answer::Status;
use crate::search::breadth;
use crate::search::tree::Tree;
use crate::words::script::ScriptFault;

/// Searches, and returns `{status, moves, explored}`.
///
/// # Errors
///
/// What the puzzle's functions throw, or a `TypeError` if they do not describe a puzzle.
pub fn search(puzzle: &JsValue, options: &JsValue) -> Result<JsValue, JsValue> {
    let seconds = seconds(options)?;
    let budget = budget();
    let script = Script::new(puzzle, &budget)?;
    let mut tree = Tree::new(script.node(
        property(puzzle, "start")?,
        JsValue::UNDEFINED,
        ScriptFault::NoStart,
    )?);
    let goal = budget.within(seconds, || breadth::grow(&script, &mut tree, &budget));

    let (status, detail) = match goal {
        Ok(Some(goal)) => {
            (Status::Solved, Some(("moves", script.replay(&tree.path_to(goal))?.into())))
        }
        Ok(None) if !script.has_judged.get() => return Err(misuse(ScriptFault::NoVerdict)),
        Ok(None) => (Status::Unsolvable, None),
        Err(Halt::Stop(stop)) => {
            (Status::Stopped, Some(("reason", serde_wasm_bindgen::to_value(&stop)?)))
        }
        Err(Halt::Thrown(thrown)) => return Err(thrown),
    };
    let result = Object::new();
    let entries = [
        Some(("status", serde_wasm_bindgen::to_value(&status)?)),
        detail,
        Some(("explored", tree.len().into())),
    ];
    for (name, value) in entries.into_iter().flatten() {
        Reflect::set(&result, &name.into(), &value)?;
    }
    Ok(result.into())
}

fn seconds(options: &JsValue) -> Result<f64, JsValue> {
    let is_known = |name: JsValue| name == "timeLimit";
    if !(options.is_null_or_undefined()
        || options.is_object() && Reflect::own_keys(options)?.into_iter().all(is_known))
    {
        return Err(misuse(ScriptFault::Options));
    }
    let limit = property(options, "timeLimit")?;
    let limit = (!limit.is_null_or_undefined()).then(|| limit.as_f64().unwrap_or(f64::NAN));
    api::seconds(limit).map_err(|error| TypeError::new(&error.message).into())
}
