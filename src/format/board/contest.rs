//! Lines of numbers that are no rows: a count of the boards, the size of each, or its number.
//!
//! Each of these layouts fits a text or does not, whatever the others do.

use super::document::{Document, Expected, Piece};
use super::row::{Form, Row, short_number};
use super::settings::Size;
use crate::format::text::{is_digit, natural};

/// The pieces of a text without the lines that one layout takes for numbers.
pub struct ContestLayout<'a> {
    pub pieces: Vec<Piece<'a>>,
    /// How many boards its first line says that there are.
    pub count: Option<usize>,
}

/// Every layout with such lines that the document could be in.
pub fn layouts<'a>(document: &Document<'a>) -> Vec<ContestLayout<'a>> {
    let rows = &document.rows;
    let mut layouts = Vec::new();
    let count = rows.first().filter(|row| !row.text.starts_with('0')).and_then(Row::number);
    let count = count.filter(|_| rows.len() > 1);
    if count.is_some() {
        layouts.push(ContestLayout { pieces: parted(document, &[0], None), count });
    }
    for count in std::iter::once(None).chain(count.map(Some)) {
        let start = usize::from(count.is_some());
        if let Some(sizes) = size_lines(rows, start) {
            let lines: Vec<usize> = (0..start).chain(sizes.iter().map(|&(at, _)| at)).collect();
            let mut pieces = parted(document, &lines, None);
            // A size shapes one row, and holds the last board to its rows in case the text is cut short.
            for (piece, &(_, (rows, columns))) in pieces.iter_mut().zip(&sizes) {
                if rows == 1 || piece.rows.len() != rows {
                    piece.set_size(Size::Sides(rows, columns));
                }
            }
            layouts.push(ContestLayout { pieces, count });
        }
        if let Some(titles) = title_lines(document, start) {
            let lines: Vec<usize> = (0..start).chain(titles).collect();
            layouts.push(ContestLayout { pieces: parted(document, &lines, Some(start)), count });
        }
    }
    layouts
}

/// `3` or `3 4`, as rows and columns.
fn size_in(row: &Row) -> Option<(usize, usize)> {
    let mut sides = row.text.split([' ', '\t']).filter(|side| !side.is_empty()).map(short_number);
    let rows = sides.next()??;
    let columns = sides.next().unwrap_or(Some(rows))?;
    (sides.next().is_none() && (rows == 0 || !row.text.starts_with('0'))).then_some((rows, columns))
}

/// The rows that give sizes, if one stands over each board from `start` on. A size of 0 ends them.
fn size_lines(rows: &[Row], start: usize) -> Option<Vec<(usize, (usize, usize))>> {
    let mut sizes = Vec::new();
    let mut at = start;
    while at < rows.len() {
        let (first, second) = size_in(&rows[at])?;
        let size = match rows.get(at + 1).map(|row| row.width as usize) {
            None if (first, second) == (0, 0) && at > start => (0, 0),
            Some(width) if width == second && first * second > 1 => (first, second),
            Some(width) if width == first && first * second > 1 => (second, first),
            _ => return None,
        };
        sizes.push((at, size));
        at += 1 + size.0;
    }
    // A lone board that is short of rows more likely has no size over it.
    (at == rows.len() || sizes.len() > 1).then_some(sizes)
}

/// The rows that are rising numbers over boards, if one of them could not be a row.
fn title_lines(document: &Document, start: usize) -> Option<Vec<usize>> {
    let rows = &document.rows;
    let are_named = document.pieces.iter().skip(1).any(|piece| piece.name.is_some());
    let mut number = rows.get(start)?.number().filter(|_| !are_named)?;
    let is_unlike = |at: usize| rows.get(at + 1).is_some_and(|below| below.width != rows[at].width);
    let is_no_row = |at: usize| is_unlike(at) || rows[at].text.bytes().any(|digit| digit > b'1');
    let mut firsts = document.pieces.iter().map(|piece| piece.rows.start).peekable();
    let mut titles = vec![start];
    for (at, row) in rows.iter().enumerate().skip(start + 2) {
        while firsts.next_if(|&first| first < at).is_some() {}
        let starts_a_piece = firsts.peek() == Some(&at);
        let is_next = |&own: &usize| match own.checked_sub(number) {
            Some(1) => starts_a_piece || is_no_row(at),
            Some(2..) => starts_a_piece && is_unlike(at),
            _ => false,
        };
        if let Some(own) = row.number().filter(is_next) {
            number = own;
            titles.push(at);
        }
    }
    (titles.len() > 1
        && titles.last() != Some(&(rows.len() - 1))
        && titles.iter().any(|&at| is_no_row(at)))
    .then_some(titles)
}

/// Cuts the pieces at these rows, which are left out. From the row `names` on, each is a name.
fn parted<'a>(document: &Document<'a>, lines: &[usize], names: Option<usize>) -> Vec<Piece<'a>> {
    let mut pieces = Vec::new();
    let mut lines = lines.iter().copied().peekable();
    let mut name = None;
    for piece in &document.pieces {
        name = piece.name.clone().or(name);
        let mut start = piece.rows.start;
        loop {
            let line = lines.next_if(|&line| line < piece.rows.end);
            let rows = start..line.unwrap_or(piece.rows.end);
            if !rows.is_empty() || piece.rows.is_empty() {
                let line = document.rows.get(start).map_or(piece.line, |row| row.line as usize);
                pieces.push(Piece { line, name: name.take(), rows, ..piece.clone() });
            }
            let Some(line) = line else { break };
            if names.is_some_and(|first| line >= first) {
                name = Some(document.rows[line].text.clone());
            }
            start = line + 1;
        }
    }
    pieces
}

/// Whether a piece is plainly no board under these rules.
pub fn is_bad(document: &Document, piece: &Piece, expected: Expected) -> bool {
    let (rows, columns) = document.shape(piece);
    let is_too_high = |row: &Row| match expected.states {
        _ if expected.symbols.is_some() => false,
        states @ ..10 => row.text.bytes().any(|byte| (b'0' + states..=b'9').contains(&byte)),
        states => row
            .text
            .split(|symbol| !is_digit(symbol))
            .any(|number| natural(number) >= Some(states.into()) && states > 10),
    };
    let is_misshapen = rows > 1 && expected.shape.is_some_and(|shape| shape != (rows, columns));
    let is_short = rows == 1
        && piece.form != Form::Line
        && expected.shape.is_some()
        && !expected.is_filled_by(columns);
    let is_spoilt = |row: &Row| row.width as usize != columns || is_too_high(row);
    rows * columns < 2 || is_misshapen || is_short || document.rows_of(piece).iter().any(is_spoilt)
}
