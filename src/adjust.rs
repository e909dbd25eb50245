//! A change to a number that does not depend on what the number was last seen to be.

use std::ops::RangeInclusive;

/// What a stepper asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adjust {
    Less,
    More,
    To(usize),
}

impl Adjust {
    /// The new value. A step that would leave the range changes nothing.
    pub fn applied(self, value: usize, range: RangeInclusive<usize>) -> usize {
        let stepped = match self {
            Self::To(wanted) => return wanted.clamp(*range.start(), *range.end()),
            Self::Less => value.checked_sub(1),
            Self::More => value.checked_add(1),
        };
        stepped.filter(|stepped| range.contains(stepped)).unwrap_or(value)
    }
}
