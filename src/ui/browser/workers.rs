//! The page's workers, and the jobs that wait for them.
//!
//! One worker runs the solver, and a job goes to it as soon as it is free. Another copy is started
//! only while several jobs are wanted at once, such as the shares of a long list. Pictures have a
//! program and a worker of their own.

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::Uint8Array;
use serde::Deserialize;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::MessageEvent;
use yew::Callback;

use super::host;
use super::task::{Program, Task};
use crate::api::wire::{Reply, from_bytes};
use crate::words::page::Card;

/// A worker must report the same, so that a new page never takes answers from an old solver.
const BUILD: &str = env!("LAMPLIGHTER_BUILD");
/// How long a job that is no longer wanted may take to end. That is cheaper than a new worker.
const GRACE_MILLISECONDS: u32 = 80;
/// A working solver reports ten times a second. One that is silent for this long has died.
const SILENCE_MILLISECONDS: u32 = 30_000;

/// What becomes of a job.
pub enum Event {
    /// Its program has been downloaded.
    Loaded,
    Replied(Reply),
    Failed(Card),
}

/// A job is wanted for as long as this is kept.
pub struct Ticket {
    program: Program,
    job: u32,
}

/// A message from `worker.js`: its build when it is ready, a reply about a job, or a crash.
#[derive(Deserialize)]
struct Message {
    build: Option<String>,
    id: Option<u32>,
    #[serde(default, with = "serde_wasm_bindgen::preserve")]
    reply: JsValue,
    crash: Option<String>,
}

struct WantedJob {
    id: u32,
    /// `None` once a worker has it.
    task: Option<Task>,
    listener: Callback<Event>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Starting,
    Free,
    /// It is running the job of this id.
    Busy(u32),
    /// It is running a job that is no longer wanted.
    Finishing,
}

struct Worker {
    id: u32,
    inner: web_sys::Worker,
    status: Status,
    /// Ends its grace, or its silence.
    timer: Option<Timeout>,
    _listeners: [EventListener; 2],
}

/// The workers and the jobs of one program.
#[derive(Default)]
struct Pool {
    workers: Vec<Worker>,
    jobs: Vec<WantedJob>,
    has_loaded: bool,
    last_id: u32,
    growth: Option<Timeout>,
}

thread_local! {
    static POOLS: RefCell<[Pool; 2]> = RefCell::default();
}

/// Starts to download the solver before any job needs it.
pub fn warm_up() {
    advance(Program::Solver);
}

/// Whether the solver has been downloaded.
pub fn has_solver() -> bool {
    with_pool(Program::Solver, |pool| pool.has_loaded)
}

/// Has a worker do a task, and tells the `listener` how that goes.
pub fn submit(task: Task, listener: Callback<Event>) -> Ticket {
    let program = task.program();
    let job = with_pool(program, |pool| {
        let id = pool.new_id();
        pool.jobs.push(WantedJob { id, task: Some(task), listener });
        id
    });
    advance(program);
    Ticket { program, job }
}

/// No listener may be called from inside, since it could submit another job.
fn with_pool<T>(program: Program, act: impl FnOnce(&mut Pool) -> T) -> T {
    POOLS.with_borrow_mut(|pools| act(&mut pools[program as usize]))
}

/// Hands the jobs that wait to the workers that are free.
fn advance(program: Program) {
    let went_well = with_pool(program, |pool| {
        if pool.workers.is_empty() {
            pool.start_worker(program)?;
        }
        pool.hand_out(program)?;
        // An edit submits its job just before it drops the last one, whose worker will then do.
        pool.growth = pool.is_short_of_workers().then(|| Timeout::new(0, move || grow(program)));
        Some(())
    });
    if went_well.is_none() {
        fail(program, None, &Card::NotStarted);
    }
}

fn grow(program: Program) {
    // If the browser refuses one more, the jobs wait for those that there are.
    with_pool(
        program,
        |pool| while pool.is_short_of_workers() && pool.start_worker(program).is_some() {},
    );
}

fn replace(program: Program, worker: u32) {
    with_pool(program, |pool| pool.workers.retain(|other| other.id != worker));
    advance(program);
}

/// Drops a worker, and fails its job. If it had none, the jobs that were waiting for it fail.
fn fail(program: Program, worker: Option<u32>, cause: &Card) {
    let (failed, are_more): (Vec<WantedJob>, _) = with_pool(program, |pool| {
        let dropped = pool.workers.extract_if(.., |other| Some(other.id) == worker).next();
        let has_failed = |job: &mut WantedJob| match dropped.as_ref().map(|worker| worker.status) {
            Some(Status::Busy(id)) => job.id == id,
            Some(Status::Free | Status::Finishing) => false,
            Some(Status::Starting) | None => job.task.is_some(),
        };
        let failed = pool.jobs.extract_if(.., has_failed).collect();
        (failed, pool.waiting() > 0)
    });
    if are_more {
        advance(program);
    }
    for job in failed {
        job.listener.emit(Event::Failed(cause.clone()));
    }
}

