//! Finds `name: value` and `name = value` in a line.

use std::ops::Range;

use super::brackets::{CLOSERS, OPENERS};
use crate::format::text::{among, is_quote, offset_in};

/// Bytes of a name or a value. More is not a field.
const FIELD_BYTES: usize = 200;
/// Marks in a line that are tried.
const TRIED_MARKS: usize = 256;
/// Names whose value may be a short list, which is then not the board.
const LISTS: &str = "size shape dims dimensions tags hints moves presses locked holes disabled";

/// `name: value` or `name = value`, with words, a number or a string as its value.
pub struct Field<'a> {
    pub name: &'a str,
    pub value: &'a str,
    /// From the start of its name to the end of its value.
    pub span: Range<usize>,
}

/// The fields in a line.
pub fn fields(line: &str) -> Vec<Field<'_>> {
    let mut fields = Vec::new();
    let mut done = 0;
    for (at, _) in line.match_indices([':', '=']).take(TRIED_MARKS) {
        // A mark inside the last field's value starts no other.
        if let Some(field) = field_at(line, at)
            && field.span.start >= done
        {
            done = field.span.end;
            fields.push(field);
        }
    }
    fields
}

fn field_at(line: &str, mark: usize) -> Option<Field<'_>> {
    let before = &line[line.floor_char_boundary(mark.saturating_sub(FIELD_BYTES))..mark];
    let name = before.rsplit([',', ';', '{', '(']).next()?.trim();
    let after = line[mark + 1..].trim_start_matches([' ', '>']);
    let after = &after[..after.floor_char_boundary(FIELD_BYTES)];
    let is_string = after.starts_with('"') || after.starts_with('\'');
    let is_list = after.starts_with('[')
        && !after.starts_with("[[")
        && among(LISTS, name.trim_matches(is_quote));
    let value = if is_string {
        &after[..after[1..].find(&after[..1])? + 2]
    } else if is_list {
        &after[..=after.find(']')?]
    } else {
        after.split(|symbol| ",;".contains(symbol) || CLOSERS.contains(&symbol)).next()?.trim_end()
    };
    let is_code = |text: &str| text.contains([':', '=']) || text.contains(OPENERS);
    let is_name = !name.is_empty() && !is_code(name) && !name.contains(CLOSERS);
    let is_value = is_string || is_list || (!value.is_empty() && !is_code(value));
    (is_name && is_value).then(|| Field {
        name: name.trim_matches(is_quote),
        value: value.trim_matches(is_quote),
        span: offset_in(line, name)..offset_in(line, value) + value.len(),
    })
}
