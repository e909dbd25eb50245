//! Edits, links and stored work.

use super::board::{BoardDocument, Edit, Play};
use super::document::{Bookmark, Document, MachinesDocument, Tab};
use super::geometry::{self, Geometry};
use super::scramble::Difficulty;
use super::shelf::Shelf;
use super::workspace::{Action, Workspace};
use super::{table, why};
use crate::budget::Budget;
use crate::format::rules::{PATTERNS, RULES, WRAPS, read_pattern};
use crate::puzzles::answer::{Move, Status};
use crate::puzzles::lights::presets::{self, PRESETS};
use crate::puzzles::lights::{Goal, HOLE};
use crate::random::Random;

fn board(link: &str) -> BoardDocument {
    let Document::Lights(board) = Document::open(link).unwrap().0 else { panic!("not a board") };
    board
}

fn random_edit(random: &mut Random, document: &BoardDocument) -> Edit {
    let lights = &document.lights;
    let state = random.below(lights.states.into()) as u8;
    // One past the end stands for a gesture that began on a larger board.
    let cell = random.below(lights.board.cells.len() + 1);
    match random.below(14) {
        0 => Edit::Cell(cell, HOLE),
        1 => Edit::GoalCell(cell, state),
        2 => Edit::Resize(1 + random.below(9), 1 + random.below(9)),
        3 => Edit::States([2, 3, 7, 11, 255][random.below(5)]),
        4 => Edit::Pattern(
            read_pattern(["row-column", "102", PATTERNS[random.below(5)].0][random.below(3)])
                .unwrap(),
        ),
        5 => Edit::Wrap(WRAPS[random.below(4)].1),
        6 => Edit::Goal([Goal::Same, Goal::All(state)][random.below(2)].clone()),
        7 => Edit::Rule(RULES[random.below(RULES.len())].1),
        8 => Edit::Wire { switch: random.below(lights.switches() + 1), cell },
        9 => Edit::Switches(1 + random.below(9)),
        10 => Edit::Scramble(Difficulty::Medium, random.word()),
        11 => Edit::Play(document.play.is_none().then(Play::default)),
        _ => Edit::Cell(cell, state + random.below(2) as u8),
    }
}

#[test]
fn any_run_of_edits_travels_whole_in_its_link() {
    let mut random = Random(19);
    for preset in &PRESETS {
        let mut document = BoardDocument::of_preset(preset);
        for _ in 0..120 {
            let whole = Document::Lights(document.clone());
            let bookmark = Bookmark { time_limit: Some(2.5), step: random.below(3) };
            assert_eq!(Document::open(&whole.link(bookmark)), Ok((whole, bookmark)));
            document = document.edited(random_edit(&mut random, &document)).unwrap_or(document);
        }
    }
}

#[test]
fn any_text_travels_whole_in_its_link() {
    let mut random = Random(20);
    let alphabet: Vec<char> = "[.#](0,1){9} \n\r\t%&=+?/:<>\"é💡\0".chars().collect();
    for len in (0..2000).step_by(37) {
        let mut text =
            || (0..len).map(|_| alphabet[random.below(alphabet.len())]).collect::<String>().into();
        let document = Document::Machines(MachinesDocument {
            text: text(),
            answers: text(),
            ..MachinesDocument::default()
        });
        let link = document.link(Bookmark::default());
        assert_eq!(Document::open(&link), Ok((document, Bookmark::default())));
        assert!(
            !link.contains("&z=")
                || Document::open(&link[..link.len() - 3]).unwrap_err().message.contains("damaged")
        );
    }
}

/// These were written by version 1. They must open in every later release, so never change them.
#[test]
fn version_1_links_and_storage_still_open() {
    let lines = include_str!("../../tests/cases/links-v1.tsv")
        .lines()
        .filter(|line| line.starts_with("#/"));
    for (link, expected) in lines.map(|line| line.split_once('\t').unwrap()) {
        let (document, Bookmark { time_limit, .. }) = Document::open(link).unwrap();
        let outcome =
            crate::api::solve_within(&document.request(time_limit), &Budget::unlimited()).unwrap();
        let total = outcome
            .machines()
            .map_or_else(|| outcome.answer().unwrap().total(), crate::Machines::joltage_total);
        assert_eq!(total, expected.parse().ok(), "{link}");
    }
    let played = board("#/lights?v=1&board=111/111/111&mode=challenge&played=0,4").play;
    assert_eq!(
        played,
        Some(Play { moves: vec![Move::Pair(0, 1), Move::Pair(4, 1)], hidden: true })
    );

    let shelf = Shelf::read(
        "lamplighter 1\n#/hanoi?v=1&discs=6\n#/lights?v=1&board=10/01\n#/lights?v=1&board=1",
    )
    .unwrap();
    let (mut workspace, _) = Workspace::restored(&shelf);
    assert_eq!(workspace.page().link(), "#/hanoi?v=1&discs=6");
    workspace.apply(Action::Show(Tab::Lights));
    assert_eq!(workspace.page().link(), "#/lights?v=1&board=10/01");
    assert_eq!(
        (Shelf::read(&shelf.write()), Shelf::read("lamplighter 2\n?"), Shelf::read("\0{")),
        (Some(shelf), None, Some(Shelf::default()))
    );
}

