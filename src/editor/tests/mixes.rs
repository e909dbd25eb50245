//! Any run of edits, taps and trials leaves a valid puzzle, which its link opens again.

use super::{board, command};
use crate::adjust::Adjust;
use crate::api::kinds::lights::describe::describe;
use crate::budget::Budget;
use crate::editor::board::BoardDocument;
use crate::editor::board::document::Tool;
use crate::editor::board::edit::Edit;
use crate::editor::board::intent::Command;
use crate::editor::board::scene::{Known, Reveal, Scene};
use crate::editor::board::touch::Touch;
use crate::editor::board::trials::knowledge::Knowledge;
use crate::editor::board::trials::record::Trying;
use crate::editor::document::Document;
use crate::editor::workspace::Action;
use crate::explain::{moves, proof};
use crate::format::rules::{RULES, TURNS};
use crate::fuzzing::{opened, verify};
use crate::puzzles::levels::generate::Difficulty;
use crate::puzzles::lights::{self, Goal, Wiring};
use crate::random::Random;

const STARTS: [&str; 8] = [
    "size=2x3&states=3",
    "preset=turning",
    "preset=levers&trials=none",
    "preset=torches",
    "preset=dials&cycles=3,4,5",
    "preset=star-rail-compass",
    "preset=gothic-lock&board=133",
    "edges=0-1 1>2",
];

fn any_edit(random: &mut Random) -> Edit {
    let adjust = [Adjust::Less, Adjust::More, Adjust::To(3)][random.below(3)];
    let switch = random.below(6);
    let cell = random.below(6);
    match random.below(15) {
        0 => Edit::Rows(Adjust::To(1 + random.below(2))),
        1 => Edit::Columns(Adjust::To(1 + random.below(4))),
        2 => Edit::States(adjust),
        3 | 4 => Edit::Cycle(cell, adjust),
        5 => Edit::Switches(adjust),
        6 => Edit::Turns(TURNS.all[random.below(3)].1),
        7 => Edit::Rule(RULES.all[random.below(8).saturating_sub(3)].1),
        8 => Edit::Goal([Goal::Same, Goal::All(0), Goal::All(2)][random.below(3)].clone()),
        9 => Edit::Wire { switch, cell },
        10 => Edit::Amount { switch, cell, amount: random.below(5) as i32 - 2 },
        11 => Edit::Step { cell, amount: -2 },
        12 => Edit::Pattern(Wiring::plus()),
        13 => Edit::Scramble { difficulty: Difficulty::Hard, seed: random.word() },
        _ => Edit::Fill,
    }
}

fn any_command(random: &mut Random) -> Command {
    let small = random.below(3);
    let cell = random.below(6);
    let tools =
        [Tool::Cells, Tool::Holes, Tool::Goal, Tool::Stuck, Tool::Ignored, Tool::Trial(small)];
    let tryings = [
        Trying::Pick,
        Trying::Pressed(cell),
        Trying::Slid { cell, state: small as u8 },
        Trying::Changed { switch: small, cell },
        Trying::NothingChanged,
        Trying::Extend,
        Trying::Fix(small),
        Trying::Again { switch: small, cell },
        Trying::Forget(small),
        Trying::Alike(small == 0),
    ];
    match random.below(11) {
        0..3 => Command::Edit(any_edit(random)),
        3 => Command::Choose(tools[random.below(tools.len())]),
        4 | 5 => Command::Try(tryings[random.below(tryings.len())]),
        7 => Command::ConfirmBoard,
        6 => Command::Touch(Touch::Switch(small)),
        _ => Command::Touch(Touch::Tap { cell, reversed: small == 0 }),
    }
}

/// Solves it as the worker would, and makes all that the page would show of it.
fn solve_and_show(document: &BoardDocument) {
    let position = &document.lights;
    let sent = describe(position, None).read().unwrap().lights;
    let answer = lights::solve(&sent, None, &Budget::from_looks(20));
    verify::board(position, &answer);
    let knowledge = Knowledge::new(document);
    let route = answer.own_moves();
    let known = Known {
        position,
        answer: Some(&answer),
        route: &route,
        step: 0,
        trials: &document.trials(),
        knowledge: &knowledge,
    };
    let scene = Scene::new(&known, document.tool(), Reveal::All, Vec::new());
    assert!(scene.witness.is_empty() || knowledge.is_complete());
    let names = document.names();
    let used = scene.presses.iter().filter(|&times| times > 0).count();
    assert_eq!(moves::turnings(&names, scene.turn_of_each()).count(), used);
    assert!(
        answer
            .witness()
            .is_none_or(|weights| !proof::sentences(position, &names, weights).is_empty())
    );
}

#[test]
fn any_run_of_commands_leaves_a_puzzle_that_opens_and_is_solved() {
    let mut random = Random(21);
    for start in STARTS.into_iter().cycle().take(240) {
        let mut workspace = opened(&format!("#/lights?{start}"));
        for _ in 0..60 {
            let action = if random.below(20) == 0 {
                Action::Undo
            } else {
                command(any_command(&mut random))
            };
            workspace.apply(action.clone());
            let Document::Lights(document) = &*workspace.page().document else {
                panic!("not a board")
            };
            let link = workspace.page().link();
            assert!(Document::open(&link).is_ok(), "{link} after {action:?}");
            assert_eq!(&board(&link), document, "{link} after {action:?}");
            solve_and_show(document);
        }
    }
}
