//! The controls that every page uses.

use gloo::timers::callback::Timeout;
use web_sys::{
    File, HtmlDetailsElement, HtmlDialogElement, HtmlInputElement, HtmlSelectElement,
    HtmlTextAreaElement,
};
use yew::prelude::*;

use super::browser;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Lamp,
    Link,
    Undo,
    Redo,
    Close,
    Copy,
    Minus,
    Plus,
    First,
    Previous,
    Next,
    Play,
    Pause,
    Down,
    Arrow,
}

pub fn icon(icon: Icon) -> Html {
    let path = match icon {
        Icon::Lamp => {
            "M9 18h6M10 21h4M12 3a6 6 0 0 0-4 10.5c.7.7 1 1.5 1 2h6c0-.5.3-1.3 1-2A6 6 0 0 0 12 3z"
        }
        Icon::Link => "M10 14l4-4M9 7l2-2a4.5 4.5 0 0 1 8 8l-2 2M15 17l-2 2a4.5 4.5 0 0 1-8-8l2-2",
        Icon::Undo => "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3",
        Icon::Redo => "M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h3",
        Icon::Close => "M6 6l12 12M18 6L6 18",
        Icon::Copy => "M9 9h11v11H9zM5 15H4V4h11v1",
        Icon::Minus => "M6 12h12",
        Icon::Plus => "M6 12h12M12 6v12",
        Icon::First => "M6 5v14M18 5l-7 7 7 7",
        Icon::Previous => "M15 5l-7 7 7 7",
        Icon::Next => "M9 5l7 7-7 7",
        Icon::Play => "M7 4l13 8-13 8z",
        Icon::Pause => "M8 5v14M16 5v14",
        Icon::Down => "M6 9l6 6 6-6",
        Icon::Arrow => "M12 20V4M6 10l6-6 6 6",
    };
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
}

pub fn capitalised(words: &str) -> String {
    let (first, rest) = words.split_at_checked(1).unwrap_or(("", words));
    first.to_ascii_uppercase() + rest
}

/// A message as a sentence of its own.
pub fn sentence(message: &str) -> String {
    capitalised(message) + if message.ends_with(['.', '?']) { "" } else { "." }
}

pub fn button(label: &str, press: Callback<()>) -> Html {
    html! { <button type="button" class="button" onclick={press.reform(|_| ())}>{ label }</button> }
}

pub fn primary_button(label: &str, press: Callback<()>) -> Html {
    html! { <button type="button" class="button primary" onclick={press.reform(|_| ())}>{ label }</button> }
}

/// Without `press` it is disabled, but keeps the keyboard's focus.
pub fn icon_button(picture: Icon, label: &str, press: Option<Callback<()>>) -> Html {
    let (label, disabled) = (AttrValue::from(label.to_owned()), press.is_none().then_some("true"));
    html! {
        <button type="button" class="button square" aria-label={&label} title={&label} aria-disabled={disabled}
            onclick={press.map(|press| press.reform(|_| ()))}>{ icon(picture) }</button>
    }
}

pub fn field(label: &str, control: Html) -> Html {
    html! { <label class="field"><span>{ label }</span>{ control }</label> }
}

