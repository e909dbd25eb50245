//! The hook that keeps a request solved.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::worker::{self, Report};
use crate::api::outcome::Outcome;
use crate::api::request::Request;
use crate::budget::Progress;
use crate::puzzles::answer::{Answer, Move};

/// Equal only to itself, so that comparing costs nothing however large the value is.
pub struct Shared<T>(pub Rc<T>);

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> std::ops::Deref for Shared<T> {
    type Target = T;
    fn deref(&self) -> &T {
        &self.0
    }
}

#[derive(Clone, PartialEq)]
pub enum Phase {
    Working(Option<Progress>),
    Done,
    Cancelled,
    BadInput(String),
    Crashed(String),
}

#[derive(Clone, PartialEq)]
pub struct Solving {
    pub phase: Phase,
    /// The outcome, or the best so far.
    pub outcome: Option<Shared<Outcome>>,
    pub stop: Callback<()>,
    pub retry: Callback<()>,
}

impl Solving {
    pub fn answer(&self) -> Option<&Answer> {
        self.outcome.as_ref()?.answer()
    }

    pub fn moves(&self) -> &[Move] {
        self.answer().and_then(Answer::moves).unwrap_or_default()
    }
}

struct Job {
    id: u32,
    phase: Phase,
    outcome: Option<Shared<Outcome>>,
}

impl Drop for Job {
    fn drop(&mut self) {
        worker::cancel(self.id);
    }
}

impl Job {
    fn start(request: Option<Request>, redraw: UseForceUpdateHandle) -> Rc<RefCell<Self>> {
        let phase = if request.is_some() { Phase::Working(None) } else { Phase::Done };
        let job = Rc::new(RefCell::new(Self { id: 0, phase, outcome: None }));
        let heard = Rc::downgrade(&job);
        let listener = Callback::from(move |report| {
            if let Some(job) = heard.upgrade() {
                job.borrow_mut().hear(report);
                redraw.force_update();
            }
        });
        let id = request.map_or(0, |request| worker::submit(request, listener));
        job.borrow_mut().id = id;
        job
    }

    fn hear(&mut self, report: Report) {
        let (phase, outcome) = match report {
            Report::Progress(progress, draft) => (Phase::Working(Some(progress)), draft),
            Report::Done(outcome) => (Phase::Done, Some(outcome)),
            Report::BadInput(message) => (Phase::BadInput(message), None),
            Report::Crash(message) => (Phase::Crashed(message), None),
        };
        self.phase = phase;
        self.outcome = outcome.map(|outcome| Shared(Rc::new(outcome))).or(self.outcome.take());
    }
}

/// Solves the request that `make` gives, and again whenever `key` changes. An outcome is kept with
/// the request that it answers, so a stale one can never show.
#[hook]
pub fn use_solver<K, F>(key: K, make: F) -> Solving
where
    K: PartialEq + 'static,
    F: FnOnce(&K) -> Option<Request>,
{
    let (redraw, attempt) = (use_force_update(), use_state(|| 0));
    // The job starts before the page is drawn, so that the worker solves in the meantime.
    let job = use_memo((key, *attempt), |(key, _)| Job::start(make(key), redraw.clone()));
    let stopped = Rc::downgrade(&*job);
    let stop = Callback::from(move |()| {
        if let Some(job) = stopped.upgrade() {
            let id = job.borrow().id;
            worker::cancel(id);
            job.borrow_mut().phase = Phase::Cancelled;
            redraw.force_update();
        }
    });
    let job = job.borrow();
    Solving {
        phase: job.phase.clone(),
        outcome: job.outcome.clone(),
        stop,
        retry: Callback::from(move |()| attempt.set(*attempt + 1)),
    }
}
