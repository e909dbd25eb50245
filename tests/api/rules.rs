//! Turns, cycles, locked switches, open goals, graphs, and a goal for Hanoi.

use lamplighter::Status;
use serde_json::{Value, json};

use crate::{answer, try_solve, with_notes_apart};

fn lights(mut fields: Value) -> Value {
    fields["kind"] = "lights".into();
    fields
}

fn outcome(fields: Value) -> Value {
    with_notes_apart(&try_solve(lights(fields)).unwrap()).0
}

#[test]
fn the_known_cases_have_their_minima_or_a_witness() {
    for line in include_str!("../cases/rules.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let name = &case["name"];
        let answer = answer(case["request"].clone());
        assert_eq!(answer.total(), case["total"].as_u64().map(u128::from), "{name}");
        assert!(answer.minimal() || answer.witness().is_some(), "{name}");
    }
}

#[test]
fn amounts_are_signed_and_presses_go_forwards() {
    let panes =
        |turns| outcome(json!({"board": "0134", "states": 5, "pattern": "1", "turns": turns}));
    for (turns, total) in [("both", 4), ("any", 3)] {
        let panes = panes(turns);
        assert_eq!(panes["amounts"], json!([0, -1, 2, 1]));
        assert_eq!(panes["presses"], json!([0, 4, 2, 1]));
        assert_eq!(panes["total"], total);
    }
    assert_eq!(panes("forward").get("amounts"), None);
}

#[test]
fn large_cycles_are_solved_exactly() {
    let cycles = "251,241,239,233,229,227";
    let one_switch = json!({"board": "1 1 1 1 1 1", "cycles": cycles, "wiring": "(0,1,2,3,4,5)"});
    assert_eq!(outcome(one_switch)["total"], 251u64 * 241 * 239 * 233 * 229 * 227 - 1);
    for turns in ["forward", "both", "any"] {
        let wiring = "(0,1) (1,2) (2,3:2) (3,4) (4,5:-1) (5,0)";
        let ring =
            json!({"board": "9 80 7 60 5 40", "cycles": cycles, "wiring": wiring, "turns": turns});
        assert!(answer(lights(ring)).minimal(), "{turns}");
    }
}

#[test]
fn gears_that_agree_only_at_a_state_that_one_lacks_have_a_witness() {
    let gears =
        answer(lights(json!({"board": "02", "cycles": "2,3", "wiring": "(0)", "goal": "same"})));
    assert_eq!(gears.status(), Status::Unsolvable);
    assert_eq!(gears.witness().unwrap().to_vec(), [0, 2]);
}

#[test]
fn each_field_is_read_as_people_write_it() {
    let graph = json!({"board": "1001", "edges": "0-1 1-2 2>3"});
    let goal = json!({"board": "101/011/110", "goal": "100/??1/???"});
    let gears = json!({"board": "1 0 2", "cycles": "3,4,12", "locked": "0,2", "pattern": "111"});
    let cases = [
        (
            &graph,
            "edges",
            vec!["0-1, 1-2, 2->3", "0 - 1\r\n1 – 2\r\n3 <- 2\r\n", "0<->1-2→3;1-0 1-1"],
        ),
        (&gears, "cycles", vec!["3 4 12", "[3, 4, 12]", "3;4;12\n"]),
        (&gears, "locked", vec!["2 0 2", "[0, 2]"]),
        (&gears, "board", vec!["102", "1,0,2"]),
        (
            &goal,
            "goal",
            vec![
                "1 0 0\n? ? 1\n? ? ?",
                "100\r\n??1\r\n???\r\n",
                "100??1???",
                "#..\n??#\n???",
                "Goal:\n1,0,0\n?,?,1\n?,?,?",
                "[[1,0,0],[null,null,1],[null,null,null]]",
                r#"["100", "??1", "???"]"#,
                "[[1,0,0],[?,?,1],[?,?,?]]",
                "on off off\n? ? on\n? ? ?",
            ],
        ),
        (
            &json!({"board": "101/011/110", "goal": "???/100/???"}),
            "goal",
            vec!["? ? ?\n1 0 0\n? ? ?", "???\n#..\n???"],
        ),
        (
            &json!({"edges": "0-1 1-2"}),
            "edges",
            vec!["[[0,1],[1,2]]", "0 1\n1 2\n", "(0, 1), (1, 2)"],
        ),
    ];
    for (clean, field, texts) in cases {
        for text in texts {
            let mut typed = clean.clone();
            typed[field] = text.into();
            let typed = try_solve(lights(typed)).map(|outcome| with_notes_apart(&outcome).0);
            assert_eq!(typed, Ok(outcome(clean.clone())), "{text}");
        }
    }
    let panes =
        |goal| outcome(json!({"preset": "hypixel-panes", "board": "RRR/RBR/ROR", "goal": goal}));
    assert_eq!(panes("GGG/G?G/???"), panes("333/3?3/???"));
    let from_one = try_solve(lights(json!({"edges": "1-2 2-3", "board": "111"}))).unwrap();
    assert_eq!(
        with_notes_apart(&from_one),
        (outcome(json!({"edges": "0-1 1-2"})), vec!["shape".to_owned()])
    );
    let ignoring = json!({"board": "101/011/110", "goal": "100/001/000", "ignored": "3,4,6,7,8"});
    assert_eq!(outcome(ignoring), outcome(goal));
}

