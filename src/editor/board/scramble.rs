//! Positions that are sure to have a solution, made by playing backwards from the goal. Nothing is
//! proved of them, so this serves where `generate` would take too long.

use crate::limits::MAX_DENSE;
use crate::puzzles::levels::generate::Difficulty;
use crate::puzzles::lights::{Direction, Lights, Press, Rule};
use crate::random::Random;

/// A scramble may land on the goal again, so it gets a few tries.
const TRIES: usize = 20;

/// Cells for the board. They are the goal only if nothing leads away from it.
pub fn solvable(lights: &Lights, difficulty: Difficulty, seed: u64) -> Vec<u8> {
    let mut random = Random(seed);
    let mut switches: Vec<u32> =
        (0..lights.switches() as u32).filter(|&switch| lights.can_press(switch as usize)).collect();
    let tries = if switches.len() > MAX_DENSE { 1 } else { TRIES };
    for _ in 0..tries {
        let mut cells = lights.goal_board(random.below(lights.goals().into()) as u8);
        random.shuffle(&mut switches);
        match lights.rule {
            Rule::Free => unpress(lights, &mut cells, &switches, difficulty, &mut random),
            Rule::Bounded => push_away(lights, &mut cells, &mut switches, difficulty, &mut random),
            Rule::LitOnly | Rule::Alternate | Rule::AlternateUnlit => {
                if !walk_back(lights, &mut cells, &mut switches, difficulty, &mut random) {
                    continue;
                }
            }
        }
        if !lights.is_goal(&cells) {
            return cells;
        }
    }
    lights.goal_board(0)
}

/// Takes back presses of the first few `switches`.
fn unpress(
    lights: &Lights,
    cells: &mut [u8],
    switches: &[u32],
    difficulty: Difficulty,
    random: &mut Random,
) {
    let count = match difficulty {
        Difficulty::Easy => (switches.len() / 8).max(2),
        Difficulty::Medium => (switches.len() / 4).max(3),
        Difficulty::Hard => (switches.len() - switches.len() / usize::from(lights.states)).max(4),
    };
    for &switch in switches.iter().take(count) {
        let times = if difficulty == Difficulty::Easy {
            1
        } else {
            1 + random.below(usize::from(lights.states) - 1)
        };
        lights.press(cells, switch as usize, -(times as i32));
    }
}

/// Takes back presses that would have been legal. Returns false if it got stuck.
fn walk_back(
    lights: &Lights,
    cells: &mut [u8],
    switches: &mut [u32],
    difficulty: Difficulty,
    random: &mut Random,
) -> bool {
    let moves = match difficulty {
        Difficulty::Easy => 3,
        Difficulty::Medium => 7,
        Difficulty::Hard => 15,
    };
    for made in (0..moves + random.below(2)).rev() {
        let taken_back = switches.iter().position(|&switch| {
            lights.press(cells, switch as usize, -1);
            let legal = lights.allows(cells, Press::forward(switch as usize), made);
            if !legal {
                lights.press(cells, switch as usize, 1);
            }
            legal
        });
        let Some(at) = taken_back else { return false };
        // Pressing it again would cancel, so it goes to the back of the queue.
        switches[at..].rotate_left(1);
    }
    true
}

/// Under `bounded`, taking a move back is a move itself. Each switch keeps one direction until all
/// are blocked, since a random walk would stay near the goal.
fn push_away(
    lights: &Lights,
    cells: &mut [u8],
    switches: &mut [u32],
    difficulty: Difficulty,
    random: &mut Random,
) {
    let (rounds, moves) = match difficulty {
        Difficulty::Easy => (1, 3),
        Difficulty::Medium => (1, 8),
        Difficulty::Hard => (6, 100),
    };
    for _ in 0..rounds {
        let backwards = random.word();
        let press_of = |&switch: &u32| {
            let is_backwards = backwards >> (switch % 64) & 1 == 1;
            let direction = if is_backwards { Direction::Backward } else { Direction::Forward };
            Press { switch: switch as usize, direction }
        };
        for _ in 0..moves {
            random.shuffle(switches);
            let mut presses = switches.iter().map(press_of);
            let Some(press) = presses.find(|&press| lights.allows(cells, press, 0)) else { break };
            lights.press(cells, press.switch, press.direction.sign());
        }
    }
}
