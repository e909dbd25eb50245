//! A board that a program gave as an array. Each number is one cell, so nothing is guessed.

use serde::Serialize;

use super::numbers::{Span, too_high};
use super::reading::{Options, ParsedBoard, Role};
use super::vocabulary::Legend;
use crate::format::error::{Error, refuse};
use crate::puzzles::lights::{Board, HOLE};
use crate::words::faults::BoardFault;
use crate::words::phrase::Quote;

/// Rows of cells, not checked yet. `None` is a hole, or in a goal any state.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CellArray(pub Vec<Vec<Option<i32>>>);

/// One such board of a pack.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct NamedArray {
    pub name: Option<String>,
    pub board: CellArray,
}

impl CellArray {
    /// All its cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Option<i32>> + Clone {
        self.0.iter().flatten().copied()
    }

    /// The board, or the first row or cell that does not fit.
    pub fn read(&self, options: Options) -> Result<ParsedBoard, Error> {
        let columns = self.0.first().map_or(0, Vec::len);
        if let Some((row, cells)) =
            (1..).zip(self.0.iter().map(Vec::len)).find(|&(_, cells)| cells != columns)
        {
            return refuse(BoardFault::RowAgainstFirst { row, cells, first: columns });
        }
        if columns == 0 {
            return refuse(BoardFault::Empty);
        }
        (options.admit)(self.0.len(), columns)?;
        let numbers = numbers_of_states(options)?;
        let mut reading = ParsedBoard::plain(Board::filled(self.0.len(), columns, HOLE));
        for (at, cell) in self.cells().enumerate() {
            let Some(number) = cell else {
                reading.open.extend((options.role == Role::Goal).then_some(at));
                continue;
            };
            let Some(state) = numbers.iter().position(|&known| known == cell) else {
                return Err(self.refusal((at / columns + 1, at % columns + 1), number, options));
            };
            reading.board.cells[at] = state as u8;
        }
        Ok(reading)
    }

    fn refusal(&self, (row, column): (usize, usize), number: i32, options: Options) -> Error {
        if number < options.states.into() {
            let value = Quote::new(&number.to_string());
            return Error::new(BoardFault::NotAState { row, column, value });
        }
        let span = Span::from_numbers(self.cells().filter_map(|cell| cell?.try_into().ok()));
        too_high((row, column), &number.to_string(), options.states, span)
    }
}

/// The number that stands for each state: its own, unless `symbols` are numbers, such as `12`.
fn numbers_of_states(Options { states, symbols, .. }: Options) -> Result<Vec<Option<i32>>, Error> {
    let legend = symbols.map(|text| Legend::read(text, states)).transpose()?;
    Ok(match legend.filter(Legend::renames_notation) {
        Some(Legend(symbols)) => symbols.iter().map(|symbol| symbol.parse().ok()).collect(),
        None => (0..states.into()).map(Some).collect(),
    })
}
