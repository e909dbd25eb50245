//! Where machines are pasted, dropped or opened, and where a bad line is marked.

use gloo::events::EventListener;
use yew::prelude::*;

use crate::api::outcome::Outcome;
use crate::editor::document::{Document, Intent};
use crate::editor::excerpt::{Part, SHOWN_BYTES};
use crate::editor::machines::{MachinesDocument, MachinesIntent, is_a_log};
use crate::format::error::Error;
use crate::format::text;
use crate::puzzles::answer::Method;
use crate::ui::browser::incoming::{self, Incoming};
use crate::ui::browser::{dom, files};
use crate::ui::session::Session;
use crate::ui::text_box::{Spot, TextBox};
use crate::ui::widgets::{
    Icon, Shared, button, checkbox, file_button, icon_button, primary_button, say, select,
    sentence, use_local,
};
use crate::words::page::{Label, ListText, MachinesText};
use crate::words::phrase::Phrase;

const EXAMPLE: &str = "[.##.] (3) (1,3) (2) (2,3) (0,2) (0,1) {3,5,4,7}
[...] (0,1) (0,2) (1,2) {2,2,2}
[###....] (1,2,5,6) (1,3,6) (1,3,4,6) (1,2,4,5) (1,4) (3,4,5) (0,3) (2,6) {8,59,32,46,48,24,52}
";
const LISTED_ERRORS: usize = 5;
/// Characters shown on each side of a fault.
const CONTEXT: usize = 24;

#[derive(Properties, PartialEq)]
pub struct InputProps {
    pub session: Session,
    pub document: MachinesDocument,
    pub outcome: Option<Shared<Outcome>>,
}

#[component]
pub fn Input(InputProps { session, document, outcome }: &InputProps) -> Html {
    // Text that may be a new log or a stray file, until the person has said which.
    let offered = use_local(session.document.clone(), || None::<String>);
    use_memo(session.document.clone(), |_| {
        on_paste_or_drop(session, offered.setter().reform(Some))
    });
    let send = session.intents(Intent::Machines);
    let spot = use_local((), || None);
    let point_at = {
        let send = send.clone();
        spot.setter().reform(move |(line, column): Spot| {
            send.emit(MachinesIntent::Show(Part::At { line, column }));
            Some(Shared::new((line, column)))
        })
    };
    let list = outcome.as_ref().and_then(|outcome| outcome.machines());
    let errors =
        list.iter().flat_map(|list| &list.machines).filter_map(|line| line.error.as_deref());
    let methods = vec![
        (None, MachinesText::Auto.into()),
        (Some(Method::Parity), MachinesText::Parity.into()),
        (Some(Method::Lattice), MachinesText::Lattice.into()),
    ];
    let load = loader(session);
    html! {
        <section class="card stack" aria-label={say(MachinesText::Input)}>
            <TextBox text={Shared(document.text.clone())} excerpt={document.excerpt} id="machine-input"
                label={Phrase::from(MachinesText::Paste)} placeholder={EXAMPLE.lines().next().unwrap_or_default()}
                spot={spot.get()} typed={send.reform(MachinesIntent::Type)} show={send.reform(MachinesIntent::Show)} />
            // In an element of their own, or Yew would rebuild the text area whenever one comes or goes.
            <div class="stack">{ for errors.take(LISTED_ERRORS).map(|error| fault(&document.text, error, &point_at)) }</div>
            <div class="row ends">
                { file_button(ListText::OpenFile, None, Callback::from(move |file| files::read_text(file, load.clone()))) }
                { button(ListText::Example, send.reform(|()| MachinesIntent::Reset(EXAMPLE))) }
                { button(Label::Clear, send.reform(|()| MachinesIntent::Reset(""))) }
                if session.can_undo || session.can_redo { { session.undo_buttons() } }
                { select(MachinesText::Method, methods, &document.method, send.reform(MachinesIntent::Method)) }
                { checkbox(MachinesText::NoSpoilers, document.is_hidden, &send.reform(MachinesIntent::Hide)) }
            </div>
            if let Some(log) = offered.get() {
                <div class="toast" role="alert">
                    <p>{ say(MachinesText::ReplaceLog) }</p>
                    { primary_button(MachinesText::Replace, send.reform(move |()| MachinesIntent::LoadAnswers(log.clone()))) }
                    { icon_button(Icon::Close, Label::Dismiss, offered.setter().reform(|()| None)) }
                </div>
            }
        </section>
    }
}

/// Loads the text of a file as the list, or says why there is none.
fn loader(session: &Session) -> Callback<Result<String, Label>> {
    let session = session.clone();
    Callback::from(move |text| match text {
        Ok(text) => session.intents(Intent::Machines).emit(MachinesIntent::Load(text)),
        Err(fault) => session.notify(fault),
    })
}

/// Beside a list, text may be a program's answers. So is any that is aimed at
/// Find my bug. Where there are answers already, others are only given to `offer`.
fn on_paste_or_drop(session: &Session, offer: Callback<String>) -> [EventListener; 3] {
    let session = session.clone();
    incoming::listen(move |event, incoming| {
        let is_aimed_at_answers = dom::is_within(event, "details[open]");
        let (taker, offer) = (session.clone(), offer.clone());
        let take = Callback::from(move |text: Result<String, Label>| {
            let page = taker.present.emit(());
            let none = MachinesDocument::default();
            let list = if let Document::Machines(list) = &*page.document { list } else { &none };
            let is_answers = |text: &str| {
                is_aimed_at_answers || (!text::is_blank(&list.text) && is_a_log(text, &list.text))
            };
            let send = taker.intents(Intent::Machines);
            match text {
                Err(fault) => taker.notify(fault),
                Ok(text) if !is_answers(&text) => send.emit(MachinesIntent::Load(text)),
                Ok(text) if text::is_blank(&list.answers) => {
                    send.emit(MachinesIntent::LoadAnswers(text));
                }
                Ok(text) => offer.emit(text),
            }
        });
        match incoming {
            Incoming::Text(text)
                if dom::is_within(event, "textarea") && text.len() <= SHOWN_BYTES =>
            {
                return false;
            }
            Incoming::Text(text) => take.emit(Ok(text)),
            Incoming::File(file) => files::read_text(file, take),
            Incoming::Picture(_) => session.notify(MachinesText::NoPicture),
        }
        true
    })
}

/// The line around its fault. A tap puts the caret there.
fn fault(source: &str, error: &Error, point_at: &Callback<Spot>) -> Html {
    let spot = (error.line.unwrap_or(1), error.column.unwrap_or(1));
    let (line, column) = spot;
    let before = column - 1;
    let line = text::lines(source).nth(line - 1).unwrap_or_default();
    let piece = |from: usize, to: usize| line.chars().take(to).skip(from).collect::<String>();
    let onclick = point_at.reform(move |_| spot);
    html! {
        <button type="button" class="problem fault" {onclick}>
            { sentence(MachinesText::AtColumn { fault: (*error.fault).clone(), column }) }
            <code>
                { piece(before.saturating_sub(CONTEXT), before) }
                // At the end of the line, a space is marked.
                <mark>{ format!("{:1}", piece(before, before + 1)) }</mark>
                { piece(before + 1, before + CONTEXT) }
            </code>
        </button>
    }
}
