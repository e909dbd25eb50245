//! IDA* with each size of tables, and its batches, against plain searches.

use super::ladder::{Ladder, Rungs};
use super::positions::{Positions, padded};
use super::problem::{EMPTY, Motion, OTHER, Problem};
use super::sliding::Sliding;
use super::turning::Turning;
use crate::algebra::permutations::orbits::ANY;
use crate::algebra::permutations::permutation::Permutation;
use crate::budget::Budget;
use crate::random::Random;
use crate::search::{Guide, Puzzle, Verdict, bidirectional, breadth_first, ida_star};

fn length<M>(verdict: Verdict<M>) -> usize {
    let Verdict::Solved(moves) = verdict else { panic!("a scrambled puzzle has an answer") };
    moves.len()
}

/// Some pieces are alike, and some places may hold anything.
fn scrambled(
    motion: Motion,
    mut board: Vec<u8>,
    moves: usize,
    random: &mut Random,
) -> (Problem, Vec<u8>) {
    let mut goal = board.clone();
    for _ in 0..random.below(4).saturating_sub(1) {
        goal[random.below(board.len())] = ANY;
    }
    board
        .iter_mut()
        .filter(|colour| **colour != EMPTY && !goal.contains(colour))
        .for_each(|colour| *colour = OTHER);
    let problem = Problem::new(motion, &board, goal);
    let positions = Positions::<16>::new(&problem);
    let mut state = padded(&board);
    for _ in 0..moves {
        let mut legal = Vec::new();
        positions.moves(&state, |action| legal.push(action));
        state = positions.apply(&state, &legal[random.below(legal.len())]);
    }
    let board = state[..board.len()].to_vec();
    (problem, board)
}

fn agrees_on_every_rung<L: Ladder<16>>(problem: &Problem, board: &[u8]) {
    let budget = Budget::unlimited();
    let positions = Positions::<16>::new(problem);
    let fewest = length(breadth_first(&positions, padded(board), &budget).verdict);
    if !problem.goal.contains(&ANY) {
        assert_eq!(
            length(
                bidirectional(&positions, padded(board), padded(&problem.goal), &budget).verdict
            ),
            fewest
        );
    }
    for rung in L::Tables::rungs(problem).into_iter().filter(|rung| rung.bytes < 5e5) {
        let tables = L::Tables::build(problem, rung, &budget).unwrap();
        let (puzzle, start) = L::start(&positions, &tables, board);
        let mut level = vec![start.clone()];
        for most in (0..fewest).rev().take(5) {
            let (mut fast, mut plain) = (Vec::new(), Vec::new());
            puzzle.successors_within(&level, most, &mut fast);
            for state in &level {
                puzzle.moves(state, |action| plain.push(puzzle.apply(state, &action)));
            }
            plain.retain(|state| puzzle.estimate(state) <= most);
            assert!(
                fast.iter()
                    .map(|state| puzzle.key(state))
                    .eq(plain.iter().map(|state| puzzle.key(state)))
            );
            level = fast;
        }
        let Verdict::Solved(actions) = ida_star(&puzzle, start, &budget).verdict else {
            panic!("no answer")
        };
        let actions: Vec<usize> = actions.into_iter().map(usize::from).collect();
        assert_eq!(actions.len(), fewest, "{} pieces of {board:?} in {problem:?}", rung.pieces);
        assert!(problem.is_solved(&problem.after(board, &actions)));
    }
}

fn colours(places: usize, random: &mut Random) -> Vec<u8> {
    let colours = [places, places, places - 1, 3][random.below(4)];
    let mut board: Vec<u8> = (0..places).map(|place| EMPTY + 1 + (place % colours) as u8).collect();
    random.shuffle(&mut board);
    board
}

#[test]
fn sliding_tables_keep_the_shortest_answer() {
    let mut random = Random(1);
    for _ in 0..150 {
        let (columns, places) = [(3, 9), (3, 9), (4, 8), (2, 8)][random.below(4)];
        let hole = random.below(4 * places);
        let pairs = (0..places).flat_map(|one| [(one, one + 1), (one, one + columns)]);
        let pairs = pairs.filter(|&(one, other)| {
            other < places
                && (other - one > 1 || other % columns > 0)
                && one != hole
                && other != hole
        });
        let slides = pairs.flat_map(|(one, other)| [(one, other), (other, one)]).collect();
        let mut board = colours(places, &mut random);
        for _ in 0..=random.below(4) / 3 {
            board[(hole + 1 + random.below(places - 1)) % places] = EMPTY;
        }
        let (problem, board) =
            scrambled(Motion::Sliding { columns, slides }, board, 90, &mut random);
        agrees_on_every_rung::<Sliding<16, 8>>(&problem, &board);
    }
}

#[test]
fn turning_tables_keep_the_shortest_answer() {
    let mut random = Random(2);
    for _ in 0..150 {
        let places = 6 + random.below(4);
        let generator = |_| {
            let mut order: Vec<usize> = (0..places).collect();
            random.shuffle(&mut order);
            let cycles = order[random.below(places - 2)..].chunks(2 + random.below(5));
            Permutation::from_cycles(places, &cycles.map(Vec::from).collect::<Vec<_>>())
        };
        let generators: Vec<Permutation> = (0..3).map(generator).collect();
        let powers = [&[1][..], &[1, -1], &[1, -1, 2, -2]][random.below(3)];
        let actions = generators
            .iter()
            .flat_map(|generator| powers.iter().map(|&power| generator.power(power)));
        let actions = actions.filter(|action| !action.is_identity()).collect();
        let board = colours(places, &mut random);
        let (problem, board) =
            scrambled(Motion::Turning { generators, actions }, board, 10, &mut random);
        agrees_on_every_rung::<Turning<16>>(&problem, &board);
    }
}
