//! `lamplighter shrink`, on small programs that have known mistakes.
#![cfg(all(feature = "cli", unix))]

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::try_solve;

const LAMPLIGHTER: &str = env!("CARGO_BIN_EXE_lamplighter");
/// Only the third takes more presses than its highest target.
const LIST: &str = "My input
[##] (0,1) (0) {30,20}
[#..] (0,1,2) (0) (1) {41,17,17}
[###....] (1,2,5,6) (1,3,6) (1,3,4,6) (1,2,4,5) (1,4) (3,4,5) (0,3) (2,6) {8,59,32,46,48,24,52}
(0) (0,1) {9,4}
";
/// Takes each machine's highest target for its answer, and fails on one without both parts.
const HIGHEST: &str = r"
    !/^\[[.#]+\]( \([0-9,]+\))+ \{[0-9,]+\}$/ { exit 1 }
    { count = split($NF, targets, /[{,}]/); most = 0
      for (at = 2; at < count; at++) if (targets[at] + 0 > most) most = targets[at] + 0
      sum += most }";

/// The status, the outcome and the errors.
fn shrink(flags: &[&str], program: &[&str]) -> (i32, Value, String) {
    let mut command = Command::new(LAMPLIGHTER);
    command.args(["shrink", "-", "--json"]).args(flags).arg("--").args(program);
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    child.stdin.take().unwrap().write_all(LIST.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let outcome = serde_json::from_slice(&output.stdout).unwrap_or_default();
    (output.status.code().unwrap(), outcome, String::from_utf8(output.stderr).unwrap())
}

const PATIENT: [&str; 2] = ["--time-limit", "600"];

#[test]
fn a_wrong_program_gets_a_machine_that_can_be_worked_by_hand() {
    let endings = [
        "END { print sum }",
        r#"END { print "Part 1: 3"; print "Part 2: " sum; print "took 12 ms, 5 threads" }"#,
        r#"{ print "machine " NR ": " most } END { print NR " machines, " sum " presses" }"#,
        "END { print 3; print sum }",
        "{ print most }",
        r#"{ print NR ": p1=1 p2=" most } END { print "Total: " sum }"#,
        r#"END { print "Part 2: " sum; print "Part 2 example: 33"; print "Part 2 time: 0.012" }"#,
    ];
    for ending in endings {
        let script = format!("{HIGHEST}\n{ending}");
        for program in [&["awk", &script][..], &["awk", &script, "{}"]] {
            let (status, found, errors) = shrink(&PATIENT, program);
            assert_eq!(
                (status, &found["yours"], &found["ours"]),
                (1, &json!(1), &json!(2)),
                "{errors}"
            );
            assert!(
                errors.contains("wrong on 1 machine") && !errors.contains("Passed over"),
                "{errors}"
            );
            let machine = found["machine"].as_str().unwrap();
            assert!(machine.ends_with("{1,1}"), "{machine}");
            let outcome = try_solve(json!({"kind": "machines", "text": machine})).unwrap();
            let list = outcome.machines().unwrap();
            assert!(list.joltage_total() == Some(2) && list.lights_total() > Some(0), "{machine}");
        }
    }
}

#[test]
fn a_right_program_gets_none_for_either_part() {
    for flags in [&[][..], &["--part", "1"], &["--part", "2"]] {
        for output in [&["--totals"][..], &[]] {
            let program = [&[LAMPLIGHTER, "machines", "{}"], output].concat();
            let (status, found, errors) = shrink(&[flags, &PATIENT].concat(), &program);
            assert_eq!((status, &found["machine"]), (0, &Value::Null), "{errors}");
        }
    }
}

#[test]
fn part_one_is_shrunk_too() {
    let counts_lights = r##"{ sum += gsub(/#/, "#") } END { print sum }"##;
    let (status, found, errors) =
        shrink(&["--part", "1", PATIENT[0], PATIENT[1]], &["awk", counts_lights]);
    assert_eq!((status, &found["yours"], &found["ours"]), (1, &json!(2), &json!(1)), "{errors}");
    assert!(found["machine"].as_str().unwrap().starts_with("[##] (0,1) {"), "{found}");
}

#[test]
fn a_mistake_that_takes_two_machines_keeps_both() {
    let script = r#"echo $(( $("$0" machines --totals "$1" | tail -1) + ($(wc -l < "$1") > 1) ))"#;
    let (status, found, errors) = shrink(&PATIENT, &["sh", "-c", script, LAMPLIGHTER, "{}"]);
    assert_eq!((status, found["machine"].as_str().unwrap().lines().count()), (1, 2), "{errors}");
}

#[test]
fn a_crash_a_hang_and_no_number_are_each_named() {
    let cases: [(&[&str], &[&str], &str); 5] = [
        (
            &PATIENT,
            &["sh", "-c", "echo index out of range >&2; exit 3"],
            "crashed (exit status: 3), saying: index out",
        ),
        (&["--time-limit", "0.05"], &["sleep", "600"], "did not end within 0.05 s"),
        (&PATIENT, &["echo", "done"], "printed no number"),
        (&PATIENT, &["yes"], "more than the limit of 64 MiB"),
        (&PATIENT, &["./no such program"], "cannot start"),
    ];
    for (flags, program, cause) in cases {
        let (status, _, errors) = shrink(flags, program);
        assert!(status == 2 && errors.contains(cause), "{errors}");
    }
}
