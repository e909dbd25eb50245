//! Wiring as people note it down.

use serde_json::{Value, json};

use crate::{dice, readings, try_solve, with_notes_apart};

fn solved(board: &str, wiring: &str) -> Result<(Value, Vec<String>), String> {
    let request = json!({"kind": "lights", "board": board, "states": 7, "wiring": wiring});
    try_solve(request).map(|outcome| with_notes_apart(&outcome))
}

fn listed(cells: &[usize], first: usize, gap: &str) -> String {
    cells.iter().map(|cell| (cell + first).to_string()).collect::<Vec<_>>().join(gap)
}

#[test]
fn any_style_gives_the_presses_of_the_plain_groups() {
    let sentences =
        ["Lever @ moves #", "@: #", "switch @ -> #", "- Button @ toggles lights #.", "@) #", "#"];
    let mut roll = dice(14);
    for round in 0..500 {
        let width = 3 + roll(6);
        let mut switch = |own| (0..width).filter(|&cell| cell == own || roll(3) == 0).collect();
        let switches: Vec<Vec<usize>> = (0..width).map(&mut switch).collect();
        let board: String = (0..width).map(|_| roll(7).to_string()).collect();
        let first = roll(2);
        let sentence = sentences[roll(sentences.len())];
        let gap = [", ", " ", " and ", ","][roll(4)];
        let vector = |cells: &[usize], gap| {
            listed(&(0..width).map(|cell| cells.contains(&cell).into()).collect::<Vec<_>>(), 0, gap)
        };
        let line = |(own, cells): (usize, &Vec<usize>)| match round % 8 {
            0 => format!("({})", vector(cells, ",")),
            1 => vector(cells, " "),
            2 => vector(cells, ""),
            _ => sentence
                .replace('@', &(own + first).to_string())
                .replace('#', &listed(cells, first, gap)),
        };
        let text = switches.iter().enumerate().map(line).collect::<Vec<_>>().join("\n");
        let groups: Vec<String> =
            switches.iter().map(|cells| format!("({})", listed(cells, 0, ","))).collect();
        let clean = solved(&board, &groups.concat()).unwrap().0;
        let request = json!({"kind": "lights", "board": board, "states": 7, "wiring": text});
        let readings = readings(&request);
        assert!(readings.iter().any(|outcome| with_notes_apart(outcome).0 == clean), "{text}");
        // Only a square table could be the other way round.
        assert!(readings.len() == 1 || round % 8 < 3, "{text}");
    }
}

#[test]
fn names_ranges_and_tables_are_understood() {
    let texts = [
        "My notes:\nLever 3 moves 3 and 4\nLever 1 moves 1 to 3\nLever 2 moves itself",
        "A: A, B, C; B: B; C: C, D",
        "Lever A moves statue 1, statue 2 and statue 3\nLever B moves statue 2\nLever C moves statues 3-4",
        "The left lever turns 1, 2 & 3\nThe middle one turns 2\nThe right lever turns 3 and 4",
        "Hebel 1 bewegt 1, 2 und 3\r\nHebel 2 bewegt 2\r\nHebel 3 bewegt 3 und 4\r\n",
        "Lever 1 moves 1, 2 and 3. Lever 2 moves 2. Lever 3 moves 3 and 4.",
        "S1 = L1 + L2 + L3\nS2 = L2\nS3 = L3 + L4",
        "[[0,1,2],[1],[2,3]]",
        "[[1,1,1,0],[0,1,0,0],[0,0,1,1]]",
        "1,2,3; 2; 3,4",
        "1110/0100/0011",
        ",a,b,c,d\n1,x,x,x,\n2,,x,,\n3,,,x,x",
    ];
    let clean = solved("1342", "(0,1,2) (1) (2,3)").unwrap().0;
    for text in texts {
        assert_eq!(solved("1342", text).map(|(outcome, _)| outcome).as_ref(), Ok(&clean), "{text}");
    }
    // What is valid as lists of cells stays that.
    assert_eq!(solved("12", "(1,0) (0,1)"), solved("12", "(0,1) (0,1)"));
}

#[test]
fn what_could_mean_something_else_is_refused_at_its_line() {
    let cases = [
        ("Lever 1 moves 1\nLever 2 moves all but 3", "line 2: cannot tell what \"all\""),
        ("Lever 1 moves 2 backwards", "\"backwards\""),
        ("Lever 1 moves 2 and opens 3", "\"opens\""),
        ("Lever 1 also moves 2", "\"also\""),
        ("1: 2, -3", "\"-3\""),
        ("1: (1,2) (2,2)", "cannot tell what"),
        ("Lever 1 moves 1\nLever 3 moves 2", "line 2: the switches must count up"),
        ("Lever 1 moves 1\nLever 2", "line 2: no cell is named"),
        ("Lever 1 moves 5", "no cell 5; they are numbered 1 to 4"),
        ("(1,1,0) (0,1,1)", "each of the 4 cells, but has 3"),
        ("Light 1: switch 1\nLight 2: switches 1, 2", "list the cells of each switch"),
        (",S1,S2,S3,S4\nL1,1,0,0,0\nL2,1,1,0,0", "list the cells"),
        ("Each lever moves itself and:\n1: 2", "line 1"),
        ("2: 0 1 1 0\n1: 1 1 0 0\n3: 0 0 1 1", "line"),
        ("(1,2) (3,4)", "numbered 0 to 3"),
    ];
    for (text, cause) in cases {
        let message = solved("1342", text).expect_err(text);
        assert!(message.contains(cause), "{text}: {message}");
    }
}
