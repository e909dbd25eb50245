//! Links: `#/kind?n=15&v=1&name=value`, with long values packed into `z`.
//!
//! `n` is the length of all that follows it, so a link that has lost its end is noticed. It comes
//! first, since some apps cut at the first `&`. It counts bytes after unescaping, since apps escape
//! as they please. A typed link needs none.
//!
//! `z` is base64url, without padding, of a zlib stream of `name=length:value` for each value.
//! The stream's checksum catches a link that was cut or changed on its way.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::error::{Error, refuse};
use super::text::{natural, offset_in};
use crate::limits::MIB;
use crate::limits::page::{MAX_LINK_BYTES, MAX_LINK_PARAMETERS};
use crate::words::editing::LinkFault;
use crate::words::phrase::Quote;

const VERSION: u64 = 1;
/// The parameter that sets the page's language, and is no part of the puzzle.
pub const LANGUAGE: &str = "lang";
/// How the names of the parameters start that sites add to a link to follow it.
const TRACKERS: [&str; 4] = ["utm_", "fbclid", "gclid", "igsh"];
/// What a sentence may put right after a link.
pub const CLOSING_MARKS: [char; 11] = ['.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '\''];
/// A value is packed when it would take more characters than this.
const PLAIN_LENGTH: usize = 400;
/// From this many bytes, packing quickly matters more than packing well.
const BULKY: usize = 1 << 18;
/// Brackets are escaped too, since chat apps end a link at one.
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b',').remove(b':').remove(b'-').remove(b'_');

/// A kind of request, and its parameters. No name comes twice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub kind: String,
    pub parameters: Vec<(String, String)>,
}

/// Why a link cannot be read.
#[derive(Debug, PartialEq)]
pub enum Damage {
    /// It has lost its end.
    Cut,
    Other(Error),
}

impl From<Error> for Damage {
    fn from(error: Error) -> Self {
        Self::Other(error)
    }
}

/// How much of a link must be there.
#[derive(Clone, Copy, PartialEq)]
enum Extent {
    Whole,
    WhatIsLeft,
}

impl Link {
    /// Reads what follows the `#` of an address, or of a bare fragment.
    pub fn read(address: &str) -> Result<Self, Damage> {
        Self::read_to(address, Extent::Whole)
    }

    /// Reads what is left of a link that was cut.
    pub fn salvage(address: &str) -> Result<Self, Damage> {
        Self::read_to(address, Extent::WhatIsLeft)
    }

