//! The one document for all puzzles in which order matters.

use super::{after, on_hanoi, on_river, workspace_after};
use crate::budget::Budget;
use crate::editor::document::{Document, DocumentKind};
use crate::editor::ordered::OrderedCommand::{
    Follow, HideAnswer, Move, Restart, StartPlay, StopPlay,
};
use crate::editor::seek::Seek;
use crate::editor::tab::Tab;
use crate::editor::workspace::{Action, Address};
use crate::format::link::Damage;
use crate::ordered::custom::{Custom, CustomEdit, CustomRequest};
use crate::ordered::hanoi::{Hanoi, HanoiRequest, Lift};
use crate::ordered::mora_jai::{MoraJai, MoraJaiRequest};
use crate::ordered::pieces::{Pieces, PiecesRequest};
use crate::ordered::puzzle::OrderedPuzzle;
use crate::ordered::river::{People, River, RiverRequest};
use crate::words::phrase::english;

const PAIR: People = People { knights: 1, pages: 1 };

/// What every kind must hold to, at each position on the way to its goal.
fn holds_to_the_trait<P: OrderedPuzzle>(request: &P::Request) {
    let mut puzzle = P::read(request).unwrap();
    let moves: Vec<P::Move> = puzzle.solve(None, &Budget::unlimited()).unwrap().own_moves();
    assert_ne!(moves, []);
    for (made, &step) in moves.iter().enumerate() {
        assert!(!puzzle.is_at_goal());
        assert_eq!(
            puzzle.solve(None, &Budget::unlimited()).unwrap().total(),
            Some((moves.len() - made) as u128)
        );
        assert_eq!(P::read_move(&P::write_move(step)), Some(step));
        puzzle.make(step).unwrap();
        assert_eq!(P::read(&puzzle.request()).as_ref(), Ok(&puzzle));
    }
    assert!(puzzle.is_at_goal());
}

#[test]
fn each_position_of_an_answer_is_a_request_whose_answer_is_the_rest() {
    holds_to_the_trait::<Hanoi>(&HanoiRequest::new().start("0312").goal("1100").pegs(4));
    holds_to_the_trait::<Pieces>(&PiecesRequest::new().board("4 . 3/2 1 ."));
    holds_to_the_trait::<Pieces>(
        &PiecesRequest::new().board("rgby/byrg").moves("shift").turns("any"),
    );
    let tiles = "orange green pink/black yellow violet/white red grey";
    holds_to_the_trait::<MoraJai>(
        &MoraJaiRequest::new().board(tiles).goal("green black pink yellow"),
    );
    holds_to_the_trait::<Custom>(&CustomRequest::new().preset("dial").set("steps=[-2,3]"));
    holds_to_the_trait::<River>(&RiverRequest::new().pairs(3));
    holds_to_the_trait::<River>(&RiverRequest::new().pairs(64).boat(5));
}

#[test]
fn a_game_is_in_its_link_and_can_be_undone() {
    let lift = |from, to| on_hanoi(&[], Move(Lift { from, to }));
    let game = || vec![on_hanoi(&[], StartPlay), lift(0, 1), lift(0, 2)];
    let and = |action| after("#/hanoi?discs=2", [game(), vec![action]].concat());
    assert_eq!(after("#/hanoi?discs=2", game()), "discs=2&mode=challenge&played=0-1,0-2");
    assert_eq!(and(Action::Undo), "discs=2&mode=challenge&played=0-1");
    assert_eq!(and(on_hanoi(&[], Restart)), "discs=2&mode=challenge");
    assert_eq!(and(on_hanoi(&[], HideAnswer(false))), "discs=2&mode=play&played=0-1,0-2");
    assert_eq!(and(on_hanoi(&[], StopPlay)), "discs=2&start=12");
    assert_eq!(
        after("#/river?mode=play&played=k0-p0", [on_river(&[], StopPlay)]),
        "pairs=3&boat=2&start=100/100/1"
    );
}

#[test]
fn edit_after_a_won_game_returns_to_its_start() {
    let won = "#/hanoi?discs=2&mode=play&played=0-1,0-2,1-2";
    assert_eq!(after(won, [on_hanoi(&[], StopPlay)]), "discs=2");
}

