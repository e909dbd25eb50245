//! A set of rules that is eliminated once, and then solves board after board.

use std::cell::RefCell;

use num_bigint::BigUint;

use crate::budget::{Budget, Stop};
use crate::puzzles::answer::Answer;
use crate::puzzles::lights::equations::Equations;
use crate::puzzles::lights::{self, Direction, HOLE, Lights, Press, Turns};
use crate::random::Random;

/// Work for one cell of a board that is solved, beside what the solver counts itself.
const CELL_WORK: usize = 10;

/// The rules, and their equations.
pub struct RuleSet {
    /// Of its board, only the shape and the holes count.
    pub lights: Lights,
    pub equations: Equations,
    /// The puzzle that is being solved. A copy of the rules for each would cost more than solving it.
    current: RefCell<Lights>,
}

/// A board with its shortest answer, proved.
#[derive(Clone)]
pub struct Level {
    pub cells: Vec<u8>,
    pub answer: Answer,
    pub total: u64,
}

/// One move: a switch, and how often its amounts are added.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Turn {
    pub switch: usize,
    pub times: i64,
}

impl From<Press> for Turn {
    fn from(press: Press) -> Self {
        Self { switch: press.switch, times: press.direction.sign().into() }
    }
}

impl RuleSet {
    /// Solves the equations by elimination, once for all boards under these rules.
    pub fn new(lights: Lights, budget: &Budget) -> Result<Self, Stop> {
        let equations = Equations::for_many(&lights, budget)?;
        Ok(Self { current: lights.clone().into(), lights, equations })
    }

    /// The answer for these cells, when `made` moves of a game are behind them.
    pub fn solve(&self, cells: &[u8], made: usize, budget: &Budget) -> Answer {
        if let Err(stop) = budget.spend(500 + CELL_WORK * cells.len()) {
            return Answer::stopped(stop);
        }
        let mut current = self.current.borrow_mut();
        current.board.cells.copy_from_slice(cells);
        current.rule = self.lights.rule.after(made);
        budget.unreported(|| lights::solve_with(&current, &self.equations, None, budget))
    }

    /// The fewest moves from there, or `None` if it is proved that none will do.
    pub fn fewest(&self, cells: &[u8], made: usize, budget: &Budget) -> Result<Option<u64>, Stop> {
        proved_total(&self.solve(cells, made, budget), budget)
    }

    /// Proves the answer of a board that is known to have one.
    pub fn level(&self, cells: Vec<u8>, budget: &Budget) -> Result<Level, Stop> {
        let answer = self.solve(&cells, 0, budget);
        let total = proved_total(&answer, budget)?.expect("it was made from a goal");
        Ok(Level { cells, answer, total })
    }

    /// How many moves one switch has.
    pub fn moves_of(&self, switch: usize) -> u64 {
        match self.lights.turns {
            Turns::Any => self.equations.prices.order(switch) - 1,
            _ => 1 + u64::from(self.lights.goes_both_ways()),
        }
    }

    /// Every move, legal or not.
    pub fn moves(&self) -> impl Iterator<Item = Turn> {
        let times = |nth: u64| match self.lights.turns {
            Turns::Any => nth as i64 + 1,
            _ => [1, -1][nth as usize],
        };
        self.lights.usable().flat_map(move |switch| {
            (0..self.moves_of(switch)).map(move |nth| Turn { switch, times: times(nth) })
        })
    }

    /// Makes a move, whatever the rule says.
    pub fn turn(&self, cells: &mut [u8], Turn { switch, times }: Turn) {
        self.lights.press(cells, switch, times);
    }

    /// Whether the rule allows a move, after `made` others.
    pub fn allows(&self, cells: &[u8], Turn { switch, times }: Turn, made: usize) -> bool {
        self.lights.allows(cells, Press { switch, direction: Direction::from_amount(times) }, made)
    }

    /// Takes a move back, if it would have been legal after `made` others. Says whether it did.
    pub fn take_back(&self, cells: &mut [u8], turn: Turn, made: usize) -> bool {
        self.turn(cells, Turn { times: -turn.times, ..turn });
        let was_legal = self.allows(cells, turn, made);
        if !was_legal {
            self.turn(cells, turn);
        }
        was_legal
    }

    /// False only if no answer has so many moves. Under `alternate`, the last move leaves its own
    /// cell lit or unlit by its number alone, so a goal may allow only odd numbers, or only even.
    pub fn may_take(&self, moves: u64) -> bool {
        let lights = &self.lights;
        let has_a_last_move = |goal: u8| {
            let mut cells = lights.goal_board(goal);
            self.moves().any(|turn| self.take_back(&mut cells, turn, ((moves - 1) % 2) as usize))
        };
        moves == 0
            || !lights.rule.alternates()
            || !lights.ignored.is_empty()
            || (0..lights.goals()).any(has_a_last_move)
    }

    /// One of the positions that are solved.
    pub fn some_goal(&self, random: &mut Random) -> Vec<u8> {
        let lights = &self.lights;
        let mut cells = lights.goal_board(random.below(lights.goals().into()) as u8);
        for &cell in &lights.ignored {
            cells[cell as usize] = random.below(lights.cycle(cell as usize).into()) as u8;
        }
        cells
    }
}

/// In how many ways the cells can be set, among those that `counts`.
pub fn settings(lights: &Lights, counts: impl Fn(usize) -> bool) -> BigUint {
    let mut with_cycle = [0; 256];
    for (cell, &state) in lights.board.cells.iter().enumerate() {
        with_cycle[usize::from(lights.cycle(cell))] += u32::from(state != HOLE && counts(cell));
    }
    (0u32..).zip(with_cycle).map(|(cycle, cells)| BigUint::from(cycle).pow(cells)).product()
}

fn proved_total(answer: &Answer, budget: &Budget) -> Result<Option<u64>, Stop> {
    if answer.is_final() {
        return Ok(answer.total().map(|total| total as u64));
    }
    // An answer that is only the best found does not say why.
    Err(answer.reason().or(budget.check().err()).unwrap_or(Stop::Time))
}
