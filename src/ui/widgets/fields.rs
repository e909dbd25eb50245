//! Fields with labels.

use web_sys::{HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::say::{heading, say};
use crate::words::phrase::Phrase;

/// A control under its label.
pub fn field(label: impl Into<Phrase>, control: Html) -> Html {
    html! { <label class="field"><span>{ say(label) }</span>{ control }</label> }
}

/// A box to tick.
pub fn checkbox(label: impl Into<Phrase>, checked: bool, set: &Callback<bool>) -> Html {
    let onchange =
        set.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! { <label class="check"><input type="checkbox" {checked} {onchange} />{ say(label) }</label> }
}

/// One line of text.
pub fn text_input(label: impl Into<Phrase>, value: String, set: &Callback<String>) -> Html {
    hinted_input(label, value, None, set)
}

/// A text input that shows a `hint` while it is empty.
pub fn hinted_input(
    label: impl Into<Phrase>,
    value: String,
    hint: Option<Phrase>,
    set: &Callback<String>,
) -> Html {
    let oninput = on_line(set);
    field(
        label,
        html! { <input type="text" autocapitalize="off" spellcheck="false" placeholder={hint.map(say)} {value} {oninput} /> },
    )
}

/// The handler for typing in a box of one line.
pub fn on_line(set: &Callback<String>) -> Callback<InputEvent> {
    set.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value())
}

/// Passes on what is typed into a text area.
pub fn on_text(set: &Callback<String>) -> Callback<InputEvent> {
    set.reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value())
}

/// A list to choose from.
pub fn select<T: Clone + PartialEq + 'static>(
    label: impl Into<Phrase>,
    options: Vec<(T, Phrase)>,
    chosen: &T,
    choose: Callback<T>,
) -> Html {
    let label = label.into();
    field(label.clone(), bare_select(label, options, chosen, choose))
}

/// A drop-down list whose label is only for screen readers.
pub fn bare_select<T: Clone + PartialEq + 'static>(
    label: impl Into<Phrase>,
    options: Vec<(T, Phrase)>,
    chosen: &T,
    choose: Callback<T>,
) -> Html {
    let (values, names): (Vec<T>, Vec<Phrase>) = options.into_iter().unzip();
    let chosen = values.iter().position(|value| value == chosen).unwrap_or(0);
    let choose = choose.reform(move |at: usize| values[at].clone());
    html! { <Select label={label.into()} {names} {chosen} {choose} /> }
}

#[derive(Properties, PartialEq)]
struct SelectProps {
    label: Phrase,
    names: Vec<Phrase>,
    chosen: usize,
    choose: Callback<usize>,
}

#[component]
fn Select(SelectProps { label, names, chosen, choose }: &SelectProps) -> Html {
    let node = use_node_ref();
    // Once a person has used it, a select no longer follows its options' attributes.
    let element = node.clone();
    let index = *chosen as i32;
    use_effect(move || {
        if let Some(select) = element.cast::<HtmlSelectElement>() {
            select.set_selected_index(index);
        }
    });
    let choose = choose.clone();
    let redraw = use_force_update();
    let onchange = move |event: Event| {
        choose.emit(event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize);
        // A choice that is refused must not stay in sight.
        redraw.force_update();
    };
    let options = names.iter().map(|name| html! { <option>{ heading(name.clone()) }</option> });
    html! { <select ref={node} aria-label={say(label.clone())} {onchange}>{ for options }</select> }
}
