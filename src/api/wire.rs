//! Outcomes and progress on their way from the page's worker to the page.
//!
//! JSON would take a second for a long list or a large board, and its reader would be a tenth of
//! the page's size. Both ends are of one build, so this format is free to change.

use super::outcome::{MachineLine, Machines, Outcome};
use crate::algebra::bits;
use crate::algebra::bytes::count;
use crate::budget::{Progress, Stop};
use crate::format::error::Error;
use crate::puzzles::answer::{Answer, Details, Method, Move, Status};
use crate::puzzles::counts::Counts;

pub trait Wire: Sized {
    fn put(&self, bytes: &mut Vec<u8>);
    fn take(bytes: &mut &[u8]) -> Option<Self>;
}

pub fn encode(value: &impl Wire) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.put(&mut bytes);
    bytes
}

pub fn decode<T: Wire>(mut bytes: &[u8]) -> Option<T> {
    T::take(&mut bytes).filter(|_| bytes.is_empty())
}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl Wire for $type {
            fn put(&self, bytes: &mut Vec<u8>) {
                bytes.extend_from_slice(&self.to_le_bytes());
            }
            fn take(bytes: &mut &[u8]) -> Option<Self> {
                Some(Self::from_le_bytes(bytes.split_off(..size_of::<Self>())?.try_into().ok()?))
            }
        }
    )*};
}

macro_rules! choices {
    ($($type:ident: $($choice:ident),*;)*) => {$(
        impl Wire for $type {
            fn put(&self, bytes: &mut Vec<u8>) {
                bytes.push(*self as u8);
            }
            fn take(bytes: &mut &[u8]) -> Option<Self> {
                let code = u8::take(bytes)?;
                [$(Self::$choice),*].into_iter().find(|&choice| choice as u8 == code)
            }
        }
    )*};
}

macro_rules! records {
    ($($type:ident: $($field:ident),*;)*) => {$(
        impl Wire for $type {
            fn put(&self, bytes: &mut Vec<u8>) {
                $(self.$field.put(bytes);)*
            }
            fn take(bytes: &mut &[u8]) -> Option<Self> {
                Some(Self { $($field: Wire::take(bytes)?),* })
            }
        }
    )*};
}

numbers!(u8, u32, i32, u64, u128, usize, f64);

choices! {
    Status: Solved, Unsolvable, Stopped;
    Method: Parity, Lattice;
    Stop: Time, Memory, Cancelled;
}

records! {
    Answer: status, reason, method, nullity, counts, details;
    Details: lower_bound, moves, explored, fixes;
    Error: message, line, column;
    MachineLine: line, joined_to, lights, joltage, error;
    Machines: machines, skipped;
    Progress: seconds, fraction, explored, best;
}

fn put_run(run: &[u8], bytes: &mut Vec<u8>) {
    run.len().put(bytes);
    bytes.extend_from_slice(run);
}

fn take_run(bytes: &mut &[u8]) -> Option<Vec<u8>> {
    let len = usize::take(bytes)?;
    bytes.split_off(..len).map(<[u8]>::to_vec)
}

