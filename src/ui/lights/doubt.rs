//! What the answer's card says while the rule or the board is not wholly known. It claims no proof then.

use yew::prelude::*;

use super::context::BoardContext;
use super::{exceptions, levers};
use crate::adjust::Adjust;
use crate::editor::board::certainty::Assumption;
use crate::editor::board::document::Tool;
use crate::editor::board::doubt::Doubt;
use crate::editor::board::edit::Edit;
use crate::editor::board::intent::Command;
use crate::editor::board::trials::knowledge::Knowledge;
use crate::editor::board::trials::record::Trying;
use crate::editor::work::Work;
use crate::games::preset::Mechanism;
use crate::puzzles::answer::Status;
use crate::ui::verdict::{State, Summary};
use crate::ui::widgets::{button, primary_button};
use crate::words::editing::Decided;
use crate::words::entering::{Finding, Setup, TrialText};
use crate::words::page::BoardText;
use crate::words::phrase::Phrase;
use crate::words::picture::PictureText;

/// Switches that are named one by one.
const NAMED: usize = 8;

/// Takes from a summary all that it may not claim, and says what would settle it.
pub fn weaken(summary: &mut Summary, context: &BoardContext) {
    let is_unsolvable = summary.state == State::Ended(Status::Unsolvable);
    let is_compass = context.board.mechanism() == Mechanism::Groups;
    let is_trying = matches!(context.board.tool(), Tool::Pick | Tool::Trial(_));
    match &*context.knowledge {
        _ if context.board.tool() == Tool::Goal && context.board.is_blank() => {
            *summary = asking(Setup::CopyTheGoal.into(), vec![Setup::ThenThePosition.into()]);
        }
        _ if context.board.report.is_some() => {
            *summary = asking(Finding::WhatNow.into(), vec![Finding::WeGoOn.into()]);
        }
        &Knowledge::Miscounted(named) => {
            let detail = Setup::Miscounted { named, states: context.board.lights.states };
            *summary = asking(Setup::HowManyStates.into(), vec![detail.into()]);
        }
        Knowledge::Unconfirmed => {
            let question = asking(Setup::StillAsShown.into(), vec![Setup::LinksMoveIt.into()]);
            *summary = Summary { state: summary.state, total: summary.total, ..question };
        }
        &Knowledge::Conflict(first, second) => *summary = conflict(context, first, second),
        Knowledge::Whole => {}
        Knowledge::Learnt if is_unsolvable => {
            summary.details.push(TrialText::ImpossibleAsSeen.into());
        }
        Knowledge::Learnt => {
            if summary.is_the_fewest() {
                summary.details = vec![TrialText::ShortestAsSeen.into()];
            }
        }
        _ if context.board.tool() == Tool::Pick && !context.knowledge.gives_presses() => {
            *summary = asking(TrialText::TryOne.into(), vec![BoardText::AnswerFollows.into()]);
        }
        _ if is_trying && (is_unsolvable || !context.knowledge.gives_presses()) => {
            *summary = asking(BoardText::KeepCopying.into(), vec![BoardText::AnswerFollows.into()]);
        }
        Knowledge::Nothing => {
            let details = vec![context.drawing().how_to_copy(), first_step(context)];
            let invitation = asking(BoardText::CopyYourGame.into(), details);
            // A board that is at its goal is solved under any rule.
            *summary = match summary.total {
                Some(0) => Summary { state: summary.state, total: Some(0), ..invitation },
                _ => invitation,
            };
        }
        Knowledge::Outdated(switches) => {
            let advice = TrialText::TryAgain { switches: named(context, switches) };
            *summary = asking(TrialText::Outdated.into(), vec![advice.into()]);
        }
        Knowledge::Lacks(_) | Knowledge::Guess { .. } if summary.total == Some(0) => {}
        Knowledge::Lacks(_) if is_compass && is_unsolvable => {
            *summary = asking(BoardText::KeepCopying.into(), vec![Setup::LacksGroups.into()]);
        }
        Knowledge::Lacks(_) if is_compass => {
            summary.details = vec![TrialText::SoFar.into(), Setup::LacksGroups.into()];
        }
        Knowledge::Lacks(unknown) if is_unsolvable => {
            *summary = asking(
                TrialText::TryMore.into(),
                vec![TrialText::NotEnough.into(), untried(context, unknown)],
            );
        }
        Knowledge::Lacks(unknown) if summary.total.is_some() => {
            summary.details = vec![TrialText::SoFar.into(), untried(context, unknown)];
        }
        Knowledge::Lacks(unknown) => summary.details.push(untried(context, unknown)),
        &Knowledge::Guess { telling } => {
            let advice = TrialText::ToBeSure { switch: context.names.switch(telling) }.into();
            if is_unsolvable {
                *summary = asking(
                    TrialText::TryMore.into(),
                    vec![TrialText::NotByThisPattern.into(), advice],
                );
            } else if summary.total.is_some() {
                summary.details = vec![TrialText::IfThePatternHolds.into(), advice];
            }
        }
    }
    if !summary.is_tentative {
        admit_doubt(summary, context);
    }
}