fn receive(program: Program, worker: u32, message: JsValue) {
    let cause = match serde_wasm_bindgen::from_value(message) {
        Ok(Message { crash: Some(cause), .. }) => Card::BrokeDown { cause },
        Ok(Message { build: Some(build), .. }) if build != BUILD => Card::Updated,
        Ok(Message { build: Some(_), .. }) => return on_ready(program, worker),
        Ok(Message { id: Some(job), reply, .. })
            if let Some(reply) =
                reply.dyn_ref().and_then(|bytes: &Uint8Array| from_bytes(&bytes.to_vec())) =>
        {
            return on_reply(program, worker, job, reply);
        }
        _ => Card::Garbled,
    };
    fail(program, Some(worker), &cause);
}

fn on_ready(program: Program, worker: u32) {
    let listeners: Vec<_> = with_pool(program, |pool| {
        pool.set_status(program, worker, Status::Free);
        let is_first = !std::mem::replace(&mut pool.has_loaded, true);
        pool.jobs.iter().filter(|_| is_first).map(|job| job.listener.clone()).collect()
    });
    advance(program);
    for listener in listeners {
        listener.emit(Event::Loaded);
    }
}

fn on_reply(program: Program, worker: u32, id: u32, reply: Reply) {
    let is_last = !matches!(reply, Reply::Working(..));
    let listener = with_pool(program, |pool| {
        let listener = pool.jobs.iter().find(|job| job.id == id).map(|job| job.listener.clone());
        if is_last {
            pool.jobs.retain(|job| job.id != id);
            pool.set_status(program, worker, Status::Free);
        } else if listener.is_some() {
            // That starts the count of its silence anew.
            pool.set_status(program, worker, Status::Busy(id));
        }
        listener
    });
    if is_last {
        advance(program);
    }
    if let Some(listener) = listener {
        listener.emit(Event::Replied(reply));
    }
}

impl Pool {
    fn new_id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }

    fn waiting(&self) -> usize {
        self.jobs.iter().filter(|job| job.task.is_some()).count()
    }

    /// Until the first has loaded, more workers would only download the program again.
    fn is_short_of_workers(&self) -> bool {
        let coming = self.workers.iter().filter(|worker| !matches!(worker.status, Status::Busy(_)));
        self.has_loaded && self.waiting() > coming.count()
    }

    fn with_status(&self, status: Status) -> Option<&Worker> {
        self.workers.iter().find(|worker| worker.status == status)
    }

    fn set_status(&mut self, program: Program, id: u32, status: Status) {
        let Some(worker) = self.workers.iter_mut().find(|worker| worker.id == id) else { return };
        worker.status = status;
        worker.timer = match status {
            Status::Starting | Status::Free => None,
            Status::Busy(_) => Some(Timeout::new(SILENCE_MILLISECONDS, move || {
                fail(program, Some(id), &Card::Silent);
            })),
            Status::Finishing => {
                Some(Timeout::new(GRACE_MILLISECONDS, move || replace(program, id)))
            }
        };
    }

    /// `None` if the browser refuses.
    fn hand_out(&mut self, program: Program) -> Option<()> {
        while let Some(worker) = self.with_status(Status::Free)
            && let Some(at) = self.jobs.iter().position(|job| job.task.is_some())
        {
            let WantedJob { id, ref task, .. } = self.jobs[at];
            worker.inner.post_message(&task.as_ref()?.message(id)?).ok()?;
            self.set_status(program, worker.id, Status::Busy(id));
            self.jobs[at].task = None;
        }
        Some(())
    }

    /// `None` if the browser refuses.
    fn start_worker(&mut self, program: Program) -> Option<()> {
        let id = self.new_id();
        let inner = host::get().worker(program.name()).ok()?;
        let message = EventListener::new(&inner, "message", move |event| {
            receive(program, id, event.unchecked_ref::<MessageEvent>().data());
        });
        let error =
            EventListener::new(&inner, "error", move |_| fail(program, Some(id), &Card::NotLoaded));
        let status = Status::Starting;
        self.workers.push(Worker { id, inner, status, timer: None, _listeners: [message, error] });
        Some(())
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.inner.terminate();
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        // The job is dropped outside the pool, since its listener may own other tickets.
        let _job = with_pool(self.program, |pool| {
            if let Some(worker) = pool.with_status(Status::Busy(self.job)) {
                pool.set_status(self.program, worker.id, Status::Finishing);
            }
            pool.jobs.extract_if(.., |job| job.id == self.job).next()
        });
    }
}
