//! What a lights puzzle is, and what a press does.

use crate::algebra::bytes;
use crate::puzzles::answer::Move;

/// The value of a cell that is not there. States end at 254.
pub const HOLE: u8 = u8::MAX;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub rows: usize,
    pub columns: usize,
    /// In reading order.
    pub cells: Vec<u8>,
}

impl Board {
    pub fn filled(rows: usize, columns: usize, state: u8) -> Self {
        Self { rows, columns, cells: vec![state; rows * columns] }
    }

    pub fn holes(&self) -> usize {
        bytes::count(&self.cells, |cell| cell == HOLE)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wrap {
    pub x: bool,
    pub y: bool,
}

/// One cell of a stencil, seen from the pressed cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offset {
    pub down: isize,
    pub right: isize,
    pub amount: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wiring {
    /// In reading order.
    Stencil(Vec<Offset>),
    RowColumn,
    /// For each switch, the cells that it moves and by how much. None is a hole, or comes twice.
    Listed(Vec<Vec<(u32, i32)>>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    All(u8),
    Same,
    /// It has the holes that the board has.
    Board(Vec<u8>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rule {
    #[default]
    Free,
    LitOnly,
    Alternate {
        lit_first: bool,
    },
    Bounded,
}

impl Rule {
    pub fn alternates(self) -> bool {
        matches!(self, Self::Alternate { .. })
    }

    /// The rule for what is left of a game, once `made` moves are behind it.
    pub fn after(self, made: usize) -> Self {
        match self {
            Self::Alternate { lit_first } => {
                Self::Alternate { lit_first: lit_first == made.is_multiple_of(2) }
            }
            rule => rule,
        }
    }

    /// Whether the next press must be on a lit cell or an unlit one, if the rule cares.
    pub fn wants_lit(self) -> Option<bool> {
        match self {
            Self::LitOnly => Some(true),
            Self::Alternate { lit_first } => Some(lit_first),
            Self::Free | Self::Bounded => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lights {
    pub board: Board,
    pub states: u8,
    pub wiring: Wiring,
    pub wrap: Wrap,
    pub goal: Goal,
    pub rule: Rule,
    /// Any solution will do.
    pub any: bool,
}

impl Wiring {
    pub fn plus() -> Self {
        let offsets = [(-1, 0), (0, -1), (0, 0), (0, 1), (1, 0)];
        Self::Stencil(offsets.map(|(down, right)| Offset { down, right, amount: 1 }).into())
    }
}

impl Lights {
    pub fn switches(&self) -> usize {
        if let Wiring::Listed(switches) = &self.wiring {
            switches.len()
        } else {
            self.board.cells.len()
        }
    }

    /// Whether a switch is there. A hole has none, unless the wiring gives it something to move.
    pub fn has_switch(&self, switch: usize) -> bool {
        match &self.wiring {
            Wiring::Listed(switches)
                if switches.len() != self.board.cells.len() || !switches[switch].is_empty() =>
            {
                true
            }
            _ => self.board.cells[switch] != HOLE,
        }
    }

    /// Two states, `plus`, no holes and no wrap.
    pub fn is_plain(&self) -> bool {
        self.states == 2
            && self.wrap == Wrap::default()
            && self.wiring == Wiring::plus()
            && self.board.holes() == 0
    }

    /// Drops each offset that wraps onto an earlier one: a cell reached twice moves once.
    pub fn distinct(&self, stencil: &[Offset]) -> Vec<Offset> {
        let radius = stencil
            .iter()
            .map(|offset| offset.down.abs().max(offset.right.abs()))
            .max()
            .unwrap_or(0);
        let side = 2 * radius as usize + 1;
        let fold = |step: isize, wraps: bool, len: usize| {
            (step + radius) as usize % if wraps { len } else { side }
        };
        let mut seen = vec![false; side * side];
        let is_new = |offset: &Offset| {
            let (row, column) = (
                fold(offset.down, self.wrap.y, self.board.rows),
                fold(offset.right, self.wrap.x, self.board.columns),
            );
            !std::mem::replace(&mut seen[row * side + column], true)
        };
        stencil.iter().copied().filter(is_new).collect()
    }

    /// The place at an offset from `row` and `column`, hole or not, if it is on the board.
    #[inline]
    pub fn shifted(&self, row: usize, column: usize, offset: Offset) -> Option<usize> {
        let along = |at: usize, step: isize, wraps: bool, len: usize| {
            let inside = at.checked_add_signed(step).filter(|&at| at < len);
            inside.or_else(|| wraps.then(|| (at as isize + step).rem_euclid(len as isize) as usize))
        };
        let row = along(row, offset.down, self.wrap.y, self.board.rows)?;
        Some(
            row * self.board.columns
                + along(column, offset.right, self.wrap.x, self.board.columns)?,
        )
    }

    /// The cells that a switch moves, and by how much.
    pub fn reach(&self, switch: usize) -> Vec<(u32, i32)> {
        let Board { rows, columns, ref cells } = self.board;
        let (row, column) = (switch / columns, switch % columns);
        let mut reach: Vec<(u32, i32)> = match &self.wiring {
            Wiring::Listed(switches) => return switches[switch].clone(),
            _ if cells[switch] == HOLE => return Vec::new(),
            Wiring::Stencil(stencil) => {
                let wrapped = (self.wrap != Wrap::default()).then(|| self.distinct(stencil));
                let reached = |&offset: &Offset| {
                    Some((self.shifted(row, column, offset)? as u32, offset.amount.into()))
                };
                wrapped.as_ref().unwrap_or(stencil).iter().filter_map(reached).collect()
            }
            Wiring::RowColumn => {
                let (across, down) =
                    (row * columns..(row + 1) * columns, (column..rows * columns).step_by(columns));
                across
                    .chain(down.filter(|&cell| cell != switch))
                    .map(|cell| (cell as u32, 1))
                    .collect()
            }
        };
        reach.retain(|&(cell, _)| cells[cell as usize] != HOLE);
        reach
    }

    /// What one press adds to each cell.
    pub fn effect(&self, switch: usize) -> Vec<u8> {
        let mut effect = vec![0; self.board.cells.len()];
        self.press(&mut effect, switch, 1);
        effect
    }

    /// The most cells that one press moves, or more.
    pub fn widest_reach(&self) -> usize {
        match &self.wiring {
            Wiring::Stencil(stencil) => stencil.len(),
            Wiring::RowColumn => self.board.rows + self.board.columns - 1,
            Wiring::Listed(switches) => switches.iter().map(Vec::len).max().unwrap_or(0),
        }
        .max(1)
    }

    /// Presses a switch, whatever the rule says.
    pub fn press(&self, cells: &mut [u8], switch: usize, times: i32) {
        for (cell, amount) in self.reach(switch) {
            let cell = &mut cells[cell as usize];
            *cell = (i32::from(*cell) + amount * times).rem_euclid(self.states.into()) as u8;
        }
    }

    /// Whether the rule allows a move, after `made` others.
    pub fn allows(&self, cells: &[u8], switch: usize, direction: i32, made: usize) -> bool {
        let is_wanted = |lit: bool| cells[switch] != HOLE && (cells[switch] != 0) == lit;
        let inside = |&(cell, amount): &(u32, i32)| {
            (0..self.states.into())
                .contains(&(i32::from(cells[cell as usize]) + amount * direction))
        };
        switch < self.switches()
            && self.has_switch(switch)
            && match self.rule {
                Rule::Bounded => direction.abs() == 1 && self.reach(switch).iter().all(inside),
                rule => direction == 1 && rule.after(made).wants_lit().is_none_or(is_wanted),
            }
    }

    /// The board after `moves`, or `None` if one is illegal.
    pub fn replay(&self, moves: &[Move]) -> Option<Vec<u8>> {
        let mut cells = self.board.cells.clone();
        for (made, step) in moves.iter().enumerate() {
            let &Move::Pair(switch, direction) = step else { return None };
            if !self.allows(&cells, switch as usize, direction, made) {
                return None;
            }
            self.press(&mut cells, switch as usize, direction);
        }
        Some(cells)
    }

    /// The puzzle that is left after `moves`, or `None` if one is illegal.
    pub fn after(&self, moves: &[Move]) -> Option<Self> {
        let board = Board { cells: self.replay(moves)?, ..self.board };
        Some(Self { board, rule: self.rule.after(moves.len()), ..self.clone() })
    }

    pub fn is_goal(&self, cells: &[u8]) -> bool {
        let mut present = cells.iter().filter(|&&cell| cell != HOLE);
        match &self.goal {
            Goal::Board(goal) => cells == goal,
            Goal::All(state) => present.all(|cell| cell == state),
            Goal::Same => present.next().is_none_or(|first| present.all(|cell| cell == first)),
        }
    }

    /// How many different boards are goals.
    pub fn goals(&self) -> u8 {
        if self.goal == Goal::Same { self.states } else { 1 }
    }

    /// One of the goal boards.
    pub fn goal_board(&self, which: u8) -> Vec<u8> {
        let state = match &self.goal {
            Goal::Board(goal) => return goal.clone(),
            Goal::All(state) => *state,
            Goal::Same => which,
        };
        let mut goal = self.board.cells.clone();
        for cell in &mut goal {
            *cell = if *cell == HOLE { HOLE } else { state };
        }
        goal
    }

    /// What the presses must add to each cell to reach one of the goals.
    pub fn change(&self, which: u8) -> Vec<u8> {
        let (mut change, states) = (self.goal_board(which), self.states);
        for (goal, &cell) in change.iter_mut().zip(&self.board.cells) {
            *goal = goal.wrapping_sub(cell).wrapping_add(if *goal < cell { states } else { 0 });
        }
        change
    }
}
