//! Small browser services: the clock, the clipboard, and files in and out.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Blob, BlobPropertyBag, CanvasRenderingContext2d, ClipboardEvent, DataTransfer, DragEvent,
    Event, File, HtmlAnchorElement, HtmlCanvasElement, HtmlElement, HtmlTextAreaElement, Url,
};
use yew::Callback;

use crate::format::error::{Error, refuse};
use crate::format::text::decode;

const MAX_TEXT_FILE: f64 = (64 << 20) as f64;

pub fn seconds() -> f64 {
    js_sys::Date::now() / 1000.0
}

pub fn seed() -> u64 {
    js_sys::Math::random().to_bits()
}

pub fn create<T: JsCast>(tag: &str) -> Option<T> {
    document().create_element(tag).ok()?.dyn_into().ok()
}

pub fn focus(selector: &str) {
    if let Some(element) = document()
        .query_selector(selector)
        .ok()
        .flatten()
        .and_then(|element| element.dyn_into::<HtmlElement>().ok())
    {
        let _ = element.focus();
    }
}

pub fn context(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    canvas.get_context("2d").ok()??.dyn_into().ok()
}

/// Tells `done` whether it worked.
pub fn copy(text: String, done: Callback<bool>) {
    spawn_local(async move {
        // There is no clipboard object on a page that is not served securely.
        let clipboard = window().navigator().clipboard();
        let copied =
            !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(&text)).await.is_ok();
        done.emit(copied || copy_by_selection(&text).unwrap_or(false));
    });
}

fn copy_by_selection(text: &str) -> Option<bool> {
    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = document, js_name = execCommand)]
        fn command(name: &str) -> bool;
    }
    let area: HtmlTextAreaElement = create("textarea")?;
    area.set_value(text);
    area.set_class_name("unseen");
    let host = document()
        .query_selector("dialog[open]")
        .ok()?
        .or_else(|| document().body().map(Into::into))?;
    host.append_child(&area).ok()?;
    area.select();
    let copied = command("copy");
    area.remove();
    Some(copied)
}

pub fn download(name: &str, blob: &Blob) -> Option<()> {
    let (link, url): (HtmlAnchorElement, _) =
        (create("a")?, Url::create_object_url_with_blob(blob).ok()?);
    link.set_href(&url);
    link.set_download(name);
    link.click();
    Timeout::new(60_000, move || _ = Url::revoke_object_url(&url)).forget();
    Some(())
}

pub fn download_text(name: &str, media_type: &str, text: &str) {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    if let Ok(blob) =
        Blob::new_with_str_sequence_and_options(&js_sys::Array::of1(&text.into()), &options)
    {
        download(name, &blob);
    }
}

pub fn read_text(file: File, done: Callback<Result<String, Error>>) {
    if file.size() > MAX_TEXT_FILE {
        return done.emit(refuse!("the file is past the page's limit of 64 MiB"));
    }
    spawn_local(async move {
        let buffer = JsFuture::from(file.array_buffer())
            .await
            .map_err(|_| Error::new("the file could not be read"));
        done.emit(buffer.and_then(|buffer| decode(js_sys::Uint8Array::new(&buffer).to_vec())));
    });
}

pub fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<web_sys::Element>().ok());
    target.is_some_and(|target| target.closest(selector).ok().flatten().is_some())
}

/// Whether a key or a paste belongs to a text field or a dialog, and not to the page.
pub fn is_typing(event: &Event) -> bool {
    is_within(event, "textarea, input[type=text], input[type=search], input[type=number], dialog")
}

/// Listens on the window for things that are pasted or dropped. `take` says whether it took one.
pub fn on_paste_or_drop(
    take: impl Fn(&Event, DataTransfer) -> bool + Clone + 'static,
) -> [EventListener; 3] {
    let (window, options) = (window(), EventListenerOptions::enable_prevent_default());
    ["paste", "drop", "dragover"].map(|kind| {
        let take = take.clone();
        EventListener::new_with_options(&window, kind, options, move |event| {
            let data = if kind == "paste" {
                event.unchecked_ref::<ClipboardEvent>().clipboard_data()
            } else {
                event.unchecked_ref::<DragEvent>().data_transfer()
            };
            if kind == "dragover" || data.is_some_and(|data| take(event, data)) {
                event.prevent_default();
            }
        })
    })
}
