//! A player enters a hidden game in any order, with changes of mind and reloads, and follows the answer.
//!
//! They do only what the page allows, and look at their position again only when the page asks.

use super::hidden::{self, Hidden, make_a_move, one_of};
use super::{command, edit};
use crate::adjust::Adjust;
use crate::budget::Budget;
use crate::editor::board::BoardDocument;
use crate::editor::board::document::Tool;
use crate::editor::board::doubt::Doubt;
use crate::editor::board::edit::Edit;
use crate::editor::board::intent::Command;
use crate::editor::board::moves::moves_of;
use crate::editor::board::starter::Starter;
use crate::editor::board::touch::Touch;
use crate::editor::board::trials::knowledge::Knowledge;
use crate::editor::board::trials::record::Trying;
use crate::editor::board::wires::{self, TAPPED_STATES};
use crate::editor::document::Document;
use crate::editor::work::Act;
use crate::editor::workspace::{Action, Workspace};
use crate::fuzzing::opened;
use crate::games::preset::Mechanism;
use crate::puzzles::answer::Answer;
use crate::puzzles::lights::{self, Goal, Lights, Press, Wiring, replay};
use crate::random::Random;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Chore {
    Count,
    States,
    Position,
    Goal,
    Table,
    Trial,
    /// Each of these is taken back at once.
    OneMore,
    OneFewer,
    OtherStates,
    OnePattern,
}

struct Player {
    workspace: Workspace,
    game: Lights,
    random: Random,
    /// The chores that have been done.
    done: Vec<Chore>,
}

impl Player {
    fn new(Hidden { game, page, .. }: Hidden, seed: u64) -> Self {
        let mut workspace = Workspace::new(seed);
        workspace.apply(Action::Start(Document::Lights(page), Act::Generate));
        Self { workspace, game, random: Random(seed), done: Vec::new() }
    }

    fn page(&self) -> BoardDocument {
        let Document::Lights(page) = &*self.workspace.page().document else {
            panic!("not a board")
        };
        page.clone()
    }

    fn does(&mut self, action: Action) {
        self.workspace.apply(action);
        if self.random.below(12) == 0 {
            self.workspace = opened(&self.workspace.page().link());
        }
    }

    fn sends(&mut self, wanted: Command) {
        self.does(command(wanted));
    }

    fn has_the_count(&self) -> bool {
        self.page().lights.board.shape() == self.game.board.shape()
    }

    /// Each cell of the page that the game has too, with its state in `cells`.
    fn in_sight(&self, cells: &[u8]) -> Vec<(usize, u8)> {
        let (page, game) = (self.page().lights.board.clone(), &self.game.board);
        let places = (0..game.rows)
            .flat_map(|row| (0..game.columns.min(page.columns)).map(move |column| (row, column)));
        places
            .map(|(row, column)| (row * page.columns + column, cells[row * game.columns + column]))
            .collect()
    }

    /// Makes the page show `cells`, under the tool in hand. A number that is refused sends the player to the marks.
    fn copies(&mut self, cells: &[u8]) {
        for (cell, state) in self.in_sight(cells) {
            if state >= self.page().lights.cycle(cell) {
                self.sets_the_states();
            }
            self.sends(Command::Touch(Touch::Set { cell, state }));
        }
    }

    fn copies_the_position(&mut self) {
        self.sends(Command::Choose(Tool::Cells));
        self.copies(&self.game.board.cells.clone());
    }

    fn sets_the_states(&mut self) {
        if self.game.cycles.is_empty() && self.page().lights.cycles.is_empty() {
            return self.does(edit(Edit::States(Adjust::To(self.game.states.into()))));
        }
        for cell in 0..self.page().lights.board.columns.min(self.game.board.columns) {
            self.does(edit(Edit::Cycle(cell, Adjust::To(self.game.cycle(cell).into()))));
        }
    }

    /// What is added is blank, so all that was entered for the others is entered for it.
    fn sets_the_count(&mut self) {
        let has_grown = self.page().lights.board.columns < self.game.board.columns;
        self.does(edit(Edit::Columns(Adjust::To(self.game.board.columns))));
        for chore in [Chore::States, Chore::Goal, Chore::Position, Chore::Table] {
            if has_grown && self.done.contains(&chore) {
                self.attends_to(chore);
            }
        }
    }

