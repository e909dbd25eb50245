//! One puzzle's rules never leak into another.

use super::{after, along, board, command, edit, tap, workspace_after};
use crate::adjust::Adjust;
use crate::api::kinds::lights::{LightsRequest, read};
use crate::editor::board::BoardDocument;
use crate::editor::board::document::Tool;
use crate::editor::board::edit::Edit;
use crate::editor::board::import::{Import, PasteForm, RulesFrom};
use crate::editor::board::intent::Command;
use crate::editor::document::Document;
use crate::editor::work::Work;
use crate::editor::workspace::Action;
use crate::format::error::Error;
use crate::format::rules::write_size;
use crate::games::presets::{self, PRESETS};
use crate::puzzles::lights::{Goal, Wiring};
use crate::words::phrase::english;

fn proposal(on: &BoardDocument, text: &str, form: PasteForm) -> Result<Import, Error> {
    let form = PasteForm { text: text.to_owned(), ..form };
    form.propose(read::any_layout(&form.to_rules(on)), on)
}

fn pasted(on: &BoardDocument, text: &str, form: PasteForm) -> BoardDocument {
    proposal(on, text, form).unwrap().applied(on).unwrap()
}

/// The board that each answer to the question about a text gives.
fn answers(on: &BoardDocument, text: &str) -> Vec<Vec<u8>> {
    let question = proposal(on, text, PasteForm::default()).unwrap_err();
    let cells = |choice| {
        let mut form = PasteForm::default();
        form.choose(choice);
        pasted(on, text, form).lights.board.cells.clone()
    };
    question.choices.iter().map(cells).collect()
}

fn game(name: &str) -> BoardDocument {
    BoardDocument::from_preset(presets::find(name).unwrap())
}

#[test]
fn a_board_of_another_shape_gets_no_rule_of_the_game_before() {
    let text = &["10011000", "01100110"].repeat(4).join("/");
    let plain = board(&format!("#/lights?board={text}"));
    for preset in
        PRESETS.iter().filter(|preset| !["alien-tiles", "ddo-shroud"].contains(&preset.name))
    {
        assert_eq!(pasted(&BoardDocument::from_preset(preset), text, PasteForm::default()), plain);
    }
    assert_eq!(pasted(&game("ddo-shroud"), text, PasteForm::default()).lights.goal, Goal::All(1));
    let kept = PasteForm { rules: Some(RulesFrom::Kept), ..PasteForm::default() };
    assert_eq!(pasted(&game("hammerwatch"), text, kept).lights.goal, Goal::All(1));
}

#[test]
fn a_board_of_the_same_shape_stays_in_its_game_but_not_in_a_game_id() {
    let merlin = game("merlin");
    assert_eq!(
        pasted(&merlin, "101/000/011", PasteForm::default()).lights.wiring,
        merlin.lights.wiring
    );
    let flip = pasted(&merlin, "3x3:d074191263c3246c0f098,b00", PasteForm::default());
    assert_eq!(flip.lights.goal, Goal::All(0));
    assert_eq!(
        pasted(&flip, "111/000/011", PasteForm::default()),
        board("#/lights?board=111/000/011")
    );
}

#[test]
fn a_game_that_counts_from_one_reads_and_writes_its_own_numbers() {
    let lock = game("gothic-lock");
    let cells = |text, form| pasted(&lock, text, form).lights.board.cells.clone();
    assert_eq!(cells("1 4 7 4 2", PasteForm::default()), [0, 3, 6, 3, 1]);
    assert_eq!(cells("0333", PasteForm::default()), [0, 3, 3, 3]);
    assert_eq!(answers(&lock, "1333"), [[0, 2, 2, 2], [1, 3, 3, 3]]);
    assert_eq!(lock.in_its_numbers(&[0, 3, 6, 3], '\n'), "1474");
}

#[test]
fn a_game_keeps_its_holes_where_the_text_has_zeros() {
    let ring = |text| pasted(&game("ring"), text, PasteForm::default());
    assert_eq!(ring("101/000/110").lights, ring("101/0_0/110").lights);
    assert_eq!(ring("101/010/110"), board("#/lights?board=101/010/110"));
}

#[test]
fn a_board_may_be_written_in_the_names_of_its_games_states() {
    for (name, text, digits) in [
        ("alien-tiles", "RRR\nRRR", "000/000"),
        ("alien-tiles", "Level 2\nRGB\nprr", "012/300"),
        ("alien-tiles", "🟥🟩\n🟦🟪", "01/23"),
        ("lights-out-2000", "RG.../...../...../...../....R", "12000/00000/00000/00000/00001"),
        ("lockbox", &"Sword, bow, staff, staff, bow\n".repeat(5), &"01221\n".repeat(5)),
    ] {
        let on_the_page = |text| pasted(&game(name), text, PasteForm::default());
        assert_eq!(on_the_page(text).lights, on_the_page(digits).lights, "{text}");
        let board = on_the_page(digits).lights.board.clone();
        let request = LightsRequest::new().preset(name).size(write_size(board.shape())).board(text);
        assert_eq!(request.read().unwrap().lights.board, board, "{text}");
    }
}

