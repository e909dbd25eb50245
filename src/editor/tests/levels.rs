//! The Make levels tab, and the way from its boards to the Puzzles tab.

use super::{after, board, command, edit, tap, workspace_after};
use crate::adjust::Adjust;
use crate::api::outcome::Outcome;
use crate::editor::board::edit::Edit;
use crate::editor::board::intent::Command;
use crate::editor::board::series::PlaceInPack;
use crate::editor::document::{Bookmark, Document, Intent};
use crate::editor::levels::rules::{self, RulesEdit};
use crate::editor::levels::table::{Arrangement, Column, Filter};
use crate::editor::levels::{LevelsDocument, LevelsIntent, Mode, boards, export};
use crate::editor::work::Work;
use crate::editor::workspace::Action;
use crate::fuzzing::opened;
use crate::games::presets::PRESETS;
use crate::words::editing::Notice;
use crate::{Budget, PackBoard, PackRequest, Request, solve_within};

fn on_levels(intent: LevelsIntent) -> Action {
    Action::Change(Intent::Levels(intent))
}

fn levels(link: &str) -> LevelsDocument {
    let Document::Levels(levels) = Document::open(link).unwrap().0 else { panic!("another tab") };
    levels
}

fn solved(request: &Request) -> Outcome {
    solve_within(request, &Budget::unlimited()).unwrap()
}

#[test]
fn each_mode_has_a_link_that_opens_as_it_was() {
    for link in [
        "#/pack?states=3&symbols=abc&text=ab/ca",
        "#/generate?preset=mini&fewest=2-5&count=4&seed=9&unique=true",
        "#/analyse?size=3x4&rule=lit-only",
    ] {
        assert_eq!(after(link, []), link.split_once('?').unwrap().1);
    }
    let generate = on_levels(LevelsIntent::Mode(Mode::Generate));
    assert_eq!(after("#/pack", [generate]), "size=5x5&fewest=3-12&count=10");
}

#[test]
fn a_pack_outlasts_another_mode_and_a_reload() {
    let mut workspace = workspace_after("#/pack", [on_levels(LevelsIntent::Type("10/01".into()))]);
    let before = levels(&workspace.page().link());
    workspace.apply(on_levels(LevelsIntent::Mode(Mode::Generate)));
    workspace.apply(on_levels(LevelsIntent::Fewest("2,3".into())));
    workspace.apply(on_levels(LevelsIntent::Mode(Mode::Analyse)));
    let shared = workspace.page().document.for_sharing().link(Bookmark::default());
    assert!(shared.ends_with("v=1&size=5x5"), "{shared}");
    let reloaded =
        workspace_after(&workspace.page().link(), [on_levels(LevelsIntent::Mode(Mode::Check))]);
    let after = levels(&reloaded.page().link());
    assert_eq!((after.request(), &*after.form.fewest), (before.request(), "2,3"));
}

#[test]
fn a_level_that_is_fixed_goes_back_into_its_pack_in_any_layout() {
    // The second board is opened, and its last cell is tapped.
    let cases = [
        ("", "One\n10\n00\n\nTwo\n10\n00\n", "One\n10\n00\n\nTwo\n10\n01\n"),
        ("", "#.\n..\n\n..\n..", "#.\n..\n\n..\n.#"),
        (
            "",
            r#"[{"name":"1","board":[[1,0],[0,0]]},{"name":"10","board":[[1,0],[0,0]]}]"#,
            r#"[{"name":"1","board":[[1,0],[0,0]]},{"name":"10","board":[[1,0],[0,1]]}]"#,
        ),
        (
            "",
            "[[[true,false],[true,true]],[[false,false],[false,false]]]",
            "[[[true,false],[true,true]],[[false,false],[false,true]]]",
        ),
        (
            "",
            "<levels><level><row>11</row><row>01</row></level><level><row>10</row><row>11</row></level></levels>",
            "<levels><level><row>11</row><row>01</row></level><level><row>10</row><row>10</row></level></levels>",
        ),
        ("states=12&", "1 11/0 4\n10 2/3 9", "1 11/0 4\n10 2/3 10"),
    ];
    for (rules, text, expected) in cases {
        let mut workspace = workspace_after(
            &format!("#/pack?{rules}"),
            [on_levels(LevelsIntent::Load(text.into()))],
        );
        let pack = levels(&workspace.page().link());
        let outcome = solved(&pack.request());
        let link =
            boards::link_of_row(&pack.rules, &outcome.pack().unwrap().boards[1], Some(1)).unwrap();
        let fixed = board(&workspace_after(&link, [command(tap(3))]).page().link());
        let put_back =
            on_levels(LevelsIntent::PutBack(fixed.source.unwrap(), fixed.lights.board.clone()));
        workspace.apply(put_back.clone());
        assert_eq!(&*levels(&workspace.page().link()).text, expected);
        workspace.apply(put_back);
        assert_eq!(workspace.notice, Some(Notice::NotInThePack.into()));
    }
}

