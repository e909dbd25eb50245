//! From the boards of an outcome to the Puzzles tab, and to their thumbnails.

use crate::api::kinds::Request;
use crate::api::kinds::lights::{LightsRequest, Rules};
use crate::api::kinds::pack::alone::{around, request_of};
use crate::api::levels::{Generated, Grid, PackBoard};
use crate::editor::board::BoardDocument;
use crate::editor::board::series::PlaceInPack;
use crate::format::link::Link;
use crate::format::text::joined;
use crate::puzzles::lights::Lights;

/// The link that opens a board. With its `index` in a pack, it can be put back there.
pub fn link_of_row(rules: &Rules, row: &PackBoard, index: Option<usize>) -> Option<String> {
    let mut link = link(request_of(rules, row)?);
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

fn link(request: LightsRequest) -> Link {
    Request::from(request).into_link()
}
