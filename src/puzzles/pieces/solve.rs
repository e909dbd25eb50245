//! Raises a floor and lowers a ceiling, until they meet.

use super::climb::{Climb, Deepening};
use super::draft::{Drafter, Finding};
use super::group::Group;
use super::positions::{Positions, padded};
use super::problem::{EMPTY, Motion, Problem};
use super::schedule::{Method, Outlook, Spent};
use super::sliding::Sliding;
use super::turning::Turning;
use crate::algebra::permutations::orbits::{ANY, Obstacle, Orbits};
use crate::algebra::permutations::permutation::Permutation;
use crate::budget::{Budget, Stop};
use crate::search::Verdict;
use crate::search::both_ends::{self, BothEnds};

/// How far the solver has come.
#[derive(Clone, Debug, Default)]
pub struct Standing {
    /// The shortest answer that is known.
    pub best: Option<Vec<usize>>,
    /// None is shorter than this.
    pub floor: usize,
    pub explored: u64,
}

/// Why the solver has ended without a proved answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unproved {
    Impossible(Obstacle),
    Stopped(Stop),
}

impl From<Stop> for Unproved {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

/// What is asked.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub problem: &'a Problem,
    pub board: &'a [u8],
    /// Whether the first answer will do.
    pub takes_any: bool,
    /// Is told whenever there is a shorter answer or a higher floor.
    pub drafts: &'a dyn Fn(&Standing),
}

/// Works on `standing` until its best answer is proved, or will do.
pub fn solve(question: Question, standing: &mut Standing, budget: &Budget) -> Result<(), Unproved> {
    if question.problem.is_solved(question.board) {
        standing.best = Some(Vec::new());
        return Ok(());
    }
    // Each width is compiled apart, and adds to the page's download.
    match question.board.len() {
        ..=16 => with_width::<16, 8>(question, standing, budget),
        17..=32 => with_width::<32, 16>(question, standing, budget),
        _ => with_width::<128, 64>(question, standing, budget),
    }
}

fn with_width<const N: usize, const G: usize>(
    question: Question,
    standing: &mut Standing,
    budget: &Budget,
) -> Result<(), Unproved> {
    let Question { problem, board, .. } = question;
    let group = Group::new(problem, board);
    if let Some(obstacle) = group.obstacle(board) {
        return Err(Unproved::Impossible(obstacle));
    }
    let positions = Positions::<N>::new(problem);
    let parity = parity_of_answers(problem, board);
    let stride = 1 + usize::from(parity.is_some());
    let mut sliding;
    let mut turning;
    let deepening: &mut dyn Deepening = if matches!(problem.motion, Motion::Sliding { .. }) {
        sliding = Climb::<N, Sliding<N, G>>::new(&positions, board, stride, budget);
        &mut sliding
    } else {
        turning = Climb::<N, Turning<N>>::new(&positions, board, stride, budget);
        &mut turning
    };
    let goal = (!problem.goal.contains(&ANY)).then(|| padded(&problem.goal));
    let mut ends = Some(BothEnds::new(&positions, padded(board), goal));
    let mut drafter = Drafter::new(problem, &group, board);
    let per_expansion = (both_ends::WORK + N) as f64 * problem.branching();
    let mut spent = Spent::default();
    standing.floor = 1;
    loop {
        standing.floor +=
            usize::from(parity.is_some_and(|is_odd| is_odd != (standing.floor % 2 == 1)));
        if let Some(best) = &standing.best {
            if question.takes_any || best.len() <= standing.floor {
                return Ok(());
            }
            (question.drafts)(standing);
        }
        let best = standing.best.as_ref().map(Vec::len);
        budget.report(|progress| {
            (progress.explored, progress.best) = (standing.explored, best.map(|best| best as u64));
        });
        budget.spend(10_000)?;
        let by_ends = |length: Option<usize>| {
            ends.as_ref().map_or(f64::INFINITY, |ends| {
                ends.expansions_for(length.unwrap_or(ends.floor)) * per_expansion
            })
        };
        // The shortest answer is taken to lie a third of the way up to the best that is known.
        let likely =
            best.map_or(standing.floor, |best| standing.floor + (best - standing.floor) / 3);
        let outlook = Outlook {
            both_ends: [by_ends(None), by_ends(Some(standing.floor))],
            deepening: [deepening.work_of_step(standing.floor), deepening.work_for(standing.floor)],
            draft: drafter.work,
            proof: if question.takes_any { f64::INFINITY } else { deepening.work_for(likely) },
        };
        let verdict = match (spent.choose(&outlook), &mut ends) {
            (Method::Draft, _) => match drafter.round(&positions, budget)? {
                Finding::Shorter(actions) => {
                    standing.best = Some(actions);
                    None
                }
                Finding::Unreachable => Some(Verdict::Unsolvable),
                Finding::Nothing => None,
            },
            (Method::BothEnds, Some(search)) => {
                let before = search.explored();
                let verdict = search.step(4, budget);
                standing.explored += search.explored() - before;
                standing.floor = standing.floor.max(search.floor);
                verdict
            }
            _ => {
                let advance = deepening.step(standing.floor, budget)?;
                standing.explored += advance.explored;
                standing.floor = advance.floor;
                advance.answer.map(Verdict::Solved)
            }
        };
        match verdict {
            Some(Verdict::Solved(actions)) => {
                standing.floor = actions.len();
                standing.best = Some(actions.into_iter().map(usize::from).collect());
            }
            Some(Verdict::Unsolvable) => return Err(Unproved::Impossible(Obstacle::Unreachable)),
            Some(Verdict::Stopped(Stop::Memory)) => ends = None,
            Some(Verdict::Stopped(stop)) => return Err(stop.into()),
            None => {}
        }
    }
}

/// Whether every answer has an odd number of moves, if they are all alike in that. A slide takes an
/// empty place to the other colour of a chessboard, and an odd action changes the position's parity.
fn parity_of_answers(problem: &Problem, board: &[u8]) -> Option<bool> {
    match problem.motion {
        Motion::Sliding { columns, .. } => {
            let gaps =
                (0..board.len()).filter(|&place| board[place] == EMPTY).chain(problem.homes(EMPTY));
            let sum: usize = gaps.map(|place| place / columns + place % columns).sum();
            (!problem.has_spare(EMPTY)).then_some(sum % 2 == 1)
        }
        Motion::Turning { ref generators, .. } => {
            let orbits = Orbits::new(board.len(), generators);
            orbits
                .parity_to(board, &problem.goal)
                .filter(|_| problem.actions.iter().all(Permutation::is_odd))
        }
    }
}
