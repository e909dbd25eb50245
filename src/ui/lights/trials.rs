//! The list of the presses that were tried, and the buttons that go on from one.

use yew::prelude::*;

use super::context::BoardContext;
use super::thumbnail::{Shown, thumbnail};
use super::{levers, rules};
use crate::editor::board::document::Tool;
use crate::editor::board::intent::Command;
use crate::editor::board::trials::knowledge::Knowledge;
use crate::editor::board::trials::record::Trying;
use crate::editor::board::trials::trial::Trial;
use crate::puzzles::lights::{Rule, Turns, Wiring};
use crate::ui::widgets::{Icon, button, checkbox, heading, icon_button, say, sentence};
use crate::words::entering::TrialText;

/// The card, while a rule is being learnt.
pub fn card(context: &BoardContext) -> Html {
    let trials = context.board.trials();
    let lights = &context.board.lights;
    let is_repeated = |(at, trial): (usize, &Trial)| {
        trials[..at].iter().any(|other| other.switch == trial.switch)
    };
    // The table of levers has room for one trial of each.
    let are_shown = levers::has_table(context) && !trials.iter().enumerate().any(is_repeated);
    if context.board.trials.is_none() || are_shown || (trials.is_empty() && !lights.is_tied()) {
        return Html::default();
    }
    let is_alike = !matches!(lights.wiring, Wiring::Listed(_));
    let has_a_rule = matches!(*context.knowledge, Knowledge::Whole | Knowledge::Guess { .. });
    html! {
        <section class="card stack trials" aria-label={say(TrialText::Trials)}>
            <h2>{ say(TrialText::Trials) }</h2>
            if is_alike && has_a_rule { <p data-testid="pattern">{ say(pattern(context)) }</p> }
            <ol class="stack">{ for trials.iter().enumerate().map(|(index, trial)| entry(context, index, trial)) }</ol>
            if lights.is_tied() && lights.rule != Rule::Bounded {
                { checkbox(TrialText::Alike, is_alike, &context.command.reform(|is_alike| Command::Try(Trying::Alike(is_alike)))) }
            }
            <div class="row">
                { button(TrialText::Another, context.trying(Trying::Pick)) }
                if has_a_rule { { button(TrialText::Finish, context.on(Command::Try(Trying::Finish))) } }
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

fn entry(context: &BoardContext, index: usize, trial: &Trial) -> Html {
    let lights = &context.board.lights;
    let number = index + 1;
    let changed: Vec<u8> =
        (0..lights.board.cells.len()).map(|cell| (trial.amount(cell) != 0).into()).collect();
    let switch = context.names.switch(trial.switch);
    let disagrees = matches!(*context.knowledge, Knowledge::Conflict(first, second) if [first, second].contains(&index));
    let steps = trial.amount(trial.switch).unsigned_abs();
    let is_coarse = lights.turns != Turns::Forward && lights.is_tied() && steps > 1;
    let correct = context.on_the_board(Command::Choose(Tool::Trial(index)));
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
                if disagrees { <b>{ say(TrialText::Disagrees) }</b> }
            </p>
            <button type="button" class="button" aria-label={say(TrialText::CorrectNumber { number })}
                onclick={correct.reform(|_| ())}>{ say(TrialText::Correct) }</button>
            { icon_button(Icon::Bin, TrialText::Delete { number }, context.on(Command::Try(Trying::Forget(index)))) }
        </li>
    }
}

/// What to do above the board, while a trial is being copied.
pub fn advice(context: &BoardContext, index: usize) -> TrialText {
    let trials = context.board.trials();
    let switch = context.names.switch(trials[index].switch).into();
    if index + 1 < trials.len() {
        TrialText::CopyEarlier { number: index + 1, switch }
    } else if context.board.lights.is_tied() {
        TrialText::Copy { switch }
    } else {
        TrialText::CopyAndGoOn { switch }
    }
}

/// The second button above the board, while a trial is being copied.
pub fn way_on(context: &BoardContext) -> Html {
    let Tool::Trial(index) = context.board.tool() else { return Html::default() };
    let lights = &context.board.lights;
    let is_separate = matches!(lights.wiring, Wiring::Listed(_));
    // A plate that does not move may only be blocked for now.
    let may_be_stuck = is_separate && lights.rule == Rule::Free;
    if context.board.trials()[index].change.is_empty() && may_be_stuck {
        button(TrialText::NothingChanged, context.on(Command::Try(Trying::Stuck(index))))
    } else {
        button(TrialText::Another, context.on(Command::Try(Trying::Pick)))
    }
}
