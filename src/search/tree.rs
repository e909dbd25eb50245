//! The positions that a search has seen, each with a link to its parent.

use super::{Puzzle, Search, Verdict};
use crate::budget::Stop;

const CHUNK: usize = 1 << 14;

/// Stored in chunks, so that growing never copies and never needs twice the memory.
pub struct Tree<S> {
    chunks: Vec<(Vec<S>, Vec<u32>)>,
    len: usize,
}

impl<S: Clone> Tree<S> {
    pub const NODE_BYTES: usize = size_of::<S>() + 4;

    pub fn new(start: S) -> Self {
        Self { chunks: vec![(vec![start], vec![0])], len: 1 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn push(&mut self, state: S, parent: usize) -> Result<(), Stop> {
        if self.len.is_multiple_of(CHUNK) {
            self.add_chunk()?;
        }
        let (states, parents) = &mut self.chunks[self.len / CHUNK];
        states.push(state);
        parents.push(parent as u32);
        self.len += 1;
        Ok(())
    }

    #[cold]
    fn add_chunk(&mut self) -> Result<(), Stop> {
        let (mut states, mut parents) = (Vec::new(), Vec::new());
        let room =
            states.try_reserve_exact(CHUNK).is_ok() && parents.try_reserve_exact(CHUNK).is_ok();
        self.chunks.push((states, parents));
        if room && u32::try_from(self.len + CHUNK).is_ok() { Ok(()) } else { Err(Stop::Memory) }
    }

    #[inline]
    pub fn state(&self, node: usize) -> &S {
        &self.chunks[node / CHUNK].0[node % CHUNK]
    }

    /// Moves are not stored. Each is found again as the first that leads to the child's key,
    /// which is the one that made the child.
    pub fn moves_to<P: Puzzle<State = S>>(&self, puzzle: &P, mut node: usize) -> Vec<P::Move> {
        let mut moves = Vec::new();
        while node != 0 {
            let parent = self.chunks[node / CHUNK].1[node % CHUNK] as usize;
            let (from, key) = (self.state(parent), puzzle.key(self.state(node)));
            let mut found = None;
            puzzle.moves(from, |step| {
                if found.is_none() && puzzle.key(&puzzle.apply(from, &step)) == key {
                    found = Some(step);
                }
            });
            moves.extend(found);
            node = parent;
        }
        moves.reverse();
        moves
    }

    pub fn conclude<P: Puzzle<State = S>>(
        &self,
        puzzle: &P,
        goal: Result<Option<usize>, Stop>,
    ) -> Search<P::Move> {
        let verdict = match goal {
            Ok(Some(node)) => Verdict::Solved(self.moves_to(puzzle, node)),
            Ok(None) => Verdict::Unsolvable,
            Err(stop) => Verdict::Stopped(stop),
        };
        Search { verdict, explored: self.len as u64 }
    }
}
