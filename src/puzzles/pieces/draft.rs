//! Answers that are not proved the shortest.
//!
//! A beam search brings the pieces close to their places. It often stalls with the last few, which
//! three-cycles then put right. Each round takes twice as long as the last, with a wider beam.

use std::cell::OnceCell;

use super::group::{Factoring, Group};
use super::positions::{Positions, padded};
use super::problem::Problem;
use crate::algebra::map::Map;
use crate::algebra::permutations::orbits::ANY;
use crate::budget::{Budget, Stop, once};
use crate::limits::MAX_PIECE_MOVES;
use crate::random::Random;
use crate::search::Puzzle;
use crate::search::beam::{self, Rated, Rating};

const FIRST_WIDTH: usize = 16;
/// The rounds take these in turn: what a piece adds to the score for being out of place, for its
/// distance, and for the square of that. The square keeps a piece from being left far behind.
const WEIGHTS: [[u32; 3]; 3] = [[0, 4, 1], [0, 1, 1], [2, 4, 0]];

/// Positions, with a score for how far their pieces are from home.
struct Scored<'a, const N: usize> {
    positions: &'a Positions<'a, N>,
    /// What a piece adds to the rating, by its colour and place.
    parts: Vec<[Rating; N]>,
    /// For each action, where it takes pieces from and to.
    ways: Vec<Vec<(u8, u8)>>,
}

impl<'a, const N: usize> Scored<'a, N> {
    fn new(
        positions: &'a Positions<'a, N>,
        [misplaced, linear, square]: [u32; 3],
        random: &mut Random,
    ) -> Self {
        let Problem { goal, actions, .. } = positions.problem;
        let mut of_colour = |(colour, distances): (u8, Vec<u8>)| {
            std::array::from_fn(|place| {
                let distance = u32::from(distances.get(place).copied().unwrap_or(0));
                let is_wrong =
                    goal.get(place).is_some_and(|wanted| ![ANY, colour].contains(wanted));
                let score = u32::from(is_wrong) * (1 + 2 * misplaced)
                    + 2 * distance * (linear + square * distance);
                Rating { score, hash: random.word() as u32 }
            })
        };
        let parts = (0..).zip(positions.problem.distances()).map(&mut of_colour).collect();
        let ways = actions
            .iter()
            .map(|action| action.support().map(|from| (from as u8, action.0[from])).collect());
        Self { positions, parts, ways: ways.collect() }
    }
}

impl<const N: usize> Puzzle for Scored<'_, N> {
    type State = [u8; N];
    type Move = u16;
    type Key = [u8; N];

    #[inline(always)]
    fn moves(&self, board: &[u8; N], visit: impl FnMut(u16)) {
        self.positions.moves(board, visit);
    }

    fn apply(&self, board: &[u8; N], action: &u16) -> [u8; N] {
        self.positions.apply(board, action)
    }

    fn key(&self, board: &[u8; N]) -> [u8; N] {
        *board
    }

    fn is_solved(&self, board: &[u8; N]) -> bool {
        self.positions.is_solved(board)
    }
}

impl<const N: usize> Rated for Scored<'_, N> {
    fn rating(&self, board: &[u8; N]) -> Rating {
        let parts =
            board.iter().enumerate().map(|(place, &colour)| self.parts[usize::from(colour)][place]);
        parts.fold(Rating { score: 0, hash: 0 }, |sum, part| Rating {
            score: sum.score + part.score,
            hash: sum.hash ^ part.hash,
        })
    }

    #[inline(always)]
    fn rating_after(&self, board: &[u8; N], mut rating: Rating, action: u16) -> Rating {
        for &(from, to) in &self.ways[usize::from(action)] {
            let [from, to] = [from, to].map(|place| usize::from(place) % N);
            let parts = &self.parts[usize::from(board[from])];
            rating.score = rating.score + parts[to].score - parts[from].score;
            rating.hash ^= parts[from].hash ^ parts[to].hash;
        }
        rating
    }
}

