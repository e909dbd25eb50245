//! Game IDs of Simon Tatham's Flip: `WxH:MATRIX,GRID`, both in hex.

use super::error::{Error, refuse};
use super::rules::MAX_DENSE;
use super::text::{grouped, is_space, natural, quoted};
use crate::puzzles::lights::{Board, Wiring};

/// The board and its wiring, or `None` if the text does not start like a game ID.
pub fn read(text: &str) -> Option<Result<(Board, Wiring), Error>> {
    let text = text.trim_matches(is_space);
    // The game's own links put the ID after a `#`.
    let text = if text.starts_with("http") { text.split_once('#')?.1 } else { text };
    let end = text.bytes().take(48).position(|byte| matches!(byte, b':' | b'#'))?;
    let (width, height) = text[..end].trim_end_matches(['c', 'r']).split_once('x')?;
    let (width, height, rest) = (natural(width)?, natural(height)?, &text[end + 1..]);
    if text[end..].starts_with('#') {
        return Some(refuse!(
            "this is a random seed of Flip, not a game ID; copy the one under \"Enter game ID\""
        ));
    }
    // After a title such as `3x3:` comes a space or a line end.
    (!rest.is_empty() && !rest.starts_with(is_space)).then(|| game(width, height, rest))
}

fn game(width: u64, height: u64, description: &str) -> Result<(Board, Wiring), Error> {
    let cells = width.saturating_mul(height);
    if !(1..=MAX_DENSE as u64).contains(&cells) {
        return refuse!(
            "the Flip game is {width}x{height}, but the limit is 1 to {} cells",
            grouped(MAX_DENSE)
        );
    }
    let cells = cells as usize;
    let Some((matrix, grid)) = description.split_once(',') else {
        return refuse!("the Flip game ID is cut short: there is no comma before the lights");
    };
    let (matrix, grid) = (bits(matrix, cells * cells, "wiring")?, bits(grid, cells, "lights")?);
    let reach = |switch: usize| {
        (0..cells)
            .filter(|cell| matrix(switch * cells + cell))
            .map(|cell| (cell as u32, 1))
            .collect()
    };
    let board = Board {
        rows: height as usize,
        columns: width as usize,
        cells: (0..cells).map(|cell| grid(cell).into()).collect(),
    };
    Ok((board, Wiring::Listed((0..cells).map(reach).collect())))
}

fn bits(hex: &str, count: usize, part: &str) -> Result<impl Fn(usize) -> bool + use<>, Error> {
    let digits = hex.chars().filter(|&symbol| !is_space(symbol));
    if let Some(wrong) = digits.clone().find(|digit| !digit.is_ascii_hexdigit()) {
        return refuse!(
            "the Flip game ID has {} in its {part}, which is not a hex digit",
            quoted(&wrong.to_string())
        );
    }
    let (found, needed) = (digits.clone().count(), count.div_ceil(4));
    if found != needed {
        return refuse!(
            "the Flip game ID has {found} hex digits for its {part}, but its size needs {needed}"
        );
    }
    let nibbles: Vec<u8> =
        digits.filter_map(|digit| digit.to_digit(16)).map(|nibble| nibble as u8).collect();
    Ok(move |bit: usize| nibbles[bit / 4] >> (3 - bit % 4) & 1 == 1)
}