#[test]
fn bad_links_say_what_is_wrong() {
    let bomb = crate::format::link::Link {
        kind: "machines".into(),
        parameters: vec![("text".into(), " ".repeat(33 << 20))],
    }
    .write();
    let cases = [
        ("#/lights?v=2&anything", "newer version"),
        ("#/lights?v=1&stats=3", "unknown field"),
        ("#/chess?v=1", "kind"),
        ("#/lights?v=1&board=%FF", "damaged"),
        ("#/lights?v=1&board=1&board=0", "twice"),
        ("#/lights?v=1&size=3000x3000", "2,048"),
        ("#/lights?v=1&board=11&mode=play&played=7", "legal moves"),
        (&bomb, "32 MiB"),
    ];
    for (link, cause) in cases {
        assert!(Document::open(link).unwrap_err().message.contains(cause), "{cause}");
    }
}

#[test]
fn scrambles_are_solvable_under_every_rule() {
    let locks = ["#/lights?preset=gothic-lock&wiring=(0,1:-1)(1,2)(2)(3,0)".to_owned()];
    let ruled = RULES.map(|(rule, _)| format!("#/lights?size=3x4&rule={rule}"));
    let games =
        PRESETS.iter().filter(|preset| preset.name != "light-box").map(BoardDocument::of_preset);
    for (seed, document) in
        games.chain(locks.iter().chain(&ruled).map(|link| board(link))).enumerate()
    {
        for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
            let answer = document
                .edited(Edit::Scramble(difficulty, seed as u64))
                .unwrap()
                .lights
                .solve(None, &Budget::unlimited());
            assert!(answer.total() > Some(0), "{document:?}");
        }
    }
}

#[test]
fn harder_scrambles_take_more_moves() {
    for rules in ["deluxe", "deluxe&rule=lit-only", "deluxe&rule=alternate", "gothic-lock"] {
        let document = board(&format!("#/lights?preset={rules}"));
        let fewest = |difficulty, seed| {
            let lights = document.edited(Edit::Scramble(difficulty, seed)).unwrap().lights;
            lights.solve(None, &Budget::unlimited()).total().unwrap()
        };
        let [easy, medium, hard] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard]
            .map(|difficulty| [1, 2, 3, 4, 5, 6].map(|seed| fewest(difficulty, seed)));
        assert!(
            easy.iter().max() < medium.iter().min() && medium.iter().max() < hard.iter().min(),
            "{rules}"
        );
    }
}

#[test]
fn resizing_keeps_what_it_can_and_is_undone() {
    let (mut workspace, _) = Workspace::restored(&Shelf::default());
    let link = "#/lights?v=1&board=12/_1&states=3&wiring=%280,1%29%20%281,3:-1%29&goal=on";
    workspace.apply(Action::Open(link.to_owned()));
    workspace.apply(Action::Edit(Edit::Resize(2, 3)));
    workspace.apply(Action::Continue(Edit::States(2)));
    assert_eq!(
        workspace.page().link(),
        "#/lights?v=1&board=110/_10&wiring=%280,1%29%20%281,4:-1%29&goal=on"
    );
    workspace.apply(Action::Edit(Edit::Resize(100, 100)));
    assert!(workspace.notice.is_some());
    workspace.apply(Action::Undo);
    assert_eq!(workspace.page().link(), link);
}

#[test]
fn the_solids_are_wired_as_solids_and_drawn_without_overlap() {
    for (name, degree) in [("cube", 5), ("orbix", 5)] {
        let lights = BoardDocument::of_preset(presets::find(name).unwrap()).lights;
        let geometry = Geometry::new(&lights, geometry::look(&lights, presets::find(name)), false);
        for (from, to) in
            geometry.places.iter().flat_map(|from| geometry.places.iter().map(move |to| (from, to)))
        {
            let (wired, apart) =
                (lights.effect(from.cell)[to.cell] == 1, (from.x - to.x).hypot(from.y - to.y));
            assert_eq!(
                (lights.reach(from.cell).len(), wired),
                (degree, lights.effect(to.cell)[from.cell] == 1)
            );
            assert!(
                from.cell == to.cell || (apart > 0.8 && (wired || apart > 1.14)),
                "{name} {from:?} {to:?}"
            );
        }
    }
}

#[test]
fn the_explanation_agrees_with_the_solver() {
    let budget = Budget::unlimited();
    let classic = board("#/lights?size=5x5").lights;
    let steps = why::eliminate(&classic, 0).steps;
    assert_eq!(
        steps.iter().filter(|step| step.switch.is_some() && step.pivot.is_none()).count(),
        2
    );
    let answer = classic.solve(None, &budget);
    let solutions =
        why::Solutions::new(&classic, answer.presses().unwrap().slices().0, &budget).unwrap();
    assert_eq!(solutions.count(), Some(4));
    for presses in (0..4).map(|index| solutions.get(index).unwrap()) {
        let mut cells = classic.board.cells.clone();
        presses
            .iter()
            .enumerate()
            .for_each(|(switch, &times)| classic.press(&mut cells, switch, times.into()));
        assert!(classic.is_goal(&cells));
    }
    let impossible = board("#/lights?board=1000/0000/0000/0000&states=6").lights;
    assert_eq!(impossible.solve(None, &budget).status(), Status::Unsolvable);
    assert!(why::eliminate(&impossible, 0).steps.pop().unwrap().words.contains("no solution"));
}

#[test]
fn exported_text_cannot_become_a_formula() {
    let text = "=cmd|(1,2) {3}\n[#] (0) {2} # ;=1+1";
    let outcome = crate::solve(&crate::MachinesRequest::new().text(text).into()).unwrap();
    let csv = table::csv(text, outcome.machines().unwrap());
    assert!(csv.contains(",\"'=cmd|(1,2) {3}\"\r\n2,1,1,2,2,,\"[#] (0) {2} #  =1+1\""), "{csv}");
}
