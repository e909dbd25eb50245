//! `lamplighter picture`: prints the board in an image, and says what to check.

use std::io::{self, IsTerminal, Write};

use serde::Serialize;

use super::arguments::{PictureFlags, PictureHints};
use super::console::{Exit, Finished, print_json, say, warn};
use super::{image, input};
use crate::api::kinds::lights::{Rules, read};
use crate::format::board::notation;
use crate::format::error::{Error, refuse};
use crate::format::rules::{in_range, read_size, write_size};
use crate::format::text::joined;
use crate::games::preset::{Preset, Sizes};
use crate::games::presets::FLIP;
use crate::limits::picture::{MAX_SIDE, MAX_STATES};
use crate::vision;
use crate::vision::key::Key;
use crate::vision::picture::Picture;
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
    let name = input::name_of(&flags.file);
    let hints = hints(&flags.known)?;
    let reading = read(&image::load(&flags.file, &name)?, name, &hints)?;
    let printed = if json {
        let corners =
            reading.grid.corners.0.map(|corner| [corner.x, corner.y].map(|at| at.round() as i64));
        print_json(
            out,
            &Printed {
                board: cells(&reading, '/'),
                states: reading.states,
                corners,
                sure: reading.is_sure(),
                doubtful: reading.doubtful.clone(),
                arrows: reading.shows_facings,
                hexagons: reading.grid.tiling != Tiling::Squares,
            },
        )
    } else {
        writeln!(out, "{}", as_text(&reading, &flags.known)?)
    };
    Ok(Finished { exit: Exit::Solved, printed })
}

/// Reads the picture for `lights`, and shows what it read. It gives the text that the pipe would.
pub fn board_for(rules: &Rules, bytes: Vec<u8>, name: String) -> Result<String, Error> {
    let known = PictureHints {
        size: rules.size.clone(),
        states: rules.states,
        preset: rules.preset.clone(),
    };
    let hints = hints(&known)?;
    let reading = read(&image::decoded(bytes, &name)?, name, &hints)?;
    warn(Picturing::WasRead);
    eprintln!("{}", cells(&reading, '\n'));
    as_text(&reading, &known)
}

/// Says on standard error what to check.
fn read(picture: &Picture, name: String, hints: &Hints) -> Result<Reading, Error> {
    let Some(reading) = vision::read::read(picture, hints) else {
        return refuse(match &hints.shape {
            Hint::Given(shape) => Picturing::NoSuchBoard { name, size: write_size(shape.size()) },
            Hint::Likely(_) | Hint::Unknown => Picturing::NoBoard { name, side: MAX_SIDE },
        });
    };
    for advice in advice(&reading) {
        warn(advice);
    }
    Ok(reading)
}

fn cells(reading: &Reading, row_end: char) -> String {
    let board = reading.board();
    notation::write(&board.cells, board.columns, reading.states, row_end)
}

/// The rows, under a line for each thing that `lights` must know beside them.
fn as_text(reading: &Reading, known: &PictureHints) -> Result<String, Error> {
    let game = game(known)?;
    let rows = cells(reading, '\n');
    let size = reading.grid.shape.size();
    let may_count_from_one = game.is_some_and(|game| game.dialect.first_number == 1)
        && reading.is_order_sure
        && !rows.contains('0');
    let is_another_size =
        game.is_some_and(|game| *game == FLIP && game.shape.board().shape() != size);
    let settings = [
        (game.is_none() && reading.states > 2, format!("states: {}", reading.states)),
        (game.is_none() && reading.grid.tiling != Tiling::Squares, "pattern: hex".to_owned()),
        (is_another_size, format!("size: {}", write_size(size))),
        (may_count_from_one, format!("symbols: {}", joined(0..reading.states, ""))),
        (!reading.is_order_sure, "order: unsure".to_owned()),
        (!reading.are_cells_sure(), "sure: false".to_owned()),
    ];
    let lines = settings.into_iter().filter_map(|(applies, line)| applies.then_some(line));
    Ok(joined(lines.chain([rows]), "\n"))
}

fn game(known: &PictureHints) -> Result<Option<&'static Preset>, Error> {
    read::preset(&Rules { preset: known.preset.clone(), ..Rules::default() })
}

/// An empty pipe would mean to `lights` that there is no board to read, and it would solve its default.
pub fn print_no_board(out: &mut impl Write) {
    if !io::stdout().is_terminal() {
        let _ = say(out, Picturing::NotRead).and_then(|()| out.flush());
    }
}

/// As for `lights`, `--size` and `--states` go before what the preset has.
fn hints(flags: &PictureHints) -> Result<Hints, Error> {
    let mut hints = Hints::default();
    if let Some(preset) = game(flags)? {
        hints.key = Hint::Given(Key::from_dialect(&preset.dialect));
        let shape = Shape::from_board(&preset.shape.board());
        hints.shape = if preset.sizes == Sizes::One && *preset != FLIP {
            Hint::Given(shape)
        } else {
            Hint::Likely(shape)
        };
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

fn advice(reading: &Reading) -> Vec<Picturing> {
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
        (!reading.is_order_sure, Picturing::CheckOrder),
    ];
    cases.into_iter().filter(|(applies, _)| *applies).map(|(_, advice)| advice).collect()
}
