//! Boards of lights: any shape, any number of states, any wiring.

pub mod binary;
mod bounded;
mod chase;
mod free;
mod ordered;
pub mod plain;
pub mod presets;
mod refute;
pub mod rules;
#[cfg(test)]
mod tests;

#[cfg(feature = "internals")]
pub use bounded::Packed as PackedLock;
pub use free::span;
pub use rules::{Board, Goal, HOLE, Lights, Offset, Rule, Wiring, Wrap};

use super::answer::{Answer, Status};
use crate::budget::Budget;

/// Is told of each better answer on the way to the best.
pub type Drafts<'a> = Option<&'a dyn Fn(Answer)>;

impl Lights {
    pub fn solve(&self, drafts: Drafts, budget: &Budget) -> Answer {
        if self.rule == Rule::Free {
            return free::solve(self, drafts, budget);
        }
        // Whatever the rule, a sequence of moves is also a solution in which order is ignored.
        let relaxed = free::solve(&Self { any: true, ..self.clone() }, None, budget);
        // That solution may not be playable, so it is no answer yet.
        budget.report(|progress| progress.best = None);
        let nullity = relaxed.nullity();
        let mut answer = match (relaxed.status(), self.rule) {
            (Status::Unsolvable, _) => {
                Answer::unsolvable(relaxed.witness().cloned()).after_exploring(0)
            }
            (Status::Stopped, _) => relaxed.after_exploring(0),
            (_, Rule::Bounded) => bounded::solve(self, budget),
            _ => ordered::solve(self, drafts, budget),
        }
        .with_move_counts(self.switches());
        answer.nullity = nullity;
        answer
    }
}
