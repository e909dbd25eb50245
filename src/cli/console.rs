//! What every command does with the terminal: progress, warnings, JSON and the exit status.

use std::borrow::Cow;
use std::cell::Cell;
use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate};

use super::arguments::Common;
use crate::api;
use crate::api::kind::Solved;
use crate::api::kinds::{Puzzle, Request};
use crate::api::outcome::Outcome;
use crate::budget::{Budget, Progress};
use crate::explain::headline;
use crate::format::error::Error;
use crate::limits::MEMORY;
use crate::puzzles::answer::{Answer, Status};
use crate::words::phrase::{Phrase, english};
use crate::words::terminal::Terminal;

/// Quick work shows no progress.
const QUIET_SECONDS: f64 = 0.5;
const LISTED_FAULTS: usize = 20;

/// How a command ended, from the best to the worst. A list ends as its worst member does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Solved,
    /// Also for answers that differ from ours.
    NoSolution,
    Stopped,
    BadInput,
}

impl Exit {
    /// The exit status that one answer calls for.
    pub fn from_answer(answer: &Answer) -> Self {
        match answer.status() {
            Status::Solved => Self::Solved,
            Status::Unsolvable => Self::NoSolution,
            Status::Stopped => Self::Stopped,
        }
    }

    /// The exit status.
    pub fn code(self) -> u8 {
        match self {
            Self::Solved => 0,
            Self::NoSolution => 1,
            Self::BadInput => 2,
            Self::Stopped => 3,
        }
    }
}

/// A command that has run. Its status holds even if the reader of its output has gone.
pub struct Finished {
    pub exit: Exit,
    pub printed: io::Result<()>,
}

/// A command that only prints.
impl From<io::Result<()>> for Finished {
    fn from(printed: io::Result<()>) -> Self {
        Self { exit: Exit::Solved, printed }
    }
}

/// Says something on standard error, which may be a closed pipe too.
pub fn warn(message: impl Into<Phrase>) {
    let _ = writeln!(io::stderr(), "lamplighter: {}", english(message));
}

/// Says what is wrong with the first lines of a list, and counts the rest. Returns whether any is.
pub fn warn_of_each(mut faults: impl Iterator<Item = Phrase>) -> bool {
    let listed: Vec<Phrase> = faults.by_ref().take(LISTED_FAULTS).collect();
    let has_any = !listed.is_empty();
    listed.into_iter().for_each(warn);
    match faults.count() {
        0 => {}
        count => warn(Terminal::MoreFaults { count }),
    }
    has_any
}

/// Prints a message as a line.
pub fn say(out: &mut impl Write, message: impl Into<Phrase>) -> io::Result<()> {
    writeln!(out, "{}", english(message))
}

/// Prints a value as a line of JSON.
pub fn print_json(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// Solves a request, and says on standard error what had to be decided to read it.
pub fn solve(request: Cow<Request>, common: Common) -> Result<Solved<Puzzle>, Error> {
    let solved = solve_quietly(request, common)?;
    for note in solved.outcome.notes() {
        warn(note.phrase.clone());
    }
    Ok(solved)
}

/// The same for a list or a pack. Its outcome is never freed: the program is about to end, and
/// freeing a million rows takes a tenth of the time, on one thread.
pub fn solve_rows(request: Cow<Request>, common: Common) -> Result<&'static Outcome, Error> {
    Ok(Box::leak(Box::new(solve(request, common)?.outcome)))
}

/// A container kills a program that takes too much, so tables get half of what it allows.
fn budget(common: Common) -> Budget<'static> {
    let allowed = container_memory().map_or(u64::MAX, |bytes| bytes / 2);
    let memory = allowed.min(MEMORY as u64) as usize;
    Budget::new(f64::INFINITY).memory(memory).threads(common.threads.unwrap_or(0))
}

/// The limit of this process's own cgroup.
fn container_memory() -> Option<u64> {
    let pid = sysinfo::get_current_pid().ok()?;
    let mut system = sysinfo::System::new().ok()?;
    let nothing = ProcessRefreshKind::nothing().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, nothing);
    Some(system.process(pid)?.cgroup_limits()?.total_memory)
}

/// Like `solve`, without the notes. Progress shows if standard error is a terminal.
pub fn solve_quietly(request: Cow<Request>, common: Common) -> Result<Solved<Puzzle>, Error> {
    let budget = budget(common);
    if !io::stderr().is_terminal() {
        return api::run(request, None, &budget);
    }
    // Each line is padded to wipe out the one before.
    let shown = Cell::new(0);
    let show = |text: &str| {
        let width = shown.replace(text.len());
        let _ = write!(io::stderr(), "\r{text:<width$}\r");
    };
    let watched = budget.watch(|progress: &Progress| {
        if progress.seconds > QUIET_SECONDS {
            show(&english(Terminal::Solving { progress: headline::progress(progress) }));
        }
        ControlFlow::Continue(())
    });
    let solved = api::run(request, None, &watched);
    if shown.get() > 0 {
        show("");
    }
    solved
}
