//! The trials of levers, as a row of lamps for each. A tap on a lamp is all that a trial takes.

use yew::prelude::*;

use super::context::BoardContext;
use crate::editor::board::document::Tool;
use crate::editor::board::intent::Command;
use crate::editor::board::trials::observed::position_after;
use crate::editor::board::trials::record::{Trying, latest_of};
use crate::games::dialect::Layout;
use crate::ui::widgets::{Local, button, heading, say, use_local};
use crate::words::entering::{Setup, TrialText};
use crate::words::page::Label;

/// More lamps would be too small for a finger, and more levers push the answer out of sight.
const MOST: usize = 10;

/// Whether the board's trials have this table.
pub fn has_table(context: &BoardContext) -> bool {
    let lights = &context.board.lights;
    context.names.dialect.layout == Layout::Levers
        && context.board.learning.is_some()
        && !lights.is_tied()
        && lights.board.holes() == 0
        && lights.board.columns.max(lights.switches()) <= MOST
}

#[derive(Properties, PartialEq)]
pub struct LeversProps {
    pub context: BoardContext,
}

/// A lever and a lamp.
type Tap = (usize, usize);

/// The table, while no other tool is in hand.
#[component]
pub fn Levers(LeversProps { context }: &LeversProps) -> Html {
    // The tap that could be a second pull or a correction, until the player has said which.
    let unclear = use_local(context.session.document.clone(), || None);
    if !has_table(context) || context.board.tool() != Tool::Cells {
        return Html::default();
    }
    html! {
        <section class="card stack pulls" aria-label={say(TrialText::Trials)}>
            <p><b>{ say(TrialText::LampsFirst) }</b>{ " " }{ say(TrialText::AboutTable) }</p>
            <table><tbody>{ for (0..context.board.lights.switches()).map(|lever| row(context, lever, &unclear)) }</tbody></table>
        </section>
    }
}

/// The lamps after the latest trial of a lever. Without one, they are as they stand now.
fn row(context: &BoardContext, lever: usize, unclear: &Local<Option<Tap>>) -> Html {
    let lights = &context.board.lights;
    let trials = context.board.trials();
    let latest = latest_of(&context.board, lever);
    let cells =
        position_after(lights, &trials, latest.as_ref().map_or(usize::MAX, |trial| trial.index));
    let lamp = |(cell, &state): (usize, &u8)| {
        let names = context.names.for_cell(lights, cell);
        let is_changed = latest.as_ref().is_some_and(|trial| trial.amount(cell) != 0);
        let after = TrialText::AfterPulling {
            lamp: names.cell(cell),
            lever: names.switch(lever),
            state: names.state(state),
        };
        let mut details = vec![after.into()];
        details.extend(is_changed.then(|| TrialText::Changed.into()));
        let is_earlier = latest.is_some() && latest.as_ref() != trials.last();
        let onclick = if is_earlier || (is_changed && names.states == 2) {
            unclear.setter().reform(move |_| Some((lever, cell)))
        } else {
            context.command.reform(move |_| Command::Try(Trying::Changed { switch: lever, cell }))
        };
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
    let note = match &latest {
        _ if lights.is_locked(lever) => Some(say(Setup::Stuck)),
        Some(trial) if trial.change.is_empty() => Some(say(Setup::Stuck)),
        None if lights.reach(lever).is_empty() || context.knowledge.unknown().contains(&lever) => {
            Some(say(TrialText::NotTried))
        }
        _ => None,
    };
    html! { <>
        <tr>
            <th scope="row">{ heading(context.names.switch(lever)) }<small>{ note }</small></th>
            { for cells.iter().enumerate().map(lamp) }
        </tr>
        { unclear.get().filter(|&(tapped, _)| tapped == lever).map(|tap| question(context, tap)) }
    </> }
}

fn question(context: &BoardContext, (switch, cell): Tap) -> Html {
    let send = |trying| context.on(Command::Try(trying));
    html! {
        <tr><td class="question" colspan={(context.board.lights.board.columns + 1).to_string()}>
            <p role="alert">{ say(TrialText::AgainOrSlip { lever: context.names.switch(switch) }) }</p>
            <div class="row">
                { button(TrialText::PulledAgain, send(Trying::Again { switch, cell })) }
                { button(TrialText::Correcting, send(Trying::Changed { switch, cell })) }
            </div>
        </td></tr>
    }
}
