//! The words, strings, marks and comments of code, in the usual languages at once.

use super::allowed;
use crate::format::text::{is_digit, is_space, split_line};

#[derive(Clone, Copy, PartialEq)]
pub enum Token<'a> {
    /// A name with its path, or a number.
    Word(&'a str),
    /// What is inside the quotes.
    Text(&'a str),
    Comment(&'a str),
    Open(char),
    Close,
    /// A comma or a semicolon.
    Separator(char),
    /// `:`, `=` or `=>`, after a key.
    Assign,
    LineEnd,
    /// A mark that may change an array.
    Other(&'a str),
}

/// A place in the code.
#[derive(Clone)]
pub struct Tokens<'a> {
    pub source: &'a str,
    pub at: usize,
    pub line: usize,
}

impl<'a> Tokens<'a> {
    pub fn rest(&self) -> &'a str {
        &self.source[self.at..]
    }

    /// Gives what it passes.
    pub fn advance(&mut self, bytes: usize) -> &'a str {
        let passed = &self.rest()[..bytes];
        self.line += passed.matches('\n').count();
        self.at += bytes;
        passed
    }

    pub fn peek(&self) -> Option<Token<'a>> {
        self.clone().next()
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let before = &self.source[..self.at];
            let rest = self.rest();
            let first = rest.chars().next()?;
            let after = &rest[first.len_utf8()..];
            let (len, token) = match first {
                '\n' => (1, Some(Token::LineEnd)),
                '\r' if !after.starts_with('\n') => (1, Some(Token::LineEnd)),
                _ if is_space(first) => (first.len_utf8(), None),
                '[' | '{' | '(' => (1, Some(Token::Open(first))),
                ']' | '}' | ')' => (1, Some(Token::Close)),
                ',' | ';' => (1, Some(Token::Separator(first))),
                // Lisp's array of rows and columns.
                '#' if after.starts_with("2A(") || after.starts_with("2a(") => (3, None),
                // `#[` starts a comment, unless the whole array starts so.
                '#' if after.starts_with(['[', '('])
                    && self
                        .source
                        .find(['[', '('])
                        .is_some_and(|first| !self.source[..first].ends_with('#')) =>
                {
                    (split_line(rest).0.len(), Some(Token::Comment(split_line(rest).0)))
                }
                // MATLAB's way to go on with a line. Alone on one, it stands for rows that are left out.
                '.' if rest.starts_with("...")
                    && split_line(&rest[3..]).0.is_empty()
                    && before.ends_with(' ')
                    && !before.trim_end_matches(' ').ends_with('\n') =>
                {
                    (rest.len() - split_line(rest).1.map_or(0, str::len), None)
                }
                _ if let Some(comment) = comment_at(rest) => {
                    (comment.len(), Some(Token::Comment(comment)))
                }
                _ if let Some((len, text)) = string_at(rest) => (len, Some(Token::Text(text))),
                _ if word_len(rest) > 0 => {
                    (word_len(rest), Some(Token::Word(&rest[..word_len(rest)])))
                }
                ':' | '=' if !after.starts_with('=') => {
                    (1 + usize::from(after.starts_with('>')), Some(Token::Assign))
                }
                _ if allowed::is_mark(before, first, after) => (first.len_utf8(), None),
                _ => (first.len_utf8(), Some(Token::Other(&rest[..first.len_utf8()]))),
            };
            self.advance(len);
            if token.is_some() {
                return token;
            }
        }
    }
}

fn comment_at(text: &str) -> Option<&str> {
    match text.as_bytes() {
        [b'/', b'*', ..] => Some(&text[..text[2..].find("*/")? + 4]),
        [b'/', b'/', ..] | [b'#' | b'%', b' ', ..] | [b'-', b'-', b' ', ..] => {
            // `% 2` takes a remainder.
            let comment = split_line(text).0;
            (!comment.starts_with('%') || !comment[2..].starts_with(is_digit)).then_some(comment)
        }
        _ => None,
    }
}

/// The length and the inside of a string in one quote, or in Python's three.
fn string_at(text: &str) -> Option<(usize, &str)> {
    let quote = *text.as_bytes().first().filter(|byte| b"\"'`".contains(byte))?;
    let marks = if text.as_bytes().starts_with(&[quote; 3]) { 3 } else { 1 };
    let inside = &text[marks..];
    let mut is_escaped = false;
    let is_end = |byte: u8| {
        let is_end = (byte == quote && !is_escaped) || (byte == b'\n' && quote == b'\'');
        is_escaped = byte == b'\\' && !is_escaped;
        is_end
    };
    let len = match marks {
        // `'(` quotes a list of Lisp.
        1 if text.starts_with("'(") => None,
        1 => inside.bytes().position(is_end).filter(|&end| inside.as_bytes()[end] == quote),
        _ => inside.find(&text[..marks]),
    }?;
    Some((len + 2 * marks, &inside[..len]))
}

/// `np.array`, `Cell::On`, `$true`, `-1` and `.T` are one word each.
fn word_len(text: &str) -> usize {
    let is_part = |symbol: char| symbol.is_alphanumeric() || "_.$".contains(symbol);
    let mut rest = text.strip_prefix('-').filter(|rest| rest.starts_with(is_digit)).unwrap_or(text);
    loop {
        rest = rest.trim_start_matches(is_part);
        match rest.strip_prefix("::") {
            Some(next) if next.starts_with(char::is_alphabetic) => rest = next,
            _ => return text.len() - rest.len(),
        }
    }
}
