//! The table of machines. Only the rows in sight are made, so that 100,000 scroll smoothly.

use serde::Serialize;
use web_sys::Element;
use yew::prelude::*;

use crate::api::check::report::{Check, Report};
use crate::api::findings;
use crate::api::outcome::{Machines, Outcome, Part};
use crate::api::tally::{self, PARTS};
use crate::editor::machines::export;
use crate::editor::machines::table::{self, Arrangement, Row};
use crate::format::text::joined;
use crate::puzzles::answer::Answer;
use crate::ui::browser::files::download_text;
use crate::ui::widgets::{Local, Shared, button, checkbox, say, sentence, use_local};
use crate::words::page::{Label, MachinesText};

/// As in the style sheet.
const ROW_PIXELS: usize = 44;
const ROWS_MADE: usize = 36;
const ROWS_ABOVE: usize = 10;

#[derive(Properties, PartialEq)]
pub struct TableProps {
    pub outcome: Shared<Outcome>,
    pub text: Shared<str>,
    pub report: Option<Shared<Report>>,
    /// Opens "See why" for a machine of the list.
    pub explain: Callback<usize>,
}

#[component]
pub fn Table(TableProps { outcome, text, report, explain }: &TableProps) -> Html {
    let arrangement = use_local((), Arrangement::default);
    let top_row = use_state_eq(|| 0usize);
    let check = report.as_ref().and_then(|report| report.check.as_ref().ok());
    let rows =
        use_memo((outcome.clone(), report.clone(), arrangement.get()), |&(_, _, arrangement)| {
            outcome.machines().map(|list| table::rows(list, check, arrangement)).unwrap_or_default()
        });
    let Some(list) = outcome.machines() else { return Html::default() };

    let first = top_row.saturating_sub(ROWS_ABOVE).min(rows.len().saturating_sub(ROWS_MADE));
    let end = rows.len().min(first + ROWS_MADE);
    let spacer = |rows: usize| {
        html! { <tbody aria-hidden="true"><tr style={format!("height:{}px", rows * ROW_PIXELS)} /></tbody> }
    };
    let onscroll = move |event: Event| {
        top_row.set(event.target_unchecked_into::<Element>().scroll_top() as usize / ROW_PIXELS);
    };
    let filter = arrangement.on(|arrangement, is_set| arrangement.problems_only = is_set);
    html! {
        <section class="card stack wide" aria-label={say(MachinesText::Table)}>
            <div class="row spread">
                { checkbox(MachinesText::ProblemsOnly, arrangement.get().problems_only, &filter) }
                { exports(outcome.clone(), text.clone()) }
            </div>
            <div class="scroll list" tabindex="0" role="group" aria-label={say(MachinesText::Count { machines: rows.len() })} {onscroll}>
                <table aria-rowcount={(rows.len() + 1).to_string()}>
                    { head(&arrangement) }
                    { spacer(first) }
                    <tbody>{ for (first..end).map(|at| row(list, check, rows[at], at, explain)) }</tbody>
                    { spacer(rows.len() - end) }
                </table>
            </div>
            if rows.is_empty() { <p>{ say(MachinesText::NoProblem) }</p> }
        </section>
    }
}

fn head(arrangement: &Local<Arrangement>) -> Html {
    let now = arrangement.get();
    let sorting = |name: MachinesText, column: Option<Part>| {
        let order =
            (now.by == column).then_some(if now.falling { "descending" } else { "ascending" });
        let onclick = arrangement.on(move |arrangement, _| arrangement.sort_by(column));
        html! { <th scope="col" aria-sort={order}><button type="button" {onclick}>{ say(name) }</button></th> }
    };
    let others = [MachinesText::Proof, MachinesText::LightsPresses, MachinesText::JoltagePresses];
    html! {
        <thead><tr aria-rowindex="1">
            { sorting(MachinesText::Line, None) }
            { sorting(MachinesText::Lights, Some(Part::Lights)) }
            { sorting(MachinesText::Joltage, Some(Part::Joltage)) }
            { for others.map(|name| html! { <th scope="col">{ say(name) }</th> }) }
        </tr></thead>
    }
}

/// `place` is where it stands among all the rows, from 0.
fn row(
    list: &Machines,
    check: Option<&Check>,
    row: Row,
    place: usize,
    explain: &Callback<usize>,
) -> Html {
    let line = &list.machines[row.index];
    let total = |part| {
        let yours = match (check, row.difference) {
            (Some(check), Some(at)) if check.part == part => {
                let answer = findings::said(check.differences[at].theirs);
                Some(format!(" {}", say(MachinesText::Yours { answer })))
            }
            _ => None,
        };
        html! { <td>{ say(tally::total(line.part(part))) }<small>{ yours }</small></td> }
    };
    let presses = |part| {
        let presses = line.part(part).and_then(Answer::presses);
        html! { <td class="counts">{ presses.map(|presses| joined(presses.iter(), " ")) }</td> }
    };
    let is_flagged = table::has_problem(line) || row.difference.is_some();
    html! {
        <tr key={row.index} class={is_flagged.then_some("flagged")} aria-rowindex={(place + 2).to_string()}>
            <th scope="row">{ line.line }{ line.joined_to.map(|last| format!("–{last}")) }</th>
            if let Some(error) = &line.error {
                <td colspan="5">{ sentence((*error.fault).clone()) }</td>
            } else {
                { for PARTS.map(total) }
                <td>
                    <button type="button" class="plain" aria-label={say(MachinesText::SeeWhy { line: line.line })}
                        onclick={explain.reform(move |_| row.index)}>{ say(Label::SeeWhy) }</button>
                </td>
                { for PARTS.map(presses) }
            }
        </tr>
    }
}

fn exports(outcome: Shared<Outcome>, text: Shared<str>) -> Html {
    let for_csv = outcome.clone();
    let csv = Callback::from(move |()| {
        if let Some(list) = for_csv.machines() {
            download_text("machines.csv", "text/csv", &export::csv(&text, list));
        }
    });
    let json = Callback::from(move |()| {
        if let Ok(value) = outcome.serialize(&serde_wasm_bindgen::Serializer::json_compatible())
            && let Ok(json) = js_sys::JSON::stringify(&value)
        {
            download_text("machines.json", "application/json", &String::from(json));
        }
    });
    html! { <div class="row">{ button(MachinesText::ExportCsv, csv) }{ button(MachinesText::ExportJson, json) }</div> }
}
