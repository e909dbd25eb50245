//! A whole board on one line, alone or beside its name and other fields.

use super::judge::{Judge, NUMBER_DIGITS, is_game_id, is_padding, is_square, width};
use crate::format::text::{has_several, is_digit, offset_in};

const BETWEEN_FIELDS: [char; 3] = [',', ';', '\t'];

/// Its name and its text.
#[derive(Clone, Copy)]
pub struct OneLine<'a> {
    pub name: Option<&'a str>,
    pub text: &'a str,
}

/// `None` if the line holds no whole board.
pub fn read<'a>(line: &'a str, judge: &Judge) -> Option<OneLine<'a>> {
    let alone = |text| judge.is_whole(text).then_some(OneLine { name: None, text });
    let is_one_field = judge.is_familiar(line) && !line.contains([',', '\t', ' ']);
    if is_one_field || is_game_id(line) {
        return alone(line);
    }
    let named = commented(line, judge)
        .or_else(|| labelled(line, judge))
        .or_else(|| among_fields(line, &BETWEEN_FIELDS, judge))
        .or_else(|| among_fields(line, &[' '], judge))
        .or_else(|| after_a_name(line, judge));
    match named {
        Some((name, text)) => {
            Some(OneLine { name: Some(name), text: text.trim_matches(is_padding) })
        }
        None => alone(line.trim_matches(is_padding)),
    }
}

/// A name and too few cells, among lines that each have a name and a board.
pub fn spoilt<'a>(line: &'a str, below: &str, judge: &Judge) -> Option<OneLine<'a>> {
    let (name, text) = line.split_once(BETWEEN_FIELDS).or(line.split_once(": "))?;
    let is_cells = text.is_empty()
        || (text.len() > NUMBER_DIGITS && !text.contains(' ') && text.starts_with(is_digit));
    let is_in_a_list =
        || judge.has_named_boards || read(below, judge).is_some_and(|next| next.name.is_some());
    (is_cells && is_a_name(name, "", judge) && is_in_a_list())
        .then_some(OneLine { name: Some(name), text })
}

/// Beside a name, a list that could be a square is a board too.
fn could_be_whole(text: &str, judge: &Judge) -> bool {
    let text = text.trim_matches(is_padding);
    let is_flat = judge.expected.cells.is_none() && is_square(width(text)) && judge.is_cells(text);
    is_flat || judge.is_whole(text)
}

/// `010/111/010 // Level 1`.
fn commented<'a>(line: &'a str, judge: &Judge) -> Option<(&'a str, &'a str)> {
    let (text, name) = line.split_once(" //").or(line.rsplit_once(" # "))?;
    (!judge.is_cells(name) && could_be_whole(text, judge)).then_some((name, text))
}

/// `Level 1: 010/111/010`.
fn labelled<'a>(line: &'a str, judge: &Judge) -> Option<(&'a str, &'a str)> {
    let (name, text) = line.split_once([':', '='])?;
    (!is_a_row_label(name) && could_be_whole(text, judge)).then_some((name, text))
}

/// `1,Level 1,010111010,5`. The name is the first field with words, or else the first number.
fn among_fields<'a>(line: &'a str, marks: &[char], judge: &Judge) -> Option<(&'a str, &'a str)> {
    if judge.vocabulary.has_long_numbers() {
        return None;
    }
    let mut boards =
        line.split(marks).filter(|field| has_several(field) && could_be_whole(field, judge));
    let (Some(text), None) = (boards.next(), boards.next()) else { return None };
    let (before, from_board) = line.split_at(offset_in(line, text));
    let after = &from_board[text.len()..];
    let mut others = before.split(BETWEEN_FIELDS).chain(after.split(BETWEEN_FIELDS)).map(str::trim);
    let words = others.clone().find(|field| is_a_name(field, text, judge));
    let has_more_rows = before.contains('/') || after.contains('/');
    let is_number = |field: &&str| field.starts_with(is_digit) && field.len() <= NUMBER_DIGITS;
    let name = if has_more_rows { words } else { words.or_else(|| others.find(is_number)) }?;
    (!is_a_row_label(name)).then_some((name, text))
}

/// `Level 1,0,1,0,1,1,1,0,1,0`.
fn after_a_name<'a>(line: &'a str, judge: &Judge) -> Option<(&'a str, &'a str)> {
    let (name, text) = line.split_once(BETWEEN_FIELDS)?;
    let is_named = !judge.is_cells(name) && !is_a_row_label(name);
    (is_named && could_be_whole(text, judge)).then_some((name, text))
}

/// Words, or a letter that the `board` beside it is not written in.
fn is_a_name(field: &str, board: &str, judge: &Judge) -> bool {
    let is_a_letter = field.len() == 1 && field.starts_with(char::is_alphabetic);
    !judge.is_cells(field) || (is_a_letter && !board.contains(char::is_alphabetic))
}

fn is_a_row_label(label: &str) -> bool {
    label.trim_start().get(..3).is_some_and(|start| start.eq_ignore_ascii_case("row"))
}
