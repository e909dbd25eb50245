//! Stores the work of this browser tab, and never over that of another.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use super::address::Mark;
use super::storage::stored_work;
use super::{database, dom};
use crate::editor::stored::{Entry, WorkId};

/// Where a piece of work is among the stored work.
#[derive(Clone, Copy)]
struct Slot {
    work: WorkId,
    entry: WorkId,
    /// The time of that entry, as this tab knows it. With 0, the entry is only its source.
    saved: u64,
}

pub struct Saver {
    slots: RefCell<Vec<Slot>>,
    /// The time of the last save. No two have the same.
    clock: Cell<u64>,
    /// Long links that are on their way to the database.
    under_way: Cell<usize>,
    /// Is told of each piece of work whether it could be stored.
    report: Callback<(WorkId, bool)>,
}

/// The whole link of an entry.
pub async fn link_of(entry: &Entry) -> Option<String> {
    if entry.is_long { database::get(entry.id).await } else { Some(entry.link.clone()) }
}

/// Deletes an entry.
pub fn delete(entry: &Entry) {
    stored_work().remove(entry.id);
    if entry.is_long {
        spawn_local(database::remove(entry.id));
    }
}

impl Saver {
    /// A saver that has stored nothing yet.
    pub fn new(report: Callback<(WorkId, bool)>) -> Self {
        Self { slots: RefCell::default(), clock: Cell::new(0), under_way: Cell::new(0), report }
    }

    fn slot(&self, work: WorkId) -> Slot {
        let known = self.slots.borrow().iter().copied().find(|slot| slot.work == work);
        known.unwrap_or(Slot { work, entry: work, saved: 0 })
    }

    fn set_slot(&self, slot: Slot) {
        let mut slots = self.slots.borrow_mut();
        slots.retain(|known| known.work != slot.work);
        slots.push(slot);
    }

    /// Notes that `work` comes from an entry. If it is known by that entry's id, it is this tab's
    /// own and goes on there. Any other is a copy.
    pub fn opened(&self, work: WorkId, entry: &Entry) {
        let saved = if work == entry.id { entry.saved } else { 0 };
        self.set_slot(Slot { work, entry: entry.id, saved });
    }

    /// The work of this tab that an entry holds, as the entry has it.
    pub fn work_in(&self, entry: &Entry) -> Option<WorkId> {
        let slots = self.slots.borrow();
        let is_there = |slot: &&Slot| slot.entry == entry.id && slot.saved == entry.saved;
        slots.iter().find(is_there).map(|slot| slot.work)
    }

    /// The entry that holds a piece of work, or that it was copied from.
    pub fn entry_of(&self, work: WorkId) -> WorkId {
        self.slot(work).entry
    }

    /// What the history is to remember of it.
    pub fn mark(&self, work: WorkId) -> Mark {
        let Slot { entry, saved, .. } = self.slot(work);
        Mark { work: if saved > 0 { entry } else { work }, saved }
    }

    /// Whether closing the page now could lose something.
    pub fn is_busy(&self) -> bool {
        self.under_way.get() > 0
    }

    /// Stores the link of a piece of work.
    pub fn save(self: &Rc<Self>, work: WorkId, link: &Rc<str>) {
        let mut slot = self.slot(work);
        let stored = stored_work().get(slot.entry);
        // A duplicated tab starts with the same slot, and may have used it since.
        let is_taken = stored.as_ref().is_some_and(|entry| entry.saved > slot.saved);
        let stored = stored.filter(|_| !is_taken);
        if is_taken {
            slot.entry = WorkId(dom::seed());
        }
        let now = ((dom::seconds() * 1000.0) as u64).max(self.clock.get().max(slot.saved) + 1);
        let entry = Entry::new(slot.entry, now, link);
        if !self.is_busy() && stored.as_ref().is_some_and(|stored| stored.digest == entry.digest) {
            return self.report.emit((work, true));
        }
        self.clock.set(now);
        self.set_slot(Slot { saved: now, ..slot });
        if entry.is_long {
            self.under_way.set(self.under_way.get() + 1);
            spawn_local(self.clone().save_long(work, entry, link.clone()));
            return;
        }
        let is_stored = stored_work().put(&entry);
        if is_stored && stored.is_some_and(|stored| stored.is_long) {
            spawn_local(database::remove(entry.id));
        }
        self.report.emit((work, is_stored));
    }

    /// The entry follows its link, so that the stored work never lists what is not there.
    async fn save_long(self: Rc<Self>, work: WorkId, entry: Entry, link: Rc<str>) {
        let has_link = database::put(entry.id, &link).await;
        self.under_way.set(self.under_way.get() - 1);
        let is_outdated =
            stored_work().get(entry.id).is_some_and(|stored| stored.saved > entry.saved);
        if !is_outdated {
            self.report.emit((work, has_link && stored_work().put(&entry)));
        }
    }
}
