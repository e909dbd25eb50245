//! Iterative deepening A* (IDA*).
//!
//! A depth-first search looks for an answer of exactly 10 moves, and turns back wherever the moves
//! made plus the estimate pass 10. If it finds none it starts again for 11, so its first answer is a
//! shortest one. It keeps only the way that it is on, which here is a batch of positions at each
//! depth. Their order is that of their moves, so neither the estimate nor the number of threads
//! changes which answer is found.
//!
//! See <https://en.wikipedia.org/wiki/Iterative_deepening_A*>.

use super::puzzle::{Guide, Search, Verdict, move_to};
use crate::budget::{Budget, Stop};

/// Positions that are expanded at once.
const BATCH: usize = 512;
/// The first level with this many positions is shared out among the threads, a few to each job.
const SHARED_LEVEL: usize = 4096;
const JOB: usize = 256;

/// Finds a shortest list of moves from `start` to a solved position, with next to no memory.
///
/// It does not remember positions, so it is quick only if few ways lead to each. It proves that
/// there is no answer only where the start's estimate says so, and otherwise goes on until the
/// budget ends.
///
/// ```
/// use lamplighter::Budget;
/// use lamplighter::search::{Guide, Puzzle, Verdict, ida_star};
///
/// /// Sort a stack of pancakes by turning over its top few.
/// struct Pancakes;
///
/// impl Puzzle for Pancakes {
///     type State = Vec<u8>;
///     type Move = usize;
///     type Key = Vec<u8>;
///     fn moves(&self, stack: &Vec<u8>, visit: impl FnMut(usize)) {
///         (2..=stack.len()).for_each(visit);
///     }
///     fn apply(&self, stack: &Vec<u8>, &top: &usize) -> Vec<u8> {
///         let mut stack = stack.clone();
///         stack[..top].reverse();
///         stack
///     }
///     fn key(&self, stack: &Vec<u8>) -> Vec<u8> {
///         stack.clone()
///     }
///     fn is_solved(&self, stack: &Vec<u8>) -> bool {
///         stack.is_sorted()
///     }
/// }
///
/// impl Guide for Pancakes {
///     // A move parts one pair of neighbours, and each pair with a gap in size must be parted.
///     fn estimate(&self, stack: &Vec<u8>) -> usize {
///         stack.windows(2).filter(|pair| pair[0].abs_diff(pair[1]) > 1).count()
///     }
/// }
///
/// let search = ida_star(&Pancakes, vec![2, 4, 6, 8, 1, 3, 5, 7, 9], &Budget::new(10.0));
/// assert!(matches!(search.verdict, Verdict::Solved(flips) if flips.len() == 8));
/// ```
pub fn ida_star<P>(puzzle: &P, start: P::State, budget: &Budget) -> Search<P::Move>
where
    P: Guide<State: Send + Sync, Move: Send> + Sync,
{
    let mut explored = 0;
    let mut length = puzzle.estimate(&start);
    while length < usize::MAX {
        let search = of_length(puzzle, start.clone(), length, u64::MAX, budget);
        explored += search.explored;
        budget.report(|progress| progress.explored = explored);
        if !matches!(search.verdict, Verdict::Unsolvable) {
            return Search { explored, ..search };
        }
        length += 1;
    }
    Search { verdict: Verdict::Unsolvable, explored }
}

/// One round. `Unsolvable` here means that no answer has exactly this length. It stops for memory
/// once it has seen `most` positions.
pub fn of_length<P>(
    puzzle: &P,
    start: P::State,
    length: usize,
    most: u64,
    budget: &Budget,
) -> Search<P::Move>
where
    P: Guide<State: Send + Sync, Move: Send> + Sync,
{
    let mut explored = 0;
    let verdict = match share_out(puzzle, start, length, most, &mut explored, budget) {
        Ok(Some(Way { mut moves, .. })) => {
            moves.reverse();
            Verdict::Solved(moves)
        }
        Ok(None) => Verdict::Unsolvable,
        Err(stop) => Verdict::Stopped(stop),
    };
    Search { verdict, explored }
}

/// The moves from a position to the goal, last first.
struct Way<P: Guide> {
    from: P::State,
    moves: Vec<P::Move>,
}

