//! Which things of a row move with or against each, as a table.

use yew::prelude::*;

use super::context::BoardContext;
use crate::editor::board::edit::{Edit, LINKED_PARTS};
use crate::editor::board::trials::observed::shortest;
use crate::editor::board::wires::{self, TAPPED_STATES};
use crate::games::dialect::Layout;
use crate::puzzles::lights::Rule;
use crate::ui::widgets::{bare_select, say, say_all};
use crate::words::entering::Setup;
use crate::words::page::{BoardText, PlatesText};
use crate::words::phrase::Phrase;

/// A lock has its table with up to this many plates.
const LINKED_PLATES: usize = 12;

/// Whether the board has such a table.
pub fn has_table(context: &BoardContext) -> bool {
    let lights = &context.board.lights;
    let most = match context.names.dialect.layout {
        Layout::Plates => LINKED_PLATES,
        Layout::Numbered(_) => LINKED_PARTS,
        _ => 0,
    };
    (lights.is_tied() || context.names.has_levers())
        && lights.board.columns.max(lights.switches()) <= most
        && lights.board.holes() == 0
}

/// The table, under its advice.
pub fn table(context: &BoardContext) -> Html {
    if !has_table(context) {
        return html! { <p>{ say(Setup::TooManyToLink) }</p> };
    }
    let lights = &context.board.lights;
    let is_lock = lights.rule == Rule::Bounded;
    let is_chosen = !is_lock && (lights.states > TAPPED_STATES || !lights.is_tied());
    let mut advice: Vec<Phrase> = match lights.states {
        _ if is_lock => vec![PlatesText::HowToLink.into()],
        _ if !lights.is_tied() => vec![Setup::HowLeversLink.into()],
        _ if is_chosen => vec![Setup::HowToDrag.into()],
        2 => vec![Setup::HowToToggle.into()],
        3 => vec![Setup::HowToLink.into()],
        _ => vec![Setup::HowToLink.into(), Setup::AndFurther.into()],
    };
    if !is_chosen && !context.knowledge.unknown().is_empty() {
        advice.push(Setup::AboutUnknown.into());
    }
    let count = lights.board.columns;
    let link = |switch: usize, cell: usize| {
        let amount = wires::turn(lights, switch, cell);
        let control = match amount {
            1 if is_lock && switch == cell => Html::default(),
            _ if is_chosen => list(context, switch, cell, amount),
            _ => button(context, switch, cell, amount),
        };
        html! { <td>{ control }</td> }
    };
    let row = |switch: usize| {
        html! { <tr><th scope="row">{ switch + 1 }</th>{ for (0..count).map(|cell| link(switch, cell)) }</tr> }
    };
    let rows: Html = (0..lights.switches()).map(row).collect();
    html! { <>
        <p>{ say_all(advice) }</p>
        <table class="links" aria-label={say(BoardText::Links)}>
            <thead><tr><td />{ for (1..=count).map(|part| html! { <th scope="col">{ part }</th> }) }</tr></thead>
            <tbody>{ rows }</tbody>
        </table>
    </> }
}

fn label(context: &BoardContext, switch: usize, cell: usize, amount: i32) -> BoardText {
    let effect = match amount {
        0 => BoardText::Stays,
        1 => BoardText::MovesWith,
        -1 => BoardText::MovesAgainst,
        _ => BoardText::MovesBy { amount },
    };
    BoardText::Link {
        moved: context.names.switch(switch),
        other: context.names.cell(cell),
        effect: effect.into(),
    }
}

fn button(context: &BoardContext, switch: usize, cell: usize, amount: i32) -> Html {
    // Where a thing turns itself anticlockwise, "with it" is anticlockwise too.
    let lights = &context.board.lights;
    let is_reversed = wires::turn(lights, switch, switch) < 0;
    let relative = if is_reversed { shortest(lights, cell, -amount) } else { amount };
    let (class, written) = match relative {
        0 if switch == cell
            && context.board.learning.is_some()
            && lights.reach(switch).is_empty() =>
        {
            ("link", "?".to_owned())
        }
        0 => ("link", "·".to_owned()),
        _ if switch == cell && is_reversed => ("link with", format!("{amount:+}")),
        1 => ("link with", "⇉".to_owned()),
        -1 => ("link against", "⇄".to_owned()),
        _ => ("link with", format!("{amount:+}")),
    };
    let spoken = if relative.abs() == 1 { relative } else { amount };
    let onclick = context.edit(move |_| Edit::Wire { switch, cell });
    html! { <button type="button" {class} aria-label={say(label(context, switch, cell, spoken))} {onclick}>{ written }</button> }
}

fn list(context: &BoardContext, switch: usize, cell: usize, amount: i32) -> Html {
    let cycle = i32::from(context.board.lights.cycle(cell));
    let option = |amount: i32| {
        let written = if amount == 0 { "·".to_owned() } else { format!("{amount:+}") };
        (amount, Setup::Steps { amount: written }.into())
    };
    let options = (-(cycle - 1) / 2..=cycle / 2).map(option).collect();
    let choose = context.edit(move |amount| Edit::Amount { switch, cell, amount });
    bare_select(label(context, switch, cell, amount), options, &amount, choose)
}
