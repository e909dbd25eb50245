//! The hooks that keep a request solved or checked.
//!
//! A reply is kept with the request that it answers, so a stale one can never show.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::browser::shares;
use super::browser::task::Task;
use super::browser::workers::{self, Event, Ticket};
use super::widgets::Shared;
use crate::api::check::report::{Question, Report};
use crate::api::kinds::Request;

use crate::api::outcome::Outcome;
use crate::api::wire::Reply;
use crate::budget::Progress;
use crate::format::error::Error;
use crate::puzzles::answer::Answer;
use crate::words::page::Card;
use crate::words::phrase::Phrase;

#[derive(Clone, PartialEq)]
pub enum Phase {
    /// The solver is still being downloaded.
    Loading,
    /// Quick work ends before any progress is reported.
    Working(Option<Progress>),
    Done,
    Cancelled,
    BadInput(Error),
    Crashed(Card),
}

impl Phase {
    /// Whether the job has not ended yet.
    pub fn is_pending(&self) -> bool {
        matches!(self, Self::Loading | Self::Working(_))
    }
}

/// How solving stands.
#[derive(Clone, PartialEq)]
pub struct Solving {
    pub phase: Phase,
    /// The outcome, or the best so far.
    pub outcome: Option<Shared<Outcome>>,
    pub stop: Callback<()>,
    pub retry: Callback<()>,
}

impl Solving {
    /// The answer so far, for a kind that has one.
    pub fn answer(&self) -> Option<&Answer> {
        self.outcome.as_ref()?.answer()
    }
}

/// What has been heard about one request.
struct Tracker {
    tickets: Vec<Ticket>,
    phase: Phase,
    outcome: Option<Shared<Outcome>>,

    report: Option<Shared<Report>>,
}

impl Tracker {
    fn start(task: Option<Task>, redraw: UseForceUpdateHandle) -> Rc<RefCell<Self>> {
        let phase = match task {
            None => Phase::Done,
            Some(_) if workers::has_solver() => Phase::Working(None),
            Some(_) => Phase::Loading,
        };
        let job =
            Rc::new(RefCell::new(Self { tickets: Vec::new(), phase, outcome: None, report: None }));
        let heard = Rc::downgrade(&job);
        let listener = Callback::from(move |event| {
            if let Some(job) = heard.upgrade() {
                job.borrow_mut().hear(event);
                redraw.force_update();
            }
        });
        let tickets = task.map(|task| shares::submit(task, listener));
        job.borrow_mut().tickets = tickets.unwrap_or_default();
        job
    }

    fn hear(&mut self, event: Event) {
        match event {
            Event::Loaded => self.phase = Phase::Working(None),
            Event::Replied(Reply::Working(progress, draft)) => {
                self.phase = Phase::Working(Some(progress));
                if let Some(draft) = draft {
                    self.outcome = Some(Shared::new(draft));
                }
            }
            Event::Replied(Reply::Solved(outcome)) => {
                self.phase = Phase::Done;
                self.outcome = Some(Shared::new(outcome));
            }

            Event::Replied(Reply::Checked(report)) => self.report = Some(Shared::new(report)),

            // The dialog for pictures listens for itself.
            Event::Replied(Reply::Seen(_)) => {}
            Event::Replied(Reply::Refused(error)) => {
                self.phase = Phase::BadInput(error);
            }
            Event::Failed(crash) => {
                self.phase = Phase::Crashed(crash);
            }
        }
    }
}

/// Runs the task that `make` gives, and again whenever `key` changes.
#[hook]
pub fn use_solver<K, F>(key: K, make: F) -> Solving
where
    K: PartialEq + 'static,
    F: FnOnce() -> Option<Task>,
{
    let redraw = use_force_update();
    let attempt = use_state(|| 0);
    // The job starts before the page is drawn, so that the worker solves in the meantime.
    let job = use_memo((key, *attempt), |_| Tracker::start(make(), redraw.clone()));
    solving(&job, redraw, Callback::from(move |()| attempt.set(*attempt + 1)))
}

fn solving(
    job: &Rc<RefCell<Tracker>>,
    redraw: UseForceUpdateHandle,
    retry: Callback<()>,
) -> Solving {
    let stopped = Rc::downgrade(job);
    let stop = Callback::from(move |()| {
        if let Some(job) = stopped.upgrade()
            && job.borrow().phase.is_pending()
        {
            let tickets = std::mem::take(&mut job.borrow_mut().tickets);
            drop(tickets);
            job.borrow_mut().phase = Phase::Cancelled;
            redraw.force_update();
        }
    });
    let job = job.borrow();
    Solving { phase: job.phase.clone(), outcome: job.outcome.clone(), stop, retry }
}

/// How the check of a log stands.
#[derive(Clone, PartialEq)]
pub enum Checking {
    Idle,
    Working,
    Failed(Phrase),
    Done(Shared<Report>),
}

/// Has a worker check the log that `make` gives, and again whenever `key` changes.
#[hook]
pub fn use_checking<K, F>(key: K, make: F) -> Checking
where
    K: PartialEq + 'static,
    F: FnOnce() -> Option<(Request, Question)>,
{
    let redraw = use_force_update();
    let job = use_memo(key, |_| {
        Tracker::start(make().map(|(request, question)| Task::Check(request, question)), redraw)
    });
    let job = job.borrow();
    match (&job.report, &job.phase) {
        (Some(report), _) => Checking::Done(report.clone()),
        (_, Phase::Loading | Phase::Working(_)) => Checking::Working,
        (_, Phase::BadInput(error)) => Checking::Failed((*error.fault).clone()),
        (_, Phase::Crashed(cause)) => Checking::Failed(cause.clone().into()),
        (_, Phase::Done | Phase::Cancelled) => Checking::Idle,
    }
}
