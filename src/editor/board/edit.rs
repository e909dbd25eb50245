//! Every edit to a board. An edit keeps what it can, and leaves a valid puzzle.

use super::resize::{blank, resize};
use super::scramble;
use super::wires::{listed, next_amount, set_amount, toggle_offset};
use crate::adjust::Adjust;
use crate::api::kinds::lights::{check, exceptions};
use crate::format::error::Error;
use crate::limits::page::MAX_SIDE;
use crate::limits::{MAX_DENSE, STATES};
use crate::puzzles::levels::generate::Difficulty;
use crate::puzzles::lights::{Board, Goal, HOLE, Lights, Rule, Turns, Wiring, Wrap};

/// The table of links offers this many plates or cubes. More would not fit a phone.
pub const LINKED_PARTS: usize = 8;
/// A row or a ring is drawn as such with up to this many things.
pub const MOST_PARTS: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// A cell, and a state or `HOLE`.
    Cell(usize, u8),
    GoalCell(usize, u8),
    Clear,
    Fill,
    Cells(Board),
    /// Cells that were generated for these rules.
    Generated(Vec<u8>),
    /// Presses switches at random. It serves rules under which no level can be generated in time.
    Scramble {
        difficulty: Difficulty,
        seed: u64,
    },
    Rows(Adjust),
    Columns(Adjust),
    /// The columns of a row of plates or cubes.
    Parts(Adjust),
    States(Adjust),
    /// The states of one cell.
    Cycle(usize, Adjust),
    Pattern(Wiring),
    /// Adds a cell to the stencil, or takes it away.
    Stencil {
        down: isize,
        right: isize,
    },
    Wrap(Wrap),
    Goal(Goal),
    Rule(Rule),
    Turns(Turns),
    /// Makes a switch stuck, or frees it.
    Lock(usize),
    /// Says that a cell does not matter, or that it does again.
    Ignore(usize),
    Any(bool),
    /// Steps what a switch does to a cell: nothing, one forwards, one backwards, two forwards.
    Wire {
        switch: usize,
        cell: usize,
    },
    /// Says by how much a switch moves a cell.
    Amount {
        switch: usize,
        cell: usize,
        amount: i32,
    },
    /// The same for every switch that moves it at all.
    Step {
        cell: usize,
        amount: i32,
    },
    Switches(Adjust),
    /// Whether the things of a row are moved by levers of their own.
    Levers(bool),
    Unwire,
}

impl Edit {
    /// Whether its cell, its state and its switch are there. Those of a gesture that began on an
    /// earlier board may not be.
    pub(super) fn fits(&self, lights: &Lights) -> bool {
        let is_cell = |cell: usize| cell < lights.board.cells.len();
        match *self {
            Self::Cell(cell, state) | Self::GoalCell(cell, state) => {
                is_cell(cell) && (state < lights.cycle(cell) || state == HOLE)
            }
            Self::Wire { switch, cell } | Self::Amount { switch, cell, .. } => {
                is_cell(cell) && switch < lights.switches()
            }
            Self::Cycle(cell, _) | Self::Ignore(cell) | Self::Step { cell, .. } => is_cell(cell),
            Self::Generated(ref cells) => lights.could_start_at(cells),
            Self::Lock(switch) => switch < lights.switches(),
            Self::Goal(Goal::All(state)) => state < lights.states,
            _ => true,
        }
    }
}

