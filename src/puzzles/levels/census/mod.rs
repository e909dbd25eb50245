//! Every position that can be solved, by breadth-first search backwards from the goals.
//!
//! Layer n holds the positions that need exactly n moves. Under `alternate`, a node is a position
//! and the parity of the moves made, and only those of even parity are starts.

mod listed;
mod numbered;
mod space;

use std::ops::Range;

use listed::Listed;
use numbered::Numbered;
use space::Space;

use super::rule_set::RuleSet;
use crate::budget::{Budget, Stop};

/// The layers, as far as they were searched.
pub struct Census<'a> {
    space: Box<dyn Space + 'a>,
    layers: Vec<Range<usize>>,
    /// Whether there are no further layers.
    pub is_whole: bool,
}

impl<'a> Census<'a> {
    /// Searches no further than `depth` moves. `solvable` is no less than the positions to be found.
    pub fn take(
        rules: &'a RuleSet,
        solvable: f64,
        depth: u64,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        match Numbered::new(rules, solvable) {
            Some(numbered) => Self::search(Box::new(numbered), rules, depth, budget),
            None => Self::plainly(rules, depth, budget),
        }
    }

    /// The same, with no numbering of the positions.
    pub fn plainly(rules: &'a RuleSet, depth: u64, budget: &Budget) -> Result<Self, Stop> {
        Self::search(Box::new(Listed::new(rules)), rules, depth, budget)
    }

    fn search(
        space: Box<dyn Space + 'a>,
        rules: &RuleSet,
        depth: u64,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let mut census = Self { space, layers: Vec::new(), is_whole: false };
        if !add_goals(&mut *census.space, rules, budget)? {
            return Ok(census);
        }
        let mut layer = 0..census.space.len();
        while !layer.is_empty() {
            census.layers.push(layer.clone());
            if census.layers.len() as u64 > depth || !census.space.expand(layer.clone(), budget)? {
                return Ok(census);
            }
            layer = layer.end..census.space.len();
        }
        census.is_whole = true;
        Ok(census)
    }

    /// The positions that need so many moves, unless the search ended before them.
    pub fn needing(&self, moves: u64) -> Option<impl Iterator<Item = usize>> {
        let layer = usize::try_from(moves).ok().and_then(|at| self.layers.get(at));
        let nodes = layer.cloned().or(self.is_whole.then_some(0..0))?;
        Some(nodes.filter(|&node| self.space.is_start(node)))
    }

    /// How many need each number of moves, up to the last that any does.
    pub fn counts(&self) -> Vec<usize> {
        let layers = (0..self.layers.len() as u64).filter_map(|moves| self.needing(moves));
        let mut counts: Vec<usize> = layers.map(Iterator::count).collect();
        while counts.pop_if(|count| *count == 0).is_some() {}
        counts
    }

    /// The board of a position.
    pub fn cells(&self, node: usize) -> Vec<u8> {
        self.space.cells(node)
    }
}

/// Each goal, with every setting of the cells that are ignored. Says whether there was room.
fn add_goals(space: &mut dyn Space, rules: &RuleSet, budget: &Budget) -> Result<bool, Stop> {
    let lights = &rules.lights;
    let ignored: Vec<usize> = lights.ignored.iter().map(|&cell| cell as usize).collect();
    for goal in 0..lights.goals() {
        let mut cells = lights.goal_board(goal);
        for &cell in &ignored {
            cells[cell] = 0;
        }
        loop {
            budget.spend(10 * cells.len())?;
            for made in 0..=usize::from(lights.rule.alternates()) {
                if !space.add(&cells, made) {
                    return Ok(false);
                }
            }
            // They count up like an odometer.
            let has_more = ignored.iter().any(|&cell| {
                cells[cell] = lights.turned(cell, cells[cell], 1);
                cells[cell] != 0
            });
            if !has_more {
                break;
            }
        }
    }
    Ok(true)
}
