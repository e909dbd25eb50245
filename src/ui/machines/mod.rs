//! The page for Advent of Code machines.

mod bug;
mod detail;
mod input;
mod table;

use std::rc::Rc;

use yew::prelude::*;

use super::app::{PageProps, Session};
use super::solver::{Phase, Shared, use_solver};
use super::verdict::{Summary, verdict};
use super::widgets::{
    Dialog, Icon, copy_and_say, disclosure, icon_button, sentence, setter, use_flash,
};
use crate::api::check::check;
use crate::api::outcome::{Machines, Part};
use crate::api::request::MachinesRequest;
use crate::editor::document::{Document, MachinesDocument};
use crate::editor::workspace::Action;
use crate::format::machines::on_lines;
use crate::format::text::{counted, is_space};
use crate::puzzles::answer::{Answer, Status};

impl Session {
    /// A callback that changes the machines' document without a step of undo.
    fn amend<T: 'static>(
        &self,
        document: &MachinesDocument,
        change: fn(&mut MachinesDocument, T),
    ) -> Callback<T> {
        let before = document.clone();
        self.send.reform(move |value| {
            let mut document = before.clone();
            change(&mut document, value);
            Action::Amend(Document::Machines(document))
        })
    }
}

/// Text that is equal only to itself.
#[derive(Clone)]
struct Text(Rc<str>);

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[component]
pub fn MachinesPage(PageProps { session }: &PageProps) -> Html {
    let document = if let Document::Machines(document) = &*session.document {
        document.clone()
    } else {
        MachinesDocument::default()
    };
    let text = Text(document.text.clone());
    let refusal = use_memo(text.clone(), |text| MachinesDocument::check_size(&text.0).err());
    let is_blank = text.0.chars().all(is_space);
    let mut solving = use_solver(
        (text.clone(), document.method.clone(), session.bookmark.time_limit),
        |&(_, _, time_limit)| {
            (!is_blank && refusal.is_none())
                .then(|| MachinesRequest { time_limit, ..document.request() }.into())
        },
    );
    if let Some(error) = &*refusal {
        solving.phase = Phase::BadInput(error.message.clone());
    }
    let list = solving.outcome.as_ref().and_then(|outcome| outcome.machines());
    let checked = use_memo(
        (solving.outcome.clone(), Text(document.answers.clone()), document.part),
        |(_, answers, part)| {
            list.filter(|_| !answers.0.trim().is_empty())
                .map(|list| check(&text.0, list, &answers.0, *part))
        },
    );
    let summaries = use_memo(solving.outcome.clone(), |_| {
        list.map(|list| Part::BOTH.map(|part| (list.total(part), list.caveat(part))))
    });
    let (bug_open, opened, (message, say)) =
        (use_state(|| !document.answers.is_empty()), use_state(|| None::<usize>), use_flash());
    let open = setter(&opened).reform(Some);

    let total = |(at, test_id): (usize, &'static str)| {
        let (total, caveat) =
            summaries.as_ref().as_ref().map_or((None, None), |parts| parts[at].clone());
        let (digits, say, name) =
            (total.map(|total| total.to_string()), say.clone(), Part::BOTH[at].name());
        let copy = digits
            .clone()
            .map(|digits| Callback::from(move |()| copy_and_say(digits.clone(), &say)));
        html! {
            <div class="total">
                <span>{ name }</span>
                <div class="row spread"><b data-testid={test_id}>{ digits }</b>{ icon_button(Icon::Copy, &format!("Copy the total of {name}"), copy) }</div>
                if let Some(caveat) = caveat { <p>{ sentence(&caveat) }</p> }
            </div>
        }
    };
    let totals = html! { <div class="totals" aria-live="polite">{ for ["lights-total", "joltage-total"].into_iter().enumerate().map(total) }{ message }</div> };
    let explained = list
        .zip(*opened)
        .and_then(|(list, index)| list.machines.get(index))
        .filter(|line| line.error.is_none());
    html! {
        <div class="machines">
            <input::Input session={session.clone()} document={document.clone()} outcome={solving.outcome.clone()} />
            <div class="stack">
                { verdict(session, &solving, summary(list, is_blank), totals) }
                { disclosure("Find my bug", "is your total wrong?", &bug_open, || bug::panel(session, &document, list, checked.as_ref().as_ref(), &open)) }
            </div>
            if let Some(outcome) = &solving.outcome {
                <table::Table outcome={outcome.clone()} text={text.0.clone()} checked={Shared(checked.clone())} {open} />
            }
            if let Some(line) = explained {
                <Dialog title={format!("See why: line {}", line.line)} close={setter(&opened).reform(|()| None)}>
                    { for on_lines(&text.0, [line.line]).iter().map(|machine| detail::detail(machine, line)) }
                </Dialog>
            }
        </div>
    }
}

fn summary(list: Option<&Machines>, is_blank: bool) -> Summary {
    let Some(list) = list else {
        let (title, detail) = (
            "Advent of Code 2025, day 10".to_owned(),
            "Paste your input, and both totals appear.".to_owned(),
        );
        return if is_blank {
            Summary { status: "empty", total: None, title, detail, wants_time: false }
        } else {
            Summary::of(None, "press")
        };
    };
    let answers = || list.machines.iter().flat_map(|line| line.lights.iter().chain(&line.joltage));
    let has = |status| answers().any(|answer| answer.status() == status);
    let bad = list.machines.iter().filter(|line| line.error.is_some()).count();
    let (status, verdict) = match () {
        () if bad > 0 => ("error", format!("{} cannot be read", counted(bad, "line"))),
        () if has(Status::Stopped) => ("stopped", "Some were not finished".to_owned()),
        () if has(Status::Unsolvable) => ("unsolvable", "Some have no solution".to_owned()),
        () if answers().all(Answer::minimal) => ("solved", "The fewest presses, proved".to_owned()),
        () => ("solved", "Some are not proved the fewest".to_owned()),
    };
    Summary {
        status,
        total: list.joltage_total().or_else(|| list.lights_total()),
        title: verdict,
        detail: list.reading(),
        wants_time: answers().any(|answer| !answer.is_final()),
    }
}
