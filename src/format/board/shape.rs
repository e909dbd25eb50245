//! The shape of rows, for the plain notation and the tolerant reader alike.
//!
//! Rows that stand farther apart than the closest two are in different groups. That one rule covers
//! blank lines, titles, rules of dashes, and a board on each line. Two groups of several rows are
//! several boards, unless all the rows make a square, or the shape that is expected.

use crate::format::error::{Error, Guess, refuse};
use crate::words::faults::BoardFault;
use crate::words::notes::{Note, Shape};

/// A row's line, and how many cells it has.
pub type Measure = (usize, usize);

/// What the text says of where boards begin, beside the lines of its rows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grouping {
    /// Nothing, but there may be borders between the rows.
    Unsaid,
    /// Nothing, and what lies between rows is blank.
    AcrossBlanks,
    /// Brackets hold all the rows together.
    Together,
    /// A second board seems to start on this line.
    SecondAt(usize),
}

/// What one pass over the rows shows. A huge board cannot afford a second.
struct Survey {
    count: usize,
    /// The length that most rows have, if most have one.
    usual: usize,
    is_ragged: bool,
    /// In lines, from one row to the next.
    least_gap: usize,
    widest_gap: usize,
}

impl Survey {
    fn of(rows: impl Iterator<Item = Measure>) -> Self {
        let mut survey =
            Self { count: 0, usual: 0, is_ragged: false, least_gap: usize::MAX, widest_gap: 0 };
        // Boyer and Moore's vote finds the usual length without storing any.
        let mut votes = 0;
        let mut line_above = None;
        for (line, len) in rows {
            if votes == 0 {
                survey.usual = len;
            }
            if len == survey.usual {
                votes += 1;
            } else {
                votes -= 1;
                survey.is_ragged = true;
            }
            if let Some(above) = line_above.replace(line) {
                survey.least_gap = survey.least_gap.min(line - above);
                survey.widest_gap = survey.widest_gap.max(line - above);
            }
            survey.count += 1;
        }
        survey
    }

    fn has_groups(&self) -> bool {
        self.least_gap < self.widest_gap
    }

    fn is_surely_one_board(&self, expected: Option<(usize, usize)>) -> bool {
        let fits = |(rows, columns): (usize, usize)| {
            (rows, columns) == (self.count, self.usual)
                || (rows * columns, 1) == (self.count, self.usual)
        };
        !self.is_ragged && (self.count == self.usual || expected.is_some_and(fits))
    }
}

/// The rows and columns of the one board that the rows make.
pub fn measure(
    rows: impl Iterator<Item = Measure> + Clone,
    grouping: Grouping,
    expected: Option<(usize, usize)>,
    notes: &mut Vec<Note>,
) -> Result<(usize, usize), Error> {
    let survey = Survey::of(rows.clone());
    let Survey { count, usual, .. } = survey;
    if count == 0 {
        return refuse(BoardFault::Empty);
    }
    let second_board = match grouping {
        Grouping::SecondAt(line) => Some(line),
        Grouping::Together => None,
        _ if survey.has_groups() => second_group(rows.clone(), survey.least_gap),
        _ => is_a_list_a_line(&survey, expected)
            .then(|| rows.clone().nth(1))
            .flatten()
            .map(|(line, _)| line),
    };
    if let Some(line) = second_board
        && !survey.is_surely_one_board(expected)
    {
        let as_one = (!survey.is_ragged).then_some(Guess::Size(count, usual));
        return Err(several_boards(line).offering(as_one.into_iter().collect()));
    }
    if survey.is_ragged
        && let Some((at, (line, cells))) = rows.enumerate().find(|(_, (_, len))| *len != usual)
    {
        let fault = BoardFault::RowLength { row: at + 1, cells, usual };
        return Err(Error::new(fault).at(line, cells.min(usual) + 1));
    }
    let is_joined = match grouping {
        Grouping::Unsaid => survey.has_groups(),
        Grouping::AcrossBlanks => survey.has_groups() || survey.widest_gap > 1,
        Grouping::Together => false,
        Grouping::SecondAt(_) => true,
    };
    if is_joined {
        notes.push(Shape::Joined { rows: count, columns: usual }.into());
    }
    Ok((count, usual))
}

/// The line on which the second group of several rows starts.
fn second_group(rows: impl Iterator<Item = Measure>, least_gap: usize) -> Option<usize> {
    let mut groups = 0;
    let mut start = 0;
    let mut members = 0;
    let mut line_above = None;
    for (line, _) in rows {
        if line_above.replace(line).is_none_or(|above| line - above > least_gap) {
            start = line;
            members = 0;
        }
        members += 1;
        groups += usize::from(members == 2);
        if groups == 2 {
            return Some(start);
        }
    }
    None
}

/// Whether each line alone has all the cells that are expected.
fn is_a_list_a_line(survey: &Survey, expected: Option<(usize, usize)>) -> bool {
    let fills = |(rows, columns): (usize, usize)| rows * columns == survey.usual;
    survey.least_gap > 0 && !survey.is_ragged && expected.is_some_and(fills)
}

/// The refusal of a text whose second board starts on this line.
pub fn several_boards(line: usize) -> Error {
    Error::new(BoardFault::SeveralBoards { line }).at(line, 1)
}
