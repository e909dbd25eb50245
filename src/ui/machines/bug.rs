//! "Find my bug": a person's own answers against ours.

use yew::prelude::*;

use crate::api::check::{Check, Difference};
use crate::api::outcome::{Machines, Part};
use crate::editor::document::MachinesDocument;
use crate::format::error::Error;
use crate::format::machines;
use crate::format::text::grouped;
use crate::puzzles::answer::Answer;
use crate::ui::app::Session;
use crate::ui::widgets::{button, field, on_text, select, sentence};

const LISTED: usize = 5;

pub fn panel(
    session: &Session,
    document: &MachinesDocument,
    list: Option<&Machines>,
    checked: Option<&Result<Check, Error>>,
    open: &Callback<usize>,
) -> Html {
    let part = document.part.map_or(0, |part| 1 + part as usize);
    let set_part = session.amend(document, |document, at: usize| {
        document.part = at.checked_sub(1).map(|at| Part::BOTH[at]);
    });
    let findings = match (list, checked) {
        (Some(list), Some(Ok(check))) => html! { <>
            <p><b>{ check.summary() }</b>{ if check.differences.len() > 1 { " The smallest machine is first." } else { "" } }</p>
            { for check.differences.iter().take(LISTED).map(|difference| finding(list, check.part, difference, open)) }
            if check.differences.len() > LISTED {
                <p>{ format!("The other {} are marked in the table, under Problems only.", grouped(check.differences.len() - LISTED)) }</p>
            }
        </> },
        (_, Some(Err(error))) => html! { <p class="problem">{ sentence(&error.message) }</p> },
        _ => Html::default(),
    };
    html! { <>
        { field("Have your program print its answer for each machine, and paste that here.", html! {
            <textarea data-testid="own-answers" rows="4" wrap="off" spellcheck="false" placeholder={"machine 1: 10\nmachine 2: 3"}
                value={AttrValue::Rc(document.answers.clone())}
                oninput={on_text(&session.amend(document, |document, text: String| document.answers = text.into()))} />
        }) }
        { select("They are for", &["Whichever part is nearer", Part::Lights.name(), Part::Joltage.name()], part, set_part) }
        <div class="stack" role="status" data-testid="findings">{ findings }</div>
    </> }
}

fn finding(list: &Machines, part: Part, difference: &Difference, open: &Callback<usize>) -> Html {
    let (index, line) = (difference.index, &list.machines[difference.index]);
    html! {
        <div class="finding stack">
            <div class="row spread">
                <p><b>{ format!("Line {}: ", line.line) }</b>{ difference.verdict() }{ "." }</p>
                { button("See why", open.reform(move |()| index)) }
            </div>
            <code>{ machines::write(&difference.machine) }</code>
            if let Some(presses) = line.part(part).and_then(Answer::presses) {
                <code>{ "Press " }{ machines::write_presses(&difference.machine, presses) }</code>
            }
        </div>
    }
}
