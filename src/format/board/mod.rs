//! Boards as text. The plain notation and a program's array are read directly.
//! Any other text goes through four steps,
//! whether it holds one board or a pack:
//!
//! | Step | Files | From `Level 2`, `1: x.`, `2: .x` |
//! | --- | --- | --- |
//! | Find the rows, names and settings | `scan` and `line`; `json`, `xml`, `code` and `sheet` by way of `tree`; `masks` | The rows `x.` and `.x`, named "Level 2" |
//! | Decide where each board begins | `single` or `pack`, and `contest` | One board |
//! | Split its rows into cells | `row`, `table` | `x`, `.` and `.`, `x` |
//! | Give each symbol its state | `states` | `10/01` |
//!
//! No step guesses. Where a text fits two readings, the error asks, with a choice for each.

mod array;
mod code;
mod contest;

mod document;
mod hex;
mod json;
mod line;
mod masks;
pub mod named;
pub mod notation;
mod numbers;
mod pack;
mod reading;
mod row;
mod scan;
mod settings;
mod sheet;
mod single;
mod states;
mod style;
mod table;
mod tree;

mod vocabulary;
mod xml;

pub use array::{CellArray, NamedArray};
pub use document::{Document, Expected, Piece, board_of_size};
pub use pack::pack;
pub use reading::{Options, ParsedBoard, Role};
pub use single::one_board;

pub use vocabulary::{Legend, is_lit};

use super::error::Error;

/// Reads a board in any layout. What the text says of rules is for the caller of [`one_board`].
pub fn read(text: &str, options: Options) -> Result<ParsedBoard, Error> {
    if let Some(reading) = read_exact(text, options)? {
        return Ok(reading);
    }
    let Options { states, symbols, expected, .. } = options;
    let document = one_board(text, Expected { states, symbols, shape: expected, cells: None })?;
    document.read_only(options)
}

/// The numbers that the cells of a text are. `None` if they are symbols, or the text says how to read them.
pub fn numbers(text: &str, expected: Expected) -> Option<Vec<u64>> {
    let mut document = scan::scan(text, expected, true).ok()?;
    // The lines of a contest's layout are no cells.
    if let Some(layout) = contest::layouts(&document).pop() {
        document.pieces = layout.pieces;
    }
    if document.fields(document.pieces.first()?, expected.states).contains_key("symbols") {
        return None;
    }
    let symbols = document.symbols(&document.pieces, expected.states);
    let numbers: Vec<u64> =
        symbols.iter().filter_map(|symbol| vocabulary::number(symbol)).collect();
    (!numbers.is_empty()).then_some(numbers)
}

/// The cells in the first row of a text.
pub fn first_row(text: &str, expected: Expected) -> Option<usize> {
    let document = scan::scan(text, expected, true).ok()?;
    let mut rows = document.cells(document.pieces.first()?, expected.states).ok()?;
    (!rows.is_empty()).then(|| rows.swap_remove(0).len())
}

/// The entries of a table that is no board, row by row. Each row may have a name of its own.
pub fn table(text: &str) -> Option<Vec<Vec<String>>> {
    let expected = Expected { states: 2, symbols: None, shape: None, cells: None };
    let document =
        scan::scan(text, expected, false).ok().filter(|document| document.doubt.is_none())?;
    let mut rows = Vec::new();
    for piece in &document.pieces {
        let own = document.cells(piece, 2).ok().filter(|_| piece.doubt().is_none())?;
        if own.len() > 1 && document.pieces.len() > 1 {
            return None;
        }
        rows.extend(own.into_iter().map(|row| row.into_iter().map(str::to_owned).collect()));
    }
    Some(rows)
}

/// Whether a text has nothing but what the plain notation is made of, and so no words or settings.
pub fn is_exact(text: &str) -> bool {
    notation::has_only_its_bytes(text.trim_start_matches('\u{feff}').trim_end(), true)
}

/// Reads the plain notation, which has no layout to find.
fn read_exact(text: &str, options: Options) -> Result<Option<ParsedBoard>, Error> {
    let legend = options.symbols.map(|text| Legend::read(text, options.states)).transpose()?;
    if legend.is_some_and(|legend| legend.renames_notation()) {
        return Ok(None);
    }
    notation::read(text, options)
}
