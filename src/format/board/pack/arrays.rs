//! Boards in nested arrays and objects: JSON, or the literals of a program.
//!
//! A string, or a list of plain values, is a row. A list of rows is a group. An object gives its
//! `name` to its `board`, and any other key names what it holds.

use super::groups::{Cutter, Group, Row};
use super::judge::Judge;
use super::piece::Piece;
use crate::format::error::Error;
use crate::format::text::{among, is_blank};
use crate::limits::MAX_NESTING;
use crate::words::faults::{BoardFault, RequestFault};

/// No key is longer.
const KEY_BYTES: usize = 200;
/// Keys, in lower case.
const OF_A_BOARD: &str =
    "gameid board grid cells lights layout state start initial map data rows pattern puzzle level";
const OF_A_NAME: &str = "name title label id level";
const OF_NO_BOARD: &str = "answer solution solutions presses moves goal target notes error repeats";

/// What a value came to.
enum Value<'a> {
    /// A number or a word.
    Plain(&'a str),
    Row(Row<'a>),
    /// With the text of their list.
    Rows(Vec<Row<'a>>, Row<'a>),
    /// Its boards have been added.
    Done,
}

/// Reads one literal.
pub struct Arrays<'a, 'c> {
    cutter: &'c mut Cutter<'a>,
    judge: &'c Judge<'c>,
    at: usize,
    line: usize,
    /// The last comment, which may name the board after it.
    comment: Option<&'a str>,
}

/// Where a literal starts in a line, if it has one that is more than a row.
pub fn start_in(line: &str) -> Option<usize> {
    let start = line.bytes().position(|byte| byte == b'[' || byte == b'{')?;
    let inside = line[start + 1..].trim_start();
    let has_keys =
        line[start..].starts_with('{') && inside.bytes().take(KEY_BYTES).any(|byte| byte == b':');
    // The sizes in `int levels[2][3] = {` are no literal.
    let assigned = || {
        line.split_once('=')
            .and_then(|(name, value)| Some(name.len() + 1 + start_in(value.split('=').next()?)?))
    };
    let is_nested =
        inside.is_empty() || inside.starts_with(['[', '{', '"', '\'']) || inside.starts_with("//");
    if is_nested || has_keys { Some(start) } else { assigned() }
}

impl<'a, 'c> Arrays<'a, 'c> {
    /// Adds the boards of the literal that starts at this byte and line. Gives where it ends.
    pub fn read(
        cutter: &'c mut Cutter<'a>,
        judge: &'c Judge<'c>,
        at: usize,
        line: usize,
        name: Option<&'a str>,
    ) -> Result<(usize, usize), Error> {
        let is_first = cutter.pieces.boards.is_empty();
        let mut arrays = Self { cutter, judge, at, line, comment: None };
        let value = arrays.value(0)?;
        let is_alone = is_first && !arrays.rest().contains(['[', '{']);
        arrays.add(value, name, is_alone)?;
        Ok((arrays.at, arrays.line))
    }

    fn rest(&self) -> &'a str {
        &self.cutter.source[self.at..]
    }

    fn advance(&mut self, bytes: usize) -> &'a str {
        let passed = &self.rest()[..bytes];
        self.line += passed.bytes().filter(|&byte| byte == b'\n').count();
        self.at += bytes;
        passed
    }

    /// Passes spaces, commas and comments, and gives the next byte.
    fn next_byte(&mut self) -> Option<u8> {
        loop {
            let rest = self.rest();
            let up_to = |end: &str| rest[1..].find(end).map_or(rest.len(), |at| 1 + at + end.len());
            match rest.as_bytes() {
                [b' ' | b',' | b';' | b'\t' | b'\r' | b'\n', ..] => drop(self.advance(1)),
                [b'/', b'/', ..] | [b'#', b' ', b'A'..=b'Z' | b'a'..=b'z', ..] => {
                    self.comment = Some(self.advance(up_to("\n")));
                }
                [b'/', b'*', ..] => self.comment = Some(self.advance(up_to("*/"))),
                bytes => return bytes.first().copied(),
            }
        }
    }

    fn value(&mut self, depth: usize) -> Result<Value<'a>, Error> {
        let rest = self.rest();
        let line = self.line;
        match rest.as_bytes()[0] {
            _ if depth == MAX_NESTING => {
                Err(Error::new(RequestFault::TooNested { most: MAX_NESTING }).on_line(line))
            }
            b'[' | b'{' | b'(' => self.container(depth),
            quote @ (b'"' | b'\'' | b'`') => {
                let mut is_escaped = false;
                let is_end = |byte: u8| {
                    let is_end = byte == quote && !is_escaped;
                    is_escaped = byte == b'\\' && !is_escaped;
                    is_end
                };
                let Some(len) = rest[1..].bytes().position(is_end) else {
                    return Err(cut_short(line));
                };
                Ok(Value::Row(Row { line, text: &self.advance(len + 2)[1..=len] }))
            }
            _ => {
                let is_end = |byte: u8| b" ,;:\t\r\n[]{}()\"".contains(&byte);
                let len = rest.bytes().skip(1).position(is_end).map_or(rest.len(), |at| at + 1);
                Ok(Value::Plain(self.advance(len)))
            }
        }
    }

    /// A list or an object.
    fn container(&mut self, depth: usize) -> Result<Value<'a>, Error> {
        let start = self.at;
        let line = self.line;
        self.advance(1);
        let mut rows = Vec::new();
        let mut entries = Vec::new();
        let earlier = self.cutter.pieces.boards.len();
        let mut has_boards = false;
        while !matches!(self.next_byte().ok_or_else(|| cut_short(line))?, b']' | b'}' | b')') {
            let comment = self.comment.take().filter(|comment| !is_blank(comment));
            let boards = self.cutter.pieces.boards.len();
            let value = self.value(depth + 1)?;
            match value {
                Value::Plain(key) | Value::Row(Row { text: key, .. })
                    if self.next_byte() == Some(b':') =>
                {
                    self.advance(1);
                    self.next_byte().ok_or_else(|| cut_short(line))?;
                    let value = self.value(depth + 1)?;
                    if is_among(OF_NO_BOARD, key) {
                        self.cutter.pieces.boards.truncate(boards);
                    } else {
                        entries.push((key, value));
                    }
                }
                Value::Row(row) if self.judge.is_whole(row.text) => {
                    has_boards = true;
                    self.add(Value::Row(row), None, false)?;
                }
                Value::Row(row) => rows.push(row),
                Value::Plain(_) => {}
                Value::Rows(..) | Value::Done => {
                    has_boards = true;
                    self.add(value, comment, false)?;
                }
            }
        }
        self.advance(1);
        let whole = Row { line, text: &self.cutter.source[start..self.at] };
        if !entries.is_empty() {
            self.add_object(entries)?;
        } else if has_boards {
            self.add_among_boards(&rows, earlier)?;
        } else {
            return Ok(if rows.is_empty() { Value::Row(whole) } else { Value::Rows(rows, whole) });
        }
        Ok(Value::Done)
    }

    /// Rows in a list of boards are boards too, though they may be spoilt ones. So many boards came
    /// `earlier` than the list.
    fn add_among_boards(&mut self, rows: &[Row<'a>], earlier: usize) -> Result<(), Error> {
        for &row in rows {
            self.add(Value::Row(row), None, false)?;
        }
        if !rows.is_empty() {
            self.cutter.pieces.boards[earlier..].sort_by_key(|piece| piece.text.as_ptr());
        }
        Ok(())
    }

    fn add_object(&mut self, mut entries: Vec<(&'a str, Value<'a>)>) -> Result<(), Error> {
        let has_cells = |value: &Value| match value {
            Value::Row(row) => self.judge.is_cells(row.text),
            value => matches!(value, Value::Rows(..)),
        };
        let with_key = |key: &str| {
            entries
                .iter()
                .position(|(own, value)| own.eq_ignore_ascii_case(key) && has_cells(value))
        };
        let is_spoilt = |(key, value): &(&str, Value)| {
            key.eq_ignore_ascii_case("board") && matches!(value, Value::Row(_))
        };
        let Some(at) =
            OF_A_BOARD.split(' ').find_map(with_key).or(entries.iter().position(is_spoilt))
        else {
            entries.retain(|(_, value)| match value {
                Value::Row(row) => self.judge.is_whole(row.text),
                value => matches!(value, Value::Rows(..)),
            });
            return entries
                .into_iter()
                .try_for_each(|(key, value)| self.add(value, Some(key), false));
        };
        let (_, board) = entries.remove(at);
        let name_under = |key: &str| {
            entries.iter().filter(|(own, _)| own.eq_ignore_ascii_case(key)).find_map(
                |(_, value)| match *value {
                    Value::Row(Row { text, .. }) | Value::Plain(text) => {
                        (text != "null").then_some(text)
                    }
                    _ => None,
                },
            )
        };
        self.add(board, OF_A_NAME.split(' ').find_map(name_under), false)
    }

    fn add(
        &mut self,
        value: Value<'a>,
        name: Option<&'a str>,
        is_alone: bool,
    ) -> Result<(), Error> {
        match value {
            Value::Row(Row { line, text }) => self.cutter.pieces.push(Piece { line, name, text }),
            Value::Rows(rows, whole) => self.cutter.cut(&Group {
                name,
                rows: &rows,
                literal: Some(whole),
                height: None,
                is_alone,
            }),
            Value::Plain(_) | Value::Done => Ok(()),
        }
    }
}

fn is_among(keys: &str, key: &str) -> bool {
    among(keys, &key.to_ascii_lowercase())
}

fn cut_short(line: usize) -> Error {
    Error::new(BoardFault::Unbalanced).on_line(line)
}
