//! What crosses between the page and its workers beside the request, as bytes in borsh's format.
//!
//! An outcome's `Serialize` gives its JSON form, which lacks the messages that the page translates.
//! As JavaScript values, it also takes longer than solving a list or a huge board does. So the real
//! types derive borsh's traits too. Both ends are of one build, so the types are free to change.

use std::io::{Read, Result, Write};

use borsh::{BorshDeserialize, BorshSerialize};

use super::check::report::Report;
use super::outcome::Outcome;
use crate::algebra::bits;
use crate::budget::Progress;
use crate::format::error::Error;
use crate::puzzles::counts::Counts;
use crate::vision::reading::{Reading, Unseen};

/// Counts from which it pays to send those of a two-state board as bits.
const PACKED_COUNTS: usize = 1024;

/// What a worker says of its job.
#[derive(Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub enum Reply {
    /// The solver's progress, with a better outcome if it has found one.
    Working(Progress, Option<Outcome>),
    Solved(Outcome),
    Refused(Error),
    Checked(Report),
    Seen(std::result::Result<Reading, Unseen>),
}

/// The bytes of a value.
pub fn to_bytes(value: &impl BorshSerialize) -> Vec<u8> {
    borsh::to_vec(value).expect("no number that crosses is NaN")
}

/// The reverse of `to_bytes`. `None` if the bytes are of something else.
pub fn from_bytes<T: BorshDeserialize>(bytes: &[u8]) -> Option<T> {
    borsh::from_slice(bytes).ok()
}

/// Counts in the smallest of three forms. `B` and `W` are slices on the way out, and vectors on the
/// way in.
#[derive(BorshSerialize, BorshDeserialize)]
enum Packed<B, W> {
    Bytes(B),
    Words(W),
    /// The presses of a huge board, at an eighth of the size.
    Bits {
        len: usize,
        words: Vec<u64>,
    },
}

impl BorshSerialize for Counts {
    fn serialize<W: Write>(&self, to: &mut W) -> Result<()> {
        let small = self.bytes();
        let are_bits = || small.iter().fold(0, |any, count| any | count) <= 1;
        let packed = if small.len() >= PACKED_COUNTS && are_bits() {
            let mut words = bits::zeros(small.len());
            bits::pack(small, &mut words);
            Packed::Bits { len: small.len(), words }
        } else if self.words().is_empty() {
            Packed::Bytes(small)
        } else {
            Packed::Words(self.words())
        };
        packed.serialize(to)
    }
}

impl BorshDeserialize for Counts {
    fn deserialize_reader<R: Read>(from: &mut R) -> Result<Self> {
        Ok(match Packed::<Vec<u8>, Vec<u64>>::deserialize_reader(from)? {
            Packed::Bytes(small) => Self::from_bytes(small),
            Packed::Words(words) => Self::from_words(&words),
            Packed::Bits { len, words } => {
                let mut small = vec![0; len];
                bits::unpack(&words, &mut small);
                Self::from_bytes(small)
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        AnalyseRequest, Budget, GenerateRequest, LightsRequest, MachinesRequest, PackRequest,
        Request, RiverRequest, solve_within,
    };

    #[test]
    fn every_kind_of_outcome_arrives_whole() {
        let requests: [Request; 11] = [
            LightsRequest::new().board("1 2 3 10").cycles("5,7,8,11").turns("both").into(),
            LightsRequest::new().size("79x79").into(),
            LightsRequest::new().board("1000/0000/0000/0000").into(),
            LightsRequest::new().preset("gothic-lock").board("0460").into(),
            LightsRequest::new().size("9x9").rule("bounded").pattern("1").into(),
            LightsRequest::new().board("xo/ox").into(),
            MachinesRequest::new().text("Title\n[#] (0)\n{999}\n[#.] (0,1) {1,2}\n[.] (").into(),
            RiverRequest::new().pairs(3).into(),
            PackRequest::new().text("One\n#./..\n\n.#/..\n\n#/..").into(),
            GenerateRequest::new().size("2x2").fewest("4").count(2).into(),
            AnalyseRequest::new().size("4x4").into(),
        ];
        for request in requests {
            let outcome = solve_within(&request, &Budget::from_looks(10));
            let reply = outcome.map_or_else(Reply::Refused, Reply::Solved);
            let bytes = to_bytes(&reply);
            assert_eq!(from_bytes(&bytes), Some(reply));
            assert_eq!(from_bytes::<Reply>(&bytes[..bytes.len() - 1]), None);
        }
    }
}
