//! The command `machines`.

use std::borrow::Cow;
use std::io::{self, Write};

use super::arguments::{Common, MachinesFlags};
use super::console::{self, Exit, Finished, print_json, say, warn};
use super::{check, input};
use crate::api::check::report::Question;
use crate::api::kinds::Request;
use crate::api::kinds::machines::MachinesRequest;
use crate::api::outcome::{MachineLine, Machines};
use crate::api::tally::{self, PARTS};
use crate::format::error::Error;
use crate::format::text::joined;
use crate::puzzles::answer::Answer;
use crate::words::answers::Tally;
use crate::words::phrase::{Phrase, english};
use crate::words::terminal::Terminal;

const LISTED_REASONS: usize = 20;

/// Solves a list, and prints its answers or how the person's own differ.
pub fn run(
    request: MachinesRequest,
    flags: &MachinesFlags,
    common: Common,
    out: &mut impl Write,
) -> Result<Finished, Error> {
    let theirs = match &flags.check {
        Some(path) => Some(input::read(Some(path), Terminal::YourAnswers)?),
        None => None,
    };
    let request = Request::Machines(request);
    let outcome = console::solve_rows(Cow::Borrowed(&request), common)?;
    let (Some(list), Request::Machines(request)) = (outcome.machines(), &request) else {
        unreachable!("machines give a list")
    };
    let exit = if warn_of_faults(list) {
        Exit::BadInput
    } else {
        tally::answers(list).map(Exit::from_answer).max().unwrap_or(Exit::Solved)
    };

    let text = request.text.as_deref().unwrap_or_default();
    let Some(theirs) = theirs else {
        let printed = if common.json {
            print_json(out, list)
        } else if flags.totals {
            print_totals(out, list)
        } else {
            print_table(out, text, list)
        };
        return Ok(Finished { exit, printed });
    };
    let question =
        Question { log: theirs, part: flags.part.map(check::part), column: flags.column };
    check::run(
        text,
        list,
        &question,
        check::Output { json: common.json, spoilers: !flags.no_spoilers },
        out,
    )
    .map(|finished| Finished {
        exit: if exit > Exit::NoSolution { exit } else { finished.exit },
        ..finished
    })
}

/// Returns whether any line could not be read.
pub fn warn_of_faults(list: &Machines) -> bool {
    let errors = list.machines.iter().filter_map(|line| line.error.as_deref());
    console::warn_of_each(errors.map(|error| {
        let column = error.column.unwrap_or(1);
        Terminal::AtColumn { fault: (*error.fault).clone(), column }.into()
    }))
}

/// The totals alone, for scripts. What casts doubt on them goes to standard error.
fn print_totals(out: &mut impl Write, list: &Machines) -> io::Result<()> {
    for part in PARTS {
        let is_given = list.machines.iter().any(|line| line.part(part).is_some());
        if is_given && let Some(caveat) = tally::caveat(list, part) {
            warn(Terminal::Entry { name: tally::name(part), value: caveat.into() });
        }
    }
    for part in PARTS {
        match list.total(part) {
            Some(total) => writeln!(out, "{total}")?,
            None => writeln!(out, "-")?,
        }
    }
    Ok(())
}

fn print_table(out: &mut impl Write, text: &str, list: &Machines) -> io::Result<()> {
    say(out, Terminal::TableHead)?;
    for line in &list.machines {
        print_row(out, line)?;
    }
    writeln!(out)?;
    for reason in tally::reasons(text, list, LISTED_REASONS) {
        say(out, reason)?;
    }
    say(out, tally::reading(list))?;
    for part in PARTS {
        let total: Phrase = match list.total(part) {
            Some(total) => Tally::Exactly { total }.into(),
            None => Terminal::NoTotal.into(),
        };
        let value = match tally::caveat(list, part) {
            Some(caveat) => Terminal::WithCaveat { total, caveat: caveat.into() }.into(),
            None => total,
        };
        say(out, Terminal::Entry { name: tally::name(part), value })?;
    }
    Ok(())
}

fn print_row(out: &mut impl Write, line: &MachineLine) -> io::Result<()> {
    write!(out, "{:>6} ", line.line)?;
    if line.error.is_some() {
        return say(out, Terminal::Unreadable);
    }
    let [lights, joltage] = PARTS.map(|part| english(tally::total(line.part(part))));
    write!(out, "{lights:>7} {joltage:>8}")?;
    for part in PARTS {
        match line.part(part).and_then(Answer::presses) {
            Some(presses) => write!(out, "  {}", joined(presses.iter(), ","))?,
            None => write!(out, "  -")?,
        }
    }
    if let Some(last) = line.joined_to {
        write!(out, "  {}", english(Terminal::Joined { last }))?;
    }
    writeln!(out)
}
