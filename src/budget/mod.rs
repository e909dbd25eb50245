//! Limits on time, memory and threads, and progress reports.

#[cfg(target_arch = "wasm32")]
mod alone;
#[cfg(not(target_arch = "wasm32"))]
mod claim;
#[cfg(not(target_arch = "wasm32"))]
mod helpers;
#[cfg(not(target_arch = "wasm32"))]
mod threads;

use std::cell::{Cell, OnceCell};
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use crate::limits;

/// Units of work, each about a nanosecond, between two looks at the clock.
const WORK_PER_LOOK: usize = 200_000;
const SECONDS_PER_REPORT: f64 = 0.1;
const SECONDS_PER_WORK: f64 = 1e-9;
/// Bytes that the system is not asked about.
const TAKEN_FOR_GRANTED: usize = limits::MIB;

/// Why a solver gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Stop {
    /// The time limit passed.
    Time,
    /// Going on would pass the memory limit.
    Memory,
    /// The watcher asked to stop.
    Cancelled,
}

/// How far a solver has come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
#[cfg_attr(feature = "js", derive(Serialize, tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Progress {
    /// Seconds since the budget was made.
    pub seconds: f64,
    /// The share of the current phase that is done, from 0 to 1, where that can be known.
    pub fraction: Option<f64>,
    /// States that a search has seen.
    pub explored: u64,
    /// Presses in the best answer so far.
    #[cfg_attr(feature = "js", serde(serialize_with = "as_float"))]
    pub best: Option<u64>,
}

/// JavaScript has no exact number for a very large count, and progress needs none.
#[cfg(feature = "js")]
#[expect(clippy::ref_option, reason = "serde passes a reference to the field")]
fn as_float<S: serde::Serializer>(count: &Option<u64>, to: S) -> Result<S::Ok, S::Error> {
    count.map(|count| count as f64).serialize(to)
}

type Watcher<'a> = Box<dyn Fn(&Progress) -> ControlFlow<()> + 'a>;

/// The time and memory that a solver may use, and who is told of its progress.
///
/// ```
/// use lamplighter::Budget;
/// use std::ops::ControlFlow;
///
/// let budget = Budget::new(2.5).memory(64 << 20).watch(|progress| {
///     eprintln!("{} states", progress.explored);
///     ControlFlow::Continue(())
/// });
/// ```
pub struct Budget<'a> {
    clock: Box<dyn Fn() -> f64 + 'a>,
    watcher: Option<Watcher<'a>>,
    start: f64,
    deadline: Cell<f64>,
    memory: usize,
    /// Bytes that the system had room for when it was last asked.
    granted: Cell<usize>,
    /// Work that may be done before the next look at the clock.
    credit: Cell<usize>,
    /// Seconds of work, by the solvers' own estimates, that the current job has left.
    allowance: Cell<f64>,
    progress: Cell<Progress>,
    /// Whether a solver's reports are dropped.
    is_muted: Cell<bool>,
    cancelled: Cell<bool>,
    /// How often the clock has been looked at.
    looks: Cell<u64>,
    #[cfg(not(target_arch = "wasm32"))]
    helpers: helpers::Helpers,
    #[cfg(not(target_arch = "wasm32"))]
    claim: claim::Claim,
}

impl<'a> Budget<'a> {
    /// Allows `seconds` from now, and 1 GiB.
    #[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
    pub fn new(seconds: f64) -> Self {
        let start = std::time::Instant::now();
        Self {
            #[cfg(not(target_arch = "wasm32"))]
            helpers: helpers::Helpers::default(),
            ..Self::with_clock(seconds, move || start.elapsed().as_secs_f64())
        }
    }

    /// Like `new`, with a clock in seconds, for platforms where `std` has none.
    pub fn with_clock(seconds: f64, clock: impl Fn() -> f64 + 'a) -> Self {
        let start = clock();
        Self {
            clock: Box::new(clock),
            watcher: None,
            start,
            deadline: Cell::new(start + seconds),
            memory: limits::MEMORY,
            granted: Cell::new(TAKEN_FOR_GRANTED),
            credit: Cell::new(WORK_PER_LOOK),
            allowance: Cell::new(f64::INFINITY),
            progress: Cell::default(),
            is_muted: Cell::new(false),
            cancelled: Cell::new(false),
            looks: Cell::new(0),
            #[cfg(not(target_arch = "wasm32"))]
            helpers: helpers::Helpers::for_threads(1),
            #[cfg(not(target_arch = "wasm32"))]
            claim: claim::Claim::default(),
        }
    }

    /// Sets the bytes that a solver's tables may take, on all threads together.
    #[must_use]
    pub fn memory(mut self, bytes: usize) -> Self {
        self.memory = bytes;
        self
    }

    /// Calls `watcher` about ten times a second during long work. `Break` cancels the work.
    #[must_use]
    pub fn watch(mut self, watcher: impl Fn(&Progress) -> ControlFlow<()> + 'a) -> Self {
        self.watcher = Some(Box::new(watcher));
        self
    }

    /// Accounts for about `work` nanoseconds. Cheap enough for inner loops.
    #[inline]
    pub(crate) fn spend(&self, work: usize) -> Result<(), Stop> {
        if let Some(left) = self.credit.get().checked_sub(work) {
            self.credit.set(left);
            return Ok(());
        }
        let seconds = work.max(WORK_PER_LOOK) as f64 * SECONDS_PER_WORK;
        self.allowance.set(self.allowance.get() - seconds);
        self.check()
    }

