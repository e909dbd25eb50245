//! What a solution costs. Modulo 5, the entry 3 is three steps forwards, two steps backwards, or
//! one turn by any amount.

use super::residue::Residue;

/// What counts as one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
#[non_exhaustive]
pub enum Turns {
    /// A step forwards.
    Forward,
    /// A step either way.
    Both,
    /// A turn by any amount.
    Any,
}

/// The price of each value of each entry.
pub struct Prices {
    pub turns: Turns,
    pub modulus: u64,
    /// For each entry, a divisor of the modulus after which its values repeat. Empty if all repeat
    /// after the modulus.
    pub orders: Vec<u64>,
}

impl Prices {
    /// After how many steps an entry repeats.
    pub fn order(&self, entry: usize) -> u64 {
        self.orders.get(entry).copied().unwrap_or(self.modulus)
    }

    /// The shortest turn that comes to `value`. It is negative only where turns may be.
    #[inline]
    pub fn amount(&self, entry: usize, value: u64) -> i64 {
        let order = self.order(entry);
        let steps = if value < order { value } else { value % order };
        if self.turns != Turns::Forward && 2 * steps > order {
            steps as i64 - order as i64
        } else {
            steps as i64
        }
    }

    /// The price of `values`, which are the entries from `first` on.
    #[inline]
    pub fn total<R: Residue>(&self, first: usize, values: &[R]) -> u64 {
        if self.turns == Turns::Forward && self.orders.is_empty() {
            return R::sum(values);
        }
        let amounts = (first..).zip(values).map(|(entry, &value)| self.amount(entry, value.into()));
        amounts.map(|amount| self.turns.moves_for(amount)).sum()
    }

    /// The prices of some of the entries, in their order.
    pub fn among(&self, entries: &[usize]) -> Self {
        let orders = entries.iter().filter_map(|&entry| self.orders.get(entry).copied()).collect();
        Self { orders, ..*self }
    }
}

impl Turns {
    /// The moves that it takes to turn one switch by `amount`.
    #[inline]
    pub fn moves_for(self, amount: i64) -> u64 {
        match self {
            Self::Forward | Self::Both => amount.unsigned_abs(),
            Self::Any => (amount != 0).into(),
        }
    }
}
