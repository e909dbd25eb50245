//! The rows of the table of boards, their order and their filter.

use std::borrow::Cow;

use crate::api::levels::{Level, PackBoard};
use crate::api::outcome::Outcome;
use crate::format::text::{is_digit, natural};
use crate::puzzles::answer::{Answer, Status};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Column {
    #[default]
    Line,
    Name,
    Fewest,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Filter {
    #[default]
    All,
    /// The boards that are unreadable, impossible, unproved or repeated, or whose par is wrong.
    Problems,
    Impossible,
    Repeats,
    Solvable,
}

/// Which rows are shown, and in what order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Arrangement {
    pub by: Column,
    pub falling: bool,
    pub filter: Filter,
}

impl Arrangement {
    /// Sorts by a column, or turns the order round if it is sorted by that one.
    pub fn sort_by(&mut self, column: Column) {
        self.falling = self.by == column && !self.falling;
        self.by = column;
    }

    /// The indices of the boards to show, in order.
    pub fn rows(self, boards: &[PackBoard]) -> Vec<usize> {
        let mut rows: Vec<usize> = (0..boards.len()).collect();
        rows.retain(|&index| self.filter.admits(&boards[index]));
        match self.by {
            Column::Line => {}
            Column::Name => {
                rows.sort_by_cached_key(|&index| boards[index].name.as_deref().map(name_key));
            }
            Column::Fewest => rows.sort_by_cached_key(|&index| {
                boards[index].answer.as_ref().and_then(Answer::total).unwrap_or(u128::MAX)
            }),
        }
        if self.falling {
            rows.reverse();
        }
        rows
    }
}

impl Filter {
    /// Whether a board is shown.
    pub fn admits(self, board: &PackBoard) -> bool {
        let answer = board.answer.as_ref();
        match self {
            Self::All => true,
            Self::Problems => board.repeats.is_some() || is_flagged(board),
            Self::Impossible => answer.map(Answer::status) == Some(Status::Unsolvable),
            Self::Repeats => board.repeats.is_some(),
            Self::Solvable => answer.map(Answer::status) == Some(Status::Solved),
        }
    }
}

/// Whether a board lacks a proved shortest answer, or has a wrong par.
pub fn is_flagged(board: &PackBoard) -> bool {
    !board.answer.as_ref().is_some_and(Answer::minimal) || board.par_holds() == Some(false)
}

/// "Level 2" comes before "Level 10".
fn name_key(name: &str) -> (String, Option<u64>) {
    let words = name.trim_end_matches(is_digit);
    (words.to_lowercase(), natural(&name[words.len()..]))
}

/// The boards of a pack. Generated ones are like a pack that has one on each line.
pub fn boards(outcome: &Outcome) -> Cow<'_, [PackBoard]> {
    let Outcome::Generated(generated) = outcome else {
        return outcome.pack().map_or_default(|pack| &pack.boards[..]).into();
    };
    let row = |(line, Level { board, answer })| PackBoard {
        line,
        name: None,
        board: Some(board),
        game_id: None,
        answer: Some(answer),
        error: None,
        repeats: None,
        par: None,
        rules: None,
    };
    (1..).zip(generated.boards.iter().cloned()).map(row).collect()
}
