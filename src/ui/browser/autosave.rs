//! Keeps the storage and the address in step with the workspace.

use std::cell::OnceCell;
use std::rc::Rc;

use yew::Callback;

use super::address::{self, Bar};
use super::host;
use super::saver::Saver;
use crate::editor::document::{Bookmark, Document};
use crate::editor::page::Ownership;
use crate::editor::stored::WorkId;
use crate::editor::workspace::{Address, Workspace};
use crate::limits::browser::MAX_ADDRESS;
use crate::limits::browser::MAX_STORED_BYTES;

/// Packing more bytes than this would be felt on every edit.
const QUICK_BYTES: usize = 4000;

/// A state that is yet to be written.
struct State {
    document: Rc<Document>,
    bookmark: Bookmark,
    work: WorkId,
    /// Otherwise it is a copy of stored work, which has only been looked at.
    is_own: bool,
    link: OnceCell<Option<Rc<str>>>,
}

impl State {
    /// `None` if it is too large to be opened again.
    fn link(&self) -> Option<&Rc<str>> {
        let make = || self.document.link(self.bookmark).into();
        self.link.get_or_init(|| (self.document.weight() <= MAX_STORED_BYTES).then(make)).as_ref()
    }
}

/// Hears of every state, and writes the last of each piece of work.
pub struct Autosave {
    pub saver: Rc<Saver>,
    pub bar: Bar,
    report: Callback<(WorkId, bool)>,
    to_save: Option<Rc<State>>,
    to_show: Option<(Rc<State>, Address)>,
}

impl Autosave {
    /// `report` is told of each piece of work whether it could be stored.
    pub fn new(report: Callback<(WorkId, bool)>) -> Self {
        let saver = Rc::new(Saver::new(report.clone()));
        Self { saver, bar: Bar::new(), report, to_save: None, to_show: None }
    }

    /// Takes note of a new state. That `is_a_change` if it is of the same work as the last.
    pub fn follow(&mut self, workspace: &Workspace, is_a_change: bool) {
        let page = workspace.page();
        if self.to_save.as_ref().is_some_and(|waiting| waiting.work != page.work) {
            self.save();
        }
        let earlier = self.to_show.take();
        if workspace.pending.is_some() {
            return;
        }
        let state = Rc::new(State {
            document: page.document.clone(),
            bookmark: page.bookmark,
            work: page.work,
            is_own: page.ownership == Ownership::Own,
            link: OnceCell::new(),
        });
        if state.is_own || (is_a_change && self.saver.is_a_copy(page.work)) {
            self.to_save = Some(state.clone());
        }
        let address = match earlier {
            Some((_, Address::Push)) => Address::Push,
            _ => workspace.address,
        };
        self.to_show = Some((state, address));
    }

    /// The person has gone to another entry of the history, which is not for what waits.
    pub fn leave_entry(&mut self) {
        self.save();
        self.to_show = None;
    }

    /// Whether what waits, if anything does, is quick to write.
    pub fn is_quick(&self) -> bool {
        self.to_show.as_ref().is_none_or(|(state, address)| {
            *address != Address::Replace || state.document.weight() <= QUICK_BYTES
        })
    }

    /// Stores what waits to be stored.
    pub fn save(&mut self) {
        let Some(state) = self.to_save.take() else { return };
        match state.link() {
            Some(link) if state.is_own => self.saver.save(state.work, link),
            Some(link) => self.saver.save_view(state.work, link),
            None => self.report.emit((state.work, false)),
        }
    }

    /// Stores what waits, and writes its address if the browser will take it. Returns whether all
    /// is written.
    pub fn flush(&mut self) -> bool {
        self.save();
        if self.bar.has_credit() {
            self.show();
        }
        self.to_show.is_none()
    }

    /// Writes the address that waits, with credit or without.
    pub fn show(&mut self) {
        let Some((state, address)) = self.to_show.take() else { return };
        let link = (address != Address::Keep).then(|| match state.link() {
            Some(link) if link.len() <= MAX_ADDRESS => link.to_string(),
            _ => address::stored_link(self.saver.entry_of(state.work)),
        });
        let link = link.map(|fragment| host::page_for(Some(&state.document)) + &fragment);
        self.bar.write(link.as_deref(), self.saver.mark(state.work), address);
    }
}
