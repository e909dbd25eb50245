//! The games that Lamplighter knows, as data.

pub mod dialect;
pub mod preset;
pub mod presets;
#[cfg(any(test, feature = "checking", feature = "editor"))]
pub mod traps;
