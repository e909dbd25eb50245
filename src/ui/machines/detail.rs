//! "See why" for one machine: its wiring as a picture, and the parity recursion as a ladder.

use yew::prelude::*;

use crate::api::outcome::{MachineLine, Part};
use crate::format::machines::{write, write_button};
use crate::format::text::joined;
use crate::format::words;
use crate::puzzles::answer::Answer;
use crate::puzzles::counts::Counts;
use crate::puzzles::machine::Machine;
use crate::puzzles::machine::parity::{Rung, ladder};

pub fn detail(machine: &Machine, line: &MachineLine) -> Html {
    let verdict = |part: Part| {
        let (result, certainty) = words::headline(line.part(part)?, "press");
        let witness = line.part(part)?.witness().map(|witness| {
            let lights = joined(witness.iter().enumerate().filter(|(_, weight)| *weight > 0).map(|(light, _)| light), ", ");
            format!(" Every button toggles an even number of the lights {lights}, and an odd number of them are wanted.")
        });
        Some(
            html! { <p><b>{ format!("{}: {result}. ", part.name()) }</b>{ certainty }{ witness }</p> },
        )
    };
    html! { <>
        <code>{ write(machine) }</code>
        { for Part::BOTH.into_iter().filter_map(verdict) }
        <h3>{ "The wiring" }</h3>
        { wiring(machine, line) }
        if let Some(presses) = line.joltage.as_ref().and_then(Answer::presses) { { recursion(machine, presses) } }
    </> }
}

fn wiring(machine: &Machine, line: &MachineLine) -> Html {
    let across = |cell: &dyn Fn(usize) -> Html| (0..machine.width).map(cell).collect::<Html>();
    let row = |(at, &button): (usize, &u64)| {
        let times = |part| html! { <td>{ line.part(part).and_then(Answer::presses).and_then(|presses| presses.get(at)).map(|times| format!("×{times}")) }</td> };
        html! {
            <tr>
                <th scope="row">{ write_button(button) }</th>
                { across(&|light| html! { <td class="wire">if button >> light & 1 == 1 { <i role="img" aria-label="wired" /> }</td> }) }
                { for Part::BOTH.map(times) }
            </tr>
        }
    };
    html! {
        <div class="scroll" tabindex="0" role="group" aria-label="Wiring">
            <table class="wiring">
                <thead><tr>
                    <th scope="col">{ "Button" }</th>{ across(&|light| html! { <th scope="col">{ light }</th> }) }
                    <th scope="col">{ "Part 1" }</th><th scope="col">{ "Part 2" }</th>
                </tr></thead>
                <tbody>{ for machine.buttons.iter().enumerate().map(row) }</tbody>
                <tfoot>
                    if let Some(lights) = machine.lights {
                        <tr><th scope="row">{ "Lights" }</th>{ across(&|light| html! { <td>{ if lights >> light & 1 == 1 { "#" } else { "." } }</td> }) }</tr>
                    }
                    if !machine.targets.is_empty() {
                        <tr><th scope="row">{ "Targets" }</th>{ across(&|light| html! { <td>{ machine.targets[light] }</td> }) }</tr>
                    }
                </tfoot>
            </table>
        </div>
    }
}

fn recursion(machine: &Machine, presses: &Counts) -> Html {
    let rungs = ladder(machine, presses);
    let cost = |(level, rung): (usize, &Rung)| (rung.buttons.len() as u128) << level;
    let row = |(level, rung): (usize, &Rung)| {
        let target = |&target: &u64| html! { <>if target % 2 == 1 { <mark>{ target }</mark> } else { { target } }{ " " }</> };
        let buttons =
            joined(rung.buttons.iter().map(|&button| write_button(machine.buttons[button])), " ");
        html! {
            <tr>
                <td>{ for rung.targets.iter().map(target) }</td>
                <td>{ if buttons.is_empty() { "none".to_owned() } else { buttons } }</td>
                <td>{ joined(&rung.left, " ") }</td>
                <td>{ joined(rung.left.iter().map(|left| left / 2), " ") }</td>
                <td>{ format!("{} × {} = {}", rung.buttons.len(), 1u64 << level, cost((level, rung))) }</td>
            </tr>
        }
    };
    let heads = ["Targets, odd ones marked", "Press once", "Left", "Halved", "Presses"];
    html! { <>
        <h3>{ "The ladder" }</h3>
        <p>{ "The buttons pressed an odd number of times must toggle exactly the odd targets. What they leave is even, so halve it and go on: each rung counts twice the one above." }</p>
        <div class="scroll" tabindex="0" role="group" aria-label="Ladder">
            <table class="ladder" data-testid="ladder">
                <thead><tr>{ for heads.map(|head| html! { <th scope="col">{ head }</th> }) }</tr></thead>
                <tbody>{ for rungs.iter().enumerate().map(row) }</tbody>
                <tfoot><tr><th scope="row" colspan="4">{ "Total" }</th><td>{ rungs.iter().enumerate().map(cost).sum::<u128>().to_string() }</td></tr></tfoot>
            </table>
        </div>
    </> }
}
