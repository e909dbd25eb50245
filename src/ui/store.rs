//! The one state of the page, and who must hear when it changes.
//!
//! Yew's `use_reducer` would show an effect only the last of several quick actions. `Autosave`
//! must see each, or an edit just before a change of tab is not saved.

use std::cell::{Cell, Ref, RefCell};
use std::rc::{Rc, Weak};

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen_futures::spawn_local;
use yew::Callback;
use yew::functional::UseForceUpdateHandle;

use super::browser::address::Visit;
use super::browser::autosave::Autosave;
use super::browser::storage::{stored_work, unstored_work};
use super::browser::{back, dom, host, incoming, saver, taps};
use crate::editor::document::{Document, DocumentKind};
use crate::editor::page::{Ownership, Page};
use crate::editor::stored::{self, Entry, WorkId};
use crate::editor::workspace::{Action, Address, Opening, Pending, Workspace};
use crate::format::error::Error;
use crate::limits::page::MAX_LINK_IN_ENTRY;
use crate::words::editing::LinkFault;

/// How long a write that cannot be made at once waits for the edits to end.
const SETTLE_MILLISECONDS: u32 = 300;

pub struct Store {
    workspace: RefCell<Workspace>,
    autosave: RefCell<Autosave>,
    /// Work whose last state could not be stored.
    unsaved: RefCell<Vec<WorkId>>,
    /// Counts the saves that have ended.
    saves: Cell<u32>,
    /// Whether the list of earlier work is open, and must hear of each.
    pub is_listing: Cell<bool>,
    timer: RefCell<Option<Timeout>>,
    redraw: UseForceUpdateHandle,
}

fn kind_of(entry: &Entry) -> Option<DocumentKind> {
    Document::open(entry.kind()).ok().map(|(example, _)| example.kind())
}

impl Store {
    /// What the address says, or else the latest work.
    pub fn new(redraw: UseForceUpdateHandle) -> Rc<Self> {
        stored_work().migrate();
        let store = Rc::new_cyclic(|store: &Weak<Self>| {
            let store = store.clone();
            let report = Callback::from(move |(work, is_stored)| {
                if let Some(store) = store.upgrade() {
                    store.hear_of_save(work, is_stored);
                }
            });
            Self {
                workspace: Workspace::new(dom::seed()).into(),
                autosave: Autosave::new(report).into(),
                unsaved: RefCell::default(),
                saves: Cell::new(0),
                is_listing: Cell::new(false),
                timer: RefCell::default(),
                redraw,
            }
        });
        store.follow_history();
        store
    }

