//! Ever larger tables of distances, which are kept while only the position changes.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use super::positions::Positions;
use super::problem::Problem;
use crate::algebra::bits::ones_of;
use crate::budget::{Budget, Stop};
use crate::search::{Guide, Puzzle};

/// One size of tables. Each is a rung of the ladder.
#[derive(Clone, Copy)]
pub struct Rung {
    /// The pieces that a table follows.
    pub pieces: usize,
    /// About the nanoseconds that they take to build.
    pub work: f64,
    pub bytes: f64,
    /// About how many times smaller they make a search than those of the rung below.
    pub gain: f64,
}

/// The tables of one rung.
pub trait Rungs: Sized + 'static {
    /// From the smallest up. The first is always small.
    fn rungs(problem: &Problem) -> Vec<Rung>;

    fn build(problem: &Problem, rung: Rung, budget: &Budget) -> Result<Self, Stop>;
}

/// A way to search with tables, on at most `N` places.
pub trait Ladder<const N: usize> {
    type Tables: Rungs;
    type Search<'a>: Guide<State: Send + Sync, Move = u16> + Sync;

    /// The search, and its start.
    fn start<'a>(
        positions: &'a Positions<'a, N>,
        tables: &'a Self::Tables,
        board: &'a [u8],
    ) -> (Self::Search<'a>, <Self::Search<'a> as Puzzle>::State);
}

/// The tables of the last problem, by their rungs' pieces.
struct Kept {
    problem: Problem,
    tables: Vec<(usize, Rc<dyn Any>)>,
}

thread_local! {
    static KEPT: RefCell<Option<Kept>> = const { RefCell::new(None) };
}

/// The tables of a rung, which are built unless they were kept.
pub fn tables<T: 'static>(
    problem: &Problem,
    rung: Rung,
    build: impl FnOnce() -> Result<T, Stop>,
) -> Result<Rc<T>, Stop> {
    let kept = KEPT.with_borrow_mut(|kept| {
        kept.take_if(|kept| kept.problem != *problem);
        let (_, tables) =
            kept.as_ref()?.tables.iter().find(|(pieces, _)| *pieces == rung.pieces)?;
        tables.clone().downcast().ok()
    });
    if let Some(tables) = kept {
        return Ok(tables);
    }
    let tables = Rc::new(build()?);
    KEPT.with_borrow_mut(|kept| {
        let kept =
            kept.get_or_insert_with(|| Kept { problem: problem.clone(), tables: Vec::new() });
        kept.tables.push((rung.pieces, tables.clone()));
    });
    Ok(tables)
}

/// Builds a table for each pattern, on as many threads as there are.
pub fn build_each<P: Sync, T: Send>(
    patterns: &[P],
    build: impl Fn(&P, &Budget) -> Result<T, Stop> + Sync,
    budget: &Budget,
) -> Result<Vec<T>, Stop> {
    let mut tables = Vec::new();
    budget.spread(patterns.iter(), || &build, |table| table.map(|table| tables.push(table)))?;
    Ok(tables)
}

/// Like `Vec::retain`, but without a branch for each item. So the tests need not wait for each other,
/// and many of their reads of a large table are under way at once.
#[inline(always)]
pub fn keep<T: Copy>(items: &mut Vec<T>, test: impl Fn(T) -> bool) {
    let mut kept = 0;
    for start in (0..items.len()).step_by(64) {
        let block = items[start..items.len().min(start + 64)].iter().rev();
        for at in ones_of(block.fold(0, |passed, &item| passed << 1 | u64::from(test(item)))) {
            items[kept] = items[start + at];
            kept += 1;
        }
    }
    items.truncate(kept);
}
