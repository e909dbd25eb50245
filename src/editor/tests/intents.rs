//! The reducer. Each intent here is made before any is applied, as when taps outrun the drawing.

use super::{
    after, along, command, edit, on_hanoi, on_list, on_river, opened, parameters, tap,
    workspace_after,
};
use crate::adjust::Adjust;
use crate::editor::board::document::Tool;
use crate::editor::board::edit::Edit;
use crate::editor::board::intent::Command;
use crate::editor::board::touch::Touch;
use crate::editor::document::Intent;
use crate::editor::machines::MachinesIntent;
use crate::editor::ordered::OrderedCommand;
use crate::editor::seek::Seek;
use crate::editor::work::Copying;
use crate::editor::workspace::Action;
use crate::ordered::hanoi::{HanoiEdit, Lift};
use crate::ordered::river::RiverEdit;
use crate::puzzles::lights::Direction;
use crate::puzzles::step::Move;
use crate::words::phrase::english;

#[test]
fn the_same_intent_again_goes_on_from_what_the_first_left() {
    let nudge = Touch::Nudge { cell: 0, direction: Direction::Backward };
    let cases = [
        ("#/lights?board=00&states=5", command(tap(0)), "board=30&states=5"),
        ("#/lights?board=2&states=5", command(Command::Touch(nudge)), "board=0&states=5"),
        (
            "#/lights?board=00&states=5&tool=goal",
            command(tap(1)),
            "board=00&states=5&goal=03&tool=goal",
        ),
        (
            "#/lights?board=1",
            command(Command::Edit(Edit::Rows(Adjust::More))),
            "board=1/0/0/0&size=4x1",
        ),
        ("#/lights?board=11&mode=play", command(tap(1)), "board=11&mode=play&played=1,1,1"),
        ("#/lights?board=11", command(Command::StartPlay), "board=11&mode=play"),
        (
            "#/lights?size=2x2&mode=play",
            along(&[0, 1, 2, 3], Command::Follow(Seek::NextRun)),
            "board=11/11&mode=play&played=0,1,2",
        ),
        (
            "#/hanoi?discs=2",
            Action::Step(Seek::OneMore, [1, 2].map(|to| Move::Lift { from: 0, to }).into()),
            "discs=2&step=2",
        ),
        (
            "#/hanoi?discs=1",
            on_hanoi(&[], OrderedCommand::Edit(HanoiEdit::Discs(Adjust::More))),
            "discs=4",
        ),
        (
            "#/river?pairs=3",
            on_river(&[], OrderedCommand::Edit(RiverEdit::Pairs(Adjust::Less))),
            "pairs=1&boat=2",
        ),
    ];
    for (link, action, expected) in cases {
        assert_eq!(after(link, vec![action; 3]), expected);
    }
}

#[test]
fn one_field_of_the_machines_does_not_bring_back_another() {
    let intents = [MachinesIntent::Type("x".into()), MachinesIntent::Answers("7".into())];
    let actions = intents.map(|intent| Action::Change(Intent::Machines(intent)));
    assert_eq!(after("#/machines", actions), "text=x&answers=7");
}

#[test]
fn an_edit_goes_on_from_the_step_that_is_shown_and_only_once() {
    let link = "#/lights?board=1111&rule=lit-only&step=1";
    let edit = along(&[0, 3], tap(2));
    assert_eq!(after(link, [edit.clone()]), "board=0001&size=1x4&rule=lit-only");
    assert_eq!(after(link, [edit.clone(), edit.clone()]), "board=0011&size=1x4&rule=lit-only");
    assert_eq!(after(link, [edit, Action::Undo]), "board=1111&size=1x4&rule=lit-only&step=1");

    let shift =
        on_hanoi(&[Lift { from: 0, to: 1 }], OrderedCommand::Edit(HanoiEdit::Shift { disc: 1 }));
    assert_eq!(after("#/hanoi?discs=2&step=1", [shift]), "discs=2&start=11");
}

#[test]
fn a_route_of_an_earlier_board_makes_no_illegal_move() {
    let follow = along(&[0, 9], Command::Follow(Seek::To(2)));
    assert_eq!(after("#/lights?board=11&mode=play", [follow]), "board=11&mode=play");

    let mut workspace = opened("#/lights?board=01&rule=lit-only&mode=play");
    workspace.apply(command(tap(0)));
    assert_eq!(english(workspace.notice.unwrap()), "switch 1 cannot move now: a lit cell is next");
}

