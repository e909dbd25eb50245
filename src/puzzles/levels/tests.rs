//! Analysing and generating against counting: every position of a small rule set is solved alone.

use std::collections::{BTreeMap, BTreeSet};

use num_bigint::BigUint;

use super::analyse::Study;
use super::census::Census;
use super::generate::{Criteria, Failure, Fewest, generate};
use super::rule_set::{Level, RuleSet, Turn, settings};
use super::symmetry::Symmetries;
use super::unique::has_one_answer;
use crate::budget::Budget;
use crate::fuzzing::verify;
use crate::puzzles::lights::tests::mixed;
use crate::puzzles::lights::{Board, HOLE, Lights, Rule, replay, solve};
use crate::random::Random;

const RULES: [Rule; 8] = [
    Rule::Free,
    Rule::LitOnly,
    Rule::Free,
    Rule::Alternate,
    Rule::Free,
    Rule::Bounded,
    Rule::Free,
    Rule::AlternateUnlit,
];

/// Each solvable position of a rule set, with its fewest moves.
type Counted = BTreeMap<Vec<u8>, u64>;

fn with_cells(lights: &Lights, cells: &[u8]) -> Lights {
    Lights { board: Board { cells: cells.to_vec(), ..lights.board }, ..lights.clone() }
}

fn all_positions(lights: &Lights) -> Vec<Vec<u8>> {
    let mut all = vec![Vec::new()];
    for (cell, &state) in lights.board.cells.iter().enumerate() {
        let states: Vec<u8> =
            if state == HOLE { vec![HOLE] } else { (0..lights.cycle(cell)).collect() };
        let longer = |start: &Vec<u8>| {
            states.iter().map(|&state| [start, &[state][..]].concat()).collect::<Vec<_>>()
        };
        all = all.iter().flat_map(longer).collect();
    }
    all
}

fn each_rule_set(seed: u64, rounds: usize, mut check: impl FnMut(&RuleSet, &Counted)) {
    let mut random = Random(seed);
    let budget = Budget::unlimited();
    for round in 0..rounds {
        let (rows, columns, states) =
            [(2, 3, 2), (2, 2, 3), (1, 3, 4), (1, 2, 6), (2, 4, 2)][round % 5];
        let lights = mixed(&mut random, rows, columns, states, RULES[round % RULES.len()]);
        let fewest = |cells: Vec<u8>| {
            let total = solve(&with_cells(&lights, &cells), None, &budget).total()?;
            Some((cells, total as u64))
        };
        let counted = all_positions(&lights).into_iter().filter_map(fewest).collect();
        check(&RuleSet::new(lights, &budget).unwrap(), &counted);
    }
}

fn counts(counted: &Counted) -> Vec<usize> {
    let hardest = counted.values().copied().max().unwrap();
    (0..=hardest).map(|moves| counted.values().filter(|&&total| total == moves).count()).collect()
}

/// The different sets of moves that solve a board in the fewest, by trying every sequence.
fn shortest_answers(rules: &RuleSet, cells: &[u8], total: u64) -> usize {
    let is_free = rules.lights.rule == Rule::Free;
    let mut ways = BTreeSet::from([(cells.to_vec(), vec![[0; 2]; rules.lights.switches()])]);
    for made in 0..total as usize {
        for (cells, used) in std::mem::take(&mut ways) {
            for turn in rules.moves().filter(|&turn| rules.allows(&cells, turn, made)) {
                let Turn { switch, times } = turn;
                let mut next = (cells.clone(), used.clone());
                rules.turn(&mut next.0, turn);
                if is_free {
                    let order = rules.equations.prices.order(switch) as i64;
                    next.1[switch][0] = (used[switch][0] + times).rem_euclid(order);
                } else {
                    next.1[switch][usize::from(times < 0)] += 1;
                }
                ways.insert(next);
            }
        }
    }
    ways.iter().filter(|(cells, _)| rules.lights.is_goal(cells)).count()
}

fn made(rules: &RuleSet, criteria: &Criteria) -> (Vec<Level>, Result<(), Failure>) {
    let mut levels = Vec::new();
    let ended = generate(rules, criteria, &Budget::unlimited(), |level| levels.push(level));
    (levels, ended)
}

