//! What the fuzzers check. The inputs kept in `tests/cases/fuzz` run as tests too.

use std::cell::Cell;

use crate::algebra::modular::dot;
use crate::api::lights::{describe, resolve};
use crate::api::request::{LightsRequest, MachinesRequest};
use crate::budget::Budget;
use crate::editor::document::Document;
use crate::editor::shelf::Shelf;
use crate::format::error::Error;
use crate::format::machines::{self, Reader};
use crate::format::rules::{PATTERNS, RULES, WRAPS};
use crate::format::text::{decode, joined};
use crate::puzzles::answer::Answer;
use crate::puzzles::counts::Counts;
use crate::puzzles::lights::Lights;
use crate::puzzles::lights::presets::PRESETS;
use crate::puzzles::machine::Machine;

/// It runs out by work and not by time, so that a fault can be reproduced.
fn budget() -> Budget<'static> {
    let looks = Cell::new(0.0);
    Budget::with_clock(1.0, move || looks.replace(looks.get() + 0.02)).memory(32 << 20)
}

fn check_error(error: &Error) {
    assert!(
        error.message.chars().count() < 600 && !error.message.contains(char::is_control),
        "{error:?}"
    );
}

/// What is read is written and read again as the same puzzle.
fn read_lights(request: &LightsRequest) -> Option<Lights> {
    let lights = resolve(request).inspect_err(check_error).ok()?.lights;
    assert!(lights.board.cells.iter().all(|&cell| cell < lights.states || cell == u8::MAX));
    assert_eq!(resolve(&describe(&lights, None)).map(|again| again.lights).as_ref(), Ok(&lights));
    Some(lights)
}

pub fn board(data: &[u8]) {
    let Some((&choice, text)) = data.split_first() else { return };
    let Ok(text) = decode(text.to_vec()) else { return };
    let mut request = LightsRequest::new()
        .states([2, 2, 3, 4, 6, 8, 12, 255][usize::from(choice % 8)])
        .board(&text);
    match (choice / 8 % 8, text.split_once('\n')) {
        (1, Some((symbols, board))) => request = request.symbols(symbols).board(board),
        (2, Some((goal, board))) => request = request.goal(goal).board(board),
        (3, Some((pattern, board))) => request = request.pattern(pattern).board(board),
        (4, _) => request = request.preset(PRESETS[text.len() % PRESETS.len()].name),
        (5, _) => request = request.size("2x3"),
        _ => {}
    }
    read_lights(&request);
}

pub fn wiring(data: &[u8]) {
    read_lights(
        &LightsRequest::new().board("012/2_0/111").states(3).wiring(String::from_utf8_lossy(data)),
    );
}

pub fn flip(data: &[u8]) {
    read_lights(&LightsRequest::new().board(String::from_utf8_lossy(data)));
}

pub fn machine(data: &[u8]) {
    let Ok(text) = decode(data.to_vec()) else { return };
    let (mut reader, mut machine, mut again) =
        (Reader::new(&text), Machine::default(), Machine::default());
    while let Some(entry) = reader.next(&mut machine) {
        if let Some(error) = &entry.error {
            check_error(error);
        } else {
            assert!(
                Reader::new(&machines::write(&machine))
                    .next(&mut again)
                    .is_some_and(|entry| entry.error.is_none())
            );
            assert_eq!(machine, again);
        }
    }
    if let Ok(list) =
        crate::api::machines::solve(&MachinesRequest::new().text(&text), 1.0, None, &budget())
    {
        let _ = crate::api::check::check(&text, &list, &text, None).inspect_err(check_error);
        assert_eq!(
            crate::editor::table::csv(&text, &list).matches("\r\n").count(),
            list.machines.len() + 1
        );
    }
}

pub fn link(data: &[u8]) {
    let text = String::from_utf8_lossy(data);
    assert!(Shelf::read(&text).is_none_or(|shelf| shelf.links.len() <= 12));
    if let Ok((document, bookmark)) = Document::open(&text).inspect_err(check_error)
        && document.weight() < 10_000
    {
        assert_eq!(Document::open(&document.link(bookmark)), Ok((document, bookmark)));
    }
}

/// Builds a small request from the bytes, solves it, and replays the answer.
pub fn solve(data: &[u8]) {
    let mut bytes = data.iter().copied();
    let mut next = |bound: usize| usize::from(bytes.next().unwrap_or(0)) % bound;
    if next(2) == 0 {
        solve_board(&mut next);
    } else {
        solve_machine(&mut next);
    }
}

