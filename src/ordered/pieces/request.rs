//! The request of the kind `pieces`.

use super::board::{self, ANYTHING, HOLE, Written};
use super::moves::MoveSet;
use super::presets::{self, PRESETS, PiecesPreset};
use super::rules::Pieces;
use super::words::PiecesFault;
use crate::format::choice::Choice;
use crate::format::error::{Error, refuse};
use crate::format::fields::declare::request;
use crate::format::rules::{TURNS, unknown_preset};
use crate::limits::MAX_ACTIONS;
use crate::puzzles::lights::Turns;
use crate::words::questions::{Ask, ChoiceLabel};

request! {
    /// Pieces that move: sliding tiles, rows that shift, blocks that turn, and wheels.
    pub struct PiecesRequest = "pieces" {
        /// A game, such as `fifteen`, which gives the size and the moves.
        #[cfg_attr(feature = "js", tsify(type = "PiecesPreset"))]
        preset: String,
        /// Rows split by line ends or `/`, and pieces by spaces or commas: `1 2 3/4 . 5`. `.` is an
        /// empty place, and `_` no place. Pieces of one name are alike.
        #[cfg_attr(feature = "cli", arg(allow_hyphen_values = true))]
        board: String,
        /// Written the same way, with `?` for a place that may hold anything. By default the pieces
        /// belong in order, with the empty places last.
        #[cfg_attr(feature = "cli", arg(allow_hyphen_values = true))]
        goal: String,
        /// `slide` (the default), `shift`, `rotate`, `rotate:3`, `swap`, or named cycles of places from
        /// 0: `A: (0,1,2,3); B: (2,4,5)(6,7)`.
        moves: String,
        /// `both` (the default); `forward`, for only right, down, clockwise or as a cycle is written; or
        /// `any`, if one move goes by any amount.
        #[cfg_attr(feature = "js", tsify(type = "Turns"))]
        turns: String,
        /// Take the first solution instead of the shortest.
        #[cfg_attr(feature = "cli", arg(action = clap::ArgAction::SetTrue))]
        any: bool,
    }
}

/// The game that a request names.
pub fn preset(request: &PiecesRequest) -> Result<Option<&'static PiecesPreset>, Error> {
    let Some(name) = &request.preset else { return Ok(None) };
    match PRESETS.iter().find(|preset| preset.name.eq_ignore_ascii_case(name.trim())) {
        None => Err(unknown_preset(name, &presets::names())),
        found => Ok(found),
    }
}

/// The puzzle that a request describes.
pub fn read(request: &PiecesRequest) -> Result<Pieces, Error> {
    let preset = preset(request)?;
    let written = |field, text: &Option<String>| {
        text.as_deref()
            .map(|text| board::read(field, text).map_err(|error| error.within(field)))
            .transpose()
    };
    let Some(board) = written("board", &request.board)? else {
        return refuse(PiecesFault::NoBoard);
    };
    if board.names.iter().any(|name| name == ANYTHING) {
        return refuse(PiecesFault::UnknownPiece);
    }
    let goal = written("goal", &request.goal)?;
    let moves = match (&request.moves, preset) {
        (Some(text), _) => {
            MoveSet::read(text, &board.names).map_err(|error| error.within("moves"))?
        }
        (None, Some(preset)) => {
            preset.moves.clone().ok_or_else(|| Error::new(PiecesFault::NoMoves))?
        }
        (None, None) => MoveSet::Slide,
    };
    let columns = columns(&board, goal.as_ref(), &moves, preset)?;
    let size = (board.names.len() / columns, columns);
    let turns = TURNS.read(request.turns.as_deref(), Turns::Both)?;
    if moves == MoveSet::Slide && turns != Turns::Both {
        return refuse(PiecesFault::TurnsOfSlides);
    }
    let puzzle = Pieces {
        goal: goal.map(|goal| on_board(goal, &board.names, columns)).transpose()?,
        board: board.names,
        columns,
        preset: preset.filter(|preset| preset.covers(size, &moves)),
        moves,
        turns,
        takes_any: request.any.unwrap_or(false),
        wheels: None,
    };
    if puzzle.has_too_many_moves() {
        return refuse(PiecesFault::TooManyMoves { most: MAX_ACTIONS });
    }
    Ok(puzzle)
}

/// The reverse of `read`.
pub fn write(puzzle: &Pieces) -> PiecesRequest {
    PiecesRequest {
        preset: puzzle.preset.map(|preset| preset.name.to_owned()),
        board: Some(board::write(&puzzle.board, puzzle.columns)),
        goal: puzzle.goal.as_ref().map(|goal| board::write(goal, puzzle.columns)),
        moves: Some(puzzle.moves.write()),
        turns: (puzzle.turns != Turns::Both).then(|| puzzle.turns.into()),
        any: puzzle.takes_any.then_some(true),
        time_limit: None,
    }
}

impl Pieces {
    pub(super) fn has_too_many_moves(&self) -> bool {
        let amounts =
            self.parts().into_iter().flat_map(|part| self.amounts(self.step_of(part).order()));
        amounts.take(MAX_ACTIONS + 1).count() > MAX_ACTIONS
    }
}

/// A list takes its shape from the goal or the game. Nine pieces in one row would hardly move, so
/// such a list may well be a square.
fn columns(
    board: &Written,
    goal: Option<&Written>,
    moves: &MoveSet,
    preset: Option<&PiecesPreset>,
) -> Result<usize, Error> {
    let places = board.names.len();
    let (rows, columns) = (places / board.columns, board.columns);
    if let Some(&PiecesPreset { size: (height, width), has_any_size: false, .. }) = preset {
        let fits = places == height * width && (board.is_list || columns == width);
        return if fits {
            Ok(width)
        } else {
            refuse(Ask::OtherShape { rows, columns, height, width })
        };
    }
    let side = places.isqrt();
    match goal {
        _ if !board.is_list => Ok(columns),
        Some(goal) if !goal.is_list && goal.names.len() == places => Ok(goal.columns),
        _ if side < 3
            || side * side != places
            || matches!(moves, MoveSet::Swap | MoveSet::Named(_)) =>
        {
            Ok(columns)
        }
        _ => {
            let choice = |label, columns| {
                Choice::new(label).with("board", board::write(&board.names, columns))
            };
            let choices =
                [choice(ChoiceLabel::Square { side }, side), choice(ChoiceLabel::OneRow, places)];
            Err(Error::new(Ask::SquareOrRow { cells: places }).asking(choices))
        }
    }
}

/// The goal, with the board's holes and in the board's letter case.
fn on_board(goal: Written, board: &[String], columns: usize) -> Result<Vec<String>, Error> {
    if goal.names.len() != board.len() || (goal.columns != columns && !goal.is_list) {
        let (rows, height) = (goal.names.len() / goal.columns, board.len() / columns);
        return refuse(PiecesFault::GoalShape {
            rows,
            columns: goal.columns,
            height,
            width: columns,
        });
    }
    let name = |(place, wanted): (usize, String)| {
        if board[place] == HOLE && [HOLE, ANYTHING].contains(&&*wanted) {
            return Ok(HOLE.to_owned());
        }
        if board[place] == HOLE || wanted == HOLE {
            return refuse(PiecesFault::OtherHoles {
                row: place / columns + 1,
                column: place % columns + 1,
            });
        }
        let alike = board.iter().find(|name| name.to_lowercase() == wanted.to_lowercase());
        Ok(alike.filter(|_| !board.contains(&wanted)).cloned().unwrap_or(wanted))
    };
    goal.names.into_iter().enumerate().map(name).collect()
}
