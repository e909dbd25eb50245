//! Plays moves one at a time, with nothing clever. The page shows answers by it, and the tests
//! check them.

use super::press::Press;
use super::rules::{Board, Lights};

/// The puzzle that is left after `moves`, or `None` if one is illegal.
pub fn after(lights: &Lights, moves: &[Press]) -> Option<Lights> {
    let mut cells = lights.board.cells.clone();
    for (made, &press) in moves.iter().enumerate() {
        if !lights.allows(&cells, press, made) {
            return None;
        }
        lights.press(&mut cells, press.switch, press.direction.sign());
    }
    Some(Lights {
        board: Board { cells, ..lights.board },
        rule: lights.rule.after(moves.len()),
        ..lights.clone()
    })
}

/// The cells after each switch is pressed so many times, whatever the rule says.
pub fn pressed(lights: &Lights, counts: impl IntoIterator<Item = i64>) -> Vec<u8> {
    let mut cells = lights.board.cells.clone();
    for (switch, times) in counts.into_iter().enumerate().filter(|&(_, times)| times != 0) {
        for (cell, amount) in lights.reach(switch) {
            let cell = cell as usize;
            let times = times % i64::from(lights.cycle(cell));
            cells[cell] = lights.turned(cell, cells[cell], amount * times as i32);
        }
    }
    cells
}
