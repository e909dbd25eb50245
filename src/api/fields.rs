//! The fields of a request, before it is known which kind they are of.
//!
//! JSON, JavaScript and links all come through here to the derived `Deserialize` of a kind. So a
//! field is declared only in its request, and each way in refuses an unknown or mistyped one with
//! the same message, which names it.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::value::MapDeserializer;
use serde::de::{self, DeserializeOwned, IgnoredAny, IntoDeserializer, Visitor};
use serde::{Deserialize, Deserializer, Serializer};

use super::arrays;
use crate::format::error::{Error, refuse};
use crate::format::text::natural;
use crate::words::faults::RequestFault;
use crate::words::phrase::Quote;

/// Values by name.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Fields(BTreeMap<String, Value>);

enum Value {
    Absent,
    Text(String),
    Number(f64),
    Flag(bool),
    /// From a link, where numbers and flags are text too.
    Untyped(String),
    /// As JSON.
    Array(String),
    /// An object, which no field takes.
    Other,
}

impl Fields {
    /// From the parameters of a link.
    pub fn of_link(parameters: Vec<(String, String)>) -> Self {
        let mut fields = BTreeMap::new();
        for (name, text) in parameters {
            fields.insert(name, Value::Untyped(text));
        }
        Self(fields)
    }

    /// Removes the field `kind`, and gives its text if it has any.
    pub fn take_kind(&mut self) -> String {
        match self.0.remove("kind") {
            Some(Value::Text(kind)) => kind,
            _ => String::new(),
        }
    }

    /// The request of one kind.
    pub fn read<R: DeserializeOwned>(self, kind: &'static str) -> Result<R, Error> {
        let entries = self.0.into_iter().map(|(name, value)| (name.clone(), Field { name, value }));
        match R::deserialize(MapDeserializer::new(entries)) {
            Ok(request) => Ok(request),
            Err(Refusal::Mistyped(fault)) => refuse(fault),
            Err(Refusal::Unknown { field, known }) => {
                refuse(RequestFault::UnknownField { field, kind, fields: known.join(", ") })
            }
        }
    }
}

/// `Option::is_none`, for a field that a request must have. Under its usual name, the field would
/// be optional in the generated TypeScript.
#[expect(clippy::ref_option, reason = "serde passes a reference to the field")]
pub fn is_missing<T>(field: &Option<T>) -> bool {
    field.is_none()
}

/// Writes a whole number of seconds as an integer, so that a link says `60` and not `60.0`.
#[expect(clippy::ref_option, reason = "serde passes a reference to the field")]
pub fn write_seconds<S: Serializer>(seconds: &Option<f64>, to: S) -> Result<S::Ok, S::Error> {
    match *seconds {
        Some(seconds) if seconds.fract() == 0.0 && seconds.abs() < 1e15 => {
            to.serialize_i64(seconds as i64)
        }
        Some(seconds) => to.serialize_f64(seconds),
        None => to.serialize_none(),
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyValue)
    }
}

struct AnyValue;

impl<'de> Visitor<'de> for AnyValue {
    type Value = Value;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a string, a number or a boolean")
    }
    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Absent)
    }
    fn visit_bool<E>(self, flag: bool) -> Result<Value, E> {
        Ok(Value::Flag(flag))
    }
    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(Value::Number(number as f64))
    }
    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(Value::Number(number as f64))
    }
    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(Value::Number(number))
    }
    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Text(text.to_owned()))
    }
    fn visit_string<E>(self, text: String) -> Result<Value, E> {
        Ok(Value::Text(text))
    }
    /// Long text comes from JavaScript as UTF-8.
    fn visit_byte_buf<E>(self, bytes: Vec<u8>) -> Result<Value, E> {
        Ok(String::from_utf8(bytes).map_or(Value::Other, Value::Text))
    }
    fn visit_seq<A: de::SeqAccess<'de>>(self, items: A) -> Result<Value, A::Error> {
        arrays::write(items).map(Value::Array)
    }
    fn visit_map<A: de::MapAccess<'de>>(self, entries: A) -> Result<Value, A::Error> {
        IgnoredAny.visit_map(entries).map(|_| Value::Other)
    }
}

/// A value on its way into a request, which says what type it wants.
struct Field {
    name: String,
    value: Value,
}

impl IntoDeserializer<'_, Refusal> for Field {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for Field {
    type Error = Refusal;

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        match self.value {
            Value::Absent => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        let count = match self.value {
            Value::Number(number) if number >= 0.0 && number.fract() == 0.0 => Some(number as u64),
            Value::Untyped(text) => natural(text.trim()),
            _ => None,
        };
        visitor
            .visit_u64(count.ok_or(Refusal::Mistyped(RequestFault::NotCount { field: self.name }))?)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        let number = match self.value {
            Value::Number(number) => Some(number),
            Value::Untyped(text) => text.trim().parse().ok(),
            _ => None,
        };
        visitor.visit_f64(
            number.ok_or(Refusal::Mistyped(RequestFault::NotNumber { field: self.name }))?,
        )
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        match self.value {
            Value::Flag(flag) => visitor.visit_bool(flag),
            Value::Untyped(text) if matches!(&*text, "" | "1" | "true") => visitor.visit_bool(true),
            Value::Untyped(text) if matches!(&*text, "0" | "false") => visitor.visit_bool(false),
            _ => Err(Refusal::Mistyped(RequestFault::NotFlag { field: self.name })),
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        match self.value {
            Value::Text(text) | Value::Untyped(text) => visitor.visit_string(text),
            _ => Err(Refusal::Mistyped(RequestFault::NotText { field: self.name })),
        }
    }

    /// For a field that takes text or an array.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Refusal> {
        match self.value {
            Value::Text(text) | Value::Untyped(text) => visitor.visit_string(text),
            Value::Array(json) => visitor.visit_newtype_struct(json.into_deserializer()),
            _ => Err(Refusal::Mistyped(RequestFault::NotTextOrArray { field: self.name })),
        }
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u32 f32 char str bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

/// Why fields do not make a request.
#[derive(Debug)]
enum Refusal {
    Mistyped(RequestFault),
    Unknown { field: Quote, known: &'static [&'static str] },
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("the fields do not make a request")
    }
}

impl std::error::Error for Refusal {}

impl de::Error for Refusal {
    /// Only a field that is not optional, or of a new type, could lead here.
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self::Mistyped(RequestFault::NotAnObject)
    }

    fn unknown_field(field: &str, known: &'static [&'static str]) -> Self {
        Self::Unknown { field: Quote::of(field), known }
    }
}
