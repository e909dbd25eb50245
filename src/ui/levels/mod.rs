//! The page for people who make levels.

mod analysis;
mod input;
mod rules;
mod summary;
mod table;

use yew::prelude::*;

use super::browser::task::Task;
use super::lights::choices;
use super::session::PageProps;
use super::solver::{Phase, use_solver};
use super::verdict::{notes, verdict};
use super::widgets::{Shared, segments};
use crate::api::kinds::lights::read;
use crate::editor::document::{Document, Intent};
use crate::editor::levels::{LevelsDocument, LevelsIntent, Mode};
use crate::editor::work::Work;
use crate::editor::workspace::Action;
use crate::words::designing::LevelsText;

#[component]
pub fn LevelsPage(PageProps { session }: &PageProps) -> Html {
    let document = match &*session.document {
        Document::Levels(document) => document.clone(),
        _ => LevelsDocument::default(),
    };
    use_memo((), |()| input::on_paste_or_drop(session));
    let refusal = document.check_size().err();
    let time_limit = session.bookmark.time_limit;
    let rules =
        Shared(use_memo((document.rules.clone(), document.mode), |_| document.rules_in_use()));
    let asked = (rules.clone(), Shared(document.text.clone()), document.form.clone(), time_limit);
    let mut solving = use_solver(asked, || {
        let request = || document.request().with_time_limit(time_limit);
        (!document.is_blank() && refusal.is_none()).then(|| Task::Solve(request()))
    });
    if let Some(error) = refusal {
        solving.phase = Phase::BadInput(error);
    }

    let send = session.intents(Intent::Levels);
    let modes = vec![
        (Mode::Check, LevelsText::Check.into()),
        (Mode::Generate, LevelsText::Generate.into()),
        (Mode::Analyse, LevelsText::Analyse.into()),
    ];
    let outcome = solving.outcome.as_ref();
    let more = html! { <>
        if let Phase::BadInput(error) = &solving.phase {
                { choices::offer(&error.choices, read::preset(&rules).ok().flatten(), &send.reform(LevelsIntent::Choose)) }
            }
            { notes(outcome.iter().flat_map(|outcome| outcome.notes()).map(|note| note.phrase.clone())) }
        if let Some(outcome) = outcome { <summary::Play session={session.clone()} rules={rules.clone()} outcome={outcome.clone()} /> }
    </> };
    html! {
        <div class="machines levels">
            <div class="stack">
                { segments(LevelsText::Job, modes, document.mode, &send.reform(LevelsIntent::Mode)) }
                <input::Input session={session.clone()} document={document.clone()} />
                <rules::RulesPanel  document={document.clone()} take_over={session.on(Action::UseBoardRules)} send={send.reform(LevelsIntent::Rules)} />
            </div>
            { verdict(session, &solving, summary::from_outcome(&document, outcome.map(|outcome| &**outcome)), more) }
            if let Some(outcome) = outcome.cloned() {
                if document.mode == Mode::Analyse {
                    <analysis::Findings session={session.clone()} {rules} {outcome} />
                } else {
                    <table::Table session={session.clone()} {rules} {outcome} />
                }
            }
        </div>
    }
}