impl<P: Guide> Way<P> {
    /// The way from the first of `states` that is one move further back.
    fn extended(mut self, puzzle: &P, states: &[P::State]) -> Self {
        let key = puzzle.key(&self.from);
        let leads_here = |state| Some((state, move_to(puzzle, state, &key)?));
        let (from, step) = states.iter().find_map(leads_here).expect("a position has its parent");
        self.moves.push(step);
        Self { from: from.clone(), ..self }
    }
}

fn share_out<P>(
    puzzle: &P,
    start: P::State,
    mut left: usize,
    most: u64,
    explored: &mut u64,
    budget: &Budget,
) -> Result<Option<Way<P>>, Stop>
where
    P: Guide<State: Send + Sync, Move: Send> + Sync,
{
    let mut levels = Vec::new();
    let mut level = vec![start];
    while left > 0 && (1..SHARED_LEVEL).contains(&level.len()) {
        left -= 1;
        let mut next = Vec::new();
        for batch in level.chunks(BATCH) {
            budget.spend(batch.len() * puzzle.work())?;
            puzzle.successors_within(batch, left, &mut next);
            budget.fits(
                *explored as usize + level.len() + next.len(),
                size_of::<P::State>() + puzzle.heap_bytes(),
            )?;
        }
        *explored += level.len() as u64;
        levels.push(std::mem::replace(&mut level, next));
    }
    let worker = || {
        let mut stack = Vec::new();
        move |roots: &[P::State], budget: &Budget| {
            let mut explored = 0;
            (depth_first(puzzle, roots, left, most, &mut stack, &mut explored, budget), explored)
        }
    };
    let mut found = None;
    let end = budget.spread(level.chunks(JOB), worker, |(way, more)| {
        *explored += more;
        budget.report(|progress| progress.explored += more);
        found = way?;
        // An answer ends the other jobs.
        match found {
            Some(_) => Err(Stop::Cancelled),
            None if *explored > most => Err(Stop::Memory),
            None => Ok(()),
        }
    });
    match found {
        Some(way) => {
            Ok(Some(levels.iter().rev().fold(way, |way, level| way.extended(puzzle, level))))
        }
        None => end.map(|()| None),
    }
}

/// The positions at one depth that came from one batch.
struct Level<S> {
    states: Vec<S>,
    /// Where the batch that is being searched starts.
    start: usize,
}

impl<S> Level<S> {
    fn batch(&self) -> &[S] {
        let rest = self.states.get(self.start..).unwrap_or_default();
        &rest[..rest.len().min(BATCH)]
    }
}

/// The `stack` only keeps its memory from one job to the next.
fn depth_first<P: Guide>(
    puzzle: &P,
    roots: &[P::State],
    length: usize,
    most: u64,
    stack: &mut Vec<Level<P::State>>,
    explored: &mut u64,
    budget: &Budget,
) -> Result<Option<Way<P>>, Stop> {
    stack.resize_with(stack.len().max(1), || Level { states: Vec::new(), start: 0 });
    stack[0] = Level { states: roots.to_vec(), start: 0 };
    let mut depth = 0;
    loop {
        if stack.len() == depth + 1 {
            budget.fits(stack.len() * BATCH, size_of::<P::State>() + puzzle.heap_bytes())?;
            stack.push(Level { states: Vec::new(), start: 0 });
        }
        let (above, below) = stack.split_at_mut(depth + 1);
        let batch = above[depth].batch();
        *explored += batch.len() as u64;
        budget.spend(batch.len() * puzzle.work())?;
        if *explored > most {
            return Err(Stop::Memory);
        }
        if batch.is_empty() {
            let Some(parent) = depth.checked_sub(1) else { return Ok(None) };
            depth = parent;
            above[depth].start += BATCH;
        } else if depth < length {
            depth += 1;
            below[0].start = 0;
            below[0].states.clear();
            puzzle.successors_within(batch, length - depth, &mut below[0].states);
        } else if let Some(goal) = batch.iter().find(|state| puzzle.is_solved(state)) {
            let way = Way { from: goal.clone(), moves: Vec::new() };
            let back = above[..depth].iter().rev();
            return Ok(Some(back.fold(way, |way, level| way.extended(puzzle, level.batch()))));
        } else {
            above[depth].start += BATCH;
        }
    }
}
