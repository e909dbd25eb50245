//! What a trial says under the board's present sizes and rules.

use crate::puzzles::lights::{Lights, Reach, Rule};

/// A trial, with its changes as amounts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Observed {
    /// Its place among the trials.
    pub index: usize,
    pub switch: usize,
    /// In the order of the cells, with no amount of 0.
    pub change: Reach,
    /// Whether every cell was on the board when it was made.
    pub is_whole: bool,
}

/// The shortest way round that comes to `amount`. Under rule `bounded`, nothing goes round.
pub fn shortest(lights: &Lights, cell: usize, amount: i32) -> i32 {
    if lights.rule == Rule::Bounded {
        return amount;
    }
    let cycle = i32::from(lights.cycle(cell));
    let forwards = amount.rem_euclid(cycle);
    if 2 * forwards > cycle { forwards - cycle } else { forwards }
}

/// So many `times` a reach, in the order of the cells, each the shortest way round and none by 0.
pub fn multiple(lights: &Lights, reach: &Reach, times: i32) -> Reach {
    let scaled =
        |&(cell, amount): &(u32, i32)| (cell, shortest(lights, cell as usize, amount * times));
    let mut reach: Reach = reach.iter().map(scaled).filter(|&(_, amount)| amount != 0).collect();
    reach.sort_unstable();
    reach
}

impl Observed {
    /// By how much it moved a cell.
    pub fn amount(&self, cell: usize) -> i32 {
        let entry = self.change.iter().find(|&&(moved, _)| moved as usize == cell);
        entry.map_or(0, |&(_, amount)| amount)
    }

    /// What one press forwards does. Where a switch goes both ways, its own cell shows which way
    /// it was tried, and the plate of a lock also how far.
    pub fn effect(&self, lights: &Lights) -> Reach {
        let own =
            if lights.is_tied() && lights.goes_both_ways() { self.amount(self.switch) } else { 0 };
        let is_repeated = lights.rule == Rule::Bounded
            && own != 0
            && self.change.iter().all(|(_, amount)| amount % own == 0);
        if is_repeated {
            return self.change.iter().map(|&(cell, amount)| (cell, amount / own)).collect();
        }
        multiple(lights, &self.change, if own < 0 { -1 } else { 1 })
    }

    /// Whether it could be a press of a switch that has this effect.
    pub fn fits(&self, lights: &Lights, reach: &Reach) -> bool {
        let effect = self.effect(lights);
        effect == multiple(lights, reach, 1)
            || (lights.goes_both_ways() && effect == multiple(lights, reach, -1))
    }
}

/// The cells as they stood after the trial of this index. Later changes are taken back.
pub fn position_after(lights: &Lights, trials: &[Observed], index: usize) -> Vec<u8> {
    let mut cells = lights.board.cells.clone();
    let later = trials.iter().filter(|trial| trial.index > index);
    for &(cell, amount) in later.flat_map(|trial| &trial.change) {
        let cell = cell as usize;
        cells[cell] = lights.turned(cell, cells[cell], -amount);
    }
    cells
}
