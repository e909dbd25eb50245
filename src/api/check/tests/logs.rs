use serde_json::Value;

use super::{check, differing, machine, report, solved};
use crate::api::check::report::Question;
use crate::api::outcome::Part;
use crate::format::answers::Said;
use crate::format::machines::write;
use crate::format::text::joined;
use crate::random::Random;
use crate::words::phrase::english;

#[test]
fn each_recorded_log_differs_on_its_lines() {
    for line in include_str!("../../../../tests/cases/answers.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let text = |name: &str| case[name].as_str().unwrap();
        let part = if case["part"] == 1 { Part::Lights } else { Part::Joltage };
        for given in [Some(part), None] {
            let check = check(text("machines"), text("log"), given)
                .unwrap_or_else(|fault| panic!("{}: {fault}", text("name")));
            let lines: Vec<usize> = differing(&check).iter().map(|index| index + 1).collect();
            assert_eq!((check.part, check.unchecked), (part, 0), "{}", text("name"));
            assert_eq!(Value::from(lines), case["differs"], "{}", text("name"));
        }
    }
}

/// `@` is the answer, `#` and `$` the machine from 1 and from 0, `~` its lights' answer, `^` the sum
/// so far, `?` any number, `M` its text and `T` its targets. With `true`, it names its machine.
const STYLES: [(&str, bool); 27] = [
    ("@", false),
    ("@.0", false),
    ("Some(@)", false),
    ("Result: \u{1b}[33m@n\u{1b}[39m", false),
    ("~ @", false),
    ("~\n@", false),
    ("sum so far ^", false),
    ("? states, best @, took ?.5 ms", false),
    ("[12:04:5#] INFO solved in @ presses", false),
    ("presses=[?, ?, ?] total=@", false),
    ("Optimal\nObjective value: @.00000000\nNodes: ?", false),
    ("[(0, 1), (1, 2), (2, 1)] [?, ?] @", false),
    ("worker 1 finished job $ with @", true),
    ("thread(5) $ @", true),
    ("#,@", true),
    ("$;?;@;?", true),
    ("Machine #: @ presses (total ^)", true),
    ("Machine # total: @ (?ms)", true),
    ("@ presses for machine #", true),
    ("line $ -> part1: ~, part2: @", true),
    ("Part 1, machine #: ~\nPart 2, machine #: @", true),
    ("Machine #\n  tried: ?\n  @", true),
    ("machine #: found ?\nmachine #: found @", true),
    ("{\"machine\": #, \"nodes\": ?, \"presses\": @}", true),
    ("M -> @", true),
    ("M\nfree variables: ?\nminimum: @", true),
    ("target [T]: @", true),
];

#[test]
fn a_log_in_any_style_blames_exactly_the_machines_that_are_wrong() {
    let mut random = Random(41);
    for round in 0..30 * STYLES.len() {
        let (style, is_named) = STYLES[round % STYLES.len()];
        let machines: Vec<_> =
            (0..6 + random.below(12)).map(|_| machine(&mut random, 2, 40)).collect();
        let text = joined(machines.iter().map(write::machine), "\n");
        let list = solved(&text);
        let mut wrong: Vec<usize> =
            (0..random.below(3)).map(|_| random.below(machines.len())).collect();
        wrong.sort_unstable();
        wrong.dedup();
        let mut sum = 0;
        let mut entries = Vec::new();
        for (index, machine) in machines.iter().enumerate() {
            let total = |part| list.machines[index].part(part).unwrap().total().unwrap();
            let theirs = total(Part::Joltage) + u128::from(wrong.contains(&index));
            sum += theirs;
            let mut fill = |mark: char| match mark {
                '@' => theirs.to_string(),
                '#' if style.starts_with("[12") => (index % 10).to_string(),
                '#' => (index + 1).to_string(),
                '$' => index.to_string(),
                '~' => total(Part::Lights).to_string(),
                '^' => sum.to_string(),
                '?' => random.below(5000).to_string(),
                'M' if style.starts_with("M ") || style.starts_with("M\n") => {
                    write::machine(machine)
                }
                'T' => joined(&machine.targets, ", "),
                _ => mark.to_string(),
            };
            entries.push(style.chars().map(&mut fill).collect::<String>());
        }
        if is_named && random.below(2) == 0 {
            entries.rotate_left(1 + random.below(3));
        }
        let title = ["", "Day 10\n", "Read the input in 3 ms\n"][random.below(3)];
        let ending = ["", "\n", "\nTotal: @\nTime: 12 ms", "\nPart 2: @"][random.below(4)];
        let log = format!("{title}{}{}", entries.join("\n"), ending.replace('@', &sum.to_string()));
        let check = check(&text, &log, None).unwrap_or_else(|fault| panic!("{fault}\n{log}"));
        assert_eq!(
            (check.part, differing(&check), check.unchecked),
            (Part::Joltage, wrong, 0),
            "{log}"
        );
    }
}

