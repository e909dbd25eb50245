//! What the cells show.

mod digit;
mod facing;
pub mod group;
pub mod holes;
mod order;
pub mod patch;
pub mod states;
