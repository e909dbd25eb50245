//! Arrays from JSON and JavaScript.

use std::fmt::{self, Write};

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::format::board::typed;
use crate::format::error::Error;
use crate::limits::MAX_NESTING;
use crate::words::faults::RequestFault;

/// A field that may be a board.
pub fn read_cells<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    read(from, |json| typed::write(&json))
}

/// The field `wiring`. Each list is one switch, which round brackets say.
pub fn read_wiring<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    read(from, |json| {
        let mut depth = 0usize;
        let respelt = |symbol: char| {
            depth += usize::from(symbol == '[');
            let respelt = match (symbol, depth) {
                ('[' | ']', 1) => ' ',
                ('[', 2) => '(',
                (']', 2) => ')',
                _ => symbol,
            };
            depth = depth.saturating_sub(usize::from(symbol == ']'));
            respelt
        };
        json.chars().map(respelt).collect()
    })
}

/// A field whose reader takes JSON as it is.
pub fn read_list<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    read(from, |json| json)
}

/// An array as JSON, without spaces. It fails if that is too deeply nested, or holds what JSON cannot.
pub fn write<'de, A: SeqAccess<'de>>(items: A) -> Result<String, A::Error> {
    let mut json = String::new();
    Writer { json: &mut json, depth: 0 }.visit_seq(items)?;
    Ok(json)
}

fn read<'de, D: Deserializer<'de>>(
    from: D,
    as_text: fn(String) -> String,
) -> Result<Option<String>, D::Error> {
    Ok(Option::deserialize(from)?.map(|given| match given {
        Given::Text(text) => text,
        Given::Array(json) => as_text(json),
    }))
}

enum Given {
    Text(String),
    Array(String),
}

impl<'de> Deserialize<'de> for Given {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(TextOrArray)
    }
}

struct TextOrArray;

impl<'de> Visitor<'de> for TextOrArray {
    type Value = Given;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a string or an array")
    }
    fn visit_str<E>(self, text: &str) -> Result<Given, E> {
        Ok(Given::Text(text.to_owned()))
    }
    fn visit_string<E>(self, text: String) -> Result<Given, E> {
        Ok(Given::Text(text))
    }
    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Given, A::Error> {
        write(items).map(Given::Array)
    }
    /// `Fields` has written the array down already.
    fn visit_newtype_struct<D: Deserializer<'de>>(self, json: D) -> Result<Given, D::Error> {
        String::deserialize(json).map(Given::Array)
    }
}

/// Writes values as they come, so that a huge board is never held as a tree.
struct Writer<'a> {
    json: &'a mut String,
    /// An array of JavaScript's may hold itself.
    depth: usize,
}

impl Writer<'_> {
    fn plain<E: de::Error>(self, value: impl fmt::Display) -> Result<(), E> {
        write!(self.json, "{value}").map_err(E::custom)
    }

    fn open<E: de::Error>(&mut self, bracket: char) -> Result<(), E> {
        if self.depth == MAX_NESTING {
            return Err(E::custom(Error::new(RequestFault::TooNested { most: MAX_NESTING })));
        }
        self.json.push(bracket);
        Ok(())
    }

    fn inner(&mut self) -> Writer<'_> {
        Writer { json: self.json, depth: self.depth + 1 }
    }

    fn close(self, bracket: char) {
        if self.json.ends_with(',') {
            self.json.pop();
        }
        self.json.push(bracket);
    }
}

impl<'de> DeserializeSeed<'de> for Writer<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        from.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Writer<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a value that JSON has")
    }
    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        self.plain("null")
    }
    fn visit_bool<E: de::Error>(self, is_lit: bool) -> Result<(), E> {
        self.plain(u8::from(is_lit))
    }
    fn visit_i64<E: de::Error>(self, number: i64) -> Result<(), E> {
        self.plain(number)
    }
    fn visit_u64<E: de::Error>(self, number: u64) -> Result<(), E> {
        self.plain(number)
    }
    fn visit_f64<E: de::Error>(self, number: f64) -> Result<(), E> {
        // Adding 0 takes the sign from -0, which `%` gives in JavaScript.
        self.plain(number + 0.0)
    }
    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        let escaped = text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
        self.plain(format_args!("\"{escaped}\""))
    }
    /// A row that is a `Uint8Array`.
    fn visit_bytes<E: de::Error>(self, row: &[u8]) -> Result<(), E> {
        self.visit_seq(de::value::SeqDeserializer::new(row.iter().copied()))
    }
    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
        self.open('[')?;
        while items.next_element_seed(self.inner())?.is_some() {
            self.json.push(',');
        }
        self.close(']');
        Ok(())
    }
    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<(), A::Error> {
        self.open('{')?;
        while entries.next_key_seed(self.inner())?.is_some() {
            self.json.push(':');
            entries.next_value_seed(self.inner())?;
            self.json.push(',');
        }
        self.close('}');
        Ok(())
    }
}
