//! Finds the rows of a board in free text: among titles, inside array literals, or strung along
//! one line.

use super::brackets::opened;
use super::claims::Claim;
use super::code::looks_like_code;
use super::lines::{self, LeftOut};
use super::literal;
use super::prefixes::{self, Labels};
use super::prose::{self, is_remark, labelled};
use super::row::{Row, push};
use super::shape::{Grouping, several_boards};
use super::statements::Statements;
use super::vocabulary::Vocabulary;
use crate::format::error::Error;
use crate::format::omitted::Omitted;
use crate::format::text::{self, has_several, is_blank, is_quote};
use crate::words::faults::BoardFault;
use crate::words::notes::{Note, Skipped};
use crate::words::phrase::Quote;

/// Bytes in which a title between rows shows a word, unless it is shorter.
const TITLE_START: usize = 40;

/// A board's rows, each still as text, and what the words around them say.
pub struct Layout {
    pub rows: Vec<Row>,
    pub grouping: Grouping,
    /// Whether each row is itself strung from several, as `110 001 100` is.
    pub is_strung: bool,
    /// How many columns a title names, or 0.
    pub named_columns: usize,
    pub claims: Vec<Claim>,
}

impl Layout {
    /// Notes what it leaves out.
    pub fn of(source: &str, vocabulary: &Vocabulary, notes: &mut Vec<Note>) -> Result<Self, Error> {
        let mut left_out = LeftOut::default();
        let rows = lines::read(source, vocabulary, &mut left_out)?;
        let mut layout = Self {
            rows,
            grouping: Grouping::Unsaid,
            is_strung: false,
            named_columns: 0,
            claims: Vec::new(),
        };
        layout.strip_prefixes(vocabulary, notes)?;
        let mut words = layout.take_titles(vocabulary);
        let titles = words.len();
        // Words that are gone may have lacked a prefix that all the rows have.
        if titles > 0 {
            layout.strip_prefixes(vocabulary, notes)?;
        }
        if let Some(end) = literal::extent(&layout.rows, vocabulary) {
            words.extend(layout.rows.drain(end..));
            if layout.rows.iter().all(|row| opened(&row.text) == 0) {
                words.extend(layout.rows.extract_if(.., |row| prose::is_a_rule(&row.text)));
                let is_words = |line: &str| !looks_like_code(line) && !line.ends_with([']', '}']);
                words.extend(layout.take_inner_titles(titles > 0, is_words, vocabulary));
            }
            layout.strip_prefixes(vocabulary, notes)?;
            layout.open_literal(vocabulary, notes)?;
        } else {
            words.extend(layout.take_closing_words(vocabulary));
            words.extend(layout.take_inner_titles(titles > 0, |_| true, vocabulary));
            layout.strip_prefixes(vocabulary, notes)?;
            layout.strip_first_label(vocabulary, notes);
        }
        layout.unstring(source, vocabulary)?;
        // A start and its goal may well make a square together.
        if let Grouping::SecondAt(line) = layout.grouping
            && words.iter().any(|title| title.line == line && prose::names_a_goal(&title.text))
        {
            return Err(several_boards(line));
        }

        layout.claims.extend(words.iter().flat_map(|row| Claim::in_line(row.line, &row.text)));
        layout.claims.append(&mut left_out.legends);
        let is_one_title = (titles, words.len(), left_out.lines.count) == (1, 1, 0);
        notes.extend(skipped(source, &words, is_one_title, left_out.lines));
        notes.extend(left_out.remarks.as_remarks());
        Ok(layout)
    }

    fn strip_prefixes(
        &mut self,
        vocabulary: &Vocabulary,
        notes: &mut Vec<Note>,
    ) -> Result<(), Error> {
        let Some(labels) = prefixes::strip(&mut self.rows, vocabulary) else { return Ok(()) };
        let refuse_with = |fault| Err(Error::new(fault).on_line(self.rows[0].line));
        match labels {
            Labels::OfRows => {}
            Labels::OfBoards => self.grouping = Grouping::SecondAt(self.rows[1].line),
            Labels::OfColumns => return refuse_with(BoardFault::NamedLists),
            Labels::OutOfTurn => return refuse_with(BoardFault::LabelsOutOfTurn),
        }
        notes.push(Skipped::Labels.into());
        Ok(())
    }

    /// `Board: 110`, above rows that have no label.
    fn strip_first_label(&mut self, vocabulary: &Vocabulary, notes: &mut Vec<Note>) {
        if let Some(first) = self.rows.first_mut()
            && let Some((label, cells)) = labelled(&first.text, vocabulary)
        {
            notes.push(Skipped::Remark { line: first.line, text: Quote::of(label.trim()) }.into());
            first.text = cells.to_owned();
        }
    }

    fn take_titles(&mut self, vocabulary: &Vocabulary) -> Vec<Row> {
        let is_title = |pair: &&[Row]| is_remark(&pair[0].text, &pair[1].text, vocabulary);
        let count = self.rows.windows(2).take_while(is_title).count();
        let titles: Vec<Row> = self.rows.drain(..count).collect();
        if let Some(title) = titles.last() {
            self.named_columns = prose::named_columns(&title.text, &self.rows[0].text).unwrap_or(0);
        }
        titles
    }

    /// Words directly under the cells may be a spoilt row, so a blank line must come first.
    fn take_closing_words(&mut self, vocabulary: &Vocabulary) -> Vec<Row> {
        let rows = &mut self.rows;
        let is_words = |pair: &&[Row]| is_remark(&pair[1].text, &pair[0].text, vocabulary);
        let end = rows.len() - rows.windows(2).rev().take_while(is_words).count();
        let stand_apart = rows.get(end).is_some_and(|first| first.line > rows[end - 1].line + 1);
        if stand_apart { rows.split_off(end) } else { Vec::new() }
    }

