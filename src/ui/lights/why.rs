//! "See why" for a board: its quiet patterns, its other solutions, and its equations.

use yew::prelude::*;

use super::thumbnail::thumbnail;
use crate::api::outcome::Outcome;
use crate::budget::Budget;
use crate::editor::why::{self, Elimination, MAX_EQUATIONS, MAX_PICTURED, Solutions};
use crate::format::text::{counted, grouped, joined};
use crate::puzzles::answer::Answer;
use crate::puzzles::lights::presets::Look;
use crate::puzzles::lights::{Lights, Rule};
use crate::ui::browser;
use crate::ui::player::use_step;
use crate::ui::solver::Shared;
use crate::ui::widgets::{Icon, icon_button};

const PICTURED_PATTERNS: usize = 8;

#[derive(Properties, PartialEq)]
pub struct WhyProps {
    pub lights: Shared<Lights>,
    pub look: Look,
    pub outcome: Option<Shared<Outcome>>,
    /// Is told which cells to light up on the board.
    pub spotlight: Callback<Vec<usize>>,
}

fn pager(noun: &str, at: usize, count: u64, words: String, go: &Callback<usize>) -> Html {
    let to = |to: usize| ((to as u64) < count && to != usize::MAX).then(|| go.reform(move |()| to));
    html! {
        <div class="row pager">
            { icon_button(Icon::Previous, &format!("Previous {noun}"), to(at.wrapping_sub(1))) }
            { icon_button(Icon::Next, &format!("Next {noun}"), to(at + 1)) }
            <p role="status">{ words }</p>
        </div>
    }
}

#[component]
pub fn Why(WhyProps { lights, look, outcome, spotlight }: &WhyProps) -> Html {
    let size = lights.board.cells.len().max(lights.switches());
    let answer = outcome.as_ref().and_then(|outcome| outcome.answer());
    let found = use_memo((lights.clone(), outcome.clone()), |_| {
        let presses = answer
            .and_then(Answer::presses)
            .filter(|_| lights.rule == Rule::Free)
            .map_or(&[][..], |presses| presses.slices().0);
        let solutions = (size <= MAX_PICTURED)
            .then(|| Solutions::new(lights, presses, &Budget::with_clock(1.0, browser::seconds)));
        (
            solutions.flatten(),
            (size <= MAX_EQUATIONS)
                .then(|| why::eliminate(lights, why::aimed_goal(lights, presses))),
        )
    });
    let ((index, turn), (step, seek)) =
        (use_step(Shared(found.clone())), use_step(Shared(found.clone())));
    let involved = found.1.as_ref().map(|elimination| {
        let step = &elimination.steps[step];
        step.pivot
            .iter()
            .chain(&step.changed)
            .map(|&row| elimination.cells[row])
            .collect::<Vec<_>>()
    });
    // On a phone the board is out of sight from here, so its spotlight is repeated.
    let touched: Vec<u8> = (0..lights.board.cells.len().min(MAX_EQUATIONS))
        .map(|cell| involved.iter().flatten().any(|&lit| lit == cell).into())
        .collect();
    let spotlight = spotlight.clone();
    use_effect_with(involved.unwrap_or_default(), move |cells| spotlight.emit(cells.clone()));

    let nullity = answer.and_then(Answer::nullity).map(|nullity| {
        format!(" Its nullity is {nullity}, so a solvable position has 2^{nullity} solutions.")
    });
    html! { <>
        if lights.rule != Rule::Free {
            <p>{ "This leaves the order of moves aside. It says which presses could add up to the goal; a search then finds an order that the rule allows." }</p>
        }
        if let Some(solutions) = &found.0 {
            { quiet_patterns(lights, *look, solutions, index, &turn) }
        } else {
            <p>{ "This board is too large to picture." }{ nullity }</p>
        }
        <h3>{ "The equations" }</h3>
        if let Some(elimination) = &found.1 {
            { equations(lights, elimination, step, &seek) }
            <div class="patterns">{ thumbnail(lights, *look, &touched, "spotlit", None) }</div>
        } else {
            <p>{ format!("The elimination is shown for boards of up to {MAX_EQUATIONS} cells.") }</p>
        }
    </> }
}

fn quiet_patterns(
    lights: &Lights,
    look: Look,
    solutions: &Solutions,
    index: usize,
    turn: &Callback<usize>,
) -> Html {
    let picture = |name: &str, presses: &[u8]| {
        thumbnail(
            lights,
            look,
            presses,
            "presses",
            Some(format!("{name}: {}", joined(presses, " "))),
        )
    };
    let words = match solutions.quiet.len() {
        0 => {
            "No set of presses leaves this board as it was, so a position has one solution at most."
                .to_owned()
        }
        count => format!(
            "These presses change nothing. Adding them to a solution gives another, so from {} a solvable position has {} solutions.{}",
            counted(count, "pattern"),
            solutions.count_in_words(),
            if count > PICTURED_PATTERNS { " Here are the first." } else { "" }
        ),
    };
    let other =
        solutions.get(index as u64).filter(|_| !solutions.quiet.is_empty()).map(|presses| {
            let total =
                counted(presses.iter().map(|&times| u64::from(times)).sum::<u64>(), "press");
            let words = format!(
                "Solution {} of {}: {total}",
                grouped(index + 1),
                solutions.count_in_words()
            );
            html! { <>
                <h3>{ "Other solutions" }</h3>
                { pager("solution", index, solutions.count().unwrap_or(u64::MAX), words, turn) }
                <div class="preview">{ picture("Presses", &presses) }</div>
            </> }
        });
    html! { <>
        <h3>{ "Quiet patterns" }</h3>
        <p>{ words }</p>
        <div class="patterns">{ for solutions.quiet.iter().take(PICTURED_PATTERNS).map(|quiet| picture("Quiet pattern", &quiet.row)) }</div>
        { other }
    </> }
}

fn equations(
    lights: &Lights,
    elimination: &Elimination,
    at: usize,
    seek: &Callback<usize>,
) -> Html {
    let (step, count) = (&elimination.steps[at], elimination.steps.len());
    let row = |(index, entries): (usize, &Vec<u8>)| {
        let cell = elimination.cells[index];
        let entry = |(column, &value): (usize, &u8)| {
            html! { <td class={(step.switch == Some(column)).then_some("current")}>{ if value == 0 { "·".to_owned() } else { value.to_string() } }</td> }
        };
        html! {
            <tr class={classes!((step.pivot == Some(index)).then_some("pivot"), step.changed.contains(&index).then_some("changed"))}>
                <th scope="row">{ format!("{},{}", cell / lights.board.columns + 1, cell % lights.board.columns + 1) }</th>
                { for entries.iter().enumerate().map(entry) }
            </tr>
        }
    };
    html! { <>
        { pager("step", at, count as u64, format!("Step {} of {count}. {}", at + 1, step.words), seek) }
        <div class="scroll" tabindex="0" role="group" aria-label="Equations">
            <table class="matrix"><tbody>{ for step.rows.iter().enumerate().map(row) }</tbody></table>
        </div>
    </> }
}
