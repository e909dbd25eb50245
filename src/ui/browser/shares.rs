//! Spreads a long list of machines over several workers, and makes one reply of theirs.

use std::cell::RefCell;
use std::rc::Rc;

use yew::Callback;

use super::task::Task;
use super::workers::{self, Event, Ticket};
use crate::api::kinds::Request;
use crate::api::kinds::machines::share::Share;
use crate::api::outcome::{Machines, Outcome};
use crate::api::wire::Reply;
use crate::budget::Progress;

/// The most workers that share a list.
const MOST_SHARES: usize = 4;
/// A shorter list is solved before another worker would have started. A day's input is shorter.
const LONG_LIST_BYTES: usize = 32 << 10;

/// What the workers have said so far.
struct Merger {
    whole: Option<Machines>,
    progress: Progress,
    /// How many have not ended. None is heard after one has failed.
    working: usize,
}

/// Like `workers::submit`, with a ticket for each worker that takes part.
pub fn submit(task: Task, listener: Callback<Event>) -> Vec<Ticket> {
    let is_long = |text: &String| text.len() >= LONG_LIST_BYTES;
    let list = match task {
        Task::Solve(Request::Machines(list)) if list.text.as_ref().is_some_and(is_long) => list,
        task => return vec![workers::submit(task, listener)],
    };
    let cores = gloo::utils::window().navigator().hardware_concurrency() as usize;
    let of = cores.clamp(1, MOST_SHARES);
    let heard =
        Rc::new(RefCell::new(Merger { whole: None, progress: Progress::default(), working: of }));
    let submit_share = |first: usize| {
        let share = Share { first, of };
        let heard = heard.clone();
        let listener = listener.clone();
        let pass_on = move |event| {
            let merged = heard.borrow_mut().add(share, event);
            if let Some(merged) = merged {
                listener.emit(merged);
            }
        };
        workers::submit(Task::SolveShare(list.clone().into(), share), Callback::from(pass_on))
    };
    (0..of).map(submit_share).collect()
}

impl Merger {
    /// What to tell the page, after an event of the worker with a `share`.
    fn add(&mut self, share: Share, event: Event) -> Option<Event> {
        if self.working == 0 {
            return None;
        }
        let list = match event {
            Event::Loaded => return Some(event),
            Event::Replied(Reply::Working(progress, draft)) => {
                self.progress = progress;
                let Some(Outcome::Machines(list)) = draft else {
                    return Some(Event::Replied(Reply::Working(self.progress, None)));
                };
                list
            }
            Event::Replied(Reply::Solved(Outcome::Machines(list))) => {
                self.working -= 1;
                list
            }
            failure => {
                self.working = 0;
                return Some(failure);
            }
        };
        share.merge(list, &mut self.whole);
        Some(Event::Replied(if self.working == 0 {
            Reply::Solved(Outcome::Machines(self.whole.take()?))
        } else {
            Reply::Working(self.progress, self.whole.clone().map(Outcome::Machines))
        }))
    }
}