#[test]
fn a_contradiction_names_both_fields_and_a_slip_its_place() {
    let cases = [
        (json!({"turns": "both", "rule": "bounded"}), "turns both cannot go with rule bounded"),
        (json!({"turns": "any", "preset": "gothic-lock"}), "turns any cannot go with rule bounded"),
        (json!({"turns": "any", "rule": "lit-only"}), "turns any cannot go with rule lit-only"),
        (json!({"edges": "0-1", "wiring": "(0)"}), "edges cannot go with wiring"),
        (json!({"edges": "0-1", "pattern": "plus"}), "edges cannot go with pattern"),
        (json!({"edges": "0-1", "wrap": "x"}), "edges cannot go with wrap"),
        (json!({"cycles": "3,4,5", "states": 3}), "cycles cannot go with states 3"),
        (json!({"cycles": "3,4"}), "cycles has 2 numbers, but the board has 3 cells"),
        (json!({"cycles": "3,1,4"}), "cycles: a cell has 1 state, but the limit is 2 to 255"),
        (json!({"cycles": "3,2,4", "board": "020"}), "row 1, column 2 is at 2, but cycles"),
        (json!({"cycles": "3,2,4", "goal": "all:2"}), "goal: row 1, column 2 is at 2, but cycles"),
        (json!({"cycles": "251 241 239 233 229 227 223", "board": ""}), "past the limit of 10^15"),
        (json!({"locked": "3"}), "locked: there is no switch 3; they are numbered 0 to 2"),
        (
            json!({"locked": "0-2"}),
            "locked: expected a list of whole numbers such as 2,4, but found \"-2\"",
        ),
        (json!({"locked": "0 1 0"}), "locked: this looks like a picture"),
        (json!({"ignored": "010"}), "ignored: this looks like a picture"),
        (json!({"edges": "3 2\n0 1\n1 2"}), "edges: the first line may be the counts"),
        (json!({"cycles": "3,4/5,6", "board": ""}), "there is no board"),
        (json!({"ignored": "3"}), "ignored: there is no cell 3"),
        (json!({"edges": "0-2 2-3"}), "edges: there is no node 3"),
        (json!({"edges": "0-1 2"}), "edges: node 2 is joined to nothing"),
        (json!({"edges": "0 1 2"}), "edges: node 2 is joined to nothing"),
        (json!({"edges": "a-b"}), "edges: expected the number of a node"),
        (json!({"edges": "0-99999999999999999999"}), "past the limit of 4,096 nodes"),
        (json!({"edges": "0>1", "board": "1_1"}), "edges: node 1 is a hole"),
        (json!({"goal": "0_0"}), "write ?"),
        (json!({"board": "", "size": "65x65", "locked": "0"}), "past the limit of 4,096 cells"),
    ];
    for (mut fields, words) in cases {
        fields.as_object_mut().unwrap().entry("board").or_insert("101".into());
        let message = try_solve(lights(fields)).unwrap_err();
        assert!(message.contains(words), "{message}");
    }
    let hanoi =
        |goal| try_solve(json!({"kind": "hanoi", "start": "000", "goal": goal})).unwrap_err();
    assert_eq!(hanoi("12"), "goal places 2 discs, but start places 3");
    assert!(hanoi("123").starts_with("goal puts disc 3 on \"3\""));
}

#[test]
fn twenty_discs_go_between_positions_on_three_pegs() {
    let start = format!("{}0", "1".repeat(19));
    let goal = format!("{}1", "0".repeat(19));
    let answer = answer(json!({"kind": "hanoi", "start": start, "goal": goal}));
    assert_eq!(answer.total(), Some((1 << 19) + 1));
}
