//! Arrays in place of text, from JSON and from Rust.

use crate::{answer, try_solve};
use lamplighter::{
    GenerateRequest, LightsRequest, MachinesRequest, Method, Request, Rule, Turns, Wrap, solve,
};
use serde_json::json;

#[test]
fn an_array_is_the_same_puzzle_as_its_text() {
    let pairs = [
        (json!({"board": [[1, 0], [null, 1]]}), json!({"board": "10/_1"})),
        (json!({"board": [[true, false], [false, true]]}), json!({"board": "10/01"})),
        (json!({"board": ["10", "01"]}), json!({"board": "10/01"})),
        (json!({"board": [1, 0, 0, 1], "size": "2x2"}), json!({"board": "10/01"})),
        (json!({"board": [[1], [0], [1]]}), json!({"board": "1/0/1"})),
        (
            json!({"board": [[10, 11], [1, 0]], "states": 12}),
            json!({"board": "10,11/1,0", "states": 12}),
        ),
        (json!({"board": [[1, 2], [2, 2]], "symbols": "12"}), json!({"board": "01/11"})),
        (
            json!({"size": "2x2", "goal": [[1, null], [0, 0]]}),
            json!({"size": "2x2", "goal": "1?/00"}),
        ),
        (
            json!({"board": [1, 0, 2], "states": 3, "wiring": [[0, [2, -1]], [], [0, 1, 2]]}),
            json!({"board": "102", "states": 3, "wiring": "(0,2:-1) () (0,1,2)"}),
        ),
        (
            json!({"edges": [[0, 1], [1, 2]], "cycles": [2, 3, 4], "locked": [0], "ignored": [2]}),
            json!({"edges": "0-1 1-2", "cycles": "2,3,4", "locked": "0", "ignored": "2"}),
        ),
    ];
    for (mut arrays, mut text) in pairs {
        let direct: LightsRequest = serde_json::from_value(arrays.clone()).unwrap();
        arrays["kind"] = "lights".into();
        text["kind"] = "lights".into();
        assert_eq!(answer(arrays.clone()), answer(text.clone()), "{arrays}");
        assert_eq!(answer(json!(direct)), answer(text), "{arrays}");
    }
}

#[test]
fn nothing_is_guessed_about_an_array() {
    let refusals = [
        (json!([[10, 11], [11, 10]]), "row 1, column 1 holds 10"),
        (json!([[1, 0], []]), "row 2 has 0 cells"),
        (json!([[1, 0], [0, -1]]), "row 2, column 2 holds \"-1\""),
        (json!([[1, 0.5]]), "board[0][1] is \"0.5\""),
        (json!([]), "the board is empty"),
        (json!(7), "board must be a string or an array"),
        ((0..40).fold(json!(1), |inner, _| json!([inner])), "past the limit of 32"),
    ];
    for (board, start) in refusals {
        let message = try_solve(json!({"kind": "lights", "board": board})).unwrap_err();
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn rust_passes_its_own_arrays_and_the_boards_that_it_is_given() {
    let solved = |request: LightsRequest| solve(&Request::from(request)).unwrap();
    let text = LightsRequest::new().board("1_/01").goal("1_/?0").wiring("(0,2) (3:-1)").states(3);
    let arrays = LightsRequest::new()
        .board([[Some(1), None], [Some(0), Some(1)]])
        .goal(vec![vec![Some(true), None], vec![None, Some(false)]])
        .wiring([vec![(0, 1), (2, 1)], vec![(3, -1)]])
        .states(3);
    assert_eq!(solved(arrays), solved(text));

    let outcome = solve(&GenerateRequest::new().size("4x4").fewest("6").into()).unwrap();
    let level = &outcome.generated().unwrap().boards[0];
    assert_eq!(solved(LightsRequest::new().board(&level.board)).answer(), Some(&level.answer));
}

#[test]
fn a_choice_is_an_enum_or_its_name() {
    let rules = LightsRequest::new;
    assert_eq!(rules().rule(Rule::AlternateUnlit), rules().rule("alternate-unlit"));
    assert_eq!(rules().wrap(Wrap::X).turns(Turns::Any), rules().wrap("x").turns("any"));
    let machines = MachinesRequest::new;
    assert_eq!(machines().method(Method::Lattice), machines().method("lattice"));
}
