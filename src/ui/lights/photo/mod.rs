//! Reads the board from a screenshot or a photo.

pub mod dialog;
pub mod kept;
mod key;
mod marks;
pub mod pictured;
