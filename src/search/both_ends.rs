//! Breadth-first search from both ends.
//!
//! With 10 moves in each position, an answer of 12 lies among 10^12 positions. Two searches of 6
//! moves, one from the start and one back from the goal, meet on it after 2 × 10^6. Each step adds
//! a whole level to the side whose last level is the smaller, so the first meeting is a shortest way.
//!
//! See <https://en.wikipedia.org/wiki/Bidirectional_search>.

use std::ops::Range;

use hashbrown::hash_map::Entry;

use super::puzzle::{Puzzle, Reversible, Search, Verdict, move_to};
use super::seen::{STATES_PER_LOOK, closing_work, table_bytes};
use super::tree::Tree;
use crate::algebra::map::Map;
use crate::budget::{Budget, Stop};

/// About the nanoseconds of a look into each side's hash table.
pub const WORK: usize = 40;

/// Finds a shortest list of moves from `start` to `goal`, which must be the only solved position.
///
/// ```
/// use lamplighter::Budget;
/// use lamplighter::search::{Puzzle, Reversible, Verdict, bidirectional};
///
/// /// Sort a stack of pancakes by turning over its top few.
/// struct Pancakes;
/// const SORTED: [u8; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 9];
///
/// impl Puzzle for Pancakes {
///     type State = [u8; 9];
///     type Move = usize;
///     type Key = [u8; 9];
///     fn moves(&self, _: &[u8; 9], visit: impl FnMut(usize)) {
///         (2..=9).for_each(visit);
///     }
///     fn apply(&self, stack: &[u8; 9], &top: &usize) -> [u8; 9] {
///         let mut stack = *stack;
///         stack[..top].reverse();
///         stack
///     }
///     fn key(&self, stack: &[u8; 9]) -> [u8; 9] {
///         *stack
///     }
///     fn is_solved(&self, stack: &[u8; 9]) -> bool {
///         *stack == SORTED
///     }
/// }
///
/// impl Reversible for Pancakes {
///     // Each move undoes itself.
///     fn predecessors(&self, stack: &[u8; 9], mut visit: impl FnMut([u8; 9])) {
///         self.moves(stack, |top| visit(self.apply(stack, &top)));
///     }
/// }
///
/// let search = bidirectional(&Pancakes, [2, 4, 6, 8, 1, 3, 5, 7, 9], SORTED, &Budget::new(10.0));
/// assert!(matches!(search.verdict, Verdict::Solved(flips) if flips.len() == 8));
/// ```
pub fn bidirectional<P: Reversible>(
    puzzle: &P,
    start: P::State,
    goal: P::State,
    budget: &Budget,
) -> Search<P::Move> {
    if puzzle.is_solved(&start) {
        return Search { verdict: Verdict::Solved(Vec::new()), explored: 1 };
    }
    let mut ends = BothEnds::new(puzzle, start, Some(goal));
    loop {
        if let Some(verdict) = ends.step(1, budget) {
            return Search { verdict, explored: ends.explored() };
        }
    }
}

/// Such a search, one level at a time. Where the goal is not one position, it only goes forwards.
pub struct BothEnds<'a, P: Puzzle> {
    puzzle: &'a P,
    forward: Side<P>,
    backward: Option<Side<P>>,
    /// No answer is shorter.
    pub floor: usize,
}

struct Side<P: Puzzle> {
    tree: Tree<P::State>,
    nodes: Map<P::Key, u32>,
    /// The nodes of the last level.
    frontier: Range<usize>,
    /// How many times as large that is as the level before.
    growth: f64,
}

impl<P: Puzzle> Side<P> {
    fn new(puzzle: &P, root: P::State) -> Self {
        let nodes = Map::from_iter([(puzzle.key(&root), 0)]);
        Self { tree: Tree::new(root), nodes, frontier: 0..1, growth: 2.0 }
    }

    /// The bytes that it takes with some more nodes, each of which owns `heap` bytes.
    fn bytes(&self, more: usize, heap: usize) -> usize {
        let count = self.tree.len() + more;
        let nodes = count.saturating_mul(Tree::<P::State>::NODE_BYTES + heap);
        nodes.saturating_add(table_bytes::<(P::Key, u32)>(count))
    }
}

impl<'a, P: Reversible> BothEnds<'a, P> {
    /// The start must not be solved.
    pub fn new(puzzle: &'a P, start: P::State, goal: Option<P::State>) -> Self {
        let backward = goal.map(|goal| Side::new(puzzle, goal));
        Self { puzzle, forward: Side::new(puzzle, start), backward, floor: 1 }
    }