    fn tries(&mut self, switch: usize) {
        let page = self.page();
        if Knowledge::new(&page) == Knowledge::Unconfirmed {
            self.confirms();
        }
        let (row, column) =
            (switch / page.lights.board.columns, switch % page.lights.board.columns);
        let own = if self.game.is_tied() { row * self.game.board.columns + column } else { switch };
        let is_there = !self.game.is_tied() || column < self.game.board.columns;
        if !is_there || !make_a_move(&mut self.game, own, &mut self.random) {
            return;
        }
        self.sends(Command::Try(Trying::Pressed(switch)));
        self.copies(&self.game.board.cells.clone());
        self.sends(Command::Choose(Tool::Cells));
    }

    /// Taps what goes with each thing. That a thing moves itself goes without saying.
    fn fills_the_table(&mut self) {
        for switch in 0..self.game.switches() {
            for cell in (0..self.game.board.columns)
                .filter(|&cell| cell != switch || !self.game.is_tied())
                .collect::<Vec<_>>()
            {
                let amount = wires::turn(&self.game, switch, cell);
                while let lights = self.page().lights
                    && wires::turn(&lights, switch, cell) != amount
                {
                    if self.random.below(3) == 0
                        && Knowledge::new(&self.page()) == Knowledge::Unconfirmed
                    {
                        make_a_move(&mut self.game, switch, &mut self.random);
                    }
                    let is_tapped = lights.states <= TAPPED_STATES
                        || self.page().mechanism() == Mechanism::Lock;
                    self.does(edit(if is_tapped {
                        Edit::Wire { switch, cell }
                    } else {
                        Edit::Amount { switch, cell, amount }
                    }));
                }
            }
        }
    }

    fn confirms(&mut self) {
        if self.done.contains(&Chore::Table) && self.has_the_count() {
            self.fills_the_table();
        }
        self.copies_the_position();
        self.sends(Command::ConfirmBoard);
    }

    fn attends_to(&mut self, chore: Chore) {
        let page = self.page();
        match chore {
            Chore::Count => self.sets_the_count(),
            Chore::States => self.sets_the_states(),
            Chore::Position => self.copies_the_position(),
            Chore::Goal if matches!(self.game.goal, Goal::Board(_)) => {
                self.sends(Command::Choose(Tool::Goal));
                self.copies(&self.game.goal_board(0));
                self.sends(Command::Choose(Tool::Cells));
            }
            Chore::Table => {
                if !self.has_the_count() {
                    self.sets_the_count();
                }
                self.sets_the_states();
                self.fills_the_table();
            }
            Chore::Trial => {
                if !self.done.contains(&Chore::Position) {
                    self.attends_to(Chore::Position);
                }
                let switch = self.random.below(page.lights.switches());
                self.tries(switch);
            }
            Chore::OneMore | Chore::OneFewer => {
                self.sets_the_count();
                self.does(edit(Edit::Columns(if chore == Chore::OneMore {
                    Adjust::More
                } else {
                    Adjust::Less
                })));
                self.sets_the_count();
            }
            Chore::OtherStates if page.mechanism() != Mechanism::Lock => {
                let states = Adjust::To(one_of(&mut self.random, &[2, 3, 25]));
                self.does(edit(if self.game.cycles.is_empty() {
                    Edit::States(states)
                } else {
                    Edit::Cycle(0, states)
                }));
                self.sets_the_states();
            }
            Chore::OnePattern if page.learning.is_some() && page.mechanism() != Mechanism::Lock => {
                let is_alike = !matches!(page.lights.wiring, Wiring::Listed(_));
                self.sends(Command::Try(Trying::Alike(!is_alike)));
                self.sends(Command::Try(Trying::Alike(is_alike)));
            }
            Chore::Goal | Chore::OtherStates | Chore::OnePattern => {}
        }
        self.done.push(chore);
    }

    /// Does what the page asks for, until it asks no more.
    fn obeys(&mut self) {
        for _ in 0..200 {
            let page = self.page();
            match Knowledge::new(&page) {
                _ if page.doubt.is_some_and(|doubt| doubt != Doubt::Slipped) => self.confirms(),
                Knowledge::Whole if page.assumption().is_some() => self.attends_to(Chore::Trial),
                Knowledge::Whole | Knowledge::Learnt => return,
                Knowledge::Guess { telling } => self.tries(telling),
                Knowledge::Lacks(switches) | Knowledge::Outdated(switches)
                    if self.random.below(4) > 0 =>
                {
                    let switch = one_of(&mut self.random, &switches);
                    self.tries(switch);
                }
                // A plate that is blocked needs another to move first.
                Knowledge::Nothing | Knowledge::Lacks(_) | Knowledge::Outdated(_) => {
                    self.attends_to(Chore::Trial);
                }
                knowledge => panic!("{knowledge:?} in {}", self.workspace.page().link()),
            }
        }
    }
}

