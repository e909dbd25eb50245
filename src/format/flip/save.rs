//! Save files: a record a line, as `KEY:LENGTH:VALUE`.
//!
//! `CPARAMS` and `DESC` are the two halves of the game ID. Each `MOVE`, `SOLVE` or `RESTART` leads
//! to a new position, and `STATEPOS` is the present one, from 1: those after it were undone.

use super::id::{self, Game};
use crate::format::error::{Error, refuse};
use crate::format::text::{lines, natural};
use crate::words::faults::FlipFault;
use crate::words::phrase::Quote;

/// What every save file starts with.
pub const START: &str = "SAVEFILE:";

struct Record<'a> {
    line: usize,
    key: &'a str,
    value: &'a str,
}

/// The game as it stood when it was saved.
pub fn read(text: &str) -> Result<Game, Error> {
    let records = records(text)?;
    let value_of = |key: &'static str| match records.iter().find(|record| record.key == key) {
        Some(record) => Ok(record.value),
        None => refuse(FlipFault::SaveLacks { key }),
    };
    let name = value_of("GAME").unwrap_or("Flip");
    if name != "Flip" {
        return refuse(FlipFault::OtherGame { name: Quote::new(name) });
    }
    // `PARAMS` is the size of the next game, which is nearly always the same.
    let size = value_of("CPARAMS").or_else(|_| value_of("PARAMS"))?;
    let id = format!("{size}:{}", value_of("DESC")?);
    let mut game =
        id::read(&id).unwrap_or_else(|| refuse(FlipFault::SaveLacks { key: "PARAMS" }))?;

    let is_step = |record: &&Record| matches!(record.key, "MOVE" | "SOLVE" | "RESTART");
    let steps: Vec<&Record> = records.iter().filter(is_step).collect();
    let position = value_of("STATEPOS").ok().and_then(natural);
    let made = position.map_or(steps.len() as u64, |position| position.saturating_sub(1));
    if made > steps.len() as u64 {
        return refuse(FlipFault::SaveLacks { key: "MOVE" });
    }
    let start = game.board.cells.clone();
    for step in &steps[..made as usize] {
        match step.key {
            "MOVE" => press(&mut game, step.value).map_err(|error| error.on_line(step.line))?,
            "RESTART" => game.board.cells.clone_from(&start),
            // Solving only marks the squares to press.
            _ => {}
        }
    }
    Ok(game)
}

fn records(text: &str) -> Result<Vec<Record<'_>>, Error> {
    let mut records = Vec::new();
    for (line, text) in (1..).zip(lines(text)).filter(|(_, text)| !text.trim().is_empty()) {
        let mut parts = text.splitn(3, ':');
        let (Some(key), Some(_length), Some(value)) = (parts.next(), parts.next(), parts.next())
        else {
            return Err(Error::new(FlipFault::NoRecord { found: Quote::new(text) }).on_line(line));
        };
        records.push(Record { line, key: key.trim(), value: value.trim() });
    }
    Ok(records)
}

/// Makes a move such as `M3,0`: column, then row.
fn press(game: &mut Game, step: &str) -> Result<(), Error> {
    let (rows, columns) = game.board.shape();
    let below = |digits, count: usize| natural(digits).filter(|&at| at < count as u64);
    let place = step.strip_prefix('M').and_then(|place| place.split_once(','));
    let Some((column, row)) = place.and_then(|(x, y)| below(x, columns).zip(below(y, rows))) else {
        return refuse(FlipFault::NoMove { found: Quote::new(step) });
    };
    for &(cell, _) in &game.switches[row as usize * columns + column as usize] {
        game.board.cells[cell as usize] ^= 1;
    }
    Ok(())
}
