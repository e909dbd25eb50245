//! The kinds of input that people bring, and the kinds of fault in it.

use serde_json::{Value, json};

use crate::{try_solve, with_notes_apart};

/// Each switch moves its own cell alone, so the presses spell out the board that was read.
fn read(board: &str, fields: &Value) -> Result<String, String> {
    let mut request = json!({"kind": "lights", "board": board, "pattern": "1"});
    request.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    let states = request["states"].as_u64().unwrap_or(2);
    Ok(try_solve(request)?
        .answer()
        .unwrap()
        .presses()
        .unwrap()
        .iter()
        .map(|presses| ((states - presses) % states).to_string())
        .collect())
}

fn assert_all_read_alike(layouts: &[&str]) {
    for layout in layouts {
        assert_eq!(read(layout, &json!({"size": "3x3"})).as_deref(), Ok("110001100"), "{layout}");
        assert_eq!(read(layout, &json!({})).as_deref(), Ok("110001100"), "{layout}");
    }
}

#[test]
fn a_narrow_board_whose_rows_count_has_no_labels() {
    for layout in ["01|01|00", "Level 1\n01\n01\n00"] {
        assert_eq!(read(layout, &json!({})).as_deref(), Ok("010100"), "{layout}");
    }
}

#[test]
fn many_layouts_read_as_one_board() {
    let layouts = [
        "110\r001\r100",
        "110 001 100",
        "110,001,100",
        "110\\n001\\n100",
        "1,1,0,\n0,0,1,\n1,0,0",
        "1 1 0 / 0 0 1 / 1 0 0",
        "\"1\",\"1\",\"0\"\n,,\n\"0\",\"0\",\"1\"\n\"1\",\"0\",\"0\"\n,,",
        "\t\t\n\t1\t1\t0\n\t0\t0\t1\n\t1\t0\t0",
        "x\tx\t\n\t\tx\nx\t\t",
        "int[][] b = new int[][]{{1,1,0},{0,0,1},{1,0,0}};",
        "int b[3][3] = {\n  {1, 1, 0}, // top\n  {0, 0, 1},\n  {1, 0, 0},\n};",
        "let b: [[u8; 3]; 3] = [[1, 1, 0], [0, 0, 1], [1, 0, 0]];",
        "vec![vec![true, true, false], vec![false, false, true], vec![true, false, false]]",
        "np.array([[1., 1., 0.],\n [0., 0., 1.],\n [1., 0., 0.]], dtype=np.uint8)",
        "[[1 1 0]\n [0 0 1]\n [1 0 0]]",
        "[1, 1, 0]\n[0, 0, 1]\n[1, 0, 0]",
        "((True, True, False), (False, False, True), (True, False, False))",
        "['110', '001', '100']",
        "board = [\n  \"##.\",\n  \"..#\",\n  \"#..\",\n]",
        "[x][x][ ]\n[ ][ ][x]\n[x][ ][ ]",
        "```text\nLevel 3 (hard):\n110\n001\n100\n```",
        "# Exported: 2024-10-24\n1,1,0\n0,0,1\n1,0,0",
        "Level 1\n1 1 0\n0 0 1\n1 0 0",
        "3x3\n110\n001\n100",
        "> 110\n> 001\n> 100",
        "|   | A | B | C |\n|---|---|---|---|\n| 1 | 1 | 1 | 0 |\n| 2 | 0 | 0 | 1 |\n| 3 | 1 | 0 | 0 |",
        "+---+---+---+\n| X | X |   |\n+---+---+---+\n|   |   | X |\n+---+---+---+\n| X |   |   |\n+---+---+---+",
        "┌─┬─┬─┐\n│●│●│○│\n├─┼─┼─┤\n│○│○│●│\n├─┼─┼─┤\n│●│○│○│\n└─┴─┴─┘",
        "  0 1 2\n0 1 1 0\n1 0 0 1\n2 1 0 0",
        "  abc\n3 ##.\n2 ..#\n1 #..",
        "Row 1: 1 1 0\nRow 2: 0 0 1\nRow 3: 1 0 0",
        "OO.\n..o\nO..",
        "Board: 110\n001\n100",
        "[1,1,0], // top row\n[0,0,1], // mid\n[1,0,0] // bottom",
        "board = \"\"\"110\n001\n100\"\"\"",
        "Bob wrote:\n> 110\n> 001\n> 100",
        "grid = [\"##.\", \"..#\",\n \"#..\"]",
        "[3][3]int{{1,1,0},{0,0,1},{1,0,0}}",
        "var b = new int[3,3] {{1,1,0},{0,0,1},{1,0,0}};",
        "[[1,1,0],[0,0,1],[1,0,0]]  # level 3",
        "|a|b|c|\n|-|-|-|\n|1|1|0|\n|0|0|1|\n|1|0|0|",
        "++-/--+/+--",
        "TTF\nFFT\nTFF",
        "💡💡⚫️\n⚫️⚫️💡\n💡⚫️⚫️",
        "✅✅❌\n❌❌✅\n✅❌❌",
        "new int[][]{new int[]{1,1,0},new int[]{0,0,1},new int[3]{1,0,0}}",
        "[][]int{[]int{1,1,0}, []int{0,0,1}, []int{1,0,0}}",
        "b = [\n # [0,0,0],\n [1,1,0],\n //[1,1,1],\n [0,0,1], -- was [0,1,1]\n /* [1,0,1],\n*/ [1,0,0]]",
        "[[np.int64(1), np.int64(1), np.int64(0)], [Some(0), Some(0), Some(1)], [1u8, 0.0f, 0]]",
        "[[Cell::On, Cell::On, Cell::Off], [Cell::Off, Cell::Off, Cell::On], [Cell::On, Cell::Off, Cell::Off]]",
        "@(@($true, $true, $false), @($false, $false, $true), @($true, $false, $false))",
        "m <- matrix(c(1,0,1, 1,0,0, 0,1,0), nrow = 3)",
        "matrix(c(1,1,0,0,0,1,1,0,0), ncol=3, byrow=TRUE)",
        "np.array([1,1,0,0,0,1,1,0,0]).reshape(3, 3)",
        "matrix(GF(2), [[1,1,0],[0,0,1],[1,0,0]])",
        "{\"level\": 3, \"board\": [[1,1,0],[0,0,1],[1,0,0]]}",
        "board :: [[Int]]\nboard = [[1,1,0]\n  ,[0,0,1]\n  ,[1,0,0]]",
        "row1 = [1,1,0]\nrow2 = [0,0,1]\nrow3 = [1,0,0]",
        "A = [1 1 0; ...\n0 0 1; % row 2\n1 0 0];",
        "A =\n\n     1     1     0\n     0     0     1\n     1     0     0\n\n>> ",
        "     [,1] [,2] [,3]\n[1,]    1    1    0\n[2,]    0    0    1\n[3,]    1    0    0",
        "\\begin{bmatrix}\n1 & 1 & 0 \\\\\n0 & 0 & 1 \\\\\n1 & 0 & 0\n\\end{bmatrix}",
        "```xx.\n..x\nx..\n```",
        "let s = \"##.\n..#\n#..\";",
        "1,0;1,0;0,0\n0,0;0,0;1,0\n1,0;0,0;0,0",
        ",Col 1,Col 2,Col 3\nRow 1,1,1,0\nRow 2,0,0,1\nRow 3,1,0,0",
        "row,A,B,C\n1,1,1,0\n2,0,0,1\n3,1,0,0",
        "| | **A** | **B** | **C** |\n|-|-|-|-|\n| **1** | 1 | 1 | 0 |\n|**2**|0|0|1|\n|**3**|1|0|0|",
        "3 # # .\n2 . . #\n1 # . .\n  a b c",
        "Board 1 (0 = off, 1 = on)\n- 110\n- 001\n- 100\n\nThanks!",
        "3 3\n1 1 0\n0 0 1\n1 0 0",
        "import numpy as np\nb = np.array([[1,1,0],[0,0,1],[1,0,0]]).astype(int)\nprint(b)",
        "Here is my board: [[1,1,0],[0,0,1],[1,0,0]]\nAny idea?",
        "torch.tensor([[1,1,0],[0,0,1],[1,0,0]], dtype=torch.int64, device='cuda:0')",
        "const b = [[1,1,0],[0,0,1],[1,0,0]] as const;",
        "listOf(intArrayOf(1,1,0), intArrayOf(0,0,1), intArrayOf(1,0,0))",
        "np.array([1,1,0,0,0,1,1,0,0]).reshape((-1, 3))",
        "matrix(c(1,0,1,1,0,0,0,1,0), 3, 3)",
        "{\"name\": \"Warm (up)\", \"size\": 3, \"states\": 2, \"wrap\": false,\n\"cells\": [[1,1,0],[0,0,1],[1,0,0]]}",
        "board:\n  - [1, 1, 0]\n  - [0, 0, 1]\n  - [1, 0, 0]",
        "Goal: turn all the lights off\n110\n001\n100",
        "np.array([1,0,1,1,0,0,0,1,0]).reshape(3, 3, order='F')",
        "Out[3]: array([[1,1,0],[0,0,1],[1,0,0]])",
        "const [board, setBoard] = useState([[1,1,0],[0,0,1],[1,0,0]]);",
        "print(Solution().minFlips([[1,1,0],[0,0,1],[1,0,0]]))",
        "{\"size\": [3, 3], \"width\": 300, \"targetMoves\": 5, \"grid\": [[1,1,0],[0,0,1],[1,0,0]], \"tags\": [\"easy\"]}",
        "top: 110\nmiddle: 001\nbottom: 100",
        "X = off, O = on\nOOX\nXXO\nOXX",
        "A report,,\n,,\nA,B,C\n1,1,0\n0,0,1\n1,0,0",
        "first,second,third\n1,1,0\n0,0,1\n1,0,0",
        "Input: mat = [[1,1,0],[0,0,1],[1,0,0]]\nOutput: 3\nExplanation: flip (1, 0) then (0, 1).",
        "[\n[1,1,0],\n\n[0,0,1],\n[1,0,0]]",
    ];
    assert_all_read_alike(&layouts);
}

