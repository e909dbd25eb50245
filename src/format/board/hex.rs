//! A board of two states as a hex number, in which bit i is cell i: on 3 x 3, `0x3` is `110/000/000`.

use super::reading::Options;
use crate::format::error::{Error, refuse};
use crate::format::text::natural;
use crate::puzzles::lights::Board;
use crate::words::faults::PackFault;
use crate::words::phrase::Quote;

pub fn after_prefix(word: &str) -> Option<&str> {
    ["0x", "0X", "$"].iter().find_map(|prefix| word.strip_prefix(prefix))
}

pub fn is_hex(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// A mask as a flat list of the cells that are expected.
pub fn read(mask: &str, is_prefixed: bool, options: Options) -> Result<Board, Error> {
    if is_prefixed && natural(mask).is_some_and(|number| number > 9) {
        return refuse(PackFault::Decimal);
    }
    let digits = after_prefix(mask).unwrap_or(mask).trim_end_matches(['u', 'U', 'l', 'L', 'n']);
    if !is_hex(digits) {
        return refuse(PackFault::NotHex { mask: Quote::new(mask) });
    }
    let cells = options.expected.map_or(0, |(rows, columns)| rows * columns);
    let mut list = Board::filled(1, cells, 0);
    for (place, digit) in digits.chars().rev().filter_map(|digit| digit.to_digit(16)).enumerate() {
        for bit in (0..4).filter(|bit| digit >> bit & 1 == 1).map(|bit| 4 * place + bit) {
            match list.cells.get_mut(bit) {
                Some(cell) => *cell = 1,
                None => {
                    return refuse(PackFault::PastTheCells { mask: Quote::new(mask), bit, cells });
                }
            }
        }
    }
    Ok(list)
}
