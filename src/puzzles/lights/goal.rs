//! Where a board must end, and what the presses must do to get it there.

use super::rules::{Goal, HOLE, Lights, Reach, Rule};

impl Lights {
    /// Whether a cell may end in any state.
    pub fn is_ignored(&self, cell: usize) -> bool {
        self.ignored.binary_search(&(cell as u32)).is_ok()
    }

    /// Whether a cell is there, and the goal asks something of it.
    #[inline]
    pub fn matters(&self, cell: usize) -> bool {
        self.board.cells[cell] != HOLE && !self.is_ignored(cell)
    }

    /// Whether these cells are one of the goals.
    pub fn is_goal(&self, cells: &[u8]) -> bool {
        let mut counted = (0..cells.len()).filter(|&at| self.matters(at));
        match &self.goal {
            Goal::Board(goal) if self.ignored.is_empty() => cells == goal,
            Goal::Board(goal) => counted.all(|at| cells[at] == goal[at]),
            Goal::All(state) => counted.all(|at| cells[at] == *state),
            Goal::Same => {
                counted.next().is_none_or(|first| counted.all(|at| cells[at] == cells[first]))
            }
        }
    }

    /// How many states all the cells that matter have.
    pub fn common_states(&self) -> u8 {
        let counted = (0..self.cycles.len()).filter(|&cell| self.matters(cell));
        counted.map(|cell| self.cycles[cell]).min().unwrap_or(self.states)
    }

    /// How many different boards are goals, apart from the cells that are ignored.
    pub fn goals(&self) -> u8 {
        if self.goal == Goal::Same { self.common_states() } else { 1 }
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
        for &cell in &self.ignored {
            goal[cell as usize] %= self.cycle(cell as usize);
        }
        goal
    }

    /// The state at which a cell must end, if there is just one.
    pub fn goal_of(&self, cell: usize) -> Option<u8> {
        match &self.goal {
            _ if !self.matters(cell) => None,
            Goal::All(state) => Some(*state),
            Goal::Board(goal) => Some(goal[cell]),
            Goal::Same => None,
        }
    }

    /// The goal in which each cell is at its highest state.
    pub fn all_on(&self) -> Goal {
        if self.cycles.is_empty() {
            return Goal::All(self.states - 1);
        }
        let top = |(&cell, &cycle): (&u8, &u8)| if cell == HOLE { HOLE } else { cycle - 1 };
        Goal::Board(self.board.cells.iter().zip(&self.cycles).map(top).collect())
    }

    /// What the presses must add to each cell to reach one of the goals.
    pub fn change(&self, which: u8) -> Vec<u8> {
        // A hole is one in both, and so comes to 0.
        let steps = |goal: u8, cell: u8, cycle: u8| {
            goal.wrapping_sub(cell).wrapping_add(if goal < cell { cycle } else { 0 })
        };
        let mut change = self.goal_board(which);
        let pairs = change.iter_mut().zip(&self.board.cells);
        if self.cycles.is_empty() {
            let states = self.states;
            pairs.for_each(|(goal, &cell)| *goal = steps(*goal, cell, states));
        } else {
            for ((goal, &cell), &cycle) in pairs.zip(&self.cycles) {
                *goal = steps(*goal, cell, cycle);
            }
        }
        for &cell in &self.ignored {
            change[cell as usize] = 0;
        }
        change
    }

    /// What a switch does towards the goal: nothing if it is locked, and nothing to a cell that is
    /// ignored. The equations are made of this.
    pub fn useful_reach(&self, switch: usize) -> Reach {
        if self.is_locked(switch) {
            return Vec::new();
        }
        let mut reach = self.reach(switch);
        reach.retain(|&(cell, _)| !self.is_ignored(cell as usize));
        reach
    }

    /// The same, with an entry for each cell.
    pub fn useful_effect(&self, switch: usize) -> Vec<u8> {
        let mut effect = vec![0; self.board.cells.len()];
        for (cell, amount) in self.useful_reach(switch) {
            effect[cell as usize] = self.turned(cell as usize, 0, amount);
        }
        effect
    }

    /// Whether the same moves solve both, though the boards may differ in their shapes and states.
    pub fn has_the_answers_of(&self, other: &Self) -> bool {
        let reach = |lights: &Self, switch| {
            let mut reach = lights.reach(switch);
            reach.sort_unstable();
            reach
        };
        let has_its_rules =
            (self.states, &self.cycles, self.rule, self.turns, &self.locked, &self.ignored)
                == (
                    other.states,
                    &other.cycles,
                    other.rule,
                    other.turns,
                    &other.locked,
                    &other.ignored,
                );
        let is_hole = |&cell: &u8| cell == HOLE;
        let has_its_cells =
            self.board.cells.iter().map(is_hole).eq(other.board.cells.iter().map(is_hole));
        let has_its_switches = || {
            (self.board.shape(), &self.wiring, self.wrap)
                == (other.board.shape(), &other.wiring, other.wrap)
                || (self.switches() == other.switches()
                    && (0..self.switches())
                        .all(|switch| reach(self, switch) == reach(other, switch)))
        };
        let has_its_changes = || {
            let changes = |lights: &Self| {
                (0..lights.goals()).map(|goal| lights.change(goal)).collect::<Vec<_>>()
            };
            let (own, others) = (changes(self), changes(other));
            self.rule == Rule::Free
                && own.len() == others.len()
                && own.iter().all(|change| others.contains(change))
        };
        let has_its_start = (&self.board.cells, &self.goal) == (&other.board.cells, &other.goal);
        has_its_rules && has_its_cells && has_its_switches() && (has_its_start || has_its_changes())
    }
}
