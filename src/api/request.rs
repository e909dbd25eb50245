//! Requests. Each kind's fields are listed once, for Rust, JSON, JavaScript and links alike.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::format::error::{Error, refuse};
use crate::format::link::Link;
use crate::format::text::{joined, natural, quoted, read_decimal, write_decimal};

/// A field's value on its way in or out.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Absent,
    Text(String),
    Number(f64),
    Flag(bool),
    /// From a link, where numbers and flags are text too.
    Untyped(String),
    /// A list or an object, which no field takes.
    Other,
}

trait Field: Sized {
    const EXPECTED: &str;
    fn of(value: Value) -> Option<Self>;
    fn value(&self) -> Value;
}

impl Field for String {
    const EXPECTED: &str = "a string";
    fn of(value: Value) -> Option<Self> {
        if let Value::Text(text) | Value::Untyped(text) = value { Some(text) } else { None }
    }
    fn value(&self) -> Value {
        Value::Text(self.clone())
    }
}

impl Field for u64 {
    const EXPECTED: &str = "a whole number that is not negative";
    fn of(value: Value) -> Option<Self> {
        match value {
            Value::Number(number) if number >= 0.0 && number.fract() == 0.0 => Some(number as u64),
            Value::Untyped(text) => natural(text.trim()),
            _ => None,
        }
    }
    fn value(&self) -> Value {
        Value::Number(*self as f64)
    }
}

impl Field for f64 {
    const EXPECTED: &str = "a number";
    fn of(value: Value) -> Option<Self> {
        match value {
            Value::Number(number) => Some(number),
            Value::Untyped(text) => read_decimal(text.trim()),
            _ => None,
        }
    }
    fn value(&self) -> Value {
        Value::Number(*self)
    }
}

impl Field for bool {
    const EXPECTED: &str = "true or false";
    fn of(value: Value) -> Option<Self> {
        match value {
            Value::Flag(flag) => Some(flag),
            Value::Untyped(text) if matches!(&*text, "" | "1" | "true") => Some(true),
            Value::Untyped(text) if matches!(&*text, "0" | "false") => Some(false),
            _ => None,
        }
    }
    fn value(&self) -> Value {
        Value::Flag(*self)
    }
}