fn put_list<T: Wire>(items: &[T], bytes: &mut Vec<u8>) {
    items.len().put(bytes);
    for item in items {
        item.put(bytes);
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn put(&self, bytes: &mut Vec<u8>) {
        put_list(self, bytes);
    }
    fn take(bytes: &mut &[u8]) -> Option<Self> {
        let mut items = Vec::new();
        for _ in 0..usize::take(bytes)? {
            items.push(T::take(bytes)?);
        }
        Some(items)
    }
}

impl<T: Wire> Wire for Option<T> {
    fn put(&self, bytes: &mut Vec<u8>) {
        bytes.push(self.is_some().into());
        if let Some(value) = self {
            value.put(bytes);
        }
    }
    fn take(bytes: &mut &[u8]) -> Option<Self> {
        if u8::take(bytes)? == 0 { Some(None) } else { T::take(bytes).map(Some) }
    }
}

impl<T: Wire> Wire for Box<T> {
    fn put(&self, bytes: &mut Vec<u8>) {
        (**self).put(bytes);
    }
    fn take(bytes: &mut &[u8]) -> Option<Self> {
        T::take(bytes).map(Box::new)
    }
}

impl<A: Wire, B: Wire> Wire for (A, B) {
    fn put(&self, bytes: &mut Vec<u8>) {
        self.0.put(bytes);
        self.1.put(bytes);
    }
    fn take(bytes: &mut &[u8]) -> Option<Self> {
        Some((A::take(bytes)?, B::take(bytes)?))
    }
}

impl Wire for String {
    fn put(&self, bytes: &mut Vec<u8>) {
        put_run(self.as_bytes(), bytes);
    }
    fn take(bytes: &mut &[u8]) -> Option<Self> {
        Self::from_utf8(take_run(bytes)?).ok()
    }
}

/// Counts from which it pays to send those of a two-state board as bits.
const PACKED_COUNTS: usize = 1024;

impl Wire for Counts {
    fn put(&self, bytes: &mut Vec<u8>) {
        let (small, large) = self.slices();
        let is_packed = small.len() >= PACKED_COUNTS && count(small, |count| count > 1) == 0;
        bytes.push(is_packed.into());
        if is_packed {
            let mut packed = bits::zeros(small.len());
            bits::pack(small, &mut packed);
            (small.len(), packed).put(bytes);
        } else {
            put_run(small, bytes);
            put_list(large, bytes);
        }
    }
    fn take(bytes: &mut &[u8]) -> Option<Self> {
        if u8::take(bytes)? == 1 {
            let (len, packed): (usize, Vec<u64>) = Wire::take(bytes)?;
            let mut small = vec![0; len];
            bits::unpack(&packed, &mut small);
            return Some(Self::of_bytes(small));
        }
        let (small, large) = (take_run(bytes)?, Vec::take(bytes)?);
        Some(if large.is_empty() { Self::of_bytes(small) } else { Self::of_words(&large) })
    }
}

impl Wire for Move {
    fn put(&self, bytes: &mut Vec<u8>) {
        bytes.push(matches!(self, Self::Pair(..)).into());
        match self {
            Self::Pair(first, second) => (*first, *second).put(bytes),
            Self::Crossing { knights, pages } => {
                put_run(knights, bytes);
                put_run(pages, bytes);
            }
        }
    }
    fn take(bytes: &mut &[u8]) -> Option<Self> {
        Some(match u8::take(bytes)? {
            0 => Self::Crossing { knights: take_run(bytes)?, pages: take_run(bytes)? },
            _ => Self::Pair(u32::take(bytes)?, i32::take(bytes)?),
        })
    }
}

impl Wire for Outcome {
    fn put(&self, bytes: &mut Vec<u8>) {
        bytes.push(matches!(self, Self::Puzzle(_)).into());
        match self {
            Self::Puzzle(answer) => answer.put(bytes),
            Self::Machines(machines) => machines.put(bytes),
        }
    }
    fn take(bytes: &mut &[u8]) -> Option<Self> {
        if u8::take(bytes)? == 0 {
            Machines::take(bytes).map(Self::Machines)
        } else {
            Answer::take(bytes).map(Self::Puzzle)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Budget, LightsRequest, MachinesRequest, Request, RiverRequest, solve_within};

    #[test]
    fn every_kind_of_outcome_arrives_whole() {
        let requests: [Request; 6] = [
            LightsRequest::new().size("79x79").into(),
            LightsRequest::new().board("1000/0000/0000/0000").into(),
            LightsRequest::new().preset("gothic-lock").board("0460").into(),
            LightsRequest::new().size("9x9").rule("bounded").pattern("1").into(),
            MachinesRequest::new().text("Title\n[#] (0)\n{999}\n[#.] (0,1)\n[.] (").into(),
            RiverRequest::new().pairs(3).into(),
        ];
        for request in requests {
            let outcome = solve_within(&request, &Budget::of_looks(10)).unwrap();
            let bytes = encode(&outcome);
            assert_eq!(
                (decode(&bytes), decode::<Outcome>(&bytes[..bytes.len() - 1])),
                (Some(outcome), None)
            );
        }
    }
}
