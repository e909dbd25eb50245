//! What each choice of a line costs the lines that cross it, and their best reply.

use num_integer::Integer;

use crate::algebra::lanes;
use crate::algebra::modular::Prices;
use crate::budget::{Budget, Stop};

/// The prices of so many crossing lines are worked on at once.
const LANES: usize = 16;
pub type Lanes = [u16; LANES];

/// The rows, or the columns. With choice `c`, the presses in a line add up to `first + c * step`.
pub struct Side {
    firsts: Vec<usize>,
    pub step: usize,
    pub choices: usize,
    /// What the choices must add up to, modulo their number.
    pub sum: usize,
    /// How far apart its lines start, in reading order.
    stride: usize,
}

impl Side {
    /// For lines of `len` cells with these sums of `changes`, if all presses can add up to `total`.
    pub fn new(
        changes: Vec<usize>,
        (len, stride): (usize, usize),
        total: usize,
        states: usize,
    ) -> Option<Self> {
        let choices = (len - 1).gcd(&states);
        let step = states / choices;
        let first = |change: usize| {
            (0..step).find(|presses| ((len - 1) * presses + total) % states == change % states)
        };
        let firsts: Vec<usize> = changes.into_iter().map(first).collect::<Option<_>>()?;
        let lacking = (total + states - firsts.iter().sum::<usize>() % states) % states;
        lacking.is_multiple_of(step).then_some(Self {
            firsts,
            step,
            choices,
            sum: lacking / step,
            stride,
        })
    }

    /// How many lines there are.
    pub fn len(&self) -> usize {
        self.firsts.len()
    }

    /// About how many bits it takes to give every line's choice.
    pub fn bits(&self) -> f64 {
        (self.len() * (self.choices * self.choices).ilog2() as usize) as f64 / 2.0
    }

    fn presses(&self, line: usize, choice: usize) -> usize {
        self.firsts[line] + choice * self.step
    }
}

/// For each choice of each line, a sheet: its cells' prices under each choice of the crossing lines.
pub struct Table<'a> {
    pub lines: &'a Side,
    pub crossing: &'a Side,
    /// A sheet has the choices for the first `LANES` crossing lines, then those for the next.
    pub sheet_len: usize,
    sheets: Vec<Lanes>,
}

impl<'a> Table<'a> {
    /// What it would take.
    pub fn bytes(lines: &Side, crossing: &Side) -> usize {
        let sheet_len = crossing.len().div_ceil(LANES) * crossing.choices;
        (lines.len() * lines.choices).saturating_mul(sheet_len * size_of::<Lanes>())
    }

    pub fn new(
        lines: &'a Side,
        crossing: &'a Side,
        change: &[u8],
        prices: &Prices,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let sheet_len = crossing.len().div_ceil(LANES) * crossing.choices;
        let mut table = Self { lines, crossing, sheet_len, sheets: Vec::new() };
        for line in 0..lines.len() {
            for choice in 0..lines.choices {
                budget.spend(10 * LANES * sheet_len)?;
                let mut sheet = vec![[0; LANES]; sheet_len];
                for other in 0..crossing.len() {
                    for reply in 0..crossing.choices {
                        let (_, times) = table.cell((line, choice), (other, reply), change);
                        sheet[other / LANES * crossing.choices + reply][other % LANES] =
                            prices.total(0, &[times]) as u16;
                    }
                }
                table.sheets.extend(sheet);
            }
        }
        Ok(table)
    }

    /// Where two lines cross, and how often that switch is pressed under their choices.
    fn cell(
        &self,
        (line, choice): (usize, usize),
        (other, reply): (usize, usize),
        change: &[u8],
    ) -> (usize, u8) {
        let states = self.lines.step * self.lines.choices;
        let cell = line * self.lines.stride + other * self.crossing.stride;
        let both = self.lines.presses(line, choice) + self.crossing.presses(other, reply);
        (cell, ((both + states - usize::from(change[cell])) % states) as u8)
    }

    /// How often each switch is pressed.
    pub fn presses(&self, choices: &[u8], replies: &[u8], change: &[u8]) -> Vec<u8> {
        let mut presses = vec![0; change.len()];
        for (line, &choice) in choices.iter().enumerate() {
            for (other, &reply) in replies.iter().enumerate() {
                let (cell, times) = self.cell((line, choice.into()), (other, reply.into()), change);
                presses[cell] = times;
            }
        }
        presses
    }

    #[inline(always)]
    fn sheet(&self, line: usize, choice: usize) -> &[Lanes] {
        &self.sheets[(line * self.lines.choices + choice) * self.sheet_len..][..self.sheet_len]
    }

    /// Makes `next` the `sums` plus the sheet of a line's choice.
    #[inline(always)]
    pub fn add_to(&self, sums: &[Lanes], next: &mut [Lanes], line: usize, choice: usize) {
        for ((next, sums), prices) in next.iter_mut().zip(sums).zip(self.sheet(line, choice)) {
            let mut total = *sums;
            lanes::add(&mut total, prices);
            *next = total;
        }
    }

    /// The sum of the sheets of the lines from `first` on, under their `choices`.
    pub fn sums(&self, first: usize, choices: &[u8]) -> Vec<Lanes> {
        let mut sums = vec![[0; LANES]; self.sheet_len];
        for (line, &choice) in (first..).zip(choices) {
            for (sums, prices) in sums.iter_mut().zip(self.sheet(line, choice.into())) {
                lanes::add(sums, prices);
            }
        }
        sums
    }

    /// The price if each crossing line takes its cheapest choice, whatever those add up to.
    #[inline(always)]
    pub fn unbound_price(&self, sums: &[Lanes]) -> u64 {
        let mut total = 0;
        let mut at = 0;
        while at < sums.len() {
            let mut lows = sums[at];
            for other in &sums[at + 1..at + self.crossing.choices] {
                lanes::lower(&mut lows, other);
            }
            total += lows.into_iter().map(u32::from).sum::<u32>();
            at += self.crossing.choices;
        }
        total.into()
    }

    /// About how many nanoseconds `best_reply` takes.
    pub fn work(&self) -> usize {
        let Side { choices, .. } = *self.crossing;
        200 + 2 * self.lines.len() * self.sheet_len + 3 * self.crossing.len() * choices * choices
    }

    /// The cheapest choices of the crossing lines that add up as they must, and their price.
    pub fn best_reply(&self, choices: &[u8]) -> (u64, Vec<u8>) {
        let sums = self.sums(0, choices);
        let count = self.crossing.choices;
        let less =
            |sum: usize, reply: usize| if reply <= sum { sum - reply } else { sum + count - reply };
        // For each line and each sum of the choices up to it: the least price, and its own choice.
        let mut least = vec![(u64::from(u32::MAX), 0); (self.crossing.len() + 1) * count];
        least[0].0 = 0;
        for other in 0..self.crossing.len() {
            let (earlier, later) = least[other * count..].split_at_mut(count);
            let prices = &sums[other / LANES * count..][..count];
            for (sum, least) in later[..count].iter_mut().enumerate() {
                for (reply, prices) in prices.iter().enumerate() {
                    let price = earlier[less(sum, reply)].0 + u64::from(prices[other % LANES]);
                    *least = (price, reply).min(*least);
                }
            }
        }
        let mut sum = self.crossing.sum;
        let price = least[self.crossing.len() * count + sum].0;
        let mut replies = vec![0; self.crossing.len()];
        for (other, reply) in replies.iter_mut().enumerate().rev() {
            let (_, own) = least[(other + 1) * count + sum];
            *reply = own as u8;
            sum = less(sum, own);
        }
        (price, replies)
    }
}
