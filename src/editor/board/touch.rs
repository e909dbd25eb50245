//! What touching the board does. It depends on the tool, and on the board as it is at that moment.

use super::document::Tool;
use super::edit::Edit;
use crate::puzzles::lights::{Direction, HOLE, Lights, Press};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    /// A tap on a cell. With Shift, it is `reversed`.
    Tap { cell: usize, reversed: bool },
    /// Like a tap, but never a move: the start of a drag, or a change to the cell that is marked.
    Cycle { cell: usize, reversed: bool },
    /// A typed digit.
    Set { cell: usize, state: u8 },
    /// A drag reaches a cell, and makes it like the one where it began.
    Paint { from: usize, cell: usize },
    /// One step, which does not wrap round.
    Nudge { cell: usize, direction: Direction },
    /// A tap on a place along a slider.
    Notch { cell: usize, state: u8 },
    /// A tap on a switch that is not a cell.
    Switch(usize),
}

impl Touch {
    /// The move that it stands for in Play, at this `position`.
    pub fn press(self, position: &Lights, backwards: bool) -> Option<Press> {
        let (switch, is_backwards) = match self {
            Self::Switch(switch) => (switch, backwards),
            _ if !position.is_tied() => return None,
            Self::Tap { cell, reversed } => (cell, backwards != reversed),
            Self::Nudge { cell, direction } => (cell, direction == Direction::Backward),
            Self::Notch { cell, state } => match *position.board.cells.get(cell)? {
                now if now == state => return None,
                now => (cell, state < now),
            },
            Self::Cycle { .. } | Self::Set { .. } | Self::Paint { .. } => return None,
        };
        let goes_back = is_backwards && position.goes_both_ways();
        Some(Press {
            switch,
            direction: if goes_back { Direction::Backward } else { Direction::Forward },
        })
    }

    /// Whether it is a plain tap on a switch.
    pub fn is_on(self, switch: usize, lights: &Lights) -> bool {
        self == Self::Switch(switch)
            || (lights.is_tied() && self == Self::Tap { cell: switch, reversed: false })
    }

    /// The cell that is tapped, in whatever way.
    fn tapped(self) -> Option<usize> {
        match self {
            Self::Tap { cell, .. } | Self::Notch { cell, .. } => Some(cell),
            _ => None,
        }
    }

    /// The switch that is tapped, on its own or as a cell.
    pub fn switch(self, lights: &Lights) -> Option<usize> {
        match self {
            Self::Switch(switch) => Some(switch),
            _ if lights.is_tied() => self.tapped(),
            _ => None,
        }
    }

    /// The edit that it stands for outside Play.
    pub fn edit(self, lights: &Lights, tool: Tool) -> Option<Edit> {
        match (tool, self) {
            (Tool::Wiring(switch), Self::Tap { cell, .. }) => Some(Edit::Wire { switch, cell }),
            (Tool::Wiring(_) | Tool::Pick | Tool::Trial(_) | Tool::Press, _) => None,
            (Tool::Stuck, _) => self.switch(lights).map(Edit::Lock),
            (Tool::Ignored, _) => self.tapped().map(Edit::Ignore),
            (Tool::Goal, _) => {
                let (cell, state) = self.new_state(&lights.goal_board(0), lights, tool)?;
                Some(Edit::GoalCell(cell, state))
            }
            (Tool::Cells | Tool::Holes | Tool::Report, _) => {
                let (cell, state) = self.new_state(&lights.board.cells, lights, tool)?;
                Some(Edit::Cell(cell, state))
            }
        }
    }

    /// The cell that changes, and to what.
    pub fn new_state(self, cells: &[u8], lights: &Lights, tool: Tool) -> Option<(usize, u8)> {
        let (cell, state) = match self {
            Self::Tap { cell, reversed } | Self::Cycle { cell, reversed } => {
                match *cells.get(cell)? {
                    HOLE => (cell, 0),
                    _ if tool == Tool::Holes => (cell, HOLE),
                    now => (cell, lights.turned(cell, now, if reversed { -1 } else { 1 })),
                }
            }
            Self::Set { cell, state } | Self::Notch { cell, state } => (cell, state),
            Self::Paint { from, cell } => (cell, *cells.get(from)?),
            Self::Nudge { cell, direction } => {
                let top = lights.cycle(cell) - 1;
                (cell, cells.get(cell)?.saturating_add_signed(direction.sign() as i8).min(top))
            }
            Self::Switch(_) => return None,
        };
        // The tool for holes only digs and fills them, and no other does.
        let digs_or_fills = (*cells.get(cell)? == HOLE) != (state == HOLE);
        let has_the_state = state == HOLE || state < lights.cycle(cell);
        (has_the_state && digs_or_fills == (tool == Tool::Holes)).then_some((cell, state))
    }
}
