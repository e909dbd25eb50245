//! Lights Out Deluxe's rules, under which the order of presses matters.

use std::collections::VecDeque;

use lamplighter::{Move, Status};
use serde_json::json;

use crate::answer;
use crate::square::{plus, scrambled};

/// A rule's name, and whether each press must be on a lit cell. The list repeats.
type Rule = (&'static str, &'static [bool]);

const RULES: [Rule; 2] = [("lit-only", &[true]), ("alternate", &[true, false])];

fn sample(side: usize, round: u64) -> String {
    scrambled(side, round.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 20)
}

fn lit_cells(board: &str) -> u64 {
    let states = board.chars().filter_map(|symbol| symbol.to_digit(2));
    states.enumerate().map(|(cell, state)| u64::from(state) << cell).sum()
}

fn flipped_by(side: usize, press: usize) -> u64 {
    plus(side, press).map(|cell| 1 << cell).sum()
}

/// The solver's proved minimum, after a replay of its moves under the rule.
fn fewest(side: usize, board: &str, (name, needs_lit): Rule) -> Option<u128> {
    let answer = answer(json!({"kind": "lights", "board": board, "rule": name}));
    if answer.status() == Status::Unsolvable {
        return None;
    }
    let moves = answer.moves().unwrap();
    let mut lit = lit_cells(board);
    for (step, &must_be_lit) in moves.iter().zip(needs_lit.iter().cycle()) {
        let &Move::Press { switch: press, amount: 1 } = step else {
            panic!("{step:?} is not a press")
        };
        assert_eq!(lit >> press & 1 == 1, must_be_lit, "{name} {board}");
        lit ^= flipped_by(side, press as usize);
    }
    assert_eq!((lit, answer.minimal()), (0, true), "{name} {board}");
    assert_eq!(answer.total(), Some(moves.len() as u128));
    answer.total()
}

/// The fewest presses for each 5 x 5 board, by a breadth-first search back from the dark one.
fn distances(needs_lit: &[bool]) -> Vec<Option<u8>> {
    let flips: Vec<usize> = (0..25).map(|press| flipped_by(5, press) as usize).collect();
    let turns = needs_lit.len();
    let mut by_turn = vec![vec![None; 1 << 25]; turns];
    let mut queue = VecDeque::new();
    for (turn, distances) in by_turn.iter_mut().enumerate() {
        distances[0] = Some(0);
        queue.push_back((0, turn, 0));
    }
    while let Some((after, next_turn, distance)) = queue.pop_front() {
        let turn = (next_turn + turns - 1) % turns;
        for (press, flips) in flips.iter().enumerate() {
            let before = after ^ flips;
            let is_allowed = (before >> press & 1 == 1) == needs_lit[turn];
            if is_allowed && by_turn[turn][before].is_none() {
                by_turn[turn][before] = Some(distance + 1);
                queue.push_back((before, turn, distance + 1));
            }
        }
    }
    by_turn.swap_remove(0)
}

#[test]
fn minima_on_5_by_5_match_a_search_of_every_position() {
    for rule in RULES {
        let distances = distances(rule.1);
        for board in (1..=40).map(|round| sample(5, round)) {
            let plain = distances[lit_cells(&board) as usize].map(u128::from);
            assert_eq!(fewest(5, &board, rule), plain, "{} {board}", rule.0);
        }
    }
}

/// These have too many positions for the plain search, so the minima are this solver's.
#[test]
fn minima_on_6_by_6_stay_as_recorded() {
    let recorded = [
        [Some(25), Some(23)],
        [Some(24), None],
        [Some(21), Some(21)],
        [Some(26), None],
        [Some(19), None],
        [Some(25), Some(21)],
    ];
    for (round, minima) in (1..).zip(recorded) {
        assert_eq!(RULES.map(|rule| fewest(6, &sample(6, round), rule)), minima, "{round}");
    }
}