/// Their answers are 10, 1,012, 11 and 25.
const FOUR: &str = "(0) {10}\n(0) {1012}\n(0) {11}\n(0) {25}";

#[test]
fn lists_totals_and_thousands_are_read() {
    let logs = [
        "[10, 1012, 11, 25]",
        "[10, 1012, 11, 25]\n1058",
        "10\n1,012\n11\n25\n1,058",
        "array([  10, 1012,\n   11,   25])",
        "{0: 10, 1: 1012, 2: 11, 3: 25}",
        r#"[{"id":1,"n":10},{"id":2,"n":1012},{"id":3,"n":11},{"id":4,"n":25}]"#,
        "line 3: 10\nline 4: 1012\nline 5: 11\nline 6: 25",
        "1.0e1\n1.012e+03\n11.000000001\n25.",
        "4\n10\n1012\n11\n25",
        "7\n10\n1012\n11\n25\n1058",
        "search 10\nsearch 1012\nsearch 11\ngauss 25",
        "4 machines\n10\n1012\n11\n25",
    ];
    for log in logs {
        let check = check(FOUR, log, None).expect(log);
        assert_eq!((check.agreed, check.differences.len()), (4, 0), "{log}");
    }
}

#[test]
fn a_failure_in_any_words_is_no_solution() {
    for failure in
        ["failed", "unsat", "None", "-1", "inf", "no solution found", "18446744073709551615"]
    {
        for style in ["@", "Machine #: @", "#/4 best @ after 7 nodes"] {
            let line =
                |(number, answer): (&str, &str)| style.replace('#', number).replace('@', answer);
            let log =
                [("1", "10"), ("2", "1012"), ("3", failure), ("4", "25")].map(line).join("\n");
            let check = check(FOUR, &log, None).expect(&log);
            assert_eq!(
                (differing(&check), check.differences[0].theirs),
                (vec![2], Said::NoSolution),
                "{log}"
            );
        }
    }
    let log = "best: 10\nbest: 1012\nCould not solve it: FAILED after 900 nodes\nbest: 25";
    assert_eq!(differing(&check(FOUR, log, None).unwrap()), [2]);
}

#[test]
fn a_float_just_below_is_rounded_with_a_warning() {
    let check = check(FOUR, "9.9999999999999\n1012.0\n11.0\n25.0", None).unwrap();
    assert_eq!(check.agreed, 4);
    assert!(english(check.notes[0].clone()).contains("9.9999999999999 as 10"));
}

#[test]
fn a_lost_answer_shifts_no_other() {
    for log in ["Machine 1: 10\nMachine 3: 11\nMachine 4: 25", "10\ntimeout\n11\n25"] {
        let check = check(FOUR, log, None).expect(log);
        assert_eq!((check.agreed, check.unchecked), (3, 1), "{log}");
        assert_eq!(check.is_passed(), !log.contains("timeout"), "{log}");
    }
    for log in ["10\n11\n25", "10\n11\n25\nPart 2: 46", "10\n11\n25\ndone after 46 presses"] {
        assert!(check(FOUR, log, None).expect_err(log).contains("only 3 answers for 4"), "{log}");
    }
    for log in ["1058", "Part 1: 7\nPart 2: 1058"] {
        assert!(check(FOUR, log, None).expect_err(log).contains("a total cannot show"), "{log}");
    }
}

#[test]
fn a_log_that_was_probably_misread_blames_nothing() {
    let logs = [
        "1: 388 nodes, depth 7\n2: 261 nodes, depth 4\n3: 135 nodes, depth 9\n4: 494 nodes, depth 3",
        "nodes: 388\nnodes: 261\nnodes: 135\nnodes: 494",
        "File a, line 31\nFile b, line 22\nFile c, line 12\nFile d, line 9",
        "25\n11\n10\n1012",
    ];
    for log in logs {
        assert!(check(FOUR, log, None).expect_err(log).contains("probably misread"), "{log}");
    }
}

#[test]
fn another_column_can_be_chosen() {
    let log =
        "bound 10, got 12\nbound 1012, got 1012\nbound 11, got 11\nbound 25, got 25".to_owned();
    let with = |column| report(FOUR, &Question { log: log.clone(), part: None, column });
    let own = with(None).unwrap();
    assert_eq!((own.taken, own.columns.len(), own.columns[1].agreed), (1, 2, 3));
    assert_eq!(own.columns[1].sample[0].before, "bound 10, got ");
    assert_eq!(differing(&own.check.unwrap()), [0]);
    assert!(with(Some(1)).unwrap().check.unwrap().is_passed());
    assert!(with(Some(3)).unwrap_err().contains("no column 3"));
}

