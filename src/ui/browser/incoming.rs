//! What is pasted or dropped on the page.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event, File};

use super::dom;
use crate::editor::document::Document;

pub enum Incoming {
    Text(String),
    Picture(File),
    /// Of any other type, or of none. CSV may come as a spreadsheet's.
    File(File),
}

impl Incoming {
    /// A word processor or a spreadsheet copies a picture beside its text, and the text is what
    /// counts. Beside a file that is dropped or copied, text is only its address or its name.
    fn from_transfer(data: &DataTransfer, is_dropped: bool) -> Option<Self> {
        let text = data.get_data("text").unwrap_or_default();
        let has_text = !text.trim().is_empty();
        let is_meant = |file: &File| is_dropped || !has_text || text.trim().ends_with(&file.name());
        match data.files().and_then(|files| files.get(0)).filter(is_meant) {
            Some(file) if file.type_().starts_with("image/") => Some(Self::Picture(file)),
            Some(file) => Some(Self::File(file)),
            None => has_text.then_some(Self::Text(text)),
        }
    }
}

/// Listens on the window. `take` says whether it took what came.
pub fn listen(take: impl Fn(&Event, Incoming) -> bool + Clone + 'static) -> [EventListener; 3] {
    let options = EventListenerOptions::enable_prevent_default();
    let on = |kind: &'static str, read: fn(&Event) -> Option<Incoming>| {
        let take = take.clone();
        EventListener::new_with_options(&window(), kind, options, move |event| {
            if read(event).is_some_and(|incoming| take(event, incoming)) {
                event.prevent_default();
            }
        })
    };
    [
        on("paste", |event| {
            Incoming::from_transfer(
                &event.unchecked_ref::<ClipboardEvent>().clipboard_data()?,
                false,
            )
        }),
        on("drop", |event| {
            Incoming::from_transfer(&event.unchecked_ref::<DragEvent>().data_transfer()?, true)
        }),
        // Without this, nothing may be dropped.
        EventListener::new_with_options(&window(), "dragover", options, Event::prevent_default),
    ]
}

/// Opens a link of ours that is pasted on any tab. An installed page has no address bar for it.
pub fn follow_links() -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), "paste", options, |event| {
        let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
        let text = data.and_then(|data| data.get_data("text").ok()).unwrap_or_default();
        if let Some(link) = link_in(&text).filter(|_| !dom::is_typing(event)) {
            event.stop_propagation();
            let _ = window().location().set_hash(link);
        }
    })
}

fn link_in(text: &str) -> Option<&str> {
    let link = text[text.find("#/")?..].split_whitespace().next()?;
    let (kind, _) = link.split_once('?')?;
    Document::open(kind).is_ok().then_some(link)
}
