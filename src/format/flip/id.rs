//! Game IDs: `WxH:MATRIX,GRID`, both in hex.
//!
//! The matrix has a row for each switch and a bit for each cell, the highest bit first. So in
//! `2x1:d,8`, the bits `11 01` say that switch 0 flips both cells and switch 1 its own, and the
//! bits `10` that cell 0 is set.

use crate::format::error::{Error, refuse};
use crate::format::text::{is_space, natural};
use crate::limits::MAX_DENSE;
use crate::puzzles::lights::{Board, Reach};
use crate::words::faults::FlipFault;
use crate::words::phrase::Quote;

/// The size ends within this many bytes, or the text is no game ID.
pub const HEAD_BYTES: usize = 48;

/// What a game ID holds.
pub struct Game {
    pub board: Board,
    pub switches: Vec<Reach>,
}

/// `None` if the text does not start like a game ID.
pub fn read(text: &str) -> Option<Result<Game, Error>> {
    let end = text.bytes().take(HEAD_BYTES).position(|byte| matches!(byte, b':' | b'#'))?;
    let (width, height) = text[..end].trim_end_matches(['c', 'r']).split_once('x')?;
    let width = natural(width)?;
    let height = natural(height)?;
    let Some(description) = text[end..].strip_prefix(':') else {
        return Some(refuse(FlipFault::Seed));
    };
    let is_title = description.is_empty() || description.starts_with(is_space);
    if is_title { None } else { Some(game(width, height, description)) }
}

fn game(width: u64, height: u64, description: &str) -> Result<Game, Error> {
    let cells = width.saturating_mul(height);
    if !(1..=MAX_DENSE as u64).contains(&cells) {
        return refuse(FlipFault::Size { width, height, most: MAX_DENSE });
    }
    let cells = cells as usize;
    let Some((matrix, grid)) = description.split_once(',') else {
        return refuse(FlipFault::NoComma);
    };
    let matrix = Hex::read(matrix, cells * cells, FlipFault::WiringPart)?;
    let grid = Hex::read(grid, cells, FlipFault::LightsPart)?;
    let reach = |switch: usize| {
        let flipped = (0..cells).filter(|cell| matrix.bit(switch * cells + cell));
        flipped.map(|cell| (cell as u32, 1)).collect()
    };
    let board = Board {
        rows: height as usize,
        columns: width as usize,
        cells: (0..cells).map(|cell| grid.bit(cell).into()).collect(),
    };
    Ok(Game { board, switches: (0..cells).map(reach).collect() })
}

/// The value of each hex digit.
struct Hex(Vec<u8>);

impl Hex {
    fn read(text: &str, bits: usize, part: FlipFault) -> Result<Self, Error> {
        let mut digits = Vec::new();
        for symbol in text.chars().filter(|&symbol| !is_space(symbol)) {
            let Some(digit) = symbol.to_digit(16) else {
                let found = Quote::new(&symbol.to_string());
                return refuse(FlipFault::NotHex { found, part: part.into() });
            };
            digits.push(digit as u8);
        }
        let needed = bits.div_ceil(4);
        if digits.len() != needed {
            return refuse(FlipFault::Length { found: digits.len(), part: part.into(), needed });
        }
        Ok(Self(digits))
    }

    fn bit(&self, index: usize) -> bool {
        self.0[index / 4] >> (3 - index % 4) & 1 == 1
    }
}
