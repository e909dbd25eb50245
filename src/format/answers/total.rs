//! Finds a part's total in all that a program prints for a list.
//!
//! It is the last number that the part's name stands before. Without a name, it is the number
//! nearest to the right total. In the program's later output, it is looked for in the same place.

use super::said::Said;
use super::scan::{Echoes, Log, Word};
use crate::format::text;

const NAMES: [[&str; 7]; 2] = [
    ["part 1", "part1", "part_1", "part one", "p1", "lights", "silver"],
    ["part 2", "part2", "part_2", "part two", "p2", "joltage", "gold"],
];

/// Where a total stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Spot {
    style: Word,
    before: Word,
    /// How many values that stand alike follow it.
    from_the_end: usize,
    /// Whether the part's name marked it.
    pub is_named: bool,
}

impl Spot {
    /// Whether it is surely a total too, and not just the number that happened to be nearest.
    pub fn is_a_total_beside(self, other: Self) -> bool {
        let is_just_before = (self.style, self.before, self.from_the_end)
            == (other.style, other.before, other.from_the_end + 1);
        self.is_named
            || (is_just_before && other.from_the_end == 0 && self.style == Word::default())
    }
}

/// What a program printed.
pub struct Output<'a> {
    text: &'a str,
    log: Log,
}

impl<'a> Output<'a> {
    /// `None` if it holds no number, or too many.
    pub fn scan(text: &'a str) -> Option<Self> {
        let log = Log::scan(text, &Echoes::default(), true).ok()?;
        (!log.tokens.is_empty()).then_some(Self { text, log })
    }

    /// Where the total of a `part` stands, counted from 0, given the right `totals` of both.
    pub fn find(&self, part: usize, totals: [u128; 2]) -> Option<Spot> {
        let named = self.named(part);
        let token = named.or_else(|| self.nearest(part, totals))?;
        let (style, before) = self.look_of(token);
        let alike = (token + 1..self.log.tokens.len())
            .filter(|&other| self.look_of(other) == (style, before));
        Some(Spot { style, before, from_the_end: alike.count(), is_named: named.is_some() })
    }

    /// What stands at a spot. A failure that is reported in other words counts too.
    pub fn at(&self, spot: Spot) -> Option<Said> {
        let tokens = &self.log.tokens;
        let mut alike = (0..tokens.len())
            .rev()
            .filter(|&token| self.look_of(token) == (spot.style, spot.before));
        match alike.nth(spot.from_the_end) {
            Some(token) => tokens[token].value.said,
            None => tokens.iter().rev().find(|token| token.value.is_failure())?.value.said,
        }
    }

    fn look_of(&self, token: usize) -> (Word, Word) {
        (self.log.line_of(token).style, self.log.tokens[token].before)
    }

    /// The first value after the last mention of a part, if that is on the same line or is all that
    /// the next line has. A heading may have a whole log under it.
    fn named(&self, part: usize) -> Option<usize> {
        let mention = |(number, line): (usize, &str)| {
            let line = line.to_ascii_lowercase();
            NAMES[part].iter().any(|name| line.contains(name)).then_some(number)
        };
        let number = (1..).zip(text::lines(self.text)).filter_map(mention).last()?;
        let at = self.log.lines.iter().position(|line| line.number >= number)?;
        let line = &self.log.lines[at];
        if line.number > number {
            let next_is_apart =
                self.log.lines.get(at + 1).is_none_or(|next| next.number > line.number + 1);
            return (line.tokens.len() == 1 && next_is_apart).then_some(line.tokens.start);
        }
        // A line about one machine is no total.
        if self.log.tokens[line.tokens.clone()].iter().any(|token| token.is_index) {
            return None;
        }
        let plain = line.text.to_ascii_lowercase();
        let start = NAMES[part].iter().filter_map(|name| plain.rfind(name)).max()?;
        let first = line.tokens.start;
        // `7 lights, 33 joltage` has its names after its numbers.
        let are_names_first = self.log.tokens[first].before != Word::default();
        let is_after_the_name = |token: &usize| self.log.tokens[*token].span.start > start;
        line.tokens.clone().find(is_after_the_name).filter(|_| are_names_first)
    }

    /// The last of the nearest. The other part's total is passed over, if there is another number.
    fn nearest(&self, part: usize, totals: [u128; 2]) -> Option<usize> {
        let tokens = &self.log.tokens;
        let is_the_others = |token: usize| tokens[token].value.presses() == Some(totals[1 - part]);
        let others = self.named(1 - part).or_else(|| {
            let mut all = (0..tokens.len()).filter(|&token| is_the_others(token));
            if part == 0 { all.next_back() } else { all.next() }
        });
        let distance = |token: &usize| match tokens[*token].value.said.and_then(Said::number) {
            Some(number) => (number - totals[part] as f64).abs(),
            None => f64::MAX,
        };
        let candidates = (0..tokens.len())
            .rev()
            .filter(|&token| Some(token) != others && !tokens[token].is_index);
        candidates.min_by(|left, right| distance(left).total_cmp(&distance(right))).or(others)
    }
}
