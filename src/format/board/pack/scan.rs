//! Goes through the lines of a pack, and gathers its rows under their titles.

use super::ahead::{self, number_in};
use super::arrays::{self, Arrays};
use super::columns::Head;
use super::groups::{Cutter, Group, Row};
use super::heading::Heading;
use super::judge::{Judge, is_square, width};
use super::line::{Line, is_like};
use super::one_line::OneLine;
use super::piece::{Expected, Piece, Pieces};
use crate::format::board::vocabulary::Vocabulary;
use crate::format::error::Error;
use crate::format::text::{among, is_blank, lines, natural, offset_in, split_line};
use crate::words::notes::Cut;

/// A line, and the text after it.
type Next<'a> = Option<(&'a str, Option<&'a str>)>;

struct Scan<'a> {
    cutter: Cutter<'a>,
    heading: Heading<'a>,
    rows: Vec<Row<'a>>,
    /// The rows of the next board, if a line gave its size.
    height: Option<usize>,
    /// A number that opens the text. Most likely it counts the boards.
    opening: Option<Row<'a>>,
    /// The last number that stood over a board.
    numbered: Option<usize>,
    /// The line in hand, from 1.
    line: usize,
    /// The text from that line on.
    rest: &'a str,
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
        heading: Heading::default(),
        rows: Vec::new(),
        height: None,
        opening: None,
        numbered: None,
        line: 1,
        rest: source,
    };
    let mut next = Some(split_line(source));
    while let Some((text, rest)) = next {
        scan.rest = &source[offset_in(source, text)..];
        next = match arrays::start_in(text) {
            Some(start) => scan.read_literal(text, start, rest, &judge)?,
            None => scan.read_line(text, rest, &mut judge)?,
        };
    }
    scan.finish()
}

