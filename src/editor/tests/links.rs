//! Links.

use super::{board, opened, parameters};

use crate::adjust::Adjust;
use crate::budget::Budget;
use crate::editor::board::BoardDocument;
use crate::editor::board::document::{Tool, View};
use crate::editor::board::edit::Edit;
use crate::editor::document::{Bookmark, Document};
use crate::editor::machines::MachinesDocument;
use crate::editor::workspace::{Action, Pending};
use crate::format::link::Damage;
use crate::format::link::Link;
use crate::format::pattern::{self, STENCILS};
use crate::format::rules::{RULES, WRAPS};
use crate::games::presets::PRESETS;
use crate::puzzles::levels::generate::Difficulty;
use crate::puzzles::lights::{Goal, HOLE, Press};
use crate::random::Random;

fn random_edit(random: &mut Random, document: &BoardDocument) -> Edit {
    let lights = &document.lights;
    let state = random.below(lights.states.into()) as u8;
    // One past the end stands for a gesture that began on a larger board.
    let cell = random.below(lights.board.cells.len() + 1);
    let count = Adjust::To(1 + random.below(9));
    match random.below(15) {
        0 => Edit::Cell(cell, HOLE),
        1 => Edit::GoalCell(cell, state),
        2 => Edit::Rows(count),
        3 => Edit::Columns(count),
        4 => Edit::States(Adjust::To([2, 3, 7, 11, 255][random.below(5)])),
        5 => {
            let name = ["row-column", "102", STENCILS.all[random.below(5)].0][random.below(3)];
            Edit::Pattern(pattern::read(name).unwrap())
        }
        6 => Edit::Wrap(WRAPS.all[random.below(4)].1),
        7 => Edit::Goal([Goal::Same, Goal::All(state)][random.below(2)].clone()),
        8 => Edit::Rule(RULES.all[random.below(RULES.all.len())].1),
        9 => Edit::Wire { switch: random.below(lights.switches() + 1), cell },
        10 => Edit::Switches(count),
        11 => Edit::Scramble { difficulty: Difficulty::Medium, seed: random.word() },
        12 => Edit::Stencil {
            down: random.below(5) as isize - 2,
            right: random.below(5) as isize - 2,
        },
        _ => Edit::Cell(cell, state + random.below(2) as u8),
    }
}

fn fault(link: &str) -> String {
    let Some(Pending::Broken(error) | Pending::Unclear(_, error)) = opened(link).pending else {
        panic!("{link} opens")
    };
    error.message
}

#[test]
fn any_run_of_edits_travels_whole_in_its_link() {
    let mut random = Random(19);
    for preset in PRESETS {
        let mut document = BoardDocument::from_preset(preset);
        for _ in 0..120 {
            document.play = (random.below(8) == 0).then(Vec::new);
            let tools = [Tool::Cells, Tool::Holes, Tool::Goal, Tool::Wiring(random.below(3))];
            document.view = View {
                tool: tools[random.below(4)],
                is_hidden: random.below(2) == 0,
                shows_digits: random.below(2) == 0,
            };
            let whole = Document::Lights(document.clone());
            let bookmark = Bookmark { time_limit: Some(2.5), step: random.below(3), is_cut: false };
            assert_eq!(Document::open(&whole.link(bookmark)), Ok((whole, bookmark)));
            document = document.edited(random_edit(&mut random, &document)).unwrap_or(document);
        }
    }
}

#[test]
fn any_text_travels_whole_in_its_link() {
    let mut random = Random(20);
    let alphabet: Vec<char> = "[.#](0,1){9} \n\r\t%&=+?/:<>\"é💡\0\u{fffd}".chars().collect();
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
    }
}

#[test]
fn a_link_that_is_cut_anywhere_after_its_question_mark_says_so() {
    let long = format!("#/machines?text={}", "[.%23] (0) (1) {1,2}%0A".repeat(40));
    let typed = [
        "#/lights?board=111/010/101&states=3&goal=on",
        "#/lights?preset=genshin-cubes&mode=play&played=1,2",
        "#/machines?text=(0){7}%0A&answers=é💡",
        "#/hanoi?discs=12&pegs=4",
        &long,
    ];
    for link in typed.map(|typed| opened(typed).page().link()) {
        for end in link.find("?n").unwrap() + 2..link.len() {
            assert_eq!(Document::open(&link[..end]), Err(Damage::Cut), "{}", &link[..end]);
        }
        // Apps unescape some characters, and escape others.
        let (kind, query) = link.split_once('?').unwrap();
        let retold = format!("{kind}?{}", query.replace("%28", "(").replace(',', "%2C"));
        assert_eq!(Document::open(&retold), Document::open(&link));
        for added in [".", ")", ").", "&fbclid=IwAR0", "&utm_source=chat"] {
            assert_eq!(Document::open(&format!("{link}{added}")), Document::open(&link));
        }
    }
}

