//! "See why" for one machine: its wiring as a picture, and the parity recursion as a ladder.

use yew::prelude::*;

use crate::api::outcome::{MachineLine, Part};
use crate::api::tally::{self, PARTS};
use crate::explain::{headline, impossible};
use crate::format::machines::{on_lines, write};
use crate::format::text::joined;
use crate::puzzles::answer::Answer;
use crate::puzzles::counts::Counts;
use crate::puzzles::machine::Machine;
use crate::puzzles::machine::ladder::{Rung, ladder};
use crate::ui::widgets::{Dialog, say, say_all};
use crate::words::page::MachinesText;

/// The dialog for one line of the list that `text` came to.
pub fn dialog(text: &str, line: &MachineLine, close: Callback<()>) -> Html {
    let machine = &on_lines(text, [line.line])[0];
    html! {
        <Dialog title={say(MachinesText::Why { line: line.line })} {close}>
            <code>{ write::machine(machine) }</code>
            { for PARTS.into_iter().filter_map(|part| Some(result(machine, part, line.part(part)?))) }
            <h3>{ say(MachinesText::TheWiring) }</h3>
            { wiring(machine, line) }
            if let Some(presses) = line.joltage.as_ref().and_then(Answer::presses) { { recursion(machine, presses) } }
        </Dialog>
    }
}

fn result(machine: &Machine, part: Part, answer: &Answer) -> Html {
    let title =
        MachinesText::Result { part: tally::name(part), result: headline::result(answer).into() };
    let mut sentences = vec![headline::certainty(answer)];
    sentences.extend(impossible::reason(machine, answer).map(Into::into));
    html! { <p><b>{ say(title) }</b>{ " " }{ say_all(sentences) }</p> }
}

fn column_head(name: MachinesText) -> Html {
    html! { <th scope="col">{ say(name) }</th> }
}

fn wiring(machine: &Machine, line: &MachineLine) -> Html {
    let across = |cell: &dyn Fn(usize) -> Html| (0..machine.width).map(cell).collect::<Html>();
    let row = |(at, &button): (usize, &u64)| {
        let wire = |light: usize| {
            html! { <td class="wire">if button >> light & 1 == 1 { <i role="img" aria-label={say(MachinesText::Wired)} /> }</td> }
        };
        let presses = |part| {
            let times =
                line.part(part).and_then(Answer::presses).and_then(|presses| presses.get(at));
            html! { <td>{ times.map(|times| format!("×{times}")) }</td> }
        };
        html! { <tr><th scope="row">{ write::button(button) }</th>{ across(&wire) }{ for PARTS.map(presses) }</tr> }
    };
    let footer = |name: MachinesText, value: &dyn Fn(usize) -> String| {
        html! { <tr><th scope="row">{ say(name) }</th>{ across(&|light| html! { <td>{ value(light) }</td> }) }</tr> }
    };
    html! {
        <div class="scroll" tabindex="0" role="group" aria-label={say(MachinesText::Wiring)}>
            <table class="wiring">
                <thead><tr>
                    { column_head(MachinesText::Button) }
                    { across(&|light| html! { <th scope="col">{ light }</th> }) }
                    { for [MachinesText::Part1, MachinesText::Part2].map(column_head) }
                </tr></thead>
                <tbody>{ for machine.buttons.iter().enumerate().map(row) }</tbody>
                <tfoot>
                    if let Some(lights) = machine.lights {
                        { footer(MachinesText::Lights, &|light| if lights >> light & 1 == 1 { "#" } else { "." }.to_owned()) }
                    }
                    if !machine.targets.is_empty() {
                        { footer(MachinesText::Targets, &|light| machine.targets[light].to_string()) }
                    }
                </tfoot>
            </table>
        </div>
    }
}

/// The presses that a rung stands for.
fn cost((level, rung): (usize, &Rung)) -> u128 {
    (rung.buttons.len() as u128) << level
}

fn recursion(machine: &Machine, presses: &Counts) -> Html {
    let rungs = ladder(machine, presses);
    let target = |target: &u128| {
        let digits = target.to_string();
        html! { <>if target % 2 == 1 { <mark>{ digits }</mark> } else { { digits } }{ " " }</> }
    };
    let heads = [
        MachinesText::OddTargets,
        MachinesText::PressOnce,
        MachinesText::Left,
        MachinesText::Halved,
        MachinesText::Presses,
    ];
    let row = |(level, rung): (usize, &Rung)| {
        let buttons = rung.buttons.iter().map(|&button| write::button(machine.buttons[button]));
        let cells = [
            rung.targets.iter().map(target).collect(),
            if rung.buttons.is_empty() {
                say(MachinesText::NoButton)
            } else {
                joined(buttons, " ")
            }
            .into(),
            joined(&rung.left, " ").into(),
            joined(rung.left.iter().map(|left| left / 2), " ").into(),
            format!("{} × {} = {}", rung.buttons.len(), 1u64 << level, cost((level, rung))).into(),
        ];
        let cell = |(head, content): (&MachinesText, Html)| html! { <td data-column={say(head.clone())}><span>{ content }</span></td> };
        html! { <tr>{ for heads.iter().zip(cells).map(cell) }</tr> }
    };
    let total: u128 = rungs.iter().enumerate().map(cost).sum();
    html! { <>
        <h3>{ say(MachinesText::TheLadder) }</h3>
        <p>{ say(MachinesText::AboutLadder) }</p>
        <div class="scroll" tabindex="0" role="group" aria-label={say(MachinesText::Ladder)}>
            <table class="ladder" data-testid="ladder">
                <thead><tr>{ for heads.clone().map(column_head) }</tr></thead>
                <tbody>{ for rungs.iter().enumerate().map(row) }</tbody>
                <tfoot><tr><th scope="row" colspan="4">{ say(MachinesText::Total) }</th><td>{ total.to_string() }</td></tr></tfoot>
            </table>
        </div>
    </> }
}
