//! A table in CSV or Markdown, whose head says which column holds the boards. Each record is a map.

use std::borrow::Cow;

use csv::{Reader, ReaderBuilder, StringRecord, Trim};

use super::line::is_game_id;
use super::settings::{BOARD_KEYS, NAME_KEYS, is_field, plain_key};
use super::tree::{LineCounter, Node, Value};
use super::vocabulary::Vocabulary;
use crate::format::text::{among, is_quote, joined};

const DELIMITERS: [u8; 4] = *b"\t;,|";
/// Records in which a column must show a board.
const SAMPLED: usize = 4;
/// A shorter value is a number or a name, unless its column is called `board`.
const LEAST_BYTES: usize = 4;

/// The records under a head.
pub struct Sheet<'a> {
    source: &'a str,
    reader: Reader<&'a [u8]>,
    lines: LineCounter<'a>,
    keys: Vec<String>,
    /// The column of the boards.
    board: usize,
    delimiter: u8,
    /// The byte after the last record that was given.
    pub end: usize,
}

impl<'a> Sheet<'a> {
    /// `None` unless `head`, the first line of `source`, names a column that has boards.
    pub fn new(head: &str, source: &'a str, line: usize, vocabulary: &Vocabulary) -> Option<Self> {
        let delimiter = DELIMITERS.into_iter().find(|mark| head.as_bytes().contains(mark))?;
        let keys: Vec<String> = head.split(char::from(delimiter)).map(plain_key).collect();
        BOARD_KEYS.split_whitespace().find_map(|key| {
            let board = keys.iter().position(|own| own == key)?;
            let open = || {
                let mut builder = ReaderBuilder::new();
                let reader = builder
                    .delimiter(delimiter)
                    .flexible(true)
                    .trim(Trim::All)
                    .from_reader(source.as_bytes());
                Self {
                    source,
                    reader,
                    lines: LineCounter::new(source, line),
                    keys: keys.clone(),
                    board,
                    delimiter,
                    end: head.len(),
                }
            };
            let mut sample = open();
            let is_board = |(_, values): (usize, Vec<String>)| {
                let text = &values[board];
                let is_long = text.len() >= if key == "board" { 2 } else { LEAST_BYTES };
                is_long && (!vocabulary.has_prose(text) || is_game_id(text) || text.contains('/'))
            };
            std::iter::from_fn(|| sample.record()).take(SAMPLED).any(is_board).then(open)
        })
    }

    /// The line and the values of the next record. One of a single value ends the table.
    fn record(&mut self) -> Option<(usize, Vec<String>)> {
        let mut record = StringRecord::new();
        loop {
            self.reader.read_record(&mut record).ok().filter(|&is_read| is_read)?;
            let is_void = |value: &str| {
                value.chars().all(|symbol| self.delimiter == b'|' && "-: ".contains(symbol))
            };
            if !record.iter().all(is_void) {
                break;
            }
        }
        if record.len() == 1 {
            return None;
        }
        let start = record.position()?.byte() as usize;
        let blank = self.source.as_bytes()[start..]
            .iter()
            .take_while(|byte| b"\r\n".contains(byte))
            .count();
        self.end = self.reader.position().byte() as usize;
        // A spreadsheet's `'` keeps a value from being a formula.
        let mut values: Vec<String> =
            record.iter().map(|value| value.trim_matches(is_quote).to_owned()).collect();
        // Values that the head has no room for are cells of a board that was not put in quotes.
        let surplus = values.len().saturating_sub(self.keys.len());
        values.resize(self.keys.len() + surplus, String::new());
        let cells = joined(
            values.drain(self.board..=self.board + surplus),
            &char::from(self.delimiter).to_string(),
        );
        values.insert(self.board, cells);
        Some((self.lines.line_at(start + blank), values))
    }

    /// The next record, as a map with its `board`. Without a column of names, the first will do.
    pub fn next(&mut self) -> Option<Node<'static>> {
        let (line, values) = self.record()?;
        let has_names =
            self.keys.iter().enumerate().any(|(at, key)| at != self.board && among(NAME_KEYS, key));
        let first = self
            .keys
            .iter()
            .position(|key| !key.is_empty())
            .filter(|&at| !has_names && !is_field(&self.keys[at]));
        let entry = |(at, value): (usize, String)| {
            let key = match &*self.keys[at] {
                _ if at == self.board => "board",
                _ if Some(at) == first => "name",
                key if among(BOARD_KEYS, key) && !among("rows pattern level", key) => return None,
                key => key,
            };
            Some((Cow::Owned(key.to_owned()), Node::new(line, Value::Text(value.into()))))
        };
        Some(Node::new(
            line,
            Value::Map(values.into_iter().enumerate().filter_map(entry).collect()),
        ))
    }
}
