//! The questions that settle which look in a picture is which state, in the player's terms.

use crate::games::dialect::States;
use crate::puzzles::lights::{Goal, Lights, Rule};

/// What is asked of the looks that have not been picked yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Which should every tile end up as?
    Goal,
    /// Which is the state that has a name?
    Named,
    /// Which does a tile become when it is moved on from the look that was picked last?
    Next,
    /// Which is the first of states that have no names? Any will do as that.
    First,
}

/// The question after so many answers, and the state of the look that answers it. `None` once the
/// rest follows, or if it does not matter.
pub fn question(lights: &Lights, names: States, answered: usize) -> Option<(Question, u8)> {
    let states = usize::from(lights.states);
    let is_either_way = states == 2 && lights.goal == Goal::Same && lights.rule == Rule::Free;
    if answered + 1 >= states || is_either_way {
        return None;
    }
    let first = match lights.goal {
        Goal::All(state) => state,
        _ => u8::from(states == 2),
    };
    let state = ((usize::from(first) + answered) % states) as u8;
    let question = match lights.goal {
        Goal::All(_) if answered == 0 => Question::Goal,
        _ if states == 2 || matches!(names, States::Named(_)) => Question::Named,
        _ if answered > 0 => Question::Next,
        Goal::Same => Question::First,
        _ => Question::Named,
    };
    Some((question, state))
}
