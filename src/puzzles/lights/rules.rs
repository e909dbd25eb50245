//! What a lights puzzle is, and what a press does.

use num_integer::Integer;

use super::press::{Direction, Press};
use crate::algebra::bytes;
use crate::algebra::modular::Turns;

/// The value of a cell that is not there. States end at 254.
pub const HOLE: u8 = u8::MAX;

/// The cells that a switch moves, each with its amount. None is a hole, or comes twice.
pub type Reach = Vec<(u32, i32)>;

/// A rectangle of cells, each a state or a hole.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
pub struct Board {
    pub rows: usize,
    pub columns: usize,
    /// In reading order.
    pub cells: Vec<u8>,
}

impl Board {
    /// A board with every cell in one state.
    pub fn filled(rows: usize, columns: usize, state: u8) -> Self {
        Self { rows, columns, cells: vec![state; rows * columns] }
    }

    /// Its rows and columns.
    pub fn shape(&self) -> (usize, usize) {
        (self.rows, self.columns)
    }

    /// How many of its cells are holes.
    pub fn holes(&self) -> usize {
        bytes::count(&self.cells, |cell| cell == HOLE)
    }
}

/// Which edges meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wrap {
    /// No edges meet.
    None,
    /// The left and the right.
    X,
    /// The top and the bottom.
    Y,
    /// Both pairs, as on a torus.
    Both,
}

impl Wrap {
    pub(crate) fn along_x(self) -> bool {
        matches!(self, Self::X | Self::Both)
    }

    pub(crate) fn along_y(self) -> bool {
        matches!(self, Self::Y | Self::Both)
    }
}

/// One cell of a stencil, seen from the pressed cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offset {
    pub down: isize,
    pub right: isize,
    pub amount: u8,
}

impl Offset {
    /// How far a stencil reaches from the pressed cell, along either axis.
    pub fn radius(stencil: &[Self]) -> isize {
        stencil.iter().map(|offset| offset.down.abs().max(offset.right.abs())).max().unwrap_or(0)
    }
}

/// What each switch moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wiring {
    /// The same shape around every cell, in reading order.
    Stencil(Vec<Offset>),
    /// The cell's whole row and column.
    RowColumn,
    /// Each switch has cells of its own.
    Listed(Vec<Reach>),
}

/// Where the board must end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Every cell in this state.
    All(u8),
    /// Every cell in any one state.
    Same,
    /// It has the holes that the board has.
    Board(Vec<u8>),
}

/// Which moves are allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// Any press, so that order does not matter.
    Free,
    /// Only presses on cells that are not 0.
    LitOnly,
    /// Presses on lit and unlit cells in turn, starting with a lit one.
    Alternate,
    /// Lit and unlit cells are pressed in turn, starting with an unlit one.
    AlternateUnlit,
    /// A switch goes both ways, and no cell may pass either end of its states.
    Bounded,
}

impl Rule {
    /// Whether the next press depends on how many came before.
    pub(crate) fn alternates(self) -> bool {
        matches!(self, Self::Alternate | Self::AlternateUnlit)
    }

    /// The rule for what is left of a game, once `made` moves are behind it.
    pub(crate) fn after(self, made: usize) -> Self {
        match self {
            Self::Alternate if made % 2 == 1 => Self::AlternateUnlit,
            Self::AlternateUnlit if made % 2 == 1 => Self::Alternate,
            rule => rule,
        }
    }

    /// Whether the next press must be on a lit cell or an unlit one, if the rule cares.
    pub(crate) fn wants_lit(self) -> Option<bool> {
        match self {
            Self::LitOnly | Self::Alternate => Some(true),
            Self::AlternateUnlit => Some(false),
            Self::Free | Self::Bounded => None,
        }
    }
}

/// A puzzle. Every cell is below its cycle or a hole, and a rule that looks at the pressed cell has
/// one switch for each cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lights {
    pub board: Board,
    /// The most that any cell has.
    pub states: u8,
    /// Each cell's own number of states. Empty if they all have the same.
    pub cycles: Vec<u8>,
    pub wiring: Wiring,
    /// Whether listed switches stand apart from the cells, even where there are as many.
    pub has_own_switches: bool,
    pub wrap: Wrap,
    pub goal: Goal,
    pub rule: Rule,
    /// `Forward`, unless the rule is `Free`.
    pub turns: Turns,
    /// The switches that cannot be pressed, in rising order.
    pub locked: Vec<u32>,
    /// The cells that may end in any state, in rising order. None is a hole.
    pub ignored: Vec<u32>,
    /// Any solution will do.
    pub any: bool,
}

