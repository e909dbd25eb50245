//! The command line.

mod arguments;
mod input;
mod print;

use std::io::{BufWriter, ErrorKind, IsTerminal, Write};
use std::ops::ControlFlow;
use std::process::ExitCode;

use arguments::{Arguments, Command};
use clap::Parser;

use crate::api::outcome::{Outcome, Part};
use crate::api::request::{HanoiRequest, LightsRequest, MachinesRequest, Request, RiverRequest};
use crate::api::{self, check};
use crate::budget::{Budget, Progress};
use crate::format::error::Error;
use crate::format::words;
use crate::puzzles::answer::{Answer, Status};

const BAD_INPUT: u8 = 2;
/// Quick work shows no progress.
const QUIET_SECONDS: f64 = 0.5;

/// The exit status, and whether printing went well.
type Finished = Result<(u8, std::io::Result<()>), Error>;

/// Runs the command line.
pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let mut out = BufWriter::with_capacity(1 << 16, std::io::stdout().lock());
    match run(arguments, &mut out)
        .map(|(status, printed)| (status, printed.and_then(|()| out.flush())))
    {
        Ok((_, Err(error))) if error.kind() != ErrorKind::BrokenPipe => {
            warn(&format!("cannot write the output: {error}"));
        }
        Ok((status, _)) => return status.into(),
        Err(error) => warn(&error.message),
    }
    BAD_INPUT.into()
}

/// Standard error may be a closed pipe too.
fn warn(message: &str) {
    let _ = writeln!(std::io::stderr(), "lamplighter: {message}");
}

fn run(Arguments { command, json, time_limit }: Arguments, out: &mut impl Write) -> Finished {
    let request: Request = match command {
        Command::Lights(arguments) => return lights(*arguments, json, time_limit, out),
        Command::Machines(arguments) => return machines(arguments, json, time_limit, out),
        Command::Presets => return Ok((0, print::presets(out))),
        Command::Hanoi { discs, pegs, start } => {
            HanoiRequest { discs, pegs, start, time_limit }.into()
        }
        Command::River { pairs, boat } => RiverRequest { pairs, boat, time_limit }.into(),
    };
    let outcome = watched(f64::INFINITY, |budget| api::solve_within(&request, budget))?;
    let Outcome::Puzzle(answer) = &outcome else { unreachable!("only machines give a list") };
    Ok((
        status(answer),
        if json { print_json(out, answer) } else { print::answer(out, answer, None) },
    ))
}

fn lights(
    arguments: arguments::Lights,
    json: bool,
    time_limit: Option<f64>,
    out: &mut impl Write,
) -> Finished {
    let arguments::Lights {
        file,
        mut board,
        size,
        preset,
        states,
        pattern,
        wrap,
        wiring,
        goal,
        rule,
        symbols,
        any,
        presses,
    } = arguments;
    let has_shape = size.is_some() || preset.is_some();
    if board.is_none() && !(has_shape && file.is_none() && std::io::stdin().is_terminal()) {
        board = Some(input::read(file.as_deref(), "the board")?);
    }
    let (wiring, goal, seconds) =
        (input::inline_or_file(wiring)?, input::inline_or_file(goal)?, api::seconds(time_limit)?);
    let request = LightsRequest {
        preset,
        board,
        size,
        states,
        pattern,
        wrap,
        wiring,
        goal,
        rule,
        symbols,
        any: Some(any),
        time_limit,
    };
    // The puzzle is needed for printing, and its text can go before the solving starts.
    let (resolved, answer) = watched(seconds, |budget| {
        let resolved = api::lights::resolve(&request)?;
        drop(request);
        let answer = resolved.lights.solve(None, budget);
        Ok::<_, Error>((resolved, answer))
    })?;
    if json || presses {
        resolved
            .notes
            .iter()
            .filter(|note| note.starts_with("Skipped"))
            .for_each(|note| warn(note));
    }
    let printed = match answer.presses() {
        _ if json => print_json(out, &answer),
        Some(counts) if presses => print::presses(out, &resolved.lights, counts),
        None if presses => {
            warn(&words::headline(&answer, "press").0);
            Ok(())
        }
        _ => {
            let notes = resolved.notes.iter().try_for_each(|note| writeln!(out, "{note}"));
            notes.and_then(|()| print::answer(out, &answer, Some(&resolved.lights)))
        }
    };
    Ok((status(&answer), printed))
}