#[test]
fn many_failures_fractions_and_sections_are_no_misreading() {
    let differ = |log| differing(&check(FOUR, log, Some(Part::Joltage)).expect(log));
    assert_eq!(
        differ("1: None, 7 nodes\n2: None, 9 nodes\n3: 11, 4 nodes\n4: None, 8 nodes"),
        [0, 1, 3]
    );
    assert_eq!(differ("10\nCould not solve\n21/2\n25"), [1, 2]);
    assert_eq!(differ("Part 1\n1\n1\n1\n1\nPart 2\n11\n1013\n12\n25"), [0, 1, 2]);
    let done = "Machine 1: done\nMachine 2: done\nMachine 3: done\nMachine 4: done";
    assert!(check(FOUR, done, None).unwrap_err().contains("only numbers count the machines"));
}

#[test]
fn no_log_of_a_buggy_program_passes() {
    for line in include_str!("../../../../tests/cases/logs.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let text = |name: &str| case[name].as_str().unwrap();
        let check = check(text("machines"), text("log"), None)
            .unwrap_or_else(|_| panic!("{}", text("name")));
        let lines: Vec<usize> = differing(&check).iter().map(|index| index + 1).collect();
        assert!(!check.is_passed(), "{}", text("name"));
        assert_eq!(check.part == Part::Lights, case["part"] == 1, "{}", text("name"));
        assert!(
            case["differs"].is_null() || case["differs"] == Value::from(lines),
            "{}",
            text("name")
        );
    }
}

#[test]
fn labels_decide_which_column_is_the_programs_own() {
    let cases: [(&str, &[usize]); 9] = [
        ("mine ? expected @", &[2]),
        ("expected: @, actual: ?", &[2]),
        ("? (should be @)", &[2]),
        ("@ ?", &[2]),
        ("? @", &[2]),
        ("z3=@ dfs=?", &[2]),
        ("greedy ?, best @", &[]),
        ("got @, reference ?", &[]),
        ("found ?\nfound @", &[]),
    ];
    for (style, wrong) in cases {
        let line = |(right, other)| style.replace('@', right).replace('?', other);
        let log = [("10", "10"), ("1012", "1012"), ("11", "13"), ("25", "25")].map(line).join("\n");
        assert_eq!(differing(&check(FOUR, &log, None).expect(&log)), wrong, "{log}");
    }
    let table = "id,lower bound,presses\n1,10,10\n2,1012,1012\n3,9,11\n4,25,25";
    assert!(check(FOUR, table, None).unwrap().is_passed());
}

#[test]
fn both_parts_are_checked() {
    let machines = "[#] (0) {11}\n[#] (0) {31}\n[.] (0) {20}\n[#] (0) {45}";
    for style in ["p1=~ p2=@", "~ @", "lights: ~\njoltage: @"] {
        let checked = |answers: [(&str, &str); 4]| {
            let log =
                answers.map(|(one, two)| style.replace('~', one).replace('@', two)).join("\n");
            check(machines, &log, None).expect(&log)
        };
        let first = checked([("2", "11"), ("2", "31"), ("1", "20"), ("1", "45")]);
        assert_eq!((first.part, differing(&first)), (Part::Lights, vec![0, 1, 2]), "{style}");
        let both = checked([("2", "11"), ("1", "33"), ("0", "20"), ("1", "45")]);
        assert_eq!((both.part, differing(&both)), (Part::Joltage, vec![1]), "{style}");
        assert!(english(both.notes[0].clone()).contains("Part 1"), "{style}");
    }
}

#[test]
fn a_crash_is_no_success() {
    let trace =
        "Traceback (most recent call last):\n  File \"a.py\", in solve\nIndexError: list index";
    let logs = [
        format!("machine 1: 10\nmachine 2: 1012\n{trace}"),
        "machine 1: 10\nmachine 2: 1012\nTerminated".to_owned(),
        "10\n1012\nthread 'main' panicked at src/main.rs:11:25:".to_owned(),
        "1: error\n2: error\n3: error\n4: error".to_owned(),
    ];
    for log in logs {
        assert!(!check(FOUR, &log, None).is_ok_and(|check| check.is_passed()), "{log}");
    }
}

#[test]
fn a_total_that_is_not_the_sum_is_named() {
    let notes = |ending| {
        check(FOUR, &format!("1: 10\n2: 1012\n3: 11\n4: 25\n{ending}"), None).unwrap().notes
    };
    assert!(english(notes("Part 2: 1033").remove(0)).contains("line 5"));
    for ending in ["Part 2: 1058", "Part 1: 7", "Total nodes: 900"] {
        assert_eq!(notes(ending), [], "{ending}");
    }
}
