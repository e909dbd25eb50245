//! A value from JSON or JavaScript, before it is known which type its field wants.

use std::fmt;

use serde::de::value::SeqDeserializer;
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_with::{As, Map, Same};

use crate::format::error::Error;
use crate::format::text::joined;
use crate::limits::MAX_NESTING;
use crate::words::faults::RequestFault;

/// Unlike `serde_json::Value`, it holds a row of cells compactly, and refuses an array of
/// JavaScript's that contains itself.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Json {
    Null,
    Flag(bool),
    Integer(i64),
    Float(f64),
    Text(String),
    /// An array of nothing but small integers, booleans and nulls. True is 1.
    Numbers(Vec<Option<i32>>),
    /// Any other array.
    List(Vec<Json>),
    Object(#[serde(with = "As::<Map<Same, Same>>")] Vec<(String, Json)>),
}

impl Json {
    /// The value as an item of `Numbers`, if it can be one.
    #[expect(clippy::option_option, reason = "the item itself may be null")]
    fn as_number(&self) -> Option<Option<i32>> {
        match *self {
            Self::Null => Some(None),
            Self::Flag(flag) => Some(Some(flag.into())),
            Self::Integer(number) => number.try_into().ok().map(Some),
            _ => None,
        }
    }

    /// The first number in these arrays that is no integer, with its place, such as `[0][2]`.
    pub fn find_float(&self) -> Option<(String, f64)> {
        match self {
            &Self::Float(number) => Some((String::new(), number)),
            Self::List(items) => items.iter().enumerate().find_map(|(index, item)| {
                let (place, number) = item.find_float()?;
                Some((format!("[{index}]{place}"), number))
            }),
            _ => None,
        }
    }

    /// Its text, with each item of a list on a line of its own.
    pub fn to_lines(&self) -> String {
        match self {
            Self::List(items) => as_lines(items),
            other => compact(other),
        }
    }

    fn from_number(number: Option<i32>) -> Self {
        number.map_or(Self::Null, |number| Self::Integer(number.into()))
    }
}

/// Plain data as JSON, on one line.
pub fn compact(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("it is plain data")
}

/// A list as JSON, with each item on a line of its own.
pub fn as_lines(items: &[impl Serialize]) -> String {
    format!("[{}]", joined(items.iter().map(compact), ",\n"))
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Depth(0).deserialize(from)
    }
}

/// Reads a value that is inside so many arrays and objects.
#[derive(Clone, Copy)]
struct Depth(usize);

impl Depth {
    fn deeper<E: de::Error>(self) -> Result<Self, E> {
        if self.0 == MAX_NESTING {
            return Err(E::custom(Error::new(RequestFault::TooNested { most: MAX_NESTING })));
        }
        Ok(Self(self.0 + 1))
    }
}

impl<'de> DeserializeSeed<'de> for Depth {
    type Value = Json;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Json, D::Error> {
        from.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Depth {
    type Value = Json;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a value that JSON has")
    }
    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }
    fn visit_bool<E>(self, flag: bool) -> Result<Json, E> {
        Ok(Json::Flag(flag))
    }
    fn visit_i64<E>(self, number: i64) -> Result<Json, E> {
        Ok(Json::Integer(number))
    }
    fn visit_u64<E>(self, number: u64) -> Result<Json, E> {
        Ok(number.try_into().map_or(Json::Float(number as f64), Json::Integer))
    }
    /// `3.0` is an integer, and so is the -0 that `%` gives in JavaScript.
    fn visit_f64<E>(self, number: f64) -> Result<Json, E> {
        let is_whole = number.fract() == 0.0 && number.abs() < i64::MAX as f64;
        Ok(if is_whole { Json::Integer(number as i64) } else { Json::Float(number) })
    }
    fn visit_str<E>(self, text: &str) -> Result<Json, E> {
        Ok(Json::Text(text.to_owned()))
    }
    fn visit_string<E>(self, text: String) -> Result<Json, E> {
        Ok(Json::Text(text))
    }
    /// A row that is a `Uint8Array`.
    fn visit_bytes<E: de::Error>(self, row: &[u8]) -> Result<Json, E> {
        self.visit_seq(SeqDeserializer::new(row.iter().copied()))
    }
    /// The JavaScript module hands over the long text of a field as UTF-8.
    fn visit_byte_buf<E: de::Error>(self, bytes: Vec<u8>) -> Result<Json, E> {
        match self {
            Self(0) => String::from_utf8(bytes).map(Json::Text).map_err(E::custom),
            _ => self.visit_bytes(&bytes),
        }
    }
    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Json, A::Error> {
        let inner = self.deeper()?;
        let mut numbers = Vec::new();
        while let Some(item) = items.next_element_seed(inner)? {
            let Some(number) = item.as_number() else {
                let mut list: Vec<Json> = numbers.into_iter().map(Json::from_number).collect();
                list.push(item);
                while let Some(item) = items.next_element_seed(inner)? {
                    list.push(item);
                }
                return Ok(Json::List(list));
            };
            numbers.push(number);
        }
        Ok(Json::Numbers(numbers))
    }
    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Json, A::Error> {
        let inner = self.deeper()?;
        let mut entries = Vec::new();
        while let Some(key) = map.next_key()? {
            entries.push((key, map.next_value_seed(inner)?));
        }
        Ok(Json::Object(entries))
    }
}
