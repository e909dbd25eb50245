//! What a census needs of a way to hold positions.

use std::ops::Range;

use crate::budget::{Budget, Stop};

/// Nodes, numbered in the order in which they were found. None comes twice.
pub trait Space {
    fn len(&self) -> usize;

    /// Adds a position at which `made` moves have been made. Says whether there was room.
    fn add(&mut self, cells: &[u8], made: usize) -> bool;

    /// Adds every node from which one move leads into `layer`. Says whether there was room.
    fn expand(&mut self, layer: Range<usize>, budget: &Budget) -> Result<bool, Stop>;

    /// Whether a game can start at this node.
    fn is_start(&self, node: usize) -> bool;

    fn cells(&self, node: usize) -> Vec<u8>;
}
