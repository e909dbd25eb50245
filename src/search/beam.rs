//! Beam search, which finds some answer where a shortest is out of reach.
//!
//! It is a breadth-first search that keeps only the best few positions of each level. A wider beam
//! takes longer, and finds a shorter answer.
//!
//! See <https://en.wikipedia.org/wiki/Beam_search>.

use super::puzzle::Puzzle;
use crate::budget::{Budget, Stop};

/// Levels in a row that may fail to come closer to the goal.
const PATIENCE: usize = 40;
/// Positions that are given back when no goal is reached.
const NEAR_MISSES: usize = 24;
/// About the nanoseconds that a move takes to rate.
pub const WORK: usize = 20;

/// How a position looks.
#[derive(Clone, Copy)]
pub struct Rating {
    /// 0 at a goal, and higher further from one.
    pub score: u32,
    /// Equal for equal positions, and seldom for others.
    pub hash: u32,
}

/// A puzzle that can rate its positions.
pub trait Rated: Puzzle<Move: Copy> {
    fn rating(&self, state: &Self::State) -> Rating;

    /// The rating after a move, from that before it.
    fn rating_after(&self, state: &Self::State, rating: Rating, step: Self::Move) -> Rating;
}

/// What a beam came to.
pub struct Beam<M> {
    /// The moves to a goal, or else to each of the positions that came closest.
    pub ways: Vec<Vec<M>>,
    /// How many moves it rated.
    pub rated: usize,
}

/// A position, by its parent in the level before and the move from there.
#[derive(Clone, Copy)]
struct Link<M> {
    parent: u32,
    step: M,
}

/// Searches no deeper than `most_moves`. It takes a quarter of the memory at most.
pub fn search<P: Rated>(
    puzzle: &P,
    start: P::State,
    width: usize,
    most_moves: usize,
    budget: &Budget,
) -> Result<Beam<P::Move>, Stop> {
    // A newer position takes the slot of an older one, which is unlikely to come again.
    let mut seen = vec![0; (32 * width).next_power_of_two().max(4096)];
    let slots = seen.len() - 1;
    let mut level = vec![(puzzle.rating(&start), start)];
    let mut history: Vec<Vec<Link<P::Move>>> = Vec::new();
    // The score of the best position of each level, with its depth.
    let mut closest = vec![(level[0].0.score, 0)];
    let mut record = closest[0];
    let mut candidates = Vec::new();
    let mut rated = 0;
    while record.0 > 0 && history.len() < most_moves.min(record.1 + PATIENCE) {
        let each = history.len() * size_of::<Link<P::Move>>() + 2 * size_of::<P::State>() + 256;
        budget.fits(width * each, 4)?;
        // No position above the cut can be among the best.
        let mut cut = u32::MAX;
        for (parent, (rating, state)) in (0..).zip(&level) {
            let before = rated;
            puzzle.moves(
                state,
                #[inline(always)]
                |step| {
                    rated += 1;
                    let after = puzzle.rating_after(state, *rating, step);
                    if after.score < cut
                        && std::mem::replace(&mut seen[after.hash as usize & slots], after.hash)
                            != after.hash
                    {
                        candidates.push((after, Link { parent, step }));
                    }
                },
            );
            budget.spend((rated - before) * WORK)?;
            if candidates.len() >= 2 * width {
                cut = keep_best(&mut candidates, width);
            }
        }
        if candidates.is_empty() {
            break;
        }
        keep_best(&mut candidates, width);
        candidates.sort_unstable_by_key(|(rating, _)| (rating.score, rating.hash));
        history.push(candidates.iter().map(|&(_, link)| link).collect());
        let made = |(rating, Link { parent, step })| {
            (rating, puzzle.apply(&level[parent as usize].1, &step))
        };
        level = candidates.drain(..).map(made).collect();
        closest.push((level[0].0.score, history.len()));
        record = record.min(closest[history.len()]);
    }
    closest.sort_unstable();
    closest.truncate(if record.0 == 0 { 1 } else { NEAR_MISSES });
    Ok(Beam {
        ways: closest.iter().map(|&(_, depth)| way_to_best(&history[..depth])).collect(),
        rated,
    })
}

/// Drops all but the best, and gives the worst score that is left.
fn keep_best<T>(candidates: &mut Vec<(Rating, T)>, width: usize) -> u32 {
    let last = width.min(candidates.len()) - 1;
    candidates.select_nth_unstable_by_key(last, |(rating, _)| (rating.score, rating.hash));
    candidates.truncate(width);
    candidates[last].0.score
}

/// The moves to the first position of the last level.
fn way_to_best<M: Copy>(history: &[Vec<Link<M>>]) -> Vec<M> {
    let mut at = 0;
    let back = history.iter().rev().map(|links| {
        let Link { parent, step } = links[at];
        at = parent as usize;
        step
    });
    let mut moves: Vec<M> = back.collect();
    moves.reverse();
    moves
}
