//! Rule `bounded`: switches go both ways, and no cell may leave its range.
//!
//! `lock` finds the net moves of each switch. Where `steady` can put just those in a legal order,
//! they are the answer. Otherwise they guide an A* search, and where they do not apply or do not
//! help, the search is breadth-first. `steady` then reorders what it found.

mod lock;
mod loose;
mod packed;
mod steady;
mod steps;

use lock::Lock;
use loose::Loose;
pub use packed::Packed;
use steps::press_of;

use super::press;
use super::rules::{Lights, Reach};
use crate::budget::{Budget, Stop};
use crate::puzzles::answer::Answer;
use crate::search::guided::{self, Aim};
use crate::search::{Search, Verdict, breadth_first};

/// Where all positions fit a word, A* may see so many before the quicker steps of breadth-first
/// search take over.
const GUIDED_STATES: usize = 20_000;

/// The fewest moves, in few runs.
pub fn solve(lights: &Lights, budget: &Budget) -> Answer {
    let reaches: Vec<Reach> = (0..lights.switches()).map(|switch| lights.reach(switch)).collect();
    let lock = Lock::new(lights, &reaches);
    let plain_moves = lock.as_ref().and_then(Lock::net_moves);
    let direct = plain_moves.and_then(|moves| steady::order(lights, &reaches, &moves, moves.len()));
    let search = match direct {
        Some(moves) => Search { explored: moves.len() as u64 + 1, verdict: Verdict::Solved(moves) },
        None => steadied(shortest(lights, &reaches, lock, budget), lights, &reaches),
    };
    press::answer_of(&search.map(press_of), lights.switches())
}

fn steadied(mut search: Search<usize>, lights: &Lights, reaches: &[Reach]) -> Search<usize> {
    if let Verdict::Solved(moves) = &mut search.verdict
        && let Some(fewer) = moves.chunk_by(usize::eq).count().checked_sub(1)
        && let Some(steadier) = steady::order(lights, reaches, moves, fewer)
    {
        *moves = steadier;
    }
    search
}

fn shortest(
    lights: &Lights,
    reaches: &[Reach],
    lock: Option<Lock>,
    budget: &Budget,
) -> Search<usize> {
    let packed = Packed::new(lights);
    if let Some(lock) = lock {
        if lock.is_hopeless() {
            return Search { verdict: Verdict::Unsolvable, explored: 0 };
        }
        let aim = Aim::Shortest(if packed.is_some() { GUIDED_STATES } else { usize::MAX });
        let search = guided::search(&lock, lock.start(), aim, budget).search;
        if packed.is_none() || search.verdict != Verdict::Stopped(Stop::Memory) {
            return search;
        }
    }
    match packed {
        Some(packed) => breadth_first(&packed, packed.pack(&lights.board.cells), budget),
        None => breadth_first(&Loose { lights, reaches }, lights.board.cells.clone(), budget),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fuzzing::verify;
    use crate::puzzles::lights::tests::plain_search;
    use crate::puzzles::lights::{Board, Goal, Rule, Wiring};
    use crate::random::Random;

    fn lock(random: &mut Random, plates: usize) -> Lights {
        let mut reach_of = |plate: usize| -> Reach {
            let amount = |other: usize| match random.below(2 * plates) {
                _ if other == plate => Some((other as u32, 1)),
                0 | 1 => Some((other as u32, 1)),
                2 => Some((other as u32, -1)),
                _ => None,
            };
            (0..plates).filter_map(amount).collect()
        };
        let wiring = Wiring::Listed((0..plates).map(&mut reach_of).collect());
        let cells = (0..plates).map(|_| random.below(7) as u8).collect();
        let goal = if random.below(4) == 0 { Goal::Same } else { Goal::All(3) };
        let board = Board { rows: 1, columns: plates, cells };
        Lights { states: 7, wiring, goal, rule: Rule::Bounded, ..Lights::plain(board) }
    }

    #[test]
    fn the_guided_search_is_as_short_as_the_breadth_first_one() {
        let mut random = Random(48);
        let budget = Budget::unlimited();
        for round in 0..400 {
            let lights = lock(&mut random, 3 + round % 4);
            let packed = Packed::new(&lights).unwrap();
            let plain = breadth_first(&packed, packed.pack(&lights.board.cells), &budget);
            let answer = solve(&lights, &budget);
            verify::board(&lights, &answer);
            assert!(answer.is_final());
            assert_eq!(
                answer.total(),
                Answer::from_search(&plain.map(press_of)).total(),
                "{lights:?}"
            );
        }
    }

    #[test]
    fn the_moves_have_nearly_the_fewest_runs() {
        let mut random = Random(52);
        let mut runs = 0;
        let mut fewest = 0;
        for _ in 0..100 {
            let lights = lock(&mut random, 4);
            let answer = solve(&lights, &Budget::unlimited());
            runs += answer.moves().unwrap_or_default().chunk_by(PartialEq::eq).count();
            fewest += plain_search(&lights).map_or(0, |(_, runs)| runs);
        }
        assert!(fewest > 100 && runs <= fewest + fewest / 10, "{runs} for {fewest}");
    }

    #[test]
    fn twelve_plates_take_few_positions() {
        let mut random = Random(49);
        for _ in 0..100 {
            let lights = Lights { goal: Goal::All(3), ..lock(&mut random, 12) };
            let answer = solve(&lights, &Budget::unlimited().memory(64 << 20));
            verify::board(&lights, &answer);
            assert!(answer.is_final(), "{lights:?}");
        }
    }

    #[test]
    fn the_moves_do_not_depend_on_the_clock() {
        let mut random = Random(50);
        for _ in 0..50 {
            let lights = lock(&mut random, 7);
            let whole = solve(&lights, &Budget::unlimited());
            for answer in (1..4).map(|looks| solve(&lights, &Budget::from_looks(looks))) {
                assert!(answer == whole || answer.reason() == Some(Stop::Time));
            }
        }
    }
}
