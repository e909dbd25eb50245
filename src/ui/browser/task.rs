//! What a worker is asked to do, and how that is sent to `worker.js`.

use js_sys::Uint8Array;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::File;

use crate::api::check::report::Question;
use crate::api::kinds::Request;
use crate::api::kinds::machines::share::Share;
use crate::api::wire::to_bytes;
use crate::bridge;
use crate::vision::reading::Hints;

pub enum Task {
    Solve(Request),
    /// Solves some of a list's machines.
    SolveShare(Request, Share),
    /// Compares a person's answers with those of a list.
    Check(Request, Question),
    /// Reads a picture.
    See(Source, Hints),
}

/// An image, and the size at which the worker is to decode it.
#[derive(Clone, Serialize)]
pub struct Source {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    pub file: File,
    pub width: u32,
    pub height: u32,
}

/// The wasm file that a worker runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Program {
    Solver,
    Pictures,
}

#[derive(Serialize)]
struct Message {
    id: u32,
    task: &'static str,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    request: JsValue,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    details: Uint8Array,
}

impl Program {
    /// What `worker.js` knows it by.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solver => "solver",
            Self::Pictures => "pictures",
        }
    }
}

impl Task {
    /// The program that can do this task.
    pub fn program(&self) -> Program {
        if matches!(self, Self::See(..)) { Program::Pictures } else { Program::Solver }
    }

    /// The message that gives it to a worker, which repeats the `id` in its replies.
    pub fn message(&self, id: u32) -> Option<JsValue> {
        let (task, request, details) = match self {
            Self::Solve(request) => ("solve", as_object(request)?, Vec::new()),
            Self::SolveShare(request, share) => ("solve", as_object(request)?, to_bytes(share)),
            Self::Check(request, question) => ("check", as_object(request)?, to_bytes(question)),
            Self::See(source, hints) => {
                ("see", serde_wasm_bindgen::to_value(source).ok()?, to_bytes(hints))
            }
        };
        serde_wasm_bindgen::to_value(&Message { id, task, request, details: details[..].into() })
            .ok()
    }
}

fn as_object(request: &Request) -> Option<JsValue> {
    let request = request.serialize(&Serializer::json_compatible()).ok()?;
    Some(bridge::with_long_text_as_bytes(request.unchecked_ref()))
}
