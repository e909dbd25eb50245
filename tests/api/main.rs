//! Tests through the public API and the command line, against published and shared values.

mod arrays;
mod budgets;
mod cases;
mod cli;
mod custom;
mod errors;
mod frontier;
mod games;
mod guesses;
mod hints;
mod imports;
mod layers;
mod levels;
mod links;
mod notes;
mod ordered;
mod packs;
mod pictures;
mod pieces;
mod reading;
mod rules;
mod shrink;
mod square;
mod threads;
mod wiring;

use lamplighter::{Answer, Outcome, Request};
use serde_json::Value;

/// No test depends on the clock, so the time limit is lifted.
fn try_solve(mut request: Value) -> Result<Outcome, String> {
    request["timeLimit"] = 3600.into();
    let request: Request = serde_json::from_value(request).map_err(|error| error.to_string())?;
    lamplighter::solve(&request).map_err(|error| error.message)
}

/// The outcome of a request, or else that of each choice of its question. None if it is refused.
fn readings(request: &Value) -> Vec<Outcome> {
    let mut request = request.clone();
    request["timeLimit"] = 3600.into();
    let question = match lamplighter::solve(&serde_json::from_value(request.clone()).unwrap()) {
        Ok(outcome) => return vec![outcome],
        Err(error) => serde_json::to_value(error).unwrap(),
    };
    let chosen = |choice: &Value| {
        let mut request = request.clone();
        request.as_object_mut().unwrap().extend(choice["fields"].as_object().unwrap().clone());
        try_solve(request.clone()).unwrap_or_else(|error| panic!("{request}: {error}"))
    };
    question["choices"].as_array().into_iter().flatten().map(chosen).collect()
}

fn answer(request: Value) -> Answer {
    try_solve(request).unwrap().answer().unwrap().clone()
}

/// An outcome as JSON, apart from its notes, and the kinds of those.
fn with_notes_apart(outcome: &Outcome) -> (Value, Vec<String>) {
    let mut json = serde_json::to_value(outcome).unwrap();
    let notes = json.as_object_mut().unwrap().remove("notes");
    let kind = |note: &Value| note["kind"].as_str().unwrap().to_owned();
    (json, notes.iter().flat_map(|notes| notes.as_array().unwrap()).map(kind).collect())
}

/// A seeded choice of a number below a bound.
fn dice(mut seed: u64) -> impl FnMut(usize) -> usize {
    move |bound| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (seed >> 33) as usize % bound
    }
}

fn table(text: &str) -> impl Iterator<Item = Vec<&str>> {
    text.lines()
        .filter(|line| !line.starts_with('#'))
        .skip(1)
        .map(|line| line.split('\t').collect())
}
