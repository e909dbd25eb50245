//! A board of a pack as a request of its own.

use crate::api::kinds::lights::{LightsRequest, Rules};
use crate::api::levels::{Grid, PackBoard};
use crate::format::board::Legend;
use crate::format::rules::write_size;
use crate::format::text::joined;

/// The rules of a pack, with those that one of its boards has of its own.
pub fn rules_of(rules: &Rules, row: &PackBoard) -> Rules {
    let rules = row.rules.iter().fold(rules.clone(), |rules, own| rules.with_own_rules(own));
    // Where a text gives its states beside its symbols, the pack has taken them for all its boards.
    let unusual = row.board.as_ref().map(|grid| grid.states.into()).filter(|&states| states != 2);
    let is_unsaid = rules.cycles.is_none() && rules.preset.is_none();
    Rules { states: rules.states.or(unusual.filter(|_| is_unsaid)), ..rules }
}

/// The request for one board of a pack that has these `rules`, if that board was read.
pub fn request_of(rules: &Rules, row: &PackBoard) -> Option<LightsRequest> {
    let rules = rules_of(rules, row);
    Some(match &row.game_id {
        Some(id) => LightsRequest::from(rules).board(&**id),
        None => around(&rules, row.board.as_ref()?),
    })
}

/// The request for a board under these rules. A goal may be written in the rules' symbols, so they
/// stay, and the board is written in them too.
pub fn around(rules: &Rules, grid: &Grid) -> LightsRequest {
    let legend = rules.symbols.as_ref().and_then(|symbols| Legend::read(symbols, grid.states).ok());
    let board = match legend {
        Some(Legend(symbols)) => {
            let symbol = |&cell: &u8| symbols.get(usize::from(cell)).map_or("_", String::as_str);
            let row = |cells: &[u8]| joined(cells.iter().map(symbol), " ");
            joined(grid.board.cells.chunks(grid.board.columns).map(row), "\n")
        }
        None => grid.to_string(),
    };
    LightsRequest::from(rules.clone()).board(board).size(write_size(grid.board.shape()))
}
