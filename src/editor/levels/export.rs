//! The answers for a pack as CSV. Like JSON, it is for programs, and stays English.

use crate::api::levels::PackBoard;
use crate::api::survey;
use crate::editor::spreadsheet;
use crate::format::text::joined;
use crate::puzzles::answer::Answer;
use crate::words::phrase::english;

const COLUMNS: [&str; 8] =
    ["line", "name", "board", "fewest", "presses", "fixes", "repeats", "error"];

/// A row for each board.
pub fn csv(boards: &[PackBoard]) -> String {
    spreadsheet::csv(&COLUMNS, boards.iter().map(cells))
}

fn cells(row: &PackBoard) -> Vec<String> {
    let answer = row.answer.as_ref();
    let fix = |(cell, state): &(u32, u8)| format!("{cell}={state}");
    let cells = [
        Some(row.line.to_string()),
        row.name.clone(),
        row.game_id.as_deref().map(str::to_owned).or(row.board.as_ref().map(ToString::to_string)),
        Some(english(survey::fewest(row))),
        answer.and_then(Answer::presses).map(|presses| joined(presses.iter(), " ")),
        answer.and_then(Answer::fixes).map(|fixes| joined(fixes.iter().map(fix), " ")),
        row.repeats.map(|first| english(survey::repeat(first))),
        row.error.as_ref().map(|error| error.message.clone()),
    ];
    cells.map(Option::unwrap_or_default).into()
}
