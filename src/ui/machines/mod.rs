//! The page for Advent of Code machines.

mod bug;
mod detail;
mod input;
mod table;
mod text_box;
mod totals;

use yew::prelude::*;

use super::session::PageProps;
use super::solver::{Phase, use_solver};
use super::verdict::{notes, verdict};
use super::widgets::{Shared, disclosure, use_local};
use crate::api::check::check;
use crate::editor::document::{Document, Intent};
use crate::editor::machines::{MachinesDocument, check_size};
use crate::format::text::is_blank;
use crate::words::page::MachinesText;

#[component]
pub fn MachinesPage(PageProps { session }: &PageProps) -> Html {
    let document = match &*session.document {
        Document::Machines(document) => document.clone(),
        _ => MachinesDocument::default(),
    };
    let text = Shared(document.text.clone());
    let refusal = use_memo(text.clone(), |text| check_size(text).err());
    let is_empty = is_blank(&text);
    let time_limit = session.bookmark.time_limit;
    let mut solving = use_solver((text.clone(), document.method, time_limit), || {
        (!is_empty && refusal.is_none())
            .then(|| session.document.request().with_time_limit(time_limit))
    });
    if let Some(error) = &*refusal {
        solving.phase = Phase::BadInput((*error.fault).clone());
    }
    // Stop is offered with the first draft, which follows soon, so that it never has nothing to keep.
    if let (Phase::Working(progress), None) = (&mut solving.phase, &solving.outcome) {
        *progress = None;
    }
    let outcome = &solving.outcome;
    let list = outcome.as_ref().and_then(|outcome| outcome.machines());
    let answers = Shared(document.answers.clone());
    let checked = use_memo((outcome.clone(), answers, document.part), |(_, answers, part)| {
        if answers.trim().is_empty() {
            None
        } else {
            list.map(|list| check(&text, list, answers, *part))
        }
    });
    let is_bug_open = use_local((), || !document.answers.is_empty());
    // Answers that are pasted beside the panel open it.
    let opened = is_bug_open.setter();
    use_effect_with(Shared(document.answers.clone()), move |answers| {
        if !answers.is_empty() {
            opened.emit(true);
        }
    });
    // The machine whose "See why" is open.
    let explained = use_local(text.clone(), || None::<usize>);
    let explain = explained.setter().reform(Some);

    let send = session.intents(Intent::Machines);
    let totals = html! { <>
        { notes(list.iter().flat_map(|list| &list.notes).map(|note| note.phrase.clone())) }
        <totals::Totals outcome={outcome.clone()} />
    </> };
    let bug_note = Some(MachinesText::BugNote.into());
    let bug_panel = || bug::panel(&document, list.zip((*checked).as_ref()), &send, &explain);
    let line = explained.get().and_then(|index| list?.machines.get(index));
    html! {
        <div class="machines">
            <input::Input session={session.clone()} document={document.clone()} outcome={outcome.clone()} />
            <div class="stack">
                { verdict(session, &solving, totals::summary(&text, list), totals) }
                { disclosure(MachinesText::FindMyBug.into(), bug_note, &is_bug_open, &bug_panel) }
            </div>
            if let Some(outcome) = outcome {
                <table::Table outcome={outcome.clone()} text={text.clone()} checked={Shared(checked.clone())} explain={&explain} />
            }
            if let Some(line) = line.filter(|line| line.error.is_none()) {
                { detail::dialog(&text, line, explained.setter().reform(|()| None)) }
            }
        </div>
    }
}
