//! Keeps the page from changing under a finger that taps twice.

use std::cell::RefCell;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, MouseEvent, PointerEvent};
use yew::{hook, use_effect, use_effect_with};

use super::dom;
use crate::editor::stored::WorkId;

/// A second tap comes within this time, and this many pixels.
const DOUBLE_SECONDS: f64 = 0.5;
const FINGER_PIXELS: i32 = 30;
const MOUSE_PIXELS: i32 = 4;
/// How long a control is held in its place. The answer to its change may take a moment.
const HELD_SECONDS: f64 = 1.5;
/// The controls that are tapped again and again, and change the size of what is above them.
const HELD: &str =
    ".page .stepper, .page .link, .page .pager, .page .setup button, .page .setup select";

struct Tap {
    target: Element,
    x: i32,
    y: i32,
    seconds: f64,
    /// If its control is to be held: where that was in the window, and how far the page was scrolled.
    held: Option<Held>,
}

struct Held {
    control: Element,
    top: f64,
    scrolled: f64,
}

thread_local! {
    static LAST: RefCell<Option<Tap>> = const { RefCell::new(None) };
}

/// Notes each tap. The second of two is dropped if the first one's target has gone, as when a
/// dialog closes, since it would land on whatever lay beneath.
pub fn listen() -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), "click", options, |event| {
        let Some(click) = event.dyn_ref::<MouseEvent>().filter(|click| click.detail() > 0) else {
            return;
        };
        if LAST.with_borrow(|last| last.as_ref().is_some_and(|last| is_stray(click, last))) {
            event.prevent_default();
            event.stop_propagation();
        } else {
            LAST.set(tap_of(event, click));
        }
    })
}

fn tap_of(event: &Event, click: &MouseEvent) -> Option<Tap> {
    let target: Element = event.target()?.dyn_into().ok()?;
    let held = target.closest(HELD).ok()?.map(|control| Held {
        top: control.get_bounding_client_rect().top(),
        scrolled: scrolled(),
        control,
    });
    Some(Tap { target, x: click.client_x(), y: click.client_y(), seconds: dom::seconds(), held })
}

fn is_stray(click: &MouseEvent, last: &Tap) -> bool {
    let is_mouse =
        click.dyn_ref::<PointerEvent>().is_some_and(|event| event.pointer_type() == "mouse");
    let reach = if is_mouse { MOUSE_PIXELS } else { FINGER_PIXELS };
    let is_near = (click.client_x() - last.x).abs().max((click.client_y() - last.y).abs()) <= reach;
    is_near && dom::seconds() - last.seconds < DOUBLE_SECONDS && !last.target.is_connected()
}

/// The control that was just tapped is not held in its place.
pub fn let_go() {
    LAST.with_borrow_mut(|last| last.as_mut().map(|tap| tap.held = None));
}

fn scrolled() -> f64 {
    window().scroll_y().unwrap_or(0.0)
}

fn stage() -> Option<HtmlElement> {
    document().query_selector(".stage").ok()??.dyn_into().ok()
}

/// Keeps the control that was just tapped in its place, after each drawing of this piece of work.
#[hook]
pub fn use_steady_controls(work: WorkId) {
    use_effect_with(work, |_| {
        if let Some(stage) = stage() {
            let _ = stage.style().remove_property("min-height");
        }
    });
    use_effect(hold_in_place);
}

fn hold_in_place() {
    LAST.with_borrow_mut(|last| {
        let Some(Tap { held: Some(held), seconds, .. }) = last else { return };
        // A shorter page may have scrolled up by itself. Further down is the person's doing.
        let is_wanted =
            dom::seconds() - *seconds < HELD_SECONDS && scrolled() <= held.scrolled + 1.0;
        if !is_wanted || !held.control.is_connected() {
            return;
        }
        let drift = || held.control.get_bounding_client_rect().top() - held.top;
        window().scroll_by_with_x_and_y(0.0, drift());
        // At the top of the page there is nothing to scroll, so the picture keeps its room.
        if drift() < -1.0
            && let Some(stage) = stage()
            && stage.get_bounding_client_rect().bottom() <= held.top + drift()
        {
            let height = stage.get_bounding_client_rect().height() - drift();
            let _ = stage.style().set_property("min-height", &format!("{height}px"));
        }
        held.scrolled = scrolled();
    });
}