    fn read_to(address: &str, extent: Extent) -> Result<Self, Damage> {
        if address.len() > MAX_LINK_BYTES {
            return Err(Error::new(LinkFault::TooLong { mib: MAX_LINK_BYTES / MIB }).into());
        }
        let fragment = address.split_once('#').map_or(address, |(_, fragment)| fragment).trim();
        let (kind, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let query = match extent {
            Extent::Whole => without_added_marks(query),
            Extent::WhatIsLeft => without_a_cut_escape(query),
        };
        let pairs = form_urlencoded::parse(query.as_bytes());
        let version = pairs.clone().find(|(name, _)| name == "v").map(|(_, version)| version);
        // A newer version may mean anything, so it is looked at first.
        if version.as_deref().and_then(natural) > Some(VERSION) {
            return refuse(LinkFault::Newer)?;
        }
        if extent == Extent::Whole && surplus(query).is_some_and(|bytes| bytes < 0) {
            return Err(Damage::Cut);
        }
        if let Some(version) = version.filter(|version| natural(version) != Some(VERSION)) {
            return refuse(LinkFault::Version { version: Quote::new(&version) })?;
        }
        let is_text =
            extent == Extent::WhatIsLeft || percent_decode_str(query).decode_utf8().is_ok();
        let mut link = Self { kind: kind.trim_matches('/').to_owned(), parameters: Vec::new() };
        for (name, value) in pairs {
            match &*name {
                "v" | "n" | LANGUAGE => {}
                tracker if TRACKERS.iter().any(|start| tracker.starts_with(start)) => {}
                "z" => link.unpack(&value, extent)?,
                _ if !is_text && value.contains(char::REPLACEMENT_CHARACTER) => {
                    return Err(Error::new(LinkFault::NotText { name: Quote::new(&name) }).into());
                }
                _ => link.add(&name, &value)?,
            }
        }
        Ok(link)
    }

    fn add(&mut self, name: &str, value: &str) -> Result<(), Error> {
        if self.parameters.iter().any(|(known, _)| known == name) {
            return refuse(LinkFault::Twice { name: Quote::new(name) });
        }
        let bytes: usize = self.parameters.iter().map(|(_, value)| value.len()).sum();
        if self.parameters.len() == MAX_LINK_PARAMETERS || bytes + value.len() > MAX_LINK_BYTES {
            let mib = MAX_LINK_BYTES / MIB;
            return refuse(LinkFault::TooMuch { parameters: MAX_LINK_PARAMETERS, mib });
        }
        self.parameters.push((name.to_owned(), value.to_owned()));
        Ok(())
    }

    fn unpack(&mut self, packed: &str, extent: Extent) -> Result<(), Damage> {
        let bytes = inflated(packed, extent)?;
        let text = String::from_utf8_lossy(&bytes);
        let mut rest = &*text;
        while !rest.is_empty() {
            let Some((name, length, after)) = packed_head(rest) else { break };
            let Some((value, after)) = after.split_at_checked(length) else {
                self.add(name, after)?;
                break;
            };
            self.add(name, value)?;
            rest = after;
        }
        let is_whole = !bytes.is_empty() && rest.is_empty() && text.as_bytes() == bytes;
        if is_whole || extent == Extent::WhatIsLeft { Ok(()) } else { Err(Damage::Cut) }
    }

    /// The fragment, from its `#`.
    pub fn write(&self) -> String {
        let mut tail = String::new();
        let mut long = String::new();
        for (name, value) in &self.parameters {
            match escaped_if_short(value) {
                Some(escaped) => tail.extend(["&", name, "=", &escaped]),
                None => long.extend([name, "=", &value.len().to_string(), ":", value]),
            }
        }
        if !long.is_empty() {
            let level = if long.len() < BULKY { 6 } else { 1 };
            tail += "&z=";
            let stream = compress_to_vec_zlib(long.as_bytes(), level);
            URL_SAFE_NO_PAD.encode_string(stream, &mut tail);
        }
        if tail.is_empty() {
            return format!("#/{}?v={VERSION}", self.kind);
        }
        let tail = format!("&v={VERSION}{tail}");
        format!("#/{}?n={}{tail}", self.kind, length_of(&tail))
    }

    /// Removes a parameter, and gives its value.
    pub fn take(&mut self, name: &str) -> Option<String> {
        let at = self.parameters.iter().position(|(known, _)| known == name)?;
        Some(self.parameters.remove(at).1)
    }

    /// Moves the parameters with these names to a link of their own.
    pub fn split_off(&mut self, names: &[&str]) -> Self {
        let named = self.parameters.extract_if(.., |(name, _)| names.contains(&name.as_str()));
        Self { kind: self.kind.clone(), parameters: named.collect() }
    }

    /// Puts a parameter last, in place of any of that name. An empty one is left out.
    pub fn set(&mut self, name: &str, value: String) {
        self.take(name);
        if !value.is_empty() {
            self.parameters.push((name.to_owned(), value));
        }
    }
}

/// How many more bytes follow `n` than it says, if the link has one. An `n` without a number was cut.
fn surplus(query: &str) -> Option<i128> {
    let part = query.split('&').find(|part| part.split('=').next() == Some("n"))?;
    let tail = &query[offset_in(query, part) + part.len()..];
    let length = length_of(without_a_cut_escape(tail)) as i128;
    Some(part.strip_prefix("n=").and_then(natural).map_or(-1, |stated| length - i128::from(stated)))
}

/// Leaves out the full stop or the bracket of a sentence, where `n` shows that they were added.
fn without_added_marks(query: &str) -> &str {
    let added = surplus(query).and_then(|bytes| usize::try_from(bytes).ok()).unwrap_or(0);
    match query.len().checked_sub(added).and_then(|end| query.split_at_checked(end)) {
        Some((link, marks)) if marks.trim_matches(CLOSING_MARKS).is_empty() => link,
        _ => query,
    }
}

fn length_of(escaped: &str) -> usize {
    percent_decode_str(escaped).count()
}

/// Leaves out a `%` at the very end, or a `%` with only one of its digits.
fn without_a_cut_escape(text: &str) -> &str {
    match text.rsplit_once('%') {
        Some((before, digits)) if digits.len() < 2 => before,
        _ => text,
    }
}

fn inflated(packed: &str, extent: Extent) -> Result<Vec<u8>, Damage> {
    let whole_groups = &packed.as_bytes()[..packed.len() / 4 * 4];
    let digits = if extent == Extent::Whole { packed.as_bytes() } else { whole_groups };
    let stream = URL_SAFE_NO_PAD.decode(digits).or(Err(Damage::Cut))?;
    match decompress_to_vec_zlib_with_limit(&stream, MAX_LINK_BYTES) {
        Ok(bytes) => Ok(bytes),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => {
            Err(Error::new(LinkFault::UnpacksTooLarge { mib: MAX_LINK_BYTES / MIB }).into())
        }
        Err(mut error) if extent == Extent::WhatIsLeft => {
            // The part of the buffer that was never reached is zero.
            while error.output.pop_if(|byte| *byte == 0).is_some() {}
            Ok(error.output)
        }
        Err(_) => Err(Damage::Cut),
    }
}

/// The name and the length in `name=length:`, and what follows.
fn packed_head(text: &str) -> Option<(&str, usize, &str)> {
    let (name, rest) = text.split_once('=')?;
    let (length, rest) = rest.split_once(':')?;
    Some((name, length.parse().ok()?, rest))
}

fn escaped_if_short(value: &str) -> Option<String> {
    if value.len() > PLAIN_LENGTH {
        return None;
    }
    let escaped = utf8_percent_encode(value, ESCAPED).to_string();
    (escaped.len() <= PLAIN_LENGTH).then_some(escaped)
}
