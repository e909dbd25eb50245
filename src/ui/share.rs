//! Links out.

use yew::prelude::*;

use super::browser::{clipboard, host};
use super::session::PageProps;
use super::widgets::{Icon, icon, say, use_flash};
use crate::editor::document::{Bookmark, Document};
use crate::limits::browser::MAX_ADDRESS;
use crate::words::page::Label;

/// Some chat apps take no longer message.
const CHAT_LENGTH: usize = 2000;

/// Copies a link, built from the state since the address may lag, and tells `flash` how it went.
pub fn copy_link(document: &Document, bookmark: Bookmark, flash: &Callback<Label>) {
    let fragment = document.for_sharing().link(bookmark);
    copy(host::page_for(Some(document)) + &fragment, flash);
}

/// Copies the address of a link that is written already.
pub fn copy_fragment(fragment: &str, flash: &Callback<Label>) {
    copy(host::page_for(None) + fragment, flash);
}

fn copy(link: String, flash: &Callback<Label>) {
    let characters = link.len();
    if characters > MAX_ADDRESS {
        return flash.emit(Label::TooLargeForLink);
    }
    let done = flash.reform(move |is_copied| match is_copied {
        false => Label::LinkNotCopied,
        true if characters > CHAT_LENGTH => Label::LongLinkCopied { characters },
        true => Label::LinkCopied,
    });
    clipboard::copy(link, done);
}

#[component]
pub fn ShareButton(PageProps { session }: &PageProps) -> Html {
    let (message, flash) = use_flash();
    let onclick = session.with_page(move |page| copy_link(&page.document, page.bookmark, &flash));
    html! { <>
        <button type="button" class="button share" onclick={onclick.reform(|_| ())}>
            { icon(Icon::Link) }<span>{ say(Label::CopyLink) }</span>
        </button>
        { message }
    </> }
}
