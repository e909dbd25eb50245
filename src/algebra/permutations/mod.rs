//! Permutations of a few places, and the groups that some of them generate.
//!
//! `orbits` rules out what a glance can, and `chain` decides the rest. `three_cycles` writes a
//! permutation as a word in the generators if the group has nearly all, and `minkwitz` in any group.

pub mod chain;
pub mod minkwitz;
pub mod orbits;
pub mod permutation;
#[cfg(test)]
mod tests;
pub mod three_cycles;
pub mod word;