macro_rules! requests {
    ($(
        $(#[$about:meta])* $variant:ident($name:ident) = $kind:literal {
            $($(#[$doc:meta])* $field:ident: $type:ty as $argument:ty = $key:literal,)*
        }
    )*) => {
        /// What to solve. In JSON, an object with a `kind` and that kind's fields.
        #[derive(Clone, Debug, PartialEq)]
        #[non_exhaustive]
        #[allow(clippy::large_enum_variant)]
        pub enum Request {
            $($(#[$about])* $variant($name),)*
        }

        $(
            $(#[$about])*
            #[derive(Clone, Debug, Default, PartialEq)]
            pub struct $name {
                $(pub(crate) $field: Option<$type>,)*
                pub(crate) time_limit: Option<f64>,
            }

            impl $name {
                /// A request with every field at its default.
                pub fn new() -> Self {
                    Self::default()
                }

                $(
                    $(#[$doc])*
                    #[must_use]
                    pub fn $field(mut self, $field: $argument) -> Self {
                        self.$field = Some($field.into());
                        self
                    }
                )*

                /// Seconds for the whole request. The default is 10.
                #[must_use]
                pub fn time_limit(mut self, seconds: f64) -> Self {
                    self.time_limit = Some(seconds);
                    self
                }
            }

            impl From<$name> for Request {
                fn from(request: $name) -> Self {
                    Self::$variant(request)
                }
            }
        )*

        impl Request {
            pub(crate) fn of_fields(kind: &str, fields: impl IntoIterator<Item = (String, Value)>) -> Result<Self, Error> {
                match kind {
                    $($kind => {
                        let mut request = $name::new();
                        for (key, value) in fields {
                            match &*key {
                                $($key => request.$field = typed($key, value)?,)*
                                "timeLimit" => request.time_limit = typed("timeLimit", value)?,
                                _ => return unknown(&key, $kind, &[$($key,)* "timeLimit"]),
                            }
                        }
                        Ok(request.into())
                    })*
                    _ => refuse!("the kind {} is not one of {}", quoted(kind), joined([$($kind),*], ", ")),
                }
            }

            /// Its kind, and the fields that are set.
            pub(crate) fn fields(&self) -> (&'static str, Vec<(&'static str, Value)>) {
                let (kind, mut fields) = match self {
                    $(Self::$variant(request) => ($kind, vec![$(($key, untyped(request.$field.as_ref()))),*]),)*
                };
                fields.push(("timeLimit", untyped(self.time_limit().as_ref())));
                fields.retain(|(_, value)| *value != Value::Absent);
                (kind, fields)
            }

            pub(crate) fn time_limit(&self) -> Option<f64> {
                match self {
                    $(Self::$variant(request) => request.time_limit,)*
                }
            }
        }
    };
}

requests! {
    /// A board of lights.
    Lights(LightsRequest) = "lights" {
        /// A game by name, such as `hammerwatch`. It fills in the fields that are not given.
        preset: String as impl Into<String> = "preset",
        /// Rows of digits split by line ends or `/`, with `_` for a hole. Many other layouts are
        /// read too, and so is a game ID of Simon Tatham's Flip.
        board: String as impl Into<String> = "board",
        /// `ROWSxCOLUMNS`. Without a board, every cell starts at 1.
        size: String as impl Into<String> = "size",
        /// From 2, the default, to 255. A press adds 1, modulo this.
        states: u64 as u64 = "states",
        /// `plus` (the default), `cross`, `king`, `knight`, `row-column`, `hex`, or a centred
        /// stencil such as `010/101/010`.
        pattern: String as impl Into<String> = "pattern",
        /// `none` (the default), `x`, `y` or `both`.
        wrap: String as impl Into<String> = "wrap",
        /// In place of a pattern, a group of cells for each switch: `(0,2) (1,2:-1)`.
        wiring: String as impl Into<String> = "wiring",
        /// `off` (the default), `on`, `same`, `all:3`, or a board.
        goal: String as impl Into<String> = "goal",
        /// `free` (the default), `lit-only`, `alternate`, `alternate-unlit` or `bounded`.
        rule: String as impl Into<String> = "rule",
        /// The board's symbols from state 0 up, such as `XO`.
        symbols: String as impl Into<String> = "symbols",
        /// Takes the first solution instead of the shortest.
        any: bool as bool = "any",
    }
    /// A list of Advent of Code machines.
    Machines(MachinesRequest) = "machines" {
        /// One machine a line: `[.##.] (3) (1,3) (2) (2,3) (0,2) (0,1) {3,5,4,7}`.
        text: String as impl Into<String> = "text",
        /// `auto` (the default), `parity` or `lattice`.
        method: String as impl Into<String> = "method",
    }
    /// The Tower of Hanoi. The goal is the last peg.
    Hanoi(HanoiRequest) = "hanoi" {
        /// How many discs there are.
        discs: u64 as u64 = "discs",
        /// From 3, the default, to 5.
        pegs: u64 as u64 = "pegs",
        /// Each disc's peg from 0, smallest disc first: `0021`.
        start: String as impl Into<String> = "start",
    }
    /// Knights and pages who cross a river.
    River(RiverRequest) = "river" {
        /// How many knights there are, each with his page.
        pairs: u64 as u64 = "pairs",
        /// How many the boat holds. The default is 2.
        boat: u64 as u64 = "boat",
    }
}

fn typed<T: Field>(key: &str, value: Value) -> Result<Option<T>, Error> {
    if value == Value::Absent {
        return Ok(None);
    }
    T::of(value).map(Some).ok_or_else(|| Error::new(format!("{key} must be {}", T::EXPECTED)))
}

fn untyped<T: Field>(field: Option<&T>) -> Value {
    field.map_or(Value::Absent, T::value)
}

fn unknown(key: &str, kind: &str, keys: &[&str]) -> Result<Request, Error> {
    refuse!("unknown field {}; the fields of {kind} are {}", quoted(key), joined(keys, ", "))
}

impl Request {
    /// From fields that include the kind.
    pub(crate) fn of_object(mut fields: Vec<(String, Value)>) -> Result<Self, Error> {
        let kind = fields
            .iter()
            .position(|(key, _)| key == "kind")
            .and_then(|at| String::of(fields.remove(at).1));
        Self::of_fields(&kind.unwrap_or_default(), fields)
    }

    pub(crate) fn of_link(link: Link) -> Result<Self, Error> {
        Self::of_fields(
            &link.kind,
            link.parameters.into_iter().map(|(key, text)| (key, Value::Untyped(text))),
        )
    }

    pub(crate) fn to_link(&self) -> Link {
        let text = |value| match value {
            Value::Number(number) => write_decimal(number),
            Value::Flag(flag) => flag.to_string(),
            value => String::of(value).unwrap_or_default(),
        };
        let (kind, fields) = self.fields();
        Link {
            kind: kind.to_owned(),
            parameters: fields
                .into_iter()
                .map(|(key, value)| (key.to_owned(), text(value)))
                .collect(),
        }
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Text(text) | Self::Untyped(text) => serializer.serialize_str(text),
            Self::Number(number) if number.fract() == 0.0 && number.abs() < 1e15 => {
                serializer.serialize_i64(*number as i64)
            }
            Self::Number(number) => serializer.serialize_f64(*number),
            Self::Flag(flag) => serializer.serialize_bool(*flag),
            Self::Absent | Self::Other => serializer.serialize_none(),
        }
    }
}

impl Serialize for Request {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (kind, fields) = self.fields();
        serializer.collect_map([("kind", Value::Text(kind.to_owned()))].into_iter().chain(fields))
    }
}

struct ValueVisitor;

impl<'de> de::Visitor<'de> for ValueVisitor {
    type Value = Value;
    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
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
    fn visit_seq<A: de::SeqAccess<'de>>(self, _: A) -> Result<Value, A::Error> {
        Ok(Value::Other)
    }
    fn visit_map<A: de::MapAccess<'de>>(self, _: A) -> Result<Value, A::Error> {
        Ok(Value::Other)
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

impl<'de> Deserialize<'de> for Request {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Fields;
        impl<'de> de::Visitor<'de> for Fields {
            type Value = Request;
            fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.write_str("a request: an object with a kind")
            }
            fn visit_map<A: de::MapAccess<'de>>(self, mut entries: A) -> Result<Request, A::Error> {
                let fields = std::iter::from_fn(|| entries.next_entry().transpose())
                    .collect::<Result<_, _>>()?;
                Request::of_object(fields).map_err(de::Error::custom)
            }
        }
        deserializer.deserialize_map(Fields)
    }
}
