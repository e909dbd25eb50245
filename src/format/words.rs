//! Answers in plain words, for the page and the command line alike. People count from 1.

use super::text::{counted, grouped, joined};
use crate::budget::{Progress, Stop};
use crate::puzzles::answer::{Answer, Move, Status};
use crate::puzzles::counts::Counts;
use crate::puzzles::lights::{Goal, HOLE, Lights, Rule};

/// The result in a few words, and a sentence on how sure it is. `step` is "press" or "move".
pub fn headline(answer: &Answer, step: &str) -> (String, String) {
    let seen =
        answer.explored().filter(|&states| states > 1).map(|states| counted(states, "position"));
    match (answer.status(), answer.total()) {
        (_, Some(0)) => ("Already solved".to_owned(), "There is nothing to do.".to_owned()),
        (_, Some(total)) if answer.minimal() => {
            (counted(total, step), "The fewest possible, proved.".to_owned())
        }
        (_, Some(total)) => {
            let floor = grouped(answer.lower_bound().unwrap_or(0));
            (
                counted(total, step),
                format!("The best found, not proved the fewest. No answer has fewer than {floor}."),
            )
        }
        (Status::Unsolvable, _) => {
            let proof = match seen {
                Some(seen) => {
                    format!("Proved: none of the {seen} that can be reached is the goal.")
                }
                None if answer.witness().is_none() && answer.explored().is_some() => {
                    "Proved: no order of moves that the rules allow ends at the goal.".to_owned()
                }
                None => "Proved.".to_owned(),
            };
            ("No solution".to_owned(), proof)
        }
        _ => {
            let reason = match answer.reason() {
                Some(Stop::Memory) => "Out of memory",
                Some(Stop::Cancelled) => "Stopped",
                _ => "Out of time",
            };
            let after = seen.map(|seen| format!(" after {seen}")).unwrap_or_default();
            (reason.to_owned(), format!("No answer was found{after}. There may still be one."))
        }
    }
}

/// Why a witness proves that there is no solution.
pub fn witness(lights: &Lights, weights: &Counts) -> String {
    let marked = weights.iter().filter(|&weight| weight > 0).count();
    let states = u64::from(lights.states);
    let sum = |cells: &[u8]| {
        let terms = cells.iter().zip(weights.iter()).filter(|(cell, _)| **cell != HOLE);
        terms.map(|(&cell, weight)| u64::from(cell) * weight).sum::<u64>() % states
    };
    let (now, wanted) = (sum(&lights.board.cells), sum(&lights.goal_board(0)));
    let cells = format!("these {} cells", grouped(marked));
    if states > 2 {
        return format!(
            "Multiply each marked cell's state by its mark, and add them up. No press changes the remainder of that sum \
             on division by {states}. It is {now} now, but {wanted} at the goal."
        );
    }
    match (marked, now, &lights.goal) {
        (1, ..) => "No press changes this cell, and it is not as the goal wants it.".to_owned(),
        (_, 1, Goal::All(0)) => format!(
            "Every press flips an even number of {cells}, and an odd number of them are lit."
        ),
        (_, _, Goal::All(1)) => format!(
            "Every press flips an even number of {cells}, and an odd number of them are unlit."
        ),
        _ => {
            let (now, wanted) = if now == 1 { ("odd", "even") } else { ("even", "odd") };
            format!(
                "Every press flips an even number of {cells}. An {now} number of them are lit, but the goal has an {wanted} number."
            )
        }
    }
}

pub fn place(cell: usize, columns: usize) -> String {
    format!("row {}, column {}", cell / columns + 1, cell % columns + 1)
}

pub fn cell(lights: &Lights, cell: usize) -> String {
    place(cell, lights.board.columns)
}

pub fn switch(lights: &Lights, switch: usize) -> String {
    match (lights.switches() == lights.board.cells.len(), lights.board.rows, lights.rule) {
        (true, 1, Rule::Bounded) => format!("plate {}", switch + 1),
        (true, 2.., _) => cell(lights, switch),
        _ => format!("switch {}", switch + 1),
    }
}

/// A move of a lights puzzle, or of Hanoi or a river if there is none. `made` moves came before.
pub fn step(lights: Option<&Lights>, step: &Move, made: usize) -> String {
    match (step, lights) {
        (&Move::Pair(at, direction), Some(lights)) => {
            let name = switch(lights, at as usize);
            match (lights.rule, name.starts_with("plate"), direction > 0) {
                (Rule::Bounded, true, true) => format!("{name} right"),
                (Rule::Bounded, true, false) => format!("{name} left"),
                (Rule::Bounded, false, true) => format!("{name} up"),
                (Rule::Bounded, false, false) => format!("{name} down"),
                _ => format!("press {name}"),
            }
        }
        (Move::Pair(from, to), None) => format!("peg {} to peg {}", from + 1, to + 1),
        (Move::Crossing { knights, pages }, _) => {
            let group = |noun: &str, people: &[u8]| {
                let plural = if people.len() > 1 { "s" } else { "" };
                (!people.is_empty()).then(|| {
                    format!("{noun}{plural} {}", joined(people.iter().map(|at| at + 1), ", "))
                })
            };
            let crew = joined(
                [group("knight", knights), group("page", pages)].into_iter().flatten(),
                " and ",
            );
            format!("{crew} {}", if made.is_multiple_of(2) { "across" } else { "back" })
        }
    }
}

/// Each run of one move: the moves before it, and its length.
pub fn runs(moves: &[Move]) -> impl Iterator<Item = (usize, usize)> {
    let lengths = moves
        .chunk_by(|left, right| left == right && matches!(left, Move::Pair(..)))
        .map(<[_]>::len);
    lengths.scan(0, |made, len| Some((std::mem::replace(made, *made + len), len)))
}

pub fn run(lights: Option<&Lights>, moves: &[Move], (made, len): (usize, usize)) -> String {
    let words = step(lights, &moves[made], made);
    if len > 1 { format!("{words} ×{len}") } else { words }
}

pub fn progress(progress: &Progress) -> String {
    let parts = [
        Some(format!("{} s", progress.seconds as u64)),
        (progress.explored > 0).then(|| counted(progress.explored, "position")),
        progress
            .fraction
            .filter(|_| progress.explored == 0)
            .map(|fraction| format!("{}% of this step", (100.0 * fraction) as u32)),
        progress.best.map(|best| format!("best so far {}", grouped(best))),
    ];
    joined(parts.into_iter().flatten(), ", ")
}

/// One part of a machine, for a table.
pub fn total(answer: Option<&Answer>) -> String {
    match answer.map(|answer| (answer.status(), answer.total(), answer.minimal())) {
        None => "-".to_owned(),
        Some((_, Some(total), minimal)) => format!("{}{total}", if minimal { "" } else { "≤" }),
        Some((Status::Unsolvable, ..)) => "none".to_owned(),
        Some(_) => "stopped".to_owned(),
    }
}
