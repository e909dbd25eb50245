//! What a person does to the reading of a picture.

use super::board;
use crate::adjust::Adjust;
use crate::editor::board::BoardDocument;
use crate::editor::board::asking::Question;
use crate::editor::board::draft::Draft;
use crate::format::pattern;
use crate::games::presets;
use crate::vision::corners::{Corners, Point};
use crate::vision::reading::{Grid, Group, Hint, Reading, Shape, Tiling};

/// A sure one, of cells that are 10 pixels wide and go through the states in turn.
fn reading(shape: Shape, tiling: Tiling, states: u8) -> Reading {
    let far = Point::new(shape.columns as f64, shape.rows as f64) * 10.0;
    let group = |state: u8| Group {
        cells: shape.cells().skip(state.into()).step_by(states.into()).collect(),
        state,
    };
    Reading {
        fills: Vec::new(),
        groups: (0..states).map(group).collect(),
        grid: Grid { corners: Corners::between(Point::default(), far), shape, tiling },
        states,
        shows_facings: false,
        doubtful: Vec::new(),
        is_grid_sure: true,
        are_groups_sure: true,
        is_order_sure: true,
    }
}

fn squares(rows: usize, columns: usize, states: u8) -> Reading {
    reading(Shape::full(rows, columns), Tiling::Squares, states)
}

fn draft_of(reading: Reading) -> Draft {
    let mut draft = Draft::new(&board("#/lights"));
    draft.hear(reading);
    draft
}

fn cells(draft: &Draft) -> Vec<u8> {
    draft.board().unwrap().cells
}

fn accepted(link: &str, reading: Reading) -> BoardDocument {
    let document = board(link);
    draft_of(reading).import(&document).unwrap().applied(&document).unwrap()
}

#[test]
fn corrections_and_a_swap_survive_moving_the_grid() {
    let mut draft = draft_of(squares(2, 2, 2));
    draft.correct(0);
    draft.swap();
    assert_eq!(cells(&draft), [0, 0, 1, 0]);
    draft.move_grid(Corners::between(Point::new(2.0, 2.0), Point::new(30.0, 30.0)));
    assert!(!draft.is_current() && matches!(draft.hints.grid, Hint::Given(_)));
    assert_eq!(draft.hints.states, Hint::Given(2));
    draft.hear(squares(2, 2, 2));
    assert!(draft.is_current());
    assert_eq!(cells(&draft), [0, 0, 1, 0]);
}

#[test]
fn a_correction_keeps_its_place_in_the_picture_when_a_column_is_added() {
    let mut draft = draft_of(squares(2, 2, 2));
    draft.correct(3);
    draft.set_columns(Adjust::More);
    assert_eq!(draft.hints.shape, Hint::Given(Shape::full(2, 3)));
    draft.hear(squares(2, 3, 2));
    assert_eq!(cells(&draft), [0, 1, 0, 1, 0, 1]);
    draft.correct(5);
    draft.hear(squares(2, 2, 2));
    assert_eq!(cells(&draft), [0, 1, 0, 0]);
}

#[test]
fn looks_are_put_in_any_order_and_a_tap_follows_it() {
    let mut draft = draft_of(squares(1, 3, 3));
    draft.set_meaning(1, 2);
    assert_eq!(cells(&draft), [0, 2, 1]);
    draft.correct(0);
    assert_eq!(cells(&draft), [1, 2, 1]);
}

#[test]
fn a_doubt_stays_until_its_cell_is_touched_or_the_board_is_confirmed() {
    let unclear = Reading { doubtful: vec![4], ..squares(3, 3, 2) };
    let mut confirmed = draft_of(unclear.clone());
    confirmed.confirm();
    assert!(confirmed.is_sure());
    let mut draft = draft_of(unclear);
    assert!(!draft.is_sure());
    draft.correct(4);
    assert!(draft.is_sure());
}

#[test]
fn only_a_game_or_a_size_that_was_chosen_is_a_hint() {
    assert_eq!(Draft::new(&board("#/lights")).hints.shape, Hint::Unknown);
    assert_eq!(Draft::new(&board("#/lights?size=30x30")).hints.shape, Hint::Unknown);
    assert_eq!(
        Draft::new(&board("#/lights?size=4x6")).hints.shape,
        Hint::Likely(Shape::full(4, 6))
    );
    assert_eq!(Draft::new(&board("#/lights?preset=lights-out-2000")).hints.states, Hint::Likely(3));
}

