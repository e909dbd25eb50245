//! Text in and out.

pub mod answers;
pub mod board;
pub mod error;
pub mod flip;
pub mod link;
pub mod machines;
pub mod rules;
pub mod text;
pub mod words;
