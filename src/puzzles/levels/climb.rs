//! Makes a board harder or easier, under any rule, with the solver as the judge.
//!
//! Easier is exact: each move of a shortest answer leaves a board that needs one less. Harder is a
//! trial: moves are taken back, and the solver says whether that has opened a short cut. The stride
//! doubles after a success and halves after a failure. Where no single move helps, it steps down a
//! little and goes up another way.

use super::linear::dearest;
use super::rule_set::{Level, RuleSet, Turn};
use crate::budget::{Budget, Stop};
use crate::puzzles::lights::{Press, Rule, Turns};
use crate::random::Random;

/// Trials in a row that may fail.
const PATIENCE: usize = 200;
const FIRST_STRIDE: u64 = 4;
/// Moves that are taken back at a time, where order matters.
const LONGEST_WALK: u64 = 64;
/// The work of making one move.
const MOVE_WORK: usize = 100;

/// A climb under one set of rules.
pub struct Climb<'a> {
    pub rules: &'a RuleSet,
    pub random: &'a mut Random,
    pub budget: &'a Budget<'a>,
}

impl Climb<'_> {
    /// Replaces `best` by ever harder boards, until it needs `wanted` moves or no harder is found.
    pub fn raise(&mut self, best: &mut Level, wanted: u64) -> Result<(), Stop> {
        let wanted = wanted - u64::from(!self.rules.may_take(wanted));
        let alternates = self.rules.lights.rule.alternates();
        // Under `alternate`, only an even number of moves leads from one start to another.
        let step = 1 + u64::from(alternates);
        let mut stride = FIRST_STRIDE;
        let mut failures = 0;
        let mut level = best.clone();
        while best.total < wanted && failures < PATIENCE {
            if alternates && (wanted - level.total) % 2 == 1 {
                level = self.rules.level(self.rules.some_goal(self.random), self.budget)?;
            }
            let is_stuck = stride == step && level.total >= step && self.random.below(2) == 0;
            let from = if is_stuck { &self.lowered(&level, level.total - step)? } else { &level };
            let missing = wanted - from.total;
            let mut moves = missing.min(stride + level.total - from.total);
            moves += (missing - moves) % step;
            let cells = self.further(from, moves)?;
            let next = self.rules.level(cells, self.budget)?;
            failures += 1;
            stride = if next.total > level.total { 2 * moves } else { step.max(stride / 2) };
            if next.total >= level.total {
                level = next;
            }
            if level.total > best.total {
                best.clone_from(&level);
                failures = 0;
            }
        }
        Ok(())
    }

    /// A board on a shortest way from `level` to the goal, from which `wanted` moves are left.
    pub fn lowered(&mut self, level: &Level, wanted: u64) -> Result<Level, Stop> {
        let surplus = level.total - wanted;
        let mut cells = level.cells.clone();
        if self.rules.lights.rule == Rule::Free {
            let amounts: Vec<i64> = level.answer.turn_of_each().collect();
            let turns = self.rules.lights.turns;
            let prices: Vec<u64> = amounts.iter().map(|&amount| turns.moves_for(amount)).collect();
            for (switch, share) in self.shared_out(surplus, &prices)? {
                let times = match turns {
                    Turns::Any => amounts[switch],
                    _ => share as i64 * amounts[switch].signum(),
                };
                self.rules.turn(&mut cells, Turn { switch, times });
            }
        } else {
            for press in level.answer.own_moves::<Press>().into_iter().take(surplus as usize) {
                self.rules.turn(&mut cells, press.into());
            }
        }
        self.rules.level(cells, self.budget)
    }

    /// A board that needs at most so many more moves.
    fn further(&mut self, level: &Level, moves: u64) -> Result<Vec<u8>, Stop> {
        if self.rules.lights.rule == Rule::Free {
            self.with_more_presses(level, moves)
        } else {
            self.walked_back(level, moves)
        }
    }

    fn with_more_presses(&mut self, level: &Level, moves: u64) -> Result<Vec<u8>, Stop> {
        let rules = self.rules;
        let turns = rules.lights.turns;
        let order = |switch: usize| rules.equations.prices.order(switch);
        let amounts: Vec<i64> = level.answer.turn_of_each().collect();
        let mut room = vec![0; amounts.len()];
        for switch in rules.lights.usable() {
            room[switch] = dearest(turns, order(switch)) - turns.moves_for(amounts[switch]);
        }
        let mut cells = level.cells.clone();
        for (switch, share) in self.shared_out(moves, &room)? {
            let times = match (turns, amounts[switch].signum()) {
                (Turns::Any, _) => 1 + (self.random.word() % (order(switch) - 1)) as i64,
                (Turns::Both, 0) => share as i64 * [1, -1][self.random.below(2)],
                (Turns::Both, sign) => share as i64 * sign,
                (Turns::Forward, _) => share as i64,
            };
            rules.turn(&mut cells, Turn { switch, times: -times });
        }
        Ok(cells)
    }

    /// Switches with their random shares of `total`. None gets more than its `room`.
    fn shared_out(&mut self, mut total: u64, room: &[u64]) -> Result<Vec<(usize, u64)>, Stop> {
        let mut shares = vec![0; room.len()];
        let mut open: Vec<usize> = (0..room.len()).filter(|&switch| room[switch] > 0).collect();
        while total > 0 && !open.is_empty() {
            self.budget.spend(MOVE_WORK)?;
            let at = self.random.below(open.len());
            let switch = open[at];
            let fair = total.div_ceil(open.len() as u64);
            let share = (1 + self.random.word() % fair).min(room[switch] - shares[switch]);
            shares[switch] += share;
            total -= share;
            if shares[switch] == room[switch] {
                open.swap_remove(at);
            }
        }
        Ok(shares.into_iter().enumerate().filter(|&(_, share)| share > 0).collect())
    }

    /// Takes legal moves back. If it gets stuck, the board stays as it was.
    fn walked_back(&mut self, level: &Level, moves: u64) -> Result<Vec<u8>, Stop> {
        let mut cells = level.cells.clone();
        let mut turns: Vec<Turn> = self.rules.moves().collect();
        let moves = if moves > LONGEST_WALK { LONGEST_WALK - moves % 2 } else { moves };
        for made in (0..moves as usize).rev() {
            self.budget.spend(MOVE_WORK * turns.len())?;
            self.random.shuffle(&mut turns);
            if !turns.iter().any(|&turn| self.rules.take_back(&mut cells, turn, made)) {
                return Ok(level.cells.clone());
            }
        }
        Ok(cells)
    }
}
