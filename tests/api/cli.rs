//! The command line as scripts use it.
#![cfg(feature = "cli")]

use std::io::Write;
use std::process::{Child, Command, Stdio};

const MACHINES: &str =
    "[.##.] (3) (1,3) (2) (2,3) (0,2) (0,1) {3,5,4,7}\n[...] (0,1) (0,2) (1,2) {2,2,2}\n";

fn start(arguments: &str, input: &[u8]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lamplighter"));
    command.args(arguments.split(' ')).current_dir(env!("CARGO_TARGET_TMPDIR"));
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A refusal may come before all the input is taken.
    let _ = child.stdin.take().unwrap().write_all(input);
    child
}

/// The status, the output and the errors.
pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> (i32, String, String) {
    let output = start(arguments, input.as_ref()).wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn output_for_scripts_is_exact() {
    let json = r#"{"status":"solved","total":5,"minimal":true,"lowerBound":5,"presses":[1,0,1,0,1,0,1,0,1],"nullity":0}"#;
    assert_eq!(run("lights --size 3x3 --json", "").1.trim(), json);
    assert_eq!(run("lights - --presses", "111\n111\n111").1, "101\n010\n101\n");
    assert_eq!(run("lights --preset genshin-cubes --presses", "30212").1, "00132\n");
    assert_eq!(run("lights --states 12 --pattern 1 --presses", "1 0\n2 11").1, "11 0\n10 1\n");
    assert_eq!(run("machines --totals", MACHINES).1, "2\n13\n");
    assert_eq!(run("machines --totals", "(0) {4}").1, "-\n4\n");
    assert!(
        run("machines --json", "(0) {9007199254740992}")
            .1
            .contains(r#""joltageTotal":"9007199254740992""#)
    );
    assert!(run("hanoi --discs 2 --json", "").1.contains(r#""moves":[[0,1],[0,2],[1,2]]"#));
    assert!(
        run("river --pairs 1 --json", "").1.contains(r#""moves":[{"knights":[0],"pages":[0]}]"#)
    );
}

#[test]
fn the_status_says_what_happened() {
    assert_eq!(run("lights", "1000/0000/0000/0000").0, 1);
    // This search cannot end within its memory, so it stops however fast the machine is.
    assert_eq!(run("hanoi --start 01234012340123401234 --pegs 5 --time-limit 1e-9", "").0, 3);
    assert_eq!(run("machines", format!("{MACHINES}[#.] (0,1) {{1,1}}")).0, 1);
    let (status, output, errors) = run("machines", format!("[#.] (0,1)\n\n[#] (\n{MACHINES}"));
    assert!(status == 2 && errors.contains("line 3") && output.contains("Read 4 machines"));
    let (status, output, errors) = run("lights", "12");
    assert!(status == 2 && output.is_empty() && errors.contains("column 2"));
    assert!(run("machines", "\n".repeat(1_200_000)).2.contains("1,000,000 lines"));
}

#[test]
fn powershell_files_are_read() {
    let bytes: Vec<u8> =
        format!("\u{feff}{MACHINES}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(run("machines --totals", bytes).1, "2\n13\n");
}

#[test]
fn checking_names_the_machines_that_differ() {
    let directory = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(directory.join("wrong.txt"), "machine 1: 10\nmachine 2: 6.0\nTotal: 16\n")
        .unwrap();
    std::fs::write(directory.join("right.txt"), "[2, 0]").unwrap();
    std::fs::write(directory.join("total.txt"), "16").unwrap();
    assert!(run("machines --check total.txt", MACHINES).2.contains("a total cannot show"));
    let (status, output, _) = run("machines --check wrong.txt", MACHINES);
    assert!(
        status == 1 && output.contains("line 2: 6 is too high by 3") && !output.contains("line 1"),
        "{output}"
    );
    assert_eq!(
        run("machines --check right.txt", MACHINES),
        (0, "Part 1 (lights): no difference in 2 answers.\n".to_owned(), String::new())
    );
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = start("hanoi --discs 16", b"");
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn typed_numbers_count_as_their_game_does_or_are_asked_about() {
    let lock = |arguments| run(&format!("lights --preset gothic-lock --board {arguments}"), "");
    let (status, output, errors) = lock("4444");
    assert!(status == 2 && output.is_empty() && errors.contains("--symbols 1234567"), "{errors}");
    assert!(lock("4444 --symbols 1234567").1.contains("Already solved"));
    assert!(lock("7444").1.contains("1. plate 1 right ×3"));
    assert!(lock("0333").1.contains("1. plate 1 left ×3"));
    assert!(lock("3333 --json").1.contains(r#""total":0"#));
}

#[test]
fn a_question_has_its_choices_in_json_and_as_flags() {
    let list = "[0,1,0,1,1,1,0,1,0]";
    let (status, output, _) = run("lights --json", list);
    let question: serde_json::Value = serde_json::from_str(&output).unwrap();
    assert_eq!((status, &question["status"]), (2, &"error".into()));
    assert_eq!(question["choices"][0]["fields"]["size"], "3x3");
    assert!(run("lights", list).2.contains("--size 1x9"));
}

#[test]
fn each_game_is_spoken_of_as_its_players_do() {
    let cases = [
        ("gothic-lock --board 2444 --symbols 1234567", "1. plate 1 left ×2"),
        ("gothic-lock --board 3335 --symbols 0123456", "1. plate 4 right ×2"),
        ("light-box --board 1111011111111111111111111 --wiring (0)(4)", "switch B: 1 press"),
        ("lockbox --board 1000000000000000000000000", "sword counts 0, bow 1"),
        ("lights-out-2000 --board 1000000000000000000000000", "row 1, column 1 to off"),
        (
            "alien-tiles --board 0000000000000000000000000000000000000000000000000 --goal all:2",
            "14 presses",
        ),
        ("alien-tiles --goal all:2", "The goal: all blue."),
        ("fridge", "The goal: all level."),
        ("merlin --board 111101110 --rule alternate-unlit", "press key "),
        (
            "arrows-hard --board 1000000000000000000000000000000000000",
            "column 1, cell 1 from the top to facing up",
        ),
    ];
    for (arguments, words) in cases {
        let (_, output, _) = run(&format!("lights --preset {arguments}"), "");
        assert!(output.contains(words), "{arguments}: {output}");
    }
}

#[test]
fn the_hexagon_is_printed_with_one_cell_at_the_top() {
    let top_pressed = "0011___/00011__/000000_/0000000/_000000/__00000/___0000";
    let (_, output, _) = run(&format!("lights --preset arrows-hard --board {top_pressed}"), "");
    let lines: Vec<&str> = output.lines().skip(3).map(str::trim).collect();
    assert_eq!((lines.len(), lines[0], lines[12]), (14, "1", "."));
}

#[test]
fn flip_is_read_from_its_links_and_save_files() {
    let id = "3x3:d074191263c3246c0f098,b00";
    let presses = |text: &str| run("lights --presses", text);
    let site = "https://example.org/puzzles/js/flip.html#";
    for link in
        [format!("{site}{id}"), format!("{site}{}", id.replace(':', "%3A").replace(',', "%2c"))]
    {
        assert_eq!(presses(&link).1, "011010000\n");
    }
    let save = |position: u32, steps: &str| {
        let head = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\r\nGAME    :4:Flip\r\nPARAMS  :4:3x3r";
        format!("{head}\r\nDESC    :25:{}\r\nSTATEPOS:1:{position}\r\n{steps}", &id[4..])
    };
    let steps = "MOVE    :4:M1,0\nSOLVE   :10:S001010000\nMOVE    :4:M2,0\nRESTART :1:x\n";
    let expected = ["011010000", "001010000", "001010000", "000010000", "011010000"];
    for (position, expected) in (1..).zip(expected) {
        assert_eq!(presses(&save(position, steps)).1.trim(), expected);
    }
    let refusals = [
        (format!("{site}5x5c%23123"), "copy the game ID"),
        (save(3, "MOVE    :4:M1,0"), "cut short"),
        (save(2, "MOVE    :4:M3,0"), "line 6: \"M3,0\" is no move"),
        (save(1, "").replace("Flip", "Mines"), "not of Flip"),
    ];
    for (text, cause) in refusals {
        assert!(presses(&text).2.contains(cause), "{cause}");
    }
}

#[test]
fn an_impossible_machine_is_told_why() {
    let json = run("machines --json", "[##] (0,1) (0) {1,2}").1;
    assert!(json.contains(r#""refutation":{"weights":[1,-1],"modulus":0}"#), "{json}");
    let reasons = [
        ("[##] (0,1) (0) {1,2}", "Every button that raises counter 1 also raises counter 0"),
        ("(0) {1,2}", "No button raises counter 1"),
        (
            "(0,1) (0,2) (1,2) {1,1,4}",
            "lowers c0 + c1 − c2, which starts at 0. But the targets make it 1 + 1 − 4",
        ),
        ("(0,1) (0,2) (1,2) {1,1,1}", "adds a multiple of 2 to c0 + c1 + c2"),
        ("(0,1) (0,2) (1,2) (0,1,2,3) (3) (0,1,2,4) (3,4) {1,1,1,0,0}", "Every case was tried"),
        ("[#.] (0,1)", "Every button toggles an even number of the lights 0, 1"),
    ];
    for (machine, reason) in reasons {
        let output = run("machines", machine).1;
        assert!(output.contains(reason), "{output}");
    }
}

#[test]
fn a_check_can_keep_our_answers_back_and_refuses_a_misread_log() {
    let directory = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(directory.join("two.txt"), "10 presses, 75 nodes\n6 presses, 81 nodes").unwrap();
    std::fs::write(directory.join("noise.txt"), "depth 40, 75 nodes\ndepth 60, 81 nodes").unwrap();
    let (status, output, _) = run("machines --check two.txt --no-spoilers", MACHINES);
    assert!(
        status == 1 && output.contains("line 2: 6 differs") && !output.contains('3'),
        "{output}"
    );
    assert!(output.contains("«10» presses, 75 nodes"), "{output}");
    assert!(!run("machines --check two.txt --no-spoilers --json", MACHINES).1.contains("\"ours\""));
    assert!(run("machines --check two.txt --column 2", MACHINES).1.contains("75 is too high"));
    let (status, output, errors) = run("machines --check noise.txt --json", MACHINES);
    assert!(status == 2 && output.is_empty() && errors.contains("depth «40»"), "{errors}");
}

#[test]
fn the_traps_are_an_input_file_with_the_answers_that_their_json_gives() {
    let listed: Vec<serde_json::Value> = serde_json::from_str(&run("traps --json", "").1).unwrap();
    let sum = |part| listed.iter().map(|trap| trap[part].as_u64().unwrap()).sum::<u64>();
    let totals = run("machines --totals", run("traps", "").1);
    assert_eq!(totals, (0, format!("{}\n{}\n", sum("lights"), sum("joltage")), String::new()));
    assert!(listed.iter().all(|trap| trap["catches"].is_string()));
}

#[test]
fn notes_go_to_standard_error_in_every_form_of_output() {
    for flags in ["", " --json", " --presses"] {
        assert!(run(&format!("lights{flags}"), "Level 1\n#.\n.#").2.contains("\"#\" as 1"));
    }
    let (_, output, errors) = run("machines", format!("{MACHINES}[#] (0)"));
    assert!(output.contains("Part 1 (lights): no total") && errors.contains("line 3"), "{output}");
}

#[test]
fn generated_levels_pipe_into_a_pack() {
    let (status, levels, _) = run("generate --size 4x4 --fewest 2-7 --count 6", "");
    let (checked, table, _) = run("pack", &levels);
    assert_eq!((status, checked), (0, 0));
    assert!(
        table.contains("7  Level 6, 7 presses") && table.ends_with("6 can be solved.\n"),
        "{table}"
    );
    assert_eq!(run("pack", format!("{levels}\n1000\n0000\n0000\n0000")).0, 1);
    let (status, table, errors) = run("pack", format!("10/0\n\n{levels}"));
    assert!(status == 2 && errors.contains("line 1") && table.contains("6 can be solved"));
    assert!(run("analyse --size 4x4", "").1.contains("needs 7 presses, proved"));
    assert_eq!(run("generate --size 4x4 --fewest 8", "").0, 2);
    assert_eq!(run("generate --size 4x4 --fewest 7 --unique", "").0, 1);
}

/// The exit status and all that is printed, with so many KiB of memory.
#[cfg(target_os = "linux")]
fn under_a_cap(kibibytes: usize, arguments: &str) -> (Option<i32>, String) {
    let capped = format!("ulimit -v {kibibytes}; exec \"$0\" {arguments} 2>&1");
    let program = env!("CARGO_BIN_EXE_lamplighter");
    // Printing a backtrace without memory never ends.
    let mut shell = std::process::Command::new("sh");
    let output = shell.args(["-c", &capped, program]).env("RUST_BACKTRACE", "0").output().unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap())
}

#[test]
#[cfg(target_os = "linux")]
fn under_a_cap_on_its_memory_a_search_stops_and_says_so() {
    for (kibibytes, arguments) in [
        (100_000, "lights --size 40x40 --states 5 --pattern 1 --goal all:3 --rule bounded"),
        (100_000, "lights --size 1000x1000 --states 3"),
        (100_000, "lights --size 7000x7000"),
        (60_000, "hanoi --discs 20"),
    ] {
        let (status, output) =
            under_a_cap(kibibytes, &format!("{arguments} --json --time-limit 3600"));
        assert_eq!(status, Some(3), "{arguments}");
        assert!(output.contains(r#""reason":"memory""#));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn under_a_cap_a_picture_or_a_log_that_has_no_room_is_refused() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    let [picture, list, log] = ["large.png", "list.txt", "log.txt"].map(|name| folder.join(name));
    image::GrayImage::new(5000, 5000).save(&picture).unwrap();
    std::fs::write(&list, "[#] (0) {1}\n".repeat(200_000)).unwrap();
    std::fs::write(&log, "1\n".repeat(200_000)).unwrap();
    for arguments in [
        format!("picture '{}'", picture.display()),
        format!("machines '{}' --check '{}'", list.display(), log.display()),
    ] {
        let (status, output) = under_a_cap(120_000, &arguments);
        assert_eq!(status, Some(2), "{output}");
        assert!(output.contains("not enough memory"), "{output}");
    }
}

#[test]
fn a_board_in_place_of_a_file_is_told_its_flag() {
    for (arguments, flag) in
        [("lights 101/000/011", "--board"), ("pieces 1.", "--board"), ("machines [#](0)", "--text")]
    {
        let (status, _, errors) = run(arguments, "");
        assert!(status == 2 && errors.contains(&format!("needs {flag}")), "{errors}");
    }
}

#[test]
fn the_grid_of_an_answer_has_labels_and_a_legend() {
    let grid = "  | 1 2 3\n--+------\n1 | . . 1\n2 | . . 1\n3 | 1 . 1\n1 = step on this cell, . = leave it.";
    let output = run("lights --preset hammerwatch --board 101/000/011", "").1;
    assert!(output.contains(grid), "{output}");
    // The last cell that is pressed stands under its column's number.
    for columns in [12, 120] {
        let board = format!("{}11", "0".repeat(columns - 2));
        let output = run(&format!("lights --board {board}"), "").1;
        let lines: Vec<&str> = output.lines().collect();
        assert!(lines[1].ends_with(&format!(" {columns}")) && lines[3].ends_with('1'), "{output}");
        assert_eq!(lines[1].len(), lines[3].len());
    }
}

#[test]
fn completions_and_man_pages_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let (status, script, _) = run(&format!("completions {shell}"), "");
        assert!(
            status == 0 && script.contains("mora-jai") && script.contains("time-limit"),
            "{shell}"
        );
    }
    assert!(run("completions bash", "").1.contains("hammerwatch"));
    assert!(run("man", "").1.contains(".TH lamplighter 1"));
    assert_eq!(run("man man1", "").0, 0);
    let page = concat!(env!("CARGO_TARGET_TMPDIR"), "/man1/lamplighter-lights.1");
    assert!(std::fs::read_to_string(page).unwrap().contains("wiring"));
}

#[test]
fn presets_lists_each_name_that_an_error_offers() {
    let listed = run("presets", "").1;
    for command in ["lights", "pieces --board 1.", "custom"] {
        let errors = run(&format!("{command} --preset qqqqqqqq"), "").2;
        for name in errors.trim().split_once("there are ").unwrap().1.split(", ") {
            assert!(listed.lines().any(|line| line.split(' ').next() == Some(name)), "{name}");
        }
    }
    assert!(listed.contains("\nlevers "));
}

#[test]
fn a_pack_fails_on_a_wrong_par_and_if_strict_on_a_needless_level() {
    let statuses = |text| ["pack", "pack --strict"].map(|command| run(command, text).0);
    assert_eq!(statuses(r#"[{"board": "110/100/000", "par": 1}, "111/111/111"]"#), [0, 0]);
    assert_eq!(statuses(r#"[{"board": "110/100/000", "par": 7}, "111/111/111"]"#), [1, 1]);
    assert_eq!(statuses("110/100/000\n011/001/000"), [0, 1]);
    assert_eq!(statuses("110/100/000\n000/000/000"), [0, 1]);
    assert!(run("pack", "par: 7\n110\n100\n000").1.contains("(its par of 7 is wrong)"));
}

#[test]
fn several_files_are_one_pack() {
    let files = [
        ("one.txt", "Level 1\n##.\n#..\n...\n\nLevel 2\n###\n###\n###"),
        (
            "two.json",
            r#"[{"board": [[1,1,1],[1,1,1],[1,1,1]], "states": 3}, [[0,0,0],[0,0,1],[0,1,1]]]"#,
        ),
        ("bad.txt", "11/11\n12/11"),
    ];
    for (name, text) in files {
        std::fs::write(format!("{}/{name}", env!("CARGO_TARGET_TMPDIR")), text).unwrap();
    }
    let (status, output, _) = run("pack one.txt two.json --json", "");
    let pack: serde_json::Value = serde_json::from_str(&output).unwrap();
    let rows = pack["boards"].as_array().unwrap().iter();
    let seen: Vec<_> =
        rows.map(|row| (row["file"].as_str().unwrap(), row["repeats"]["index"].as_u64())).collect();
    assert_eq!(
        (status, seen),
        (0, vec![("one.txt", None), ("one.txt", None), ("two.json", None), ("two.json", Some(0))])
    );
    let (status, output, _) = run("pack one.txt two.json --strict", "");
    assert!(status == 1 && output.contains("line 2, by a symmetry, in one.txt"), "{output}");
    let (status, _, errors) = run("pack one.txt bad.txt", "");
    assert!(status == 2 && errors.contains("bad.txt: line 2"), "{errors}");
}
