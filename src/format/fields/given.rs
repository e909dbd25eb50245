//! A field that is text or an array, and the arrays that JSON can give for one.

use serde::Serialize;

use super::json::{Json, as_lines, compact};
use crate::format::board::{CellArray, NamedArray};
use crate::format::text::joined;
use crate::format::wiring::groups::{Moved, write_group};

/// A field as it was given. Text has a layout to find, and an array has none.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Given<A> {
    Text(String),
    Array(A),
}

impl<A> Given<A> {
    /// The text, unless it is an array.
    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }
}

impl<A> From<String> for Given<A> {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

/// The array that a field takes.
pub trait Array: Sized + Serialize {
    /// `None` if the JSON has another form.
    fn from_json(json: &Json) -> Option<Self>;

    /// A text that means the same. JSON does not always: a wiring of 0 and 1 could be a matrix.
    fn to_text(&self) -> String {
        compact(self)
    }

    /// The same for a list of these.
    fn list_to_text(list: &[Self]) -> String {
        joined(list.iter().map(Self::to_text), " ")
    }
}

/// A count, or the number of a cell or a switch.
impl Array for u64 {
    fn from_json(json: &Json) -> Option<Self> {
        if let &Json::Integer(number) = json { number.try_into().ok() } else { None }
    }
}

impl<T: Array> Array for Vec<T> {
    fn from_json(json: &Json) -> Option<Self> {
        match json {
            Json::List(items) => items.iter().map(T::from_json).collect(),
            Json::Numbers(numbers) => {
                numbers.iter().map(|&number| T::from_json(&Json::Integer(number?.into()))).collect()
            }
            _ => None,
        }
    }

    fn to_text(&self) -> String {
        T::list_to_text(self)
    }
}

/// An edge.
impl Array for [u64; 2] {
    fn from_json(json: &Json) -> Option<Self> {
        Vec::from_json(json)?.try_into().ok()
    }

    fn to_text(&self) -> String {
        joined(self, "-")
    }
}

impl Array for Moved {
    fn from_json(json: &Json) -> Option<Self> {
        match json {
            &Json::Integer(cell) => Some(Self { cell, amount: 1 }),
            Json::Numbers(pair) => {
                let [Some(cell), Some(amount)] = pair[..] else { return None };
                Some(Self { cell: cell.into(), amount })
            }
            _ => None,
        }
    }

    fn list_to_text(group: &[Self]) -> String {
        write_group(group.iter().copied())
    }
}

/// A flat list is one row.
impl Array for CellArray {
    fn from_json(json: &Json) -> Option<Self> {
        let row =
            |json: &Json| if let Json::Numbers(row) = json { Some(row.clone()) } else { None };
        let rows = match json {
            Json::List(rows) => rows.iter().map(row).collect(),
            flat => row(flat).map(|row| vec![row]),
        };
        rows.map(Self)
    }
}

/// In a pack, only rows make a board. Flat lists could be boards, or the rows of one.
impl Array for NamedArray {
    fn from_json(json: &Json) -> Option<Self> {
        let Json::Object(entries) = json else {
            let board = CellArray::from_json(json).filter(|_| matches!(json, Json::List(_)))?;
            return Some(Self { name: None, board });
        };
        let (mut name, mut level) = (None, None);
        for (key, value) in entries {
            match (key.as_str(), value) {
                ("name", Json::Text(text)) => name = Some(text.clone()),
                ("name", Json::Null) => {}
                ("board", rows @ Json::List(_)) => level = Self::from_json(rows),
                _ => return None,
            }
        }
        Some(Self { name, ..level? })
    }

    fn list_to_text(levels: &[Self]) -> String {
        as_lines(levels)
    }
}
