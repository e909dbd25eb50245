//! Elements, events, the clock and chance.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{
    CanvasRenderingContext2d, Element, Event, HtmlCanvasElement, HtmlElement, KeyboardEvent,
};

/// A clock, in seconds.
pub fn seconds() -> f64 {
    js_sys::Date::now() / 1000.0
}

/// A new seed each time.
pub fn seed() -> u64 {
    js_sys::Math::random().to_bits()
}

/// A new element, which is not yet on the page.
pub fn create<T: JsCast>(tag: &str) -> Option<T> {
    document().create_element(tag).ok()?.dyn_into().ok()
}

/// Gives the focus to the first element that matches.
pub fn focus(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

/// Moves the focus, once the page has been drawn again.
pub fn focus_soon(selector: &'static str) {
    gloo::timers::callback::Timeout::new(0, move || focus(selector)).forget();
}

/// As following a link does.
pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// What a canvas is drawn on with.
pub fn context(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    canvas.get_context("2d").ok()??.dyn_into().ok()
}

fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

/// The number in an attribute of the event's target.
pub fn number_of(event: &Event, attribute: &str) -> Option<usize> {
    target(event)?.get_attribute(attribute)?.parse().ok()
}

/// Whether the event's target is, or is inside, an element that matches.
pub fn is_within(event: &Event, selector: &str) -> bool {
    target(event).is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

/// Whether a key or a paste belongs to a text field or a dialog, and not to the page.
pub fn is_typing(event: &Event) -> bool {
    is_within(event, "textarea, input[type=text], input[type=search], input[type=number], dialog")
}

/// Where an arrow key points.
#[derive(Clone, Copy)]
pub struct Arrow {
    pub right: f64,
    pub down: f64,
}

/// `None` for any other key.
pub fn arrow(event: &KeyboardEvent) -> Option<Arrow> {
    let (right, down) = match event.key().as_str() {
        "ArrowLeft" => (-1.0, 0.0),
        "ArrowRight" => (1.0, 0.0),
        "ArrowUp" => (0.0, -1.0),
        "ArrowDown" => (0.0, 1.0),
        _ => return None,
    };
    Some(Arrow { right, down })
}

/// Listens on the window for keys that no field, dialog or board has taken. `take` says whether it
/// took one.
pub fn on_free_key(take: impl Fn(&KeyboardEvent) -> bool + 'static) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), "keydown", options, move |event| {
        let is_free = !event.default_prevented() && !is_typing(event);
        if is_free && event.dyn_ref().is_some_and(&take) {
            event.prevent_default();
        }
    })
}
