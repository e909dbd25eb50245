//! What may stand before every row: reply markers, bullets and labels.

use super::prose::{self, labelled};
use super::row::Row;
use super::vocabulary::Vocabulary;
use crate::format::text::{self, has_several};

/// Takes off those that all the rows have. Returns the first row's label, if they had labels.
pub fn strip(rows: &mut [Row], vocabulary: &Vocabulary) -> Option<String> {
    for strip in [without_reply_marker, without_bullet, without_index] {
        strip_all(rows, strip, vocabulary);
    }
    let label = labelled(&rows.first()?.text, vocabulary)?.0.to_owned();
    strip_all(rows, without_label, vocabulary).then_some(label)
}

type Strip = for<'a> fn(&'a str, &Vocabulary) -> Option<&'a str>;

fn strip_all(rows: &mut [Row], strip: Strip, vocabulary: &Vocabulary) -> bool {
    let all_have_it = rows.iter().all(|row| strip(&row.text, vocabulary).is_some());
    if all_have_it {
        for row in rows {
            row.text = strip(&row.text, vocabulary).unwrap_or_default().to_owned();
        }
    }
    all_have_it
}

/// `> 101`. Among other arrows of its kind, `>` is a cell.
fn without_reply_marker<'a>(line: &'a str, vocabulary: &Vocabulary) -> Option<&'a str> {
    let body = line.strip_prefix('>')?.trim_start_matches(['>', ' ']);
    let is_arrow = vocabulary.is_given(">")
        || body.contains(['^', '<', '>'])
        || body.trim_matches(['v', ' ']).is_empty();
    (!is_arrow).then_some(body)
}

/// `- 101`. In `- x -`, the dash is a cell.
fn without_bullet<'a>(line: &'a str, _: &Vocabulary) -> Option<&'a str> {
    let body = line.trim().strip_prefix(['-', '*', '•'])?.strip_prefix(' ')?;
    (has_several(body) && !body.contains([' ', '\t', '|'])).then_some(body)
}

/// `[1,] 1 0 1`, as R prints it.
fn without_index<'a>(line: &'a str, _: &Vocabulary) -> Option<&'a str> {
    let (index, body) = line.trim_start().strip_prefix('[')?.split_once("] ")?;
    let is_index = text::natural(index.trim_end_matches(',')).is_some();
    (is_index && !body.contains('[')).then_some(body)
}

/// `row 1: 101`.
fn without_label<'a>(line: &'a str, vocabulary: &Vocabulary) -> Option<&'a str> {
    let (_, cells) = labelled(line, vocabulary)?;
    (!prose::names_a_goal(line)).then_some(cells)
}
