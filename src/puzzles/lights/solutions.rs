//! What the eliminations for two states give.

use crate::algebra::bits::Bits;

/// All solutions: one of them, plus any sum of quiet patterns.
pub struct Solutions {
    pub one: Option<Bits>,
    /// A basis of the quiet patterns, or as many of its vectors as were asked for.
    pub quiet: Vec<Bits>,
    /// The size of the whole basis.
    pub nullity: usize,
    /// Switches that flip nothing and were left out of `quiet`. No solution here presses one.
    pub idle: usize,
}

impl Solutions {
    /// Whether every solution that could be the shortest can be made from these.
    pub fn is_whole(&self) -> bool {
        self.quiet.len() + self.idle == self.nullity
    }
}