    /// The state, for drawing.
    pub fn workspace(&self) -> Ref<'_, Workspace> {
        self.workspace.borrow()
    }

    /// Whether the work that is shown could not be stored.
    pub fn is_unsaved(&self) -> bool {
        self.unsaved.borrow().contains(&self.workspace().page().work)
    }

    /// Changes whenever the stored work may have.
    pub fn saves(&self) -> u32 {
        self.saves.get()
    }

    fn hear_of_save(&self, work: WorkId, is_stored: bool) {
        let mut unsaved = self.unsaved.borrow_mut();
        let was_stored = unsaved.extract_if(.., |other| *other == work).count() == 0;
        unsaved.extend((!is_stored).then_some(work));
        self.saves.set(self.saves.get() + 1);
        drop(unsaved);
        if was_stored != is_stored || self.is_listing.get() {
            self.redraw.force_update();
        }
    }

    /// Applies an action at once. The page is drawn later.
    pub fn send(self: &Rc<Self>, action: Action) {
        // A tab that has not been used yet opens on its latest work.
        if let Action::Show(kind, address) = action
            && let Some(entry) = self.latest_if_unused(kind)
        {
            // The address does not say this work yet.
            let address = if address == Address::Keep { Address::Replace } else { address };
            return self.open_copy(entry, address);
        }
        let Some(entry) = action.other_page().and_then(|kind| self.latest_if_unused(kind)) else {
            return self.apply(action);
        };
        let store = self.clone();
        spawn_local(async move {
            if let Some(link) = saver::link_of(&entry).await {
                let work = store.workspace.borrow_mut().new_id();
                store.autosave.borrow().saver.opened(work, &entry);
                let (ownership, address) = (Ownership::Opened, Address::Keep);
                store.apply(Action::Restore(Opening {
                    link: link.into(),
                    work,
                    ownership,
                    address,
                }));
            }
            store.apply(action);
        });
    }

    /// What a page had before a reload, or else its latest work. `None` if it has been used since.
    fn latest_if_unused(&self, kind: DocumentKind) -> Option<Entry> {
        let latest =
            || stored_work().entries().into_iter().find(|entry| kind_of(entry) == Some(kind));
        let is_unused = self.workspace().page_of(kind).ownership == Ownership::Example;
        let unstored =
            || Some(Entry { id: WorkId(dom::seed()), ..unstored_work().get(WorkId(kind as u64))? });
        is_unused.then(|| unstored().or_else(latest))?
    }

    /// A game that was only chosen, or a link that was only opened, is not stored. But when its tab
    /// is left, the address no longer has it either.
    fn keep_through_a_reload(&self, kind: DocumentKind, page: &Page) {
        let id = WorkId(kind as u64);
        let is_only_here = page.ownership == Ownership::Opened
            && !self.autosave.borrow().saver.is_a_copy(page.work)
            && page.document.weight() <= MAX_LINK_IN_ENTRY;
        let entry = is_only_here.then(|| Entry::new(id, 0, &page.link()));
        match entry.filter(|entry| !entry.is_long) {
            Some(entry) => _ = unstored_work().put(&entry),
            None => unstored_work().remove(id),
        }
    }

    fn apply(&self, action: Action) {
        let mut workspace = self.workspace.borrow_mut();
        let (kind, before) = (workspace.kind, workspace.page());
        let document = before.document.clone();
        let place = (before.work, before.bookmark);
        let goes_somewhere =
            matches!(action, Action::Show(..) | Action::Follow(_)) || workspace.pending.is_some();
        if matches!(action, Action::Follow(_)) {
            dom::scroll_to_top();
        }
        workspace.apply(action);
        if workspace.kind != kind && workspace.page_of(kind).ownership != Ownership::Example {
            unstored_work().remove(WorkId(workspace.kind as u64));
            self.keep_through_a_reload(kind, workspace.page_of(kind));
        }
        let after = workspace.page();
        let is_changed =
            !Rc::ptr_eq(&document, &after.document) || place != (after.work, after.bookmark);
        if is_changed || goes_somewhere || workspace.pending.is_some() {
            self.autosave.borrow_mut().follow(&workspace, is_changed && place.0 == after.work);
        }
        drop(workspace);
        self.redraw.force_update();
    }

    /// Opens an entry of the stored work, which stays as it is unless this tab is working on it.
    pub fn open_copy(self: &Rc<Self>, entry: Entry, address: Address) {
        let own = self.autosave.borrow().saver.work_in(&entry);
        let kind = own.and_then(|work| self.workspace().kind_with(work));
        if let Some(kind) = kind {
            return self.send(Action::Show(kind, address));
        }
        let work = self.workspace.borrow_mut().new_id();
        self.open_entry(entry, work, address);
    }

    fn open_entry(self: &Rc<Self>, entry: Entry, work: WorkId, address: Address) {
        self.autosave.borrow().saver.opened(work, &entry);
        let ownership = if work == entry.id { Ownership::Own } else { Ownership::Opened };
        let open =
            move |link: &str| Action::Open(Opening { link: link.into(), work, ownership, address });
        if !entry.is_long {
            return self.send(open(&entry.link));
        }
        self.send(Action::Wait(Pending::Fetching(work)));
        let store = self.clone();
        spawn_local(async move {
            let link = saver::link_of(&entry).await;
            if store.workspace().pending == Some(Pending::Fetching(work)) {
                store.send(link.as_deref().map_or_else(not_stored, open));
            }
        });
    }

    /// Opens the present entry of the history, if that is another than before.
    fn follow_history(self: &Rc<Self>) {
        if back::has_left_a_copy() {
            // The work may have changed since the copy was made.
            self.workspace.borrow_mut().address = Address::Replace;
            let mut autosave = self.autosave.borrow_mut();
            autosave.bar.changed();
            autosave.follow(&self.workspace(), false);
            autosave.show();
            return back::close_or_go_on();
        }
        let Some(visit) = self.autosave.borrow_mut().bar.changed() else { return };
        self.autosave.borrow_mut().leave_entry();
        if let Some(mark) = visit.mark {
            let kind = self.workspace().kind_with(mark.work);
            if let Some(kind) = kind {
                return self.send(Action::Show(kind, Address::Replace));
            }
            if let Some(entry) =
                stored_work().get(mark.work).filter(|entry| entry.saved >= mark.saved)
            {
                return self.open_entry(entry, mark.work, Address::Replace);
            }
        }
        self.open_address(&visit);
    }

    fn open_address(self: &Rc<Self>, visit: &Visit) {
        if visit.is_bare() {
            if let Some(topic) = host::topic() {
                return self.send(topic.opening());
            }
            let latest = stored_work().entries().iter().find_map(kind_of);
            let shown = self.workspace().kind;
            return self.send(Action::Show(latest.unwrap_or(shown), Address::Replace));
        }
        match visit.stored().map(|id| stored_work().get(id)) {
            Some(Some(entry)) => self.open_copy(entry, Address::Replace),
            Some(None) => self.send(not_stored()),
            None => {
                let spare = self.workspace.borrow_mut().new_id();
                let work = visit.mark.map_or(spare, |mark| mark.work);
                // After a reload, a copy of stored work is known by its link.
                let digest = stored::digest(&visit.link);
                if let Some(source) = stored_work()
                    .entries()
                    .iter()
                    .find(|entry| entry.digest == digest && entry.id != work)
                {
                    self.autosave.borrow().saver.opened(work, source);
                }
                self.send(Action::Open(Opening {
                    link: visit.link.as_str().into(),
                    work,
                    ownership: Ownership::Opened,
                    address: Address::Keep,
                }));
            }
        }
    }

    /// Stores what waits, at once.
    pub fn save(&self) {
        self.autosave.borrow_mut().save();
    }

    /// Stores a link as a piece of work of its own.
    pub fn store_link(&self, link: &Rc<str>) {
        let work = self.workspace.borrow_mut().new_id();
        self.autosave.borrow().saver.save(work, link);
    }

    /// Writes the address and the storage, now or soon. It is called after drawing, so that the
    /// worker has its job first.
    pub fn settle(self: &Rc<Self>) {
        let is_quick = self.autosave.borrow().is_quick();
        if !is_quick || !self.autosave.borrow_mut().flush() {
            self.flush_later();
        }
    }

    fn flush_later(self: &Rc<Self>) {
        let store = self.clone();
        let flush = move || {
            if !store.autosave.borrow_mut().flush() {
                store.flush_later();
            }
        };
        self.timer.replace(Some(Timeout::new(SETTLE_MILLISECONDS, flush)));
    }

    /// Follows the history, the leaving of the page, double taps, pasted links, and the keys for undo.
    pub fn listen(self: &Rc<Self>) -> Vec<EventListener> {
        let on = |target: &web_sys::EventTarget,
                  event: &'static str,
                  act: fn(&Rc<Self>, &web_sys::Event)| {
            let store = self.clone();
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(target, event, options, move |event| act(&store, event))
        };
        let store = self.clone();
        vec![
            on(&window(), "popstate", |store, _| store.follow_history()),
            on(&window(), "hashchange", |store, _| store.follow_history()),
            // A phone may close a page that is out of sight, with no further event.
            on(&document(), "visibilitychange", Self::leave),
            on(&window(), "pagehide", Self::leave),
            on(&window(), "beforeunload", |store, event| {
                store.leave(event);
                if store.autosave.borrow().saver.is_busy() {
                    event.prevent_default();
                }
            }),
            taps::listen(),
            incoming::follow_links(),
            dom::on_free_key(move |key| {
                if !key.ctrl_key() && !key.meta_key() {
                    return false;
                }
                match (key.key().as_str(), key.shift_key()) {
                    ("z" | "Z", false) => store.send(Action::Undo),
                    ("z" | "Z", true) | ("y" | "Y", _) => store.send(Action::Redo),
                    _ => return false,
                }
                true
            }),
        ]
    }

    fn leave(self: &Rc<Self>, _: &web_sys::Event) {
        let mut autosave = self.autosave.borrow_mut();
        autosave.save();
        autosave.show();
    }
}

fn not_stored() -> Action {
    Action::Wait(Pending::Broken(Error::new(LinkFault::NotStored)))
}
