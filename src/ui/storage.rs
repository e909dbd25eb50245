//! The shelf in the browser's storage, which may be blocked or full.

use crate::editor::shelf::Shelf;

const KEY: &str = "lamplighter";

fn storage() -> Option<web_sys::Storage> {
    gloo::utils::window().local_storage().ok()?
}

/// `None` if there is no storage that this version may use.
pub fn load() -> Option<Shelf> {
    Shelf::read(&storage()?.get_item(KEY).ok()?.unwrap_or_default())
}

/// Reads first, since another tab may have saved in the meantime.
pub fn save(link: &str, earlier: Option<&str>) -> Option<()> {
    let mut shelf = load()?;
    shelf.put(link, earlier);
    storage()?.set_item(KEY, &shelf.write()).ok()
}
