//! JSON as a tree.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_with::{As, BorrowCow, Map, Same};

use super::tree::{LineCounter, Node, Value};
use crate::format::error::Error;
use crate::format::text::offset_in;
use crate::limits::MAX_NESTING;
use crate::words::faults::RequestFault;

#[derive(Deserialize)]
struct Entries<'a>(
    #[serde(borrow, with = "As::<Map<BorrowCow, Same>>")] Vec<(Cow<'a, str>, &'a RawValue)>,
);

#[derive(Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

/// `None` unless the text is one array or object of JSON, or several objects.
pub fn read(text: &str) -> Option<Result<Vec<Node<'_>>, Error>> {
    let body = text.trim_start_matches('\u{feff}');
    if !body.trim_start().starts_with(['[', '{']) {
        return None;
    }
    let stream = serde_json::Deserializer::from_str(body).into_iter();
    let values: Vec<&RawValue> = stream.collect::<Result<_, _>>().ok()?;
    let mut lines = LineCounter::new(text, 1);
    let are_objects = values.iter().all(|value| value.get().starts_with('{'));
    (values.len() == 1 || are_objects)
        .then(|| values.iter().map(|value| node(value, text, &mut lines, 0)).collect())
}

fn node<'a>(
    raw: &'a RawValue,
    source: &str,
    lines: &mut LineCounter,
    depth: usize,
) -> Result<Node<'a>, Error> {
    let json = raw.get();
    let line = lines.line_at(offset_in(source, json));
    if depth == MAX_NESTING {
        return Err(Error::new(RequestFault::TooNested { most: MAX_NESTING }).on_line(line));
    }
    let mut inner = |raw| node(raw, source, lines, depth + 1);
    // Only a string with half of a surrogate pair is valid JSON that cannot be read.
    let value = match json.as_bytes()[0] {
        b'[' if !json[1..].contains(['[', '{', '"']) => Value::Row(json[1..json.len() - 1].into()),
        b'[' => {
            let items: Vec<&RawValue> = serde_json::from_str(json).unwrap_or_default();
            Value::List(items.into_iter().map(inner).collect::<Result<_, _>>()?)
        }
        b'{' => {
            let entries = serde_json::from_str(json).map_or_default(|Entries(entries)| entries);
            let entry = |(key, raw)| Ok((key, inner(raw)?));
            Value::Map(entries.into_iter().map(entry).collect::<Result<_, Error>>()?)
        }
        b'"' => Value::Text(serde_json::from_str(json).map_or(json.into(), |Text(text)| text)),
        _ => Value::Word(json.into()),
    };
    Ok(Node::new(line, value))
}
