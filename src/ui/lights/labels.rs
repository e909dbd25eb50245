//! What is written on cells and switches, and what screen readers call them.

use crate::editor::board::scene::Mark;
use crate::explain::moves;
use crate::explain::names::Names;
use crate::games::dialect::Side;
use crate::puzzles::lights::Direction;
use crate::words::answers::Way;
use crate::words::page::BoardText;
use crate::words::phrase::Phrase;

/// "Row 1, column 2: lit".
pub fn cell(names: &Names, cell: usize, state: u8) -> Phrase {
    BoardText::Cell { place: names.cell(cell), state: names.state(state) }.into()
}

/// What a mark has in its ring, if anything.
pub fn written(names: &Names, mark: Mark) -> Option<String> {
    let sign = match mark {
        Mark::Once | Mark::Next => return None,
        Mark::Times(times) => return Some(format!("×{times}")),
        Mark::Turn(amount) => {
            let sign = match names.way(Direction::from_amount(amount)) {
                Way::Clockwise => '↻',
                Way::Anticlockwise => '↺',
                Way::Forwards | Way::Higher => '+',
                Way::Backwards | Way::Lower => '−',
            };
            return Some(format!("{sign}{}", amount.unsigned_abs()));
        }
        Mark::NextTowards(press) => match (names.side(press.direction), press.direction) {
            (Some(Side::Left), _) => "←",
            (Some(Side::Right), _) => "→",
            (None, Direction::Forward) => "+",
            (None, Direction::Backward) => "−",
        },
    };
    Some(sign.to_owned())
}

/// A switch's mark in words, for screen readers.
pub fn spoken(names: &Names, switch: usize, mark: Mark) -> Phrase {
    let verb = names.verb().into();
    let words = match mark {
        Mark::Once | Mark::Times(1) => BoardText::Once { verb },
        Mark::Times(times) => BoardText::Times { verb, times },
        Mark::Turn(amount) => return moves::turning(names, switch, amount),
        Mark::Next => BoardText::Next { step: verb },
        Mark::NextTowards(press) => BoardText::Next { step: names.instruction(press).into() },
    };
    words.into()
}
