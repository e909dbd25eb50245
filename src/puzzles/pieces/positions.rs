//! Whole positions, a byte for each place, so that a move is one shuffle.

use super::problem::{EMPTY, Motion, Problem};
use crate::algebra::lanes::Shuffler;
use crate::algebra::permutations::permutation::Permutation;
use crate::search::{Puzzle, Reversible};

/// The rules, for at most `N` places.
pub struct Positions<'a, const N: usize> {
    pub problem: &'a Problem,
    /// For each action, the place from which each place gets its piece.
    sources: Vec<[u8; N]>,
    /// The same for its inverse.
    targets: Vec<[u8; N]>,
    /// Where pieces slide: for each place, the actions that end there, with their starts.
    pub slides_to: Vec<Vec<(u16, u8)>>,
    shuffler: Shuffler,
}

/// The bytes, and zeros after them.
pub fn padded<const N: usize>(bytes: &[u8]) -> [u8; N] {
    std::array::from_fn(|at| bytes.get(at).copied().unwrap_or(0))
}

impl<'a, const N: usize> Positions<'a, N> {
    pub fn new(problem: &'a Problem) -> Self {
        let widened = |action: &Permutation| {
            std::array::from_fn(|at| action.0.get(at).copied().unwrap_or(at as u8))
        };
        let mut slides_to = Vec::new();
        if let Motion::Sliding { slides, .. } = &problem.motion {
            slides_to.resize(problem.places(), Vec::new());
            for (action, &(from, to)) in (0..).zip(slides) {
                slides_to[to].push((action, from as u8));
            }
        }
        Self {
            problem,
            sources: problem.actions.iter().map(|action| widened(&action.inverse())).collect(),
            targets: problem.actions.iter().map(widened).collect(),
            slides_to,
            shuffler: Shuffler::new(),
        }
    }
}

impl<const N: usize> Puzzle for Positions<'_, N> {
    type State = [u8; N];
    type Move = u16;
    type Key = [u8; N];

    #[inline(always)]
    fn moves(&self, board: &[u8; N], mut visit: impl FnMut(u16)) {
        if self.slides_to.is_empty() {
            return (0..self.sources.len() as u16).for_each(visit);
        }
        for (slides, _) in self.slides_to.iter().zip(board).filter(|&(_, &colour)| colour == EMPTY)
        {
            for &(action, from) in slides {
                if board[usize::from(from)] != EMPTY {
                    visit(action);
                }
            }
        }
    }

    #[inline(always)]
    fn apply(&self, board: &[u8; N], &action: &u16) -> [u8; N] {
        self.shuffler.shuffle(board, &self.sources[usize::from(action)])
    }

    fn key(&self, board: &[u8; N]) -> [u8; N] {
        *board
    }

    fn is_solved(&self, board: &[u8; N]) -> bool {
        self.problem.is_solved(board)
    }
}

impl<const N: usize> Reversible for Positions<'_, N> {
    /// A slide is its own inverse as a permutation, and is legal backwards where it is forwards.
    fn predecessors(&self, board: &[u8; N], mut visit: impl FnMut([u8; N])) {
        self.moves(board, |action| {
            visit(self.shuffler.shuffle(board, &self.targets[usize::from(action)]));
        });
    }
}
