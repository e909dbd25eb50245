//! What long lists are solved with, so that no hard member starves the others.
//!
//! In the first round each gets a hundredth of the time or a tenth of a second, and less once
//! others have used theirs. Those that need more then share what is left.

use super::kind::SolveContext;
use super::outcome::Outcome;
use crate::budget::Budget;
use crate::puzzles::answer::Answer;

const FIRST_SHARE: f64 = 0.01;
const FIRST_SECONDS: f64 = 0.1;
/// What is left of that share after each member that used it up.
const SHRINKING: f64 = 0.75;
/// Seconds between two drafts for each member, so that making them takes little of the time.
const DRAFT_SECONDS: f64 = 1e-5;

/// The most members that a thread takes at once, and the fewest such batches in a list.
const BATCH: usize = 256;

/// How many `members` a thread takes at once.
pub fn batch_len(members: usize) -> usize {
    (members / BATCH).clamp(1, BATCH)
}

/// Runs one of the members that are `waiting`, with its share of the time that `threads` have left.
pub fn with_share<T>(
    waiting: usize,
    threads: usize,
    budget: &Budget,
    work: impl FnOnce() -> T,
) -> T {
    budget.share(waiting.div_ceil(threads), work)
}

/// What the next member gets in the first round.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub seconds: f64,
}

impl Allowance {
    /// The time that the first member is allowed.
    pub fn new(context: SolveContext) -> Self {
        Self { seconds: FIRST_SECONDS.min(context.seconds * FIRST_SHARE) }
    }

    /// After a member that used it up.
    pub fn shrink(&mut self) {
        self.seconds *= SHRINKING;
    }
}

/// Hands out the list as it stands now and then, so that Stop keeps what is solved.
pub struct Drafts<'a> {
    context: SolveContext<'a>,
    /// By the reports of progress.
    due_after: f64,
}

impl<'a> Drafts<'a> {
    /// The first is due after the next report.
    pub fn new(context: SolveContext<'a>) -> Self {
        Self { context, due_after: context.budget.reported_seconds() }
    }

    /// Makes the draft of a list with so many `members`, if one is due.
    #[inline]
    pub fn offer(&mut self, members: usize, draft: impl FnOnce() -> Outcome) {
        if let Some(report) = self.context.drafts
            && self.context.budget.reported_seconds() > self.due_after
        {
            self.due_after =
                self.context.budget.reported_seconds() + members as f64 * DRAFT_SECONDS;
            report(draft());
        }
    }
}

/// Whether there is an answer that more time could change.
#[inline]
pub fn is_unfinished(answer: Option<&Answer>) -> bool {
    answer.is_some_and(Answer::could_improve)
}

/// Keeps the better of an answer and a later one.
pub fn keep_better(answer: &mut Option<Answer>, later: Option<Answer>) {
    let rank = |answer: &Answer| (!answer.is_final(), answer.total().unwrap_or(u128::MAX));
    *answer = later.into_iter().chain(answer.take()).min_by_key(rank);
}