/// What a round has found out.
pub enum Finding {
    Shorter(Vec<usize>),
    Unreachable,
    Nothing,
}

pub struct Drafter<'a> {
    problem: &'a Problem,
    group: &'a Group<'a>,
    board: &'a [u8],
    /// Once three-cycles have failed: whether the group leads to the goal, and how.
    factoring: OnceCell<Option<Factoring>>,
    /// Whether the beam and three-cycles have ever reached the goal.
    has_answered: bool,
    shortest: usize,
    rounds: usize,
    width: usize,
    widest: usize,
    /// About the nanoseconds of the next round.
    pub work: f64,
}

impl<'a> Drafter<'a> {
    pub fn new(problem: &'a Problem, group: &'a Group<'a>, board: &'a [u8]) -> Self {
        Self {
            problem,
            group,
            board,
            factoring: OnceCell::new(),
            has_answered: false,
            shortest: MAX_PIECE_MOVES + 1,
            rounds: 0,
            width: FIRST_WIDTH,
            widest: usize::MAX,
            work: group.work(),
        }
    }

    /// Looks for an answer that is shorter than any so far.
    pub fn round<const N: usize>(
        &mut self,
        positions: &Positions<N>,
        budget: &Budget,
    ) -> Result<Finding, Stop> {
        let scored = Scored::new(
            positions,
            WEIGHTS[self.rounds % WEIGHTS.len()],
            &mut Random(self.rounds as u64),
        );
        self.rounds += 1;
        let beam = match beam::search(
            &scored,
            padded(self.board),
            self.width,
            self.shortest - 1,
            budget,
        ) {
            Err(Stop::Memory) if self.width > 1 => {
                self.widest = self.width / 2;
                self.width = self.widest;
                return Ok(Finding::Nothing);
            }
            beam => beam?,
        };
        let wider = self.widest.min(2 * self.width);
        self.work = (2.0 * (beam.rated * beam::WORK) as f64).max(1e5 * self.rounds as f64);
        self.width = wider;
        let ways = beam.ways.into_iter().map(|way| way.into_iter().map(usize::from).collect());
        self.finish(ways.collect(), budget)
    }

    fn finish(&mut self, ways: Vec<Vec<usize>>, budget: &Budget) -> Result<Finding, Stop> {
        let mut answers = Vec::new();
        for way in ways {
            let board = self.problem.after(self.board, &way);
            let rest = if self.problem.is_solved(&board) {
                Some(Vec::new())
            } else {
                self.group.by_three_cycles(&board, budget)?
            };
            answers.extend(rest.map(|rest| [way, rest].concat()));
        }
        self.has_answered |= !answers.is_empty();
        if !self.has_answered {
            once(&self.factoring, || self.group.factoring(self.board, budget))?;
            match self.factoring.get_mut() {
                Some(Some(factoring)) => {
                    answers.extend(self.group.by_factoring(factoring, 4.0 * self.work, budget)?);
                }
                _ if self.group.is_whole() => return Ok(Finding::Unreachable),
                _ => {}
            }
        }
        let best = answers.iter().map(|actions| self.without_loops(actions)).min_by_key(Vec::len);
        let shorter = best.filter(|best| best.len() < self.shortest);
        self.shortest = shorter.as_ref().map_or(self.shortest, Vec::len);
        Ok(shorter.map_or(Finding::Nothing, Finding::Shorter))
    }

    /// Cuts out each stretch that ends in the position that it began in. That includes a slide of
    /// one empty place into another, which is no move.
    fn without_loops(&self, actions: &[usize]) -> Vec<usize> {
        let mut boards = vec![self.board.to_vec()];
        for &action in actions {
            boards.push(self.problem.actions[action].moved(&boards[boards.len() - 1]));
        }
        let last_visit: Map<&Vec<u8>, usize> = boards.iter().zip(0..).collect();
        let mut kept = Vec::new();
        let mut at = last_visit[&boards[0]];
        while !self.problem.is_solved(&boards[at]) {
            kept.push(actions[at]);
            at = last_visit[&boards[at + 1]];
        }
        kept
    }
}