#[test]
fn joined_names_declarations_and_prompts_leave_an_array_as_it_is() {
    let layouts = [
        "torch.LongTensor([[1,1,0],[0,0,1],[1,0,0]])",
        "pandas.DataFrame(copy.deepcopy([[1,1,0],[0,0,1],[1,0,0]]))",
        "MatrixForm[{{1,1,0},{0,0,1},{1,0,0}}]",
        "draw_board(Board.fromRows([[1,1,0],[0,0,1],[1,0,0]]))",
        "std::vector<std::vector<int>> b{{1,1,0},{0,0,1},{1,0,0}};",
        "int b[3][3] {{1,1,0},{0,0,1},{1,0,0}};",
        "(define b '((1 1 0) (0 0 1) (1 0 0)))",
        "#2A((1 1 0) (0 0 1) (1 0 0))",
        "let b = [|[|1;1;0|];[|0;0;1|];[|1;0;0|]|]",
        ">>> x\narray([[1, 1, 0],\n [0, 0, 1],\n [1, 0, 0]])",
        "In [3]: b\nOut[3]:\narray([[1, 1, 0],\n [0, 0, 1],\n [1, 0, 0]])",
        ">> A\n\nA =\n\n  1  1  0\n  0  0  1\n  1  0  0",
        "> m\n     [,1] [,2] [,3]\n[1,]    1    1    0\n[2,]    0    0    1\n[3,]    1    0    0",
    ];
    assert_all_read_alike(&layouts);
}

