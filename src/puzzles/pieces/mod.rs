//! The solver for puzzles in which a move carries pieces from place to place.
//!
//! `group` says whether the goal can be reached, and finds some way there. `draft` finds shorter
//! ones. The proof is a search from both ends over `positions`, or IDA* with the tables of `sliding`
//! or `turning`. `schedule` shares the time among them.

mod climb;
mod draft;
mod group;
mod ladder;
mod partition;
mod positions;
pub mod problem;
mod projection;
mod schedule;
mod slide_table;
mod sliding;
pub mod solve;
#[cfg(test)]
mod tests;
mod turning;
