//! The card that says how solving went.

use yew::prelude::*;

use super::app::Session;
use super::solver::{Phase, Solving};
use super::widgets::{button, sentence};
use crate::api::DEFAULT_SECONDS;
use crate::budget::Stop;
use crate::editor::workspace::Action;
use crate::format::words;
use crate::puzzles::answer::{Answer, Status};

/// What a finished or stopped job came to.
pub struct Summary {
    pub status: &'static str,
    pub total: Option<u128>,
    pub title: String,
    pub detail: String,
    pub wants_time: bool,
}

impl Summary {
    pub fn of(answer: Option<&Answer>, step: &str) -> Self {
        let cancelled = Answer::stopped(Stop::Cancelled);
        let answer = answer.unwrap_or(&cancelled);
        let (title, detail) = words::headline(answer, step);
        let status = match answer.status() {
            Status::Solved => "solved",
            Status::Unsolvable => "unsolvable",
            Status::Stopped => "stopped",
        };
        Self {
            status,
            total: answer.total(),
            title,
            detail,
            wants_time: !answer.is_final() && answer.reason() != Some(Stop::Memory),
        }
    }
}

pub fn verdict(session: &Session, solving: &Solving, summary: Summary, more: Html) -> Html {
    let Summary { mut status, mut total, mut title, mut detail, wants_time } = summary;
    let seconds = session.bookmark.time_limit.unwrap_or(DEFAULT_SECONDS);
    let controls = match &solving.phase {
        Phase::Working(progress) => {
            (status, title, detail) = ("working", "Solving…".to_owned(), String::new());
            progress.as_ref().map(|progress| {
                let share = progress.fraction.filter(|_| progress.explored == 0).unwrap_or(0.0).max(progress.seconds / seconds);
                html! { <>
                    <progress aria-label="Progress" max="1000" value={((share * 1000.0) as u32).to_string()} />
                    <div class="row spread"><p>{ words::progress(progress) }</p>{ button("Stop", solving.stop.clone()) }</div>
                </> }
            })
        }
        Phase::BadInput(message) => {
            (status, total, title, detail) =
                ("error", None, "That cannot be read".to_owned(), sentence(message));
            None
        }
        Phase::Crashed(message) => {
            (status, total, title, detail) = (
                "error",
                None,
                "The solver failed".to_owned(),
                format!("{message} Your input is safe."),
            );
            Some(button("Try again", solving.retry.clone()))
        }
        Phase::Cancelled => wants_time.then(|| button("Start again", solving.retry.clone())),
        Phase::Done => (wants_time && seconds < 3600.0).then(|| {
            let longer = (seconds * 6.0).max(DEFAULT_SECONDS).ceil();
            button(
                &format!("Try for {} s", longer as u64),
                session.on(Action::TimeLimit(Some(longer))),
            )
        }),
    };
    html! {
        <section class="card verdict" aria-label="Answer" data-testid="answer" data-status={status}
            data-total={total.map(|total| total.to_string())}>
            <div role="status" aria-busy={(status == "working").to_string()}><h2>{ title }</h2><p>{ detail }</p></div>
            { controls.unwrap_or_default() }
            { more }
        </section>
    }
}