impl<'a> Scan<'a> {
    /// The literal may go on in the `rest`. Gives what is left of its last line.
    fn read_literal(
        &mut self,
        text: &'a str,
        start: usize,
        rest: Option<&'a str>,
        judge: &Judge,
    ) -> Result<Next<'a>, Error> {
        self.close_group()?;
        let source = self.cutter.source;
        let earlier = self.cutter.pieces.boards.len();
        let before = &text[..start];
        let label = before.split('=').next().filter(|label| label.contains(char::is_alphabetic));
        let name = label.or(self.heading.take_name());
        let end =
            Arrays::read(&mut self.cutter, judge, Row { line: self.line, text: before }, name)?;
        self.heading.close(&mut self.cutter.pieces, earlier);
        self.heading.claim(end.claims, &self.cutter.pieces);
        self.line = end.line;
        // Looking for the end of one long line again after each literal would take quadratic time.
        let line_end = offset_in(source, text) + text.len();
        let (left, rest) = if end.at <= line_end {
            (&source[end.at..line_end], rest)
        } else {
            split_line(&source[end.at..])
        };
        Ok(Some((left.trim_start_matches([')', ',', ';', ' ']), rest)))
    }

    /// One line, or the whole table that it is the head of.
    fn read_line(
        &mut self,
        text: &'a str,
        rest: Option<&'a str>,
        judge: &mut Judge,
    ) -> Result<Next<'a>, Error> {
        let next = rest.map(split_line);
        let below = next.map_or("", |(below, _)| below);
        let above = self.rows.last().map(|row| row.text);
        let line = self
            .next_number(text, below)
            .or_else(|| self.narrow_size(text))
            .unwrap_or_else(|| Line::of(text, above, below, judge));
        let cells = if matches!(line, Line::Row) { judge.uncommented(text) } else { text };
        let row = Row { line: self.line, text: cells };
        self.line += 1;
        if matches!(line, Line::Title)
            && let Some(records) = rest
            && let Some(head) = Head::of(text, records, judge)
        {
            self.close_group()?;
            self.heading.drop_name();
            let (after, line) = head.read(records, self.line, &mut self.cutter.pieces)?;
            self.line = line;
            return Ok(after.map(split_line));
        }
        self.take(line, row)?;
        Ok(next)
    }

    /// The number after the last is a title, even where it looks like a row. So is a first number, if
    /// the one after it comes later.
    fn next_number(&mut self, text: &str, below: &str) -> Option<Line<'a>> {
        let could_be_a_row = match self.rows.last() {
            Some(above) => is_like(text, above.text),
            None => self.heading.name.is_some(),
        };
        if could_be_a_row {
            return None;
        }
        let number = number_in(text)?;
        let is_title = match self.numbered {
            Some(last) => number == last + 1 && !(text.starts_with('0') && is_like(text, below)),
            None => self.is_at_start() && ahead::counts_on(self.rest),
        };
        is_title.then(|| {
            self.numbered = Some(number);
            Line::Title
        })
    }

    /// After a contest's count, `2 2` is a size, though it looks like the two rows that follow.
    fn narrow_size(&mut self, text: &'a str) -> Option<Line<'a>> {
        let is_between_boards = self.rows.len() == self.height.unwrap_or(0);
        if self.opening.is_none() || !is_between_boards {
            return None;
        }
        let rows = ahead::rows_of_two(self.rest)?;
        self.heading.skipped.add(self.line, text);
        Some(Line::Size(rows))
    }

    /// Whether it is a comment between rows that make one whole board, which it must not cut in two.
    /// Where titles are comments, it is one of those.
    fn is_inside_a_board(&self, line: &str) -> bool {
        let is_comment = |line: &str| line.trim_start().starts_with(['#', '/']);
        let Some(above) = self.rows.last() else { return false };
        if !is_comment(line) || self.heading.name.is_some_and(|name| is_comment(name.text)) {
            return false;
        }
        let height = self.cutter.shape.map_or(width(above.text), |(rows, _)| rows);
        let below = lines(self.rest).skip(1).take_while(|row| is_like(row, above.text)).count();
        below > 0 && self.rows.len() + below == height
    }

    fn is_at_start(&self) -> bool {
        self.cutter.pieces.boards.is_empty() && self.rows.is_empty() && self.opening.is_none()
    }

    fn take(&mut self, line: Line<'a>, row: Row<'a>) -> Result<(), Error> {
        match line {
            Line::Row => self.rows.push(row),
            Line::Number(_) if self.is_at_start() => self.opening = Some(row),
            Line::Number(number) => self.take_number(number, row)?,
            Line::Blank => {
                self.close_group()?;
                self.heading.end_paragraph(&mut self.cutter.pieces);
            }
            Line::Title if self.is_inside_a_board(row.text) => {}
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
                let is_titled = self.heading.name.is_some_and(|title| title.line + 1 == row.line);
                let name =
                    if name.is_none() && is_titled { self.heading.take_name() } else { name };
                let earlier = self.cutter.pieces.boards.len();
                self.cutter.pieces.push(Piece::new(row.line, name, text))?;
                self.heading.close(&mut self.cutter.pieces, earlier);
            }
        }
        Ok(())
    }

    /// A number is a title if it counts on, and otherwise it must be the side of a square. Any
    /// other is left among the rows, where the reader will say what is wrong.
    fn take_number(&mut self, number: usize, row: Row<'a>) -> Result<(), Error> {
        let boards = self.cutter.pieces.boards.len() + usize::from(!self.rows.is_empty());
        let counts_on = self.numbered.map_or(boards == 0 && number == 1, |last| number == last + 1);
        if counts_on {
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

    fn take_title(&mut self, row: Row<'a>) -> Result<(), Error> {
        let is_under_a_board = !self.rows.is_empty();
        self.close_group()?;
        self.heading.is_under_a_board |= is_under_a_board;
        self.heading.add(row, &self.cutter.pieces);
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
        let name = self.heading.take_name();
        let earlier = self.cutter.pieces.boards.len();
        // A size that the rows do not have is not trusted.
        let stated = self.height.take().filter(|&height| rows.len().is_multiple_of(height));
        self.cutter.cut(&Group {
            name,
            rows,
            literal: None,
            height: stated.or(by_count),
            is_alone,
        })?;
        self.heading.close(&mut self.cutter.pieces, earlier);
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
        let boards = self.cutter.pieces.boards.len();
        if let (Some(opening), Some(count)) = (self.opening, self.count()) {
            if count > boards {
                let note = Cut::FewerBoards { line: opening.line, count, boards };
                self.cutter.pieces.notes.push(note.into());
            } else if count < boards {
                self.heading.skipped.add(opening.line, opening.text);
            }
        }
        self.heading.finish(&mut self.cutter.pieces);
        Ok(self.cutter.pieces)
    }
}
