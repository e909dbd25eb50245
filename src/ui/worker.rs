//! The one worker. It runs one job at a time, and only the newest job is ever heard from.

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::{Object, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::Callback;

use crate::api::outcome::Outcome;
use crate::api::request::{Request, Value};
use crate::api::wire;
use crate::budget::Progress;

/// Shared with the solver, and put in its URLs, so that a new page never meets an old solver.
pub const BUILD: &str = env!("LAMPLIGHTER_BUILD");
/// How long a superseded job may take to end by itself. That is cheaper than a new worker.
const GRACE_MILLISECONDS: u32 = 80;
/// A working solver reports ten times a second. One that is silent for this long has died.
const SILENCE_MILLISECONDS: u32 = 30_000;

/// What is heard of a job.
pub enum Report {
    /// With a better outcome, if there is one.
    Progress(Progress, Option<Outcome>),
    Done(Outcome),
    BadInput(String),
    Crash(String),
}

struct Job {
    id: u32,
    request: Request,
    listener: Callback<Report>,
}

impl Job {
    /// For `worker.js`: the id beside the request's fields, with text as UTF-8.
    fn message(&self) -> Object {
        let (message, (kind, fields)) = (Object::new(), self.request.fields());
        let own = [("id", Value::Number(self.id.into())), ("kind", Value::Text(kind.to_owned()))];
        for (name, value) in fields.into_iter().chain(own) {
            let value: JsValue = match value {
                Value::Text(text) => Uint8Array::from(text.as_bytes()).into(),
                Value::Number(number) => number.into(),
                Value::Flag(flag) => flag.into(),
                Value::Absent | Value::Untyped(_) | Value::Other => continue,
            };
            let _ = Reflect::set(&message, &name.into(), &value);
        }
        message
    }
}

struct Running {
    worker: Worker,
    ready: bool,
    busy_with: Option<u32>,
    _listeners: [EventListener; 2],
}

#[derive(Default)]
struct Client {
    running: Option<Running>,
    wanted: Option<Job>,
    last_id: u32,
    timer: Option<Timeout>,
}

thread_local! {
    static CLIENT: RefCell<Client> = RefCell::default();
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Running {
    fn spawn() -> Option<Self> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker =
            Worker::new_with_options(&format!("worker.js?build={BUILD}"), &options).ok()?;
        let message = EventListener::new(&worker, "message", |event| {
            receive(&event.unchecked_ref::<MessageEvent>().data());
        });
        let error = EventListener::new(&worker, "error", |_| {
            fail("The solver could not be loaded, or broke down.");
        });
        Some(Self { worker, ready: false, busy_with: None, _listeners: [message, error] })
    }
}

/// Starts loading the solver before it is needed.
pub fn warm_up() {
    CLIENT.with_borrow_mut(|client| client.running = client.running.take().or_else(Running::spawn));
}

/// Supersedes any job. Returns the id that cancels this one.
pub fn submit(request: Request, listener: Callback<Report>) -> u32 {
    let id = CLIENT.with_borrow_mut(|client| {
        client.last_id += 1;
        client.wanted = Some(Job { id: client.last_id, request, listener });
        client.last_id
    });
    advance();
    id
}

pub fn cancel(id: u32) {
    if CLIENT.with_borrow_mut(|client| client.wanted.take_if(|job| job.id == id)).is_some() {
        advance();
    }
}

/// Moves the worker towards the job that is wanted.
fn advance() {
    warm_up();
    let started = CLIENT.with_borrow_mut(|client| {
        let running = client.running.as_mut()?;
        let wanted = client.wanted.as_ref();
        if let (true, None, Some(job)) = (running.ready, running.busy_with, wanted) {
            running.worker.post_message(&job.message()).ok()?;
            running.busy_with = Some(job.id);
        }
        client.timer = match running.busy_with {
            Some(id) if wanted.is_none_or(|job| job.id != id) => {
                Some(Timeout::new(GRACE_MILLISECONDS, replace))
            }
            _ => wanted.map(|_| {
                Timeout::new(SILENCE_MILLISECONDS, || fail("The solver stopped answering."))
            }),
        };
        Some(())
    });
    if started.is_none() {
        fail("This browser would not start the solver.");
    }
}

fn replace() {
    drop(CLIENT.with_borrow_mut(|client| client.running.take()));
    advance();
}

/// Drops the worker. The next job gets a new one.
fn fail(message: &str) {
    let job = CLIENT.with_borrow_mut(|client| {
        (client.running, client.timer) = (None, None);
        client.wanted.take()
    });
    if let Some(job) = job {
        job.listener.emit(Report::Crash(message.to_owned()));
    }
}

/// Takes a message from `worker.js`.
fn receive(message: &JsValue) {
    let field = |name: &str| Reflect::get(message, &name.into()).unwrap_or_default();
    if let Some(crash) = field("crash").as_string() {
        return fail(&format!("The solver broke down: {crash}"));
    }
    if field("build").as_string().is_some_and(|build| build != BUILD) {
        return fail("Lamplighter has been updated. Reload the page to go on.");
    }
    let (id, finished) =
        (field("id").as_f64().map(|id| id as u32), field("progress").is_undefined());
    let listener = CLIENT.with_borrow_mut(|client| {
        if let Some(running) = &mut client.running {
            running.ready = true;
            running.busy_with = running.busy_with.filter(|_| !finished);
        }
        let listener = client.wanted.as_ref().filter(|job| Some(job.id) == id)?.listener.clone();
        client.wanted.take_if(|_| finished);
        Some(listener)
    });
    // The progress of a superseded job must not put off its end.
    if finished || listener.is_some() {
        advance();
    }
    let Some(listener) = listener else { return };
    let bytes =
        |name| field(name).dyn_ref::<Uint8Array>().map(Uint8Array::to_vec).unwrap_or_default();
    let report = match field("error").as_string() {
        Some(message) => Some(Report::BadInput(message)),
        None if finished => wire::decode(&bytes("outcome")).map(Report::Done),
        None => wire::decode(&bytes("progress"))
            .map(|(progress, draft)| Report::Progress(progress, draft)),
    };
    listener.emit(
        report.unwrap_or_else(|| Report::Crash("The solver sent something unreadable.".to_owned())),
    );
}
