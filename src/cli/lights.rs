//! The command `lights`.

use std::borrow::Cow;
use std::io::{self, Write};

use super::arguments::Common;
use super::console::{self, Exit, Finished, print_json, say, warn};
use super::{answer, grid};
use crate::api::kind::Solved;
use crate::api::kinds::Puzzle;
use crate::api::kinds::lights::{Game, LightsRequest};
use crate::explain::names::Names;
use crate::explain::{headline, moves, proof};
use crate::format::board::notation::{self, DIGIT_STATES};
use crate::format::error::Error;

use crate::games::dialect::{Layout, States};
use crate::puzzles::answer::Answer;
use crate::puzzles::counts::Counts;
use crate::puzzles::lights::{Lights, Wiring};
use crate::words::answers::{Aim, Headline};
use crate::words::phrase::english;
use crate::words::terminal::Terminal;

const LISTED_FIXES: usize = 12;

/// Solves a board, and prints its answer or `only_presses`.
pub fn run(
    request: LightsRequest,
    only_presses: bool,
    common: Common,
    out: &mut impl Write,
) -> Result<Finished, Error> {
    let solved = console::solve(Cow::Owned(request.into()), common)?;
    let (Some(answer), Puzzle::Lights(game)) = (solved.outcome.answer(), &solved.puzzle) else {
        unreachable!("a board has one answer")
    };
    let printed = if common.json {
        print_json(out, answer)
    } else if only_presses {
        print_presses(out, &game.lights, answer)
    } else {
        print_for_people(out, &solved, game, answer)
    };
    Ok(Finished { exit: Exit::from_answer(answer), printed })
}

fn print_for_people(
    out: &mut impl Write,
    solved: &Solved<Puzzle>,
    Game { lights, preset }: &Game,
    answer: &Answer,
) -> io::Result<()> {
    let names = Names::new(lights, *preset);
    answer::print(out, answer, &solved.puzzle)?;
    // A grid has no room for a direction, or for a count that is larger than the states.
    let is_listed =
        answer.amounts().is_some() || !lights.cycles.is_empty() || lights.has_own_switches;
    match (answer.witness(), answer.presses()) {
        (Some(witness), _) => {
            for sentence in proof::sentences(lights, &names, witness) {
                say(out, sentence)?;
            }
            if lights.states > 2 {
                say(out, Terminal::Weights)?;
            }
            if lights.cycles.is_empty() {
                grid::print(out, &lights.board, &names, witness.bytes())?;
                say(
                    out,
                    if lights.states > 2 { Terminal::WeightsKey } else { Terminal::ProofKey },
                )?;
            } else {
                grid::print_rows(out, witness, lights.board.columns)?;
            }
            print_fixes(out, lights, &names, answer.fixes().unwrap_or_default())?;
        }
        _ if answer.moves().is_some() || answer.total() == Some(0) => {}
        (_, Some(_)) if is_listed => {
            for turning in moves::turnings(&names, answer.turn_of_each()) {
                writeln!(out, "  {}", english(turning))?;
            }
        }
        (_, Some(presses)) if lights.is_tied() => {
            grid::print(out, &lights.board, &names, presses.bytes())?;
            let verb = names.verb().into();
            say(
                out,
                if lights.states > 2 {
                    Terminal::CountsKey { verb }
                } else {
                    Terminal::OnceKey { verb }
                },
            )?;
        }
        (_, Some(presses)) => print_switches(out, &names, presses)?,
        (None, None) => {}
    }
    if names.dialect.layout == Layout::Plates && answer.total() > Some(0) {
        say(out, Terminal::LockKey)?;
    }
    // A request gives states as numbers, so the player should hear what those stand for.
    if matches!(names.dialect.states, States::Named(_)) {
        say(out, Aim::TheGoal { goal: names.goal(&lights.goal).into() })?;
    }
    Ok(())
}

fn print_switches(out: &mut impl Write, names: &Names, presses: &Counts) -> io::Result<()> {
    for (switch, times) in presses.iter().enumerate().filter(|(_, times)| *times > 0) {
        let value = Headline::Presses { count: times.into() }.into();
        say(out, Terminal::Entry { name: names.switch(switch), value })?;
    }
    Ok(())
}

fn print_fixes(
    out: &mut impl Write,
    lights: &Lights,
    names: &Names,
    fixes: &[(u32, u8)],
) -> io::Result<()> {
    if !fixes.is_empty() {
        say(out, Terminal::Fixes)?;
    }
    for &(cell, state) in fixes.iter().take(LISTED_FIXES) {
        let names = names.for_cell(lights, cell as usize);
        let cell = names.cell(cell as usize);
        let fix = match names.dialect.states {
            States::Plain | States::Marks => Terminal::Fix { cell, state },
            _ => Terminal::NamedFix { cell, name: names.state(state), state },
        };
        writeln!(out, "  {}", english(fix))?;
    }
    if fixes.len() > LISTED_FIXES {
        writeln!(out, "  {}", english(Terminal::MoreFixes { count: fixes.len() - LISTED_FIXES }))?;
    }
    Ok(())
}

/// The counts alone, for scripts.
fn print_presses(out: &mut impl Write, lights: &Lights, answer: &Answer) -> io::Result<()> {
    let Some(presses) = answer.presses() else {
        warn(headline::result(answer));
        return Ok(());
    };
    let is_wired = matches!(lights.wiring, Wiring::Listed(_));
    let columns = if is_wired { presses.len() } else { lights.board.columns };
    // Under an ordered rule, a switch may be used more often than there are states.
    let highest = presses.bytes().iter().fold(0, |highest, &count| count.max(highest));
    let are_digits = lights.states <= DIGIT_STATES && presses.words().is_empty() && highest < 10;
    if are_digits {
        for row in presses.bytes().chunks(columns) {
            writeln!(out, "{}", notation::write(row, columns, lights.states, '\n'))?;
        }
    } else {
        grid::print_rows(out, presses, columns)?;
    }
    Ok(())
}
