//! "Find my bug": a person's own answers against ours.

use yew::prelude::*;

use crate::api::check::report::{Check, Difference, Excerpt, Report};
use crate::api::findings;
use crate::api::outcome::{Machines, Part};
use crate::api::tally::{self, PARTS};
use crate::editor::machines::{MachinesDocument, MachinesIntent};
use crate::format::machines::write;
use crate::format::text::joined;
use crate::games::traps;
use crate::puzzles::answer::Answer;
use crate::ui::solver::Checking;
use crate::ui::verdict::notes;
use crate::ui::widgets::{button, copy_and_say, field, on_text, say, select, sentence, use_flash};
use crate::words::page::{Label, MachinesText, Writing};

const LISTED: usize = 5;
const EXAMPLE: &str = "machine 1: 10\nmachine 2: 3";

/// What the panel is drawn from.
pub struct Panel<'a> {
    pub document: &'a MachinesDocument,
    pub list: Option<&'a Machines>,
    pub checking: &'a Checking,
    pub send: &'a Callback<MachinesIntent>,
    /// Opens "See why" for a machine of the list.
    pub explain: &'a Callback<usize>,
}

impl Panel<'_> {
    /// The log, what was found in it, and the traps.
    pub fn view(&self) -> Html {
        let Self { document, send, .. } = *self;
        let area = html! {
            <textarea data-testid="own-answers" rows="4" wrap="off" spellcheck="false" placeholder={EXAMPLE}
                value={AttrValue::Rc(document.answers.clone())} oninput={on_text(&send.reform(MachinesIntent::Answers))} />
        };
        let mut parts = vec![(None, MachinesText::FittingPart.into())];
        parts.extend(PARTS.map(|part| (Some(part), tally::name(part))));
        let problem = |fault| html! { <p class="problem">{ sentence(fault) }</p> };
        let (result, reading) = match (self.checking, self.list) {
            (Checking::Done(report), Some(list)) => {
                let found = report.check.as_ref().map(|check| self.findings(list, check));
                (found.unwrap_or_else(|fault| problem(fault.clone())), self.reading(report))
            }
            (Checking::Failed(fault), _) => (problem(fault.clone()), Html::default()),
            (Checking::Idle, _) => Default::default(),
            _ => (html! { <p>{ say(MachinesText::Comparing) }</p> }, Html::default()),
        };
        html! { <>
            { field(MachinesText::PasteAnswers, area) }
            { select(MachinesText::AnswersAreFor, parts, &document.part, send.reform(MachinesIntent::Part)) }
            <div class="stack">{ reading }</div>
            <div class="stack" role="status" data-testid="findings">{ result }</div>
            <Traps are_loaded={*document.text == traps::text()} load={send.reform(|()| MachinesIntent::Traps)} />
        </> }
    }

    /// Which numbers were taken, and the choice of others.
    fn reading(&self, report: &Report) -> Html {
        let excerpt = |Excerpt { before, number, after, .. }: &Excerpt| {
            html! { <code>{ before }<mark>{ number }</mark>{ after }</code> }
        };
        let named = |(index, column)| (index + 1, findings::column(index, column).into());
        let columns = report.columns.iter().enumerate().map(named).collect();
        let taken = report.taken + 1;
        let choose = self.send.reform(MachinesIntent::Column);
        html! { <>
            <div class="taken" data-testid="taken">
                <span>{ say(MachinesText::Taken) }</span>
                { for report.columns[report.taken].sample.iter().map(excerpt) }
            </div>
            if report.columns.len() > 1 {
                { select(MachinesText::Column, columns, &taken, choose.clone()) }
            }
            if report.check.is_err() {
                <div class="row">{ button(MachinesText::CompareAnyway, choose.reform(move |()| taken)) }</div>
            }
        </> }
    }

    fn findings(&self, list: &Machines, check: &Check) -> Html {
        let count = check.differences.len();
        let spoilers = !self.document.is_hidden;
        let hints = check.hints.iter().filter(|_| spoilers);
        let others = || {
            let lines = check.differences[LISTED..].iter().map(|one| list.machines[one.index].line);
            MachinesText::OtherLines { lines: joined(lines, ", ") }
        };
        html! { <>
            <p><b>{ say(findings::summary(check, list)) }</b>if count > 1 { { " " }{ say(MachinesText::SmallestFirst) } }</p>
            { notes(check.notes.iter().cloned()) }
            { for hints.map(|hint| html! { <p class="hint" data-testid="hint">{ say(hint.clone()) }</p> }) }
            { for check.differences.iter().take(LISTED).map(|one| self.finding(list, check.part, one)) }
            if count > LISTED {
                <p>{ say(if spoilers { MachinesText::OthersInTable { count: count - LISTED } } else { others() }) }</p>
            }
        </> }
    }

    fn finding(&self, list: &Machines, part: Part, difference: &Difference) -> Html {
        let index = difference.index;
        let line = &list.machines[index];
        let spoilers = !self.document.is_hidden;
        let presses = line.part(part).and_then(Answer::presses).filter(|_| spoilers);
        html! {
            <div class="finding stack">
                <div class="row spread">
                    <p><b>{ say(MachinesText::OnLine { line: line.line }) }</b>{ " " }{ say(findings::verdict(difference, spoilers)) }{ say(Writing::FullStop) }</p>
                    if spoilers { { button(Label::SeeWhy, self.explain.reform(move |()| index)) } }
                </div>
                <code>{ write::machine(&difference.machine) }</code>
                if let Some(presses) = presses {
                    <code>{ say(MachinesText::Press { buttons: tally::presses(&difference.machine, presses).into() }) }</code>
                }
            </div>
        }
    }
}

#[derive(Properties, PartialEq)]
struct TrapsProps {
    are_loaded: bool,
    load: Callback<()>,
}

#[component]
fn Traps(TrapsProps { are_loaded, load }: &TrapsProps) -> Html {
    let (message, flash) = use_flash();
    let copy = Callback::from(move |()| copy_and_say(traps::text(), &flash));
    let (about, action) = if *are_loaded {
        (MachinesText::RunTraps, button(MachinesText::CopyTraps, copy))
    } else {
        (MachinesText::AboutTraps, button(MachinesText::LoadTraps, load.clone()))
    };
    html! { <div class="traps stack"><p>{ say(about) }</p><div class="row">{ action }{ message }</div></div> }
}
