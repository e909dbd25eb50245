//! Cuts a text into its boards. Reading the cells of each is left to the reader of boards.
//!
//! | File | Finds |
//! | --- | --- |
//! | `masks` | Hex masks, if that is what the text holds |
//! | `scan` | The titles, counts and rows of any other text |
//! | `heading` | The name and the rules among the words over a board |
//! | `columns` | The boards of a table that has a head |
//! | `line` | What one line is: a row, a title, a whole board, a count |
//! | `ahead` | What only later lines can tell of it |
//! | `one_line` | A board beside its name |
//! | `judge` | Whether some text is cells |
//! | `arrays` | The rows and names in JSON or in code |
//! | `groups` | Whether rows that stand together are one board, several, or a board each |
//! | `quick` | The cells of a tidy board, without the tolerant reader |

mod ahead;
mod arrays;
mod columns;
mod groups;
mod heading;
mod judge;
mod keys;
mod line;
pub mod masks;
mod one_line;
mod piece;
pub mod quick;
mod scan;

pub use judge::is_square;
pub use piece::{Expected, Piece, Pieces};

use super::vocabulary::{Legend, Vocabulary};
use crate::format::error::{Error, refuse};
use crate::format::machines;
use crate::words::faults::{BoardFault, PackFault};

/// The start of a text, which shows whether it is a list of machines.
const SAMPLED_BYTES: usize = 1 << 16;

/// The boards of a text, in their order. There is at least one.
pub fn split<'a>(text: &'a str, expected: Expected) -> Result<Pieces<'a>, Error> {
    if machines::starts_with_one(&text[..text.floor_char_boundary(SAMPLED_BYTES)]) {
        return refuse(BoardFault::Machines);
    }
    let states = expected.states;
    let legend = expected.symbols.map(|symbols| Legend::read(symbols, states)).transpose()?;
    let vocabulary = Vocabulary { states, legend };
    let pieces = match masks::split(text, expected)? {
        Some(pieces) => pieces,
        None => scan::split(text, expected, &vocabulary)?,
    };
    if pieces.boards.is_empty() { refuse(PackFault::NoBoard) } else { Ok(pieces) }
}
