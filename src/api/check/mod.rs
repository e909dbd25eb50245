//! Finds the machines on which a person's own answers differ from ours, and the likely mistake.

#[cfg(any(test, feature = "checking"))]
mod candidate;
#[cfg(any(test, feature = "checking"))]
mod choose;
#[cfg(any(test, feature = "checking"))]
pub mod compare;
#[cfg(any(test, feature = "checking"))]
mod hints;
pub mod report;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "checking"))]
pub mod traps;
