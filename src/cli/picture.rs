//! `lamplighter picture`: prints the board in an image, and says what to check.

use std::io::{self, IsTerminal, Write};

use serde::Serialize;

use super::arguments::PictureFlags;
use super::console::{Exit, Finished, print_json, say, warn};
use super::{image, input};
use crate::api::kinds::lights::{LightsRequest, read};
use crate::format::board::notation;
use crate::format::error::{Error, refuse};
use crate::format::rules::{in_range, read_size, write_size};
use crate::games::preset::Sizes;
use crate::limits::picture::{MAX_SIDE, MAX_STATES};
use crate::vision;
use crate::vision::reading::{Hint, Hints, Reading, Shape, Tiling};
use crate::words::terminal::Picturing;

#[derive(Serialize)]
struct Printed {
    board: String,
    states: u8,
    corners: [[i64; 2]; 4],
    sure: bool,
    doubtful: Vec<usize>,
    hexagons: bool,
    arrows: bool,
}

pub fn run(flags: &PictureFlags, json: bool, out: &mut impl Write) -> Result<Finished, Error> {
    let hints = hints(flags)?;
    let name = input::name_of(&flags.file);
    let Some(reading) = vision::read::read(&image::load(&flags.file, &name)?, &hints) else {
        return refuse(match &hints.shape {
            Hint::Given(shape) => Picturing::NoSuchBoard { name, size: write_size(shape.size()) },
            Hint::Likely(_) | Hint::Unknown => Picturing::NoBoard { name, side: MAX_SIDE },
        });
    };
    for advice in advice(&reading, flags) {
        warn(advice);
    }
    let board = reading.board();
    let written = |row_end| notation::write(&board.cells, board.columns, reading.states, row_end);
    let printed = if json {
        let corners =
            reading.grid.corners.0.map(|corner| [corner.x, corner.y].map(|at| at.round() as i64));
        print_json(
            out,
            &Printed {
                board: written('/'),
                states: reading.states,
                corners,
                sure: reading.is_sure(),
                doubtful: reading.doubtful.clone(),
                arrows: reading.shows_facings,
                hexagons: reading.grid.tiling != Tiling::Squares,
            },
        )
    } else {
        writeln!(out, "{}", written('\n'))
    };
    Ok(Finished { exit: Exit::Solved, printed })
}

/// An empty pipe would mean to `lights` that there is no board to read, and it would solve its default.
pub fn print_no_board(out: &mut impl Write) {
    if !io::stdout().is_terminal() {
        let _ = say(out, Picturing::NotRead).and_then(|()| out.flush());
    }
}

/// As for `lights`, `--size` and `--states` go before what the preset has.
fn hints(flags: &PictureFlags) -> Result<Hints, Error> {
    let mut hints = Hints::default();
    if let Some(name) = &flags.preset
        && let Some(preset) = read::preset(&LightsRequest::new().preset(name))?
    {
        let shape = Shape::of(&preset.shape.board());
        hints.shape =
            if preset.sizes == Sizes::One { Hint::Given(shape) } else { Hint::Likely(shape) };
        hints.states = Hint::Given(preset.states.min(MAX_STATES as u8));
    }
    if let Some(size) = &flags.size {
        let (rows, columns) = read_size(size)?;
        if rows.max(columns) > MAX_SIDE {
            return refuse(Picturing::TooManyCells { side: MAX_SIDE });
        }
        let of_the_game = hints.shape.value().filter(|shape| shape.size() == (rows, columns));
        hints.shape = Hint::Given(of_the_game.cloned().unwrap_or(Shape::full(rows, columns)));
    }
    if let Some(states) = flags.states {
        hints.states = Hint::Given(in_range("states", states, 2..=MAX_STATES)? as u8);
    }
    Ok(hints)
}

fn advice(reading: &Reading, flags: &PictureFlags) -> Vec<Picturing> {
    let needs_rules = flags.preset.is_none();
    let columns = reading.grid.shape.columns;
    let place = |cell: &usize| {
        Picturing::Cell { row: cell / columns + 1, column: cell % columns + 1 }.into()
    };
    let cases = [
        (!reading.is_grid_sure, Picturing::CheckGrid),
        (!reading.are_groups_sure, Picturing::CheckGroups),
        (
            !reading.doubtful.is_empty(),
            Picturing::CheckCells { cells: reading.doubtful.iter().map(place).collect() },
        ),
        (reading.has_a_guessed_order(), Picturing::GuessedOrder { states: reading.states }),
        (needs_rules && reading.states > 2, Picturing::States { states: reading.states }),
        (needs_rules && reading.grid.tiling != Tiling::Squares, Picturing::Hexagons),
    ];
    cases.into_iter().filter(|(applies, _)| *applies).map(|(_, advice)| advice).collect()
}
