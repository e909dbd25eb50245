//! Rule `free`: order does not matter, so the presses solve a linear system.

use std::cell::Cell;

use super::binary::Binary;
use super::{Drafts, Lights, refute};
use crate::algebra::lightest::{self, Best};
use crate::algebra::modular::{self, Span};
use crate::algebra::{bits, bytes};
use crate::budget::{Budget, Stop};
use crate::puzzles::answer::Answer;
use crate::puzzles::counts::Counts;

/// Words that the quiet patterns of a board may take. With only some of them, an answer can
/// still be improved, but not proved.
const QUIET_WORDS: usize = 1 << 22;

/// The presses for one goal, and a lower bound for that goal.
type Attempt = Option<(Counts, u64)>;

pub fn solve(lights: &Lights, drafts: Drafts, budget: &Budget) -> Answer {
    let nullity = Cell::new(None);
    let mut answer = answer(lights, &nullity, drafts, budget).unwrap_or_else(Answer::stopped);
    answer.nullity = nullity.get();
    answer
}

/// What the switches can add to the board, for any number of states.
pub fn span(lights: &Lights, budget: &Budget) -> Result<Span, Stop> {
    let mut span =
        Span::new(effects(lights, budget)?, lights.board.cells.len(), lights.states, budget)?;
    span.null.retain(|quiet| lights.has_switch(quiet.column));
    Ok(span)
}

pub fn effects(lights: &Lights, budget: &Budget) -> Result<Vec<Vec<u8>>, Stop> {
    let (cells, switches) = (lights.board.cells.len(), lights.switches());
    budget.fits(cells.max(switches), 2 * (cells + switches))?;
    let work = cells / 8 + 20 * lights.widest_reach();
    (0..switches).map(|switch| budget.spend(work).map(|()| lights.effect(switch))).collect()
}

fn answer(
    lights: &Lights,
    nullity: &Cell<Option<u32>>,
    drafts: Drafts,
    budget: &Budget,
) -> Result<Answer, Stop> {
    let span = (lights.states > 2).then(|| span(lights, budget)).transpose()?;
    let (mut best, mut floor, mut stop) = (None::<Counts>, u64::MAX, None);
    let record = Cell::new(u64::MAX);
    for which in 0..lights.goals() {
        let change = lights.change(which);
        // Each press mends at most so many cells.
        let wrong = bytes::count(&change, |cell| cell != 0);
        let least = wrong.div_ceil(lights.widest_reach()) as u64;
        let cutoff = record.get();
        let announce = |total: u64, presses: &dyn Fn() -> Vec<u8>| {
            if total < record.get() {
                record.set(total);
                budget.report(|progress| progress.best = Some(total));
                if let Some(drafts) = drafts.filter(|_| !lights.any) {
                    let least = if lights.goals() == 1 { least } else { 0 };
                    drafts(Answer::solved(Counts::of_bytes(presses())).bounded_by(least.into()));
                }
            }
        };
        let attempt = match &span {
            _ if least >= cutoff || (lights.any && best.is_some()) => Err(Stop::Time),
            Some(span) => Ok(budget.share((lights.goals() - which).into(), || {
                many_states(lights, span, &change, cutoff, &announce, budget)
            })),
            None => two_states(lights, change, which, nullity, &announce, budget),
        };
        match attempt {
            Ok(None) => {}
            Ok(Some((presses, bound))) => {
                floor = floor.min(bound.max(least));
                if record.get() < cutoff {
                    best = Some(presses);
                }
            }
            Err(reason) => (floor, stop) = (floor.min(least), Some(reason)),
        }
    }
    match (best, stop) {
        (Some(presses), _) => Ok(Answer::solved(presses).bounded_by(floor.into())),
        (None, Some(stop)) => Err(stop),
        (None, None) => refute::explain(lights, nullity.get().unwrap_or(0) as usize, budget),
    }
}

type Announce<'a> = &'a dyn Fn(u64, &dyn Fn() -> Vec<u8>);

fn many_states(
    lights: &Lights,
    span: &Span,
    change: &[u8],
    cutoff: u64,
    announce: Announce,
    budget: &Budget,
) -> Attempt {
    let mut presses = span.solve(change)?;
    let announce = |presses: &[u8]| {
        announce(bytes::sum(presses), &|| presses.to_vec());
    };
    announce(&presses);
    let floor = if lights.any && !span.null.is_empty() {
        0
    } else {
        modular::lightest::minimise(
            &mut presses,
            &span.null,
            lights.states,
            cutoff,
            &announce,
            budget,
        )
    };
    Some((Counts::of_bytes(presses), floor))
}

fn two_states(
    lights: &Lights,
    change: Vec<u8>,
    which: u8,
    nullity: &Cell<Option<u32>>,
    announce: Announce,
    budget: &Budget,
) -> Result<Attempt, Stop> {
    let binary = Binary::new(lights);
    let packed = binary.pack(&change);
    drop(change);
    let keep = if lights.any { 0 } else { (QUIET_WORDS / packed.len()).max(8) };
    let solutions = binary.solve(&packed, keep, budget)?;
    nullity.set(Some(solutions.nullity as u32));
    let Some(one) = solutions.one else { return Ok(None) };
    let announce = |presses: &[u64]| {
        announce(bits::weight(presses), &|| binary.unpack(presses, lights.switches()));
    };
    announce(&one);
    let whole = solutions.quiet.len() + solutions.idle == solutions.nullity;
    let classes =
        if solutions.quiet.len() > lightest::QUICK_DIMENSION { binary.classes() } else { None };
    let mut best = Best::new(one, &announce);
    let minimise = || lightest::minimise(solutions.quiet, classes.as_ref(), &mut best, budget);
    let floor = budget.share((lights.goals() - which).into(), minimise);
    Ok(Some((
        Counts::of_bytes(binary.unpack(&best.vector, lights.switches())),
        if whole { floor } else { 0 },
    )))
}
