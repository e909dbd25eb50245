//! Patterns: a name, or a stencil such as `010/101/010` with the pressed cell at its centre.

use super::error::{Error, refuse};
use super::rules::{Choices, write_size};
use super::text::is_digit;
use crate::limits::MAX_STENCIL_SIDE;
use crate::puzzles::lights::{Offset, Wiring};
use crate::words::faults::RulesFault;
use crate::words::phrase::Quote;

/// The one pattern that is not a stencil.
pub const ROW_COLUMN: &str = "row-column";

/// The stencils that have names.
pub const STENCILS: Choices<&str> = Choices {
    field: "pattern",
    all: &[
        ("plus", "010/111/010"),
        ("cross", "101/010/101"),
        ("king", "111/111/111"),
        ("knight", "01010/10001/00100/10001/01010"),
        ("hex", "110/111/011"),
    ],
};

/// The wiring that a pattern stands for.
pub fn read(text: &str) -> Result<Wiring, Error> {
    let text = text.trim();
    if text.eq_ignore_ascii_case(ROW_COLUMN) {
        return Ok(Wiring::RowColumn);
    }
    let stencil = STENCILS.find(text).unwrap_or(text);
    if !stencil.chars().all(|symbol| is_digit(symbol) || symbol == '/' || symbol.is_whitespace()) {
        let names = format!("{}, {ROW_COLUMN}", STENCILS.names());
        return refuse(RulesFault::UnknownPattern { text: Quote::new(text), names });
    }
    read_stencil(stencil).map(Wiring::Stencil)
}

fn read_stencil(text: &str) -> Result<Vec<Offset>, Error> {
    let rows = text.split(|symbol| !is_digit(symbol)).filter(|row| !row.is_empty());
    let rows: Vec<&str> = rows.take(MAX_STENCIL_SIDE + 1).collect();
    let height = rows.len();
    let width = rows.first().map_or(0, |row| row.len());
    if height.max(width) > MAX_STENCIL_SIDE {
        return refuse(RulesFault::StencilTooLarge { side: MAX_STENCIL_SIDE });
    }
    if let Some(at) = rows.iter().position(|row| row.len() != width) {
        return refuse(RulesFault::StencilRow { row: at + 1, cells: rows[at].len(), first: width });
    }
    if height.is_multiple_of(2) || width.is_multiple_of(2) {
        return refuse(RulesFault::StencilSides { shape: write_size((height, width)) });
    }
    let mut stencil = Vec::new();
    for (down, row) in (-(height as isize / 2)..).zip(rows) {
        for (right, digit) in (-(width as isize / 2)..).zip(row.bytes()) {
            if digit != b'0' {
                stencil.push(Offset { down, right, amount: digit - b'0' });
            }
        }
    }
    Ok(stencil)
}

/// Whether a wiring is the pattern `hex`, whose cells are drawn as hexagons.
pub fn is_hex(wiring: &Wiring) -> bool {
    read("hex").is_ok_and(|hex| hex == *wiring)
}

/// A stencil's name if it has one, or else its digits.
pub fn write(stencil: &[Offset]) -> String {
    let radius = Offset::radius(stencil);
    let side = 2 * radius as usize + 1;
    let mut rows = vec![vec![0; side]; side];
    for offset in stencil {
        rows[(offset.down + radius) as usize][(offset.right + radius) as usize] = offset.amount;
    }
    let digits = super::board::notation::write(&rows.concat(), side, 10, '/');
    match STENCILS.all.iter().find(|(_, known)| *known == digits) {
        Some(&(name, _)) => name.to_owned(),
        None => digits,
    }
}
