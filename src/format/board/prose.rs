//! Tells the words around a board from its cells: comments, titles and labels.

use super::brackets::{CLOSERS, OPENERS, opened};
use super::claims::Claim;
use super::labels;
use super::vocabulary::Vocabulary;
use crate::format::text::{among, is_quote, natural, spelt_words};

/// Bytes of a title. Looking up millions of words would take seconds.
const REMARK_BYTES: usize = 4000;
/// Marks in a line that are tried as the start of a comment.
const TRIED_MARKS: usize = 64;
/// Characters of a row that show what kind of cells it has.
const SAMPLED_CHARS: usize = 64;

/// Whether it has a word that is not made of cells.
pub fn has_prose(text: &str, vocabulary: &Vocabulary) -> bool {
    spelt_words(text).any(|word| !vocabulary.knows(word))
}

/// Whether it has what a spreadsheet or a program prints in place of a value, in any language.
pub fn has_error_value(text: &str) -> bool {
    let is_error = |word: &str| {
        let is_marked = word.starts_with('#') && word.ends_with(['!', '?']);
        let is_spelt = word.contains(char::is_alphabetic) && word.len() < 20;
        (is_marked && is_spelt)
            || word.starts_with("err:")
            || among("#n/a #nv #n/d #n/b n/a na nan error undefined", word)
    };
    text.split(|symbol: char| " \t,;|".contains(symbol) || is_quote(symbol)).any(is_error)
}

/// `-----` or `=====`.
pub fn is_a_rule(line: &str) -> bool {
    line.len() > 2 && line.trim().chars().all(|symbol| "-=_".contains(symbol))
}

/// What a label such as `row 1` or `level 2` names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Label {
    Column,
    Board,
    Boards,
    /// A row, for all that is known.
    Other,
}

impl Label {
    /// By its last word.
    pub fn of(label: &str) -> Self {
        let word = spelt_words(label).last().unwrap_or_default();
        if among("col cols column columns transposed", word) {
            Self::Column
        } else if among("level board puzzle grid stage game", word) && !label.contains('[') {
            Self::Board
        } else if among("levels boards puzzles grids stages games", word) && !label.contains('[') {
            Self::Boards
        } else {
            Self::Other
        }
    }
}

/// The fields between the commas, tabs or semicolons of a line.
fn separated(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split([',', '\t', ';']).map(str::trim)
}

/// How many columns a title names, if it has a name above each field of `row`.
pub fn named_columns(title: &str, row: &str) -> Option<usize> {
    let count = separated(title).count();
    let is_above_each = count > 1 && count == separated(row).count();
    (is_above_each && !separated(title).any(str::is_empty)).then_some(count)
}

/// The code with each `/* comment */` cut out, but not its line ends.
pub fn without_block_comments(code: &str) -> String {
    let mut pieces = code.split("/*");
    let mut kept = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        // In `*./*.*/..*`, the stars are cells.
        let is_cells = piece.starts_with(['.', '-', '/', '*']);
        match piece.split_once("*/") {
            Some((comment, rest)) if !is_cells => {
                kept.extend(comment.matches(['\n', '\r']));
                kept += rest;
            }
            _ => kept.extend(["/*", piece]),
        }
    }
    kept
}

/// The line without a comment at its end. `#` and `-` are also cells, so they start a comment only
/// between rows of code, or before words.
pub fn uncommented<'a>(line: &'a str, is_code: bool, vocabulary: &Vocabulary) -> &'a str {
    if is_code {
        for (at, _) in line.match_indices(['#', '-', '/', '%']).take(TRIED_MARKS) {
            let code = line[..at].trim_end();
            if is_between_rows(code) && is_comment(&line[at..], vocabulary) {
                return code;
            }
        }
    }
    let before_words = || line.rsplit_once(" # ").filter(|(_, said)| has_prose(said, vocabulary));
    match line.split_once(" //").or_else(before_words) {
        Some((code, _)) if !code.trim_end().is_empty() => code.trim_end(),
        _ => line,
    }
}

fn is_between_rows(code: &str) -> bool {
    code.is_empty() || code.ends_with(';') || code.trim_end_matches(',').ends_with(CLOSERS)
}

/// `// top`, `# was [0,1,1]` or `% row 2`, but not `#.#` or `# # .`.
fn is_comment(text: &str, vocabulary: &Vocabulary) -> bool {
    let said = text.trim_start_matches(['#', '-', '%']);
    let stands_apart = said.starts_with(' ') || said.starts_with(OPENERS);
    let has_mark = text.starts_with(['#', '%']) || text.starts_with("--");
    if !(text.starts_with("//") || (has_mark && stands_apart)) {
        return false;
    }
    said.contains(OPENERS) || said.contains(char::is_numeric) || has_prose(said, vocabulary)
}

/// A start such as `row 1:` or `board =`, and the cells after it.
pub fn labelled<'a>(line: &'a str, vocabulary: &Vocabulary) -> Option<(&'a str, &'a str)> {
    let (label, body) = line.split_once([':', '='])?;
    let is_label = label.contains(char::is_alphanumeric)
        && label.split_whitespace().count() <= 3
        && !label.contains(OPENERS);
    let is_cells =
        !body.trim().is_empty() && !body.contains([':', '=']) && !has_prose(body, vocabulary);
    (is_label && is_cells).then_some((label, body))
}

/// Whether a line says that another board than the one to solve follows.
pub fn names_a_goal(line: &str) -> bool {
    ["goal", "target", "solution"].iter().any(|word| line.contains(word))
}