pub fn stepper(
    label: &str,
    value: usize,
    range: std::ops::RangeInclusive<usize>,
    set: &Callback<usize>,
) -> Html {
    let (least, most, typed) = (*range.start(), *range.end(), set.clone());
    let step = |to: usize| range.contains(&to).then(|| set.reform(move |()| to));
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let wanted = crate::format::text::natural(&input.value())
            .map_or(value, |wanted| wanted.clamp(least as u64, most as u64) as usize);
        // The new value comes back as a property, unless it is refused.
        input.set_value(&value.to_string());
        typed.emit(wanted);
    };
    html! {
        <div class="field">
            <span aria-hidden="true">{ label }</span>
            <div class="stepper">
                { icon_button(Icon::Minus, &format!("Fewer {}", label.to_ascii_lowercase()), step(value.wrapping_sub(1))) }
                <input type="number" inputmode="numeric" aria-label={label.to_owned()} value={value.to_string()} {onchange} />
                { icon_button(Icon::Plus, &format!("More {}", label.to_ascii_lowercase()), step(value + 1)) }
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct SelectProps {
    label: AttrValue,
    options: Vec<String>,
    chosen: usize,
    choose: Callback<usize>,
}

#[component]
fn Select(props: &SelectProps) -> Html {
    let (node, chosen) = (use_node_ref(), props.chosen);
    // Once a person has used it, a select no longer follows its options' attributes.
    let element = node.clone();
    use_effect(move || {
        _ = element
            .cast::<HtmlSelectElement>()
            .inspect(|select| select.set_selected_index(chosen as i32));
    });
    let (choose, redraw) = (props.choose.clone(), use_force_update());
    let onchange = move |event: Event| {
        choose.emit(event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize);
        redraw.force_update();
    };
    let options = props.options.iter().map(|option| html! { <option>{ option }</option> });
    field(
        &props.label,
        html! { <select ref={node} aria-label={&props.label} {onchange}>{ for options }</select> },
    )
}

pub fn select(
    label: &'static str,
    options: &[&str],
    chosen: usize,
    choose: Callback<usize>,
) -> Html {
    html! { <Select {label} options={options.iter().map(|&option| option.to_owned()).collect::<Vec<_>>()} {chosen} {choose} /> }
}

pub fn segments(
    label: &'static str,
    options: &[&'static str],
    chosen: usize,
    choose: &Callback<usize>,
) -> Html {
    let segment = |(at, &name): (usize, &&'static str)| {
        html! { <button type="button" aria-pressed={(at == chosen).to_string()} onclick={choose.reform(move |_| at)}>{ name }</button> }
    };
    html! { <div class="segments" role="group" aria-label={label}>{ for options.iter().enumerate().map(segment) }</div> }
}

pub fn checkbox(label: &str, checked: bool, set: &Callback<bool>) -> Html {
    html! { <label class="check"><input type="checkbox" {checked} onchange={set.reform(move |_| !checked)} />{ label }</label> }
}

pub fn text_input(label: &str, value: &str, set: &Callback<String>) -> Html {
    let oninput =
        set.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    field(
        label,
        html! { <input type="text" autocapitalize="off" spellcheck="false" value={value.to_owned()} {oninput} /> },
    )
}

pub fn on_text(set: &Callback<String>) -> Callback<InputEvent> {
    set.reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value())
}

pub fn file_button(label: &str, accept: Option<&'static str>, take: Callback<File>) -> Html {
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            take.emit(file);
        }
        input.set_value("");
    };
    html! { <label class="button">{ label }<input type="file" class="unseen" {accept} {onchange} /></label> }
}

/// The setter of a state, as a callback.
pub fn setter<T: 'static>(state: &UseStateHandle<T>) -> Callback<T> {
    let setter = state.setter();
    Callback::from(move |value| setter.set(value))
}

/// A message that shows for a few seconds, and the callback that shows it.
#[hook]
pub fn use_flash() -> (Html, Callback<String>) {
    let message = use_state(String::new);
    let clear = message.setter();
    use_effect_with((*message).clone(), move |message| {
        let timer = (!message.is_empty()).then(|| {
            Timeout::new(1500 + 60 * message.len() as u32, move || clear.set(String::new()))
        });
        move || drop(timer)
    });
    (
        html! { <span role="status" class={if message.is_empty() { "unseen" } else { "toast" }}>{ &*message }</span> },
        setter(&message),
    )
}

pub fn copy_and_say(text: String, say: &Callback<String>) {
    browser::copy(
        text,
        say.reform(|copied| {
            if copied { "Copied." } else { "The browser would not copy." }.to_owned()
        }),
    );
}

/// A section that is closed until asked for. Its content is made only while it is open.
pub fn disclosure(
    title: &'static str,
    note: &str,
    open: &UseStateHandle<bool>,
    content: impl FnOnce() -> Html,
) -> Html {
    let ontoggle = setter(open)
        .reform(|event: Event| event.target_unchecked_into::<HtmlDetailsElement>().open());
    html! {
        <details class="card" open={**open} {ontoggle}>
            <summary><b>{ title }</b><span>{ note }</span>{ icon(Icon::Down) }</summary>
            if **open { <div class="stack">{ content() }</div> }
        </details>
    }
}

#[derive(Properties, PartialEq)]
pub struct DialogProps {
    pub title: AttrValue,
    pub close: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Dialog(props: &DialogProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let (dialog, opener) =
            (node.cast::<HtmlDialogElement>(), gloo::utils::document().active_element());
        dialog.inspect(|dialog| _ = dialog.show_modal());
        move || {
            _ = opener.map(|opener| {
                wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlElement>(opener).focus()
            });
        }
    });
    html! {
        <dialog ref={node} aria-label={&props.title} onclose={props.close.reform(|_| ())}>
            <div class="stack">
                <div class="row spread"><h2>{ &props.title }</h2>{ icon_button(Icon::Close, "Close", Some(props.close.clone())) }</div>
                { props.children.clone() }
            </div>
        </dialog>
    }
}