/// Puts the document's doubt in place of a proof.
fn admit_doubt(summary: &mut Summary, context: &BoardContext) {
    let reason: Phrase = match context.board.doubt {
        None | Some(Doubt::Unconfirmed | Doubt::UnconfirmedAfterFailure) => return,
        Some(Doubt::Slipped)
            if summary.is_the_fewest() || summary.details == [TrialText::ShortestAsSeen.into()] =>
        {
            Finding::IfNothingElse.into()
        }
        Some(Doubt::Slipped) => return summary.details.push(Finding::OnlyIfNothingElse.into()),
        Some(Doubt::Refuted) => return refuted(summary, context),
        Some(Doubt::Picture) => Decided::FromAnUnclearPicture.into(),
        Some(Doubt::Lowered) => Decided::Lowered.into(),
    };
    if summary.state == State::Ended(Status::Unsolvable) {
        *summary = asking(PictureText::CheckTheBoard.into(), vec![reason]);
    } else if context.knowledge.is_complete() {
        summary.details = vec![reason];
    } else {
        summary.details.insert(0, reason);
    }
}

/// Moves are still worth a try under a rule that has failed, but "No solution" is worth nothing.
fn refuted(summary: &mut Summary, context: &BoardContext) {
    let advice =
        if context.board.learning.is_some() { Finding::TryOnceMore } else { Finding::LearnIt };
    if summary.total > Some(0) {
        summary.details = vec![Finding::RuleIsWrong.into(), advice.into()];
    } else {
        let details = [Finding::RuleIsWrong.into()]
            .into_iter()
            .chain(summary.total.is_none().then(|| advice.into()));
        *summary = asking(Finding::ItFailed.into(), details.collect());
    }
}

/// Says so where a game's links differ from puzzle to puzzle, and the usual ones were only assumed.
pub fn assumption(context: &BoardContext) -> Option<Setup> {
    context.board.assumption().map(|assumption| match assumption {
        Assumption::NoLinks => Setup::AssumesNoLinks,
        Assumption::Neighbours => Setup::AssumesNeighbours,
        Assumption::Alone => Setup::AssumesAlone,
    })
}

/// The button that settles a doubt, while there is one that the player's word can settle.
pub fn confirmation(context: &BoardContext) -> Html {
    let confirm = context.on(Command::ConfirmBoard);
    let offer = match context.board.doubt {
        Some(Doubt::Picture | Doubt::Lowered) => button(PictureText::Checked, confirm),
        Some(Doubt::Unconfirmed | Doubt::UnconfirmedAfterFailure) => {
            primary_button(Setup::ItIsAsShown, confirm)
        }
        None | Some(Doubt::Slipped | Doubt::Refuted) => return Html::default(),
    };
    html! { <div class="row">{ offer }</div> }
}

/// The button for the next trial, where that needs one.
pub fn next_trial(context: &BoardContext) -> Html {
    if context.board.tool() != Tool::Cells {
        return Html::default();
    }
    let is_tied = context.board.lights.is_tied();
    let pick = || button(TrialText::IPressedOne, context.trying(Trying::Pick));
    let is_refuted = context.board.doubt == Some(Doubt::Refuted);
    let offer = match *context.knowledge {
        Knowledge::Whole if is_refuted && context.board.learning.is_none() => {
            exceptions::learn(context)
        }
        Knowledge::Whole | Knowledge::Learnt if is_refuted => pick(),
        Knowledge::Miscounted(named) => primary_button(
            Setup::UseStates { named },
            context.edit(move |()| Edit::States(Adjust::To(named))),
        ),
        Knowledge::Outdated(_) => {
            html! { <>{ is_tied.then(pick) }{ button(TrialText::Unchanged, context.on(Command::Try(Trying::Extend))) }</> }
        }
        _ if !is_tied => return Html::default(),
        Knowledge::Nothing => primary_button(TrialText::IPressedOne, context.trying(Trying::Pick)),
        Knowledge::Lacks(_) => pick(),
        Knowledge::Guess { telling } => {
            button(TrialText::IPressedIt, context.trying(Trying::Pressed(telling)))
        }
        Knowledge::Whole if assumption(context).is_some() => exceptions::learn(context),
        _ => return Html::default(),
    };
    html! { <div class="row">{ offer }</div> }
}

/// A summary that has no verdict.
fn asking(title: Phrase, details: Vec<Phrase>) -> Summary {
    Summary {
        state: State::Empty,
        total: None,
        title,
        details,
        wants_time: false,
        is_tentative: true,
    }
}

fn first_step(context: &BoardContext) -> Phrase {
    if context.board.mechanism() == Mechanism::Groups {
        Setup::NeedsGroups.into()
    } else if levers::has_table(context) {
        TrialText::ThenPull.into()
    } else if context.board.lights.is_tied() {
        TrialText::ThenTry.into()
    } else {
        TrialText::ThenTapASwitch.into()
    }
}

fn untried(context: &BoardContext, unknown: &[usize]) -> Phrase {
    if unknown.len() > NAMED {
        return TrialText::ManyUntried { count: unknown.len() }.into();
    }
    TrialText::Untried { switches: named(context, unknown) }.into()
}

fn named(context: &BoardContext, switches: &[usize]) -> Vec<Phrase> {
    switches.iter().take(NAMED).map(|&switch| context.names.switch(switch)).collect()
}

fn conflict(context: &BoardContext, first: usize, second: usize) -> Summary {
    let title = if first == second {
        TrialText::NoPattern { trial: first + 1 }
    } else {
        TrialText::Conflict { first: first + 1, second: second + 1 }
    };
    let mut details = vec![TrialText::CorrectEither.into()];
    let trials = context.board.trials();
    let switch_of =
        |index| trials.iter().find(|trial| trial.index == index).map(|trial| trial.switch);
    let is_one_switch = first != second && switch_of(first) == switch_of(second);
    details
        .push(if is_one_switch { TrialText::CannotBeLearnt } else { TrialText::OrUnalike }.into());
    asking(title.into(), details)
}