fn solve(puzzle: &Lights) -> (Answer, Vec<Press>) {
    let answer = lights::solve(puzzle, None, &Budget::new(60.0));
    let moves = moves_of(&answer);
    (answer, moves)
}

/// A player who has entered all of a game, and done all that the page asked.
fn after_entering(starter: Option<Starter>, seed: u64) -> Player {
    let mut random = Random(seed);
    let hidden = hidden::game(starter, &mut random);
    let has_a_table = !matches!(starter, Some(Starter::Grid | Starter::Levers));
    let mut chores = vec![Chore::Count, Chore::States, Chore::Position, Chore::Goal];
    if !hidden.are_links_given {
        let ways = [Chore::Trial, if has_a_table { Chore::Table } else { Chore::Trial }];
        chores.extend([0; 2].map(|_| one_of(&mut random, &ways)));
    }
    let whims = [Chore::OneMore, Chore::OneFewer, Chore::OtherStates, Chore::OnePattern];
    chores.extend(whims.into_iter().filter(|_| random.below(3) == 0));
    random.shuffle(&mut chores);
    let mut player = Player::new(hidden, seed);
    for chore in chores {
        player.attends_to(chore);
    }
    player.obeys();
    player
}

fn all_kinds() -> impl Iterator<Item = Option<Starter>> + Clone {
    Starter::ALL.map(Some).into_iter().chain([None])
}

/// Checks the page's claim against the game, and returns whether it made one.
fn is_borne_out(player: &Player, case: &str) -> bool {
    let page = player.page();
    let knowledge = Knowledge::new(&page);
    let is_conditional = knowledge.is_complete() && page.doubt == Some(Doubt::Slipped);
    if !page.is_certain(&knowledge) && !is_conditional {
        return false;
    }
    let case = format!(
        "{case}: {:?} as {} for {:?}",
        player.done,
        player.workspace.page().link(),
        player.game
    );
    let (answer, moves) = solve(&page.lights);
    assert_eq!(answer.total(), solve(&player.game).0.total(), "{case}");
    let end = replay::after(&player.game, &moves).expect(&case);
    assert_eq!(end.is_goal(&end.board.cells), answer.total().is_some(), "{case}");
    true
}

#[test]
fn whatever_the_page_claims_solves_the_hidden_game_in_its_fewest_moves() {
    const GAMES: u64 = 200;
    for starter in all_kinds() {
        let is_claimed = |&seed: &u64| {
            is_borne_out(&after_entering(starter, seed), &format!("{starter:?} {seed}"))
        };
        let claims = (0..GAMES).filter(is_claimed).count() as u64;
        // A plate may be blocked for good, and then the page never knows all.
        assert!(
            claims == GAMES || (starter.is_none() && claims > GAMES * 9 / 10),
            "{starter:?}: {claims}"
        );
    }
}

#[test]
fn after_a_wrong_move_the_page_sees_a_slip_and_goes_on() {
    for (starter, seed) in all_kinds().cycle().zip(0..240) {
        let mut player = after_entering(starter, seed);
        let (_, moves) = solve(&player.page().lights);
        if moves.len() < 2 || !is_borne_out(&player, "before") {
            continue;
        }
        // One move is left out. At a lock, the player stops when a later one is blocked.
        let mut made = moves.clone();
        made.remove(player.random.below(moves.len()));
        for press in made {
            let Some(after) = replay::after(&player.game, &[press]) else { break };
            player.game = after;
        }
        player.sends(Command::Report(moves.into()));
        assert!(!player.page().is_certain(&Knowledge::Whole));
        player.copies(&player.game.board.cells.clone());
        player.sends(Command::Choose(Tool::Cells));
        assert_eq!(player.page().doubt, Some(Doubt::Slipped), "{starter:?} {seed}");
        assert!(is_borne_out(&player, &format!("{starter:?} {seed}")));
    }
}
