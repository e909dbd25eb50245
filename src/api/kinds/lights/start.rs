//! The starting board, from a request's `board`, its `size` and its preset's shape.

use super::cells::CellSource;
use super::check;
use super::rules::Rules;
use crate::budget::has_room;
use crate::format::fields::given::Given;

use crate::format::board::{Options, ParsedBoard, Role, board_of_size};
use crate::format::choice::Choice;
use crate::format::error::{Error, refuse};
use crate::format::rules::{read_size, write_size};

use crate::games::preset::{Preset, Sizes};
use crate::puzzles::lights::{Board, HOLE, Lights, Wiring};
use crate::words::faults::BoardFault;
use crate::words::faults::RulesFault;
use crate::words::notes::Shape;
use crate::words::questions::{Ask, ChoiceLabel};

/// What is known of a board before it is read.
#[derive(Clone, Copy)]
pub(super) struct Expected<'a> {
    pub rules: &'a Rules,
    /// The same rules once they are read, without a board.
    pub bare: &'a Lights,
    pub game: Option<&'a Preset>,
    /// The game's own shape.
    pub frame: Option<&'a Board>,
    /// Which other shapes are still that game. `None` if the board may have any.
    pub sizes: Option<&'a Sizes>,
    /// The number of nodes of a graph, or 0 for a grid.
    pub nodes: usize,
}

/// The board, which is within the limits of its rules. Where nothing else gives a shape, it is a
/// row of the nodes, or of as many cells as there are cycles.
pub(super) fn read(
    cells: Option<CellSource>,
    Expected { rules, bare, game, frame, sizes, nodes }: Expected,
) -> Result<ParsedBoard, Error> {
    let size = rules.size.as_deref().map(read_size).transpose()?;
    if let Some(size) = size {
        check::size(bare, size, 0)?;
    }
    // Another size replaces the preset's shape.
    let frame = frame.filter(|frame| size.is_none_or(|size| size == frame.shape()));
    let Some(source) = cells else {
        let cells = if bare.cycles.is_empty() { nodes } else { bare.cycles.len() };
        let is_in_rows =
            |cycles: &str| cycles.trim().contains(['/', '\n']) || cycles.matches('[').count() > 1;
        let cells = if rules.cycles.as_ref().and_then(Given::text).is_some_and(is_in_rows) {
            0
        } else {
            cells
        };
        let board = match (frame, size) {
            (Some(frame), None) if frame.rows == 1 && cells > 0 => Board::filled(1, cells, 1),
            (Some(frame), _) => frame.clone(),
            (None, Some((rows, columns))) if has_room(rows * columns).is_err() => {
                return refuse(BoardFault::NoMemory);
            }
            (None, Some((rows, columns))) => Board::filled(rows, columns, 1),
            (None, None) if cells > 0 => Board::filled(1, cells, 1),
            (None, None) => return refuse(RulesFault::NoBoard),
        };
        return Ok(ParsedBoard::plain(board));
    };
    let admit = |rows, columns| {
        let is_list_of_size = size.is_some_and(|size| (rows, columns) == (1, size.0 * size.1));
        if is_list_of_size { Ok(()) } else { check::size(bare, (rows, columns), 0) }
    };
    let options = Options {
        states: source.states(bare),
        symbols: rules.symbols.as_deref(),
        expected: size.or(frame.map(Board::shape)),
        role: Role::Start,
        admit: &admit,
    };
    let mut reading = source.read(game, options)?;
    let is_shapeless =
        size.is_none() && frame.is_none() && !matches!(bare.wiring, Wiring::Listed(_));
    if reading.is_list
        && is_shapeless
        && let Some(side) = could_be_square(&reading.board)
    {
        let cells = side * side;
        let square = Choice::new(ChoiceLabel::Square { side }).with_size((side, side));
        let row = Choice::new(ChoiceLabel::OneRow).with_size((1, cells));
        return Err(Error::new(Ask::SquareOrRow { cells }).on_line(1).asking([square, row]));
    }
    reading.board = shaped(reading.board, size, frame)?;
    if let Some((frame, sizes)) = frame.zip(sizes) {
        hold_to_its_game(&mut reading, frame, sizes)?;
    }
    Ok(reading)
}

