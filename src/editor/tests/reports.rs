//! "It didn't work".

use super::{along, board, command, edit, workspace_after};
use crate::adjust::Adjust;
use crate::editor::board::document::Tool;
use crate::editor::board::doubt::Doubt;
use crate::editor::board::edit::Edit;
use crate::editor::board::intent::Command;
use crate::editor::board::slip::{self, Slip};
use crate::editor::board::touch::Touch;
use crate::editor::document::Document;
use crate::editor::straying;
use crate::ordered::hanoi::Lift;
use crate::puzzles::lights::{Direction, Goal, Press};
use crate::words::entering::Finding;
use crate::words::phrase::english;

#[test]
fn the_position_shows_the_slip() {
    let dials = "preset=dials&wiring=(0,1)(1,2:2)(2,3)(3,0:3)&board=";
    let moves =
        [Press::forward(0), Press::forward(0), Press { switch: 2, direction: Direction::Backward }];
    let cases = [
        ("0000", Some(Slip::OtherGoal)),
        ("8811", Some(Slip::Stopped { made: 0 })),
        ("6622", Some(Slip::Mirrored)),
        ("0022", Some(Slip::Reversed(2))),
        ("9900", Some(Slip::Missed(0))),
        ("0120", Some(Slip::Extra(1))),
        ("8040", Some(Slip::Instead { wanted: 0, pressed: 1 })),
        ("0500", Some(Slip::Miscopied(1))),
        ("5555", None),
    ];
    for (now, expected) in cases {
        let lights = board(&format!("#/lights?{dials}{now}")).lights;
        assert_eq!(slip::find(&lights, &[8, 8, 1, 1], &moves), expected, "{now}");
    }
}

#[test]
fn a_rule_that_has_failed_proves_nothing_until_it_is_changed() {
    let report = |cells: &[usize]| {
        let mut actions = vec![along(&[], Command::Report([Press::forward(1)].into()))];
        actions.extend(
            cells.iter().map(|&cell| command(Command::Touch(Touch::Set { cell, state: 0 }))),
        );
        actions.push(command(Command::Choose(Tool::Cells)));
        actions
    };
    let ring = "#/lights?board=00011111&wrap=x&goal=on";
    let doubt_after = |actions| board(&workspace_after(ring, actions).page().link()).doubt;
    let mut actions = report(&[0, 3, 5]);
    assert_eq!(doubt_after(actions.clone()), Some(Doubt::Refuted));
    actions.extend([command(Command::ConfirmBoard), edit(Edit::Clear)]);
    assert_eq!(doubt_after(actions.clone()), Some(Doubt::Refuted));
    actions.push(edit(Edit::Goal(Goal::All(0))));
    assert_eq!(doubt_after(actions), Some(Doubt::Slipped));
    let unlinked = workspace_after("#/lights?preset=gothic-lock&board=3233", report(&[0]));
    assert_eq!(board(&unlinked.page().link()).doubt, Some(Doubt::Refuted));
}

#[test]
fn a_tower_that_has_left_its_way_is_told_where() {
    let Document::Hanoi(hanoi) = Document::open("#/hanoi?discs=2").unwrap().0 else {
        panic!("not a tower")
    };
    let lift = |from, to| Lift { from, to };
    let way = [lift(0, 1), lift(0, 2), lift(1, 2)];
    let found = |made: &[Lift], next| {
        english(straying::finding(&hanoi.puzzle, &way, &hanoi.after(made), Some(next)))
    };
    assert_eq!(found(&way[..2], way[2]), english(Finding::Stopped { made: 2 }));
    assert_eq!(found(&[lift(0, 2)], lift(2, 1)), english(Finding::Strayed { made: 1 }));
    assert_eq!(
        found(&[lift(0, 2), lift(0, 1), lift(2, 0)], lift(0, 1)),
        english(Finding::LeftTheWay)
    );
}

#[test]
fn a_second_failure_ends_the_claim_and_a_report_that_is_left_changes_nothing() {
    let report = || along(&[], Command::Report([Press::forward(1)].into()));
    let ring = "#/lights?board=00011111&wrap=x&goal=on";
    let missed = (0..3).map(|cell| command(Command::Touch(Touch::Set { cell, state: 0 })));
    let failure: Vec<_> = [report()]
        .into_iter()
        .chain(missed)
        .chain([command(Command::Choose(Tool::Cells))])
        .collect();
    for (times, doubt) in [(1, Doubt::Slipped), (2, Doubt::Refuted)] {
        let workspace =
            workspace_after(ring, std::iter::repeat_n(failure.clone(), times).flatten());
        assert_eq!(board(&workspace.page().link()).doubt, Some(doubt));
    }
    for leaving in [Command::CancelReport, Command::StartPlay] {
        let left = board(&workspace_after(ring, [report(), command(leaving)]).page().link());
        assert_eq!((left.lights, left.doubt), (board(ring).lights, None));
    }
}

#[test]
fn neither_a_confirmation_nor_a_cancelled_report_brings_a_proof_back() {
    let doubt_after =
        |link: &str, actions: Vec<_>| board(&workspace_after(link, actions).page().link()).doubt;
    let refuted =
        "#/lights?preset=torches&board=0111&wiring=(3,0,1)(0,1,2)(1,2,3)(2,3,0)&doubt=rule";
    let mut recounted = Vec::from([Adjust::More, Adjust::Less].map(|step| edit(Edit::Parts(step))));
    assert_eq!(doubt_after(refuted, recounted.clone()), Some(Doubt::UnconfirmedAfterFailure));
    recounted.push(command(Command::ConfirmBoard));
    assert_eq!(doubt_after(refuted, recounted), Some(Doubt::Slipped));
    let report = command(Command::Report([Press::forward(0)].into()));
    let cancelled = vec![report, edit(Edit::Clear), command(Command::CancelReport)];
    assert_eq!(
        doubt_after("#/lights?board=11/10&picture=unchecked", cancelled),
        Some(Doubt::Picture)
    );
}
