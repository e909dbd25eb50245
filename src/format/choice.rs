//! One way to read input that could be several puzzles.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::text::natural;
use crate::puzzles::lights::Board;
use crate::words::language::English;
use crate::words::phrase::Phrase;

/// Some fields of a request, by name, each written as it would be in a link.
pub type FieldValues = BTreeMap<String, String>;

/// One answer to the question that an [`Error`](crate::Error) asks.
///
/// ```
/// use lamplighter::{LightsRequest, Request, solve};
///
/// let request = Request::from(LightsRequest::new().board("[0,1,0,1,1,1,0,1,0]"));
/// let question = solve(&request).unwrap_err();
/// let square = &question.choices[0];
/// assert_eq!(square.fields["size"], "3x3");
/// assert_eq!(solve(&request.choosing(square))?.answer().unwrap().total(), Some(1));
/// # Ok::<(), lamplighter::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Choice {
    /// The reading, for people.
    pub label: String,
    /// With these in place of its own, the request means this reading alone.
    #[serde(serialize_with = "write_fields")]
    #[cfg_attr(feature = "js", tsify(type = "Record<string, string | number>"))]
    pub fields: FieldValues,
    /// What `label` is the English of.
    #[serde(skip)]
    pub(crate) phrase: Phrase,
    #[serde(skip)]
    pub(crate) sketch: Option<Sketch>,
}

/// What the page draws for a choice.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
pub enum Sketch {
    /// The board as it is read, and its number of states.
    Cells(Board, u8),
    /// The cells that are meant, or a row for each switch with the cells that it moves.
    Marks(Board),
}

impl Choice {
    /// A choice that sets no field yet.
    pub(crate) fn new(label: impl Into<Phrase>) -> Self {
        let phrase = label.into();
        Self { label: phrase.worded(&English), fields: FieldValues::new(), phrase, sketch: None }
    }

    /// Sets one more field.
    pub(crate) fn with(mut self, field: &str, value: impl Into<String>) -> Self {
        self.fields.insert(field.to_owned(), value.into());
        self
    }

    /// Sets the field `size`.
    pub(crate) fn with_size(self, (rows, columns): (usize, usize)) -> Self {
        self.with("size", format!("{rows}x{columns}"))
    }
}

/// Writes fields as a request in JSON has them, where `states` is a number.
pub fn write_fields<S: Serializer>(fields: &FieldValues, to: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    #[serde(untagged)]
    enum Value<'a> {
        Number(u64),
        Text(&'a str),
    }
    to.collect_map(fields.iter().map(|(name, text)| {
        let number = natural(text).filter(|_| name == "states");
        (name, number.map_or(Value::Text(text), Value::Number))
    }))
}
