//! The catalogue: every sentence that Lamplighter says.
//!
//! The rest of the code decides on data, and makes a message: a value such as
//! `Fault::RowLength { row, cells, usual }`. Words come last, from the template beside that
//! message. The files below divide the messages by who says them.

pub mod catalogue;
pub mod code;
pub mod language;
pub mod phrase;
pub mod template;

pub mod answers;
pub mod checking;
#[cfg(feature = "app")]
pub mod designing;
pub mod editing;
#[cfg(any(test, feature = "editor"))]
pub mod entering;
pub mod faults;
pub mod games;
pub mod guide;
pub mod levels;
pub mod notes;
#[cfg(feature = "app")]
pub mod page;
#[cfg(feature = "app")]
pub mod picture;
pub mod questions;
#[cfg(feature = "js")]
pub mod script;
#[cfg(feature = "site")]
pub mod site;
#[cfg(feature = "cli")]
pub mod terminal;