fn solve_board(next: &mut impl FnMut(usize) -> usize) {
    let (rows, columns, states) =
        (1 + next(10), 1 + next(10), [2, 2, 2, 3, 4, 6, 7, 12, 255][next(9)]);
    let mut request = LightsRequest::new()
        .states(states as u64)
        .any(next(8) == 1)
        .rule(RULES[next(3 + RULES.len()).saturating_sub(3)].0);
    request = request.goal(["off", "on", "same"][next(3)]);
    let (switches, pattern, wrap) = (next(24), next(6), WRAPS[next(4)].0);
    let mut cell = |_| if next(16) == 15 { "_".to_owned() } else { next(states).to_string() };
    request = request
        .size(format!("{rows}x{columns}"))
        .board(joined((0..rows * columns).map(&mut cell), " "));
    request = if switches > 12 {
        let mut group = |_| {
            let (first, amount) = (next(rows * columns), next(5) as i32 - 2);
            format!(
                "({})",
                joined(
                    (first..rows * columns)
                        .step_by(1 + next(9))
                        .map(|cell| format!("{cell}:{amount}")),
                    ","
                )
            )
        };
        request.wiring(joined((12..switches).map(&mut group), ""))
    } else {
        request.pattern(PATTERNS.get(pattern).map_or("row-column", |(name, _)| name)).wrap(wrap)
    };
    if let Some(lights) = read_lights(&request) {
        verify(&lights, &lights.solve(None, &budget()));
    }
}

/// Replays an answer, or checks its witness.
pub fn verify(lights: &Lights, answer: &Answer) {
    assert!(answer.lower_bound() <= answer.total());
    if let Some(moves) = answer.moves() {
        assert!(lights.is_goal(&lights.replay(moves).expect("legal moves")), "{lights:?}");
    } else if let Some(presses) = answer.presses() {
        let mut cells = lights.board.cells.clone();
        for (switch, times) in presses.iter().enumerate().filter(|(_, times)| *times > 0) {
            assert!(lights.has_switch(switch));
            lights.press(&mut cells, switch, times as i32);
        }
        assert!(lights.is_goal(&cells), "{lights:?}");
    } else if let Some(witness) = answer.witness() {
        let weights = witness.slices().0;
        assert!((0..lights.switches()).all(|switch| dot(
            weights,
            &lights.effect(switch),
            lights.states
        ) == 0));
        assert!((0..lights.goals()).all(|which| dot(
            weights,
            &lights.change(which),
            lights.states
        ) != 0));
    } else {
        assert!(
            lights.rule != crate::puzzles::lights::Rule::Free || answer.reason().is_some(),
            "{lights:?}"
        );
    }
}

pub fn verify_joltage(machine: &Machine, answer: &Answer) {
    let targets = machine.targets.iter().map(|&target| u128::from(target));
    assert!(answer.presses().is_none_or(|presses| targets.eq(machine.replay(presses))));
}

fn solve_machine(next: &mut impl FnMut(usize) -> usize) {
    let (width, count, scale) = (1 + next(12), next(18), [1, 1, 1, 8, 1 << 20, 1 << 46][next(6)]);
    let buttons: Vec<u64> =
        (0..count).map(|_| (next(256) << 8 | next(256)) as u64 % (1 << width)).collect();
    let presses: Vec<u64> = (0..count).map(|_| next(256) as u64 * scale + next(4) as u64).collect();
    let mut machine = Machine { width, lights: None, buttons, targets: Vec::new() };
    let (nudge, made) = (next(3 * width), Counts::of_words(&presses));
    machine.targets = machine
        .replay(&made)
        .iter()
        .enumerate()
        .map(|(at, &sum)| sum as u64 + u64::from(at == nudge))
        .collect();
    let answers = crate::api::machines::METHODS
        .map(|(_, method)| machine.solve_joltage(method, &budget()).expect("it has targets"));
    for answer in &answers {
        verify_joltage(&machine, answer);
        if answer.is_final() {
            assert!(nudge < width || answer.total().is_some_and(|total| total <= made.sum()));
            for other in answers.iter().filter(|other| other.total().is_some()) {
                assert!(
                    other.lower_bound() <= answer.total() && answer.total() <= other.total(),
                    "{machine:?}"
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn kept_inputs_and_seeded_changes_to_them_pass() {
        let targets = [
            ("board", board as fn(&[u8])),
            ("flip", flip),
            ("link", link),
            ("machine", machine),
            ("solve", solve),
            ("wiring", wiring),
        ];
        for (name, check) in targets {
            let files = std::fs::read_dir(format!(
                "{}/tests/cases/fuzz/{name}",
                env!("CARGO_MANIFEST_DIR")
            ))
            .unwrap();
            for mut input in files.map(|file| std::fs::read(file.unwrap().path()).unwrap()) {
                let mut random = Random(input.len() as u64);
                for _ in 0..20 {
                    check(&input);
                    let (from, to) = (random.below(input.len()), random.below(input.len()));
                    input[to] = input[from];
                }
            }
        }
    }
}
