//! From the command line to the page and back: `--link` and `solve`.
#![cfg(feature = "cli")]

use std::process::Command;

use serde_json::{Value, json};

use crate::cli::run;
use crate::{try_solve, with_notes_apart};

fn outcome(input: &str) -> Value {
    let (_, output, errors) = run("solve --json --time-limit 3600", input);
    let mut outcome: Value = serde_json::from_str(&output).unwrap();
    assert_ne!(outcome["status"], "error", "{input}: {errors}");
    outcome.as_object_mut().unwrap().remove("notes");
    outcome
}

#[test]
fn a_request_and_its_link_have_the_outcome_that_the_library_gives() {
    let rules = include_str!("../cases/rules.jsonl").lines();
    let rules = rules.map(|line| serde_json::from_str::<Value>(line).unwrap()["request"].take());
    let others = [
        json!({"kind": "lights", "board": [[1, 0, 1, 0, 1, 0, 1, 0, 1]], "goal": [[0, 0, 0, 0, null, 0, 0, 0, 1]]}),
        json!({"kind": "lights", "preset": "gothic-lock", "board": "1444"}),
        json!({"kind": "machines", "text": "[.##.] (3) (1,3) (2) (2,3) (0,2) (0,1) {3,5,4,7}\n".repeat(30)}),
        json!({"kind": "hanoi", "start": "0021", "pegs": 4}),
        json!({"kind": "river", "pairs": 3}),
        json!({"kind": "pieces", "board": "4 1 3/. 2 5"}),
        json!({"kind": "mora-jai", "board": "violet white red/yellow green orange/red green pink", "goal": "yellow pink orange red"}),
        json!({"kind": "custom", "preset": "jugs", "set": "wanted=1"}),
        json!({"kind": "pack", "text": [[[1, 0]], {"name": "B", "board": [[1, 1]]}], "wiring": [[0, 1], [1, [0, -1]]], "states": 3}),
        json!({"kind": "pack", "text": [[[1, 0]], [[1, 1]]], "wiring": [[0, 1], [1, 0]]}),
        json!({"kind": "generate", "board": [[1, null], [1, 1]], "goal": [[null, 0], [0, 1]], "locked": [2, 3], "fewest": 1}),
        json!({"kind": "analyse", "edges": [[0, 1], [1, 2]], "cycles": [2, 3, 2]}),
    ];
    for request in rules.chain(others) {
        let (expected, _) = with_notes_apart(&try_solve(request.clone()).unwrap());
        assert_eq!(outcome(&request.to_string()), expected, "{request}");
        let (status, link, errors) = run("solve --link", request.to_string());
        assert_eq!(status, 0, "{request}: {errors}");
        assert_eq!(outcome(&link), expected, "{link}");
    }
}

#[test]
fn a_link_may_be_an_argument_whole_or_in_part() {
    let link = Command::new(env!("CARGO_BIN_EXE_lamplighter"))
        .args(["lights", "--board", "110/100/000", "--time-limit", "60", "--link"])
        .env("LAMPLIGHTER_URL", "https://example.org/lamplighter")
        .output();
    let link = String::from_utf8(link.unwrap().stdout).unwrap();
    assert_eq!(
        link,
        "https://example.org/lamplighter/#/lights?n=35&v=1&board=110/100/000&timeLimit=60\n"
    );
    let solved = run("lights --board 110/100/000", "");
    for given in
        [link.trim(), "#/lights?board=110/100/000", r#"{"kind":"lights","board":"110/100/000"}"#]
    {
        assert_eq!(run(&format!("solve {given}"), ""), solved);
    }
}

#[test]
fn the_link_of_a_game_that_counts_from_one_has_what_was_typed() {
    let link = run("lights --preset gothic-lock --board 7444 --link", "").1;
    assert_eq!(run("solve", link).1, run("lights --preset gothic-lock --board 7444", "").1);
}

#[test]
fn a_game_under_way_is_solved_from_where_it_stands() {
    assert_eq!(outcome("#/lights?size=3x3&mode=play&played=0,2")["total"], 3);
    assert_eq!(outcome("#/hanoi?discs=3&mode=play&played=0-2")["total"], 6);
}

#[test]
fn nothing_is_proved_of_a_link_that_is_cut_or_not_finished() {
    let refused = [
        ("#/lights?n=35&v=1&board=110/100", "cut short"),
        ("#/lights?board=110/100&cut=true", "cut short"),
        ("#/lights?board=110/100/000&picture=unchecked", "not finished"),
        ("#/lights?preset=light-box", "not finished"),
        ("https://example.org/games/classic/", "a link with its puzzle"),
        ("#.#/...", "command of its kind"),
        ("{\"kind\": \"lights\",\n}", "line 2"),
        (r#"{"kind": "lights", "sise": "3x3"}"#, "unknown field"),
    ];
    for (input, cause) in refused {
        let (status, _, errors) = run("solve", input);
        assert!(status == 2 && errors.contains(cause), "{input}: {errors}");
    }
}

#[test]
fn the_example_of_the_page_never_stands_in_for_a_missing_puzzle() {
    let commands = [
        "solve #/lights",
        "solve #/lights?wrap=both",
        "solve #/hanoi?v=1&pegs=4",
        "solve #/mora-jai",
        "hanoi --link",
        "river --boat 3 --link",
    ];
    for command in commands {
        let (status, _, errors) = run(command, "");
        assert!(status == 2 && errors.contains("no puzzle"), "{command}: {errors}");
    }
}
