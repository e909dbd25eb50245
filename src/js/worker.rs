//! What `worker.js` calls for the page. Each function gives the bytes of a `Reply`.

use std::borrow::Cow;
use std::cell::Cell;
use std::ops::ControlFlow;

use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;

use super::convert::{budget, read_request};
use crate::api;
use crate::api::check::compare::compare;
use crate::api::check::report::Report;
use crate::api::kinds::Request;
use crate::api::kinds::machines::MachinesRequest;
use crate::api::outcome::Outcome;
use crate::api::typed::as_typed;
use crate::api::wire::{Reply, from_bytes, to_bytes};
use crate::budget::Budget;
use crate::format::error::{Error, refuse};
use crate::limits::DEFAULT_SECONDS;
use crate::vision::picture::Picture;
use crate::vision::reading::Unseen;
use crate::words::faults::RequestFault;

/// For the page's worker, and not part of the API.
#[wasm_bindgen(js_name = _build, skip_typescript)]
pub fn build() -> String {
    env!("LAMPLIGHTER_BUILD").to_owned()
}

/// Solves a request, or one `share` of its machines. It calls `report` with the progress, and with
/// any better outcome, on the way.
pub fn solve(request: &JsValue, share: &[u8], report: &Function) -> Vec<u8> {
    let draft = Cell::new(None);
    let budget = reporting(report, || draft.take());
    let solved = read_request(request).and_then(|request| {
        let request = match request {
            // The page writes a board in the plain notation, but a pack is as the person pasted it.
            pack @ Request::Pack(_) => as_typed(pack)?,
            Request::Machines(list) => MachinesRequest { share: from_bytes(share), ..list }.into(),
            request => request,
        };
        api::run(Cow::Owned(request), Some(&|outcome| draft.set(Some(outcome))), &budget)
    });
    to_bytes(&solved.map_or_else(Reply::Refused, |solved| Reply::Solved(solved.outcome)))
}

/// Compares the log in a `question` with the answers to a list of machines.
pub fn check(request: &JsValue, question: &[u8], report: &Function) -> Vec<u8> {
    to_bytes(&compared(request, question, report).map_or_else(Reply::Refused, Reply::Checked))
}

fn compared(request: &JsValue, question: &[u8], report: &Function) -> Result<Report, Error> {
    let request = read_request(request)?;
    let budget = reporting(report, || None);
    let outcome = api::solve_within(&request, &budget)?;
    match (&request, outcome.machines(), from_bytes(question)) {
        (Request::Machines(request), Some(list), Some(question)) => {
            let text = request.text.as_deref().unwrap_or_default();
            budget.within(DEFAULT_SECONDS, || compare(text, list, &question, &budget))
        }
        _ => refuse(RequestFault::NotAnObject),
    }
}

/// Reads a picture that the browser has decoded. There are no `pixels` if it could not.
///
/// # Panics
///
/// If the `hints` are not those of a page of this build.
pub fn see(pixels: Option<Vec<u8>>, width: usize, height: usize, hints: &[u8]) -> Vec<u8> {
    let hints = from_bytes(hints).expect("the page is of the same build");
    let read = |pixels| crate::vision::read::read(&Picture { width, height, pixels }, &hints);
    let seen = pixels.map_or(Err(Unseen::Damaged), |pixels| read(pixels).ok_or(Unseen::NoBoard));
    to_bytes(&Reply::Seen(seen))
}

/// A budget that calls `report` with its progress, and with any `draft`.
fn reporting<'a>(report: &'a Function, draft: impl Fn() -> Option<Outcome> + 'a) -> Budget<'a> {
    budget().watch(move |progress| {
        let bytes = to_bytes(&Reply::Working(*progress, draft()));
        let _ = report.call1(&JsValue::NULL, &Uint8Array::from(&bytes[..]));
        ControlFlow::Continue(())
    })
}
