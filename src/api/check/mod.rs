//! Finds the machines on which a person's own answers differ from ours, and the likely mistake.

mod candidate;
mod choose;
pub mod compare;
mod hints;
pub mod report;
#[cfg(test)]
mod tests;
pub mod traps;
