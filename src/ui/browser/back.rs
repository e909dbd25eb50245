//! Lets Back close a dialog.
//!
//! A dialog lays a copy of the present entry of the history over it. Back then only takes that copy
//! away. A dialog that is closed in another way leaves its copy, since going back by script would race
//! with what is done next. The next new entry takes the copy's place, or else Back passes through it.

use std::cell::Cell;

use gloo::utils::{document, history};
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

/// How the state of a copy ends, and that of the entry under it.
const OVER: &str = " over";
const UNDER: &str = " under";

thread_local! {
    /// Whether the last entry that was seen is a copy.
    static WAS_OVER: Cell<bool> = const { Cell::new(false) };
}

fn state() -> String {
    history().state().ok().and_then(|state| state.as_string()).unwrap_or_default()
}

/// The state of the present entry, without this module's mark.
pub fn own_state() -> String {
    state().trim_end_matches(OVER).trim_end_matches(UNDER).to_owned()
}

/// Whether the present entry is a copy.
pub fn is_a_copy() -> bool {
    state().ends_with(OVER)
}

/// Is called when a dialog opens.
pub fn cover() {
    if !is_a_copy() {
        let own = own_state();
        let _ = history().replace_state(&(own.clone() + UNDER).into(), "");
        let _ = history().push_state(&(own + OVER).into(), "");
    }
    WAS_OVER.set(is_a_copy());
}

/// Writes the `own` state and the address of the present entry, or of a new one.
pub fn write(own: &str, link: Option<&str>, is_new: bool) {
    // If the browser refuses, the work is still stored, and the next write may succeed.
    let _ = match (is_new, is_a_copy()) {
        (true, false) => history().push_state_with_url(&own.into(), "", link),
        (false, true) => history().replace_state_with_url(&format!("{own}{OVER}").into(), "", link),
        _ => history().replace_state_with_url(&own.into(), "", link),
    };
    WAS_OVER.set(is_a_copy());
}

/// Whether the history has just gone from a copy to the entry under it.
pub fn has_left_a_copy() -> bool {
    WAS_OVER.replace(is_a_copy()) && state().ends_with(UNDER)
}

/// Does what that Back was for: closes the dialog, or else goes further back.
pub fn close_or_go_on() {
    match document().query_selector("dialog[open]") {
        Ok(Some(dialog)) => dialog.unchecked_into::<HtmlDialogElement>().close(),
        _ => _ = history().back(),
    }
}
