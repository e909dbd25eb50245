//! The starters, and the rules that are reached from them.

use super::{after, board, command, edit, tap};
use crate::adjust::Adjust;
use crate::editor::board::BoardDocument;
use crate::editor::board::document::Tool;
use crate::editor::board::edit::Edit;
use crate::editor::board::intent::Command;
use crate::editor::board::linking::Linking;
use crate::editor::board::starter::{Answers, Effect, Ending, Spin, Starter};
use crate::editor::document::{Bookmark, Document};
use crate::puzzles::lights::{Rule, Turns};

fn link(answers: &Answers, ending: Ending) -> String {
    Document::Lights(answers.document(ending)).link(Bookmark::default())
}

#[test]
fn every_starter_is_the_puzzle_that_its_link_opens() {
    for starter in Starter::ALL {
        for ending in [Ending::Same, Ending::Lowest, Ending::Highest, Ending::Own] {
            let answers = Answers::usual(starter);
            assert_eq!(board(&link(&answers, ending)), answers.document(ending));
        }
    }
}

#[test]
fn one_more_thing_is_linked_like_the_others() {
    let cases = [
        (Starter::Ring, Linking::AllRound, Spin::Clockwise),
        (Starter::Ring, Linking::OnlyNeighbours, Spin::Clockwise),
        (Starter::Turning, Linking::Neighbours, Spin::Anticlockwise),
        (Starter::Dials, Linking::Next, Spin::EitherWay),
    ];
    for (starter, linking, spin) in cases {
        let of = |columns| {
            let answers = Answers {
                columns,
                spin,
                effect: Effect::Linked(linking),
                ..Answers::usual(starter)
            };
            link(&answers, Ending::Lowest)
        };
        assert_eq!(after(&of(3), [edit(Edit::Parts(Adjust::To(7)))]), after(&of(7), []));
    }
}

#[test]
fn as_many_levers_as_lamps_are_still_not_lamps() {
    let levers = "#/lights?preset=levers&board=00&wiring=(0)(0,1)";
    assert!(!board(levers).lights.is_tied());
    let widened = board(&format!("#/lights?{}", after(levers, [edit(Edit::Parts(Adjust::More))])));
    assert_eq!((widened.lights.board.columns, widened.lights.switches()), (3, 2));
}

#[test]
fn exceptions_are_tapped_and_follow_their_cells() {
    let with = |tool, cell| [command(Command::Choose(tool)), command(tap(cell))];
    let mut actions = Vec::from(with(Tool::Stuck, 4));
    actions.extend(with(Tool::Ignored, 2));
    actions.extend(with(Tool::Ignored, 3));
    actions.extend([command(Command::Choose(Tool::Cells)), edit(Edit::Columns(Adjust::Less))]);
    assert_eq!(
        after("#/lights?board=101/010&goal=same", actions),
        "board=10/01&goal=same&locked=3&ignored=2"
    );
}

#[test]
fn a_dial_with_fewer_marks_keeps_a_valid_position_and_goal() {
    let dials = "#/lights?board=44&states=5&goal=all:3";
    assert_eq!(
        after(dials, [edit(Edit::Cycle(0, Adjust::To(3)))]),
        "board=24&cycles=3,5&goal=23&doubt=states"
    );
    let gears = "#/lights?board=24&cycles=3,5";
    assert_eq!(after(gears, [command(tap(0)), command(tap(1))]), "board=00&cycles=3,5");
    assert_eq!(after(gears, [edit(Edit::Cycle(0, Adjust::To(5)))]), "board=24&states=5");
    assert_eq!(after(gears, [edit(Edit::Clear), edit(Edit::Fill)]), "board=24&cycles=3,5");
}

#[test]
fn taps_on_a_link_reach_every_amount() {
    let amount_after = |taps| {
        let taps = std::iter::repeat_n(edit(Edit::Wire { switch: 0, cell: 1 }), taps);
        let link = after("#/lights?board=00&states=6&wiring=(0)(1)", taps);
        board(&format!("#/lights?{link}")).lights.effect(0)[1]
    };
    assert_eq!([1, 2, 3, 4, 5, 6].map(amount_after), [1, 5, 2, 4, 3, 0]);
}

#[test]
fn turns_and_an_ordered_rule_refuse_each_other() {
    let link = "#/lights?board=12&states=3&turns=both";
    assert_eq!(after(link, [edit(Edit::Rule(Rule::Bounded))]), after(link, []));
    assert_eq!(after(link, [edit(Edit::Turns(Turns::Any))]), "board=12&states=3&turns=any");
}

#[test]
fn links_that_were_entered_around_a_hole_stay() {
    let widened = after(
        "#/lights?preset=genshin-cubes&board=_00&wiring=()(1)(2)",
        [edit(Edit::Parts(Adjust::More))],
    );
    assert_eq!(board(&format!("#/lights?{widened}")).lights.effect(1), [0, 1, 0, 0]);
}

#[test]
fn a_thing_that_comes_back_or_other_facings_must_be_checked() {
    let statues = "#/lights?preset=turning&board=1202&goal=all:2&wiring=(0,1)(0,1,2)(1,2,3)(2,3)";
    let back = after(statues, [Adjust::Less, Adjust::More].map(|step| edit(Edit::Parts(step))));
    assert!(back.ends_with("doubt=links"), "{back}");
    let finer = after(statues, [edit(Edit::States(Adjust::To(8)))]);
    assert!(finer.contains("goal=all:4") && finer.ends_with("doubt=links"), "{finer}");
}

#[test]
fn a_starters_own_page_claims_nothing_until_its_links_are_given() {
    for starter in [Starter::Turning, Starter::Ring, Starter::Dials] {
        let page = BoardDocument::from_preset(starter.preset().unwrap());
        assert!(page.assumption().is_some(), "{starter:?}");
        assert!(Answers::usual(starter).document(Ending::Lowest).assumption().is_none());
    }
}
