//! Stores the work of this browser tab, and never over that of another.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use super::address::Mark;
use super::storage::{self, stored_work};
use super::{database, dom};
use crate::editor::board::link::PHOTO;
use crate::editor::stored::{Entry, PictureId, WorkId};
use crate::format::link::Link;

/// Where a piece of work is among the stored work.
#[derive(Clone, Copy)]
struct Slot {
    work: WorkId,
    entry: WorkId,
    /// The time of that entry, as this tab knows it. With 0, the entry is only its source.
    saved: u64,
    /// The digest of the link that this tab last stored or found there.
    digest: Option<u64>,
}

pub struct Saver {
    slots: RefCell<Vec<Slot>>,
    /// The time of the last save. No two have the same.
    clock: Cell<u64>,
    /// Long links that are on their way to the database.
    under_way: Cell<usize>,
    /// Whether the browser has been asked to keep the storage.
    has_asked: Cell<bool>,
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

/// Deletes the pictures that no stored board was read from.
pub async fn delete_unused_pictures() {
    let mut used = Vec::new();
    for entry in stored_work().entries().iter().filter(|entry| entry.kind().ends_with("lights")) {
        let photo = link_of(entry).await.and_then(|link| Link::read(&link).ok()?.take(PHOTO));
        used.extend(photo.as_deref().and_then(PictureId::read));
    }
    database::keep_pictures(&used).await;
}

impl Saver {
    /// A saver that has stored nothing yet.
    pub fn new(report: Callback<(WorkId, bool)>) -> Self {
        Self {
            slots: RefCell::default(),
            clock: Cell::new(0),
            under_way: Cell::new(0),
            has_asked: Cell::new(false),
            report,
        }
    }

    fn slot(&self, work: WorkId) -> Slot {
        let known = self.slots.borrow().iter().copied().find(|slot| slot.work == work);
        known.unwrap_or(Slot { work, entry: work, saved: 0, digest: None })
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
        self.set_slot(Slot { work, entry: entry.id, saved, digest: Some(entry.digest) });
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

    /// Whether a piece of work was opened from the stored work, and is still there.
    pub fn is_a_copy(&self, work: WorkId) -> bool {
        self.source_of(work).is_some()
    }

    /// The entry that it was opened from, unless that has changed since.
    fn source_of(&self, work: WorkId) -> Option<Entry> {
        let slot = self.slot(work);
        stored_work().get(slot.entry).filter(|entry| Some(entry.digest) == slot.digest)
    }

    /// Stores how a copy is looked at, in the entry that it came from. That is no new work.
    pub fn save_view(self: &Rc<Self>, work: WorkId, link: &Rc<str>) {
        let Some(source) = self.source_of(work) else { return };
        let entry = Entry::new(source.id, self.next_time(source.saved), link);
        if entry.digest != source.digest {
            self.put(self.slot(work), entry, link, source.is_long);
        }
    }

    /// The time for a save that follows one at this time.
    fn next_time(&self, earlier: u64) -> u64 {
        ((dom::seconds() * 1000.0) as u64).max(self.clock.get().max(earlier) + 1)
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

    /// Stores a link as it was saved at another time or on another device. Returns whether there was room.
    pub async fn import(link: &str, saved: u64) -> bool {
        let entry = Entry::new(WorkId(dom::seed()), saved, link);
        (!entry.is_long || database::put(entry.id, link).await) && stored_work().put(&entry)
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
        let entry = Entry::new(slot.entry, self.next_time(slot.saved), link);
        let is_there =
            !self.is_busy() && stored.as_ref().is_some_and(|stored| stored.digest == entry.digest);
        // What was stored and is gone has been deleted. Only a change brings it back.
        let was_deleted = !is_taken && stored.is_none() && slot.digest == Some(entry.digest);
        if is_there || was_deleted {
            return self.report.emit((work, true));
        }
        if !self.has_asked.replace(true) {
            storage::ask_to_keep();
        }
        self.put(
            Slot { saved: entry.saved, ..slot },
            entry,
            link,
            stored.is_some_and(|stored| stored.is_long),
        );
    }

    fn put(self: &Rc<Self>, slot: Slot, entry: Entry, link: &Rc<str>, was_long: bool) {
        self.clock.set(entry.saved);
        self.set_slot(slot);
        if entry.is_long {
            self.under_way.set(self.under_way.get() + 1);
            return spawn_local(self.clone().save_long(slot.work, entry, link.clone()));
        }
        if self.put_entry(slot.work, &entry, true) && was_long {
            spawn_local(database::remove(entry.id));
        }
    }

    /// Lists a link that `has_a_place`, and says how that went.
    fn put_entry(&self, work: WorkId, entry: &Entry, has_a_place: bool) -> bool {
        let is_stored = has_a_place && stored_work().put(entry);
        if is_stored {
            self.set_slot(Slot { digest: Some(entry.digest), ..self.slot(work) });
        }
        self.report.emit((work, is_stored));
        is_stored
    }

    /// The entry follows its link, so that the stored work never lists what is not there.
    async fn save_long(self: Rc<Self>, work: WorkId, entry: Entry, link: Rc<str>) {
        let has_link = database::put(entry.id, &link).await;
        self.under_way.set(self.under_way.get() - 1);
        let is_outdated =
            stored_work().get(entry.id).is_some_and(|stored| stored.saved > entry.saved);
        if !is_outdated {
            self.put_entry(work, &entry, has_link);
        }
    }
}