/// Whether a line above or below the board is only words. A row with a slip or a remark in it is
/// not, and neither is a header. `row` is the line beside it.
pub fn is_remark(line: &str, row: &str, vocabulary: &Vocabulary) -> bool {
    if line.len() > REMARK_BYTES || has_error_value(line) {
        return false;
    }
    let line = Line::new(line, vocabulary);
    let row = Line::new(&row[..row.floor_char_boundary(4 * REMARK_BYTES)], vocabulary);
    if line.is_size(&row) || line.is_legend() || line.is_a_letter_for(&row) {
        return true;
    }
    line.is_worded() && !line.is_like(&row) && !line.opens_literal() && !line.is_header_of(&row)
}

/// A line that may be a row, or a remark.
struct Line<'a> {
    text: &'a str,
    words: Vec<&'a str>,
    /// How many cells its words would be.
    cells: usize,
    vocabulary: &'a Vocabulary,
}

impl<'a> Line<'a> {
    fn new(text: &'a str, vocabulary: &'a Vocabulary) -> Self {
        let is_gap = |symbol: char| {
            symbol.is_whitespace() || ",;:=|│[]{}()".contains(symbol) || is_quote(symbol)
        };
        let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
        let cells = words.iter().map(|word| vocabulary.cells_in(word)).sum();
        Self { text, words, cells, vocabulary }
    }

    /// `3x4`, or `3 4` where a row does not have two cells as well.
    fn is_size(&self, row: &Self) -> bool {
        let text = self.text.trim();
        let spaced = if row.words.len() == 2 { None } else { text.split_once(' ') };
        let is_side = |digits: &str| natural(digits.trim()).is_some_and(|side| side > 1);
        let sides = text.split_once(['x', '×']).or(spaced);
        sides.is_some_and(|(rows, columns)| is_side(rows) && is_side(columns))
    }

    /// `0 = off, 1 = on`, whose words could all be cells.
    fn is_legend(&self) -> bool {
        self.words.len() == 2 * self.text.matches('=').count()
            && !Claim::legend(0, self.text).is_empty()
    }

    /// A name of one letter: `>>> b` at a prompt, or `b` above an array.
    fn is_a_letter_for(&self, row: &Self) -> bool {
        let name = self.text.trim_start_matches(['>', ' ']).trim_end();
        let is_letter = name.len() == 1 && name.starts_with(char::is_alphabetic);
        let follows_a_prompt = self.text.starts_with(">>") && self.text.contains(' ');
        let is_above_an_array = row.text.contains(OPENERS) && row.cells > 1;
        is_letter && (is_above_an_array || (follows_a_prompt && !row.text.starts_with('>')))
    }

    /// `level 3`, or MATLAB's `a =`.
    fn is_worded(&self) -> bool {
        let is_name = self.words.len() == 1 && self.text.trim_end().ends_with('=');
        is_name || has_prose(self.text, self.vocabulary)
    }

    fn is_like(&self, row: &Self) -> bool {
        let is_commented_out = self.text.starts_with(['#', '/']);
        // `110 (top)` above `001`
        let has_as_many_cells = self.cells > 1 && self.cells == row.cells;
        (self.has_a_slip(row) && !is_commented_out) || has_as_many_cells || self.ends_in_a(row)
    }

    /// Whether it would be such a row, but for a slip of the finger.
    fn has_a_slip(&self, row: &Self) -> bool {
        if self.words.len() != row.words.len() {
            return false;
        }
        match self.words.len() {
            // `oops oops oops`
            2.. if self.words.iter().all(|word| *word == self.words[0]) => true,
            // `1lo0` above `0011`
            1 => {
                self.text.trim().len() == row.text.trim().len()
                    && self.text.contains(|symbol: char| !symbol.is_alphabetic() && symbol != ':')
            }
            // `on of`, but not `level 1`
            2 => self.cells > 0 && !self.text.contains(char::is_numeric),
            // `on of of`
            3 => self.cells > 0,
            words => 2 * self.cells > words,
        }
    }

    /// `stuck on this one xx.` above `..x`: a row's worth of the row's own kind of cells.
    fn ends_in_a(&self, row: &Self) -> bool {
        let sample: Vec<char> = row.text.chars().take(SAMPLED_CHARS).collect();
        let last_words = self.words.iter().rev().take_while(|word| word.contains(&*sample));
        let cells = last_words.map(|word| self.vocabulary.cells_in(word));
        row.cells > 2 && cells.take_while(|&cells| cells > 0).sum::<usize>() >= row.cells
    }

    /// `board = [` or `board = [1, 0]`, but not Haskell's `board :: [[int]]`.
    fn opens_literal(&self) -> bool {
        let holds_cells = |rest: &str| {
            let inside = Line::new(rest.split(']').next().unwrap_or_default(), self.vocabulary);
            inside.words.len() > 1 && inside.cells >= inside.words.len()
        };
        let has_array = self.text.contains("[[") || self.text.split('[').skip(1).any(holds_cells);
        (opened(self.text) > 0 || has_array) && !self.text.contains(" :: ")
    }

    /// `abc`, or `row a b c` with a word in the corner.
    fn is_header_of(&self, row: &Self) -> bool {
        let has_corner = self.words.len() > 2 && self.words.len() == row.words.len();
        labels::are_heads(&self.words[usize::from(has_corner)..], self.vocabulary)
    }
}
