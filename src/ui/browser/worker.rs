//! The page's workers. Each runs one job at a time, and only its newest job is ever heard from.

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{File, MessageEvent, Worker};
use yew::Callback;

use super::host;
use crate::api::check::report::Question;
use crate::api::kinds::Request;
use crate::api::order::{List, Order, Other};
use crate::api::transfer::Reply;
use crate::bridge;
use crate::editor::document::Tab;
use crate::puzzles::lights::Lights;
use crate::vision::reading::Hints;
use crate::words::page::Card;

/// A worker must report the same, so that a new page never takes answers from an old solver.
const BUILD: &str = env!("LAMPLIGHTER_BUILD");
/// How long a superseded job may take to end by itself. That is cheaper than a new worker.
const GRACE_MILLISECONDS: u32 = 80;
/// A working solver reports ten times a second. One that is silent for this long has died.
const SILENCE_MILLISECONDS: u32 = 30_000;

/// The most workers that share a list of machines.
pub const MOST_SHARES: usize = 4;
const OTHER_LANES: usize = 6;

/// Which worker does a job. Each is loaded only when it is needed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Lane {
    /// Solves what the tab shows, if that is a board of two states.
    Boards,
    /// The same with more states.
    Dials,
    /// Solves one share of a list.
    Machines(usize),
    /// Solves Hanoi and the river.
    Others,
    /// Checks, makes and analyses levels.
    Levels,
    /// Reads text, while the others solve on.
    Aside,
    Pictures,
}

/// What a worker is to do.
pub enum Task {
    Board(Order<Lights>),
    Machines(Order<List<'static>>),
    Other(Order<Other>),
    /// A request of any kind, for the worker that can read it.
    Solve(Request),
    Check(Request, Question),
    See(Source, Hints),
}

impl Task {
    /// Solves a board.
    pub fn board(lights: &Lights, time_limit: Option<f64>) -> Self {
        Self::Board(Order::new(lights.clone(), time_limit))
    }
}

/// An image, and the size at which the worker is to decode it.
#[derive(Clone, Serialize)]
pub struct Source {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    pub file: File,
    pub width: u32,
    pub height: u32,
}

/// Is told of each reply, or of why the worker failed.
pub type Listener = Callback<Result<Reply, Card>>;

/// A job that is wanted for as long as this is kept.
pub struct Ticket {
    lane: Lane,
    id: u32,
}

/// A message to `worker.js`.
#[derive(Serialize)]
struct Message {
    id: u32,
    task: &'static str,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    request: JsValue,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    question: JsValue,
}

/// A message from it: its build when it is ready, a reply about a job, or a crash.
#[derive(Deserialize)]
struct Notice {
    build: Option<String>,
    id: Option<u32>,
    #[serde(default, with = "serde_wasm_bindgen::preserve")]
    reply: JsValue,
    crash: Option<String>,
}

struct Job {
    id: u32,
    task: Task,
    listener: Listener,
}

struct Running {
    worker: Worker,
    is_ready: bool,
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
    static CLIENTS: RefCell<[Client; OTHER_LANES + MOST_SHARES]> = RefCell::default();
}

/// Starts loading the solver of a tab before it is needed.
pub fn warm_up(tab: Tab) {
    let lane = match tab {
        // Which one a board needs depends on its states, and it is solved at once.
        Tab::Lights => return,
        Tab::Machines => Lane::Machines(0),
        Tab::Hanoi | Tab::River => Lane::Others,
        Tab::Levels => Lane::Levels,
    };
    lane.advance();
}

/// Supersedes any job that the same worker has.
pub fn submit(task: Task, listener: Listener) -> Ticket {
    let lane = match &task {
        Task::Board(order) if order.puzzle.states == 2 => Lane::Boards,
        Task::Board(_) => Lane::Dials,
        Task::Machines(order) => Lane::Machines(order.puzzle.share.first),
        Task::Other(_) => Lane::Others,
        Task::Solve(_) => Lane::Levels,
        Task::Check(..) => Lane::Aside,
        Task::See(..) => Lane::Pictures,
    };
    let id = lane.with(|client| {
        client.last_id += 1;
        client.wanted = Some(Job { id: client.last_id, task, listener });
        client.last_id
    });
    lane.advance();
    Ticket { lane, id }
}

impl Lane {
    /// No listener may be called from inside, since it could start another job.
    fn with<T>(self, act: impl FnOnce(&mut Client) -> T) -> T {
        let index = match self {
            Self::Boards => 0,
            Self::Others => 1,
            Self::Levels => 2,
            Self::Aside => 3,
            Self::Pictures => 4,
            Self::Dials => 5,
            Self::Machines(share) => OTHER_LANES + share,
        };
        CLIENTS.with_borrow_mut(|clients| act(&mut clients[index]))
    }

    /// Moves the worker towards the job that is wanted.
    fn advance(self) {
        if self.with(|client| client.advance(self)).is_none() {
            self.fail(Card::NotStarted);
        }
    }

