//! A wiring as a table of how far each switch moves each cell, in any layout that a board may have.

use super::interpretation::Interpretation;
use super::sentence;
use crate::format::board::{self, is_lit};
use crate::format::error::{Error, refuse};
use crate::format::text::{is_digit, is_space};
use crate::games::preset::Mechanism;
use crate::limits::MAX_DENSE;
use crate::puzzles::lights::{Board, HOLE, Lights, Reach};
use crate::words::faults::WiringFault;
use crate::words::questions::ChoiceLabel;

/// `None` unless the text is such a table.
pub fn read(
    text: &str,
    lights: &Lights,
    mechanism: Mechanism,
) -> Option<Result<Vec<Interpretation>, Error>> {
    let entries = board::table(text)?;
    let has_zero =
        entries.iter().flatten().any(|entry| entry != "-" && is_lit(entry) == Some(false));
    let amount = |entry: &String| match entry.replace('−', "-").parse::<i32>() {
        Ok(amount) => (amount.unsigned_abs() < lights.states.into()).then_some(amount),
        // Beside a mark for no link, a dash is a sign. In a lock it may be either without one.
        Err(_) if entry == "-" && (has_zero || mechanism == Mechanism::Lock) => {
            has_zero.then_some(-1)
        }
        Err(_) => is_lit(entry).map(i32::from),
    };
    let rows: Vec<Vec<i32>> =
        entries.iter().map(|row| row.iter().map(amount).collect()).collect::<Option<_>>()?;
    let width = rows.first()?.len();
    if rows.iter().any(|row| row.len() != width) {
        return None;
    }
    if rows.len().max(width) > MAX_DENSE {
        return Some(refuse(WiringFault::TooManySwitches { most: MAX_DENSE }));
    }
    let columns: Vec<Vec<i32>> =
        (0..width).map(|at| rows.iter().map(|row| row[at]).collect()).collect();
    let board = &lights.board;
    let fits = |len: usize| len == board.cells.len() || len == board.cells.len() - board.holes();
    // A group in round brackets is a switch, and so is each list of a lock.
    let start = text.trim_start_matches(is_space);
    let is_in_groups =
        start.starts_with('(') || (start.starts_with('[') && mechanism == Mechanism::Lock);
    let (heads, body) = start.split_once('\n').unwrap_or((start, ""));
    let is_a_switch = |word: &str| word == "s" || sentence::is_a_switch(word);
    let is_across = names_several(heads, is_a_switch) || names_several(body, sentence::is_a_lamp);
    let is_down = names_several(body, is_a_switch) || names_several(heads, sentence::is_a_lamp);
    let by_rows = fits(width) && (is_down || !is_across);
    let by_columns = fits(rows.len())
        && !is_in_groups
        && !is_down
        && (is_across || !by_rows || width == rows.len());
    if !by_rows && !by_columns {
        // `(0,0) (1,1)` is more likely lists with a slip, and so is a table of other numbers.
        let could_be_lists = (width < 3 && text.contains(is_digit))
            || rows.iter().flatten().any(|&amount| amount > 1);
        let fault =
            WiringFault::RowLength { entries: width, cells: board.cells.len() - board.holes() };
        return (!could_be_lists).then(|| refuse(fault));
    }
    let reading = |(label, lists): (ChoiceLabel, &[Vec<i32>])| {
        let switches = switches(lists, board)?;
        let is_tied = switches.len() == board.cells.len();
        let omits = |(own, reach): (u32, &Reach)| reach.iter().all(|&(cell, _)| cell != own);
        let may_omit_itself = is_tied
            && (mechanism == Mechanism::Lock
                || (0..).zip(&switches).all(omits) && !is_in_groups && !is_across && !is_down);
        Ok(Interpretation {
            label: label.into(),
            switches,
            notes: Vec::new(),
            may_omit_itself,
            is_unusual: !by_rows && !is_across,
        })
    };
    let ways = [
        by_rows.then_some((ChoiceLabel::SwitchesInRows, &rows[..])),
        by_columns.then_some((ChoiceLabel::SwitchesInColumns, &columns[..])),
    ];
    Some(ways.into_iter().flatten().map(reading).collect())
}

/// Whether it has several labels of one mechanism, such as `S1` or `Lever A`.
fn names_several(labels: &str, is_noun: impl Fn(&str) -> bool) -> bool {
    let words = labels.split(|symbol: char| !symbol.is_alphabetic()).map(str::to_ascii_lowercase);
    words.filter(|word| is_noun(word)).nth(1).is_some()
}

/// A list may leave the board's holes out.
fn switches(lists: &[Vec<i32>], board: &Board) -> Result<Vec<Reach>, Error> {
    let reach = |(switch, amounts): (usize, &Vec<i32>)| {
        let is_listed =
            |&cell: &usize| amounts.len() == board.cells.len() || board.cells[cell] != HOLE;
        let moved = (0..board.cells.len())
            .filter(is_listed)
            .zip(amounts)
            .filter(|(_, amount)| **amount != 0);
        let entry = |(cell, &amount): (usize, &i32)| match board.cells[cell] {
            HOLE => refuse(WiringFault::Hole { switch, cell: cell as u64 }),
            _ => Ok((cell as u32, amount)),
        };
        moved.map(entry).collect()
    };
    (1..).zip(lists).map(reach).collect()
}
