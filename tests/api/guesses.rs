//! The rule of all the readers: a text is read as its own puzzle, or asked about with that among
//! the choices.

use lamplighter::Outcome;
use serde_json::{Value, json};

use crate::{dice, readings, try_solve, with_notes_apart};

/// What an outcome says of its puzzles, apart from their names and lines.
fn answers(outcome: &Outcome) -> Value {
    let json = with_notes_apart(outcome).0;
    let of_row =
        |row: &Value| json!([row["board"], row["answer"]["presses"], row["answer"]["witness"]]);
    json["boards"].as_array().map_or(json.clone(), |rows| rows.iter().map(of_row).collect())
}

#[test]
fn each_case_is_read_rightly_asked_about_or_refused() {
    for line in include_str!("../cases/guesses.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let (name, request) = (&case["name"], &case["request"]);
        let direct = try_solve(request.clone());
        if case["same_as"].is_null() {
            let has_no_total = |read: Outcome| {
                read.machines()
                    .is_some_and(|list| list.lights_total().or(list.joltage_total()).is_none())
            };
            assert!(direct.map_or(true, has_no_total), "{name}");
            continue;
        }
        let meant = answers(&try_solve(case["same_as"].clone()).unwrap());
        let read: Vec<Value> = readings(request).iter().map(answers).collect();
        assert!(direct.is_ok() || case["may"].is_string(), "{name}: {direct:?}");
        assert!(
            read.contains(&meant) || (direct.is_err() && case["may"] == "refuse"),
            "{name}: {read:?}"
        );
    }
}

/// The rows of a board, with `None` for a hole.
type Cells = Vec<Vec<Option<usize>>>;

fn random_board(
    states: usize,
    (rows, columns): (usize, usize),
    below: &mut impl FnMut(usize) -> usize,
) -> Cells {
    let has_holes = below(3) == 0;
    let mut cell = |is_first: bool| (is_first || !has_holes || below(4) > 0).then(|| below(states));
    (0..rows).map(|row| (0..columns).map(|column| cell(row + column == 0)).collect()).collect()
}

/// Each row, with this between its cells and this for a hole.
fn rows(board: &Cells, gap: &str, hole: &str) -> Vec<String> {
    let cell = |cell: &Option<usize>| cell.map_or(hole.to_owned(), |state| state.to_string());
    board.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(gap)).collect()
}

/// Each row put in the place of `@`, with its number in that of `#`.
fn framed(rows: &[String], frame: &str, gap: &str) -> String {
    let framed =
        |(number, row): (usize, &String)| frame.replace('#', &number.to_string()).replace('@', row);
    (1..).zip(rows).map(framed).collect::<Vec<_>>().join(gap)
}

/// The board in every layout. Digits may stand together up to ten states.
fn layouts(board: &Cells, states: usize) -> Vec<String> {
    let close = if states > 10 { " " } else { "" };
    let (height, width) = (board.len(), board[0].len());
    let lines = |gap| rows(board, gap, "_").join("\n");
    let array = |open: &str, hole| framed(&rows(board, ", ", hole), open, ", ");
    let letters = || ('A'..).take(width).map(String::from).collect::<Vec<_>>();
    let rule = format!("+{}", "---+".repeat(width));
    let drawn = framed(&rows(board, " | ", "_"), "| @ |", &format!("\n{rule}\n"));
    vec![
        lines(close),
        lines(" "),
        lines(","),
        lines("\t"),
        lines(";").replace('\n', "\r\n"),
        rows(board, close, "_").join("/"),
        format!("{height} {width}\n{}", lines(" ")),
        json!(board).to_string(),
        format!("[{}]", framed(&rows(board, "\", \"", "_"), "[\"@\"]", ", ")),
        serde_json::to_string_pretty(board).unwrap(),
        json!({"name": "Mine", "states": states, "board": board}).to_string(),
        json!({"width": width, "height": height, "cells": board.concat()}).to_string(),
        format!("np.array([{}])", array("[@]", "None")),
        format!("int b[{height}][{width}] = {{{}}};", array("{@}", "_")),
        framed(&rows(board, " ", "_"), "Row #: @", "\n"),
        format!("{rule}\n{drawn}\n{rule}"),
        format!(
            "| {} |\n|{}\n{}",
            letters().join(" | "),
            "---|".repeat(width),
            framed(&rows(board, " | ", "_"), "| @ |", "\n")
        ),
        format!(",{}\n{}", letters().join(","), framed(&rows(board, ",", "_"), "#,@", "\n")),
        format!("<level>{}</level>", framed(&rows(board, " ", "_"), "<row>@</row>", "")),
    ]
}