/// Gives a board its game's holes, or asks about a shape that the game does not come in.
fn hold_to_its_game(reading: &mut ParsedBoard, frame: &Board, sizes: &Sizes) -> Result<(), Error> {
    let board = &reading.board;
    let ((rows, columns), (height, width)) = (board.shape(), frame.shape());
    if (rows, columns) == (height, width) && frame.holes() > 0 {
        let with_holes = poured(&board.cells, frame.clone())?;
        reading.notes.extend((with_holes != *board).then(|| Shape::Holes.into()));
        reading.board = with_holes;
        return Ok(());
    }
    let fits = match sizes {
        Sizes::One => (rows, columns) == (height, width),
        Sizes::Any => rows == columns,
        Sizes::Row => rows == 1,
    };
    if fits {
        return Ok(());
    }
    Err(Error::new(Ask::OtherShape { rows, columns, height, width })
        .offering([board_of_size((rows, columns))]))
}

/// The side of the square that a board of one row or column could be.
pub fn could_be_square(board: &Board) -> Option<usize> {
    let side = board.cells.len().isqrt();
    let is_list = board.rows.min(board.columns) == 1;
    (is_list && side > 1 && side * side == board.cells.len()).then_some(side)
}

/// Gives a flat list its shape, and holds any other board to the size.
fn shaped(
    board: Board,
    size: Option<(usize, usize)>,
    frame: Option<&Board>,
) -> Result<Board, Error> {
    if size == Some(board.shape()) {
        return Ok(board);
    }
    let cells = board.cells.len();
    let is_list = board.rows == 1 || board.columns == 1;
    match (size, frame) {
        (_, Some(frame)) if is_list && fills(cells, frame) => poured(&board.cells, frame.clone()),
        (Some((rows, columns)), _) if is_list && rows * columns == cells => {
            Ok(Board { rows, columns, ..board })
        }
        (Some(size), _) if is_list => {
            let needed = size.0 * size.1;
            refuse(RulesFault::ListAgainstSize { cells, size: write_size(size), needed })
        }
        (Some(size), _) => {
            let shape = write_size(board.shape());
            refuse(RulesFault::BoardAgainstSize { shape, size: write_size(size) })
        }
        (None, Some(frame)) if is_list && frame.rows == 1 => {
            Ok(Board { rows: 1, columns: cells, ..board })
        }
        (None, Some(frame)) if board.rows == 1 => shaped_like(board, frame),
        (None, _) => Ok(board),
    }
}

/// A row of another length than the preset's, which may be a smaller or a larger square.
fn shaped_like(row: Board, frame: &Board) -> Result<Board, Error> {
    let cells = row.cells.len();
    let side = cells.isqrt();
    if frame.rows == frame.columns && side * side == cells {
        Ok(Board { rows: side, columns: side, ..row })
    } else {
        refuse(RulesFault::ListAgainstPreset { cells, needed: frame.cells.len() - frame.holes() })
    }
}

/// Whether a list of this length has the cells of `frame`, with or without its holes.
pub fn fills(len: usize, frame: &Board) -> bool {
    len == frame.cells.len() || len == frame.cells.len() - frame.holes()
}

/// Pours a list that `fills` a frame into it.
pub fn poured(list: &[u8], mut frame: Board) -> Result<Board, Error> {
    debug_assert!(fills(list.len(), &frame));
    let columns = frame.columns;
    let has_holes = list.len() == frame.cells.len();
    let places = frame.cells.iter_mut().filter(|place| has_holes || **place != HOLE);
    for (at, (place, &state)) in places.zip(list).enumerate() {
        if *place != HOLE {
            *place = state;
        } else if state != HOLE && state != 0 {
            return refuse(RulesFault::CellInHole {
                row: at / columns + 1,
                column: at % columns + 1,
                state,
            });
        }
    }
    Ok(frame)
}
