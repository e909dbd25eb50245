//! Finds the order in which switches are decided. It depends on the rules, not on the lights.

use std::collections::VecDeque;

use num_integer::Integer;

use super::neighbours::Neighbours;
use crate::budget::{Budget, Stop};
use crate::puzzles::lights::rules::{HOLE, Lights};

/// Each switch is forced, unknown or idle. Each cell forces a switch, is an equation, or is stuck.
#[derive(Default)]
pub struct ChasePlan {
    /// Each cell with the switch that it forces. Its other switches are decided before.
    pub forced: Vec<(u32, u32)>,
    pub unknowns: Vec<u32>,
    pub equations: Vec<u32>,
    /// Switches that move nothing, and cells that nothing moves. There may be a million, so they
    /// stay out of the small system.
    pub idle: Vec<u32>,
    pub stuck: Vec<u32>,
}

impl ChasePlan {
    /// Forces switches for as long as it can, and then takes one more unknown.
    pub fn find(lights: &Lights, budget: &Budget) -> Result<Self, Stop> {
        let mut planner = Planner::new(lights, budget)?;
        let rows = lights.board.rows;
        let columns = lights.board.columns;
        // Unknowns are taken along the short side, where fewest are needed.
        let mut candidates = (0..rows * columns)
            .map(|at| if columns > rows { at % rows * columns + at / rows } else { at });
        loop {
            budget.spend(60)?;
            if let Some(cell) = planner.ready.pop_front() {
                planner.force(cell);
            } else if let Some(switch) = candidates.find(|&switch| !planner.is_decided[switch]) {
                planner.leave_free(switch);
            } else {
                break;
            }
        }
        let Planner { mut order, is_spent, undecided, .. } = planner;
        debug_assert!(undecided.iter().all(|&count| count == 0));
        order.equations =
            (0..is_spent.len() as u32).filter(|&cell| !is_spent[cell as usize]).collect();
        Ok(order)
    }
}

struct Planner<'a> {
    cells: &'a [u8],
    states: u8,
    cells_of: Neighbours<'a>,
    switches_of: Neighbours<'a>,
    order: ChasePlan,
    /// For each switch. A hole has none, and so counts as decided.
    is_decided: Vec<bool>,
    /// For each cell, whether it needs no equation.
    is_spent: Vec<bool>,
    /// For each cell, how many of its switches are not decided.
    undecided: Vec<u8>,
    /// Cells that have had one undecided switch.
    ready: VecDeque<usize>,
}

impl<'a> Planner<'a> {
    fn new(lights: &'a Lights, budget: &Budget) -> Result<Self, Stop> {
        let cells = &lights.board.cells;
        let is_hole: Vec<bool> = cells.iter().map(|&cell| cell == HOLE).collect();
        let mut planner = Self {
            cells,
            states: lights.states,
            cells_of: Neighbours::cells(lights),
            switches_of: Neighbours::switches(lights),
            order: ChasePlan { forced: Vec::with_capacity(cells.len()), ..ChasePlan::default() },
            is_decided: is_hole.clone(),
            is_spent: is_hole,
            undecided: vec![0; cells.len()],
            ready: VecDeque::new(),
        };
        for cell in 0..cells.len() {
            budget.spend(30)?;
            let mut count = 0;
            planner.switches_of.each(cell as u32, |switch| {
                count += u8::from(!planner.is_decided[switch]);
            });
            planner.undecided[cell] = count;
            if count == 1 {
                planner.ready.push_back(cell);
            } else if count == 0 && !planner.is_spent[cell] {
                planner.is_spent[cell] = true;
                planner.order.stuck.push(cell as u32);
            }
        }
        Ok(planner)
    }

    /// Lets a cell decide its last switch, if it still has one, and that can bring it to any state.
    fn force(&mut self, cell: usize) {
        if self.undecided[cell] != 1 || self.is_spent[cell] {
            return;
        }
        let mut last = 0;
        let mut step = 0;
        self.switches_of.each_with_amount(cell as u32, |switch, amount| {
            if !self.is_decided[switch] {
                last = switch;
                step = amount;
            }
        });
        if step != 1 && step.gcd(&self.states) != 1 {
            return;
        }
        self.is_spent[cell] = true;
        self.order.forced.push((cell as u32, last as u32));
        self.decide(last);
    }

    fn leave_free(&mut self, switch: usize) {
        let mut moves_a_cell = false;
        self.cells_of.each(switch as u32, |cell| moves_a_cell |= self.cells[cell] != HOLE);
        if moves_a_cell {
            self.order.unknowns.push(switch as u32);
        } else {
            self.order.idle.push(switch as u32);
        }
        self.decide(switch);
    }

    #[inline]
    fn decide(&mut self, switch: usize) {
        self.is_decided[switch] = true;
        self.cells_of.each(switch as u32, |cell| {
            self.undecided[cell] -= 1;
            if self.undecided[cell] == 1 {
                self.ready.push_front(cell);
            }
        });
    }
}
