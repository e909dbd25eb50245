//! Keeps the address and the storage in step with the workspace.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::{history, window};
use wasm_bindgen::JsValue;

use super::{browser, storage};
use crate::editor::workspace::{Cause, Page, Workspace};

/// Safari throws after 100 changes of the address in a short time, and Chromium drops them.
const BURST: f64 = 30.0;
const WRITES_PER_SECOND: f64 = 2.0;
/// Packing more bytes than this would be felt on every edit.
const QUICK_BYTES: usize = 4000;
/// Chromium takes no address over 2 MiB.
pub const MAX_ADDRESS: usize = 2_000_000;

pub fn current() -> String {
    window().location().hash().unwrap_or_default()
}

pub struct Keeper {
    /// For each tab: which work was last saved, and as what.
    saved: [Option<(u32, String)>; 4],
    waiting: Option<(usize, Page, Cause)>,
    timer: Option<Timeout>,
    credit: f64,
    credited_at: f64,
    /// The address as last written or opened.
    pub known: String,
}

impl Keeper {
    pub fn new(sources: [Option<String>; 4]) -> Self {
        let saved = sources.map(|source| source.map(|link| (0, link)));
        Self {
            saved,
            waiting: None,
            timer: None,
            credit: BURST,
            credited_at: browser::seconds(),
            known: current(),
        }
    }

    pub fn follow(keeper: &Rc<RefCell<Self>>, workspace: &Workspace) {
        let (mut this, now) = (keeper.borrow_mut(), browser::seconds());
        if workspace.cause == Cause::Link {
            // The address has moved on, so an edit that still waits may only be saved.
            this.flush(false);
            if workspace.broken_link.is_some() || current().len() > 2 {
                return;
            }
        } else if workspace.cause == Cause::Navigation
            || this.waiting.as_ref().is_some_and(|waiting| waiting.2 == Cause::Navigation)
        {
            this.flush(true);
        }
        this.waiting = Some((workspace.tab as usize, workspace.page().clone(), workspace.cause));
        this.credit = BURST.min(this.credit + (now - this.credited_at) * WRITES_PER_SECOND);
        this.credited_at = now;
        if this.credit >= 1.0 && workspace.page().document.weight() <= QUICK_BYTES {
            this.flush(true);
        } else {
            let keeper = keeper.clone();
            this.timer = Some(Timeout::new(300, move || keeper.borrow_mut().flush(true)));
        }
    }

    pub fn flush(&mut self, with_address: bool) {
        self.timer = None;
        let Some((tab, page, cause)) = self.waiting.take() else { return };
        let link = page.link();
        if cause != Cause::Link {
            let earlier = self.saved[tab]
                .replace((page.work, link.clone()))
                .filter(|(work, _)| *work == page.work);
            storage::save(&link, earlier.as_ref().map(|(_, link)| link.as_str()));
        }
        let address = if link.len() <= MAX_ADDRESS {
            &link
        } else {
            link.split('&').next().unwrap_or_default()
        };
        if with_address && address != current() {
            self.credit = (self.credit - 1.0).max(0.0);
            let _ = if cause == Cause::Navigation {
                history().push_state_with_url(&JsValue::NULL, "", Some(address))
            } else {
                history().replace_state_with_url(&JsValue::NULL, "", Some(address))
            };
            self.known = current();
        }
    }
}
