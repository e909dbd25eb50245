//! A move on a board.

use crate::puzzles::answer::Answer;
use crate::puzzles::counts::Counts;
use crate::puzzles::step::{Move, Step};
use crate::search::{Search, Verdict};

/// Which way a switch is moved. Rule `bounded` and the field `turns` let one go backwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Forward,
    Backward,
}

impl Direction {
    /// The direction of a turn by `amount`.
    pub fn from_amount(amount: i64) -> Self {
        if amount < 0 { Self::Backward } else { Self::Forward }
    }

    /// What a switch's amounts are multiplied by.
    pub fn sign(self) -> i32 {
        match self {
            Self::Forward => 1,
            Self::Backward => -1,
        }
    }
}

/// One use of a switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Press {
    pub switch: usize,
    pub direction: Direction,
}

impl Press {
    /// The usual press.
    pub fn forward(switch: usize) -> Self {
        Self { switch, direction: Direction::Forward }
    }
}

impl Step for Press {
    fn to_move(self) -> Move {
        Move::Press { switch: self.switch as u32, amount: self.direction.sign().into() }
    }

    fn from_move(step: &Move) -> Option<Self> {
        let &Move::Press { switch, amount } = step else { return None };
        Some(Self { switch: switch as usize, direction: Direction::from_amount(amount) })
    }
}

/// The answer that a search came to, with how often its moves use each of the `switches`.
pub fn answer_of(search: &Search<Press>, switches: usize) -> Answer {
    let mut answer = Answer::from_search(search);
    if let (Verdict::Solved(presses), Some(_)) = (&search.verdict, answer.moves()) {
        let mut counts = vec![0; switches];
        for press in presses {
            counts[press.switch] += 1;
        }
        answer.counts = Some(Counts::from_words(&counts));
    }
    answer
}
