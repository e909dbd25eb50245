//! An object gives its `name` to its `board`. In one with no such key, each key names what it holds.

use super::value::Value;
use crate::format::board::claims::Claim;
use crate::format::board::pack::judge::Judge;
use crate::format::board::pack::keys::{OF_A_BOARD, OF_A_NAME, OF_NO_BOARD, is_among};

/// A key and its value.
pub struct Entry<'a> {
    pub line: usize,
    pub key: &'a str,
    pub value: Value<'a>,
}

/// The entries of an object, sorted out.
pub struct Object<'a> {
    pub name: Option<&'a str>,
    /// With their names.
    pub boards: Vec<(Value<'a>, Option<&'a str>)>,
    /// What the other entries say of the rules.
    pub claims: Vec<Claim>,
}

impl<'a> Object<'a> {
    /// One that `is_a_pack` had boards deeper in. Its pattern is then a rule.
    pub fn of(mut entries: Vec<Entry<'a>>, is_a_pack: bool, judge: &Judge) -> Self {
        let is_no_board = |entry: &mut Entry| {
            is_among(OF_NO_BOARD, entry.key) || (is_a_pack && is_among("pattern", entry.key))
        };
        let others: Vec<Entry> = entries.extract_if(.., is_no_board).collect();
        let own = own_board(&entries, judge).map(|at| entries.remove(at));
        let name = OF_A_NAME.split(' ').find_map(|key| name_under(key, &entries));
        let is_board = |entry: &mut Entry| match &entry.value {
            Value::Row(row) => judge.is_whole(row.text),
            value => matches!(value, Value::Rows(..)),
        };
        let boards = match own {
            Some(entry) => vec![(entry.value, name)],
            None => entries
                .extract_if(.., is_board)
                .map(|entry| (entry.value, Some(entry.key)))
                .collect(),
        };
        // A board may be given in two forms, but `rows` may also be a number.
        entries.retain(|entry| {
            matches!(entry.value, Value::Plain(_)) || !is_among(OF_A_BOARD, entry.key)
        });
        let said = others.iter().chain(&entries).filter(|entry| !is_among(OF_A_NAME, entry.key));
        let claims =
            said.filter_map(|entry| Claim::of_entry(entry.line, entry.key, entry.value.text()?));
        Self { name, boards, claims: claims.collect() }
    }
}

/// The entry that holds its board, even a spoilt or a missing one.
fn own_board(entries: &[Entry], judge: &Judge) -> Option<usize> {
    let has_cells = |entry: &Entry| match &entry.value {
        Value::Row(row) => judge.is_board(row.text),
        value => matches!(value, Value::Rows(..)),
    };
    let with_key = |key: &str| {
        entries.iter().position(|entry| entry.key.eq_ignore_ascii_case(key) && has_cells(entry))
    };
    let is_spoilt = |entry: &Entry| {
        entry.key.eq_ignore_ascii_case("board")
            && matches!(entry.value, Value::Row(_) | Value::Empty(..))
    };
    OF_A_BOARD.split(' ').find_map(with_key).or(entries.iter().position(is_spoilt))
}

fn name_under<'a>(key: &str, entries: &[Entry<'a>]) -> Option<&'a str> {
    let named = entries.iter().filter(|entry| entry.key.eq_ignore_ascii_case(key));
    named
        .filter(|entry| !matches!(entry.value, Value::Rows(..)))
        .find_map(|entry| entry.value.text())
}
