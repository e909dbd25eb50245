//! A number of positions, which may have a million digits.

use std::fmt;

use num_bigint::BigUint;
use serde::{Serialize, Serializer};

use crate::puzzles::counts::Integer;

/// A whole number of any size. It is displayed in decimal digits.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
pub struct Natural {
    pub(crate) digits: String,
}

impl Natural {
    pub(crate) fn from_biguint(number: &BigUint) -> Self {
        Self { digits: number.to_string() }
    }

    /// The number, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        self.digits.parse().ok()
    }
}

impl fmt::Display for Natural {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad_integral(true, "", &self.digits)
    }
}

impl Serialize for Natural {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.to_u128() {
            Some(number) => Integer(number).serialize(serializer),
            None => serializer.serialize_str(&self.digits),
        }
    }
}
