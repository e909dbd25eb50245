//! From the boards of an outcome to the Puzzles tab, and to their thumbnails.

use crate::api::kinds::Request;
use crate::api::kinds::lights::{LightsRequest, Rules};
use crate::api::levels::{Generated, Grid, PackBoard};
use crate::editor::board::BoardDocument;
use crate::editor::board::series::PlaceInPack;
use crate::format::board::Legend;
use crate::format::link::Link;
use crate::format::rules::write_size;
use crate::format::text::joined;
use crate::puzzles::lights::Lights;

/// The rules of a pack, with those that one of its boards has of its own.
pub fn rules_of(rules: &Rules, row: &PackBoard) -> Rules {
    row.rules.iter().fold(rules.clone(), |rules, own| rules.with_own_rules(own))
}

/// The link that opens a board. With its `index` in a pack, it can be put back there.
pub fn link_of_row(rules: &Rules, row: &PackBoard, index: Option<usize>) -> Option<String> {
    let rules = &rules_of(rules, row);
    let mut link = match &row.game_id {
        Some(id) => link(LightsRequest::from(rules.clone()).board(&**id)),
        None => link(around(rules, row.board.as_ref()?)),
    };
    if let Some((index, grid)) = index.zip(row.board.as_ref()) {
        PlaceInPack { index, cells: grid.board.cells.clone() }.write(&mut link);
    }
    Some(link.write())
}

/// The link that opens a board under these rules.
pub fn link_of(rules: &Rules, grid: &Grid) -> String {
    link(around(rules, grid)).write()
}

/// The link that plays generated boards one after another, with their answers hidden.
pub fn link_to_play(rules: &Rules, generated: &Generated) -> Option<String> {
    let mut link = link(around(rules, &generated.boards.first()?.board));
    link.set("mode", "challenge".to_owned());
    link.set("levels", joined(generated.boards.iter().map(|level| &level.board), " "));
    Some(link.write())
}

/// What a board is drawn by. Where the page cannot open it, it is drawn as plain lamps.
pub fn drawn(rules: &Rules, grid: &Grid) -> BoardDocument {
    let looks = Rules { symbols: None, goal: None, ..rules.clone() };
    BoardDocument::from_request(around(&looks, grid)).unwrap_or_else(|_| {
        BoardDocument::new(
            Lights { states: grid.states, ..Lights::plain(grid.board.clone()) },
            None,
        )
    })
}

/// A goal may be written in the rules' symbols, so they stay, and the board is written in them too.
fn around(rules: &Rules, grid: &Grid) -> LightsRequest {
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

fn link(request: LightsRequest) -> Link {
    Request::from(request).into_link()
}
