//! Learning a rule from trials, against a game whose rule is hidden.

use super::{board, command, edit, tap};
use crate::adjust::Adjust;
use crate::editor::board::BoardDocument;
use crate::editor::board::document::Tool;
use crate::editor::board::edit::Edit;
use crate::editor::board::intent::Command;
use crate::editor::board::touch::Touch;
use crate::editor::board::trials::knowledge::Knowledge;
use crate::editor::board::trials::record::Trying;
use crate::editor::document::Document;
use crate::editor::workspace::Workspace;
use crate::fuzzing::opened;
use crate::puzzles::lights::{Lights, Turns, Wrap};

/// A page, and the game that its player has in hand.
struct Player {
    workspace: Workspace,
    game: Lights,
}

impl Player {
    fn new(page: &str, game: &str) -> Self {
        let game = (*board(&format!("#/lights?{game}")).lights).clone();
        Self { workspace: opened(&format!("#/lights?{page}")), game }
    }

    /// It is always what its link opens.
    fn page(&self) -> BoardDocument {
        let Document::Lights(shown) = &*self.workspace.page().document else {
            panic!("not a board")
        };
        assert_eq!(&board(&self.workspace.page().link()), shown);
        shown.clone()
    }

    fn knowledge(&self) -> Knowledge {
        Knowledge::new(&self.page())
    }

    fn sends(&mut self, wanted: Command) {
        self.workspace.apply(command(wanted));
    }

    /// Presses a switch in the game, and makes the page look like it.
    fn tries(&mut self, switch: usize, times: i32) {
        let mut cells = self.game.board.cells.clone();
        self.game.press(&mut cells, switch, times);
        self.sends(Command::Try(Trying::Pick));
        self.sends(if self.game.is_tied() {
            tap(switch)
        } else {
            Command::Touch(Touch::Switch(switch))
        });
        for (cell, &state) in cells.iter().enumerate() {
            self.sends(Command::Touch(Touch::Set { cell, state }));
        }
        self.sends(Command::Choose(Tool::Cells));
        assert_eq!(self.page().lights.board.cells, cells);
        self.game.board.cells = cells;
    }

    fn has_the_rule(&self) -> bool {
        let learnt = self.page().lights;
        (0..self.game.switches()).all(|switch| learnt.effect(switch) == self.game.effect(switch))
    }
}

#[test]
fn a_pattern_is_learnt_by_the_presses_that_the_page_asks_for() {
    let rules = [
        "pattern=plus",
        "pattern=plus&wrap=both",
        "pattern=king&wrap=x",
        "pattern=cross&wrap=y",
        "pattern=row-column",
        "pattern=knight",
        "pattern=010/101/010",
        "pattern=000/011/010",
        "pattern=000/011/011",
        "pattern=100000001/010000010/001000100/000101000/000010000/000101000/001000100/010000010/100000001",
        "pattern=020/222/020&states=3",
        "pattern=010/121/010&states=4",
    ];
    for rule in rules {
        for first in [0, 2, 12, 24] {
            let states = rule
                .split_once("&states")
                .map_or(String::new(), |(_, count)| format!("&states{count}"));
            let mut player = Player::new(&format!("size=5x5{states}"), &format!("size=5x5&{rule}"));
            player.tries(first, 1);
            while let Knowledge::Guess { telling } = player.knowledge() {
                let most =
                    if ["pattern=plus", "pattern=row-column"].contains(&rule) { 3 } else { 7 };
                assert!(player.page().trials().len() < most, "{rule} from {first}");
                player.tries(telling, 1);
            }
            assert_eq!(player.knowledge(), Knowledge::Learnt, "{rule} from {first}");
            assert!(player.has_the_rule(), "{rule} from {first}");
        }
    }
}

#[test]
fn a_press_in_the_middle_proposes_plus_and_asks_for_a_corner() {
    let mut player = Player::new("size=5x5", "size=5x5");
    player.tries(12, 1);
    assert!(player.has_the_rule());
    assert_eq!(player.knowledge(), Knowledge::Guess { telling: 0 });
}

