//! The rules that `generate` and `analyse` are given.

use super::lights::LightsRequest;
use super::lights::read::{self, ReadLights};
use crate::format::error::{Error, refuse};
use crate::limits::MAX_STUDIED_CELLS;
use crate::words::faults::LevelsFault;

/// Reads them, and holds them to the limit of those two kinds.
pub fn read(rules: &LightsRequest) -> Result<ReadLights, Error> {
    let read = read::any_layout(rules)?;
    let (rows, columns) = read.lights.board.shape();
    if rows * columns > MAX_STUDIED_CELLS {
        return refuse(LevelsFault::TooLarge { rows, columns, cells: MAX_STUDIED_CELLS });
    }
    Ok(read)
}
