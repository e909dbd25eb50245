//! Offers the Make levels tab for a text that holds several boards, wherever that was pasted.

use std::rc::Rc;

use yew::prelude::*;

use super::browser::incoming::{self, Incoming};
use super::browser::{dom, files};
use super::session::{PageProps, Session};

use super::widgets::{Icon, icon_button, primary_button, use_local};
use crate::api::kinds::lights::Rules;
use crate::api::kinds::pack::PackRequest;
use crate::editor::document::Document;
use crate::editor::levels::LevelsDocument;
use crate::editor::work::Act;
use crate::editor::workspace::Action;
use crate::words::designing::LevelsText;
use crate::words::page::Label;

#[derive(Properties, PartialEq)]
pub struct PackOfferProps {
    pub session: Session,
    pub text: Rc<str>,
    #[prop_or_default]
    pub rules: Rules,
    /// If this is set, the offer floats over the page until it is dismissed.
    #[prop_or_default]
    pub dismiss: Option<Callback<()>>,
}

/// A button, if the text has more than one board.
#[component]
pub fn PackOffer(PackOfferProps { session, text, rules, dismiss }: &PackOfferProps) -> Html {
    let boards = *use_memo((text.clone(), rules.clone()), |(text, rules)| {
        PackRequest::from(rules.clone()).text(&**text).count()
    });

    if boards < 2 {
        return Html::default();
    }
    let text = text.clone();
    let rules = rules.clone();
    let check = session.send.reform(move |()| {
        Action::Start(
            Document::Levels(LevelsDocument::from_pack(&text, rules.clone())),
            Act::Replace,
        )
    });
    html! {
        <div class={if dismiss.is_some() { "toast" } else { "row" }} role="status">
            { primary_button(LevelsText::CheckAll { boards }, check) }
            { dismiss.clone().map(|dismiss| icon_button(Icon::Close, Label::Dismiss, dismiss)) }
        </div>
    }
}

/// For a tab that has no use of its own for what is pasted or dropped.
#[component]
pub fn PastedPack(PageProps { session }: &PageProps) -> Html {
    let pasted = use_local((), || None::<Rc<str>>);
    use_memo((), |()| {
        let take = pasted.setter().reform(|text: Result<String, Label>| text.ok().map(Rc::from));
        incoming::listen(move |event, incoming| {
            match incoming {
                Incoming::Text(_) if dom::is_within(event, "input, textarea") => return false,
                Incoming::Text(text) => take.emit(Ok(text)),
                Incoming::File(file) => files::read_text(file, take.clone()),
                Incoming::Picture(_) => {}
            }
            true
        })
    });
    let dismiss = pasted.setter().reform(|()| None);
    html! { if let Some(text) = pasted.get() { <PackOffer session={session.clone()} {text} {dismiss} /> } }
}
