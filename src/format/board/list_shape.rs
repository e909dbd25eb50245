//! The shape that code gives a flat list: `.reshape(2, 3)`, or R's `matrix(c(...), nrow = 2)`.

use std::ops::Range;

use super::row::{Row, push};
use super::statements::Statements;
use crate::format::error::Error;
use crate::format::text::{joined, natural};
use crate::limits::MAX_LOOSE_ITEMS;
use crate::words::faults::BoardFault;

const RESHAPE: &str = ".reshape(";

/// A side that is `None` follows from the other.
pub struct ListShape {
    rows: Option<u64>,
    columns: Option<u64>,
    /// R fills the columns first, unless it is told otherwise, and `reshape` the rows.
    is_by_row: bool,
}

impl ListShape {
    /// From the code before and after the list, with the part of `tail` that gives it.
    pub fn around(head: &str, tail: &str, code: &Statements) -> Option<(Self, Range<usize>)> {
        let is_r = head.replace(' ', "").ends_with("matrix(c(");
        let (start, arguments) = if is_r {
            (1, 1)
        } else {
            let start = tail.find(RESHAPE)?;
            (start, start + RESHAPE.len())
        };
        let end = arguments + tail[arguments..].find(')')?;
        let words =
            tail[arguments..end].split([',', '(', ' ', '\n']).filter(|word| !word.is_empty());
        let side = |word| if word == "-1" { Some(None) } else { natural(word).map(Some) };
        let sides: Vec<Option<u64>> = words.map(side).collect::<Option<_>>()?;
        let named = |name| code.argument(name).and_then(natural);
        let (rows, columns) = match sides[..] {
            [rows, columns] => (rows, columns),
            [rows] if is_r => (rows, named("ncol")),
            [] if is_r => (named("nrow"), named("ncol")),
            _ => return None,
        };
        let is_by_row = if is_r {
            matches!(code.argument("byrow"), Some("t" | "true"))
        } else {
            code.argument("order") != Some("f")
        };
        Some((Self { rows, columns, is_by_row }, start..end))
    }

    /// The rows of the `list` that starts on this line.
    pub fn rows(&self, line: usize, list: &str) -> Result<Vec<Row>, Error> {
        let cells = list.split([',', ' ', '\n']).filter(|cell| !cell.is_empty());
        let cells: Vec<&str> = cells.take(MAX_LOOSE_ITEMS).collect();
        if cells.len() == MAX_LOOSE_ITEMS {
            return Err(Error::new(BoardFault::TooLongList).on_line(line));
        }
        let Some((height, width)) = self.filled_by(cells.len() as u64) else {
            return Err(Error::new(BoardFault::ShapeNotFilled { cells: cells.len() }).on_line(line));
        };
        let mut rows = Vec::new();
        for row in 0..height {
            let index =
                |column| if self.is_by_row { row * width + column } else { column * height + row };
            push(&mut rows, line, joined((0..width).map(|at| cells[index(at)]), ","))?;
        }
        Ok(rows)
    }

    fn filled_by(&self, cells: u64) -> Option<(usize, usize)> {
        let rows = self.rows.or_else(|| cells.checked_div(self.columns?))?;
        let columns = self.columns.or_else(|| cells.checked_div(rows))?;
        (rows.checked_mul(columns)? == cells).then_some((rows as usize, columns as usize))
    }
}