fn machines(
    arguments: arguments::Machines,
    json: bool,
    time_limit: Option<f64>,
    out: &mut impl Write,
) -> Finished {
    let text = arguments
        .text
        .map_or_else(|| input::read(arguments.file.as_deref(), "the machines"), Ok)?;
    let theirs =
        arguments.check.map(|path| input::read(Some(&path), "your answers")).transpose()?;
    let (request, seconds) = (
        MachinesRequest { text: Some(text), method: arguments.method, time_limit },
        api::seconds(time_limit)?,
    );
    let list = watched(seconds, |budget| api::machines::solve(&request, seconds, None, budget))?;

    let mut errors = list.machines.iter().filter_map(|machine| machine.error.as_ref());
    for error in errors.by_ref().take(20) {
        warn(&format!("{error} (column {})", error.column.unwrap_or(1)));
    }
    if errors.next().is_some() {
        warn(&format!("and {} more lines cannot be read", errors.count() + 1));
    }
    let answers =
        list.machines.iter().flat_map(|machine| machine.lights.iter().chain(&machine.joltage));
    let worst = answers.map(status).max().unwrap_or(0);
    let status =
        if list.machines.iter().any(|machine| machine.error.is_some()) { BAD_INPUT } else { worst };

    if let Some(theirs) = theirs {
        let part = arguments.part.map(|part| Part::BOTH[usize::from(part) - 1]);
        let text = request.text.as_deref().unwrap_or_default();
        let check =
            check::check(text, &list, &theirs, part).map_err(|error| error.within("--check"))?;
        let printed = if json {
            print_json(out, &print::check_json(&list, &check))
        } else {
            print::check(out, &list, &check)
        };
        return Ok((
            if status > 1 { status } else { u8::from(!check.differences.is_empty()) },
            printed,
        ));
    }
    let printed = match (json, arguments.totals) {
        (true, _) => print_json(out, &list),
        (_, true) => {
            let is_given =
                |&part: &Part| list.machines.iter().any(|line| line.part(part).is_some());
            for part in Part::BOTH.into_iter().filter(is_given) {
                list.caveat(part).inspect(|caveat| warn(&format!("{}: {caveat}", part.name())));
            }
            if list.skipped > 0 || list.machines.iter().any(|line| line.joined_to.is_some()) {
                warn(&list.reading());
            }
            print::totals(out, &list)
        }
        _ => print::machines(out, &list),
    };
    Ok((status, printed))
}

fn status(answer: &Answer) -> u8 {
    match answer.status() {
        Status::Solved => 0,
        Status::Unsolvable => 1,
        Status::Stopped => 3,
    }
}

fn print_json(out: &mut impl Write, value: &impl serde::Serialize) -> std::io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// Runs `work` with a budget that shows its progress, if standard error is a terminal.
fn watched<T>(seconds: f64, work: impl FnOnce(&Budget) -> T) -> T {
    let budget = Budget::new(seconds);
    if !std::io::stderr().is_terminal() {
        return work(&budget);
    }
    let width = std::cell::Cell::new(0);
    let show =
        |text: &str| _ = write!(std::io::stderr(), "\r{text:<0$}\r", width.replace(text.len()));
    let result = work(&budget.watch(|progress: &Progress| {
        if progress.seconds > QUIET_SECONDS {
            show(&format!("Solving: {}", words::progress(progress)));
        }
        ControlFlow::Continue(())
    }));
    if width.get() > 0 {
        show("");
    }
    result
}
