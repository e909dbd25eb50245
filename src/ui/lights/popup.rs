//! The dialogs of the board's page.

use web_sys::File;

/// Which one is open.
#[derive(Clone, PartialEq)]
pub enum Popup {
    /// With what was pasted on the page, or empty to start from the board.
    Text(String),
    Photo(File),
}