#[test]
fn a_sentence_may_end_right_after_a_typed_link() {
    for typed in
        ["#/hanoi", "#/hanoi?v=1", "#/river?pairs=3", "#/lights?board=10/01&wiring=(0)(1,2)"]
    {
        for added in [".", ")", ")."] {
            assert_eq!(
                Document::open(&format!("{typed}{added}")),
                Document::open(typed),
                "{typed}{added}"
            );
        }
    }
}

#[test]
fn what_is_left_of_a_cut_link_can_be_opened() {
    let anyway = |cut: &str| {
        let mut workspace = opened(cut);
        workspace.apply(Action::OpenAnyway);
        assert!(workspace.pending.is_none(), "{cut}");
        let mut workspace = opened(&workspace.page().link());
        assert!(workspace.page().bookmark.is_cut, "{cut}");
        workspace.apply(Action::ConfirmCut);
        workspace
    };
    let cases = [
        ("board=111/010/101&states=3", "board=111/010/101&states=3"),
        ("board=111/010/101&states=3&goal=o", "board=111/010/101&states=3"),
        ("board=111/010/101&sta", "board=111/010/101"),
        ("board=111/010/1", "board=111/010"),
        ("board=11&wiring=%280%29%20%281%2", "board=11&wiring=%280%29"),
    ];
    for (left, expected) in cases {
        assert_eq!(
            parameters(&anyway(&format!("#/lights?v=1&n=99&{left}")).page().link()),
            expected
        );
    }
    let text: Vec<String> = (0..2000).map(|target| format!("(0) {{{target}}}")).collect();
    let text = text.join("\n");
    let link = Document::Machines(MachinesDocument::new(&text)).link(Bookmark::default());
    let workspace = anyway(&link[..link.len() / 2]);
    let Document::Machines(left) = &*workspace.page().document else { panic!("not a list") };
    assert!(text.starts_with(&*left.text) && left.text.len() > text.len() / 4);
}

/// These were written by version 1. They must open in every later release, so never change them.
#[test]
fn version_1_links_still_open() {
    let lines = include_str!("../../../tests/cases/links-v1.tsv").lines().skip(1);
    for (link, expected) in lines.map(|line| line.split_once('\t').unwrap()) {
        let workspace = opened(link);
        assert_eq!(workspace.pending, None);
        let request = workspace.page().document.request();
        let outcome = crate::solve_within(&request, &Budget::unlimited()).unwrap();
        let total = match outcome.machines() {
            Some(list) => list.joltage_total(),
            None => outcome.answer().unwrap().total(),
        };
        assert_eq!(total, expected.parse().ok(), "{link}");
    }
    let game = board("#/lights?v=1&board=111/111/111&mode=challenge&played=0,4");
    assert_eq!((game.played(), game.view.is_hidden), (&[0, 4].map(Press::forward)[..], true));
}

#[test]
fn a_typed_link_in_any_layout_opens_as_its_plain_form() {
    let cases = [
        ("board=x.+.x&step=1&timeLimit=60", "board=10/01&timeLimit=60&step=1"),
        ("board=OX/XO&symbols=XO&goal=XX/XO", "board=10/01&goal=00/01"),
        ("board=12/21&symbols=12&goal=OFF", "board=01/10"),
        ("board=10/01&goal=x./..&mode=play&played=3", "board=10/01&goal=10/00&mode=play&played=3"),
        (
            "board=2x1:d,8",
            "preset=flip&board=10&size=1x2&states=2&wrap=none&wiring=%280,1%29%20%281%29&goal=off&rule=free",
        ),
        ("board=1,0,0,1&size=2x2", "board=10/01"),
        (
            "preset=ring&board=xxxx....",
            "preset=ring&board=111/1_0/000&states=2&pattern=plus&wrap=none&goal=on&rule=free",
        ),
    ];
    for (typed, plain) in cases {
        let workspace = opened(&format!("#/lights?{typed}"));
        assert_eq!(parameters(&workspace.page().link()), plain);
    }
}

#[test]
fn bad_links_say_what_is_wrong() {
    let parameters = vec![("text".into(), " ".repeat(33 << 20))];
    let bomb = Link { kind: "machines".into(), parameters }.write();
    let cases = [
        ("#/lights?v=2&anything", "newer version"),
        ("#/lights?v=1&stats=3", "unknown field"),
        ("#/hanoi?v=1&tool=goal", "unknown field"),
        ("#/chess?v=1", "kind"),
        ("#/lights?v=1&board=%FF", "damaged"),
        ("#/lights?v=1&board=1&board=0", "twice"),
        ("#/lights?v=1&board=xo/ox", "cannot tell"),
        ("#/lights?v=1&states=two", "states must be"),
        ("#/lights?v=1&timeLimit=inf", "timeLimit must be"),
        ("#/lights?v=1&size=3000x3000", "2,048"),
        ("#/lights?v=1&board=11&mode=play&played=7", "legal moves"),
        ("#/lights?v=1&board=xx&mode=play&played=7", "legal moves"),
        (&bomb, "32 MiB"),
    ];
    for (link, cause) in cases {
        assert!(fault(link).contains(cause), "{cause}");
    }
}
