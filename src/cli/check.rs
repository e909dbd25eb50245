//! The flag `machines --check`, and the command `traps`.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::console::{Exit, Finished, print_json, say, warn};
use crate::api::check::compare::compare;
use crate::api::check::report::{Check, Question, Report};
use crate::api::check::traps;
use crate::api::kinds::machines::MachinesRequest;
use crate::api::outcome::{Machines, Part};
use crate::api::{self, findings, tally};
use crate::budget::Budget;
use crate::format::answers::Said;
use crate::format::error::Error;
use crate::format::machines::write;
use crate::games::traps::TRAPS;
use crate::limits::DEFAULT_SECONDS;
use crate::puzzles::answer::Answer;
use crate::puzzles::counts::Integer;
use crate::words::phrase::{Phrase, english};
use crate::words::terminal::Terminal;

/// How the findings are shown.
#[derive(Clone, Copy)]
pub struct Output {
    pub json: bool,
    /// Whether our answers may be.
    pub spoilers: bool,
}

/// The part with this number, which is 1 or 2.
pub fn part(number: u8) -> Part {
    tally::PARTS[usize::from(number) - 1]
}

/// Compares a log with the `list` that `text` came to, and prints how they differ.
pub fn run(
    text: &str,
    list: &Machines,
    question: &Question,
    output: Output,
    out: &mut impl Write,
) -> Result<Finished, Error> {
    let report = compare(text, list, question, &Budget::new(DEFAULT_SECONDS))
        .map_err(|error| error.within("--check"))?;
    let check = match &report.check {
        Ok(check) => check,
        Err(fault) => {
            warn(*Error::new(fault.clone()).within("--check").fault);
            let _ = print_reading(&mut io::stderr(), &report);
            return Ok(Finished { exit: Exit::BadInput, printed: Ok(()) });
        }
    };
    for note in &check.notes {
        warn(note.clone());
    }
    let printed = if output.json {
        print_json(out, &as_json(list, &report, check, output.spoilers))
    } else {
        print(out, list, &report, check, output.spoilers)
    };
    let exit = if check.is_passed() { Exit::Solved } else { Exit::NoSolution };
    Ok(Finished { exit, printed })
}

/// Which numbers were taken, and which others could be.
fn print_reading(out: &mut impl Write, report: &Report) -> io::Result<()> {
    say(out, Terminal::Took)?;
    for excerpt in &report.columns[report.taken].sample {
        writeln!(out, "  {}«{}»{}", excerpt.before, excerpt.number, excerpt.after)?;
    }
    say(out, Terminal::Columns)?;
    for (index, column) in report.columns.iter().enumerate() {
        writeln!(out, "  {}", english(findings::column(index, column)))?;
    }
    Ok(())
}

fn print(
    out: &mut impl Write,
    list: &Machines,
    report: &Report,
    check: &Check,
    spoilers: bool,
) -> io::Result<()> {
    say(out, findings::summary(check, list))?;
    for difference in &check.differences {
        let line = &list.machines[difference.index];
        let verdict = findings::verdict(difference, spoilers).into();
        writeln!(out)?;
        say(out, Terminal::Difference { line: line.line, verdict })?;
        writeln!(out, "  {}", write::machine(&difference.machine))?;
        if spoilers && let Some(presses) = line.part(check.part).and_then(Answer::presses) {
            let buttons = tally::presses(&difference.machine, presses).into();
            writeln!(out, "  {}", english(Terminal::Press { buttons }))?;
        }
    }
    for hint in check.hints.iter().filter(|_| spoilers) {
        writeln!(out)?;
        say(out, hint.clone())?;
    }
    if report.columns.len() > 1 {
        writeln!(out)?;
        print_reading(out, report)?;
    }
    Ok(())
}

/// A number, or null for no solution.
pub fn said_as_json(said: Said) -> Value {
    match said {
        Said::Presses(presses) => json!(Integer(presses)),
        Said::Other(number) => json!(number),
        Said::NoSolution => Value::Null,
    }
}

fn as_json(list: &Machines, report: &Report, check: &Check, spoilers: bool) -> Value {
    let mut differences = Vec::new();
    for difference in &check.differences {
        let line = &list.machines[difference.index];
        let mut entry = json!({"line": line.line, "yours": said_as_json(difference.theirs)});
        if spoilers {
            entry["ours"] = json!(line.part(check.part));
        }
        differences.push(entry);
    }
    let worded = |phrases: &[Phrase]| phrases.iter().cloned().map(english).collect::<Vec<_>>();
    let columns = report.columns.iter().map(|column| {
        json!({"sample": column.sample, "agreed": column.agreed, "runningTotal": column.is_running_total})
    });
    let mut json = json!({
        "part": if check.part == Part::Lights { 1 } else { 2 },
        "agreed": check.agreed,
        "unchecked": check.unchecked,
        "unanswered": check.unanswered.iter().map(|&index| list.machines[index].line).collect::<Vec<_>>(),
        "differences": differences,
        "column": report.taken + 1,
        "columns": columns.collect::<Vec<_>>(),
        "warnings": worded(&check.notes),
        "hints": worded(if spoilers { &check.hints } else { &[] }),
    });
    if !list.notes.is_empty() {
        json["notes"] = json!(list.notes);
    }
    json
}

/// Prints the traps as an input file, or as JSON with their answers.
pub fn print_traps(json: bool, out: &mut impl Write) -> Result<Finished, Error> {
    let text = crate::games::traps::text();
    if !json {
        return Ok(Finished { exit: Exit::Solved, printed: out.write_all(text.as_bytes()) });
    }
    let outcome = api::solve(&MachinesRequest::new().text(text).into())?;
    let lines = outcome.machines().into_iter().flat_map(|list| &list.machines);
    let entries = TRAPS.iter().zip(lines).map(|(trap, line)| {
        let [lights, joltage] =
            tally::PARTS.map(|part| line.part(part).and_then(Answer::total).map(Integer));
        let catches = english(traps::name(trap.catches));
        json!({"machine": trap.machine, "lights": lights, "joltage": joltage, "catches": catches})
    });
    Ok(Finished { exit: Exit::Solved, printed: print_json(out, &entries.collect::<Vec<_>>()) })
}
