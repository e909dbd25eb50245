//! What all the readers share: encodings, line ends, and quoting the input safely.

use super::error::{Error, refuse};

const QUOTED_CHARS: usize = 24;

/// A file's text, from UTF-8 or from UTF-16 as PowerShell writes it.
pub fn decode(bytes: Vec<u8>) -> Result<String, Error> {
    let unit: fn([u8; 2]) -> u16 = match bytes[..] {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => u16::from_be_bytes,
        _ => {
            return String::from_utf8(bytes).or_else(|error| {
                let before = &error.as_bytes()[..error.utf8_error().valid_up_to()];
                let line = before.split(|&byte| byte == b'\n').count();
                refuse!("line {line} is not UTF-8 or UTF-16 text; save the file as UTF-8")
            });
        }
    };
    let (pairs, rest) = bytes.as_chunks::<2>();
    let text: Result<String, _> =
        char::decode_utf16(pairs.iter().map(|&pair| unit(pair))).collect();
    text.ok()
        .filter(|_| rest.is_empty())
        .ok_or_else(|| Error::new("the file starts as UTF-16 text, but is damaged"))
}

/// The first line, and what follows its line end if it has one.
pub fn split_line(text: &str) -> (&str, Option<&str>) {
    match text
        .char_indices()
        .find(|(_, end)| matches!(end, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}'))
    {
        Some((at, '\r')) if text[at + 1..].starts_with('\n') => {
            (&text[..at], Some(&text[at + 2..]))
        }
        Some((at, end)) => (&text[..at], Some(&text[at + end.len_utf8()..])),
        None => (text, None),
    }
}

/// Lines, whatever ends them. Text that ends in a line end has an empty last line.
pub fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::successors(Some(split_line(text)), |(_, rest)| rest.map(split_line))
        .map(|(line, _)| line)
}

/// Byte-order marks, zero-width spaces, direction marks and what turns a character into an emoji.
pub fn is_invisible(symbol: char) -> bool {
    matches!(
        symbol,
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{20e3}' | '\u{fe0e}' | '\u{fe0f}'
    )
}

pub fn is_space(symbol: char) -> bool {
    symbol.is_whitespace() || is_invisible(symbol)
}

pub fn is_quote(symbol: char) -> bool {
    matches!(symbol, '"' | '\'' | '`' | '“' | '”' | '‘' | '’' | '„' | '«' | '»')
}

/// Whether `word` is in a list of words with spaces between them.
pub fn among(list: &str, word: &str) -> bool {
    list.contains(word) && list.split(' ').any(|listed| listed == word)
}

pub fn is_fence(line: &str) -> bool {
    let line = line.trim_matches(is_space);
    let name = line.trim_start_matches(['`', '~']);
    line.len() >= name.len() + 3
        && (name.is_empty() || name.starts_with(char::is_alphabetic))
        && !name.contains(['`', '[', '('])
}

/// A short piece of the input for a message, with nothing in it that a terminal would act on.
pub fn quoted(text: &str) -> String {
    let plain = |symbol: char| {
        !(symbol.is_control()
            || is_invisible(symbol)
            || ('\u{2028}'..='\u{206f}').contains(&symbol))
    };
    let piece: String = text
        .chars()
        .take(QUOTED_CHARS)
        .map(|symbol| if symbol == '\t' { ' ' } else { symbol })
        .map(|symbol| if plain(symbol) { symbol } else { '\u{fffd}' })
        .collect();
    format!("\"{piece}{}\"", if text.chars().nth(QUOTED_CHARS).is_some() { "…" } else { "" })
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl std::fmt::Display) -> String {
    let mut digits = number.to_string();
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    digits
}

/// `1 press`, `2 presses`.
pub fn counted(count: impl std::fmt::Display, noun: &str) -> String {
    let count = grouped(count);
    let ending = if count == "1" {
        ""
    } else if noun.ends_with('s') || noun.ends_with("ch") {
        "es"
    } else {
        "s"
    };
    format!("{count} {noun}{ending}")
}

pub fn joined<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// The number that a run of ASCII digits spells, or `u64::MAX` if it is larger.
pub fn natural(digits: &str) -> Option<u64> {
    digits.bytes().try_fold(None, |number: Option<u64>, digit| {
        let (number, digit) = (number.unwrap_or(0), u64::from(digit.wrapping_sub(b'0')));
        let tens = if number > u64::MAX / 10 { u64::MAX } else { 10 * number };
        (digit < 10).then_some(Some(tens.saturating_add(digit)))
    })?
}

/// Decimals are counted in millionths. The standard routines for floats are exact to the last
/// bit, which a time limit does not need, and would add 25 kB to the site.
const MILLION: u64 = 1_000_000;

/// A number such as `2.5`, to six places.
pub fn read_decimal(text: &str) -> Option<f64> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let millionths = natural(&format!("{whole}{fraction:0<6.6}"))
        .filter(|_| natural(&[whole, fraction].concat()).is_some());
    Some(millionths?.min(MILLION * MILLION * 1000) as f64 / MILLION as f64)
}

pub fn write_decimal(value: f64) -> String {
    let millionths = (value * MILLION as f64).round() as u64;
    let text = format!("{}.{:06}", millionths / MILLION, millionths % MILLION);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// Walks through text, knowing where it is.
#[derive(Clone)]
pub struct Cursor<'a> {
    text: &'a str,
    pub rest: &'a str,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, rest: text }
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) =
            self.rest.split_at(self.rest.find(|symbol| !wanted(symbol)).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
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
        self.take_while(is_space);
        self.rest.chars().next()
    }

    #[inline]
    pub fn eat(&mut self, symbol: char) -> bool {
        let found = self.peek() == Some(symbol);
        self.rest = &self.rest[if found { symbol.len_utf8() } else { 0 }..];
        found
    }

    pub fn natural(&mut self) -> Option<u64> {
        self.peek();
        let (digits, rest) =
            self.rest.split_at(self.rest.bytes().take_while(u8::is_ascii_digit).count());
        self.rest = rest;
        natural(digits)
    }

    pub fn refuse<T>(&self, message: String) -> Result<T, Error> {
        Err(Error::new(message).at_byte(self.text, self.text.len() - self.rest.len()))
    }
}
