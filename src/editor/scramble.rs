//! Positions that are sure to have a solution, made by playing backwards from the goal.

use crate::puzzles::lights::{Lights, Rule};
use crate::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

/// A scramble may land on the goal again, so it gets a few tries.
const TRIES: usize = 20;

pub fn solvable(lights: &Lights, difficulty: Difficulty, seed: u64) -> Vec<u8> {
    let mut random = Random(seed);
    let mut switches: Vec<u32> = (0..lights.switches() as u32)
        .filter(|&switch| lights.has_switch(switch as usize))
        .collect();
    let tries = if switches.len() > 4096 { 1 } else { TRIES };
    for _ in 0..tries {
        let mut cells = lights.goal_board(random.below(lights.goals().into()) as u8);
        random.shuffle(&mut switches);
        if lights.rule == Rule::Free {
            unpress(lights, &mut cells, &switches, difficulty, &mut random);
        } else if !walk_back(lights, &mut cells, &mut switches, difficulty, &mut random) {
            continue;
        }
        if !lights.is_goal(&cells) {
            return cells;
        }
    }
    lights.goal_board(0)
}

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

/// Takes back moves that would have been legal. Returns false if it got stuck.
fn walk_back(
    lights: &Lights,
    cells: &mut [u8],
    switches: &mut [u32],
    difficulty: Difficulty,
    random: &mut Random,
) -> bool {
    let lengths = if lights.rule == Rule::Bounded { [5, 24, 200] } else { [3, 7, 15] };
    for made in (0..lengths[difficulty as usize] + random.below(2)).rev() {
        random.shuffle(switches);
        let first = if lights.rule == Rule::Bounded && random.below(2) == 0 { -1 } else { 1 };
        let mut moves = switches
            .iter()
            .flat_map(|&switch| [(switch as usize, first), (switch as usize, -first)]);
        let taken_back = moves.any(|(switch, direction)| {
            // Under `bounded`, taking a move back is a move itself.
            if lights.rule == Rule::Bounded && !lights.allows(cells, switch, -direction, made) {
                return false;
            }
            lights.press(cells, switch, -direction);
            let legal = lights.allows(cells, switch, direction, made);
            if !legal {
                lights.press(cells, switch, direction);
            }
            legal
        });
        if !taken_back {
            return false;
        }
    }
    true
}