/// The puzzle after an edit. One that does not fit changes nothing.
pub fn applied(mut lights: Lights, edit: Edit) -> Result<Lights, Error> {
    let (rows, columns) = lights.board.shape();
    match edit {
        _ if !edit.fits(&lights) => {}
        Edit::Cell(cell, state) => lights.board.cells[cell] = state,
        Edit::GoalCell(cell, state) => {
            let mut goal = lights.goal_board(0);
            goal[cell] = state;
            lights.goal = Goal::Board(goal);
        }
        Edit::Clear => {
            let blank = blank(&lights);
            fill(&mut lights.board, blank);
        }
        Edit::Fill => {
            fill(&mut lights.board, lights.states - 1);
            cap(&mut lights);
        }
        Edit::Cells(board) => {
            resize(&mut lights, board.shape())?;
            lights.board = board;
            exceptions::check_states(&lights, &lights.board.cells)?;
        }
        Edit::Generated(cells) => lights.board.cells = cells,
        Edit::Scramble { difficulty, seed } => {
            lights.board.cells = scramble::solvable(&lights, difficulty, seed);
        }
        Edit::Rows(adjust) => resize(&mut lights, (adjust.applied(rows, 1..=MAX_SIDE), columns))?,
        Edit::Columns(adjust) => {
            resize(&mut lights, (rows, adjust.applied(columns, 1..=MAX_SIDE)))?;
        }
        Edit::Parts(adjust) => {
            resize(&mut lights, (1, adjust.applied(columns, 1..=MOST_PARTS.max(columns))))?;
        }
        Edit::States(adjust) => {
            let states = adjust.applied(lights.states.into(), STATES);
            set_states(&mut lights, states as u8);
        }
        Edit::Cycle(cell, adjust) => {
            let mut cycles: Vec<u8> = (0..rows * columns).map(|cell| lights.cycle(cell)).collect();
            cycles[cell] = adjust.applied(cycles[cell].into(), STATES) as u8;
            lights.set_cycles(cycles);
            cap(&mut lights);
        }
        Edit::Pattern(wiring) => lights.wiring = wiring,
        Edit::Stencil { down, right } => toggle_offset(&mut lights.wiring, down, right),
        Edit::Wrap(wrap) => lights.wrap = wrap,
        Edit::Goal(goal) => lights.goal = goal,
        Edit::Rule(rule) => lights.rule = rule,
        Edit::Turns(turns) => lights.turns = turns,
        Edit::Lock(switch) => toggle(&mut lights.locked, switch as u32),
        Edit::Ignore(cell) => toggle(&mut lights.ignored, cell as u32),
        Edit::Any(any) => lights.any = any,
        Edit::Wire { switch, cell } => {
            let amount = next_amount(&lights, switch, cell);
            set_amount(&mut listed(&mut lights)?[switch], cell as u32, amount);
        }
        Edit::Amount { switch, cell, amount } => {
            set_amount(&mut listed(&mut lights)?[switch], cell as u32, amount);
        }
        Edit::Step { cell, amount } => {
            let wires = listed(&mut lights)?.iter_mut().flatten();
            for (_, step) in wires.filter(|(wired, _)| *wired as usize == cell) {
                *step = amount;
            }
        }
        Edit::Switches(adjust) => {
            let count = adjust.applied(lights.switches(), 1..=MAX_DENSE);
            listed(&mut lights)?.resize(count, Vec::new());
        }
        Edit::Levers(has_levers) => {
            let switches = listed(&mut lights)?;
            if has_levers {
                // Few levers go both ways.
                lights.turns = Turns::Forward;
            } else {
                switches.resize(rows * columns, Vec::new());
            }
            lights.has_own_switches = has_levers;
        }
        Edit::Unwire => listed(&mut lights)?.fill(Vec::new()),
    }
    follow_holes(&mut lights);
    follow_cycles(&mut lights);
    check::size(&lights, lights.board.shape(), lights.board.holes())?;
    check::rule(&lights)?;
    Ok(lights)
}

/// Whether every cell is as Clear leaves it.
pub fn is_blank(lights: &Lights) -> bool {
    let blank = blank(lights);
    lights.board.cells.iter().all(|&cell| cell == blank || cell == HOLE)
}

fn fill(board: &mut Board, state: u8) {
    for cell in board.cells.iter_mut().filter(|cell| **cell != HOLE) {
        *cell = state;
    }
}

/// Gives all cells one number of states, unless that is the most that they have already.
fn set_states(lights: &mut Lights, states: u8) {
    if states == lights.states {
        return;
    }
    // "All on" stays the highest state.
    if lights.goal == Goal::All(lights.states - 1) {
        lights.goal = Goal::All(states - 1);
    }
    lights.states = states;
    lights.cycles.clear();
    cap(lights);
}

/// Brings the board and the goal down to the states that there are.
fn cap(lights: &mut Lights) {
    let Lights { board, goal, cycles, states, .. } = lights;
    let cap = |cells: &mut [u8]| {
        for (cell, state) in cells.iter_mut().enumerate().filter(|(_, state)| **state != HOLE) {
            *state = (*state).min(cycles.get(cell).unwrap_or(states) - 1);
        }
    };
    cap(&mut board.cells);
    match goal {
        Goal::All(state) => *state = (*state).min(*states - 1),
        Goal::Board(cells) => cap(cells),
        Goal::Same => {}
    }
}

/// A goal that some cell has no state for becomes a board, with that cell at its highest.
fn follow_cycles(lights: &mut Lights) {
    if matches!(lights.goal, Goal::All(state) if lights.cycles.iter().any(|&cycle| cycle <= state))
    {
        lights.goal = Goal::Board(lights.goal_board(0));
        cap(lights);
    }
}

/// Adds a member to a set that is kept in order, or takes it out.
fn toggle(set: &mut Vec<u32>, member: u32) {
    match set.binary_search(&member) {
        Ok(at) => _ = set.remove(at),
        Err(at) => set.insert(at, member),
    }
}

/// The rules lose what falls into a hole, or has gone.
pub(super) fn follow_holes(lights: &mut Lights) {
    let is_tied = lights.is_tied();
    let switches = lights.switches();
    let is_hole = |cell: usize| lights.board.cells[cell] == HOLE;
    lights.locked.retain(|&switch| (switch as usize) < switches);
    lights.ignored.retain(|&cell| !is_hole(cell as usize));
    if let Goal::Board(goal) = &mut lights.goal {
        for (cell, state) in goal.iter_mut().enumerate() {
            if is_hole(cell) {
                *state = HOLE;
            } else if *state == HOLE {
                *state = 0;
            }
        }
    }
    if let Wiring::Listed(switches) = &mut lights.wiring {
        for (switch, reach) in switches.iter_mut().enumerate() {
            if is_tied && is_hole(switch) {
                reach.clear();
            }
            reach.retain(|&(cell, _)| !is_hole(cell as usize));
        }
        lights.wrap = Wrap::None;
    }
}
