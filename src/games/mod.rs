//! The games that Lamplighter knows, as data.

pub mod dialect;
pub mod listing;
pub mod naming;
pub mod preset;
pub mod presets;
pub mod traps;