#[test]
fn other_states_and_symbols_are_read() {
    let cases = [
        ("xxx\n---\nx-x", json!({}), "111000101"),
        ("↑→\n↓←", json!({"states": 4}), "0123"),
        ("Up, RIGHT\ndown, left", json!({"states": 4}), "0123"),
        ("> ^\n> v", json!({"states": 4}), "1012"),
        ("0 1 2\n1 0 1\n2 0 0", json!({"states": 3}), "012101200"),
        ("10 0\n3 11", json!({"states": 12}), "100311"),
        ("[[10, 0], [3, 11]]", json!({"states": 12}), "100311"),
        ("red green\nBlue red", json!({"states": 3, "symbols": "red,green,blue"}), "0120"),
        ("np.array([[1., 0.], [0., 1.]])", json!({}), "1001"),
        ("[[0. 1. 2.]\n [1. 2. 0.]\n [2. 0. 1.]]", json!({"states": 3}), "012120201"),
        ("1.000e+00 0.000e+00", json!({}), "10"),
        ("> ↑ →\n> ↓ ←", json!({"states": 4}), "0123"),
        ("|x--|\n|---|\n|--x|", json!({}), "100000001"),
        ("1 1 0 1\n____\n0 0 1 1", json!({}), "110100000011"),
        ("| 1 | 0 |\n|---|---|\n| 0 | 1 |\n| 1 | 1 |", json!({}), "100111"),
        ("12\n21", json!({"symbols": "12"}), "0110"),
        ("x_\n_x", json!({"symbols": "_x"}), "1001"),
    ];
    for (board, fields, cells) in cases {
        assert_eq!(read(board, &fields).as_deref(), Ok(cells), "{board}");
    }
}