    /// How many positions it has seen.
    pub fn explored(&self) -> u64 {
        (self.forward.tree.len() + self.backward.as_ref().map_or(0, |side| side.tree.len())) as u64
    }

    /// About how many more positions it must expand to find or rule out an answer of this length.
    pub fn expansions_for(&self, length: usize) -> f64 {
        let level = |side: &Side<P>| (side.frontier.len() as f64, side.growth.max(1.0));
        let mut sides =
            [level(&self.forward), self.backward.as_ref().map_or((f64::INFINITY, 1.0), level)];
        let mut total = 0.0;
        for _ in self.floor..=length {
            let (size, growth) = &mut sides[usize::from(sides[1].0 < sides[0].0)];
            total += *size;
            *size *= *growth;
        }
        total
    }

    /// Adds a level, which ends the search or raises its floor by one. It takes no more than one
    /// of so many `shares` of the memory.
    pub fn step(&mut self, shares: usize, budget: &Budget) -> Option<Verdict<P::Move>> {
        let is_backward = self
            .backward
            .as_ref()
            .is_some_and(|side| side.frontier.len() < self.forward.frontier.len());
        match self.grow(is_backward, shares, budget) {
            Ok(Some(meeting)) => Some(Verdict::Solved(self.moves_through(meeting))),
            Ok(None) => {
                self.floor += 1;
                let mut sides = self.backward.iter().chain([&self.forward]);
                sides.any(|side| side.frontier.is_empty()).then_some(Verdict::Unsolvable)
            }
            Err(stop) => Some(Verdict::Stopped(stop)),
        }
    }

    /// Gives the forward node and the backward one of a position that both sides have.
    fn grow(
        &mut self,
        is_backward: bool,
        shares: usize,
        budget: &Budget,
    ) -> Result<Option<(usize, usize)>, Stop> {
        let (puzzle, heap) = (self.puzzle, self.puzzle.heap_bytes());
        let (own, other) = match &mut self.backward {
            Some(backward) if is_backward => (backward, Some(&self.forward)),
            backward => (&mut self.forward, backward.as_ref()),
        };
        let others_bytes = other.map_or(0, |other| other.bytes(0, heap));
        let mut next = Vec::new();
        let mut next_look = 0;
        for node in own.frontier.clone() {
            if own.tree.len() >= next_look {
                next_look = own.tree.len() + STATES_PER_LOOK;
                budget
                    .fits(own.bytes(STATES_PER_LOOK, heap).saturating_add(others_bytes), shares)?;
                budget.check_ahead(closing_work(next_look, own.nodes.capacity(), heap))?;
            }
            let state = own.tree.state(node);
            if is_backward {
                puzzle.predecessors(state, |before| next.push(before));
            } else {
                puzzle.moves(state, |step| next.push(puzzle.apply(state, &step)));
            }
            budget.spend((1 + next.len()) * (WORK + heap))?;
            own.nodes.try_reserve(next.len()).or(Err(Stop::Memory))?;
            for state in next.drain(..) {
                let Entry::Vacant(entry) = own.nodes.entry(puzzle.key(&state)) else { continue };
                let met = match other {
                    Some(other) => other.nodes.get(entry.key()).map(|&node| node as usize),
                    None => puzzle.is_solved(&state).then_some(0),
                };
                let new = own.tree.len();
                entry.insert(new as u32);
                own.tree.push(state, node)?;
                if let Some(met) = met {
                    return Ok(Some(if is_backward { (met, new) } else { (new, met) }));
                }
            }
        }
        let level = own.frontier.end..own.tree.len();
        own.growth = level.len() as f64 / own.frontier.len() as f64;
        own.frontier = level;
        Ok(None)
    }

    fn moves_through(&self, (forward, mut backward): (usize, usize)) -> Vec<P::Move> {
        let mut moves = self.forward.tree.moves_to(self.puzzle, forward);
        let mut state = self.forward.tree.state(forward).clone();
        while let Some(Side { tree, .. }) = self.backward.as_ref().filter(|_| backward != 0) {
            backward = tree.parent(backward);
            let step = move_to(self.puzzle, &state, &self.puzzle.key(tree.state(backward)))
                .expect("a move leads from each predecessor to its position");
            state = self.puzzle.apply(&state, &step);
            moves.push(step);
        }
        moves
    }
}