#[test]
fn a_rivers_start_tells_its_pairs() {
    let river = River::read(&RiverRequest::new().start("1,0,0,0 / 1 0 0 0 / 1")).unwrap();
    assert_eq!(river.pairs, 4);
    assert_eq!(after("#/river?start=1000/1000/1", []), "pairs=4&boat=2&start=1000/1000/1");
}

#[test]
fn an_illegal_move_says_why_and_changes_nothing() {
    let refusal = |link, action| {
        let workspace = workspace_after(link, [action]);
        assert!(!workspace.page().can_undo());
        english(workspace.notice.unwrap())
    };
    let lift =
        |from, to| refusal("#/hanoi?start=01&mode=play", on_hanoi(&[], Move(Lift { from, to })));
    assert_eq!(lift(1, 0), "a disc cannot go on a smaller one");
    assert_eq!(lift(2, 0), "peg 3 has no disc to move");
    let cross = |knights, pages| {
        refusal("#/river?mode=play", on_river(&[], Move(People { knights, pages })))
    };
    assert_eq!(cross(2, 0), "page 2 would be with another knight, without his own");
    assert_eq!(cross(0, 7), "the boat needs someone to row, and holds 2");
    for link in [
        "#/hanoi?mode=play&played=0-1,0-1",
        "#/hanoi?mode=play&played=0-9",
        "#/river?mode=play&played=k64",
        "#/river?mode=play&played=é",
    ] {
        assert!(
            matches!(Document::open(link), Err(Damage::Other(error)) if error.message.contains("legal moves")),
            "{link}"
        );
    }
}

#[test]
fn the_same_crew_across_and_back_is_two_steps() {
    let next = on_river(&[PAIR, PAIR], Follow(Seek::NextRun));
    assert_eq!(after("#/river?mode=play", [next]), "pairs=3&boat=2&mode=play&played=k0-p0");
}

#[test]
fn the_tab_for_puzzles_returns_to_the_last_one() {
    let workspace =
        workspace_after("#/river", [Action::Show(DocumentKind::Machines, Address::Push)]);
    assert_eq!(workspace.kind_under(Tab::Puzzles), DocumentKind::River);
}

#[test]
fn other_answers_stay_as_far_as_they_fit_and_typing_takes_them_into_the_text() {
    let set = "first=6,now=[lit,dark,lit,dark,dark,dark,lit]";
    let mut dial = Custom::read(&CustomRequest::new().preset("dial").set(set)).unwrap();
    dial.edit(CustomEdit::Answer { question: 0, item: 0, number: 4 });
    assert_eq!(dial.request().set.unwrap(), "marks=4,first=1,now=[lit,dark,lit,dark]");
    assert_eq!(Custom::read(&dial.request()).as_ref(), Ok(&dial));

    let mut larger = dial.clone();
    larger.edit(CustomEdit::Answer { question: 4, item: 1, number: 1 });
    larger.edit(CustomEdit::Answer { question: 0, item: 0, number: 7 });
    assert_eq!(
        larger.request().set.unwrap(),
        "marks=7,first=6,now=[lit,lit,lit,dark,dark,dark,lit]"
    );

    let mut own = dial.clone();
    own.edit(CustomEdit::Type(dial.text_with_answers().into()));
    assert!(own.text.contains("marks in 2..16 = 4\n"));
    assert_eq!((own.preset, own.request().set, own.cells()), (None, None, dial.cells()));
}

#[test]
fn a_text_with_an_error_opens_from_its_link() {
    for text in ["\n", "cell x in", "ask \"a\" a in 1..3 = 1\ncell x in 0..1 = a\ngoal x"] {
        let mut puzzle = Custom::read(&CustomRequest::new().text(text)).unwrap();
        puzzle.edit(CustomEdit::Answer { question: 0, item: 0, number: 3 });
        assert!(puzzle.check().is_err());
        let link = crate::api::kinds::Request::from(puzzle.request()).into_link().write();
        let Ok((Document::Custom(opened), _)) = Document::open(&link) else { panic!("{link}") };
        assert_eq!(opened.puzzle, puzzle);
    }
}
