//! Checks answers with nothing clever.

use crate::puzzles::answer::Answer;
use crate::puzzles::counts::Counts;
use crate::puzzles::lights::{Lights, Rule, Turns, replay};
use crate::puzzles::machine::Machine;

/// Replays an answer, or checks its witness.
pub fn board(lights: &Lights, answer: &Answer) {
    assert!(answer.lower_bound() <= answer.total());
    if let Some(moves) = answer.moves() {
        let presses = answer.own_moves();
        assert_eq!(presses.len(), moves.len());
        let end = replay::after(lights, &presses).expect("legal moves");
        assert!(lights.is_goal(&end.board.cells), "{lights:?}");
    } else if let Some(presses) = answer.presses() {
        check_presses(lights, presses, answer.amounts());
    } else if let Some(weights) = answer.witness() {
        check_witness(lights, weights);
    } else {
        assert!(lights.rule != Rule::Free || answer.reason().is_some(), "{lights:?}");
    }
}

fn check_presses(lights: &Lights, presses: &Counts, amounts: Option<&[i64]>) {
    assert_eq!(presses.len(), lights.switches());
    assert!(
        presses.iter().enumerate().all(|(switch, times)| times == 0 || lights.can_press(switch))
    );
    let end = replay::pressed(lights, presses.iter().map(|times| times as i64));
    assert!(lights.is_goal(&end), "{lights:?}");
    assert_eq!(amounts.is_some(), lights.turns != Turns::Forward);
    assert!(amounts.is_none_or(|amounts| replay::pressed(lights, amounts.iter().copied()) == end));
}

fn check_witness(lights: &Lights, weights: &Counts) {
    let modulus = u128::from(lights.modulus());
    let weighed = |cells: Vec<u8>| {
        let terms = weights.iter().zip(cells);
        terms.map(|(weight, cell)| u128::from(weight) * u128::from(cell)).sum::<u128>() % modulus
    };
    for (cell, weight) in weights.iter().enumerate() {
        assert!(weight == 0 || lights.matters(cell), "{lights:?}");
        assert_eq!(u128::from(weight) * u128::from(lights.cycle(cell)) % modulus, 0);
    }
    let mut usable = lights.usable();
    assert!(usable.all(|switch| weighed(lights.effect(switch)) == 0), "{lights:?}");
    assert!((0..lights.goals()).all(|which| weighed(lights.change(which)) != 0), "{lights:?}");
}

/// Replays the presses for part 2, if there are any.
pub fn joltage(machine: &Machine, answer: &Answer) {
    let targets = machine.targets.iter().map(|&target| u128::from(target));
    assert!(answer.presses().is_none_or(|presses| targets.eq(machine.replay(presses))));
}
