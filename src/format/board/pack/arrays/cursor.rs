//! Steps through the brackets, strings, words and comments of a literal.

use crate::format::board::pack::groups::Row;
use crate::format::error::Error;
use crate::format::text::split_line;
use crate::words::faults::BoardFault;

/// A place in a text.
pub struct Cursor<'a> {
    source: &'a str,
    pub at: usize,
    pub line: usize,
    /// The last comment, which may name the board after it.
    pub comment: Option<&'a str>,
}

impl<'a> Cursor<'a> {
    pub fn new(source: &'a str, at: usize, line: usize) -> Self {
        Self { source, at, line, comment: None }
    }

    pub fn rest(&self) -> &'a str {
        &self.source[self.at..]
    }

    /// What was passed since the byte `start`.
    pub fn since(&self, start: usize) -> &'a str {
        &self.source[start..self.at]
    }

    /// Gives what it passes.
    pub fn advance(&mut self, bytes: usize) -> &'a str {
        let passed = &self.rest()[..bytes];
        self.line += passed.bytes().filter(|&byte| byte == b'\n').count();
        self.at += bytes;
        passed
    }

    /// Passes spaces, commas and comments, and gives the next byte. There must be one, to close the
    /// bracket on the line `opened`.
    pub fn next_byte(&mut self, opened: usize) -> Result<u8, Error> {
        loop {
            match (comment_at(self.rest()), self.rest().as_bytes().first()) {
                (Some(comment), _) => self.comment = Some(self.advance(comment.len())),
                (_, Some(b' ' | b',' | b';' | b'\t' | b'\r' | b'\n')) => drop(self.advance(1)),
                (_, byte) => return byte.copied().ok_or_else(|| cut_short(opened)),
            }
        }
    }

    /// Whether what was just passed is a key.
    pub fn is_before_a_colon(&self) -> bool {
        self.rest().trim_start_matches([' ', '\t', '\r', '\n']).starts_with(':')
    }

    /// Passes a comment that ends the line. That is about what stands before it.
    pub fn closing_comment(&mut self) -> Result<Option<&'a str>, Error> {
        let rest = self.rest().trim_start_matches([' ', ',', ';', '\t']);
        let Some(comment) = comment_at(rest) else { return Ok(None) };
        if comment.starts_with("/*") && !comment.ends_with("*/") {
            return Err(cut_short(self.line));
        }
        let after = rest[comment.len()..].trim_start_matches([' ', ',']);
        if !after.is_empty() && !after.starts_with(['\r', '\n']) {
            return Ok(None);
        }
        self.advance(self.rest().len() - rest.len());
        Ok(Some(self.advance(comment.len())))
    }

    /// The inside of the string that starts here, in one quote or in Python's three.
    pub fn string(&mut self) -> Result<Row<'a>, Error> {
        let Self { line, .. } = *self;
        let rest = self.rest();
        let quote = rest.as_bytes()[0];
        let quotes = if rest.as_bytes().starts_with(&[quote; 3]) { 3 } else { 1 };
        let mut is_escaped = false;
        let is_end = |byte: u8| {
            let is_end = byte == quote && !is_escaped;
            is_escaped = byte == b'\\' && !is_escaped;
            is_end
        };
        let len = match quotes {
            1 => rest[1..].bytes().position(is_end),
            _ => rest[quotes..].find(&rest[..quotes]),
        };
        let len = len.ok_or_else(|| cut_short(line))?;
        Ok(Row { line, text: &self.advance(len + 2 * quotes)[quotes..quotes + len] })
    }

    /// The number or the name that starts here.
    pub fn word(&mut self) -> &'a str {
        let is_end = |byte: u8| b" ,;:\t\r\n[]{}()\"".contains(&byte);
        let rest = self.rest();
        self.advance(rest.bytes().skip(1).position(is_end).map_or(rest.len(), |at| at + 1))
    }
}

fn comment_at(text: &str) -> Option<&str> {
    match text.as_bytes() {
        [b'/', b'/', ..] | [b'#', b' ', b'A'..=b'Z' | b'a'..=b'z', ..] => Some(split_line(text).0),
        [b'/', b'*', ..] => Some(text[2..].find("*/").map_or(text, |at| &text[..at + 4])),
        _ => None,
    }
}

fn cut_short(line: usize) -> Error {
    Error::new(BoardFault::Unbalanced).on_line(line)
}
