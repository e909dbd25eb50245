//! What the page holds, and how it changes. No browser types, so all of it is tested natively.
//!
//! A component sends an `Action` that says what the person wants. `Workspace::apply` works out what
//! that means for the state as it is then, which may be newer than what was last drawn.

pub mod archive;
pub mod board;
pub mod document;
pub mod excerpt;
pub mod levels;
pub mod machines;
pub mod ordered;
pub mod page;
pub mod play;
pub mod seek;
mod spreadsheet;
pub mod stored;
pub mod straying;
pub mod tab;
#[cfg(test)]
mod tests;
pub mod topic;
pub mod work;
pub mod workspace;
