//! Positions as they are, in a hash table. It suits a large board of which few can be solved, and
//! the first layers of any.

use std::ops::Range;
use std::rc::Rc;

use super::space::Space;
use crate::algebra::map::Map;
use crate::budget::{Budget, Stop};
use crate::puzzles::levels::rule_set::RuleSet;

/// It gives up past this many bytes of nodes, or after trying about this much work.
const MOST_BYTES: usize = 1 << 25;
const MOST_WORK: u64 = 1 << 30;
/// Beside its cells.
const NODE_BYTES: usize = 64;

/// A node is its cells, and then the parity of the moves made.
pub struct Listed<'a> {
    rules: &'a RuleSet,
    nodes: Vec<Rc<[u8]>>,
    seen: Map<Rc<[u8]>, ()>,
}

impl<'a> Listed<'a> {
    pub fn new(rules: &'a RuleSet) -> Self {
        Self { rules, nodes: Vec::new(), seen: Map::default() }
    }
}

impl Space for Listed<'_> {
    fn len(&self) -> usize {
        self.nodes.len()
    }

    fn add(&mut self, cells: &[u8], made: usize) -> bool {
        let node: Rc<[u8]> = [cells, &[made as u8]].concat().into();
        if self.seen.insert(node.clone(), ()).is_none() {
            self.nodes.push(node);
        }
        self.nodes.len() * (NODE_BYTES + cells.len()) <= MOST_BYTES
    }

    fn expand(&mut self, layer: Range<usize>, budget: &Budget) -> Result<bool, Stop> {
        let rules = self.rules;
        let work = 200 + rules.lights.board.cells.len() / 4;
        let moves: u64 = rules.lights.usable().map(|switch| rules.moves_of(switch)).sum();
        if moves.saturating_mul(layer.end as u64 * work as u64) > MOST_WORK {
            return Ok(false);
        }
        for node in layer {
            let made = usize::from(rules.lights.rule.alternates() && self.is_start(node));
            let after = self.cells(node);
            for turn in rules.moves() {
                budget.spend(work)?;
                let mut cells = after.clone();
                if rules.take_back(&mut cells, turn, made) && !self.add(&cells, made) {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    fn is_start(&self, node: usize) -> bool {
        self.nodes[node].last() == Some(&0)
    }

    fn cells(&self, node: usize) -> Vec<u8> {
        let node = &self.nodes[node];
        node[..node.len() - 1].to_vec()
    }
}
