//! The list of the presses that were tried, and the buttons that go on from one.

use yew::prelude::*;

use super::context::BoardContext;
use super::thumbnail::{Shown, thumbnail};
use super::{levers, rules};
use crate::editor::board::document::Tool;
use crate::editor::board::intent::Command;
use crate::editor::board::trials::knowledge::Knowledge;
use crate::editor::board::trials::observed::Observed;
use crate::editor::board::trials::record::Trying;
use crate::puzzles::lights::{Rule, Turns, Wiring};
use crate::ui::widgets::{Icon, button, checkbox, heading, icon_button, say, sentence};
use crate::words::entering::TrialText;

/// The card, while a rule is being learnt.
pub fn card(context: &BoardContext) -> Html {
    let trials = context.board.trials();
    let lights = &context.board.lights;
    // The table of levers has room for the latest trial of each.
    let are_shown =
        levers::has_table(context) && !matches!(*context.knowledge, Knowledge::Conflict(..));
    if context.board.learning.is_none() || are_shown || (trials.is_empty() && !lights.is_tied()) {
        return Html::default();
    }
    let is_alike = !matches!(lights.wiring, Wiring::Listed(_));
    let has_a_rule = matches!(*context.knowledge, Knowledge::Learnt | Knowledge::Guess { .. });
    html! {
        <section class="card stack trials" aria-label={say(TrialText::Trials)}>
            <h2>{ say(TrialText::Trials) }</h2>
            if is_alike && has_a_rule { <p data-testid="pattern">{ say(pattern(context)) }</p> }
            <ol class="stack">{ for trials.iter().map(|trial| entry(context, trial)) }</ol>
            if lights.is_tied() && lights.rule != Rule::Bounded {
                { checkbox(TrialText::Alike, is_alike, &context.command.reform(|is_alike| Command::Try(Trying::Alike(is_alike)))) }
            }
            <div class="row">
                { button(TrialText::Another, context.trying(Trying::Pick)) }
            </div>
        </section>
    }
}

/// The pattern that the trials propose.
fn pattern(context: &BoardContext) -> TrialText {
    let lights = &context.board.lights;
    let pattern = rules::pattern_name(&lights.wiring).unwrap_or_else(|| TrialText::AsSeen.into());
    TrialText::Pattern { pattern, wrap: rules::wrap_name(lights.wrap) }
}

fn entry(context: &BoardContext, trial: &Observed) -> Html {
    let index = trial.index;
    let lights = &context.board.lights;
    let number = index + 1;
    let changed: Vec<u8> =
        (0..lights.board.cells.len()).map(|cell| (trial.amount(cell) != 0).into()).collect();
    let switch = context.names.switch(trial.switch);
    let disagrees = matches!(*context.knowledge, Knowledge::Conflict(first, second) if [first, second].contains(&index));
    let steps = trial.amount(trial.switch).unsigned_abs();
    let is_coarse = lights.turns != Turns::Forward && lights.is_tied() && steps > 1;
    let correct = context.trying(Trying::Fix(index));
    html! {
        <li class={classes!("row", "spread", disagrees.then_some("flagged"))} data-testid="trial">
            { thumbnail(lights, &context.names, Shown::Spotlight, &changed, None) }
            <p>
                <b>{ say(TrialText::Entry { number }) }</b>
                if is_coarse {
                    { sentence(switch) }{ " " }{ say(TrialText::SeveralSteps { steps }) }
                } else {
                    { heading(switch) }
                }
                if trial.change.is_empty() && context.board.tool() != Tool::Trial(index) { { ": " }{ say(TrialText::NothingChanged) } }
                if disagrees { <b>{ say(TrialText::Disagrees) }</b> }
            </p>
            <button type="button" class="button" aria-label={say(TrialText::CorrectNumber { number })}
                onclick={correct.reform(|_| ())}>{ say(TrialText::Correct) }</button>
            { icon_button(Icon::Bin, TrialText::Delete { number }, context.on(Command::Try(Trying::Forget(index)))) }
        </li>
    }
}

/// What to do above the board, while a trial is being copied.
pub fn advice(context: &BoardContext, trial: &Observed) -> TrialText {
    let switch = context.names.switch(trial.switch);
    if context.board.trials().last() != Some(trial) {
        TrialText::CopyEarlier { number: trial.index + 1, switch }
    } else if context.board.lights.is_tied() {
        TrialText::Copy { switch }
    } else {
        TrialText::CopyAndGoOn { switch }
    }
}

/// The other buttons above the board, while a trial is being copied.
pub fn way_on(context: &BoardContext, trial: &Observed) -> Html {
    let send = |trying| context.on(Command::Try(trying));
    let lights = &context.board.lights;
    let is_untried =
        matches!(lights.wiring, Wiring::Listed(_)) && lights.reach(trial.switch).is_empty();
    if !trial.change.is_empty() {
        button(TrialText::Another, send(Trying::Pick))
    // A plate that does not move may only be blocked for now.
    } else if is_untried && lights.rule == Rule::Free {
        button(TrialText::NothingChanged, send(Trying::NothingChanged))
    } else {
        button(TrialText::Cancel, send(Trying::Forget(trial.index)))
    }
}
