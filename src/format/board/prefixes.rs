//! What may stand before every row: reply markers, bullets and labels.

use super::prose::{self, Label, labelled};
use super::row::Row;
use super::vocabulary::Vocabulary;
use crate::format::text::{self, has_several};

/// What the labels of all the rows, from the top, may be if they are not numbered.
const PLACES: [&str; 2] =
    ["top middle bottom", "first second third fourth fifth sixth seventh eighth"];

/// What the rows' labels turned out to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Labels {
    /// Of the rows of one board, in their order.
    OfRows,
    OfColumns,
    /// Such as `level 1` and `level 2`, or `before` and `after`.
    OfBoards,
    /// Numbered, but not one by one.
    OutOfTurn,
}

/// Takes off those that all the rows have. `None` unless several rows had labels.
pub fn strip(rows: &mut [Row], vocabulary: &Vocabulary) -> Option<Labels> {
    let strips: [Strip; 3] = [without_reply_marker, |line, _| without_bullet(line), without_index];
    for strip in strips {
        strip_all(rows, strip, vocabulary);
    }
    let labels: Option<Vec<&str>> =
        rows.iter().map(|row| Some(labelled(&row.text, vocabulary)?.0.trim())).collect();
    // One line's label is the board's own name.
    let kind = kind_of(&labels.filter(|labels| labels.len() > 1)?);
    strip_all(rows, without_label, vocabulary).then_some(kind)
}

fn kind_of(labels: &[&str]) -> Labels {
    match Label::of(labels[0]) {
        Label::Column => return Labels::OfColumns,
        Label::Board | Label::Boards => return Labels::OfBoards,
        Label::Other => {}
    }
    let Some(places) = labels.iter().map(|label| place_of(label)).collect::<Option<Vec<u64>>>()
    else {
        let are_all_rows =
            labels.iter().all(|label| label.contains("row") || label.contains("line"));
        return if are_all_rows { Labels::OfRows } else { Labels::OfBoards };
    };
    let steps = |from: usize, to: usize| {
        places.windows(2).all(|pair| pair[from].checked_add(1) == Some(pair[to]))
    };
    let is_top_and_bottom = labels == ["top", "bottom"];
    if steps(0, 1) || steps(1, 0) || is_top_and_bottom { Labels::OfRows } else { Labels::OutOfTurn }
}

/// Of `row 2`, `b` or `middle`.
fn place_of(label: &str) -> Option<u64> {
    let by_number = text::natural(label.trim_matches(|symbol| !text::is_digit(symbol)));
    let by_letter = || match label.rsplit(' ').next()?.trim_matches(text::is_quote).as_bytes() {
        [letter] => Some(u64::from(*letter)),
        _ => None,
    };
    let in_list = |list: &&str| list.split(' ').position(|place| label.contains(place));
    by_number.or_else(by_letter).or_else(|| Some(PLACES.iter().find_map(in_list)? as u64))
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
pub fn without_bullet(line: &str) -> Option<&str> {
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
