//! The dialogs of the board's page.

use web_sys::File;

use super::photo::pictured::Pictured;
use crate::ui::widgets::Shared;

/// Which one is open.
#[derive(Clone, PartialEq)]
pub enum Popup {
    /// With what was pasted on the page, or empty to start from the board.
    Text(String),
    Photo(File),
    /// A picture that was being checked when the page was reloaded.
    Unfinished(Shared<Pictured>),
}
