//! Links: `#/kind?v=1&name=value`, with long values packed into `z`.
//!
//! `z` is base64url, without padding, of a zlib stream of `name=length:value` for each value.
//! The stream's checksum catches a link that was cut or changed on its way.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::error::{Error, refuse};
use super::text::{natural, quoted};

pub const VERSION: u64 = 1;
/// Bytes of a link, packed or unpacked.
pub const MAX_BYTES: usize = 32 << 20;
const MAX_PARAMETERS: usize = 64;
/// A value is packed when it would take more characters than this.
const PLAIN_LENGTH: usize = 400;
/// Brackets are escaped too, since chat apps end a link at one.
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b',').remove(b':').remove(b'-').remove(b'_');

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub kind: String,
    pub parameters: Vec<(String, String)>,
}

impl Link {
    /// Reads what follows the `#` of an address, or of a bare fragment.
    pub fn read(address: &str) -> Result<Self, Error> {
        if address.len() > MAX_BYTES {
            return refuse!("the link is past the limit of 32 MiB");
        }
        let fragment = address.split_once('#').map_or(address, |(_, fragment)| fragment).trim();
        let (kind, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let pairs = query
            .split('&')
            .filter(|pair| !pair.is_empty())
            .map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        // A newer version may mean anything, so it is looked at first.
        if let Some((_, version)) = pairs.clone().find(|(name, _)| *name == "v") {
            match natural(version) {
                Some(VERSION) => {}
                Some(2..) => {
                    return refuse!(
                        "the link comes from a newer version of Lamplighter; reload the page to update it"
                    );
                }
                _ => return refuse!("the link is damaged: its version is {}", quoted(version)),
            }
        }
        let mut link = Self { kind: kind.trim_matches('/').to_owned(), parameters: Vec::new() };
        for (name, value) in pairs.filter(|(name, _)| *name != "v") {
            if name == "z" {
                link.unpack(value)?;
            } else if let Ok(value) = percent_decode_str(&value.replace('+', " ")).decode_utf8() {
                link.add(name, &value)?;
            } else {
                return refuse!("the link is damaged: {} is not text", quoted(name));
            }
        }
        Ok(link)
    }

    fn add(&mut self, name: &str, value: &str) -> Result<(), Error> {
        if self.parameters.iter().any(|(known, _)| known == name) {
            return refuse!("the link is damaged: it gives {} twice", quoted(name));
        }
        let bytes: usize = self.parameters.iter().map(|(_, value)| value.len()).sum();
        if self.parameters.len() == MAX_PARAMETERS || bytes + value.len() > MAX_BYTES {
            return refuse!("the link is past the limit of {MAX_PARAMETERS} parameters and 32 MiB");
        }
        self.parameters.push((name.to_owned(), value.to_owned()));
        Ok(())
    }

    fn unpack(&mut self, packed: &str) -> Result<(), Error> {
        let damaged = || {
            Error::new(
                "the link is damaged, most likely cut short; ask for it again, or for the puzzle as text",
            )
        };
        let stream = URL_SAFE_NO_PAD.decode(packed).map_err(|_| damaged())?;
        let bytes = decompress_to_vec_zlib_with_limit(&stream, MAX_BYTES).map_err(|error| {
            match error.status {
                TINFLStatus::HasMoreOutput => {
                    Error::new("the link unpacks to more than the limit of 32 MiB")
                }
                _ => damaged(),
            }
        })?;
        let mut rest =
            std::str::from_utf8(&bytes).ok().filter(|text| !text.is_empty()).ok_or_else(damaged)?;
        while !rest.is_empty() {
            let (name, (length, tail)) = rest
                .split_once('=')
                .and_then(|(name, tail)| Some((name, tail.split_once(':')?)))
                .ok_or_else(damaged)?;
            let (value, tail) = length
                .parse()
                .ok()
                .and_then(|length| tail.split_at_checked(length))
                .ok_or_else(damaged)?;
            self.add(name, value)?;
            rest = tail;
        }
        Ok(())
    }

    /// The fragment, from its `#`.
    pub fn write(&self) -> String {
        let (mut fragment, mut long) = (format!("#/{}?v={VERSION}", self.kind), String::new());
        for (name, value) in &self.parameters {
            let plain = (value.len() <= PLAIN_LENGTH)
                .then(|| utf8_percent_encode(value, ESCAPED).to_string());
            match plain.filter(|plain| plain.len() <= PLAIN_LENGTH) {
                Some(plain) => fragment.extend(["&", name, "=", &plain]),
                None => long.extend([name, "=", &value.len().to_string(), ":", value]),
            }
        }
        if !long.is_empty() {
            let level = if long.len() < 1 << 18 { 6 } else { 1 };
            fragment += "&z=";
            URL_SAFE_NO_PAD.encode_string(
                miniz_oxide::deflate::compress_to_vec_zlib(long.as_bytes(), level),
                &mut fragment,
            );
        }
        fragment
    }

    pub fn take(&mut self, name: &str) -> Option<String> {
        let at = self.parameters.iter().position(|(known, _)| known == name)?;
        Some(self.parameters.remove(at).1)
    }
}
