//! The fields of a request, by name.
//!
//! JSON, JavaScript, links and the choices of a question all set them through here. So each of
//! those refuses an unknown or a mistyped field with the same message, which names it.

pub mod declare;
pub mod given;
pub mod json;

use std::collections::BTreeMap;

use serde::Serializer;

use self::given::{Array, Given};
use self::json::Json;
use crate::format::choice::FieldValues;
use crate::format::error::{Error, refuse};
use crate::format::text::{joined, natural};
use crate::words::faults::RequestFault;
use crate::words::phrase::Quote;

/// The fields of a request, each under the name that it has in JSON.
pub type Fields<'a> = Vec<(&'static str, &'a mut dyn Field)>;

/// A request, or a part of one.
pub trait HasFields {
    /// All its fields.
    fn fields(&mut self) -> Fields<'_>;

    /// Sets those that a choice or a level gives.
    fn set_all(&mut self, values: &FieldValues) {
        for (name, field) in self.fields() {
            if let Some(text) = values.get(name) {
                // The readers that wrote these values know each field's type.
                let _ = field.set(Value::Untyped(text.clone()));
            }
        }
    }
}

/// What a field is to be set to.
pub enum Value {
    Json(Json),
    /// From a link or a choice, where numbers and flags are text too.
    Untyped(String),
}

/// Makes the message for a field whose value is of the wrong type.
pub type Mistyped = fn(String) -> RequestFault;

/// One field of any type.
pub trait Field {
    /// Null unsets it.
    fn set(&mut self, value: Value) -> Result<(), Mistyped>;

    /// Its value as a link has it, if it is set.
    fn text(&self) -> Option<String>;
}

/// Sets the `fields` of a request of this `kind`.
pub fn set_each(
    mut fields: Fields,
    kind: &'static str,
    values: BTreeMap<String, Value>,
) -> Result<(), Error> {
    for (name, value) in values {
        let Some((_, field)) = fields.iter_mut().find(|(known, _)| *known == name) else {
            let fields = joined(fields.iter().map(|(known, _)| known), ", ");
            return refuse(RequestFault::UnknownField { field: Quote::new(&name), kind, fields });
        };
        if let Value::Json(list @ Json::List(_)) = &value
            && let Some((place, number)) = list.find_float()
        {
            let value = Quote::new(&number.to_string());
            return refuse(RequestFault::NotInteger { field: name + &place, value });
        }
        field.set(value).map_err(|fault| Error::new(fault(name)))?;
    }
    Ok(())
}

/// A type that a field can have.
trait FieldType: Sized {
    const MISTYPED: Mistyped;

    fn from_value(value: Value) -> Option<Self>;

    fn to_text(&self) -> String;
}

impl<T: FieldType> Field for Option<T> {
    fn set(&mut self, value: Value) -> Result<(), Mistyped> {
        *self = match value {
            Value::Json(Json::Null) => None,
            value => Some(T::from_value(value).ok_or(T::MISTYPED)?),
        };
        Ok(())
    }

    fn text(&self) -> Option<String> {
        self.as_ref().map(T::to_text)
    }
}

impl FieldType for String {
    const MISTYPED: Mistyped = |field| RequestFault::NotText { field };

    fn from_value(value: Value) -> Option<Self> {
        let (Value::Json(Json::Text(text)) | Value::Untyped(text)) = value else { return None };
        Some(text)
    }

    fn to_text(&self) -> String {
        self.clone()
    }
}

/// Text that is often a whole number, and may be given as one.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[serde(transparent)]
pub struct NumberOrText(pub String);

impl From<String> for NumberOrText {
    fn from(text: String) -> Self {
        Self(text)
    }
}

impl FieldType for NumberOrText {
    const MISTYPED: Mistyped = |field| RequestFault::NotCountOrText { field };

    fn from_value(value: Value) -> Option<Self> {
        match value {
            Value::Json(Json::Integer(number)) => Some(Self(number.to_string())),
            text => String::from_value(text).map(Self),
        }
    }

    fn to_text(&self) -> String {
        self.0.clone()
    }
}

impl FieldType for u64 {
    const MISTYPED: Mistyped = |field| RequestFault::NotCount { field };

    fn from_value(value: Value) -> Option<Self> {
        match value {
            Value::Json(Json::Float(huge)) if huge > 0.0 && huge.fract() == 0.0 => {
                Some(huge as u64)
            }
            Value::Json(json) => Self::from_json(&json),
            Value::Untyped(text) => natural(text.trim()),
        }
    }

    fn to_text(&self) -> String {
        self.to_string()
    }
}

impl FieldType for f64 {
    const MISTYPED: Mistyped = |field| RequestFault::NotNumber { field };

    fn from_value(value: Value) -> Option<Self> {
        match value {
            Value::Json(Json::Integer(number)) => Some(number as f64),
            Value::Json(Json::Float(number)) => Some(number),
            Value::Json(_) => None,
            Value::Untyped(text) => text.trim().parse().ok(),
        }
    }

    fn to_text(&self) -> String {
        self.to_string()
    }
}

impl FieldType for bool {
    const MISTYPED: Mistyped = |field| RequestFault::NotFlag { field };

    fn from_value(value: Value) -> Option<Self> {
        match value {
            Value::Json(Json::Flag(flag)) => Some(flag),
            Value::Untyped(text) if matches!(&*text, "" | "1" | "true") => Some(true),
            Value::Untyped(text) if matches!(&*text, "0" | "false") => Some(false),
            _ => None,
        }
    }

    fn to_text(&self) -> String {
        self.to_string()
    }
}

impl<A: Array> FieldType for Given<A> {
    const MISTYPED: Mistyped = |field| RequestFault::NotTextOrArray { field };

    /// A list of another form, such as one with strings in it, has a layout to find after all. It
    /// is read as the same JSON would be in a file, with an item on each line.
    fn from_value(value: Value) -> Option<Self> {
        match value {
            Value::Json(list @ (Json::List(_) | Json::Numbers(_))) => {
                Some(A::from_json(&list).map_or_else(|| Self::Text(list.to_lines()), Self::Array))
            }
            text => String::from_value(text).map(Self::Text),
        }
    }

    fn to_text(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Array(array) => array.to_text(),
        }
    }
}

/// `Option::is_none`, for a field that a request must have. Under its usual name, the field would
/// be optional in the generated TypeScript.
#[expect(clippy::ref_option, reason = "serde passes a reference to the field")]
pub fn is_missing<T>(field: &Option<T>) -> bool {
    field.is_none()
}

/// Writes a whole number of seconds as an integer, so that JSON says `60` and not `60.0`.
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
