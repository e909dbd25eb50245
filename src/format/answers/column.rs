//! A value for each machine, and what can be told of such values without knowing the answers.

use super::said::Said;
use super::scan::{Log, Token};

/// One way to read a log.
#[derive(PartialEq)]
pub struct Column {
    /// The index of a machine and its token, in the order of the text.
    pub entries: Vec<(u32, u32)>,
    /// Whether each value is the sum of the answers so far.
    pub is_running_total: bool,
}

impl Column {
    /// Each machine's index, its answer, and the token that says so.
    pub fn answers<'a>(&'a self, log: &'a Log) -> impl Iterator<Item = (usize, Said, &'a Token)> {
        let mut sum = 0;
        self.entries.iter().filter_map(move |&(machine, token)| {
            let token = &log.tokens[token as usize];
            let said = match token.value.said? {
                Said::Presses(total) if self.is_running_total => {
                    Said::Presses(total - std::mem::replace(&mut sum, total))
                }
                said => said,
            };
            Some((machine as usize, said, token))
        })
    }

    /// Whether its values are 1, 2, 3 and so on, or start at 0, in any order.
    pub fn counts(&self, log: &Log) -> bool {
        let mut is_seen = vec![false; self.entries.len() + 1];
        let is_new = |&(_, token): &(u32, u32)| {
            let value = log.tokens[token as usize]
                .value
                .presses()
                .and_then(|value| usize::try_from(value).ok());
            value
                .and_then(|value| is_seen.get_mut(value))
                .is_some_and(|seen| !std::mem::replace(seen, true))
        };
        self.entries.len() > 1
            && self.entries.iter().all(is_new)
            && !(is_seen[0] && is_seen[self.entries.len()])
    }

    /// Whether it only counts, or never changes, and so is no likely column of answers.
    pub fn is_dull(&self, log: &Log) -> bool {
        let value = |&(_, token): &(u32, u32)| log.tokens[token as usize].value.presses();
        let first = value(&self.entries[0]);
        let is_constant = first.is_some() && self.entries.iter().all(|entry| value(entry) == first);
        self.is_index(log) || self.counts(log) || (self.entries.len() > 2 && is_constant)
    }

    /// Whether its first value stands in a list among others, as one button's presses would.
    pub fn is_from_lists(&self, log: &Log) -> bool {
        let token = &log.tokens[self.entries[0].1 as usize];
        let line = &log.lines[token.line];
        let before = &line.text[..token.span.start];
        let is_bracketed = before.matches(['[', '(']).count() > before.matches([']', ')']).count();
        let is_one_list =
            self.entries.iter().take(2).all(|&(_, other)| line.tokens.contains(&(other as usize)));
        is_bracketed && line.tokens.len() > 2 && !is_one_list
    }

    /// Whether its values are written as the numbers of machines are.
    pub fn is_index(&self, log: &Log) -> bool {
        let tokens = self.entries.iter().map(|&(_, token)| &log.tokens[token as usize]);
        let mut numbers = tokens.filter(|token| !token.value.is_failure()).peekable();
        numbers.peek().is_some() && numbers.all(|token| token.is_index)
    }
}