#[test]
fn a_drag_is_one_step_of_undo() {
    let paint = |cell| command(Command::Touch(Touch::Paint { from: 0, cell }));
    let drag = [command(tap(0)), paint(1), paint(2)];
    assert_eq!(after("#/lights?board=0100", drag.clone()), "board=1110&size=1x4");
    assert_eq!(
        after("#/lights?board=0100", drag.into_iter().chain([Action::Undo])),
        "board=0100&size=1x4"
    );
}

#[test]
fn resizing_keeps_what_it_can_and_is_undone() {
    let link = "#/lights?v=1&board=12/_1&states=3&wiring=%280,1%29%20%281,3:-1%29&goal=on";
    let mut workspace = opened(link);
    workspace.apply(edit(Edit::Columns(Adjust::More)));
    workspace.apply(edit(Edit::States(Adjust::Less)));
    assert_eq!(
        parameters(&workspace.page().link()),
        "board=110/_10&wiring=%280,1%29%20%281,4:-1%29&goal=on&doubt=states"
    );
    workspace.apply(edit(Edit::Rows(Adjust::To(2000))));
    assert!(workspace.notice.is_some());
    workspace.apply(Action::Undo);
    workspace.apply(Action::Undo);
    assert_eq!(workspace.page().document, opened(link).page().document);
}

#[test]
fn a_tap_on_the_marked_cell_makes_its_move_unless_tap_follows_tap() {
    let link = "#/lights?board=1111&rule=lit-only";
    let on = |cell| along(&[0, 3], tap(cell));
    assert_eq!(after(link, [on(0), on(3)]), "board=1111&size=1x4&rule=lit-only&step=2");
    assert_eq!(after(link, [on(1), on(0)]), "board=0011&size=1x4&rule=lit-only");
    let pause = Action::Copying(Copying::Paused);
    assert_eq!(after(link, [on(1), pause, on(0)]), "board=1011&size=1x4&rule=lit-only&step=1");
    let change = along(&[0, 3], Command::Touch(Touch::Cycle { cell: 0, reversed: false }));
    assert_eq!(after(link, [change]), "board=0111&size=1x4&rule=lit-only");
}

#[test]
fn next_and_previous_take_a_whole_run() {
    let moves = [1, 1, 1, 2, 3, 3].map(|switch| Move::Press { switch, amount: 1 });
    assert_eq!([0, 1, 3, 4, 6].map(|made| Seek::NextRun.applied(made, &moves)), [3, 3, 4, 6, 6]);
    assert_eq!(
        [0, 2, 3, 4, 9].map(|made| Seek::PreviousRun.applied(made, &moves)),
        [0, 0, 0, 3, 4]
    );
}

#[test]
fn looking_at_the_work_in_another_way_keeps_redo() {
    let looks = [
        command(Command::StartPlay),
        command(Command::HideAnswer(true)),
        command(Command::Choose(Tool::Holes)),
        command(Command::ShowDigits(true)),
        edit(Edit::Rows(Adjust::Less)),
        Action::TimeLimit(60.0),
    ];
    for look in looks {
        let redone =
            after("#/lights?board=00", [command(tap(0)), Action::Undo, look, Action::Redo]);
        assert!(redone.starts_with("board=10"), "{redone}");
    }
    let actions = [MachinesIntent::Reset(""), MachinesIntent::Method(Some(crate::Method::Parity))];
    let [clear, method] = actions.map(on_list);
    let workspace = workspace_after("#/machines?text=x", [clear, Action::Undo, method]);
    assert!(workspace.page().can_redo());
}

#[test]
fn clear_and_fill_are_about_the_goal_while_it_is_painted() {
    let link = "#/lights?board=10&goal=01&tool=goal";
    assert_eq!(after(link, [edit(Edit::Clear)]), "board=10&tool=goal");
    assert_eq!(after(link, [edit(Edit::Fill)]), "board=10&goal=on&tool=goal");
}

#[test]
fn a_hidden_answer_stays_hidden_until_it_is_asked_for() {
    let link = "#/lights?board=11&mode=play";
    let hide = || command(Command::HideAnswer(true));
    assert_eq!(after(link, [hide(), command(Command::StopPlay)]), "board=11&mode=hidden");
    assert_eq!(after(link, [command(tap(0)), hide(), Action::Undo]), "board=11&mode=challenge");
}

#[test]
fn a_pictures_doubt_stays_in_the_link_until_it_is_settled() {
    let link = "#/lights?board=10/01&picture=unchecked";
    assert_eq!(after(link, [command(tap(1))]), "board=11/01&picture=unchecked");
    assert_eq!(after(link, [command(Command::ConfirmBoard)]), "board=10/01");
    assert!(!after(link, [edit(Edit::Clear)]).contains("picture"));
}