impl Wiring {
    /// Whether it is a stencil of at most so many cells.
    pub fn is_stencil_within(&self, cells: usize) -> bool {
        matches!(self, Self::Stencil(stencil) if stencil.len() <= cells)
    }

    /// The cell and its four neighbours.
    pub fn plus() -> Self {
        let offsets = [(-1, 0), (0, -1), (0, 0), (0, 1), (1, 0)];
        Self::Stencil(offsets.map(|(down, right)| Offset { down, right, amount: 1 }).into())
    }
}

impl Lights {
    /// A board under the rules of Lights Out.
    pub fn plain(board: Board) -> Self {
        Self {
            board,
            states: 2,
            cycles: Vec::new(),
            wiring: Wiring::plus(),
            has_own_switches: false,
            wrap: Wrap::None,
            goal: Goal::All(0),
            rule: Rule::Free,
            turns: Turns::Forward,
            locked: Vec::new(),
            ignored: Vec::new(),
            any: false,
        }
    }

    /// How many states a cell has.
    #[inline]
    pub fn cycle(&self, cell: usize) -> u8 {
        self.cycles.get(cell).copied().unwrap_or(self.states)
    }

    /// Gives each cell its own number of states.
    pub fn set_cycles(&mut self, cycles: Vec<u8>) {
        self.states = cycles.iter().copied().max().unwrap_or(self.states);
        let are_equal = cycles.iter().all(|&cycle| cycle == self.states);
        self.cycles = if are_equal { Vec::new() } else { cycles };
    }

    /// Whether these are cells for its board: the same holes, and states that each has.
    pub fn could_start_at(&self, cells: &[u8]) -> bool {
        let fits = |(cell, &state): (usize, &u8)| match self.board.cells[cell] {
            HOLE => state == HOLE,
            _ => state < self.cycle(cell),
        };
        cells.len() == self.board.cells.len() && cells.iter().enumerate().all(fits)
    }

    /// After so many presses, every switch has brought its cells back. `u64::MAX` if it is larger.
    pub fn modulus(&self) -> u64 {
        self.cycles.iter().fold(self.states.into(), |multiple: u64, &cycle| {
            multiple.saturating_mul(u64::from(cycle) / multiple.gcd(&cycle.into()))
        })
    }

    /// Whether some cell or switch differs from the rest, which chasing cannot allow for.
    pub fn has_exceptions(&self) -> bool {
        !(self.cycles.is_empty() && self.locked.is_empty() && self.ignored.is_empty())
    }

    /// Whether a switch can be moved backwards.
    pub fn goes_both_ways(&self) -> bool {
        self.rule == Rule::Bounded || self.turns != Turns::Forward
    }

    /// How many switches there are, counting those of holes.
    pub fn switches(&self) -> usize {
        match &self.wiring {
            Wiring::Listed(switches) => switches.len(),
            Wiring::Stencil(_) | Wiring::RowColumn => self.board.cells.len(),
        }
    }

    /// Whether switch `i` is cell `i`.
    pub fn is_tied(&self) -> bool {
        let Wiring::Listed(switches) = &self.wiring else { return true };
        // A rule that looks at the pressed cell ties them all the same.
        let stand_apart = self.has_own_switches && self.rule.wants_lit().is_none();
        switches.len() == self.board.cells.len() && !stand_apart
    }

    /// Whether a switch is there. A hole has none, unless the wiring gives it something to move.
    pub fn has_switch(&self, switch: usize) -> bool {
        let is_wired = matches!(&self.wiring, Wiring::Listed(all) if !all[switch].is_empty());
        !self.is_tied() || is_wired || self.board.cells[switch] != HOLE
    }

    /// Whether a switch is stuck.
    pub fn is_locked(&self, switch: usize) -> bool {
        self.locked.binary_search(&(switch as u32)).is_ok()
    }

    /// Whether a switch is there, and not locked.
    pub fn can_press(&self, switch: usize) -> bool {
        self.has_switch(switch) && !self.is_locked(switch)
    }

