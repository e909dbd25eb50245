//! Goes through the lines of a pack, and gathers its rows under their titles.

use super::arrays::{self, Arrays};
use super::groups::{Cutter, Group, Row};
use super::judge::{Judge, is_square, width};
use super::line::Line;
use super::one_line::OneLine;
use super::piece::{Expected, Piece, Pieces};
use crate::format::board::vocabulary::Vocabulary;
use crate::format::error::Error;
use crate::format::omitted::Omitted;
use crate::format::text::{among, is_blank, lines, natural, offset_in, split_line};
use crate::words::notes::Cut;

struct Scan<'a> {
    cutter: Cutter<'a>,
    rows: Vec<Row<'a>>,
    /// For the next board.
    title: Option<Row<'a>>,
    /// The rows of the next board, if a line gave its size.
    height: Option<usize>,
    /// A number that opens the text. Most likely it counts the boards.
    opening: Option<Row<'a>>,
    /// The last number that stood over a board.
    numbered: Option<usize>,
    /// The text from the line in hand on.
    rest: &'a str,
    skipped: Omitted<'a>,
}

/// The boards of a text that is not of masks.
pub fn split<'a>(
    source: &'a str,
    expected: Expected,
    vocabulary: &Vocabulary,
) -> Result<Pieces<'a>, Error> {
    let mut judge = Judge::new(expected, vocabulary);
    let mut scan = Scan {
        cutter: Cutter { source, shape: expected.shape, pieces: Pieces::default() },
        rows: Vec::new(),
        title: None,
        height: None,
        opening: None,
        numbered: None,
        rest: source,
        skipped: Omitted::default(),
    };
    let mut number = 0;
    let mut next = Some(split_line(source));
    while let Some((text, rest)) = next {
        number += 1;
        let row = Row { line: number, text };
        scan.rest = &source[offset_in(source, text)..];
        if let Some(start) = arrays::start_in(text) {
            scan.close_group()?;
            let label = Some(&text[..start]).filter(|label| label.contains(char::is_alphabetic));
            let name = label.or(scan.title.take().map(|title| title.text));
            let from = offset_in(source, text) + start;
            let (end, last_line) = Arrays::read(&mut scan.cutter, &judge, from, number, name)?;
            number = last_line - 1;
            // Looking for the end of one long line again after each literal would take quadratic time.
            let line_end = offset_in(source, text) + text.len();
            let (left, rest) = if end <= line_end {
                (&source[end..line_end], rest)
            } else {
                split_line(&source[end..])
            };
            next = Some((left.trim_start_matches([')', ',', ';', ' ']), rest));
            continue;
        }
        next = rest.map(split_line);
        let below = next.map_or("", |(below, _)| below);
        let above = scan.rows.last().map(|row| row.text);
        let line =
            scan.next_number(text).unwrap_or_else(|| Line::of(text, above, below, &mut judge));
        scan.take(line, row)?;
    }
    scan.finish()
}

