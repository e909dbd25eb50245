//! One worker's part of a list that several of the page's workers solve.
//!
//! Each reads the whole list, which is quick, so all agree on its lines and its notes. They deal
//! the machines out in turn, so that a hard stretch does not fall to one alone.

use crate::api::outcome::Machines;

/// Every `of`-th machine, from the one at index `first`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
pub struct Share {
    pub first: usize,
    pub of: usize,
}

impl Share {
    pub const WHOLE: Self = Self { first: 0, of: 1 };

    /// Whether the machine at an index is in it.
    #[inline]
    pub fn has(self, index: usize) -> bool {
        self.of == 1 || index % self.of == self.first
    }

    /// Takes its machines from a worker's `list` into the `whole`, which the first list begins.
    pub fn merge(self, list: Machines, whole: &mut Option<Machines>) {
        let Some(whole) = whole else {
            *whole = Some(list);
            return;
        };
        let lines = whole.machines.iter_mut().zip(list.machines);
        for (line, own) in lines.skip(self.first).step_by(self.of) {
            *line = own;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::api::kind::SolveContext;
    use crate::api::kinds::machines::schedule;
    use crate::budget::Budget;

    #[test]
    fn the_shares_of_a_list_make_the_whole_in_any_order() {
        let text = "Day 10\n[.#] (0) (0,1) {3,2}\n[#] (0\n[##] (0,1) {1,2}\n[#.] (0)\n(1) {4,5}\n"
            .repeat(3);
        let context = SolveContext { budget: &Budget::unlimited(), seconds: 10.0, drafts: None };
        let solve = |share| schedule::solve(&text, None, share, context).unwrap();
        for firsts in [&[0, 1][..], &[2, 0, 1], &[3, 2, 1, 0]] {
            let mut whole = None;
            for &first in firsts {
                let share = Share { first, of: firsts.len() };
                share.merge(solve(share), &mut whole);
            }
            assert_eq!(whole, Some(solve(Share::WHOLE)));
        }
    }
}
