//! The proof that a machine's counters cannot reach their targets.

use serde::{Serialize, Serializer};

use super::counts::Integer;

/// A weight for each counter, under which no press gets the counters' sum to that of the targets.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
#[non_exhaustive]
pub struct Refutation {
    /// One for each counter.
    pub weights: Vec<i128>,
    /// Above 0, each button's weights sum to a multiple of this, and the weighted targets do not.
    /// At 0, no button's sum is negative, and the weighted targets are.
    pub modulus: u128,
}

/// With a modulus, each button's weights sum to a multiple of it, and the weighted targets do not.
/// With modulus 0, no button's sum is negative, and the weighted targets are.
#[derive(Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify), tsify(rename = "Refutation"))]
struct RefutationJson {
    /// One for each counter.
    #[cfg_attr(feature = "js", tsify(type = "Integer[]"))]
    weights: Vec<Signed>,
    modulus: Integer,
}

/// Like `Integer`, with a sign.
struct Signed(i128);

impl Serialize for Signed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.unsigned_abs() < 1 << 53 {
            serializer.serialize_i64(self.0 as i64)
        } else {
            serializer.collect_str(&self.0)
        }
    }
}

impl Serialize for Refutation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let weights = self.weights.iter().copied().map(Signed).collect();
        RefutationJson { weights, modulus: Integer(self.modulus) }.serialize(serializer)
    }
}
