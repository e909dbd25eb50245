//! A board's answer as single moves.

use crate::puzzles::answer::Answer;
use crate::puzzles::lights::{Direction, Press};

/// Where order does not matter, the presses come switch by switch.
pub fn moves_of(answer: &Answer) -> Vec<Press> {
    let mut moves = answer.own_moves();
    if answer.moves().is_none() {
        for (switch, amount) in answer.turn_of_each().enumerate() {
            let press = Press { switch, direction: Direction::from_amount(amount) };
            moves.extend(std::iter::repeat_n(press, amount.unsigned_abs() as usize));
        }
    }
    moves
}
