//! The hooks that keep a request solved, read or checked.
//!
//! A reply is kept with the request that it answers, so a stale one can never show.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::browser::shares;
use super::browser::worker::{Task, Ticket};
use super::widgets::Shared;
use crate::api::check::report::{Question, Report};
use crate::api::kinds::Request;
use crate::api::kinds::lights::LightsRequest;
use crate::api::kinds::lights::preview::Preview;
use crate::api::kinds::pack::PackRequest;
use crate::api::outcome::Outcome;
use crate::api::transfer::Reply;
use crate::budget::Progress;
use crate::format::error::Error;
use crate::puzzles::answer::Answer;
use crate::words::page::Card;
use crate::words::phrase::Phrase;

#[derive(Clone, PartialEq)]
pub enum Phase {
    /// Quick work ends before any progress is reported.
    Working(Option<Progress>),
    Done,
    Cancelled,
    BadInput(Error),
    Crashed(Card),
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
struct Job {
    tickets: Vec<Ticket>,
    phase: Phase,
    outcome: Option<Shared<Outcome>>,
    reading: Option<Reading>,
    report: Option<Shared<Report>>,
    boards: usize,
}

/// A board as the worker read it, or why it could not.
pub type Reading = Shared<Result<Preview, Error>>;

impl Job {
    fn start(task: Option<Task>, redraw: UseForceUpdateHandle) -> Rc<RefCell<Self>> {
        let phase = if task.is_some() { Phase::Working(None) } else { Phase::Done };
        let job = Rc::new(RefCell::new(Self {
            tickets: Vec::new(),
            phase,
            outcome: None,
            reading: None,
            report: None,
            boards: 0,
        }));
        let heard = Rc::downgrade(&job);
        let listener = Callback::from(move |reply| {
            if let Some(job) = heard.upgrade() {
                job.borrow_mut().hear(reply);
                redraw.force_update();
            }
        });
        let tickets = task.map(|task| shares::submit(task, listener));
        job.borrow_mut().tickets = tickets.unwrap_or_default();
        job
    }

    fn hear(&mut self, reply: Result<Reply, Card>) {
        match reply {
            Ok(Reply::Working(progress, draft)) => {
                self.phase = Phase::Working(Some(progress));
                if let Some(draft) = draft {
                    self.outcome = Some(Shared::new(draft));
                }
            }
            Ok(Reply::Solved(outcome)) => {
                self.phase = Phase::Done;
                self.outcome = Some(Shared::new(outcome));
            }
            Ok(Reply::Read(board)) => self.reading = Some(Shared::new(Ok(board))),
            Ok(Reply::Checked(report)) => self.report = Some(Shared::new(report)),
            Ok(Reply::Counted(boards)) => self.boards = boards,

            // The dialog for pictures listens for itself.
            Ok(Reply::Seen(_)) => {}
            Ok(Reply::Refused(error)) => {
                self.reading = Some(Shared::new(Err(error.clone())));
                self.phase = Phase::BadInput(error);
            }
            Err(crash) => {
                self.reading = Some(Shared::new(Err(Error::new(crash.clone()))));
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
    let job = use_memo((key, *attempt), |_| Job::start(make(), redraw.clone()));
    solving(&job, redraw, Callback::from(move |()| attempt.set(*attempt + 1)))
}

fn solving(job: &Rc<RefCell<Job>>, redraw: UseForceUpdateHandle, retry: Callback<()>) -> Solving {
    let stopped = Rc::downgrade(job);
    let stop = Callback::from(move |()| {
        if let Some(job) = stopped.upgrade()
            && matches!(job.borrow().phase, Phase::Working(_))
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

/// Has a worker read a board in any layout. `None` until it has.
#[hook]
pub fn use_reading(request: Option<Shared<LightsRequest>>) -> Option<Reading> {
    let redraw = use_force_update();
    let job = use_memo(request, |request| {
        let request = request.as_deref().cloned().map(Request::from);
        Job::start(request.map(Task::Read), redraw)
    });
    job.borrow().reading.clone()
}

/// Has a worker count the boards of a pack. 0 until it has.
#[hook]
pub fn use_count(pack: Shared<PackRequest>) -> usize {
    let redraw = use_force_update();
    let job = use_memo(pack, |pack| Job::start(Some(Task::Count((**pack).clone().into())), redraw));
    job.borrow().boards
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
        Job::start(make().map(|(request, question)| Task::Check(request, question)), redraw)
    });
    let job = job.borrow();
    match (&job.report, &job.phase) {
        (Some(report), _) => Checking::Done(report.clone()),
        (_, Phase::Working(_)) => Checking::Working,
        (_, Phase::BadInput(error)) => Checking::Failed((*error.fault).clone()),
        (_, Phase::Crashed(cause)) => Checking::Failed(cause.clone().into()),
        (_, Phase::Done | Phase::Cancelled) => Checking::Idle,
    }
}
