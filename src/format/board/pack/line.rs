//! What one line of a pack is.

use super::judge::{Judge, NUMBER_DIGITS, is_square, width};
use super::one_line::{self, OneLine};
use crate::format::board::prose::{self, has_error_value};
use crate::format::board::vocabulary::Vocabulary;
use crate::format::text::{self, among, is_digit, is_space, natural, sample};

const WORDED_CELLS: &str = "on off true false";

#[derive(Clone, Copy)]
pub enum Line<'a> {
    /// Or a rule of dashes, or a fence.
    Blank,
    /// What closes a contest's input.
    End,
    Title,
    /// A count of boards, the number of one, or the side of a square.
    Number(usize),
    /// Its rows.
    Size(usize),
    Row,
    Board(OneLine<'a>),
}

impl<'a> Line<'a> {
    /// `above` is the row directly over it, if there is one, and `below` the next line.
    pub fn of(line: &'a str, above: Option<&str>, below: &str, judge: &mut Judge) -> Self {
        let is_digits = line.len() > 1 && line.bytes().all(|byte| byte.is_ascii_digit());
        if is_digits && is_like(line, above.unwrap_or(below)) && !judge.fills_a_board(line.len()) {
            return Self::Row;
        }
        let line = line.trim_matches(is_space);
        if line.chars().all(|symbol| is_space(symbol) || symbol == ',' || symbol == ';') {
            return Self::Blank;
        }
        let cells = judge.uncommented(line);
        // Unless bare rows like it stand beside it, a list that could be a square is a named board.
        let is_listed = || {
            let has_its_like =
                [above.unwrap_or_default(), below].iter().any(|row| is_like(cells, row));
            is_square(width(cells)) && !has_its_like
        };
        if cells.len() < line.len() && !judge.is_whole(cells) && !is_listed() {
            return Self::Row;
        }
        let below = judge.uncommented(below.trim_matches(is_space));
        let beside = [above.unwrap_or_default().trim_matches(is_space), below];
        let has_its_like = beside.iter().any(|row| is_like(line, row));
        let is_no_cell = line.len() == 1 && judge.vocabulary.cells_in(line) == 0;
        if (!has_its_like || is_no_cell)
            && let Some(numbers) = Self::of_numbers(line, judge)
        {
            return numbers;
        }
        if text::is_fence(line) || is_a_rule(line, has_its_like.then_some(beside), judge) {
            return Self::Blank;
        }
        if line.eq_ignore_ascii_case("end") {
            return Self::End;
        }
        if let Some(board) = one_line::read(line, judge) {
            judge.has_named_boards |= board.name.is_some();
            return Self::Board(board);
        }
        if !has_its_like && is_a_code(line, below) {
            return Self::Title;
        }
        if judge.is_familiar(line) {
            return Self::Row;
        }
        if let Some(board) = one_line::spoilt(line, below, judge) {
            return Self::Board(board);
        }
        if is_title(&sample(line), &sample(above.unwrap_or(below)), judge.vocabulary) {
            return Self::Title;
        }
        if judge.is_cells(line) {
            judge.learn(line);
        }
        Self::Row
    }

    /// `3`, `#3`, `3.`, `5 5` or `5x5`, unless it could be a short row.
    fn of_numbers(line: &str, judge: &Judge) -> Option<Self> {
        let bare = line.trim_start_matches(['#', ' ']).trim_end_matches(['.', ')', ':']);
        match number(bare) {
            Some(_) if bare.len() < line.len() => return Some(Self::Title),
            Some(_) if judge.fills_a_board(bare.len()) => return None,
            Some(number) => return Some(Self::Number(number)),
            None => {}
        }
        let (rows, columns) = line.split_once([' ', 'x', 'X'])?;
        match (number(rows.trim())?, number(columns.trim())?) {
            (0, 0) => Some(Self::End),
            (rows @ 1.., columns @ 1..) if rows.max(columns) > 1 => Some(Self::Size(rows)),
            _ => None,
        }
    }
}

fn number(digits: &str) -> Option<usize> {
    let is_plain = digits.len() <= NUMBER_DIGITS && (digits == "0" || !digits.starts_with('0'));
    if is_plain { natural(digits).map(|number| number as usize) } else { None }
}

/// A title such as `1-2` or `E`, over a row that has no such symbols.
fn is_a_code(line: &str, below: &str) -> bool {
    let is_number = |digits: &str| natural(digits).is_some();
    let is_staged =
        line.split_once('-').is_some_and(|(world, stage)| is_number(world) && is_number(stage));
    let is_a_letter = line.len() == 1 && line.starts_with(char::is_alphabetic);
    (is_staged && !below.contains('-')) || (is_a_letter && below.contains(is_digit))
}

pub fn is_like(line: &str, row: &str) -> bool {
    line.len() == row.len()
        && line.bytes().any(|byte| byte == b' ') == row.bytes().any(|byte| byte == b' ')
}

/// `---` parts two boards, unless it could be cells like those of the rows `beside` it.
fn is_a_rule(line: &str, beside: Option<[&str; 2]>, judge: &Judge) -> bool {
    if line.len() < 3 || !line.bytes().all(|byte| b"-=*~".contains(&byte)) {
        return false;
    }
    let mark = &line[..1];
    let may_be_cells = beside
        .is_some_and(|rows| judge.is_familiar(line) || rows.iter().any(|row| row.contains(mark)));
    !may_be_cells && !judge.vocabulary.is_given(mark)
}

/// Both lines are in lower case.
fn is_title(line: &str, neighbour: &str, vocabulary: &Vocabulary) -> bool {
    let has_cells = |body: &str| {
        body.split([' ', ',']).map(|word| vocabulary.cells_in(word)).sum::<usize>() > 2
    };
    match prose::labelled(line, vocabulary) {
        Some((_, body)) if has_cells(body) => return false,
        Some((_, body)) if among(WORDED_CELLS, body.trim()) => return true,
        _ => {}
    }
    let words = line.trim_start_matches(|symbol| "#/*=-[% ".contains(symbol));
    let first = words.split(|symbol: char| !symbol.is_alphabetic()).next().unwrap_or_default();
    let has_worded_cells = text::spelt_words(neighbour).any(|word| among(WORDED_CELLS, word));
    let is_a_word = (first.chars().count() > 2 || !first.is_ascii()) && !has_worded_cells;
    let is_a_letter = first.len() == 1 && line.len() < neighbour.len();
    let starts_with_a_name = (is_a_word || is_a_letter) && !vocabulary.knows(first);
    (starts_with_a_name && !has_error_value(line)) || prose::is_remark(line, neighbour, vocabulary)
}
