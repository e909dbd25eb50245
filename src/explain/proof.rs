//! Why a witness proves that a board has no solution.

use super::names::Names;
use super::own_words::Named;
use crate::games::dialect::States;
use crate::puzzles::counts::Counts;
use crate::puzzles::lights::{Goal, HOLE, Lights};
use crate::words::answers::Proof;

/// The sentences of the proof.
pub fn sentences(lights: &Lights, names: &Names, weights: &Counts) -> Vec<Proof> {
    let mut sentences = weight_sentences(lights, names, weights);
    if !lights.locked.is_empty() {
        sentences.push(Proof::LockedAside);
    }
    sentences
}

fn weight_sentences(lights: &Lights, names: &Names, weights: &Counts) -> Vec<Proof> {
    let states = lights.modulus();
    let weighted_sum = |cells: &[u8]| {
        let terms = cells.iter().zip(weights.iter()).filter(|(cell, _)| **cell != HOLE);
        let sum: u128 = terms.map(|(&cell, weight)| u128::from(cell) * u128::from(weight)).sum();
        (sum % u128::from(states)) as u64
    };
    let now = weighted_sum(&lights.board.cells);
    if states > 2 {
        let wanted = weighted_sum(&lights.goal_board(0));
        let differs_by_goal = lights.goals() > 1 && weighted_sum(&lights.goal_board(1)) != wanted;
        let mut sentences = vec![if differs_by_goal {
            Proof::AtNoGoal { states, now }
        } else {
            Proof::WeightedSum { states, now, wanted }
        }];
        let shows_its_count = matches!(names.dialect.states, States::Plain | States::Marks)
            && names.number(0) == 0
            && names.given(Named::States, 0).is_none();
        if !shows_its_count {
            sentences.push(Proof::Counting { first: names.state(0), second: names.state(1) });
        }
        return sentences;
    }
    let cells = weights.iter().filter(|&weight| weight > 0).count();
    vec![match lights.goal {
        _ if cells == 1 => Proof::StuckCell,
        Goal::All(goal) => Proof::Odd { cells, state: names.state(1 - goal) },
        _ if now == 1 => Proof::OddAgainstEven { cells, state: names.state(1) },
        _ => Proof::EvenAgainstOdd { cells, state: names.state(1) },
    }]
}
