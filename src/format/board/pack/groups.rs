//! Rows that stand together, and the boards that they make.

use super::judge::{is_square, width};
use super::piece::{Piece, Pieces};
use crate::format::error::Error;
use crate::format::text::offset_in;
use crate::words::faults::PackFault;
use crate::words::notes::Shape;

/// A row, as it stands in the text.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub line: usize,
    pub text: &'a str,
}

/// Makes boards of the rows of one text.
pub struct Cutter<'a> {
    pub source: &'a str,
    /// The rows and columns that are expected.
    pub shape: Option<(usize, usize)>,
    pub pieces: Pieces<'a>,
}

/// Rows with no title or blank line between them.
pub struct Group<'a, 'r> {
    pub name: Option<&'a str>,
    pub rows: &'r [Row<'a>],
    /// All its text, if that is more than from the first row to the last.
    pub literal: Option<Row<'a>>,
    /// The rows of each board, where a count or a size in the text says so.
    pub height: Option<usize>,
    /// Whether the text has no other rows.
    pub is_alone: bool,
}

impl<'a> Cutter<'a> {
    /// Adds the boards that a group makes.
    pub fn cut(&mut self, group: &Group<'a, '_>) -> Result<(), Error> {
        let Some(first) = group.rows.first() else { return Ok(()) };
        let height = match group.height {
            Some(height) => height,
            None => self.height(group).map_err(|error| error.on_line(first.line))?,
        };
        let is_one_board = height >= group.rows.len();
        if is_one_board && let Some(Row { line, text }) = group.literal {
            return self.pieces.push(Piece::new(line, group.name, text));
        }
        let source = self.source;
        for rows in group.rows.chunks(height) {
            let last = rows[rows.len() - 1].text;
            let text =
                &source[offset_in(source, rows[0].text)..offset_in(source, last) + last.len()];
            let name = if is_one_board { group.name.or(label_of(rows)) } else { None };
            self.pieces.push(Piece::new(rows[0].line, name, text))?;
        }
        Ok(())
    }

    /// The rows of each board, by the shape that is expected or else by the shape of the group.
    fn height(&mut self, group: &Group) -> Result<usize, Error> {
        let count = group.rows.len();
        // One spoilt row must not decide.
        let mut widths = [0, count / 2, count - 1].map(|at| width(group.rows[at].text));
        widths.sort_unstable();
        let usual = widths[1];
        if let Some((rows, columns)) = self.shape {
            let are_stacked = rows == 1 || (usual == columns && count.is_multiple_of(rows));
            return Ok(if are_stacked { rows } else { count });
        }
        if !group.is_alone || count == 1 {
            return Ok(count);
        }
        let side = usual.isqrt();
        let may_be_squares = usual > 1 && count.is_multiple_of(usual);
        if is_square(usual) && may_be_squares {
            return Err(Error::new(PackFault::Unclear { rows: count, cells: usual, side }));
        }
        if may_be_squares && count > usual {
            self.pieces.notes.push(Shape::Stacked { side: usual }.into());
            return Ok(usual);
        }
        Ok(if is_square(usual) { 1 } else { count })
    }
}

/// `Level 1: 010`, over rows that have no label.
fn label_of<'a>(rows: &[Row<'a>]) -> Option<&'a str> {
    let (label, _) = rows[0].text.split_once(':')?;
    (!rows.get(1)?.text.contains(':')).then_some(label)
}
