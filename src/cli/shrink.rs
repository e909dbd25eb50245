//! The command `shrink`: halves a list down to a machine that a person's program gets wrong, and
//! then makes that machine smaller.

use std::borrow::Cow;
use std::io::{self, Write};
use std::time::Instant;

use serde_json::json;

use super::arguments::{Common, ShrinkFlags};
use super::check::{self, said_as_json};
use super::console::{self, Exit, Finished, print_json, say, warn};
use super::input;
use super::machines::warn_of_faults;
use super::program::{Failure, Program};
use crate::api::check::report::Difference;
use crate::api::kinds::Request;
use crate::api::kinds::machines::MachinesRequest;
use crate::api::outcome::Part;
use crate::api::tally::{self, PARTS};
use crate::api::{self, findings};
use crate::budget::Budget;
use crate::format::answers::Said;
use crate::format::answers::total::{self, Spot};
use crate::format::error::{Error, refuse};
use crate::format::machines::{on_lines, write};
use crate::limits::DEFAULT_SECONDS;
use crate::puzzles::answer::Answer;
use crate::puzzles::machine::shrink::{Solved, shrink};
use crate::puzzles::machine::{Machine, solve_joltage, solve_lights};
use crate::words::phrase::{Quote, english};
use crate::words::terminal::{Shrinking, Terminal};

/// A smaller machine may take this many times as long as the first, and a second more.
const PATIENCE: f64 = 5.0;

/// A machine that has both parts, and our proved answers to them.
#[derive(Clone)]
struct Known {
    machine: Machine,
    answers: [Answer; 2],
}

impl Known {
    fn new(machine: Machine) -> Option<Self> {
        let budget = Budget::new(DEFAULT_SECONDS);
        let answers = [solve_lights(&machine, &budget)?, solve_joltage(&machine, None, &budget)?];
        answers.iter().all(Answer::minimal).then_some(Self { machine, answers })
    }
}

fn solved(machine: &Machine) -> Option<Solved> {
    Solved::new(machine, &Budget::new(DEFAULT_SECONDS))
}

fn total(list: &[Known], part: Part) -> u128 {
    list.iter().filter_map(|known| known.answers[part as usize].total()).sum()
}

fn as_text(list: &[Known]) -> String {
    list.iter().map(|known| write::machine(&known.machine) + "\n").collect()
}

/// The person's program, once it is known where it prints its total.
struct Trial<'a> {
    program: Program<'a>,
    part: Part,
    spot: Spot,
    seconds: f64,
    runs: usize,
}

/// What a program gave as one part's total for the whole list.
#[derive(Clone, Copy)]
struct Total {
    part: Part,
    spot: Spot,
    theirs: Said,
    ours: u128,
}

impl Total {
    fn is_right(self) -> bool {
        self.theirs.is(Some(self.ours))
    }

    fn distance(self) -> f64 {
        self.theirs.number().map_or(f64::MAX, |number| (number - self.ours as f64).abs())
    }
}

/// Machines on which the program is wrong, and what it says of them.
struct Wrong {
    list: Vec<Known>,
    theirs: Said,
}

/// Runs the command.
pub fn run(flags: &ShrinkFlags, common: Common, out: &mut impl Write) -> Result<Finished, Error> {
    let seconds = api::seconds(common.time_limit)?;
    let Some(list) = read(flags, common)? else {
        return Ok(Finished { exit: Exit::BadInput, printed: Ok(()) });
    };
    let program = Program::new(&flags.program)?;
    warn(Shrinking::Running { machines: list.len() });
    let printed = program.run(&as_text(&list), seconds)?;
    let Total { part, spot, theirs, ours } =
        find_total(&printed, &list, flags.part.map(check::part))?;
    let mut trial = Trial { program, part, spot, seconds, runs: 1 };
    warn(Shrinking::Totals { part: tally::name(part), theirs: findings::said(theirs), ours });
    if theirs.is(Some(ours)) {
        let printed = if common.json {
            print_json(
                out,
                &json!({"machine": null, "yours": said_as_json(theirs), "ours": said_as_json(theirs), "part": part as u8 + 1}),
            )
        } else {
            say(out, Shrinking::Right { part: tally::name(part), machines: list.len() })
        };
        return Ok(Finished { exit: Exit::Solved, printed });
    }
    let had_several = list.len() > 1;
    let mut wrong = trial.halve(Wrong { list, theirs })?;
    if wrong.list.len() == 1 {
        trial.reduce(&mut wrong);
    }
    if had_several && wrong.theirs == theirs && theirs != Said::NoSolution {
        warn(Shrinking::NeverChanged);
    }
    Ok(Finished { exit: Exit::NoSolution, printed: print(out, &wrong, part, common.json) })
}

/// The machines that can be solved, each with both parts. `None` if a line cannot be read.
fn read(flags: &ShrinkFlags, common: Common) -> Result<Option<Vec<Known>>, Error> {
    let text = input::read(Some(&flags.file), Terminal::TheMachines)?;
    let request = Request::from(MachinesRequest::new().text(&text));
    let outcome = console::solve(Cow::Owned(request), common)?.outcome;
    let Some(lines) = outcome.machines().filter(|list| !warn_of_faults(list)) else {
        return Ok(None);
    };
    let mut list = Vec::new();
    for (line, machine) in
        lines.machines.iter().zip(on_lines(&text, lines.machines.iter().map(|line| line.line)))
    {
        let known = match (&line.lights, &line.joltage) {
            _ if !line.lights.iter().chain(&line.joltage).all(Answer::minimal) => None,
            (Some(lights), Some(joltage)) => {
                Some(Known { machine, answers: [lights.clone(), joltage.clone()] })
            }
            _ => solved(&machine)
                .and_then(|solved| Known::new(solved.machine_of_width(machine.width))),
        };
        list.extend(known);
    }
    match lines.machines.len() - list.len() {
        0 => {}
        _ if list.is_empty() => return refuse(Shrinking::NothingToRun),
        count => warn(Shrinking::LeftOut { count }),
    }
    Ok(Some(list))
}

