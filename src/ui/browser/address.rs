//! The address bar and the history.
//!
//! Each entry of the history is marked with its piece of work, so that Back and a reload return to
//! that work as it is now. gloo's history keeps its state in memory, where a reload would lose it.

use gloo::utils::window;

use super::{back, dom};
use crate::editor::stored::WorkId;
use crate::editor::workspace::Address;
use crate::format::link::LANGUAGE;

/// Safari throws after 100 changes of the address in 30 s, and Chromium drops them.
const BURST: f64 = 30.0;
const WRITES_PER_SECOND: f64 = 2.0;
/// The address of work that is too long for one, before its id.
const STORED: &str = "#/stored/";

/// What an entry of the history remembers of its work.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Mark {
    pub work: WorkId,
    /// When that was last stored, or 0.
    pub saved: u64,
}

/// An entry of the history.
#[derive(Clone, PartialEq, Eq)]
pub struct Visit {
    /// The address from its `#` on.
    pub link: String,
    pub mark: Option<Mark>,
}

impl Visit {
    fn current() -> Self {
        let state = back::own_state();
        let mark = state.split_once(' ').and_then(|(work, saved)| {
            Some(Mark { work: WorkId::read(work)?, saved: saved.parse().ok()? })
        });
        Self { link: window().location().hash().unwrap_or_default(), mark }
    }

    /// Whether it names no puzzle.
    pub fn is_bare(&self) -> bool {
        let (kind, query) = self.link.split_once('?').unwrap_or((&self.link, ""));
        let is_language = |parameter: &str| parameter.split('=').next() == Some(LANGUAGE);
        kind.trim_matches(['#', '/']).is_empty() && query.split_terminator('&').all(is_language)
    }

    /// The stored entry that it names, if it is such an address.
    pub fn stored(&self) -> Option<WorkId> {
        WorkId::read(self.link.strip_prefix(STORED)?)
    }
}

/// The address that names a stored entry.
pub fn stored_link(entry: WorkId) -> String {
    format!("{STORED}{entry}")
}

/// Writes the address no faster than browsers allow.
pub struct Bar {
    /// Writes that may be made now.
    credit: f64,
    credited_at: f64,
    /// The entry as last written or opened.
    known: Option<Visit>,
}

impl Bar {
    /// An address bar that has not been read yet.
    pub fn new() -> Self {
        Self { credit: BURST, credited_at: dom::seconds(), known: None }
    }

    /// The present entry, unless it is known already.
    pub fn changed(&mut self) -> Option<Visit> {
        let before = self.known.replace(Visit::current());
        self.known.clone().filter(|now| before.as_ref() != Some(now))
    }

    /// Whether a write may be made now.
    pub fn has_credit(&mut self) -> bool {
        let now = dom::seconds();
        self.credit = BURST.min(self.credit + (now - self.credited_at) * WRITES_PER_SECOND);
        self.credited_at = now;
        self.credit >= 1.0
    }

    /// Marks the present entry, or a new one, and gives it the `link` if there is one.
    pub fn write(&mut self, link: Option<&str>, mark: Mark, address: Address) {
        self.credit -= 1.0;
        let state = format!("{} {}", mark.work, mark.saved);
        let is_there = self.known.as_ref().and_then(|known| known.mark).map(|known| known.work)
            == Some(mark.work);
        back::write(&state, link, address == Address::Push && !is_there);
        self.known = Some(Visit::current());
    }
}