#[test]
fn separate_switches_are_unknown_until_each_is_tried() {
    let mut player = Player::new(
        "preset=levers&board=0000&trials=none",
        "preset=levers&board=0000&wiring=(0,1)(1,2)(3)(0,3)",
    );
    assert_eq!(player.knowledge(), Knowledge::Nothing);
    player.tries(2, 1);
    player.tries(0, 1);
    assert_eq!(player.knowledge(), Knowledge::Lacks(vec![1, 3]));
    player.tries(1, 1);
    player.sends(Command::Touch(Touch::Switch(3)));
    assert_eq!(player.knowledge(), Knowledge::Lacks(vec![3]));
    player.sends(Command::Try(Trying::NothingChanged));
    assert_eq!(
        (player.knowledge(), player.page().lights.reach(3)),
        (Knowledge::Learnt, Vec::new())
    );
}

#[test]
fn either_of_two_trials_that_disagree_can_be_corrected() {
    // The first trial missed lamp 2, or the second made it up.
    let page = "preset=levers&board=001&wiring=(0,1,2)&trials=0(0,1) 0(0,1,2)";
    for (trial, wired, cells) in [(0, [1, 1, 1], [0, 0, 0]), (1, [1, 1, 0], [0, 0, 0])] {
        let mut player = Player::new(page, "board=000");
        assert_eq!(player.knowledge(), Knowledge::Conflict(0, 1));
        player.sends(Command::Try(Trying::Fix(trial)));
        player.sends(tap(2));
        assert_eq!(player.knowledge(), Knowledge::Unconfirmed);
        player.sends(Command::ConfirmBoard);
        let lights = player.page().lights;
        assert_eq!(player.knowledge(), Knowledge::Learnt);
        assert_eq!((&lights.effect(0)[..], &lights.board.cells[..]), (&wired[..], &cells[..]));
    }
}

#[test]
fn cells_that_differ_fit_no_pattern_and_are_learnt_one_by_one() {
    let mut player = Player::new("size=3x3", "preset=merlin");
    for switch in [4, 0] {
        player.tries(switch, 1);
    }
    assert_eq!(player.knowledge(), Knowledge::Conflict(0, 1));
    player.sends(Command::Try(Trying::Alike(false)));
    for switch in [1, 2, 3, 5, 6, 7, 8] {
        player.tries(switch, 1);
    }
    assert!(player.knowledge() == Knowledge::Learnt && player.has_the_rule());
}

#[test]
fn a_lock_is_learnt_whichever_way_and_however_far_its_plates_slide() {
    let lock = "preset=gothic-lock&board=3333";
    let mut player = Player::new(lock, &format!("{lock}&wiring=(0,1:-1)(1,3)(2)(0:-1,3)"));
    player.tries(0, -1);
    assert_eq!(player.knowledge(), Knowledge::Lacks(vec![1, 2, 3]));
    for (plate, holes) in [(1, 1), (2, -2), (3, -1), (0, 1)] {
        player.tries(plate, holes);
    }
    assert!(player.knowledge() == Knowledge::Learnt && player.has_the_rule());
}

#[test]
fn dials_are_learnt_with_their_own_marks_and_amounts() {
    let dials = "preset=dials&board=000&cycles=5,7,8";
    let mut player = Player::new(dials, &format!("{dials}&wiring=(0,1:3)(1,2:-2)(0:2,2)"));
    for (dial, steps) in [(0, 1), (1, -1), (2, 1), (2, -1)] {
        player.tries(dial, steps);
    }
    assert!(player.knowledge() == Knowledge::Learnt && player.has_the_rule());
}

#[test]
fn trials_outlast_the_edits_that_leave_them_true() {
    let count_after = |change: Edit| {
        let mut player =
            Player::new("preset=levers&board=110&wiring=(0,1)(2)&trials=0(0,1) 1(2)", "board=0");
        player.workspace.apply(edit(change));
        player.page().trials().len()
    };
    assert_eq!(count_after(Edit::Cell(0, 0)), 2);
    assert_eq!(count_after(Edit::Parts(Adjust::More)), 2);
    assert_eq!(count_after(Edit::Switches(Adjust::Less)), 1);
    assert_eq!(count_after(Edit::Wire { switch: 0, cell: 2 }), 1);
    assert_eq!(count_after(Edit::Unwire), 0);
}

