//! Nothing is decided or left out in silence, and several boards are never taken for one.

use serde_json::{Value, json};

use crate::{dice, try_solve, with_notes_apart};

fn lights(mut fields: Value) -> Result<(Value, Vec<String>), String> {
    fields["kind"] = "lights".into();
    try_solve(fields).map(|outcome| with_notes_apart(&outcome))
}

type Grid = Vec<Vec<usize>>;

fn grid(rows: usize, columns: usize, roll: &mut impl FnMut(usize) -> usize) -> Grid {
    let mut grid: Grid = (0..rows).map(|_| (0..columns).map(|_| roll(2)).collect()).collect();
    // Both symbols must show.
    grid[0][..2].copy_from_slice(&[0, 1]);
    grid
}

/// The symbols, what stands between cells, and what stands around a row.
type Style = ([&'static str; 2], &'static str, [&'static str; 2]);

const DIGITS: Style = (["0", "1"], "", ["", ""]);
const STYLES: [Style; 9] = [
    DIGITS,
    (["0", "1"], " ", ["", ""]),
    (["0", "1"], ",", ["", ""]),
    (["0", "1"], "\t", ["", ""]),
    (["0", "1"], " | ", ["| ", " |"]),
    (["0", "1"], ", ", ["[", "]"]),
    ([".", "#"], "", ["", ""]),
    (["Off", "On"], ";", ["", ""]),
    (["⬛", "🟨"], "", ["", ""]),
];

fn written(grid: &[Vec<usize>], (symbols, gap, [start, end]): Style, row_end: &str) -> String {
    let row = |row: &Vec<usize>| {
        let cells: Vec<&str> = row.iter().map(|&cell| symbols[cell]).collect();
        format!("{start}{}{end}", cells.join(gap))
    };
    grid.iter().map(row).collect::<Vec<_>>().join(row_end)
}

#[test]
fn one_board_reads_alike_in_any_style_and_each_decision_is_noted() {
    let mut roll = dice(12);
    for _ in 0..600 {
        let grid = grid(2 + roll(5), 3 + roll(4), &mut roll);
        let style = STYLES[roll(STYLES.len())];
        let row_end = ["\n", "\r\n", "\n\n"][roll(3)];
        let title = ["", "My level\n", "Puzzle 7 (hard)\n\n"][roll(3)];
        let closing = ["", "\n", "\n\nThank you very much"][roll(3)];
        let text = [title, &written(&grid, style, row_end), closing].concat();
        let (outcome, notes) = lights(json!({"board": text})).expect(&text);
        assert_eq!(
            outcome,
            lights(json!({"board": written(&grid, DIGITS, "/")})).unwrap().0,
            "{text}"
        );
        let expected = [
            ("skipped", !title.is_empty() || closing.len() > 1),
            ("shape", row_end == "\n\n"),
            ("symbols", style.0 != DIGITS.0),
        ];
        let expected: Vec<_> =
            expected.iter().filter(|(_, is)| *is).map(|(kind, _)| *kind).collect();
        assert_eq!(notes, expected, "{text}");
    }
}

#[test]
fn several_boards_are_refused_unless_they_make_a_square_or_the_size() {
    let mut roll = dice(13);
    for _ in 0..600 {
        let (count, rows, columns) = (2 + roll(2), 2 + roll(3), 3 + roll(4));
        let boards: Vec<Grid> = (0..count).map(|_| grid(rows, columns, &mut roll)).collect();
        let style = STYLES[roll(STYLES.len())];
        let between = ["\n\n", "\r\n\r\n\r\n", "\nThe next level\n", "\n\n=====\n"][roll(4)];
        let texts: Vec<String> = boards.iter().map(|board| written(board, style, "\n")).collect();
        let text = texts.join(between);
        let whole = lights(json!({"board": written(&boards.concat(), DIGITS, "/")})).unwrap().0;
        let mut read = lights(json!({"board": text}));
        if count * rows != columns || between.contains("level") {
            assert!(read.expect_err(&text).contains("pack"), "{text}");
            read = lights(json!({"board": text, "size": format!("{}x{columns}", count * rows)}));
        }
        let (outcome, notes) = read.expect(&text);
        assert!(outcome == whole && notes.contains(&"shape".to_owned()), "{text}");
    }
}

#[test]
fn other_ways_to_list_boards_point_to_pack() {
    let requests = [
        json!({"board": "010/111/010\n110/100/000"}),
        json!({"board": ".#./###/.#.\n##./#../..."}),
        json!({"board": "010 111 010\n110 100 000\n000 001 011"}),
        json!({"board": "0,1;1,1;1,1\n\n1,1;1,1;0,1\n1,1;1,1;0,1\n\n1,1;1,1;1,1\n0,1;0,1;0,1".replace(';', " ")}),
        json!({"board": "[\"010/111/010\", \"110/100/000\"]"}),
        json!({"board": "[[\"010\", \"111\"], [\"110\", \"100\"]]"}),
        json!({"board": "[[[0,1],[1,1]], [[1,1],[1,0]]]"}),
        json!({"board": "level1 = [0,1,0,1]\nlevel2 = [1,1,0,1]"}),
        json!({"board": "Level 1: 010111010\nLevel 2: 110100000"}),
        json!({"board": "Level 1\n010111010\nLevel 2\n110100000"}),
        json!({"board": "1 1 0    0 1 0\n0 0 1    1 1 1\n1 0 0    0 1 0"}),
        json!({"board": "Before: 1101\nAfter: 0011"}),
        json!({"board": "Start:\n1100\n0010\nGoal:\n0101\n1110"}),
        json!({"board": "levels = [\"110001100\", \"010111010\"]"}),
        json!({"board": "01\n11\n\n110\n100\n000"}),
        json!({"board": "010\n\n111\n\n010\n\n\n110\n\n100\n\n000"}),
        json!({"board": "010\n111\n010\n\n110\n100\n000", "size": "3x3"}),
    ];
    for request in requests {
        let message = lights(request.clone()).expect_err(&request.to_string());
        assert!(message.contains("pack"), "{request}: {message}");
    }
}

#[test]
fn each_decision_has_its_kind_of_note() {
    let cases: [(Value, &[&str]); 12] = [
        (json!({"board": "110/001/100"}), &[]),
        (json!({"board": "[[1, 0], [0, 1]]"}), &[]),
        (json!({"board": "xo/ox", "symbols": "xo"}), &[]),
        (json!({"board": "110001100", "size": "3x3"}), &[]),
        (json!({"board": "110001100"}), &[]),
        (json!({"board": "111/101/111", "preset": "ring"}), &["shape"]),
        (json!({"board": "[[1, 0], // top\n[0, 1]]"}), &["skipped"]),
        (json!({"board": "{\"level\": 3, \"board\": [[1, 0], [0, 1]]}"}), &[]),
        (json!({"board": "a: 10\nb: 01"}), &["skipped"]),
        (json!({"board": "[[1, null], [0, 1]]"}), &["symbols"]),
        (json!({"board": "RG/BP", "preset": "alien-tiles", "size": "2x2"}), &["symbols"]),
        (json!({"board": "10/01", "goal": "#./.#"}), &["symbols"]),
    ];
    for (request, kinds) in cases {
        assert_eq!(lights(request.clone()).unwrap().1, kinds, "{request}");
    }
}

#[test]
fn symbols_are_asked_for_only_where_they_matter() {
    let same = |request: Value, clean: Value| {
        let (outcome, notes) = lights(request).unwrap();
        assert_eq!((outcome, notes), (lights(clean).unwrap().0, vec!["symbols".to_owned()]));
    };
    same(
        json!({"board": "⬜⬛⬛/⬛⬛⬜", "goal": "same"}),
        json!({"board": "100/001", "goal": "same"}),
    );
    same(
        json!({"board": "XOO/OOX", "goal": "XXO/OXO"}),
        json!({"board": "100/001", "goal": "110/010"}),
    );
    let refusals = [
        (json!({"board": "XOO/OOX", "goal": "same", "rule": "lit-only"}), "cannot tell"),
        (json!({"board": "XOO/OOX", "goal": "110/010"}), "cannot tell"),
        (json!({"board": "abc/cab", "goal": "same", "states": 3}), "with symbols"),
        (json!({"board": "12/21", "goal": "off"}), "give symbols 12"),
        (json!({"board": "oo#/o##", "goal": "oo./..."}), "not among the symbols"),
        (json!({"board": "10/01", "goal": "1-/-1"}), "or ? for any state"),
    ];
    for (request, cause) in refusals {
        let message = lights(request.clone()).expect_err(&request.to_string());
        assert!(message.contains(cause), "{request}: {message}");
    }
}

#[test]
fn a_list_notes_what_it_left_out_and_has_no_total_if_it_is_cut() {
    let machine = "[#.#] (0,1) (1,2) (0) (2) {4,6,5}";
    let cases: [(&str, &[&str]); 7] = [
        ("@\n\n@\n", &[]),
        ("(0) {4}\n(0) {5}", &[]),
        ("My input\n@", &["skipped"]),
        ("@ = 10\n@ (10 presses)\n@\t10\n@, 10 presses (3ms) [1, 2]", &["skipped"]),
        ("@ # ten", &["skipped"]),
        ("[#] (0)\n{3}", &["shape"]),
        ("@\n(1,2) (0) {4,6,6}", &[]),
    ];
    let solved = |text: &str| {
        try_solve(json!({"kind": "machines", "text": text.replace('@', machine)})).unwrap()
    };
    for (text, kinds) in cases {
        let outcome = solved(text);
        assert_eq!(with_notes_apart(&outcome).1, kinds, "{text}");
        assert!(outcome.machines().unwrap().machines.iter().all(|line| line.error.is_none()));
    }
    for text in ["@ @", "@ (1)", "@ {1,2,3}", "@ [#.", "@\n[.##] (0,1)", "(1,2) (0) {4,6,6}\n@"] {
        let outcome = solved(text);
        let list = outcome.machines().unwrap();
        assert!(list.machines.iter().any(|line| line.error.is_some()), "{text}");
        assert_eq!((list.lights_total(), list.joltage_total()), (None, None), "{text}");
    }
}
