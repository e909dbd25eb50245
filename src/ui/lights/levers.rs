//! The trials of levers, as a row of lamps for each. A tap on a lamp is all that a trial takes.

use yew::prelude::*;

use super::context::BoardContext;
use crate::editor::board::document::Tool;
use crate::editor::board::intent::Command;
use crate::editor::board::trials::record::Trying;
use crate::editor::board::trials::trial::position_after;
use crate::games::dialect::Layout;
use crate::ui::widgets::{heading, say};
use crate::words::entering::{Setup, TrialText};
use crate::words::page::Label;

/// More lamps would be too small for a finger, and more levers push the answer out of sight.
const MOST: usize = 10;

/// Whether the board's trials have this table.
pub fn has_table(context: &BoardContext) -> bool {
    let lights = &context.board.lights;
    context.names.dialect.layout == Layout::Levers
        && context.board.trials.is_some()
        && !lights.is_tied()
        && lights.board.holes() == 0
        && lights.board.columns.max(lights.switches()) <= MOST
}

/// The table, while no other tool is in hand.
pub fn table(context: &BoardContext) -> Html {
    if !has_table(context) || context.board.tool() != Tool::Cells {
        return Html::default();
    }
    html! {
        <section class="card stack pulls" aria-label={say(TrialText::Trials)}>
            <p><b>{ say(TrialText::LampsFirst) }</b>{ " " }{ say(TrialText::AboutTable) }</p>
            <table><tbody>{ for (0..context.board.lights.switches()).map(|lever| row(context, lever)) }</tbody></table>
            if !context.board.trials().is_empty() { <p>{ say(TrialText::PullAgain) }</p> }
        </section>
    }
}

/// The lamps after the latest trial of a lever. Without one, they are as they stand now.
fn row(context: &BoardContext, lever: usize) -> Html {
    let lights = &context.board.lights;
    let trials = context.board.trials();
    let latest = trials.iter().rposition(|trial| trial.switch == lever);
    let cells = position_after(lights, trials, latest.unwrap_or(trials.len()));
    let lamp = |(cell, &state): (usize, &u8)| {
        let names = context.names.for_cell(lights, cell);
        let is_changed = latest.is_some_and(|trial| trials[trial].amount(cell) != 0);
        let after = TrialText::AfterPulling {
            lamp: names.cell(cell).into(),
            lever: names.switch(lever).into(),
            state: names.state(state),
        };
        let mut details = vec![after.into()];
        details.extend(is_changed.then(|| TrialText::Changed.into()));
        let onclick =
            context.command.reform(move |_| Command::Try(Trying::Changed { switch: lever, cell }));
        let picture = match context.drawing().figure(state, None, &names) {
            Some(figure) => figure.picture(),
            None => html! { <span class="count" data-badge={names.number(state).to_string()} /> },
        };
        html! {
            <td>
                <button type="button" class={is_changed.then_some("changed")} aria-label={heading(Label::Details { details })}
                    data-lever={lever.to_string()} data-lamp={cell.to_string()} {onclick}>{ picture }</button>
            </td>
        }
    };
    let note = match latest {
        _ if lights.is_locked(lever) => Some(say(Setup::Stuck)),
        None if lights.reach(lever).is_empty() => Some(say(TrialText::NotTried)),
        _ => None,
    };
    html! {
        <tr>
            <th scope="row">{ heading(context.names.switch(lever)) }<small>{ note }</small></th>
            { for cells.iter().enumerate().map(lamp) }
        </tr>
    }
}