impl<'a> Scan<'a> {
    /// The number after the last is a title, even where it looks like a row.
    fn next_number(&self, text: &str) -> Option<Line<'a>> {
        let number = self.numbered? + 1;
        let is_next =
            self.rows.is_empty() && self.title.is_none() && text.trim() == number.to_string();
        is_next.then_some(Line::Number(number))
    }

    fn is_at_start(&self) -> bool {
        self.cutter.pieces.boards.is_empty() && self.rows.is_empty() && self.opening.is_none()
    }

    fn take(&mut self, line: Line<'a>, row: Row<'a>) -> Result<(), Error> {
        match line {
            Line::Row => self.rows.push(row),
            Line::Number(_) if self.is_at_start() => self.opening = Some(row),
            Line::Number(number) => self.take_number(number, row)?,
            Line::Blank => self.close_group()?,
            Line::Title => self.take_title(row)?,
            Line::End => {
                self.close_group()?;
                self.cutter.pieces.has_end = true;
            }
            Line::Size(rows) => {
                self.close_group()?;
                self.height = Some(rows);
            }
            Line::Board(OneLine { name, text }) => {
                self.close_group()?;
                let title =
                    self.title.take_if(|title| name.is_none() && title.line + 1 == row.line);
                let name = name.or(title.map(|title| title.text));
                self.cutter.pieces.push(Piece { line: row.line, name, text })?;
            }
        }
        Ok(())
    }

    /// A number is a title if it counts on, and otherwise it must be the side of a square. Any
    /// other is left among the rows, where the reader will say what is wrong.
    fn take_number(&mut self, number: usize, row: Row<'a>) -> Result<(), Error> {
        let boards = self.cutter.pieces.boards.len() + usize::from(!self.rows.is_empty());
        let is_second = (boards, number, self.count()) == (1, 2, Some(1));
        if is_second {
            self.title = self.opening.take();
            if let Some(first) = self.cutter.pieces.boards.first_mut() {
                first.name = self.title.take().map(|title| title.text.trim());
            }
        }
        let counts_on = self.numbered.map_or(boards == 0 && number == 1, |last| number == last + 1);
        if is_second || counts_on {
            self.numbered = Some(number);
            return self.take_title(row);
        }
        let below = lines(self.rest).nth(1).unwrap_or_default();
        let is_last = || is_blank(split_line(self.rest).1.unwrap_or_default());
        if number > 1 && number == width(below) {
            self.close_group()?;
            self.height = Some(number);
        } else if number == 0 && self.height == Some(self.rows.len()) && is_last() {
            self.close_group()?;
        } else {
            self.rows.push(row);
        }
        Ok(())
    }

    /// Of several titles over a board, the last names it, unless that is a field such as `Par: 5`.
    fn take_title(&mut self, row: Row<'a>) -> Result<(), Error> {
        self.close_group()?;
        let is_field = row.text.split_once(':').is_some_and(|(_, value)| !is_blank(value));
        let follows = self.title.is_some_and(|title| title.line + 1 == row.line);
        let unused = if is_field && follows { Some(row) } else { self.title.replace(row) };
        if let Some(unused) = unused {
            self.skipped.add(unused.line, unused.text);
        }
        Ok(())
    }

    fn close_group(&mut self) -> Result<(), Error> {
        if self.rows.is_empty() {
            return Ok(());
        }
        let is_closing = |line: &str| is_blank(line) || among("end END 0", line.trim());
        let is_alone = self.cutter.pieces.boards.is_empty() && lines(self.rest).all(is_closing);
        let by_count = if is_alone { self.height_by_count() } else { None };
        let rows = &self.rows;
        let name = self.title.take().map(|title| title.text);
        // A size that the rows do not have is not trusted.
        let stated = self.height.take().filter(|&height| rows.len().is_multiple_of(height));
        self.cutter.cut(&Group {
            name,
            rows,
            literal: None,
            height: stated.or(by_count),
            is_alone,
        })?;
        self.rows.clear();
        Ok(())
    }

    /// The rows of each board, where all the rows stand together under a number.
    fn height_by_count(&mut self) -> Option<usize> {
        let count = self.count()?;
        if self.cutter.shape.is_some() || !self.rows.len().is_multiple_of(count) {
            return None;
        }
        // `3` over three rows of three is the side of one board.
        let is_a_side = self.rows.len() == count && !is_square(width(self.rows[0].text));
        if is_a_side {
            self.opening = None;
            return Some(count);
        }
        Some(self.rows.len() / count)
    }

    /// What the opening number says.
    fn count(&self) -> Option<usize> {
        natural(self.opening?.text.trim()).map(|count| count as usize).filter(|&count| count > 0)
    }

    fn finish(mut self) -> Result<Pieces<'a>, Error> {
        self.rest = "";
        self.close_group()?;
        if let Some(title) = self.title {
            self.skipped.add(title.line, title.text);
        }
        let boards = self.cutter.pieces.boards.len();
        if let (Some(opening), Some(count)) = (self.opening, self.count()) {
            if count > boards {
                let note = Cut::FewerBoards { line: opening.line, count, boards };
                self.cutter.pieces.notes.push(note.into());
            } else if count < boards {
                self.skipped.add(opening.line, opening.text);
            }
        }
        self.cutter.pieces.notes.extend(self.skipped.as_lines());
        Ok(self.cutter.pieces)
    }
}