/// Without a `part`, it is usually that of part 2.
fn find_total(printed: &str, list: &[Known], part: Option<Part>) -> Result<Total, Error> {
    let totals = PARTS.map(|part| total(list, part));
    let [lights, joltage] = PARTS.map(|part| {
        let spot = total::find(printed, part as usize, totals, list.len())?;
        Some(Total { part, spot, theirs: spot.read(printed)?, ours: totals[part as usize] })
    });
    let found = match (part, lights, joltage) {
        (Some(Part::Lights), ..) | (None, _, None) => lights,
        (None, Some(first), Some(second)) => {
            Some(if is_for_lights(first, second) { first } else { second })
        }
        _ => joltage,
    };
    found.ok_or_else(|| match printed.lines().rfind(|line| !line.trim().is_empty()) {
        Some(line) => Error::new(Shrinking::NoNumber { last_line: Quote::new(line) }),
        None => Error::new(Shrinking::NoOutput),
    })
}

/// Whether the program prints part 1 alone, or is wrong only there.
fn is_for_lights(lights: Total, joltage: Total) -> bool {
    let are_both_named = lights.spot.is_named && joltage.spot.is_named;
    if lights.theirs == joltage.theirs && !are_both_named {
        return lights.spot.is_named
            || (!joltage.spot.is_named && lights.distance() < joltage.distance());
    }
    let is_near = 2.0 * lights.distance() <= lights.ours as f64;
    let is_a_total = lights.spot.is_named || (is_near && lights.spot.is_just_before(joltage.spot));
    is_a_total && joltage.is_right() && !lights.is_right()
}

impl Trial<'_> {
    /// What the program says of a list, if that is wrong.
    fn wrong_on(&mut self, list: &[Known]) -> Result<Option<Wrong>, Failure> {
        self.runs += 1;
        let printed = self.program.run(&as_text(list), self.seconds)?;
        let Some(theirs) = self.spot.read(&printed) else {
            return Err(Failure::from_run(Shrinking::NoTotalThisTime));
        };
        let is_right = theirs.is(Some(total(list, self.part)));
        Ok((!is_right).then(|| Wrong { list: list.to_vec(), theirs }))
    }

    /// Leaves out ever smaller shares of the list. More than one machine stays only if the program
    /// is right on each alone.
    fn halve(&mut self, mut wrong: Wrong) -> Result<Wrong, Failure> {
        let mut share = wrong.list.len().div_ceil(2);
        while wrong.list.len() > 1 {
            let list = &wrong.list;
            let without =
                |start: usize| [&list[..start], &list[list.len().min(start + share)..]].concat();
            let mut trials =
                (0..list.len()).step_by(share).map(|start| self.wrong_on(&without(start)));
            match trials.find_map(Result::transpose).transpose()? {
                Some(smaller) => {
                    wrong = smaller;
                    share = share.min(wrong.list.len().div_ceil(2));
                    warn(Shrinking::Narrowed { machines: wrong.list.len(), runs: self.runs });
                }
                None if share == 1 => break,
                None => share = share.div_ceil(2),
            }
        }
        Ok(wrong)
    }

    /// Makes the one machine smaller. A smaller one on which the program fails in another way is
    /// passed over, since it may be outside what the program expects.
    fn reduce(&mut self, wrong: &mut Wrong) {
        let start = Instant::now();
        let _ = self.wrong_on(&wrong.list);
        self.seconds = self.seconds.min((1.0 + PATIENCE * start.elapsed().as_secs_f64()).ceil());
        let mut failures = Vec::new();
        let ended = shrink(wrong.list[0].machine.clone(), solved, |machine| {
            let Some(known) = Known::new(machine.clone()) else { return Ok(false) };
            match self.wrong_on(&[known]) {
                Ok(Some(smaller)) => {
                    *wrong = smaller;
                    warn(Shrinking::Reduced { machine: write::machine(machine), runs: self.runs });
                    return Ok(true);
                }
                Ok(None) => {}
                Err(failure) if failure.is_fatal => return Err(failure.error),
                Err(failure) => failures.push((write::machine(machine), *failure.error.fault)),
            }
            Ok(false)
        });
        let count = failures.len();
        if let Some((machine, fault)) = failures.pop() {
            warn(Shrinking::PassedOver { count, machine, fault });
        }
        if let Err(error) = ended {
            warn(*error.fault);
        }
    }
}

fn print(
    out: &mut impl Write,
    Wrong { list, theirs }: &Wrong,
    part: Part,
    json: bool,
) -> io::Result<()> {
    let ours = total(list, part);
    let text = as_text(list);
    if json {
        let [yours, ours] = [*theirs, Said::Presses(ours)].map(said_as_json);
        let found = json!({"machine": text.trim_end(), "yours": yours, "ours": ours, "part": part as u8 + 1});
        return print_json(out, &found);
    }
    write!(out, "{text}")?;
    let Known { machine, answers } = &list[0];
    let difference =
        Difference { index: 0, machine: machine.clone(), theirs: *theirs, ours: Some(ours) };
    say(
        out,
        Terminal::Entry {
            name: tally::name(part),
            value: findings::verdict(&difference, true).into(),
        },
    )?;
    match answers[part as usize].presses() {
        Some(presses) if list.len() == 1 => {
            writeln!(
                out,
                "  {}",
                english(Terminal::Press { buttons: tally::presses(machine, presses).into() })
            )
        }
        _ => say(out, Shrinking::OnlyTogether),
    }
}
