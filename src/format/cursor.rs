//! Walks through text, knowing where it is.

use super::error::Error;
use super::text::{self, is_space, natural};
use crate::words::phrase::{Phrase, Quote};

/// A place in a text. Spaces between its parts are passed over.
#[derive(Clone)]
pub struct Cursor<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Cursor<'a> {
    /// A cursor at the start of the text.
    pub fn new(text: &'a str) -> Self {
        Self { text, rest: text }
    }

    /// At the start of a part of the text, which it does not leave.
    pub fn within(text: &'a str, part: std::ops::Range<usize>) -> Self {
        Self { text: &text[..part.end], rest: &text[part] }
    }

    /// Moves past the characters that pass `test`.
    pub fn skip(&mut self, test: impl Fn(char) -> bool) {
        self.rest = self.rest.trim_start_matches(test);
    }

    /// The next character that is not a space.
    #[inline]
    pub fn peek(&mut self) -> Option<char> {
        match self.rest.as_bytes() {
            [byte @ b'!'..=b'~', ..] => Some(char::from(*byte)),
            _ => self.after_spaces(),
        }
    }

    fn after_spaces(&mut self) -> Option<char> {
        self.skip(is_space);
        self.rest.chars().next()
    }

    /// Moves past `symbol` if it is next, and says whether it was.
    #[inline]
    pub fn eat(&mut self, symbol: char) -> bool {
        let is_next = self.peek() == Some(symbol);
        if is_next {
            self.rest = &self.rest[symbol.len_utf8()..];
        }
        is_next
    }

    /// Reads a number, if one is next.
    pub fn natural(&mut self) -> Option<u64> {
        self.peek();
        let len = self.rest.bytes().take_while(u8::is_ascii_digit).count();
        let (digits, rest) = self.rest.split_at(len);
        self.rest = rest;
        natural(digits)
    }

    /// What stands here, for a message.
    pub fn found(&self) -> Quote {
        Quote::new(self.rest)
    }

    /// An error at this place.
    pub fn refuse<T>(&self, fault: impl Into<Phrase>) -> Result<T, Error> {
        Err(self.placed(Error::new(fault)))
    }

    fn placed(&self, error: Error) -> Error {
        let before = &self.text[..self.text.len() - self.rest.len()];
        let (lines_above, line) = text::lines(before).enumerate().last().unwrap_or_default();
        error.at(lines_above + 1, line.chars().count() + 1)
    }
}
