//! What the card says of each mode.

use yew::prelude::*;

use crate::api::kinds::lights::Rules;
use crate::api::levels::{Analysis, Generated, Pack, Shortage};
use crate::api::outcome::Outcome;
use crate::api::survey;
use crate::budget::Stop;
use crate::editor::levels::LevelsDocument;
use crate::editor::levels::boards::link_to_play;
use crate::editor::work::Work;
use crate::editor::workspace::Action;
use crate::explain::headline;
use crate::puzzles::answer::{Answer, Status};
use crate::ui::session::Session;
use crate::ui::share::copy_fragment;
use crate::ui::verdict::{State, Summary};
use crate::ui::widgets::{Shared, button, primary_button, use_flash};
use crate::words::answers::Headline;
use crate::words::designing::LevelsText;
use crate::words::phrase::Phrase;

/// What an outcome comes to.
pub fn from_outcome(document: &LevelsDocument, outcome: Option<&Outcome>) -> Summary {
    match outcome {
        Some(Outcome::Pack(pack)) => from_pack(pack),
        Some(Outcome::Generated(generated)) => from_generated(generated),
        Some(Outcome::Analysis(analysis)) => from_analysis(analysis),
        _ if document.is_blank() => Summary::inviting(LevelsText::Welcome, LevelsText::Invitation),
        _ => Summary::from_answer(None),
    }
}

fn from_pack(pack: &Pack) -> Summary {
    let answers = || pack.boards.iter().filter_map(|row| row.answer.as_ref());
    let with = |status| answers().filter(|answer| answer.status() == status).count();
    let unreadable = pack.boards.len() - answers().count();
    let (state, title) = match (unreadable, with(Status::Stopped), with(Status::Unsolvable)) {
        (count @ 1.., ..) => (State::Error, LevelsText::Unreadable { count }),
        (_, 1.., _) => (State::Ended(Status::Stopped), LevelsText::Unfinished),
        (.., count @ 1..) => (State::Ended(Status::Unsolvable), LevelsText::Impossible { count }),
        _ if let count @ 1.. = survey::wrong_pars(pack) => {
            (State::Ended(Status::Unsolvable), LevelsText::WrongPars { count })
        }
        _ => (State::Ended(Status::Solved), LevelsText::AllSolvable),
    };
    Summary {
        state,
        total: None,
        title: title.into(),
        details: vec![survey::summary(pack).into()],
        wants_time: answers().any(Answer::could_improve),
        is_tentative: false,
    }
}

fn from_generated(generated: &Generated) -> Summary {
    let count = generated.boards.len();
    let status = match generated.reason {
        _ if count > 0 => Status::Solved,
        Some(Shortage::Exhausted) => Status::Unsolvable,
        _ => Status::Stopped,
    };
    let proved = (count > 0).then(|| LevelsText::EachProved.into());
    Summary {
        state: State::Ended(status),
        total: None,
        title: LevelsText::Made { count }.into(),
        details: survey::shortage(generated).map(Phrase::from).into_iter().chain(proved).collect(),
        wants_time: matches!(generated.reason, Some(Shortage::Time | Shortage::Cancelled)),
        is_tentative: false,
    }
}

fn from_analysis(analysis: &Analysis) -> Summary {
    let (status, title) = match &analysis.hardest {
        Some(hardest) => {
            let total = Headline::Presses { count: hardest.total.into() }.into();
            let title = if hardest.proved() {
                LevelsText::NeverMore { total }
            } else {
                LevelsText::UpTo { total }
            };
            (Status::Solved, title.into())
        }
        None => (Status::Stopped, headline::stop(analysis.reason.unwrap_or(Stop::Time)).into()),
    };
    let sentences = [Some(survey::solvable(analysis)), survey::caveat(analysis)];
    Summary {
        state: State::Ended(status),
        total: analysis.hardest.as_ref().map(|hardest| hardest.total.into()),
        title,
        details: sentences.into_iter().flatten().map(Phrase::from).collect(),
        wants_time: matches!(analysis.reason, Some(Stop::Time | Stop::Cancelled)),
        is_tentative: false,
    }
}

/// An outcome, with what is needed to open its boards.
#[derive(Clone, Properties, PartialEq)]
pub struct OutcomeProps {
    pub session: Session,
    pub rules: Shared<Rules>,
    pub outcome: Shared<Outcome>,
}

/// The buttons for playing generated boards.
#[component]
pub fn Play(props: &OutcomeProps) -> Html {
    let (message, flash) = use_flash();
    if props.outcome.generated().is_none_or(|generated| generated.boards.is_empty()) {
        return Html::default();
    }
    let with_link = |act: Callback<String>| {
        let OutcomeProps { rules, outcome, .. } = props.clone();
        Callback::from(move |()| {
            if let Some(link) = outcome.generated().and_then(|made| link_to_play(&rules, made)) {
                act.emit(link);
            }
        })
    };
    let play = with_link(props.session.send.reform(|link: String| Action::Follow(link.into())));
    let copy = with_link(Callback::from(move |link: String| copy_fragment(&link, &flash)));
    html! { <div class="row">{ primary_button(LevelsText::Play, play) }{ button(LevelsText::CopyToPlay, copy) }{ message }</div> }
}
