//! The browser's local storage, which may be blocked or full.

use gloo::storage::{LocalStorage, Storage as _};

use crate::editor::stored::{Storage, StoredWork};

/// The raw storage, since the stored work is plain text and not JSON.
pub struct Local(Option<web_sys::Storage>);

/// The stored work. Where storage is blocked, it is empty and takes nothing.
pub fn stored_work() -> StoredWork<Local> {
    // gloo throws where it is blocked.
    let is_allowed = matches!(gloo::utils::window().local_storage(), Ok(Some(_)));
    StoredWork(Local(is_allowed.then(LocalStorage::raw)))
}

impl Storage for Local {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|at| storage.key(at).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.0.as_ref().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.0 {
            let _ = storage.remove_item(key);
        }
    }
}