    /// Words between rows may be a spoilt row too. They are titles if the text starts with one, or
    /// if they have several rows on each side.
    fn take_inner_titles(
        &mut self,
        has_title: bool,
        may_be_title: fn(&str) -> bool,
        vocabulary: &Vocabulary,
    ) -> Vec<Row> {
        let rows = &self.rows;
        // Looking at all of every row would take longer than reading them.
        let starts_like_a_title = |line: &str| {
            line.len() < TITLE_START
                || prose::has_prose(&line[..line.floor_char_boundary(TITLE_START)], vocabulary)
        };
        let is_title = |&at: &usize| {
            let has_rows_around = at >= 2 && at + 2 < rows.len();
            (has_title || has_rows_around)
                && starts_like_a_title(&rows[at].text)
                && may_be_title(&rows[at].text)
                && is_remark(&rows[at].text, &rows[at + 1].text, vocabulary)
        };
        let inner = 1..rows.len().saturating_sub(1);
        let lines: Vec<usize> = inner.filter(is_title).map(|at| rows[at].line).collect();
        if let Some(&line) = lines.first() {
            self.grouping = Grouping::SecondAt(line);
        }
        self.rows.extract_if(.., |row| lines.binary_search(&row.line).is_ok()).collect()
    }

    fn open_literal(
        &mut self,
        vocabulary: &Vocabulary,
        notes: &mut Vec<Note>,
    ) -> Result<(), Error> {
        let statements = Statements::of(&self.rows)?;
        let (rows, grouping) = literal::rows(&self.rows, &statements, vocabulary)?;
        self.rows = rows;
        if self.grouping == Grouping::Unsaid {
            self.grouping = grouping;
        }
        let mut settings = Omitted::default();
        for setting in &statements.skipped {
            settings.add(setting.line, &setting.text);
        }
        notes.extend(settings.as_remarks());
        self.claims = statements.claims;
        Ok(())
    }

    /// One row may be a whole board. If each of several rows is, they are several boards.
    fn unstring(&mut self, source: &str, vocabulary: &Vocabulary) -> Result<(), Error> {
        match &self.rows[..] {
            [only] => {
                let mut rows = Vec::new();
                for piece in strung(&only.text, vocabulary) {
                    push(&mut rows, only.line, piece.to_owned())?;
                }
                self.rows = rows;
            }
            [_, second, ..] if self.rows.iter().all(|row| is_a_board(&row.text, vocabulary)) => {
                self.grouping = Grouping::SecondAt(second.line);
                self.is_strung = true;
            }
            [first, .., last] if self.grouping == Grouping::Unsaid => {
                let mut between = text::lines(source).take(last.line).skip(first.line);
                if between.any(|line| is_blank(line.trim_matches([',', ';']))) {
                    self.grouping = Grouping::AcrossBlanks;
                }
            }
            _ => {}
        }
        Ok(())
    }
}

/// The note on the lines that were left out: the `words`, and the `markup`.
fn skipped<'a>(
    source: &'a str,
    words: &[Row],
    is_one_title: bool,
    mut markup: Omitted<'a>,
) -> Option<Note> {
    let mut lines: Vec<usize> = words.iter().map(|row| row.line).collect();
    lines.sort_unstable();
    let typed = (1..).zip(text::lines(source)).take(lines.last().copied().unwrap_or(0));
    for (line, text) in typed.filter(|(line, _)| lines.binary_search(line).is_ok()) {
        if is_one_title {
            return Some(Skipped::Title { text: Quote::of(text.trim()) }.into());
        }
        markup.add(line, text);
    }
    markup.as_lines()
}

/// The rows of a board on one line: it is cut at the first separator that leaves rows of several
/// cells.
fn strung<'a>(line: &'a str, vocabulary: &Vocabulary) -> impl Iterator<Item = &'a str> + use<'a> {
    let is_padding = |symbol: char| symbol.is_whitespace() || is_quote(symbol);
    let pieces = move |separator: &'static str| {
        let pieces = line.split(separator).map(move |piece| piece.trim_matches(is_padding));
        pieces.filter(|piece| !piece.is_empty())
    };
    let is_row = |piece: &str| has_several(piece) && !vocabulary.is_one_cell(piece);
    let splits_rows = |&separator: &&'static str| {
        let never_splits_cells = matches!(separator, "\\n" | "/");
        pieces(separator).nth(1).is_some() && (never_splits_cells || pieces(separator).all(is_row))
    };
    let separator = ["\\n", "/", ";", "|", ",", " ", "\t"].into_iter().find(splits_rows);
    separator.into_iter().flat_map(pieces).chain(separator.is_none().then_some(line))
}

/// Whether a line is strung from several rows that have as many cells each, or holds those of
/// boards that stand side by side.
fn is_a_board(line: &str, vocabulary: &Vocabulary) -> bool {
    let cells = |row: &str| -> Option<usize> {
        let words = row.split([' ', ',']).filter(|word| !word.is_empty());
        words.map(|word| Some(vocabulary.cells_in(word)).filter(|&cells| cells > 0)).sum()
    };
    let are_rows = |mut rows: &mut dyn Iterator<Item = &str>| {
        let (Some(first), Some(second)) = (rows.next(), rows.next()) else { return false };
        let width = cells(first);
        width > Some(1) && cells(second) == width && (&mut rows).all(|row| cells(row) == width)
    };
    let mut side_by_side = line.split("  ").map(str::trim).filter(|part| !part.is_empty());
    are_rows(&mut strung(line, vocabulary)) || are_rows(&mut side_by_side)
}