#[test]
fn a_level_of_another_size_has_its_pack_written_anew() {
    let source = PlaceInPack { index: 0, cells: vec![1, 0, 0, 1] };
    let wider = board("#/lights?board=100/010").lights.board.clone();
    let workspace = workspace_after(
        "#/pack?text=A%0A10%0A01%0A%0AB%0A11%0A01",
        [on_levels(LevelsIntent::PutBack(source, wider))],
    );
    assert_eq!(&*levels(&workspace.page().link()).text, "A\n100\n010\n\nB\n11\n01");
}

#[test]
fn a_row_opens_with_the_answer_that_it_shows() {
    for link in [
        "#/pack?size=3x3&text=010111010%0A110100001",
        "#/pack?states=3&symbols=123&goal=33/13&text=12/32%0A11/21",
        "#/pack?symbols=XO&text=XOX/O_O%0AOO/XO",
        "#/pack?text=2x2:edb7,9%0A2x2:8421,9",
        "#/pack?preset=genshin-cubes&text=30212%0A11203",
        "#/pack?cycles=5,7,12&turns=both&text=1 2 11%0A4 0 3",
        "#/pack?edges=0-1 1-2 2>3&text=1011%0A0110",
    ] {
        let document = levels(link);
        let outcome = solved(&document.request());
        assert_eq!(outcome.pack().unwrap().boards.len(), 2, "{link}");
        for row in &outcome.pack().unwrap().boards {
            let workspace = opened(&boards::link_of_row(&document.rules, row, None).unwrap());
            assert_eq!(workspace.pending, None, "{link}");
            let alone = solved(&workspace.page().document.request());
            assert_eq!(alone.answer(), row.answer.as_ref(), "{link}");
        }
    }
}

#[test]
fn the_rules_of_every_game_come_over_from_the_lights_tab() {
    let links = PRESETS.iter().map(|preset| format!("#/lights?preset={}", preset.name));
    for link in links.chain(["#/lights?board=1_1/010&goal=0_?/111&locked=3".to_owned()]) {
        let before = board(&link);
        let rules = RulesEdit::Of(before.clone().into())
            .applied(&crate::api::kinds::lights::Rules::default());
        let grid = crate::Grid::new(&before.lights, before.lights.board.cells.clone());
        assert_eq!(board(&boards::link_of(&rules, &grid)).lights, before.lights, "{link}");
    }
    assert_eq!(rules::from_paste(&board("#/lights?size=4x4&wrap=x"), None, "").size, None);
}

#[test]
fn generated_levels_are_played_one_after_another() {
    let document = levels("#/generate?size=2x2&fewest=1-3&count=3");
    let outcome = solved(&document.request());
    let made = outcome.generated().unwrap();
    let link = boards::link_to_play(&document.rules, made).unwrap();
    let next = || command(Command::Level(Adjust::More));
    let last = workspace_after(&link, [command(tap(0)), next(), next(), next()]).page().link();
    let reopened = board(&last);
    assert_eq!(reopened.lights.board, made.boards[2].board.board);
    assert_eq!(reopened.series.map(|series| (series.number, series.count())), Some((3, 3)));
    assert!(reopened.view.is_hidden && reopened.play == Some(Vec::new()));
    assert!(!after(&link, [edit(Edit::Rows(Adjust::More))]).contains("levels"));
    for damaged in ["levels=10/01 101", "levels=10/02", "levels=10/01&level=2", "levels=1_/01"] {
        assert!(Document::open(&format!("#/lights?board=10/01&{damaged}")).is_err(), "{damaged}");
    }
}

#[test]
fn the_table_sorts_filters_and_exports() {
    let text = "Level 10: 1000/0000/0000/0000%0ALevel 2: 11/10%0A@SUM(A1): 01/11%0ALevel 1: 00/0";
    let outcome = solved(&levels(&format!("#/pack?text={text}")).request());
    let all = &outcome.pack().unwrap().boards;
    let rows = |by, filter| Arrangement { by, falling: false, filter }.rows(all);
    assert_eq!(rows(Column::Name, Filter::All), [2, 3, 1, 0]);
    assert_eq!(rows(Column::Fewest, Filter::All), [1, 2, 0, 3]);
    assert_eq!(rows(Column::Line, Filter::Problems), [0, 2, 3]);
    assert_eq!(rows(Column::Line, Filter::Impossible), [0]);
    let csv = export::csv(all);
    let lines: Vec<&str> = csv.lines().collect();
    assert_eq!(lines[1], "1,Level 10,1000/0000/0000/0000,impossible,,0=0 10=1,,");
    assert_eq!(lines[3], "3,'@SUM(A1),01/11,1,0 0 0 1,,\"the same as line 2, by a symmetry\",");
    let again = solved(&PackRequest::new().text(csv).into());
    let puzzle = |row: &PackBoard| (row.name.clone(), row.board.clone(), row.answer.clone());
    assert!(again.pack().unwrap().boards.iter().map(puzzle).eq(all.iter().map(puzzle)));
}
