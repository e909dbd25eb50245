//! The answers for a pack as CSV. Like JSON, it is for programs, and stays English.

use std::collections::BTreeSet;

use crate::api::levels::PackBoard;
use crate::api::survey;
use crate::editor::spreadsheet;
use crate::format::text::joined;
use crate::puzzles::answer::Answer;
use crate::words::phrase::english;

const COLUMNS: [&str; 8] =
    ["line", "name", "board", "fewest", "presses", "fixes", "repeats", "error"];

/// A row for each board. Each rule that some board has of its own gets a column too.
pub fn csv(boards: &[PackBoard]) -> String {
    let own = boards.iter().filter_map(|row| row.rules.as_deref());
    let rules: BTreeSet<&str> = own.flat_map(|rules| rules.keys().map(String::as_str)).collect();
    let row = |row: &PackBoard| {
        let value = |&rule: &&str| {
            row.rules.as_ref().and_then(|own| own.get(rule).cloned()).unwrap_or_default()
        };
        cells(row).into_iter().chain(rules.iter().map(value)).collect()
    };
    let columns: Vec<&str> = COLUMNS.into_iter().chain(rules.iter().copied()).collect();
    spreadsheet::csv(&columns, boards.iter().map(row))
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
