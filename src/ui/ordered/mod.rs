//! The page for puzzles in which order matters, and the drawing of each.

mod drawing;
mod hanoi;
mod page;
mod report;
mod river;

pub use page::page;
