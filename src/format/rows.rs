//! Rows of names, as people type or save them: `red blue/blue red`, CSV, a table or an array.

use super::text::{self, is_fence, is_quote, is_space};

/// A row that has something in it.
#[derive(Clone, Copy)]
pub struct NameRow<'a> {
    /// Its line of the text, from 1.
    pub line: usize,
    pub text: &'a str,
}

/// What stands between two names.
pub fn is_separator(symbol: char) -> bool {
    is_space(symbol) || is_quote(symbol) || matches!(symbol, ',' | ';' | '|' | '，' | '、')
}

/// The rows, which end at a line end, a `/` or a closing bracket.
pub fn rows(text: &str) -> impl Iterator<Item = NameRow<'_>> {
    let is_rule = |line: &str| {
        line.contains("--") && line.chars().all(|mark| "+-|:".contains(mark) || is_space(mark))
    };
    let lines =
        text::lines(text).zip(1..).filter(move |(text, _)| !is_fence(text) && !is_rule(text));
    lines
        .flat_map(|(text, line)| {
            text.split(['/', '[', ']']).map(move |text| NameRow { line, text })
        })
        .filter(|row| row.names().next().is_some())
}

impl<'a> NameRow<'a> {
    /// What stands between its separators.
    pub fn names(self) -> impl Iterator<Item = &'a str> {
        self.text.split(is_separator).filter(|name| !name.is_empty())
    }
}