#[test]
fn damaged_trials_are_refused() {
    for trials in ["400(0)", "0(9)", "0(0", "(0)", "x", &"0(0)".repeat(101)] {
        assert!(Document::open(&format!("#/lights?board=00&trials={trials}")).is_err(), "{trials}");
    }
}

#[test]
fn no_edit_turns_a_guess_into_knowledge() {
    let after = |page: &str, change: Edit| {
        let mut player = Player::new(page, "board=0");
        player.workspace.apply(edit(change));
        player.knowledge()
    };
    let wire = || Edit::Wire { switch: 0, cell: 3 };
    assert_eq!(after("board=11/01&trials=none", wire()), Knowledge::Lacks(vec![1, 2, 3]));
    let square = "board=10/01&wiring=(0,1)(1)(2,3)(3)&trials=0(0,1)";
    assert_eq!(after(square, Edit::Rows(Adjust::More)), Knowledge::Unconfirmed);
    let tried = "board=10/01&wiring=(0,1)()()()&trials=0(0,1)";
    let mut player = Player::new(tried, "board=0");
    player.workspace.apply(edit(Edit::Columns(Adjust::More)));
    player.sends(Command::ConfirmBoard);
    assert_eq!(player.knowledge(), Knowledge::Outdated(vec![0]));
    let guess = "size=5x5&trials=12(7,11,12,13,17)";
    assert_eq!(after(guess, Edit::Wrap(Wrap::X)), Knowledge::Guess { telling: 0 });
}

#[test]
fn a_trial_backwards_is_a_press_once_the_switch_goes_one_way() {
    let mut player = Player::new("preset=dials&board=33&wiring=(0)(1)&trials=0(0:-1)", "board=0");
    player.workspace.apply(edit(Edit::Turns(Turns::Forward)));
    assert_eq!(player.page().lights.reach(0), [(0, -1)]);
}

#[test]
fn a_press_that_changes_nothing_disagrees_with_one_that_did() {
    for done in [Command::Choose(Tool::Cells), Command::Try(Trying::Pick)] {
        let mut player = Player::new("board=01&wiring=(0)(1)&trials=0(0)", "board=0");
        player.sends(Command::Try(Trying::Pressed(0)));
        player.sends(done);
        assert_eq!(player.knowledge(), Knowledge::Conflict(0, 1));
    }
}

#[test]
fn marks_may_be_set_after_the_trials_and_mistyped() {
    let game = "preset=dials&board=467&cycles=5,7,8&wiring=(0,1)(1,2:2)(0:-2,2)";
    let mut player = Player::new("preset=dials&board=467", game);
    for dial in 0..3 {
        player.tries(dial, 1);
    }
    for (dial, marks) in [(0, 5), (1, 2), (1, 77), (1, 7), (2, 8)] {
        player.workspace.apply(edit(Edit::Cycle(dial, Adjust::To(marks))));
        assert_eq!(player.workspace.notice.is_some(), marks == 2);
    }
    assert!(player.knowledge() == Knowledge::Learnt && player.has_the_rule());
}

#[test]
fn links_by_hand_outlast_a_try_of_one_pattern_for_all() {
    let mut player =
        Player::new("preset=turning&board=0000&wiring=(0,2)()(2,3:-1)()&trials=none", "board=0");
    let before = player.page();
    for is_alike in [true, false] {
        player.sends(Command::Try(Trying::Alike(is_alike)));
        player.page();
    }
    assert_eq!(player.page(), before);
}

#[test]
fn the_first_guess_for_a_ring_is_that_its_ends_meet() {
    let mut player = Player::new("preset=torches", "preset=torches");
    player.tries(2, 1);
    player.sends(Command::Try(Trying::Alike(true)));
    assert!(player.has_the_rule());
    assert_eq!(player.knowledge(), Knowledge::Guess { telling: 0 });
}

#[test]
fn a_second_pull_of_a_lever_keeps_its_wiring() {
    let mut player =
        Player::new("preset=levers&board=110&wiring=(0,1)(2)&trials=0(0,1) 1(2)", "board=0");
    player.sends(Command::Try(Trying::Again { switch: 0, cell: 1 }));
    let lights = player.page().lights;
    assert_eq!((&lights.board.cells[..], &lights.effect(0)[..]), (&[0, 0, 0][..], &[1, 1, 0][..]));
    assert_eq!(player.knowledge(), Knowledge::Learnt);
}
