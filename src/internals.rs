//! Private parts, opened to the benchmark and the fuzzers by the feature `internals`.
//! No promise covers them.

pub use crate::algebra::bits;
pub use crate::api::lights::resolve;
pub use crate::cpu::vectorised;
pub use crate::fuzzing::{board, flip, link, machine, solve, wiring};
pub use crate::puzzles::hanoi::Towers;
pub use crate::puzzles::lights::binary::Binary;
pub use crate::puzzles::lights::{PackedLock, plain};
pub use crate::random::Random;