    /// Looks at the clock now.
    #[cold]
    pub(crate) fn check(&self) -> Result<(), Stop> {
        let now = (self.clock)();
        self.looks.set(self.looks.get() + 1);
        if let Some(watcher) = &self.watcher
            && now - self.start >= self.progress.get().seconds + SECONDS_PER_REPORT
        {
            self.progress.set(Progress { seconds: now - self.start, ..self.progress.get() });
            if watcher(&self.progress.get()).is_break() {
                self.cancelled.set(true);
            }
        }
        // After a stop, every later `spend` looks again, and so stops too.
        self.credit.set(0);
        if self.cancelled.get() {
            return Err(Stop::Cancelled);
        }
        if now >= self.deadline.get() || self.allowance.get() < 0.0 {
            return Err(Stop::Time);
        }
        self.credit.set(WORK_PER_LOOK);
        Ok(())
    }

    /// Whether there is time for about `work` nanoseconds that cannot be interrupted.
    pub(crate) fn check_ahead(&self, work: usize) -> Result<(), Stop> {
        let is_long = work > WORK_PER_LOOK;
        if is_long && work as f64 * SECONDS_PER_WORK > self.seconds_left() {
            Err(Stop::Time)
        } else {
            Ok(())
        }
    }

    /// Whether tables of `count` items, of `size` bytes each, are allowed.
    #[inline]
    pub(crate) fn fits(&self, count: usize, size: usize) -> Result<(), Stop> {
        let bytes = count.saturating_mul(size);
        if bytes > self.memory {
            return Err(Stop::Memory);
        }
        if bytes > self.granted.get() {
            let asked = bytes.saturating_add(bytes / 4);
            has_room(asked)?;
            // The job would fit at another time, so it ends its turn, and a list tries it again.
            #[cfg(not(target_arch = "wasm32"))]
            if !self.claim.raise(asked.min(self.memory), self.memory) {
                return Err(Stop::Time);
            }
            self.granted.set(asked);
        }
        Ok(())
    }

    /// Whether the memory limit allows so many bytes. Unlike `fits`, it does not ask the system.
    pub(crate) fn allows(&self, bytes: usize) -> bool {
        bytes <= self.memory
    }

    /// Changes what the watcher will be told next.
    pub(crate) fn report(&self, change: impl FnOnce(&mut Progress)) {
        if !self.is_muted.get() {
            let mut progress = self.progress.get();
            change(&mut progress);
            self.progress.set(progress);
        }
    }

    /// Runs one of many jobs, whose own progress says nothing of the whole.
    pub(crate) fn unreported<T>(&self, work: impl FnOnce() -> T) -> T {
        let outer = self.is_muted.replace(true);
        let result = work();
        self.is_muted.set(outer);
        result
    }

    /// When the watcher was last told of the progress. It costs no look at the clock.
    pub(crate) fn reported_seconds(&self) -> f64 {
        self.progress.get().seconds
    }

    /// Says how much of the current phase is done.
    pub(crate) fn report_fraction(&self, done: f64, whole: f64) {
        self.report(|progress| progress.fraction = Some(done / whole));
    }

    /// Runs `work` with at most `seconds`.
    pub(crate) fn within<T>(&self, seconds: f64, work: impl FnOnce() -> T) -> T {
        let outer = self.deadline.get();
        self.deadline.set(outer.min((self.clock)() + seconds));
        let result = work();
        self.deadline.set(outer);
        result
    }

    /// Like `within`, but by estimated work, for jobs so small that the clock would slow them.
    #[inline]
    pub(crate) fn for_about<T>(&self, seconds: f64, work: impl FnOnce() -> T) -> T {
        // The first look may come at once, so it is not counted.
        self.allowance.set(seconds + WORK_PER_LOOK as f64 * SECONDS_PER_WORK);
        let result = work();
        self.allowance.set(f64::INFINITY);
        result
    }

    /// Runs one of `jobs` equal jobs with its share of the time that is left.
    pub(crate) fn share<T>(&self, jobs: usize, work: impl FnOnce() -> T) -> T {
        if jobs <= 1 {
            return work();
        }
        self.within(self.seconds_left() / jobs as f64, work)
    }

    fn seconds_left(&self) -> f64 {
        self.deadline.get() - (self.clock)()
    }
}

/// Whether the system would give so many more bytes. Under a cap such as `ulimit -v`, an allocation
/// that fails would abort. This one is never written to, so it costs next to nothing.
#[cold]
pub fn has_room(bytes: usize) -> Result<(), Stop> {
    // A browser's memory would grow for good, and its own limit is low enough.
    if cfg!(target_arch = "wasm32") || bytes <= TAKEN_FOR_GRANTED {
        return Ok(());
    }
    let mut trial = Vec::<u8>::new();
    let reserved = trial.try_reserve_exact(bytes);
    std::hint::black_box(trial);
    reserved.or(Err(Stop::Memory))
}

/// What `cell` holds. The first call that is not stopped makes it.
pub fn once<T>(cell: &OnceCell<T>, make: impl FnOnce() -> Result<T, Stop>) -> Result<&T, Stop> {
    if let Some(made) = cell.get() {
        return Ok(made);
    }
    let made = make()?;
    Ok(cell.get_or_init(|| made))
}

#[cfg(test)]
impl Budget<'static> {
    pub(crate) fn unlimited() -> Self {
        Self::with_clock(1.0, || 0.0)
    }

    /// Runs out after a number of looks at the clock, so that no test depends on real time.
    pub(crate) fn from_looks(looks: u32) -> Self {
        let now = Cell::new(0.0);
        Self::with_clock(f64::from(looks), move || now.replace(now.get() + 1.0))
    }
}
