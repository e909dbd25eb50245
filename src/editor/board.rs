//! A board on the page, and every edit to it. An edit keeps what it can, and leaves a valid puzzle.

use std::rc::Rc;

use super::scramble::{self, Difficulty};
use crate::api::lights::{self, check_rule, check_size};
use crate::api::request::LightsRequest;
use crate::format::error::{Error, refuse};
use crate::format::rules::{MAX_DENSE, read_size};
use crate::format::text::grouped;
use crate::puzzles::answer::Move;
use crate::puzzles::lights::presets::{Moves, Preset};
use crate::puzzles::lights::{Board, Goal, HOLE, Lights, Rule, Wiring, Wrap};

pub const MAX_PAGE_SIDE: usize = 2048;
/// Moves of one game, all of which travel in its link.
pub const MAX_PLAYED: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardDocument {
    /// In Play, the position that play started from.
    pub lights: Rc<Lights>,
    pub preset: Option<&'static Preset>,
    pub play: Option<Play>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Play {
    pub moves: Vec<Move>,
    pub hidden: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// A state, or `HOLE`.
    Cell(usize, u8),
    GoalCell(usize, u8),
    Fill(u8),
    /// Makes the position after these moves the start.
    Advance(Vec<Move>),
    Cells(Board),
    Scramble(Difficulty, u64),
    Resize(usize, usize),
    States(u8),
    Pattern(Wiring),
    Wrap(Wrap),
    Goal(Goal),
    Rule(Rule),
    Any(bool),
    /// Steps what a switch does to a cell: nothing, one forwards, one backwards.
    Wire {
        switch: usize,
        cell: usize,
    },
    Switches(usize),
    Unwire,
    Play(Option<Play>),
}

/// The state of a new or cleared cell: dark, but a lock is open.
pub fn blank(lights: &Lights) -> u8 {
    if let (Rule::Bounded, Goal::All(state)) = (lights.rule, &lights.goal) { *state } else { 0 }
}

fn check_page_size(rows: usize, columns: usize) -> Result<(), Error> {
    if rows.max(columns) > MAX_PAGE_SIDE && rows.saturating_mul(columns) > MAX_DENSE {
        return refuse!(
            "a board of {rows} x {columns} is past the page's limit of {0} x {0}; the command line takes more",
            grouped(MAX_PAGE_SIDE)
        );
    }
    Ok(())
}

impl BoardDocument {
    pub fn example() -> Self {
        Self::open(LightsRequest::new()).expect("the example is tested")
    }

    /// A preset, blank so that the player can copy in the game.
    pub fn of_preset(preset: &'static Preset) -> Self {
        let document =
            Self::open(LightsRequest::new().preset(preset.name)).expect("the presets are tested");
        document.edited(Edit::Fill(blank(&document.lights))).unwrap_or(document)
    }

    pub fn open(mut request: LightsRequest) -> Result<Self, Error> {
        if let Some(size) = &request.size {
            let (rows, columns) = read_size(size)?;
            check_page_size(rows, columns)?;
        }
        let preset = request.preset.as_deref().map(lights::find_preset).transpose()?;
        if let (Some(Moves::Recorded(count)), None, None) =
            (preset.map(|preset| &preset.moves), &request.wiring, &request.pattern)
        {
            request.wiring = Some("()".repeat(*count));
        }
        if request.board.is_none() && request.size.is_none() && preset.is_none() {
            request.board = Some("01000/11110/01111/01010/11100".to_owned());
        }
        let lights = lights::resolve(&request)?.lights;
        check_page_size(lights.board.rows, lights.board.columns)?;
        Ok(Self { lights: Rc::new(lights), preset, play: None })
    }

    /// Pasted text under the present rules, with notes on how it was read. A game ID of Flip
    /// brings rules of its own.
    pub fn pasted(
        &self,
        text: &str,
        symbols: Option<&str>,
        states: u8,
    ) -> Result<(Self, Vec<String>), Error> {
        let mut request = LightsRequest::new().board(text);
        if crate::format::flip::read(text).is_some() {
            return Ok((
                Self::open(request)?,
                vec!["Read as a game ID of Simon Tatham's Flip.".to_owned()],
            ));
        }
        (request.states, request.symbols) = (Some(states.into()), symbols.map(str::to_owned));
        let lights::Resolved { lights: Lights { mut board, .. }, notes, .. } =
            lights::resolve(&request)?;
        let own = &self.lights.board;
        if board.rows == 1 && own.rows > 1 {
            board = lights::poured(board.cells.clone(), own.clone()).unwrap_or(board);
        }
        Ok((self.edited(Edit::States(states))?.edited(Edit::Cells(board))?, notes))
    }

    pub fn weight(&self) -> usize {
        let wires = if let Wiring::Listed(switches) = &self.lights.wiring {
            switches.iter().map(Vec::len).sum()
        } else {
            0
        };
        self.lights.board.cells.len() + 8 * wires
    }

    /// The puzzle as it stands after the moves of Play.
    pub fn position(&self) -> Rc<Lights> {
        let played = self.play.as_ref().filter(|play| !play.moves.is_empty());
        played.and_then(|play| self.lights.after(&play.moves)).map_or(self.lights.clone(), Rc::new)
    }

    pub fn edited(&self, edit: Edit) -> Result<Self, Error> {
        if let Edit::Play(play) = edit {
            if play.as_ref().is_some_and(|play| play.moves.len() > MAX_PLAYED) {
                return refuse!(
                    "this game is too long to go on with; switch to Edit and back to play on from here"
                );
            }
            // Leaving Play keeps the position that was reached, since the real game is there too.
            let lights = if play.is_some() { self.lights.clone() } else { self.position() };
            return Ok(Self { lights, preset: self.preset, play });
        }
        let mut lights = (*self.lights).clone();
        apply(&mut lights, edit)?;
        check_size(&lights, lights.board.rows, lights.board.columns, lights.board.holes())?;
        check_rule(&lights)?;
        let play = self.play.as_ref().map(|play| Play { moves: Vec::new(), hidden: play.hidden });
        Ok(Self { lights: Rc::new(lights), preset: self.preset, play })
    }
}

fn apply(lights: &mut Lights, edit: Edit) -> Result<(), Error> {
    let is_state = |state: u8| state < lights.states || state == HOLE;
    let is_cell = |cell: usize| cell < lights.board.cells.len();
    match edit {
        // A gesture may have begun on an earlier board.
        Edit::Cell(cell, state) | Edit::GoalCell(cell, state)
            if !is_cell(cell) || !is_state(state) => {}
        Edit::Wire { switch, cell } if !is_cell(cell) || switch >= lights.switches() => {}
        Edit::Advance(moves) => *lights = lights.after(&moves).unwrap_or_else(|| lights.clone()),
        Edit::Cell(cell, state) => lights.board.cells[cell] = state,
        Edit::GoalCell(cell, state) => {
            let mut goal = lights.goal_board(0);
            goal[cell] = state;
            lights.goal = Goal::Board(goal);
        }
        Edit::Fill(state) => lights
            .board
            .cells
            .iter_mut()
            .filter(|cell| **cell != HOLE)
            .for_each(|cell| *cell = state),
        Edit::Cells(board) => {
            resize(lights, board.rows, board.columns)?;
            lights.board = board;
        }
        Edit::Scramble(difficulty, seed) => {
            lights.board.cells = scramble::solvable(lights, difficulty, seed);
        }
        Edit::Resize(rows, columns) => resize(lights, rows, columns)?,
        Edit::States(states) => {
            let keep =
                |cell: &mut u8| *cell = if *cell == HOLE { HOLE } else { (*cell).min(states - 1) };
            lights.board.cells.iter_mut().for_each(keep);
            match &mut lights.goal {
                Goal::All(state) if *state + 1 == lights.states => *state = states - 1,
                Goal::All(state) => keep(state),
                Goal::Board(cells) => cells.iter_mut().for_each(keep),
                Goal::Same => {}
            }
            lights.states = states;
        }
        Edit::Pattern(wiring) => lights.wiring = wiring,
        Edit::Wrap(wrap) => lights.wrap = wrap,
        Edit::Goal(goal) => lights.goal = goal,
        Edit::Rule(rule) => lights.rule = rule,
        Edit::Any(any) => lights.any = any,
        Edit::Wire { switch, cell } => {
            let has_backwards = lights.states > 2 || lights.rule == Rule::Bounded;
            let reach = &mut listed(lights)?[switch];
            match reach.iter().position(|&(wired, _)| wired as usize == cell) {
                Some(at) if reach[at].1 == 1 && has_backwards => reach[at].1 = -1,
                Some(at) => _ = reach.remove(at),
                None => reach.push((cell as u32, 1)),
            }
        }
        Edit::Switches(count) => listed(lights)?.resize(count.clamp(1, MAX_DENSE), Vec::new()),
        Edit::Unwire => listed(lights)?.iter_mut().for_each(Vec::clear),
        Edit::Play(_) => {}
    }
    follow_holes(lights);
    Ok(())
}

/// Turns a pattern into the wiring that it stands for.
fn listed(lights: &mut Lights) -> Result<&mut Vec<Vec<(u32, i32)>>, Error> {
    if lights.board.cells.len() > MAX_DENSE {
        return refuse!(
            "a board with wiring of its own has a limit of {} cells",
            grouped(MAX_DENSE)
        );
    }
    let switches = (0..lights.switches()).map(|switch| lights.reach(switch)).collect();
    (lights.wiring, lights.wrap) = (Wiring::Listed(switches), Wrap::default());
    let Wiring::Listed(switches) = &mut lights.wiring else { unreachable!() };
    Ok(switches)
}

/// The goal and the wiring lose what falls into a hole.
fn follow_holes(lights: &mut Lights) {
    let cells = &lights.board.cells;
    if let Goal::Board(goal) = &mut lights.goal {
        for (goal, &cell) in
            goal.iter_mut().zip(cells).filter(|(goal, cell)| (**goal == HOLE) != (**cell == HOLE))
        {
            *goal = if cell == HOLE { HOLE } else { 0 };
        }
    }
    if let Wiring::Listed(switches) = &mut lights.wiring {
        let tied = switches.len() == cells.len();
        for (switch, reach) in switches.iter_mut().enumerate() {
            reach.retain(|&(cell, _)| {
                cells[cell as usize] != HOLE && !(tied && cells[switch] == HOLE)
            });
        }
        lights.wrap = Wrap::default();
    }
}

/// Keeps the top left corner.
fn resize(lights: &mut Lights, rows: usize, columns: usize) -> Result<(), Error> {
    check_page_size(rows, columns)?;
    check_size(lights, rows, columns, 0)?;
    let (old_rows, old_columns) = (lights.board.rows, lights.board.columns);
    let old = |at: usize| {
        (at / columns < old_rows && at % columns < old_columns)
            .then(|| at / columns * old_columns + at % columns)
    };
    let new = |at: usize| {
        (at / old_columns < rows && at % old_columns < columns)
            .then(|| at / old_columns * columns + at % old_columns)
    };
    let blank = blank(lights);
    let moved = |cells: &[u8]| {
        (0..rows * columns).map(|at| old(at).map_or(blank, |at| cells[at])).collect::<Vec<u8>>()
    };
    if let Goal::Board(goal) = &mut lights.goal {
        *goal = moved(goal);
    }
    if let Wiring::Listed(switches) = &mut lights.wiring {
        for reach in switches.iter_mut() {
            *reach = reach
                .iter()
                .filter_map(|&(cell, amount)| Some((new(cell as usize)? as u32, amount)))
                .collect();
        }
        if switches.len() == old_rows * old_columns {
            *switches = (0..rows * columns)
                .map(|at| old(at).map_or_else(|| vec![(at as u32, 1)], |at| switches[at].clone()))
                .collect();
        }
    }
    lights.board = Board { rows, columns, cells: moved(&lights.board.cells) };
    Ok(())
}
