//! Games that the page has never been told of, one for each starter and for the lock.

use crate::editor::board::BoardDocument;
use crate::editor::board::linking::Linking;
use crate::editor::board::starter::{Answers, Effect, Ending, Spin, Starter};
use crate::format::pattern;
use crate::games::presets;
use crate::puzzles::lights::{Board, Direction, Goal, Lights, Press, Reach, Rule, Wiring, Wrap};
use crate::random::Random;

/// The last two are a block of 2 x 2, and a cell's whole diagonals.
const PATTERNS: [&str; 7] = [
    "plus",
    "cross",
    "king",
    "row-column",
    "010/101/010",
    "000/011/011",
    "100000001/010000010/001000100/000101000/000010000/000101000/001000100/010000010/100000001",
];

/// A game, and the page that its player begins with. That may have another size, and other states.
pub struct Hidden {
    pub game: Lights,
    pub page: BoardDocument,
    /// Whether the answers to the starter's questions gave its links.
    pub are_links_given: bool,
}

pub fn one_of<T: Clone>(random: &mut Random, all: &[T]) -> T {
    all[random.below(all.len())].clone()
}

/// A game of a starter, or else a lock.
pub fn game(starter: Option<Starter>, random: &mut Random) -> Hidden {
    let Some(starter) = starter else { return lock(random) };
    let mut answers = Answers::usual(starter);
    answers.columns = 3 + random.below(3);
    answers.levers = 2 + random.below(3);
    let linked = |linking| Effect::Linked(linking);
    match starter {
        Starter::Grid => {
            (answers.rows, answers.states) = (3 + random.below(3), one_of(random, &[2, 3]));
        }
        Starter::Ring => {
            answers.effect = one_of(random, &[linked(Linking::AllRound), Effect::ToBeTried]);
        }
        Starter::Turning | Starter::Dials => {
            answers.states = one_of(random, &[3, 4, 6, 10]);
            answers.spin = one_of(random, &[Spin::Clockwise, Spin::Anticlockwise, Spin::EitherWay]);
            let effects = [
                linked(Linking::Neighbours),
                linked(Linking::Next),
                Effect::ToBeTried,
                Effect::ToBeTried,
                Effect::Levers,
            ];
            answers.effect = one_of(random, &effects);
        }
        Starter::Levers => {}
    }
    let ending = one_of(random, &[Ending::Lowest, Ending::Own]);
    let mut game = (*answers.document(ending).lights).clone();
    if starter == Starter::Dials {
        game.set_cycles((0..answers.columns).map(|_| one_of(random, &[5, 7, 8, 12])).collect());
    }
    let are_links_given = matches!(answers.effect, Effect::Linked(_));
    if starter == Starter::Grid {
        game.wiring = pattern::read(one_of(random, &PATTERNS)).unwrap();
        game.wrap = one_of(random, &[Wrap::None, Wrap::None, Wrap::X, Wrap::Both]);
    } else if !are_links_given {
        game.wiring =
            any_links(&game, if answers.spin == Spin::Anticlockwise { -1 } else { 1 }, random);
    }
    if ending == Ending::Own {
        game.goal = Goal::Board(any_cells(&game, random));
    }
    scramble(&mut game, random);
    // The player miscounts, or does not notice a question.
    answers.columns = answers.columns + one_of(random, &[0, 1, 1, 1, 2]) - 1;
    if starter == Starter::Turning {
        answers.states = one_of(random, &[answers.states, 4]);
    }
    // A starter's own page opens without its questions.
    let own_page = starter.preset().filter(|_| {
        starter != Starter::Levers
            && answers.effect == Effect::ToBeTried
            && answers.spin == Answers::usual(starter).spin
            && ending == Ending::Own
            && random.below(2) == 0
    });
    let page = own_page.map_or_else(|| answers.document(ending), BoardDocument::from_preset);
    Hidden { game, page, are_links_given }
}

fn lock(random: &mut Random) -> Hidden {
    let page = BoardDocument::from_preset(presets::find("gothic-lock").unwrap());
    let mut game =
        Lights { board: Board::filled(1, 3 + random.below(3), 3), ..(*page.lights).clone() };
    game.wiring = any_links(&game, 1, random);
    scramble(&mut game, random);
    Hidden { game, page, are_links_given: false }
}

/// A thing moves itself by its `own` step, and a lever at least one thing.
fn any_links(game: &Lights, own: i32, random: &mut Random) -> Wiring {
    let count = game.board.cells.len();
    let reach = |switch: usize| -> Reach {
        let first = if game.is_tied() { (switch, own) } else { (random.below(count), 1) };
        let amount = |cell: usize| {
            (cell as u32, if cell == first.0 { first.1 } else { one_of(random, &[0, 0, 0, 1, -1]) })
        };
        (0..count).map(amount).filter(|&(_, amount)| amount != 0).collect()
    };
    Wiring::Listed((0..game.switches()).map(reach).collect())
}

fn any_cells(game: &Lights, random: &mut Random) -> Vec<u8> {
    (0..game.board.cells.len()).map(|cell| random.below(game.cycle(cell).into()) as u8).collect()
}

/// Most games are some moves from their goal. A few have no solution.
fn scramble(game: &mut Lights, random: &mut Random) {
    let is_any = game.rule == Rule::Free && random.below(8) == 0;
    game.board.cells = if is_any { any_cells(game, random) } else { game.goal_board(0) };
    for _ in 0..12 {
        make_a_move(game, random.below(game.switches()), random);
    }
}

/// Moves a switch any way that it can go. Returns whether it could.
pub fn make_a_move(game: &mut Lights, switch: usize, random: &mut Random) -> bool {
    let mut directions = [Direction::Forward, Direction::Backward];
    // Nothing shows which way is forwards for a lever.
    if game.is_tied() {
        random.shuffle(&mut directions);
    }
    let mut cells = game.board.cells.clone();
    let legal = directions
        .into_iter()
        .find(|&direction| game.allows(&cells, Press { switch, direction }, 0));
    if let Some(direction) = legal {
        game.press(&mut cells, switch, direction.sign());
        game.board.cells = cells;
    }
    legal.is_some()
}