    /// Two states, `plus`, no holes and no wrap.
    pub fn is_plain(&self) -> bool {
        self.states == 2
            && self.wrap == Wrap::None
            && self.wiring == Wiring::plus()
            && self.board.holes() == 0
    }

    /// Drops each offset that wraps onto an earlier one: a cell reached twice moves once.
    pub fn distinct(&self, stencil: &[Offset]) -> Vec<Offset> {
        let radius = Offset::radius(stencil);
        let side = 2 * radius as usize + 1;
        let fold = |step: isize, wraps: bool, len: usize| {
            (step + radius) as usize % if wraps { len } else { side }
        };
        let mut seen = vec![false; side * side];
        let is_new = |offset: &Offset| {
            let row = fold(offset.down, self.wrap.along_y(), self.board.rows);
            let column = fold(offset.right, self.wrap.along_x(), self.board.columns);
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
        let row = along(row, offset.down, self.wrap.along_y(), self.board.rows)?;
        let column = along(column, offset.right, self.wrap.along_x(), self.board.columns)?;
        Some(row * self.board.columns + column)
    }

    /// The cells that a switch moves, and by how much.
    pub fn reach(&self, switch: usize) -> Reach {
        let Board { rows, columns, ref cells } = self.board;
        let row = switch / columns;
        let column = switch % columns;
        let mut reach: Reach = match &self.wiring {
            Wiring::Listed(switches) => return switches[switch].clone(),
            _ if cells[switch] == HOLE => return Vec::new(),
            Wiring::Stencil(stencil) => {
                let wrapped = (self.wrap != Wrap::None).then(|| self.distinct(stencil));
                let reached = |&offset: &Offset| {
                    Some((self.shifted(row, column, offset)? as u32, offset.amount.into()))
                };
                wrapped.as_ref().unwrap_or(stencil).iter().filter_map(reached).collect()
            }
            Wiring::RowColumn => {
                let across = row * columns..(row + 1) * columns;
                let down = (column..rows * columns).step_by(columns);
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
        let widest = match &self.wiring {
            Wiring::Stencil(stencil) => stencil.len(),
            Wiring::RowColumn => self.board.rows + self.board.columns - 1,
            Wiring::Listed(switches) => switches.iter().map(Vec::len).max().unwrap_or(0),
        };
        widest.max(1)
    }

    /// The switches that can be pressed.
    pub fn usable(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.switches()).filter(|&switch| self.can_press(switch))
    }

    /// Presses a switch, whatever the rule says.
    pub fn press(&self, cells: &mut [u8], switch: usize, times: impl Into<i64>) {
        let times = times.into();
        for (cell, amount) in self.reach(switch) {
            let cell = cell as usize;
            let within_a_lap = times % i64::from(self.cycle(cell));
            cells[cell] = self.turned(cell, cells[cell], amount * within_a_lap as i32);
        }
    }

    /// The state that a cell comes to from `state`, going round by `amount`.
    #[inline]
    pub fn turned(&self, cell: usize, state: u8, amount: i32) -> u8 {
        (i32::from(state) + amount).rem_euclid(self.cycle(cell).into()) as u8
    }

    /// Whether the rule allows a move, after `made` others.
    pub fn allows(&self, cells: &[u8], press: Press, made: usize) -> bool {
        let Press { switch, direction } = press;
        if switch >= self.switches() || !self.can_press(switch) {
            return false;
        }
        if self.rule == Rule::Bounded {
            return self.stays_in_range(cells, &self.reach(switch), direction);
        }
        let is_wanted = |lit: bool| cells[switch] != HOLE && (cells[switch] != 0) == lit;
        let may_go_that_way = direction == Direction::Forward || self.goes_both_ways();
        may_go_that_way && self.rule.after(made).wants_lit().is_none_or(is_wanted)
    }

    /// Whether a move takes no cell past either end of its states.
    pub fn stays_in_range(&self, cells: &[u8], reach: &Reach, direction: Direction) -> bool {
        reach.iter().all(|&(cell, amount)| {
            let moved = i32::from(cells[cell as usize]) + amount * direction.sign();
            (0..self.cycle(cell as usize).into()).contains(&moved)
        })
    }
}
