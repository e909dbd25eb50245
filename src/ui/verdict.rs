//! The card that says how solving went.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::session::Session;
use super::solver::{Phase, Solving};
use super::widgets::{button, say, say_all, sentence};
use crate::budget::{Progress, Stop};
use crate::editor::workspace::Action;
use crate::explain::headline;
use crate::limits::DEFAULT_SECONDS;
use crate::puzzles::answer::{Answer, Status};
use crate::words::answers::Headline;
use crate::words::editing::Decided;
use crate::words::page::Card;
use crate::words::phrase::Phrase;
use crate::words::picture::PictureText;

/// Each further try is this many times as long, until one is an hour.
const PATIENCE: f64 = 6.0;
const LONGEST_SECONDS: f64 = 3600.0;

/// How long the last verdict stays before "Solving…" takes its place.
const HELD_MILLISECONDS: u32 = 250;

/// How the card looks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Empty,
    Working,
    Ended(Status),
    Error,
}

impl State {
    /// The state's name for the style sheet and for browser tests.
    fn attribute(self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::Working => "working",
            Self::Ended(Status::Solved) => "solved",
            Self::Ended(Status::Unsolvable) => "unsolvable",
            Self::Ended(Status::Stopped) => "stopped",
            Self::Error => "error",
        }
    }
}

/// What a finished or stopped job came to.
pub struct Summary {
    pub state: State,
    pub total: Option<u128>,
    pub title: Phrase,
    /// The sentences under the title.
    pub details: Vec<Phrase>,
    /// Whether more time could change it.
    pub wants_time: bool,
    /// Whether it is about a puzzle that may not be entered in full, and so is no verdict yet.
    pub is_tentative: bool,
}

impl Summary {
    /// A job without an answer was stopped.
    pub fn from_answer(answer: Option<&Answer>) -> Self {
        let cancelled = Answer::stopped(Stop::Cancelled);
        let answer = answer.unwrap_or(&cancelled);
        Self {
            state: State::Ended(answer.status()),
            total: answer.total(),
            title: headline::result(answer).into(),
            details: vec![headline::certainty(answer)],
            wants_time: answer.could_improve(),
            is_tentative: false,
        }
    }

    /// Whether it says that its moves are proved the fewest.
    pub fn is_the_fewest(&self) -> bool {
        self.details == [Headline::Fewest.into()]
    }

    /// The summary of a page into which nothing has been entered yet.
    pub fn inviting(title: impl Into<Phrase>, invitation: impl Into<Phrase>) -> Self {
        Self {
            state: State::Empty,
            total: None,
            title: title.into(),
            details: vec![invitation.into()],
            wants_time: false,
            is_tentative: false,
        }
    }
}

/// The card. `summary` shows unless the job is still running or has failed, and `more` always.
pub fn verdict(session: &Session, solving: &Solving, mut summary: Summary, more: Html) -> Html {
    let is_cut = session.bookmark.is_cut;
    if is_cut {
        summary.details = vec![Decided::FromACutLink.into()];
        summary.is_tentative = true;
    }
    let (state, title, detail) = match &solving.phase {
        Phase::Loading => (State::Working, say(Card::Coming), say(Card::UseItMeanwhile)),
        Phase::Working(_) => (State::Working, say(Card::Solving), String::new()),
        Phase::BadInput(error) => {
            let title = if error.choices.is_empty() { Card::Unreadable } else { Card::Unclear };
            (State::Error, say(title), sentence((*error.fault).clone()))
        }
        Phase::Crashed(cause) => (
            State::Error,
            say(Card::Failed),
            say_all([cause.clone().into(), Card::InputIsSafe.into()]),
        ),
        Phase::Done | Phase::Cancelled => {
            (summary.state, say(summary.title), say_all(summary.details))
        }
    };
    let has_failed = matches!(solving.phase, Phase::BadInput(_) | Phase::Crashed(_));
    let total = if has_failed { None } else { summary.total };
    let content = html! { <>
        <div role="status" aria-busy={(state == State::Working).to_string()}>
            <h2>{ title }</h2><p>{ detail }</p>
        </div>
        { controls(session, solving, summary.wants_time) }
        if is_cut { <div class="row">{ button(PictureText::Checked, session.on(Action::ConfirmCut)) }</div> }
        { more }
    </> };
    html! { <SteadyCard {state} {total} is_tentative={summary.is_tentative} {content} /> }
}

#[derive(Clone, Properties, PartialEq)]
struct SteadyCardProps {
    state: State,
    total: Option<u128>,
    is_tentative: bool,
    content: Html,
}

/// The card's element. Most jobs end at once, so for a moment it keeps what it showed.
#[component]
fn SteadyCard(now: &SteadyCardProps) -> Html {
    let is_working = now.state == State::Working;
    let last = use_mut_ref(|| None);
    if !is_working {
        last.replace(Some(now.clone()));
    }
    let (outdated, redraw) = (last.clone(), use_force_update());
    use_effect_with(is_working, move |is_working| {
        let give_way = move || {
            outdated.take();
            redraw.force_update();
        };
        let timer = is_working.then(|| Timeout::new(HELD_MILLISECONDS, give_way));
        move || drop(timer)
    });
    let shown = last.borrow().clone().unwrap_or_else(|| now.clone());
    html! {
        <section class={classes!("card", "verdict", shown.state.attribute(), shown.is_tentative.then_some("tentative"))} aria-label={say(Card::Answer)}
            data-testid="answer" data-status={now.state.attribute()} data-total={now.total.map(|total| total.to_string())}>
            { shown.content }
        </section>
    }
}

/// What had to be decided to read the puzzle.
pub fn notes(notes: impl Iterator<Item = Phrase>) -> Html {
    let items: Vec<Html> = notes.map(|note| html! { <li>{ say(note) }</li> }).collect();
    html! {
        if !items.is_empty() {
            <ul class="notes" data-testid="notes" aria-label={say(Card::Notes)}>{ for items }</ul>
        }
    }
}

fn controls(session: &Session, solving: &Solving, wants_time: bool) -> Html {
    let seconds = session.bookmark.time_limit.unwrap_or(DEFAULT_SECONDS);
    match &solving.phase {
        Phase::Working(Some(progress)) => progress_bar(progress, seconds, solving.stop.clone()),
        Phase::Crashed(_) => button(Card::TryAgain, solving.retry.clone()),
        Phase::Cancelled if wants_time => button(Card::StartAgain, solving.retry.clone()),
        Phase::Done if wants_time && seconds < LONGEST_SECONDS => {
            let longer = (seconds * PATIENCE).max(DEFAULT_SECONDS).ceil();
            button(Card::TryFor { seconds: longer as u64 }, session.on(Action::TimeLimit(longer)))
        }
        _ => Html::default(),
    }
}

fn progress_bar(progress: &Progress, seconds: f64, stop: Callback<()>) -> Html {
    // A search cannot know how far it is, so only its time shows.
    let done = if progress.explored == 0 { progress.fraction.unwrap_or(0.0) } else { 0.0 };
    let thousandths = (done.max(progress.seconds / seconds) * 1000.0) as u32;
    html! { <>
        <progress aria-label={say(Card::Progress)} max="1000" value={thousandths.to_string()} />
        <div class="row spread"><p>{ say(headline::progress(progress)) }</p>{ button(Card::Stop, stop) }</div>
    </> }
}
