//! Boards as text. The plain notation is tried first, and all else goes through four stages:
//!
//! | Stage | Makes | From `Level 2`, `1: x.`, `2: .x` |
//! | --- | --- | --- |
//! | `layout` | The rows, without what stands around them | `x.` and `.x` |
//! | `table` | Their cells, without borders or labels | `x`, `.` and `.`, `x` |
//! | `shape` | The size; or the row that does not fit, or the second board | 2 x 2 |
//! | `states` | The state that each symbol stands for | `10/01` |
//!
//! Each stage notes what it decides or leaves out. Last, what the words around the board claim is
//! held against it.

mod brackets;
mod claims;
mod code;
mod fields;
mod labels;
mod layout;
mod lines;
mod list_shape;
mod literal;
pub mod named;
pub mod notation;
mod numbers;
pub mod pack;
mod prefixes;
mod prose;
mod reading;
mod row;
mod shape;
mod statements;
mod states;
mod table;
pub mod typed;
mod vocabulary;

use layout::Layout;
pub use reading::{Options, Reading, Role, Setting};
use row::TableRow;
pub use vocabulary::Legend;
use vocabulary::Vocabulary;

use super::error::{Error, Guess, refuse};
use super::machines;
use crate::limits::{MAX_LOOSE_BYTES, MIB, STATES};
use crate::puzzles::lights::Board;
use crate::words::faults::BoardFault;
use crate::words::notes::Note;
use crate::words::phrase::Quote;

/// A board whose symbols are not known has no more different ones than this.
const MOST_UNKNOWN_SYMBOLS: usize = 8;
/// Rows, and cells of each, that show whether a text is a board at all.
const SAMPLED: usize = 100;

/// Reads a board in any layout.
pub fn read(text: &str, options: Options) -> Result<Reading, Error> {
    let legend = options.symbols.map(|text| Legend::read(text, options.states)).transpose()?;
    if !legend.as_ref().is_some_and(Legend::renames_notation) {
        if let Some(reading) = notation::read(text, options)? {
            return Ok(reading);
        }
        if let Some(reading) = typed::read(text, options)? {
            return Ok(reading);
        }
    }
    if text.len() > MAX_LOOSE_BYTES {
        return refuse(BoardFault::TooManyBytes { mib: MAX_LOOSE_BYTES / MIB });
    }
    read_loosely(text, options, &Vocabulary { states: options.states, legend }).map_err(|error| {
        if machines::starts_with_one(text) { Error::new(BoardFault::Machines) } else { error }
    })
}

fn read_loosely(text: &str, options: Options, vocabulary: &Vocabulary) -> Result<Reading, Error> {
    let mut notes = Vec::new();
    let layout = Layout::of(text, vocabulary, &mut notes)?;
    let table = table::cells(&layout, vocabulary, &mut notes)?;
    let reading = read_table(&table, &layout, options, vocabulary, notes)
        .map_err(|error| likelier_cause(&layout, &table, vocabulary).unwrap_or(error))?;
    for claim in &layout.claims {
        let states = claim.states().filter(|&states| STATES.contains(&states.into()));
        let guesses = states.map(Guess::States).into_iter().collect();
        claim.check(&reading, options).map_err(|error| error.offering(guesses))?;
    }
    Ok(reading)
}

fn read_table(
    table: &[TableRow],
    layout: &Layout,
    options: Options,
    vocabulary: &Vocabulary,
    mut notes: Vec<Note>,
) -> Result<Reading, Error> {
    let measures = table.iter().map(|row| (row.line, row.cells.len()));
    let (rows, columns) = shape::measure(measures, layout.grouping, options.expected, &mut notes)
        .map_err(|error| with_its_row(error, table))?;
    (options.admit)(rows, columns)?;
    let states::States { cells, symbols, open } =
        states::of_cells(table, vocabulary, options.role, &mut notes)?;
    Ok(Reading { board: Board { rows, columns, cells }, notes, symbols, open })
}

/// Why rows could not be read, where a count of their cells would not say.
fn likelier_cause(layout: &Layout, table: &[TableRow], vocabulary: &Vocabulary) -> Option<Error> {
    if is_prose(layout, table, vocabulary) {
        return Some(Error::new(BoardFault::NoBoard));
    }
    let spoilt = layout.rows.iter().find(|row| prose::has_error_value(&row.text))?;
    Some(Error::new(BoardFault::ErrorValue { row: Quote::of(&spoilt.text) }).on_line(spoilt.line))
}

/// Whether rows that could not be read are sentences. A board uses a few symbols again and again.
fn is_prose(layout: &Layout, table: &[TableRow], vocabulary: &Vocabulary) -> bool {
    let rows = &layout.rows[..layout.rows.len().min(SAMPLED)];
    let is_worded = |row: &&row::Row| {
        prose::has_prose(&row.text[..row.text.floor_char_boundary(SAMPLED)], vocabulary)
    };
    let sampled = table.iter().take(SAMPLED).flat_map(|row| row.filled().take(SAMPLED));
    let mut symbols: Vec<&str> = sampled.collect();
    let cells = symbols.len();
    symbols.sort_unstable();
    symbols.dedup();
    let is_varied = symbols.len() > MOST_UNKNOWN_SYMBOLS || 2 * symbols.len() > cells;
    let is_mostly_worded = 2 * rows.iter().filter(is_worded).count() > rows.len();
    is_mostly_worded
        && is_varied
        && (symbols.len() > vocabulary.states.max(3).into() || cells == symbols.len())
}

/// The cells that were counted may not be the ones that the person sees, so they are shown.
fn with_its_row(error: Error, table: &[TableRow]) -> Error {
    let is_odd = |row: &&TableRow| Some(row.line) == error.line && error.column > Some(1);
    let Some(row) = table.iter().find(is_odd) else { return error };
    let shares_one_line = table[0].line == table[table.len() - 1].line;
    if shares_one_line {
        return error;
    }
    error.wrapped(|fault| BoardFault::AsRead { fault, row: Quote::of(&row.cells.join(" ")) })
}
