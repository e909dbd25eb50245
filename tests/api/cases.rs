//! Every line of the tables in `tests/cases`.

use lamplighter::{Answer, Method, Status};
use serde_json::{Value, json};

use crate::{answer, table, try_solve};

#[test]
fn all_lit_squares_have_their_published_minima() {
    for row in table(include_str!("../cases/squares.tsv")) {
        let side: usize = row[0].parse().unwrap();
        let answer = answer(json!({"kind": "lights", "size": format!("{side}x{side}")}));
        assert_eq!(
            (answer.nullity(), answer.total(), answer.minimal()),
            (row[1].parse().ok(), row[2].parse().ok(), true),
            "{side}"
        );
        let presses = answer.presses().unwrap();
        let pressed = |row: usize, column: usize| {
            if row < side && column < side { presses.get(row * side + column).unwrap() } else { 0 }
        };
        for (row, column) in (0..side * side).map(|at| (at / side, at % side)) {
            let around = [
                (row, column),
                (row + 1, column),
                (row, column + 1),
                (row.wrapping_sub(1), column),
                (row, column.wrapping_sub(1)),
            ];
            assert_eq!(
                around.iter().map(|&(row, column)| pressed(row, column)).sum::<u64>() % 2,
                1
            );
        }
    }
}

fn numbers(list: &str) -> Vec<u128> {
    list.split(',').map(|number| number.parse().unwrap()).collect()
}

/// What the presses add to each counter.
fn replay(machine: &str, answer: &Answer, counters: usize) -> Vec<u128> {
    let mut sums = vec![0; counters];
    for (group, times) in machine.split('(').skip(1).zip(answer.presses().unwrap().iter()) {
        for counter in numbers(group.split(')').next().unwrap()) {
            sums[counter as usize] += u128::from(times);
        }
    }
    sums
}

#[test]
fn machines_have_their_known_minima_by_every_method() {
    for row in table(include_str!("../cases/machines.tsv")) {
        let text = row[3];
        let targets = numbers(text.split(['{', '}']).nth(1).unwrap());
        for method in ["auto", "lattice", "parity"]
            .into_iter()
            .filter(|&method| method != "parity" || targets.len() <= 10)
        {
            let outcome =
                try_solve(json!({"kind": "machines", "text": text, "method": method})).unwrap();
            let line = &outcome.machines().unwrap().machines[0];
            let (lights, joltage) = (line.lights.as_ref().unwrap(), line.joltage.as_ref().unwrap());
            assert_eq!(
                (lights.total(), joltage.total()),
                (row[0].parse().ok(), row[1].parse().ok()),
                "{method}: {}",
                row[2]
            );
            assert!(
                [lights, joltage]
                    .iter()
                    .all(|part| part.minimal() || part.status() == Status::Unsolvable)
            );
            assert!(
                method == "auto"
                    || (joltage.method() == Some(Method::Parity)) == (method == "parity")
            );
            if joltage.minimal() {
                assert_eq!(replay(text, joltage, targets.len()), targets);
            }
            if lights.minimal() {
                let lit: String = replay(text, lights, targets.len())
                    .iter()
                    .map(|sum| if sum % 2 == 1 { '#' } else { '.' })
                    .collect();
                assert!(text.starts_with(&format!("[{lit}]")));
            }
        }
    }
}

/// What the message must say, for causes that are described and not quoted.
fn wording(cause: &str) -> &str {
    cause.strip_suffix(", and how to say").unwrap_or(cause)
}

#[test]
fn typed_input_reads_as_its_clean_form_or_names_its_fault() {
    for line in include_str!("../cases/typed.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let (name, request) = (&case["name"], &case["request"]);
        let outcome = try_solve(request.clone());
        let first = |outcome: &lamplighter::Outcome| {
            outcome.machines().map(|list| list.machines[0].clone())
        };
        if let Some(cause) = case["error"].as_str() {
            let message = outcome.map_or_else(
                |message| message,
                |outcome| first(&outcome).unwrap().error.unwrap().message,
            );
            assert!(message.contains(wording(cause)), "{name}: {message}");
        } else if request["kind"] == "lights" {
            assert_eq!(
                outcome,
                try_solve(json!({"kind": "lights", "board": case["same_as"]})),
                "{name}"
            );
        } else {
            let clean = try_solve(json!({"kind": "machines", "text": case["same_as"]})).unwrap();
            let (typed, clean) = (first(&outcome.unwrap()).unwrap(), first(&clean).unwrap());
            assert_eq!((typed.lights, typed.joltage), (clean.lights, clean.joltage), "{name}");
        }
    }
}
