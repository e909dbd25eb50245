//! What opens and closes: disclosures and dialogs.

use wasm_bindgen::JsCast;
use web_sys::{HtmlDetailsElement, HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::buttons::icon_button;
use super::icon::{Icon, icon};
use super::local::Local;
use super::say::say;
use crate::ui::browser::back;
use crate::words::page::Label;
use crate::words::phrase::Phrase;

/// A section that is closed until asked for. Its content is made only while it is open.
pub fn disclosure(
    title: Phrase,
    note: Option<Phrase>,
    open: &Local<bool>,
    content: &dyn Fn() -> Html,
) -> Html {
    let ontoggle = open.on(|open, event: Event| {
        *open = event.target_unchecked_into::<HtmlDetailsElement>().open();
    });
    html! {
        <details class="card" open={open.get()} {ontoggle}>
            <summary><b>{ say(title) }</b><span>{ note.map(say) }</span>{ icon(Icon::Down) }</summary>
            if open.get() { <div class="stack">{ content() }</div> }
        </details>
    }
}

#[derive(Properties, PartialEq)]
pub struct DialogProps {
    pub title: AttrValue,
    pub close: Callback<()>,
    pub children: Html,
}

/// A modal dialog, which gives the focus back when it goes. Back closes it.
#[component]
pub fn Dialog(DialogProps { title, close, children }: &DialogProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let opener = gloo::utils::document().active_element();
        let dialog = node.cast::<HtmlDialogElement>();
        if let Some(dialog) = &dialog {
            let _ = dialog.show_modal();
            back::cover();
        }
        move || {
            // Nothing outside can take the focus while it is still open.
            if let Some(dialog) = dialog {
                dialog.close();
            }
            if let Some(opener) = opener {
                let _ = opener.unchecked_into::<HtmlElement>().focus();
            }
        }
    });
    html! {
        <dialog ref={node} aria-label={title} onclose={close.reform(|_| ())}>
            <div class="stack">
                <div class="row spread">
                    <h2>{ title }</h2>
                    { icon_button(Icon::Close, Label::Close, close.clone()) }
                </div>
                { children.clone() }
            </div>
        </dialog>
    }
}

/// Closes a dialog, and then does what was chosen in it.
pub fn closing(close: &Callback<()>, act: Callback<()>) -> Callback<()> {
    let close = close.clone();
    Callback::from(move |()| {
        close.emit(());
        act.emit(());
    })
}
