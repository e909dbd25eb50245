//! Whether a piece of a line is made of cells, and whether those are a whole board.

use super::piece::Expected;
use crate::format::board::brackets::OPENERS;
use crate::format::board::prefixes::without_bullet;
use crate::format::board::prose::{self, has_error_value, has_prose};
use crate::format::board::vocabulary::Vocabulary;
use crate::format::flip;
use crate::format::text::{has_several, is_quote, is_space, sample};

/// Without a size, a row of fewer cells is never a whole board.
const LEAST_FLAT: usize = 9;
/// Digits of a count, a size or a number.
pub const NUMBER_DIGITS: usize = 7;

/// Knows what the cells of one pack look like.
pub struct Judge<'a> {
    pub expected: Expected<'a>,
    pub vocabulary: &'a Vocabulary,
    /// Whether a line has held a board and its name.
    pub has_named_boards: bool,
    /// The bytes of the rows so far. Looking up each word of millions would take seconds.
    in_rows: [bool; 256],
}

impl<'a> Judge<'a> {
    pub fn new(expected: Expected<'a>, vocabulary: &'a Vocabulary) -> Self {
        let mut judge =
            Self { expected, vocabulary, has_named_boards: false, in_rows: [false; 256] };
        judge.learn("0123456789_ ,\t/");
        judge
    }

    /// Takes note of a row.
    pub fn learn(&mut self, row: &str) {
        for byte in row.bytes() {
            self.in_rows[usize::from(byte)] = true;
        }
    }

    /// Whether it has only what earlier rows had.
    pub fn is_familiar(&self, text: &str) -> bool {
        text.bytes().all(|byte| self.in_rows[usize::from(byte)])
    }

    /// Whether it has no word that is not made of cells.
    pub fn is_cells(&self, text: &str) -> bool {
        self.is_familiar(text) || !has_prose(&sample(text), self.vocabulary)
    }

    /// Whether it is cells, or a game ID.
    pub fn is_board(&self, text: &str) -> bool {
        self.is_cells(text) || is_game_id(text)
    }

    /// The cells of a row that ends in a comment.
    pub fn uncommented<'r>(&self, row: &'r str) -> &'r str {
        if self.is_familiar(row) && !row.contains("//") {
            return row;
        }
        let code = prose::uncommented(row, false, self.vocabulary);
        if self.is_cells(code) { code } else { row }
    }

    /// Whether so many cells are all that a board has.
    pub fn fills_a_board(&self, cells: usize) -> bool {
        self.expected.cells.is_some_and(|all| cells >= all)
    }

    /// Whether this text alone is a board: a game ID, rows strung together, or all its cells.
    pub fn is_whole(&self, text: &str) -> bool {
        let has_every_row = self.is_strung(text) || self.fills_a_board(width(text));
        let is_spoilt_row = || !self.is_familiar(text) && has_error_value(&sample(text));
        (has_every_row && self.is_cells(text) && !is_spoilt_row()) || is_game_id(text)
    }

    fn is_strung(&self, text: &str) -> bool {
        let is_a_list = text.starts_with(OPENERS);
        let is_in_lines = !is_a_list && text.trim().contains('\n');
        if text.contains('/') || text.contains("\\n") || is_in_lines {
            return !text.starts_with('/') && !text.contains(" //");
        }
        let is_side_by_side = text.contains("  ");
        if is_side_by_side || is_a_list {
            return false;
        }
        let Some(mark) = ['|', ';', ',', ' '].into_iter().find(|&mark| text.contains(mark)) else {
            return false;
        };
        let mut rows = text.split(mark).map(str::trim).filter(|row| has_several(row));
        let (Some(first), Some(_)) = (rows.next(), rows.next()) else { return false };
        !self.vocabulary.is_one_cell(&sample(first.trim_matches(is_padding)))
    }
}

/// What may stand around a board in a list.
pub fn is_padding(symbol: char) -> bool {
    is_space(symbol) || is_quote(symbol) || symbol == ','
}

/// Whether it is one of Flip's, whole or spoilt.
pub fn is_game_id(text: &str) -> bool {
    text.contains(':') && text.contains(',') && flip::read(text).is_some()
}

/// Whether so many cells in a row could be a square board.
pub fn is_square(cells: usize) -> bool {
    cells >= LEAST_FLAT && cells.isqrt().pow(2) == cells
}

/// About how many cells a row has: its words, or else its characters.
pub fn width(row: &str) -> usize {
    if row.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return row.len();
    }
    let row = without_bullet(row).unwrap_or(row);
    let is_gap = |symbol| {
        is_padding(symbol) || matches!(symbol, ';' | '|' | '[' | ']' | '{' | '}' | '(' | ')')
    };
    let mut words = row.split(is_gap).filter(|word| !word.is_empty());
    let first = words.next().unwrap_or_default();
    match words.count() {
        0 => first.chars().count(),
        others => 1 + others,
    }
}
