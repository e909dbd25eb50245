//! The page for Advent of Code machines.

mod bug;
mod detail;
mod input;
mod table;
mod totals;

use yew::prelude::*;

use super::browser::task::Task;
use super::pack_offer::PackOffer;
use super::session::PageProps;
use super::solver::{Checking, Phase, use_checking, use_solver};
use super::verdict::{notes, verdict};
use super::widgets::{Shared, disclosure, use_local};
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
        let request = || session.document.request().with_time_limit(time_limit);
        (!is_empty && refusal.is_none()).then(|| Task::Solve(request()))
    });
    if let Some(error) = &*refusal {
        solving.phase = Phase::BadInput(error.clone());
    }
    // Stop is offered with the first draft, which follows soon, so that it never has nothing to keep.
    if let (Phase::Working(progress), None) = (&mut solving.phase, &solving.outcome) {
        *progress = None;
    }
    let outcome = &solving.outcome;
    let list = outcome.as_ref().and_then(|outcome| outcome.machines());
    let asked = (
        text.clone(),
        Shared(document.answers.clone()),
        document.part,
        document.column,
        time_limit,
    );
    let checking = use_checking(asked, || {
        let question = document.question().filter(|_| refusal.is_none())?;
        Some((session.document.request().with_time_limit(time_limit), question))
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
    let spoilers = !document.is_hidden;
    let has_no_machine = match list {
        Some(list) => list.machines.iter().all(|line| line.error.is_some()),
        None => matches!(solving.phase, Phase::BadInput(_)),
    };
    let totals = html! { <>
        if has_no_machine { <PackOffer session={session.clone()} text={text.0.clone()} /> }
        { notes(list.iter().flat_map(|list| &list.notes).map(|note| note.phrase.clone())) }
        if spoilers { <totals::Totals outcome={outcome.clone()} /> }
    </> };
    let summary = totals::summary(&text, list, spoilers);
    let bug_note = Some(MachinesText::BugNote.into());
    let bug_panel = || {
        bug::Panel {
            document: &document,
            list,
            checking: &checking,
            send: &send,
            explain: &explain,
        }
        .view()
    };
    let line = explained.get().and_then(|index| list?.machines.get(index));
    let report = if let Checking::Done(report) = &checking { Some(report.clone()) } else { None };
    html! {
        <div class="machines">
            <input::Input session={session.clone()} document={document.clone()} outcome={outcome.clone()} />
            <div class="stack">
                { verdict(session, &solving, summary, totals) }
                { disclosure(MachinesText::FindMyBug.into(), bug_note, &is_bug_open, &bug_panel) }
            </div>
            if let Some(outcome) = outcome.as_ref().filter(|_| spoilers) {
                <table::Table outcome={outcome.clone()} text={text.clone()} {report} explain={&explain} />
            }
            if let Some(line) = line.filter(|line| line.error.is_none()) {
                { detail::dialog(&text, line, explained.setter().reform(|()| None)) }
            }
        </div>
    }
}
