//! The player's own words, and levers that stand apart.

use super::{board, command, edit, workspace_after};
use crate::adjust::Adjust;
use crate::editor::board::BoardDocument;
use crate::editor::board::edit::Edit;
use crate::editor::board::intent::Command;
use crate::editor::board::trials::knowledge::Knowledge;
use crate::editor::workspace::Action;
use crate::explain::moves::turning;
use crate::explain::own_words::Named;
use crate::words::phrase::english;

/// The board after some actions and a reload.
fn after(link: &str, actions: impl IntoIterator<Item = Action>) -> BoardDocument {
    board(&workspace_after(&format!("#/lights?{link}"), actions).page().link())
}

fn name(named: Named, list: &str) -> Action {
    command(Command::Name(named, list.to_owned()))
}

#[test]
fn answers_and_links_use_the_names() {
    let pillars = "preset=turning&board=012&states=3&goal=all:1";
    let named = after(
        pillars,
        [name(Named::States, "eagle snake whale"), name(Named::Things, "left pillar, , {right}")],
    );
    let names = named.names();
    assert_eq!(english(names.goal(&named.lights.goal)), "all snake");
    assert_eq!(
        [0, 1, 2].map(|thing| english(turning(&names, thing, 1))),
        ["turn left pillar", "turn statue 2", "turn {right}"]
    );
    assert_eq!(Knowledge::new(&named), Knowledge::Whole);
    assert_eq!(
        Knowledge::new(&after(pillars, [name(Named::States, "eagle, snake")])),
        Knowledge::Miscounted(2)
    );
}

#[test]
fn no_facing_is_called_by_a_number_from_0() {
    for states in 2..=12 {
        let names = board(&format!("#/lights?preset=turning&states={states}")).names();
        let mut all: Vec<String> = (0..states).map(|state| english(names.state(state))).collect();
        assert_eq!(all[0], "facing up");
        all.dedup();
        assert_eq!(all.len(), usize::from(states));
    }
}

#[test]
fn dials_keep_their_numbers_when_counting_starts_elsewhere() {
    let dials = after(
        "preset=dials&board=312&states=4&goal=221",
        [command(Command::CountFrom(Adjust::More))],
    );
    assert_eq!(dials.in_its_numbers(&dials.lights.board.cells, '/'), "312");
    assert_eq!(dials.in_its_numbers(&dials.lights.goal_board(0), '/'), "221");
    assert_eq!(dials.lights.board.cells, [2, 0, 1]);
}

#[test]
fn as_many_levers_as_dials_are_pulled() {
    let wire = |switch, cell| edit(Edit::Amount { switch, cell, amount: 1 });
    let ways = [
        vec![edit(Edit::Levers(true))],
        vec![edit(Edit::Switches(Adjust::Less)), edit(Edit::Switches(Adjust::More))],
    ];
    for mut actions in ways {
        actions.extend([wire(0, 0), wire(0, 1), wire(1, 1), wire(1, 2), wire(2, 1)]);
        let myst = after("preset=dials&states=3", [edit(Edit::Clear)].into_iter().chain(actions));
        assert_eq!(english(turning(&myst.names(), 2, 2)), "pull lever 3 ×2");
        assert_eq!(
            (Knowledge::new(&myst), myst.lights.effect(2)),
            (Knowledge::Whole, vec![0, 1, 0])
        );
    }
}