    fn replace(self) {
        self.with(|client| client.running = None);
        self.advance();
    }

    /// Drops the worker. The next job gets a new one.
    fn fail(self, cause: Card) {
        let job = self.with(|client| {
            client.running = None;
            client.timer = None;
            client.wanted.take()
        });
        if let Some(job) = job {
            job.listener.emit(Err(cause));
        }
    }

    fn receive(self, message: JsValue) {
        match serde_wasm_bindgen::from_value(message) {
            Ok(Notice { crash: Some(cause), .. }) => self.fail(Card::BrokeDown { cause }),
            Ok(Notice { build: Some(build), .. }) if build != BUILD => self.fail(Card::Updated),
            Ok(Notice { build: Some(_), .. }) => {
                self.with(|client| client.running.as_mut().map(|running| running.is_ready = true));
                self.advance();
            }
            Ok(Notice { id: Some(id), reply, .. }) => {
                let bytes = reply.dyn_ref().map(Uint8Array::to_vec).unwrap_or_default();
                match Reply::from_bytes(&bytes) {
                    Some(reply) => self.hear(id, reply),
                    None => self.fail(Card::Garbled),
                }
            }
            _ => self.fail(Card::Garbled),
        }
    }

    fn hear(self, id: u32, reply: Reply) {
        let is_last = !matches!(reply, Reply::Working(..));
        let listener = self.with(|client| {
            if is_last && let Some(running) = &mut client.running {
                running.busy_with = None;
            }
            let listener = client.wanted.as_ref().filter(|job| job.id == id)?.listener.clone();
            if is_last {
                client.wanted = None;
            }
            Some(listener)
        });
        // The progress of a superseded job must not put off its end.
        if is_last || listener.is_some() {
            self.advance();
        }
        if let Some(listener) = listener {
            listener.emit(Ok(reply));
        }
    }
}

impl Client {
    /// `None` if the browser refuses.
    fn advance(&mut self, lane: Lane) -> Option<()> {
        if self.running.is_none() {
            self.running = Running::spawn(lane);
        }
        let running = self.running.as_mut()?;
        if let Some(job) = &self.wanted
            && running.is_ready
            && running.busy_with.is_none()
        {
            running.worker.post_message(&job.message()?).ok()?;
            running.busy_with = Some(job.id);
        }
        let wanted = self.wanted.as_ref().map(|job| job.id);
        let is_superseded = running.busy_with.is_some() && running.busy_with != wanted;
        self.timer = if is_superseded {
            Some(Timeout::new(GRACE_MILLISECONDS, move || lane.replace()))
        } else {
            wanted.map(|_| Timeout::new(SILENCE_MILLISECONDS, move || lane.fail(Card::Silent)))
        };
        Some(())
    }
}

impl Job {
    fn message(&self) -> Option<JsValue> {
        let (task, request, question) = match &self.task {
            Task::Board(order) => ("solve", as_bytes(order)?, JsValue::NULL),
            Task::Machines(order) => ("solve", as_bytes(order)?, JsValue::NULL),
            Task::Other(order) => ("solve", as_bytes(order)?, JsValue::NULL),
            Task::Solve(request) => ("solve", as_object(request)?, JsValue::NULL),
            Task::Check(request, question) => ("check", as_object(request)?, as_bytes(question)?),
            Task::See(source, hints) => {
                ("see", serde_wasm_bindgen::to_value(source).ok()?, as_bytes(hints)?)
            }
        };
        serde_wasm_bindgen::to_value(&Message { id: self.id, task, request, question }).ok()
    }
}

fn as_object(request: &Request) -> Option<JsValue> {
    let request = serde_wasm_bindgen::to_value(request).ok()?;
    Some(bridge::with_long_text_as_bytes(request.unchecked_ref()))
}

fn as_bytes(value: &impl Serialize) -> Option<JsValue> {
    Some(Uint8Array::from(&postcard::to_allocvec(value).ok()?[..]).into())
}

impl Running {
    fn spawn(lane: Lane) -> Option<Self> {
        let name = match lane {
            Lane::Boards => "plain",
            Lane::Dials => "dials",
            Lane::Machines(_) => "machines",
            Lane::Others => "others",
            Lane::Levels | Lane::Aside => "solver",
            Lane::Pictures => "pictures",
        };
        let worker = host::get().worker(name).ok()?;
        let message = EventListener::new(&worker, "message", move |event| {
            lane.receive(event.unchecked_ref::<MessageEvent>().data());
        });
        let error = EventListener::new(&worker, "error", move |_| lane.fail(Card::NotLoaded));
        Some(Self { worker, is_ready: false, busy_with: None, _listeners: [message, error] })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        if self.lane.with(|client| client.wanted.take_if(|job| job.id == self.id)).is_some() {
            self.lane.advance();
        }
    }
}
