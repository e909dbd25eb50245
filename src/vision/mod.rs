//! Reads a board from a screenshot or a photo. `docs/pictures.md` has the method and its results.
//!
//! `sight` prepares the picture, `find` looks for the grid in it, and `cells` gives each cell its
//! state. `read` does all three.

mod cells;
pub mod corners;
mod find;
pub mod key;
mod lattice;
pub mod picture;
mod plane;
pub mod read;
pub mod reading;
mod sight;
#[cfg(test)]
mod tests;
