//! Moves as instructions.

use super::names::Names;
use crate::games::dialect::Side;
use crate::puzzles::lights::{Direction, Press, Rule, Turns};
use crate::puzzles::step::{Move, Step};
use crate::words::answers::Instruction;
use crate::words::phrase::Phrase;

/// An instruction for each of some moves.
pub type Instructions<'a> = Box<dyn Iterator<Item = Phrase> + 'a>;

/// A puzzle that can tell its player what to do.
pub trait Narrator {
    /// The instructions for the moves `ahead`, which follow those that are `made`.
    fn instructions<'a>(&'a self, made: &[Move], ahead: &'a [Move]) -> Instructions<'a>;
}

/// One move, made one or more times in a row.
#[derive(Clone, Copy)]
pub struct Run {
    /// The moves before it.
    pub made: usize,
    pub times: usize,
}

/// The runs that the moves fall into, after the first `made`.
pub fn runs(moves: &[Move], mut made: usize) -> impl Iterator<Item = Run> {
    moves[made..].chunk_by(Move::is_repeated_by).map(move |same| {
        let run = Run { made, times: same.len() };
        made += same.len();
        run
    })
}

/// The same runs, each with its instruction.
pub fn narrate<'a>(
    narrator: &'a dyn Narrator,
    moves: &'a [Move],
    made: usize,
) -> impl Iterator<Item = (Run, Phrase)> {
    let mut instructions = narrator.instructions(&moves[..made], &moves[made..]);
    runs(moves, made).map_while(move |run| {
        let step = instructions.nth(run.times - 1)?;
        let times = run.times as u64;
        Some((run, if times > 1 { Instruction::Repeated { step, times }.into() } else { step }))
    })
}

impl Narrator for Names {
    fn instructions<'a>(&'a self, _: &[Move], ahead: &'a [Move]) -> Instructions<'a> {
        Box::new(
            ahead.iter().map_while(Press::from_move).map(|press| self.instruction(press).into()),
        )
    }
}

impl Names {
    /// "Press row 1, column 2", in the game's own words.
    pub fn instruction(&self, press: Press) -> Instruction {
        let switch = self.switch(press.switch);
        if self.turns != Turns::Forward {
            let way = self.way(press.direction).into();
            return Instruction::UseOneWay { verb: self.verb().into(), switch, way };
        }
        if self.rule != Rule::Bounded {
            return Instruction::Use { verb: self.verb().into(), switch };
        }
        match (self.side(press.direction), press.direction) {
            (Some(Side::Left), _) => Instruction::SlideLeft { switch },
            (Some(Side::Right), _) => Instruction::SlideRight { switch },
            (None, Direction::Forward) => Instruction::Raise { switch },
            (None, Direction::Backward) => Instruction::Lower { switch },
        }
    }
}

/// What to do to one switch where order does not matter. Backwards is negative.
pub fn turning(names: &Names, switch: usize, amount: i64) -> Phrase {
    let direction = Direction::from_amount(amount);
    let step = names.instruction(Press { switch, direction }).into();
    match (names.turns, amount.unsigned_abs()) {
        (Turns::Any, steps) => Instruction::InOneGo { step, steps }.into(),
        (_, 1) => step,
        (_, times) => Instruction::Repeated { step, times }.into(),
    }
}

/// The same for each switch that is used.
pub fn turnings(names: &Names, amounts: impl Iterator<Item = i64>) -> impl Iterator<Item = Phrase> {
    let used = amounts.enumerate().filter(|&(_, amount)| amount != 0);
    used.map(|(switch, amount)| turning(names, switch, amount))
}
