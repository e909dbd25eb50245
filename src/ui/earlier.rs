//! The list of earlier work.

use std::rc::Rc;

use js_sys::Date;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::backup::Backup;
use super::browser::storage::stored_work;
use super::browser::{host, saver};
use super::lights::board_thumbnail;
use super::store::Store;
use super::widgets::{Dialog, Icon, Shared, button, emblem, icon_button, outline, say, use_local};
use crate::editor::document::Document;
use crate::editor::stored::Entry;
use crate::editor::workspace::Address;
use crate::words::page::{EarlierText, Label};
use crate::words::phrase::Phrase;

/// Entries that are drawn at a time.
const LISTED: usize = 200;

#[derive(Properties, PartialEq)]
pub struct EarlierProps {
    pub store: Shared<Store>,
    /// Changes whenever the stored work may have.
    pub saves: u32,
}

#[component]
pub fn EarlierWork(EarlierProps { store, saves }: &EarlierProps) -> Html {
    let is_open = use_local((), || false);
    let opened = store.clone();
    let set_open = is_open.on(move |is_open, wanted| {
        *is_open = wanted;
        opened.is_listing.set(wanted);
    });
    let saved = store.clone();
    let open = set_open.reform(move |_| {
        saved.save();
        true
    });
    html! { <>
        <button type="button" class="plain" data-testid="earlier-work" onclick={open}>{ say(Label::EarlierWork) }</button>
        if is_open.get() {
            <List store={store.clone()} saves={*saves} close={set_open.reform(|()| false)} />
        }
    </> }
}

#[derive(Properties, PartialEq)]
struct ListProps {
    store: Shared<Store>,
    saves: u32,
    close: Callback<()>,
}

/// Deletes every entry that holds this work.
fn delete(work: &Entry) {
    for entry in stored_work().entries().iter().filter(|entry| entry.digest == work.digest) {
        saver::delete(entry);
    }
}

#[component]
fn List(ListProps { store, close, .. }: &ListProps) -> Html {
    let most = use_local((), || LISTED);
    // The link of the work that was deleted last.
    let deleted = use_local((), || None::<Rc<str>>);
    // Until the list is closed, a deletion can be taken back.
    use_effect_with((), |()| || spawn_local(saver::delete_unused_pictures()));
    let mut entries: Vec<Entry> = Vec::new();
    for entry in stored_work().entries() {
        if entries.iter().all(|listed| listed.digest != entry.digest) {
            entries.push(entry);
        }
    }
    let open = {
        let store = store.0.clone();
        let close = close.clone();
        Callback::from(move |entry| {
            close.emit(());
            store.open_copy(entry, Address::Push);
        })
    };
    let set_deleted = deleted.setter();
    let remove = Callback::from(move |entry: Entry| {
        let set_deleted = set_deleted.clone();
        spawn_local(async move {
            let link = saver::link_of(&entry).await;
            delete(&entry);
            set_deleted.emit(link.map(Rc::from));
        });
    });
    let store = store.clone();
    let taken_back = deleted.clone();
    let restore = Callback::from(move |()| {
        if let Some(link) = taken_back.update(Option::take) {
            store.store_link(&link);
        }
    });
    let row = |entry: &Entry| {
        html! { <Row key={entry.digest} entry={entry.clone()} open={&open} remove={&remove} /> }
    };
    html! {
        <Dialog title={say(Label::EarlierWork)} {close}>
            <Backup entries={entries.clone()} imported={most.on(|_, ()| ())} />
            <ul class="earlier stack">{ for entries.iter().take(most.get()).map(row) }</ul>
            if entries.len() > most.get() { <p>{ button(EarlierText::More, most.on(|most, ()| *most += LISTED)) }</p> }
            <div class="deleted row spread" role="status">
                if deleted.borrow().is_some() { <p>{ say(EarlierText::Deleted) }</p>{ button(Label::Undo, restore) } }
            </div>
        </Dialog>
    }
}

/// What is shown of a piece of work.
struct Cover {
    title: Phrase,
    sample: String,
    thumbnail: Html,
}

impl Cover {
    fn from_link(link: Option<&str>) -> Self {
        let Some((document, _)) = link.and_then(|link| Document::open(link).ok()) else {
            return Self::plain(EarlierText::Unreadable);
        };
        let thumbnail = match (&document, document.listing()) {
            (Document::Lights(board), _) => board_thumbnail(board),
            (_, Some(listing)) => emblem(listing.emblem),
            (_, None) => emblem(outline(Icon::Boards)),
        };
        Self { title: document.title(), sample: document.sample(), thumbnail }
    }

    fn plain(title: EarlierText) -> Self {
        Self {
            title: title.into(),
            sample: String::new(),
            thumbnail: html! { <span class="thumbnail" /> },
        }
    }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    entry: Entry,
    open: Callback<Entry>,
    remove: Callback<Entry>,
}

fn date(entry: &Entry) -> Phrase {
    if !entry.is_dated() {
        return EarlierText::Undated.into();
    }
    let locale = host::get().words().locale();
    let date =
        Date::new(&(entry.saved as f64).into()).to_locale_string(&locale, &JsValue::UNDEFINED);
    EarlierText::Date { date: date.into() }.into()
}

#[component]
fn Row(RowProps { entry, open, remove }: &RowProps) -> Html {
    let cover = use_local((), || {
        if entry.is_long {
            Cover::plain(EarlierText::Loading)
        } else {
            Cover::from_link(Some(&entry.link))
        }
    });
    let long = entry.is_long.then(|| (entry.clone(), cover.setter()));
    use_effect_with((), move |()| {
        if let Some((entry, set_cover)) = long {
            spawn_local(async move {
                set_cover.emit(Cover::from_link(saver::link_of(&entry).await.as_deref()));
            });
        }
    });
    let Cover { title, sample, thumbnail } = &*cover.borrow();
    // Two pieces may differ only in what the title and the sample leave out.
    let name = EarlierText::Name { title: title.clone(), code: entry.code() };
    let on = |act: &Callback<Entry>| {
        let entry = entry.clone();
        act.reform(move |()| entry.clone())
    };
    html! {
        <li class="row spread">
            <button type="button" class="entry" data-testid="earlier-entry" onclick={on(open).reform(|_| ())}>
                { thumbnail.clone() }
                <span><b>{ say(name.clone()) }</b><code>{ sample }</code><time>{ say(date(entry)) }</time></span>
            </button>
            { icon_button(Icon::Bin, EarlierText::Delete { name: name.into() }, on(remove)) }
        </li>
    }
}