#[test]
fn another_number_of_parts_keeps_only_links_that_were_entered() {
    let parts = |count| edit(Edit::Parts(Adjust::To(count)));
    let cubes = "#/lights?preset=genshin-cubes";
    assert!(after(cubes, [parts(3)]).contains("wiring=%280,1%29%20%280,1,2%29%20%281,2%29&"));
    assert!(
        after(cubes, [parts(3), parts(5)]).contains("wiring=%280,2%29%20%280,1,2%29%20%280,2,4%29")
    );
    let lock = after("#/lights?preset=gothic-lock&wiring=(0,3)(1)(2)(3)", [parts(5)]);
    assert!(lock.contains("wiring=%280,3%29") && lock.ends_with("doubt=links"), "{lock}");
}

#[test]
fn a_games_wiring_does_not_follow_it_to_another_shape() {
    assert_eq!(after("#/lights?preset=merlin", [edit(Edit::Rows(Adjust::Less))]), "board=111/111");
}

#[test]
fn another_game_has_its_own_tool() {
    let wired = board("#/lights?board=11&wiring=(0)(1)(0,1)&tool=wiring&switch=2");
    assert_eq!((wired.tool(), wired.for_sharing().tool()), (Tool::Wiring(2), Tool::Cells));
    let flip = pasted(&game("light-box"), "2x1:d,8", PasteForm::default());
    assert!(flip.tool() == Tool::Cells && matches!(flip.lights.wiring, Wiring::Listed(_)));
}

#[test]
fn nothing_but_its_own_control_changes_an_alternating_rule() {
    let link = "#/lights?board=1100&rule=alternate&step=1";
    for wanted in [tap(3), Command::Edit(Edit::Fill), Command::Edit(Edit::Columns(Adjust::More))] {
        assert!(after(link, [along(&[0, 2], wanted)]).ends_with("&rule=alternate"));
    }
}

#[test]
fn leaving_play_never_gives_a_position_the_wrong_turn() {
    let left_after = |played| {
        let link = format!("#/lights?board=1100&rule=alternate&mode=play&played={played}");
        after(&link, [command(Command::StopPlay)])
    };
    assert_eq!(left_after("0"), "board=1100&size=1x4&rule=alternate");
    assert_eq!(left_after("0,3"), "board=0011&size=1x4&rule=alternate");
}

#[test]
fn a_wiring_or_a_painted_goal_stays_stored_when_another_is_chosen() {
    let link = "#/lights?board=11&wiring=(0)(0,1)&goal=01";
    for other in [Edit::Pattern(Wiring::plus()), Edit::Goal(Goal::Same)] {
        let mut workspace = workspace_after(link, [command(tap(0))]);
        let entered = workspace.page().work;
        workspace.apply(edit(other));
        assert_ne!(workspace.page().work, entered);
    }
}

#[test]
fn notes_stay_beside_a_board_until_its_cells_are_edited() {
    let notes = |link, actions: Vec<Action>| match &*workspace_after(link, actions).page().document
    {
        Document::Lights(board) => board.notes.iter().cloned().map(english).collect::<String>(),
        _ => panic!("not a board"),
    };
    let link = "#/lights?board=x./.x";
    assert!(notes(link, vec![edit(Edit::Any(true))]).contains("X as 1"));
    assert_eq!(notes(link, vec![command(tap(0))]), "");
    assert!(notes(link, vec![command(tap(0)), Action::Undo]).contains("X as 1"));
}

#[test]
fn an_unclear_board_is_offered_in_each_of_its_readings() {
    let cells = |text| answers(&board("#/lights?size=3x3"), text);
    assert_eq!(cells("xo/oo"), [[1, 0, 0, 0], [0, 1, 1, 1]]);
    assert_eq!(cells("13/21"), [[0, 2, 1, 0], [1, 3, 2, 1]]);
    assert_eq!(cells("↑→/↓←"), [[0, 1, 2, 3], [0, 2, 4, 6]]);
    assert_eq!(cells("gk/mg").len(), 6);
    assert_eq!(cells("10\n11\n\n00\n01"), [[1, 0, 1, 1, 0, 0, 0, 1]]);
}

#[test]
fn readings_that_take_the_same_presses_are_not_asked_about() {
    assert!(proposal(&board("#/lights?size=3x3&goal=same"), "xo/oo", PasteForm::default()).is_ok());
}
