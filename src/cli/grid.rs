//! Counts laid out as the player sees the board, with a dot for zero.

use std::io::{self, Write};

use crate::api::levels::Grid;
use crate::explain::names::Names;
use crate::format::board::notation;
use crate::format::text::joined;
use crate::games::dialect::Layout;
use crate::puzzles::counts::Counts;
use crate::puzzles::lights::{Board, HOLE};
use crate::words::phrase::english;

/// From so many columns on, only every tenth has its number, which keeps the cells narrow.
const MANY_COLUMNS: usize = 100;

/// Prints a count for each cell, under the numbers of the columns and beside those of the rows.
pub fn print(out: &mut impl Write, board: &Board, names: &Names, counts: &[u8]) -> io::Result<()> {
    let digits = |number: usize| number.to_string().len();
    let (every, head) =
        if board.columns < MANY_COLUMNS { (1, digits(board.columns)) } else { (10, 1) };
    let width = 1 + digits(usize::from(names.states) - 1).max(head);
    let mut marks: Vec<String> = (0..=u8::MAX).map(|count| format!("{count:>width$}")).collect();
    marks[0] = format!("{:>width$}", ".");
    let gap = " ".repeat(width);
    let mark = |cell: usize| match counts[cell] {
        0 if board.cells[cell] == HOLE => gap.as_str(),
        count => marks[usize::from(count)].as_str(),
    };
    let numbers = (every..=board.columns).step_by(every);
    let heads: Vec<String> = numbers.map(|number| format!("{number:>0$}", every * width)).collect();
    let rule = |length: usize| "-".repeat(length);
    if names.dialect.layout == Layout::HexColumns {
        writeln!(out, "{}\n{}", heads.join(" "), rule((width + 1) * board.columns))?;
        return print_hexagons(out, board, mark, &gap);
    }
    let label = |row: usize| match names.face(row) {
        Some((face, row)) => format!("{} {row}", english(face)),
        None => (row + 1).to_string(),
    };
    let margin = (0..board.rows).map(|row| label(row).len()).fold(0, usize::max);
    writeln!(out, "{:margin$} |{}", "", heads.concat())?;
    writeln!(out, "{}+{}", rule(margin + 1), rule(width * board.columns))?;
    for row in 0..board.rows {
        let line: String = (row * board.columns..(row + 1) * board.columns).map(mark).collect();
        writeln!(out, "{:>margin$} |{}", label(row), line.trim_end())?;
    }
    Ok(())
}

/// A cell is two lines high, and each column starts a line above the one before.
fn print_hexagons<'a>(
    out: &mut impl Write,
    board: &Board,
    mark: impl Fn(usize) -> &'a str,
    gap: &'a str,
) -> io::Result<()> {
    let (rows, columns) = board.shape();
    let mut lines = vec![vec![gap; columns]; 2 * rows + columns];
    for cell in 0..rows * columns {
        let column = cell % columns;
        lines[2 * (cell / columns) + columns - column][column] = mark(cell);
    }
    for line in lines.iter().map(|marks| marks.join(" ")).filter(|line| !line.trim().is_empty()) {
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

/// Prints counts of any size as plain rows.
pub fn print_rows(out: &mut impl Write, counts: &Counts, columns: usize) -> io::Result<()> {
    for row in counts.to_vec().chunks(columns) {
        writeln!(out, "{}", joined(row, " "))?;
    }
    Ok(())
}

/// Prints a board in the plain notation.
pub fn print_cells(out: &mut impl Write, Grid { board, states }: &Grid) -> io::Result<()> {
    writeln!(out, "{}", notation::write(&board.cells, board.columns, *states, '\n'))
}
