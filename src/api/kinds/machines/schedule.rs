//! Solves a list of machines in rounds.

use super::notes;
use crate::api::kind::Job;
use crate::api::outcome::{MachineLine, Machines, Outcome};
use crate::api::rounds::{Allowance, Drafts, is_unfinished, retry};
use crate::budget::Stop;
use crate::format::error::{Error, refuse};
use crate::format::machines::{Entry, Reader, check_lines, count_lines};
use crate::puzzles::answer::{Answer, Method, Status};
use crate::puzzles::machine::{Machine, refute, solve_joltage, solve_lights};
use crate::words::faults::MachineFault;

/// Machines between two reports of progress.
const REPORTED_EVERY: usize = 16;

/// A machine that needs more time.
struct Hard {
    /// Into the list.
    index: usize,
    machine: Machine,
}

/// The answers for every machine in `text`.
pub fn solve(text: &str, method: Option<Method>, job: Job) -> Result<Machines, Error> {
    let (mut list, mut hard) = first_round(text, method, job)?;
    if list.machines.is_empty() {
        return refuse(MachineFault::NoMachine);
    }
    // A hard machine may use up all the time, so the others get their reasons first.
    add_refutations(&mut list, text, |_| true, job);
    let were_hard: Vec<usize> = hard.iter().map(|machine| machine.index).collect();
    // Time that one machine does not need goes to another round.
    while !hard.is_empty() && job.budget.check().is_ok() {
        if let Some(report) = job.drafts {
            report(Outcome::Machines(list.clone()));
        }
        let before = hard.len();
        share_out(&mut list, &hard, method, job);
        hard.retain(|machine| needs_more(&list.machines[machine.index]));
        if hard.len() == before {
            break;
        }
    }
    if !were_hard.is_empty() {
        add_refutations(&mut list, text, |index| were_hard.binary_search(&index).is_ok(), job);
    }
    Ok(list)
}

/// Says why each impossible machine is, among those whose index `is_wanted`. That is slower than
/// finding it out, so it waits until every machine has had its turn.
fn add_refutations(list: &mut Machines, text: &str, is_wanted: impl Fn(usize) -> bool, job: Job) {
    let mut reader = Reader::new(text);
    let mut machine = Machine::default();
    for (index, line) in list.machines.iter_mut().enumerate() {
        let Some(answer) = &mut line.joltage else { continue };
        if answer.status() != Status::Unsolvable || !is_wanted(index) {
            continue;
        }
        if job.budget.spend(1000).is_err() {
            return;
        }
        while reader.next(&mut machine).is_some_and(|entry| entry.line < line.line) {}
        if let Some(refutation) = refute(&machine, job.budget) {
            answer.refute_by(refutation);
        }
    }
}

fn first_round(
    text: &str,
    method: Option<Method>,
    job: Job,
) -> Result<(Machines, Vec<Hard>), Error> {
    let budget = job.budget;
    let lines = count_lines(text.as_bytes());
    check_lines(lines)?;
    let mut machines = Vec::new();
    if machines.try_reserve_exact(lines).is_err() {
        return refuse(MachineFault::NoMemory);
    }
    let mut hard = Vec::new();
    let mut allowance = Allowance::of(job);
    let mut drafts = Drafts::new(job);
    let mut machine = Machine::default();
    let mut reader = Reader::new(text);
    while let Some(entry) = reader.next(&mut machine) {
        // The quick count knows only the usual line ends.
        check_lines(entry.line)?;
        let line = entry.line;
        let (lights, joltage) = if entry.error.is_some() {
            (None, None)
        } else if let Err(stop) = budget.spend(1000) {
            unsolved(&machine, stop)
        } else {
            let lights = budget.for_about(allowance.seconds, || solve_lights(&machine, budget));
            let joltage =
                budget.for_about(allowance.seconds, || solve_joltage(&machine, method, budget));
            if is_unfinished(lights.as_ref()) || is_unfinished(joltage.as_ref()) {
                hard.push(Hard { index: machines.len(), machine: machine.clone() });
                allowance.shrink();
            }
            (lights, joltage)
        };
        machines.push(line_of(entry, lights, joltage));
        if machines.len().is_multiple_of(REPORTED_EVERY) {
            budget.report_fraction(line as f64, lines as f64);
        }
        drafts.offer(lines, || Outcome::Machines(with_the_rest(machines.clone(), reader.clone())));
    }
    Ok((notes::list(machines, &reader), hard))
}

#[inline]
fn line_of(entry: Entry, lights: Option<Answer>, joltage: Option<Answer>) -> MachineLine {
    let joined_to = (entry.last_line > entry.line).then_some(entry.last_line as u32);
    MachineLine { line: entry.line, joined_to, lights, joltage, error: entry.error }
}

/// The parts of a machine that was not tried.
fn unsolved(machine: &Machine, stop: Stop) -> (Option<Answer>, Option<Answer>) {
    let stopped = || Answer::stopped(stop);
    (machine.lights.map(|_| stopped()), machine.targets.first().map(|_| stopped()))
}

/// A whole list, in which all that the `reader` has not reached yet is stopped.
#[cold]
fn with_the_rest(mut machines: Vec<MachineLine>, mut reader: Reader) -> Machines {
    let mut machine = Machine::default();
    while let Some(entry) = reader.next(&mut machine) {
        let is_read = entry.error.is_none();
        let (lights, joltage) =
            if is_read { unsolved(&machine, Stop::Cancelled) } else { (None, None) };
        machines.push(line_of(entry, lights, joltage));
    }
    notes::list(machines, &reader)
}

/// Gives each hard machine an equal share of the time that is left.
fn share_out(list: &mut Machines, hard: &[Hard], method: Option<Method>, job: Job) {
    let budget = job.budget;
    let mut drafts = Drafts::new(job);
    for (done, Hard { index, machine }) in hard.iter().enumerate() {
        budget.report_fraction(done as f64, hard.len() as f64);
        if budget.check().is_err() {
            return;
        }
        let line = &mut list.machines[*index];
        let waiting = hard.len() - done;
        let with_its_joltage = waiting + usize::from(is_unfinished(line.joltage.as_ref()));
        retry(&mut line.lights, || {
            budget.share(with_its_joltage, || solve_lights(machine, budget))
        });
        retry(&mut line.joltage, || {
            budget.share(waiting, || solve_joltage(machine, method, budget))
        });
        drafts.offer(list.machines.len(), || Outcome::Machines(list.clone()));
    }
}

fn needs_more(line: &MachineLine) -> bool {
    is_unfinished(line.lights.as_ref()) || is_unfinished(line.joltage.as_ref())
}
