//! The command of any kind whose answer is a list of moves.

use std::borrow::Cow;
use std::io::{self, Write};

use super::arguments::Common;
use super::console::{self, Exit, Finished, print_json, say};
use crate::api::kinds::{Puzzle, Request};
use crate::explain::{headline, moves};
use crate::format::error::Error;
use crate::puzzles::answer::Answer;
use crate::words::phrase::english;
use crate::words::terminal::Terminal;

/// Solves a request, and prints its answer.
pub fn run(request: Request, common: Common, out: &mut impl Write) -> Result<Finished, Error> {
    let solved = console::solve(Cow::Owned(request), common)?;
    let answer = solved.outcome.answer().expect("a kind with many answers has its own command");
    let printed =
        if common.json { print_json(out, answer) } else { print(out, answer, &solved.puzzle) };
    Ok(Finished { exit: Exit::from_answer(answer), printed })
}

/// The result and how sure it is, then the moves if there are any.
pub fn print(out: &mut impl Write, answer: &Answer, puzzle: &Puzzle) -> io::Result<()> {
    let result = headline::result(answer).into();
    say(out, Terminal::Headline { result, certainty: headline::certainty(answer) })?;
    let (Some(moves), Some(narrator)) = (answer.moves(), puzzle.narrator()) else { return Ok(()) };
    for (run, instruction) in moves::narrate(&*narrator, moves, 0) {
        writeln!(out, "{:>4}. {}", run.made + 1, english(instruction))?;
    }
    answer.afterwards().map_or(Ok(()), |words| writeln!(out, "{words}"))
}
