//! What Play shows for every kind of puzzle: the switch to it, the score, and the way to a hint.

use yew::prelude::*;

use super::route::Par;
use super::verdict::{State, Summary};
use super::widgets::{button, primary_button, segments};
use crate::puzzles::answer::Status;
use crate::words::answers::Headline;
use crate::words::page::{BoardText, PlayText};
use crate::words::phrase::Phrase;

/// The choice between Edit and Play.
pub fn modes(is_playing: bool, set_playing: &Callback<bool>) -> Html {
    let modes = vec![(false, BoardText::Edit.into()), (true, BoardText::Play.into())];
    segments(BoardText::Mode, modes, is_playing, set_playing)
}

/// How a game stands.
pub struct Score {
    /// The player's moves so far.
    pub made: u128,
    pub par: Option<Par>,
    /// Whether the game counts moves, and not presses.
    pub counts_moves: bool,
}

impl Score {
    /// "3 moves", or "3 presses".
    fn counted(&self, count: u128) -> Phrase {
        if self.counts_moves { Headline::Moves { count } } else { Headline::Presses { count } }
            .into()
    }

    fn about_par(&self) -> Option<Phrase> {
        let Par { total, is_proved } = self.par?;
        Some(
            if is_proved { PlayText::Fewest { total } } else { PlayText::BestKnown { total } }
                .into(),
        )
    }

    /// The summary once the goal is reached.
    pub fn won(&self) -> Summary {
        let title = match self.made {
            0 => Headline::AlreadySolved.into(),
            made => PlayText::SolvedIn { steps: self.counted(made) }.into(),
        };
        let is_perfect =
            self.made > 0 && self.par == Some(Par { total: self.made, is_proved: true });
        let detail = if is_perfect { Some(PlayText::Perfect.into()) } else { self.about_par() };
        Summary {
            state: State::Ended(Status::Solved),
            total: Some(0),
            title,
            details: detail.into_iter().collect(),
            wants_time: false,
            is_tentative: false,
        }
    }

    /// The reward for that.
    pub fn star(&self) -> Html {
        html! { if self.made > 0 { <span class="won" data-testid="won" aria-hidden="true">{ "★" }</span> } }
    }

    /// While the goal can still be reached, a summary counts the game in place of the answer.
    pub fn count(&self, summary: &mut Summary, is_hidden: bool) {
        let Some(left) = summary.total else { return };
        if is_hidden {
            summary.title = PlayText::StepsMade { steps: self.counted(self.made) }.into();
            summary.details = Vec::new();
        } else {
            summary.title = PlayText::StepsToGo { steps: self.counted(left) }.into();
            summary.details = vec![PlayText::Made { count: self.made }.into()];
        }
        summary.details.extend(self.about_par());
    }
}

/// The buttons that hide the answer, show it, or give one move of it if there is a `hint`.
pub fn spoiler_buttons(
    is_hidden: bool,
    set_hidden: &Callback<bool>,
    hint: Option<Callback<()>>,
) -> Html {
    let toggle = if is_hidden { PlayText::ShowAnswer } else { PlayText::HideAnswer };
    html! {
        <div class="row">
            { hint.filter(|_| is_hidden).map(|hint| primary_button(PlayText::Hint, hint)) }
            { button(toggle, set_hidden.reform(move |()| !is_hidden)) }
        </div>
    }
}
