//! What a program says of one machine.

/// A person's own answer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
pub enum Said {
    Presses(u128),
    /// A number that is negative, or not whole.
    Other(f64),
    NoSolution,
}

impl Said {
    /// Whether it is `answer`, where `None` is no solution.
    pub fn is(self, answer: Option<u128>) -> bool {
        self == answer.map_or(Self::NoSolution, Self::Presses)
    }

    /// The number, if it is one.
    pub fn number(self) -> Option<f64> {
        match self {
            Self::Presses(presses) => Some(presses as f64),
            Self::Other(number) => Some(number),
            Self::NoSolution => None,
        }
    }
}