/// The boards in every layout of a pack.
fn pack_layouts(boards: &[Cells], states: usize) -> Vec<String> {
    let close = if states > 10 { " " } else { "" };
    let each = |gap, row_end| {
        boards.iter().map(|board| rows(board, gap, "_").join(row_end)).collect::<Vec<_>>()
    };
    let sized = |board: &Cells| {
        format!("{} {}\n{}", board.len(), board[0].len(), rows(board, " ", "_").join("\n"))
    };
    let level = |(number, board)| json!({"name": format!("Level {number}"), "grid": board});
    vec![
        each(close, "\n").join("\n\n"),
        each(" ", "\n").join("\n\n"),
        each(",", "\n").join("\n\n"),
        each(close, "/").join("\n"),
        framed(&each(close, "\n"), "Level #\n@", "\n"),
        framed(&each(close, "/"), "Level #: @", "\n"),
        format!("{}\n{}", boards.len(), each(" ", "\n").join("\n")),
        format!("{}\n{}", boards.len(), boards.iter().map(sized).collect::<Vec<_>>().join("\n")),
        json!(boards).to_string(),
        json!({"levels": (1..).zip(boards).map(level).collect::<Vec<_>>()}).to_string(),
        format!("name,board\n{}", framed(&each(close, "/"), "Level #,@", "\n")),
        format!(
            "<levels>\n{}\n</levels>",
            framed(&each(" ", "\n"), "<level name=\"L#\">@</level>", "\n")
        ),
    ]
}

/// Two to twenty states, and a shape from 1 x 2 to 5 x 5.
fn random_kind(below: &mut impl FnMut(usize) -> usize) -> (usize, (usize, usize)) {
    let states = [2, 2, 3, 2 + below(19)][below(4)];
    (states, (1 + below(5), 2 + below(4)))
}

fn assert_none_is_lost(lost: &[Value]) {
    assert!(
        lost.is_empty(),
        "{} are lost:\n{}",
        lost.len(),
        lost.iter().take(40).map(Value::to_string).collect::<Vec<_>>().join("\n")
    );
}

#[test]
fn a_board_in_any_layout_comes_back_as_itself() {
    let mut below = dice(25);
    let mut lost = Vec::new();
    for _ in 0..400 {
        let (states, shape) = random_kind(&mut below);
        let board = random_board(states, shape, &mut below);
        // Its neighbours show the shape, and the lone pattern its cells.
        for pattern in ["1", "plus"] {
            let request = |board: Value| json!({"kind": "lights", "states": states, "pattern": pattern, "board": board});
            let meant = answers(&try_solve(request(json!(board))).unwrap());
            let requests = layouts(&board, states).into_iter().map(|text| request(text.into()));
            lost.extend(
                requests
                    .filter(|request| !readings(request).iter().any(|read| answers(read) == meant)),
            );
        }
    }
    assert_none_is_lost(&lost);
}

#[test]
fn a_pack_in_any_layout_comes_back_as_itself() {
    let mut below = dice(26);
    let mut lost = Vec::new();
    for _ in 0..400 {
        let (states, shape) = random_kind(&mut below);
        // Rows that make a square are one board, as they are outside a pack.
        let count = Some(2 + below(3)).filter(|&count| shape != (1, count)).unwrap_or(6);
        let boards: Vec<Cells> =
            (0..count).map(|_| random_board(states, shape, &mut below)).collect();
        let gap = if states > 10 { "," } else { "" };
        let meant: Vec<_> =
            boards.iter().map(|board| Some(rows(board, gap, "_").join("/"))).collect();
        let is_meant = |read: &Outcome| {
            read.pack()
                .unwrap()
                .boards
                .iter()
                .map(|row| row.board.as_ref().map(ToString::to_string))
                .eq(meant.iter().cloned())
        };
        let request = |text: String| json!({"kind": "pack", "states": states, "text": text});
        let requests = pack_layouts(&boards, states).into_iter().map(request);
        lost.extend(requests.filter(|request| !readings(request).iter().any(is_meant)));
    }
    assert_none_is_lost(&lost);
}