#[test]
fn an_analysis_agrees_with_counting() {
    each_rule_set(1, 400, |rules, counted| {
        let lights = &rules.lights;
        let budget = Budget::unlimited();
        let expected = counts(counted);
        let hardest = expected.len() as u64 - 1;
        let mut study = Study::new(rules, &budget).unwrap();
        assert!(study.findings.ceiling.is_none_or(|ceiling| ceiling >= hardest), "{lights:?}");
        assert!(study.linear.solvable >= counted.len().into(), "{lights:?}");
        study.complete(&|_| ()).unwrap();
        let findings = study.findings;
        assert_eq!(settings(lights, |_| true), all_positions(lights).len().into());
        assert_eq!(findings.solvable, Some(counted.len().into()), "{lights:?}");
        assert_eq!(
            findings.counts,
            Some(expected.iter().map(|&count| BigUint::from(count)).collect()),
            "{lights:?}"
        );
        let (cells, total) = findings.hardest.unwrap();
        assert_eq!((total, counted[&cells], findings.ceiling), (hardest, hardest, Some(hardest)));
        for quiet in findings.quiet.unwrap() {
            let after = replay::pressed(lights, quiet.iter().map(|times| times as i64));
            let is_kept =
                |cell: usize| !lights.matters(cell) || after[cell] == lights.board.cells[cell];
            assert!((0..after.len()).all(is_kept), "{lights:?}");
        }
        assert_eq!(Census::take(rules, 1.0, u64::MAX, &budget).unwrap().counts(), expected);
        assert_eq!(Census::plainly(rules, u64::MAX, &budget).unwrap().counts(), expected);
    });
}

#[test]
fn a_climb_never_passes_its_aim_and_mostly_reaches_it() {
    let mut climbs = 0;
    let mut reached = 0;
    each_rule_set(2, 160, |rules, counted| {
        let budget = Budget::unlimited();
        let study = Study::new(rules, &budget).unwrap();
        for wanted in counted.values().copied().collect::<BTreeSet<_>>() {
            let level = study.towards(wanted, 1.0, &mut Random(wanted)).unwrap();
            assert!(level.total <= wanted && counted[&level.cells] == level.total);
            climbs += 1;
            reached += usize::from(level.total == wanted);
        }
    });
    assert!(10 * reached > 9 * climbs, "{reached} of {climbs}");
}

#[test]
fn asked_for_too_many_it_makes_exactly_those_that_exist() {
    let mut random = Random(3);
    each_rule_set(3, 200, |rules, counted| {
        let hardest = counts(counted).len() as u64 - 1;
        let least = random.below(hardest as usize + 1) as u64;
        let range = least..=least + random.below(3) as u64;
        let is_unique = random.below(2) == 0;
        let criteria =
            Criteria { fewest: Fewest::Between(range.clone()), count: 1000, seed: 5, is_unique };
        let (levels, ended) = made(rules, &criteria);
        assert_eq!(ended, Err(Failure::Exhausted));
        let mut expected = counted.clone();
        expected.retain(|cells, total| {
            range.contains(total) && (!is_unique || shortest_answers(rules, cells, *total) == 1)
        });
        assert_eq!(levels.len(), expected.len(), "{:?}", rules.lights);
        for level in levels {
            verify::board(&with_cells(&rules.lights, &level.cells), &level.answer);
            assert_eq!(expected.remove(&level.cells), Some(level.total));
        }
        let fewest = Fewest::Between(hardest + 1..=hardest + 9);
        let refusal = Failure::TooHard { known: hardest, ceiling: hardest };
        assert_eq!(made(rules, &Criteria { fewest, ..criteria }).1, Err(refusal));
    });
}

#[test]
fn an_answer_is_unique_when_no_other_moves_are_as_few() {
    each_rule_set(4, 120, |rules, counted| {
        let budget = Budget::unlimited();
        for (cells, &total) in counted.iter().step_by(3) {
            let level = rules.level(cells.clone(), &budget).unwrap();
            let is_unique = shortest_answers(rules, cells, total) == 1;
            assert_eq!(
                has_one_answer(rules, &level, &budget),
                Ok(is_unique),
                "{cells:?} {:?}",
                rules.lights
            );
        }
    });
}

#[test]
fn boards_that_are_images_of_each_other_need_as_many_moves() {
    let mut images = 0;
    each_rule_set(5, 400, |rules, counted| {
        let symmetries = Symmetries::new(&rules.lights);
        for cells in all_positions(&rules.lights) {
            let first = symmetries.first_image(&cells);
            assert_eq!(counted.get(&first), counted.get(&cells), "{:?}", rules.lights);
            images += usize::from(first != cells);
        }
    });
    assert!(images > 1000, "{images}");
}
