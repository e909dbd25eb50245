//! The rules that `generate` and `analyse` are given.

use super::lights::Rules;
use super::lights::read::{self, ReadLights};
use crate::format::error::{Error, refuse};
use crate::limits::{MAX_DENSE, MAX_STUDIED_CELLS};
use crate::words::faults::LevelsFault;

/// Reads them, and holds them to the limit of those two kinds.
pub fn read(rules: &Rules) -> Result<ReadLights, Error> {
    let read = read::any_layout(rules)?;
    let (rows, columns) = read.lights.board.shape();
    let cells = if read.lights.states == 2 { MAX_STUDIED_CELLS } else { MAX_DENSE };
    if rows * columns > cells {
        return refuse(LevelsFault::TooLarge { rows, columns, cells });
    }
    Ok(read)
}
