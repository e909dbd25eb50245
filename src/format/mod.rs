//! Text in and out. A reader gives a value with typed notes, or a typed error.

pub mod answers;
pub mod board;
pub mod choice;
pub mod cursor;
pub mod edges;
pub mod error;
pub mod fields;
pub mod flip;
#[cfg(any(test, feature = "editor"))]
pub mod link;
pub mod machines;
mod omitted;
pub mod pattern;
pub mod rows;
pub mod rules;
pub mod text;
pub mod wiring;