#[test]
fn what_is_unclear_is_refused_and_not_guessed() {
    let cases = [
        ("⬜⬛\n⬛⬜", "cannot tell"),
        ("🟥🟩\n🟩🟥", "cannot tell"),
        ("x_x\n_x_", "cannot tell"),
        ("#x.\n.#x", "not clear"),
        ("0 1 2\n1 0 1\n0 0 0", "holds 2"),
        ("1l0\n001\n100", "row 1, column 2"),
        ("on, of, off\noff, off, on", "row 1"),
        ("110 (top)\n001\n100", "row 1"),
        ("#  #\n ## \n#  #", "a space"),
        ("1,,0\n0,0,1", "blank"),
        ("1,10,0\n0,0,1", "holds 10"),
        ("1 -1 0\n0 0 1", "row 1, column 2"),
        ("xx-\n--\nx--", "row 2 has 2 cells"),
        ("↑→\n↓←", "set the states"),
        ("110\n001\nthanks!", "may be one of them"),
        ("Stuck on this one 🟨🟨⬛\n⬛⬛🟨\n🟨⬛⬛", "row 1"),
        ("cbind(c(1,0,1), c(1,0,0))", "\"cbind\" may change"),
        ("np.array([[1,1,0],[0,0,1]]).T", "may change"),
        ("[1 1 0; 0 0 1]'", "may change"),
        ("flipMatrix([[1,1,0],[0,0,1]])", "\"flipmatrix\" may change"),
        ("Matrix.fromColumns([[1,1,0],[0,0,1]])", "fromcolumns\" may change"),
        ("(def b (reverse [[1 1 0] [0 0 1]]))", "\"reverse\" may change"),
        ("(define b (reverse '((1 1 0) (0 0 1))))", "\"reverse\" may change"),
        ("lua> transpose {{1,1,0},{0,0,1}}", "may change"),
        ("[[1,1,0],[0,0,1]] | 1", "may change"),
        ("pd.DataFrame({\"A\": [1,0,1], \"B\": [1,0,0]})", "several boards"),
        ("matrix(c(1,0,1), nrow=2)", "does not fill"),
        ("1 - np.array([[1,1],[0,1]])", "may change"),
        ("!matrix(c(1,1,0,1), nrow=2)", "\"!\" may change"),
        ("t(matrix(c(1,1,0,1), nrow=2))", "\"t\" may change"),
        ("np.roll([[1,1],[0,1]], 1)", "roll\" may change"),
        ("np.array([[1,1],[0,1]]) == 0", "\"=\" may change"),
        ("np.array(((1,1),(0,1)))[::-1]", "several boards"),
        ("[[1,1],[0,1]].map(row => row.reverse())", "map\" may change"),
        ("[[1,1,0]] * 3", "\"*\" may change"),
        ("[[1,1],\n...,\n[0,1]]", "line 2: \"...\" may change"),
        ("b = np.array([[1,1],[0,1]])\n\nb = b.T", "line 3: \"t\" may change"),
        ("b = [[1,1],[0,1]]\nb[0][0] = 0", "line 2"),
        ("b = np.array([[1,1],[0,1]])\nb ^= 1", "line 2"),
        ("{\"order\": \"column-major\", \"board\": [[1,1],[0,1]]}", "would change"),
        ("board = [\n [1,1,0],\n [0,0,1],", "may be cut short"),
        ("Row 1: 110\nRow 3: 001\nRow 2: 100", "do not count up"),
        ("4 3\n110\n001\n100", "row 1 has 2 cells"),
        ("{\"columns\": [[1,1],[0,1]]}", "not a board"),
        ("columns = [[1,1],[0,1]]", "would change"),
        ("[[1,1],[0,1]][::-1]", "several boards"),
        ("A,B,Total\n1,0,1\n0,0,0", "would change"),
        ("col 1: 110\ncol 2: 011", "several boards"),
        ("5x5\n11000\n01000\n00100\n00010", "the board is 4x5"),
        ("#N/A\t#N/A\n1\t0\n0\t1", "holds an error"),
        ("1;0\n0;1\n\n#WERT!;#WERT!", "line 4"),
        ("NaN NaN NaN\n1 0 1\n0 1 0", "holds an error"),
        ("first,second,third\n1,0,\n0,1,", "column 3 is blank"),
        (",a,b\n1,1,0\n2,,\n3,0,1", "row 2, column 1 is blank"),
        ("Hello, how do I use this?", "not a board"),
        ("Dear all,\nthe meeting is moved to Monday.\nBest wishes", "not a board"),
        ("https://example.org/some/page", "not a board"),
        ("{\"name\": \"lamplighter\"}", "not a board"),
        ("[.##.] (3) (1,3) (2) {3,5,4,7}", "list of machines"),
        ("up up down\ndown up down", "cannot tell"),
    ];
    let misnamed = |&(board, cause): &(&str, &str)| match read(board, &json!({})) {
        Err(message) if message.to_lowercase().contains(&cause.to_lowercase()) => None,
        other => Some(format!("{board}: {other:?}")),
    };
    assert_eq!(cases.iter().filter_map(misnamed).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn what_the_text_says_of_the_rules_is_applied() {
    let cases = [
        ("b = [[1,1],[0,1]]\ngoal = [[1,1],[1,1]]", json!({"goal": "on"})),
        ("Goal: all on\n11\n01", json!({"goal": "on"})),
        (r#"{"wrap": true, "board": [[1,1],[0,1]]}"#, json!({"wrap": "both"})),
        (r#"{"board": [[1,1],[0,1]], "locked": [0]}"#, json!({"locked": "0"})),
        ("states = 3\n11\n01", json!({"states": 3})),
        ("matrix(GF(3), [[1,1],[0,1]])", json!({"states": 3})),
        ("0 = on, 1 = off\n00\n10", json!({})),
        ("Legend: . is lit\n..\n#.", json!({})),
        ("b = [[0,0],[1,0]] # 1 means off", json!({})),
        ("int b[2][2] = {1,1,0,1};", json!({})),
        (r#"{"rows": 2, "cols": 2, "cells": [1,1,0,1]}"#, json!({})),
    ];
    for (text, mut clean) in cases {
        clean["kind"] = "lights".into();
        clean["board"] = "11/01".into();
        let read = |request| with_notes_apart(&try_solve(request).expect(text)).0;
        assert_eq!(read(json!({"kind": "lights", "board": text})), read(clean), "{text}");
    }
}

#[test]
fn contradictions_and_limits_are_named() {
    let cases = [
        (json!({"board": "11/11", "size": "3x3"}), "size says 3x3"),
        (json!({"board": "11/11", "goal": "111"}), "the board is 2x2"),
        (json!({"board": "11/11", "goal": "all:2"}), "no state 2"),
        (json!({"board": "11/11", "goal": "dark"}), "goal"),
        (json!({"board": "11", "wiring": "(0) (2)"}), "switch 2 names cell 2"),
        (json!({"board": "1_", "wiring": "(0,1)"}), "hole"),
        (json!({"board": "11", "wiring": "(0)", "rule": "lit-only"}), "one switch for each cell"),
        (json!({"board": "11", "wiring": "(0)", "wrap": "x"}), "wrap"),
        (json!({"board": "11", "pattern": "11/11"}), "odd sides"),
        (json!({"board": "11", "states": 256}), "2 to 255"),
        (json!({"board": "11", "states": "3"}), "states must be"),
        (json!({"board": "11", "colour": "red"}), "unknown field \"colour\""),
        (json!({"size": "10001x10001"}), "limit of 10,000 x 10,000"),
        (json!({"size": "99999999999999999999x99999999999999999999"}), "limit"),
        (json!({"size": "2000x2000", "wrap": "x"}), "1,048,576 cells"),
        (json!({"size": "65x65", "states": 51}), "4,096 cells"),
        (json!({"preset": "x".repeat(9999)}), "xxx…\""),
        (json!({"board": "3x3:d074,b00"}), "hex digits"),
        (json!({"board": "1x1:8,8", "size": "2x2"}), "its own size"),
    ];
    for (mut request, cause) in cases {
        request["kind"] = "lights".into();
        let message = try_solve(request).expect_err(cause);
        assert!(message.contains(cause) && message.len() < 500, "{message}");
    }
}

const MACHINE: &str = "[.##.] (3) (1,3) (2) (2,3) (0,2) (0,1) {3,5,4,7}";

fn machines(text: &str) -> lamplighter::Machines {
    try_solve(json!({"kind": "machines", "text": text})).unwrap().machines().unwrap().clone()
}

#[test]
fn machines_are_found_among_other_text() {
    let lines = [
        "Day 10 (2025)",
        "# @",
        "> > @",
        "\"@\",",
        "- `@`",
        "@ # ten",
        "12: @ // two",
        "Machine 3: @",
        "#4 @ // {a}",
        "(5) @ -- five",
        "1,2,0 1 0 1 0 0,10,1 5 0 1 3 0,,\"@\"",
        "// note",
        "-----",
    ];
    let list = machines(&lines.map(|line| line.replace('@', MACHINE)).join("\r"));
    assert_eq!((list.machines.len(), list.skipped, list.joltage_total()), (9, 4, Some(90)));
}

#[test]
fn a_machine_wrapped_anywhere_is_joined_but_not_over_a_blank_line() {
    for cut in 1..MACHINE.len() {
        let list = machines(&format!("{}\n{}\n", &MACHINE[..cut], &MACHINE[cut..]));
        let is_whole = list.joltage_total() == Some(10) && list.machines[0].joined_to == Some(2);
        assert!(is_whole || (cut < 6 && list.joltage_total().is_none()), "{cut}: {list:?}");
    }
    let list = machines("[.#] (1)\n\n(0) {4}");
    assert_eq!((list.machines.len(), list.lights_total(), list.joltage_total()), (2, None, None));
}

#[test]
fn a_damaged_machine_is_never_skipped() {
    for cut in 1..MACHINE.len() - 1 {
        for damaged in [&MACHINE[cut..], &MACHINE[..cut], "# . #] (0) {1,1,1}"] {
            assert_eq!(machines(&format!("{MACHINE}\n\n{damaged}")).machines.len(), 2, "{damaged}");
        }
    }
    let error = machines("  [.#] (0) (2) {1,1}").machines[0].error.clone().unwrap();
    assert_eq!((error.line, error.column), (Some(1), Some(13)));
}