#[test]
fn hexagons_never_get_the_rules_of_squares_nor_the_reverse() {
    let hex = pattern::read("hex").unwrap();
    let hexagon = Shape::from_board(&presets::find("arrows-hard").unwrap().shape.board());
    for link in ["#/lights", "#/lights?preset=arrows-hard", "#/lights?preset=alien-tiles"] {
        let expert = accepted(link, reading(hexagon.clone(), Tiling::HexColumns, 6));
        assert_eq!(expert.preset, presets::find("arrows-expert"));
        let other = accepted(link, reading(Shape::full(4, 4), Tiling::HexRows, 2));
        assert_eq!((&other.lights.wiring, other.preset), (&hex, None), "{link}");
    }
    for link in ["#/lights?pattern=hex", "#/lights?preset=arrows-hard"] {
        assert_ne!(accepted(link, squares(7, 7, 2)).lights.wiring, hex);
    }
    let arrows = Reading { shows_facings: true, ..squares(3, 3, 4) };
    assert_eq!(accepted("#/lights", arrows).preset, presets::find("arrows-easy"));
    assert_eq!(
        accepted("#/lights?preset=hammerwatch", squares(3, 3, 2)).preset,
        presets::find("hammerwatch")
    );
}

#[test]
fn a_guessed_order_is_asked_about_from_the_goal_on() {
    let unordered = |states| draft_of(Reading { is_order_sure: false, ..squares(1, 3, states) });
    let rules = board("#/lights?size=1x3&states=3&goal=all:1");
    let mut draft = unordered(3);
    assert_eq!(draft.question(&rules), Some((Question::Goal, 1)));
    draft.pick(2, 1);
    assert_eq!(draft.question(&rules), Some((Question::Next, 2)));
    draft.pick(0, 2);
    assert_eq!((draft.question(&rules), cells(&draft)), (None, vec![2, 0, 1]));
    assert_eq!(unordered(2).question(&board("#/lights?goal=same")), None);
    assert_eq!(unordered(2).question(&board("#/lights?preset=merlin")), Some((Question::Named, 1)));
    assert_eq!(draft_of(squares(1, 3, 3)).question(&rules), None);
}

#[test]
fn edits_on_the_page_become_corrections() {
    let mut draft = draft_of(squares(2, 2, 2));
    draft.swap();
    draft.follow(&board("#/lights?board=11/10").lights.board);
    assert_eq!(cells(&draft), [1, 1, 1, 0]);
}

#[test]
fn a_game_takes_over_only_a_position_that_it_can_have() {
    let at = |game: &str, cells: &str| {
        let read = board(&format!("#/lights?states=3&board={cells}&picture=unchecked"));
        let game = BoardDocument::from_preset_at(presets::find(game).unwrap(), &read);
        assert_eq!(game.doubt.is_some(), game.lights.board == read.lights.board);
        game.lights.board == read.lights.board
    };
    assert!(at("hammerwatch", "110/011/010") && at("alien-tiles", "120/011"));
    assert!(
        !at("hammerwatch", "120/011/010")
            && !at("classic", "110/011/010")
            && !at("ring", "110/011/010")
    );
}

/// This was stored beside a picture. It must open in every later release, so never change it.
#[test]
fn a_stored_reading_opens_with_its_order_its_correction_and_its_doubt() {
    let stored = r#"{"reading": {
        "grid": {"corners": [{"x": 0, "y": 0}, {"x": 30, "y": 0}, {"x": 30, "y": 10}, {"x": 0, "y": 10}],
            "shape": {"rows": 1, "columns": 3, "holes": []}, "tiling": "Squares"},
        "states": 2, "groups": [{"cells": [0, 2], "state": 0}, {"cells": [1], "state": 1}],
        "shows_facings": false, "doubtful": [1, 2],
        "is_grid_sure": true, "are_groups_sure": true, "is_order_sure": true},
        "is_current": true, "order": [1, 0], "is_ordered": true, "picked": [],
        "earlier_orders": [{"states": 3, "samples": [[{"x": 5, "y": 5}, 2]], "is_complete": false}],
        "corrections": [{"at": {"x": 25, "y": 5}, "cell": 2, "guess": 1, "like": {"x": 15, "y": 5}}]}"#;
    let mut draft = Draft::read(&Draft::read(stored).unwrap().write()).unwrap();
    assert_eq!((cells(&draft), draft.doubtful()), (vec![1, 0, 0], vec![1]));
    // The reader may number the same looks the other way round.
    let mut again = squares(1, 3, 2);
    for group in &mut again.groups {
        group.state = 1 - group.state;
    }
    draft.hear(again);
    assert_eq!(cells(&draft), [1, 0, 0]);
}
