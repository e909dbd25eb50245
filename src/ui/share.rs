//! Links out, and the list of earlier work.

use yew::prelude::*;

use super::address::MAX_ADDRESS;
use super::app::PageProps;
use super::widgets::{Dialog, Icon, button, icon, use_flash};
use super::{browser, storage};
use crate::editor::document::{Bookmark, Document};
use crate::editor::workspace::Action;
use crate::format::text::{counted, grouped};
use crate::puzzles::lights::presets::Preset;

/// Some chat apps take no longer message.
const CHAT_LENGTH: usize = 2000;

/// Copies a link, built from the state since the address may lag, and tells `say` how it went.
pub fn copy_link(document: &Document, bookmark: Bookmark, say: Callback<String>) {
    let address = gloo::utils::window().location().href().unwrap_or_default();
    let link =
        format!("{}{}", address.split('#').next().unwrap_or_default(), document.link(bookmark));
    if link.len() > MAX_ADDRESS {
        return say.emit("This is too large for a link. Share it as text.".to_owned());
    }
    let length = link.len();
    let words = move |copied| match copied {
        false => "The browser would not copy. Copy the address instead.".to_owned(),
        true if length > CHAT_LENGTH => format!(
            "Link copied. At {} characters, it is too long for some chat apps.",
            grouped(length)
        ),
        true => "Link copied.".to_owned(),
    };
    browser::copy(link, say.reform(words));
}

#[component]
pub fn ShareButton(PageProps { session }: &PageProps) -> Html {
    let (message, say) = use_flash();
    let session = session.clone();
    html! { <>
        <button type="button" class="button share" onclick={move |_| copy_link(&session.document, session.bookmark, say.clone())}>
            { icon(Icon::Link) }<span>{ "Copy link" }</span>
        </button>
        { message }
    </> }
}

fn title(document: &Document) -> String {
    match document {
        Document::Lights(board) => {
            let game = board.preset.map_or("Lights", |preset: &Preset| preset.title);
            format!("{game}, {} × {}", board.lights.board.rows, board.lights.board.columns)
        }
        Document::Machines(machines) => {
            format!("Machines, {}", counted(machines.text.lines().count(), "line"))
        }
        Document::Hanoi(hanoi) => format!("Hanoi, {}", counted(hanoi.start.len(), "disc")),
        Document::River(river) => format!("River, {}", counted(river.pairs, "pair")),
    }
}

#[component]
pub fn EarlierWork(PageProps { session }: &PageProps) -> Html {
    let list = use_state(|| None::<Vec<Document>>);
    let (opener, closer) = (list.setter(), list.setter());
    let close = Callback::from(move |()| closer.set(None));
    let open = move |_| {
        let links = storage::load().unwrap_or_default().links;
        opener.set(Some(
            links.iter().filter_map(|link| Some(Document::open(link).ok()?.0)).collect(),
        ));
    };
    let entry = |document: &Document| {
        let (start, close) = (session.on(Action::Start(document.clone())), close.clone());
        html! { <li>{ button(&title(document), Callback::from(move |()| { close.emit(()); start.emit(()); })) }</li> }
    };
    html! { <>
        <button type="button" class="plain" onclick={open}>{ "Earlier work" }</button>
        if let Some(documents) = &*list {
            <Dialog title="Earlier work" close={close.clone()}>
                if documents.is_empty() { <p>{ "Nothing is stored on this device yet." }</p> }
                <ul class="stack">{ for documents.iter().map(entry) }</ul>
            </Dialog>
        }
    </> }
}
