//! A finished request gives one outcome, whatever the number of threads.

use lamplighter::{Budget, Request, solve_within};
use serde_json::{Value, json};

use crate::square::scrambled;
use crate::{dice, table};

fn assert_same_on_any_threads(mut request: Value, memory: usize) {
    request["timeLimit"] = 3600.into();
    let request: Request = serde_json::from_value(request).unwrap();
    let on = |threads| solve_within(&request, &Budget::new(3600.0).memory(memory).threads(threads));
    let alone = on(1).unwrap();
    for threads in [2, 5] {
        assert!(on(threads).unwrap() == alone, "{threads} threads");
    }
}

#[test]
fn a_list_of_machines() {
    let known = table(include_str!("../cases/machines.tsv")).map(|row| row[3]);
    let mut lines: Vec<&str> = known.filter(|line| line.len() < 300).collect();
    lines.extend(["a title", "[#] (0", "[##] (0,1) {1,2}", "[#.] (0)\n(1) {4,5}"]);
    let mut below = dice(1);
    let text: Vec<&str> = (0..4000).map(|_| lines[below(lines.len())]).collect();
    assert_same_on_any_threads(json!({"kind": "machines", "text": text.join("\n")}), 1 << 30);
}

#[test]
fn a_pack_with_repeats_holes_and_faults() {
    let mut below = dice(2);
    let board = |_| match below(20) {
        0 => "012/000/000".to_owned(),
        1 => format!("{}_1/010/1{}1", below(2), below(2)),
        2 => "101/010/101".to_owned(),
        3..10 => scrambled(3, below(512) as u64),
        _ => scrambled(5, below(1 << 25) as u64),
    };
    let text: Vec<String> = (0..3000).map(board).collect();
    assert_same_on_any_threads(json!({"kind": "pack", "text": text.join("\n\n")}), 1 << 30);
}

#[test]
fn each_long_proof() {
    let mut below = dice(3);
    let mut switch = |_| (0..100).filter(|_| below(2) == 0).collect::<Vec<_>>();
    let wiring: Vec<Vec<usize>> = (0..125).map(&mut switch).collect();
    assert_same_on_any_threads(
        json!({"kind": "lights", "size": "1x100", "wiring": wiring}),
        1 << 30,
    );
    // With tables, and by sieving.
    for memory in [1 << 30, 32 << 20] {
        assert_same_on_any_threads(json!({"kind": "lights", "size": "65x65"}), memory);
    }
    assert_same_on_any_threads(json!({"kind": "lights", "size": "19x19", "states": 4}), 1 << 30);
    let case: Value =
        serde_json::from_str(include_str!("../cases/frontier.jsonl").lines().last().unwrap())
            .unwrap();
    assert_same_on_any_threads(case["request"].clone(), 1 << 30);
}

#[test]
#[cfg(feature = "cli")]
fn the_flag_takes_a_count() {
    assert_eq!(crate::cli::run("lights --size 3x3 --presses --threads 3", "").1, "101\n010\n101\n");
    let (status, _, errors) = crate::cli::run("lights --size 3x3 --threads 0", "");
    assert!(status == 2 && errors.contains("1..=256"), "{errors}");
}
