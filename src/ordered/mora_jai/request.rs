//! The request of the kind `mora-jai`.

use super::colour::{COLOURS, Colour};
use super::rules::{MoraJai, TILES};
use super::words::BoxFault;
use crate::format::error::{Error, refuse};
use crate::format::fields::declare::request;
use crate::format::rows::{NameRow, rows};
use crate::format::text::joined;
use crate::words::phrase::Quote;

/// In a link, a corner whose colour has not been entered.
const UNKNOWN: &str = "?";

request! {
    /// A Mora Jai box from Blue Prince.
    pub struct MoraJaiRequest = "mora-jai" {
        /// The colours of the nine tiles, with rows split by line ends or `/`: grey, white, black, red,
        /// green, blue, yellow, orange, pink or violet.
        board: String,
        /// One colour for all four corners, or four: top left, top right, bottom left, bottom right.
        goal: String,
    }
}

/// The box that a request describes.
pub fn read(request: &MoraJaiRequest) -> Result<MoraJai, Error> {
    let Some(board) = &request.board else { return refuse(BoxFault::NoBoard) };
    let tiles = read_tiles(board).map_err(|error| error.within("board"))?;
    let corners = read_corners(request.goal.as_deref().unwrap_or(UNKNOWN));
    Ok(MoraJai { tiles: tiles.into(), corners: corners.map_err(|error| error.within("goal"))? })
}

/// The reverse of `read`.
pub fn write(puzzle: &MoraJai) -> MoraJaiRequest {
    let name = |corner: Option<Colour>| corner.map_or(UNKNOWN, |colour| COLOURS.name_of(colour));
    let [first, ..] = puzzle.corners;
    let named = if puzzle.corners == [first; 4] { &[first][..] } else { &puzzle.corners };
    let goal = joined(named.iter().copied().map(name), " ");
    MoraJaiRequest { board: Some(write_tiles(puzzle)), goal: Some(goal), time_limit: None }
}

/// The tiles, as the field `board` has them.
pub fn write_tiles(puzzle: &MoraJai) -> String {
    let name = |tile| COLOURS.name_of(puzzle.tiles.at(tile));
    joined([0, 3, 6].map(|first| [first, first + 1, first + 2].map(name).join(" ")), "/")
}

/// Three rows of three, or a list of nine. A first line without any colour is a title.
fn read_tiles(text: &str) -> Result<[Colour; TILES], Error> {
    let mut rows: Vec<NameRow> = rows(text).collect();
    if let [first, second, ..] = rows[..]
        && first.line < second.line
        && rows[1..].iter().flat_map(|row| row.names()).count() == TILES
        && first.names().any(|name| COLOURS.find(name).is_none())
    {
        rows.remove(0);
    }
    let mut colours = Vec::new();
    for &row in &rows {
        let before = colours.len();
        for (name, column) in row.names().zip(1..) {
            colours.push(read_colour(name).map_err(|error| error.at(row.line, column))?);
        }
        let tiles = colours.len() - before;
        if rows.len() == 3 && tiles != 3 {
            let fault = BoxFault::RowLength { row: before / 3 + 1, tiles };
            return Err(Error::new(fault).at(row.line, 1));
        }
    }
    colours[..].try_into().or_else(|_| refuse(BoxFault::NotNine { tiles: colours.len() }))
}

fn read_corners(text: &str) -> Result<[Option<Colour>; 4], Error> {
    let corner = |name| if name == UNKNOWN { Ok(None) } else { read_colour(name).map(Some) };
    let corners: Vec<_> =
        rows(text).flat_map(NameRow::names).map(corner).collect::<Result<_, _>>()?;
    match corners[..] {
        [all] => Ok([all; 4]),
        _ => {
            corners[..].try_into().or_else(|_| refuse(BoxFault::Corners { colours: corners.len() }))
        }
    }
}

fn read_colour(name: &str) -> Result<Colour, Error> {
    COLOURS.find(name).ok_or_else(|| {
        let colours = joined(Colour::ALL.map(|colour| COLOURS.name_of(colour)), ", ");
        Error::new(BoxFault::NoColour { name: Quote::new(name), colours })
    })
}
