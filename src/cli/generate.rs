//! The command `generate`.

use std::borrow::Cow;
use std::io::{self, Write};

use super::arguments::Common;
use super::console::{self, Exit, Finished, print_json, say, warn};
use super::grid;
use crate::api::kinds::generate::GenerateRequest;
use crate::api::levels::{Generated, Shortage};
use crate::api::survey;
use crate::explain::headline;
use crate::format::error::Error;
use crate::words::levels::Made;

/// Makes boards, and prints them so that `pack` reads them.
pub fn run(
    request: GenerateRequest,
    common: Common,
    out: &mut impl Write,
) -> Result<Finished, Error> {
    let outcome = console::solve(Cow::Owned(request.into()), common)?.outcome;
    let generated = outcome.generated().expect("generating gives boards");
    if let Some(shortage) = survey::shortage(generated) {
        warn(shortage);
    }
    let exit = match generated.reason {
        _ if !generated.boards.is_empty() => Exit::Solved,
        Some(Shortage::Exhausted) => Exit::NoSolution,
        _ => Exit::Stopped,
    };
    let printed =
        if common.json { print_json(out, generated) } else { print_levels(out, generated) };
    Ok(Finished { exit, printed })
}

fn print_levels(out: &mut impl Write, generated: &Generated) -> io::Result<()> {
    for (number, level) in (1..).zip(&generated.boards) {
        if number > 1 {
            writeln!(out)?;
        }
        let result = headline::result(&level.answer).into();
        say(out, Made::Titled { level: Made::Level { number }.into(), result })?;
        grid::print_cells(out, &level.board)?;
    }
    Ok(())
}
