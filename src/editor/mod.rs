//! What the page holds, and how it changes. No browser types, so all of it is tested natively.

pub mod board;
pub mod document;
pub mod geometry;
pub mod raster;
pub mod scramble;
pub mod shelf;
pub mod table;
#[cfg(test)]
mod tests;
pub mod why;
pub mod workspace;
