//! What the answer's card says while the rule or the board is not wholly known. It claims no proof then.

use yew::prelude::*;

use super::context::BoardContext;
use super::{exceptions, levers};
use crate::editor::board::document::Tool;
use crate::editor::board::intent::Command;
use crate::editor::board::linking::Linking;
use crate::editor::board::trials::knowledge::Knowledge;
use crate::editor::board::trials::record::Trying;
use crate::games::preset::{Mechanism, Sizes};
use crate::games::presets::PRESETS;
use crate::puzzles::answer::Status;
use crate::puzzles::lights::Wiring;
use crate::ui::verdict::{State, Summary};
use crate::ui::widgets::{button, primary_button};
use crate::words::editing::Decided;
use crate::words::entering::{Setup, TrialText};
use crate::words::page::BoardText;
use crate::words::phrase::Phrase;
use crate::words::picture::PictureText;

/// Switches that are named one by one.
const NAMED: usize = 8;

/// Takes from a summary all that it may not claim, and says what would settle it.
pub fn weaken(summary: &mut Summary, context: &BoardContext) {
    let is_unsolvable = summary.state == State::Ended(Status::Unsolvable);
    let is_in_conflict = matches!(*context.knowledge, Knowledge::Conflict(..));
    let is_copying =
        matches!(context.board.tool(), Tool::Goal | Tool::Pick | Tool::Trial(_)) && !is_in_conflict;
    let is_compass = context.board.mechanism() == Mechanism::Groups;
    match &*context.knowledge {
        Knowledge::Whole if context.board.is_unchecked && is_unsolvable => {
            *summary = asking(
                PictureText::CheckTheBoard.into(),
                vec![Decided::FromAnUnclearPicture.into()],
            );
        }
        Knowledge::Whole if context.board.is_unchecked => {
            summary.details = vec![Decided::FromAnUnclearPicture.into()];
        }
        Knowledge::Whole => {}
        _ if is_copying && (is_unsolvable || *context.knowledge == Knowledge::Nothing) => {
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
        &Knowledge::Conflict(first, second) => *summary = conflict(context, first, second),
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
            let advice =
                TrialText::ToBeSure { switch: context.names.switch(telling).into() }.into();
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
}

/// Says so where a game's links differ from puzzle to puzzle, and the usual ones were only assumed.
pub fn assumption(context: &BoardContext) -> Option<Setup> {
    let board = &context.board;
    let is_assumed =
        board.trials.is_none() && board.preset.is_some_and(|game| game.sizes == Sizes::Row);
    // A starter has asked for its links.
    let is_listed = board.preset.is_some_and(|game| PRESETS.contains(game));
    match board.mechanism() {
        Mechanism::Lock
            if is_assumed
                && Linking::recognise(&board.lights, Linking::Alone)
                    == Some((Linking::Alone, 1)) =>
        {
            Some(Setup::AssumesNoLinks)
        }
        Mechanism::Row if is_assumed && is_listed && board.lights.wiring == Wiring::plus() => {
            Some(Setup::AssumesNeighbours)
        }
        _ => None,
    }
}

/// The button that settles a picture's doubt, while there is one.
pub fn confirmation(context: &BoardContext) -> Html {
    html! { if context.board.is_unchecked { <div class="row">{ button(PictureText::Checked, context.on(Command::ConfirmBoard)) }</div> } }
}

/// The button for the next trial, where that needs one.
pub fn next_trial(context: &BoardContext) -> Html {
    let is_offered = context.board.lights.is_tied() && context.board.tool() == Tool::Cells;
    let offer = match *context.knowledge {
        _ if !is_offered => return Html::default(),
        Knowledge::Nothing => primary_button(TrialText::IPressedOne, context.trying(Trying::Pick)),
        Knowledge::Lacks(_) => button(TrialText::IPressedOne, context.trying(Trying::Pick)),
        Knowledge::Guess { telling } => {
            button(TrialText::IPressedIt, context.trying(Trying::Pressed(telling)))
        }
        Knowledge::Whole if assumption(context).is_some() => exceptions::learn(context),
        Knowledge::Whole | Knowledge::Conflict(..) => return Html::default(),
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
    TrialText::Untried {
        switches: unknown.iter().map(|&switch| context.names.switch(switch).into()).collect(),
    }
    .into()
}

fn conflict(context: &BoardContext, first: usize, second: usize) -> Summary {
    let title = if first == second {
        TrialText::NoPattern { trial: first + 1 }
    } else {
        TrialText::Conflict { first: first + 1, second: second + 1 }
    };
    let mut details = vec![TrialText::CorrectEither.into()];
    if !matches!(context.board.lights.wiring, Wiring::Listed(_)) {
        details.push(TrialText::OrUnalike.into());
    }
    asking(title.into(), details)
}
