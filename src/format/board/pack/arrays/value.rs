//! What a part of a literal came to.

use crate::format::board::pack::groups::Row;

pub enum Value<'a> {
    /// A number or a word.
    Plain(&'a str),
    Row(Row<'a>),
    /// With the text of their list.
    Rows(Vec<Row<'a>>, Row<'a>),
    /// A `null` or an object with no board in it, and its name.
    Empty(Row<'a>, Option<&'a str>),
    /// Its boards have been added.
    Done,
}

impl<'a> Value<'a> {
    /// A list with no board in it: rows, or else a row itself.
    pub fn of_list(values: Vec<Self>, whole: Row<'a>) -> Self {
        let row = |value| if let Self::Row(row) = value { Some(row) } else { None };
        let rows: Vec<Row> = values.into_iter().filter_map(row).collect();
        if rows.is_empty() { Self::Row(whole) } else { Self::Rows(rows, whole) }
    }

    /// As it was written, if it holds anything.
    pub fn text(&self) -> Option<&'a str> {
        match *self {
            Self::Plain(text) | Self::Row(Row { text, .. }) | Self::Rows(_, Row { text, .. }) => {
                Some(text)
            }
            Self::Empty(..) | Self::Done => None,
        }
    }
}
