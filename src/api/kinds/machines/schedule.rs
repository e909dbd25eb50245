//! Solves a list of machines in rounds.

use super::notes;
use super::share::Share;
use crate::api::kind::SolveContext;
use crate::api::outcome::{MachineLine, Machines, Outcome};
use crate::api::rounds::{Allowance, Drafts, batch_len, is_unfinished, keep_better, with_share};
use crate::budget::{Budget, Stop};
use crate::format::error::{Error, refuse};
use crate::format::machines::{Entry, Reader, check_lines, count_lines};
use crate::puzzles::answer::{Answer, Method, Status};
use crate::puzzles::machine::{Machine, refute, solve_joltage, solve_lights};
use crate::words::faults::MachineFault;

/// Machines between two reports of progress.
const REPORTED_EVERY: usize = 16;

/// A machine that needs more time.
struct Hard {
    /// The machine's index in the list.
    index: usize,
    machine: Machine,
}

/// Gives machines their first turn.
#[derive(Clone, Copy)]
struct FirstTurn {
    method: Option<Method>,
    allowance: Allowance,
}

impl FirstTurn {
    #[inline]
    fn line(&mut self, entry: Entry, machine: &Machine, budget: &Budget) -> MachineLine {
        if entry.error.is_some() {
            return line_of(entry, None, None);
        }
        if let Err(stop) = budget.spend(1000) {
            return untried(entry, machine, stop);
        }
        let seconds = self.allowance.seconds;
        let lights = budget.for_about(seconds, || solve_lights(machine, budget));
        let joltage = budget.for_about(seconds, || solve_joltage(machine, self.method, budget));
        let line = line_of(entry, lights, joltage);
        if needs_more(&line) {
            self.allowance.shrink();
        }
        line
    }
}

/// The answers for the machines in `text`. Those that are not in the `share` are stopped.
pub fn solve(
    text: &str,
    method: Option<Method>,
    share: Share,
    context: SolveContext,
) -> Result<Machines, Error> {
    let mut list = first_round(text, method, share, context)?;
    if list.machines.is_empty() {
        return refuse(MachineFault::NoMachine);
    }
    // A hard machine may use up all the time, so the others get their reasons first.
    add_refutations(&mut list, text, |_| true, context);
    let mut hard = hard_ones(&list, text, share, context);
    let were_hard: Vec<usize> = hard.iter().map(|machine| machine.index).collect();
    // Time that one machine does not need goes to another round.
    while !hard.is_empty() && context.budget.check().is_ok() {
        if let Some(report) = context.drafts {
            report(Outcome::Machines(list.clone()));
        }
        let before = hard.len();
        share_out(&mut list, &hard, method, context);
        hard.retain(|machine| needs_more(&list.machines[machine.index]));
        if hard.len() == before {
            break;
        }
    }
    if !were_hard.is_empty() {
        add_refutations(&mut list, text, |index| were_hard.binary_search(&index).is_ok(), context);
    }
    Ok(list)
}

/// Says why each impossible machine is, among those whose index `is_wanted`. That is slower than
/// finding it out, so it waits until every machine has had its turn.
fn add_refutations(
    list: &mut Machines,
    text: &str,
    is_wanted: impl Fn(usize) -> bool,
    context: SolveContext,
) {
    let mut reader = Reader::new(text);
    let mut machine = Machine::default();
    for (index, line) in list.machines.iter_mut().enumerate() {
        let Some(answer) = &mut line.joltage else { continue };
        if answer.status() != Status::Unsolvable || !is_wanted(index) {
            continue;
        }
        if context.budget.spend(1000).is_err() {
            return;
        }
        reader.read_line(line.line, &mut machine);
        if let Some(refutation) = refute(&machine, context.budget) {
            answer.refute_by(refutation);
        }
    }
}

/// The machines that need more time, while there is any.
fn hard_ones(list: &Machines, text: &str, share: Share, context: SolveContext) -> Vec<Hard> {
    let mut reader = Reader::new(text);
    let mut machine = Machine::default();
    let mut hard = Vec::new();
    for (index, line) in list.machines.iter().enumerate() {
        if needs_more(line) && share.has(index) {
            if context.budget.spend(1000).is_err() {
                break;
            }
            reader.read_line(line.line, &mut machine);
            hard.push(Hard { index, machine: machine.clone() });
        }
    }
    hard
}

fn first_round(
    text: &str,
    method: Option<Method>,
    share: Share,
    context: SolveContext,
) -> Result<Machines, Error> {
    let budget = context.budget;
    let lines = count_lines(text.as_bytes());
    check_lines(lines)?;
    let mut machines = Vec::new();
    if machines.try_reserve_exact(lines).is_err() {
        return refuse(MachineFault::NoMemory);
    }
    let mut turn = FirstTurn { method, allowance: Allowance::new(context) };
    let mut drafts = Drafts::new(context);
    let mut machine = Machine::default();
    let mut reader = Reader::new(text);
    while let Some(entry) = reader.next(&mut machine) {
        // The quick count knows only the usual line ends.
        check_lines(entry.line)?;
        let line = entry.line;
        machines.push(if share.has(machines.len()) {
            turn.line(entry, &machine, budget)
        } else {
            untried(entry, &machine, Stop::Cancelled)
        });
        if machines.len().is_multiple_of(REPORTED_EVERY) {
            budget.report_fraction(line as f64, lines as f64);
        }
        drafts.offer(lines, || Outcome::Machines(with_the_rest(machines.clone(), reader.clone())));
        if budget.threads_now() > 1 && share == Share::WHOLE {
            on_all_threads(&mut reader, lines, turn, &mut machines, budget);
            check_lines(machines.last().map_or(0, |last| last.line))?;
        }
    }
    Ok(notes::list(machines, &reader))
}

/// The rest of the first round. Only reading tells where a batch ends, so each thread in turn skims
/// one. It reads that again as it solves it, which is quicker than keeping the machines.
fn on_all_threads(
    reader: &mut Reader,
    lines: usize,
    turn: FirstTurn,
    machines: &mut Vec<MachineLine>,
    budget: &Budget,
) {
    let len = batch_len(lines);
    let mut skimmed = Machine::default();
    let batches = std::iter::from_fn(|| {
        let start = reader.clone();
        let count = std::iter::from_fn(|| reader.next(&mut skimmed)).take(len).count();
        (count > 0).then_some(start)
    });
    let worker = || {
        let mut turn = turn;
        let mut machine = Machine::default();
        move |mut reader: Reader, budget: &Budget| -> Vec<MachineLine> {
            let next = || Some(turn.line(reader.next(&mut machine)?, &machine, budget));
            std::iter::from_fn(next).take(len).collect()
        }
    };
    // It ends early only for a list that is too long, which the caller refuses.
    let _ = budget.spread(batches, worker, |mut solved| {
        let line = solved.last().map_or(0, |last| last.line);
        machines.append(&mut solved);
        budget.report_fraction(line as f64, lines as f64);
        check_lines(line).or(Err(Stop::Memory))
    });
}

#[inline]
fn line_of(entry: Entry, lights: Option<Answer>, joltage: Option<Answer>) -> MachineLine {
    let joined_to = (entry.last_line > entry.line).then_some(entry.last_line as u32);
    MachineLine { line: entry.line, joined_to, lights, joltage, error: entry.error }
}

fn untried(entry: Entry, machine: &Machine, stop: Stop) -> MachineLine {
    if entry.error.is_some() {
        return line_of(entry, None, None);
    }
    let stopped = || Answer::stopped(stop);
    line_of(entry, machine.lights.map(|_| stopped()), machine.targets.first().map(|_| stopped()))
}

/// A whole list, in which all that the `reader` has not reached yet is stopped.
#[cold]
fn with_the_rest(mut machines: Vec<MachineLine>, mut reader: Reader) -> Machines {
    let mut machine = Machine::default();
    while let Some(entry) = reader.next(&mut machine) {
        machines.push(untried(entry, &machine, Stop::Cancelled));
    }
    notes::list(machines, &reader)
}

/// Gives each hard machine an equal share of the time that is left.
fn share_out(list: &mut Machines, hard: &[Hard], method: Option<Method>, context: SolveContext) {
    let budget = context.budget;
    let mut drafts = Drafts::new(context);
    let threads = budget.threads_now();
    let unfinished = |Hard { index, .. }: &Hard| {
        let line = &list.machines[*index];
        [&line.lights, &line.joltage].map(|part| is_unfinished(part.as_ref()))
    };
    let unfinished: Vec<[bool; 2]> = hard.iter().map(unfinished).collect();
    let solve = |done: usize, budget: &Budget| {
        budget.check()?;
        let machine = &hard[done].machine;
        let [needs_lights, needs_joltage] = unfinished[done];
        with_share(hard.len() - done, threads, budget, || {
            let parts = 1 + usize::from(needs_joltage);
            let lights =
                needs_lights.then(|| budget.share(parts, || solve_lights(machine, budget)));
            let joltage = needs_joltage.then(|| solve_joltage(machine, method, budget));
            Ok((done, lights.flatten(), joltage.flatten()))
        })
    };
    // A stop leaves the earlier answers.
    let _ = budget.spread(
        0..hard.len(),
        || solve,
        |result| {
            let (done, lights, joltage) = result?;
            let line = &mut list.machines[hard[done].index];
            keep_better(&mut line.lights, lights);
            keep_better(&mut line.joltage, joltage);
            budget.report_fraction((done + 1) as f64, hard.len() as f64);
            drafts.offer(list.machines.len(), || Outcome::Machines(list.clone()));
            Ok(())
        },
    );
}

#[inline]
fn needs_more(line: &MachineLine) -> bool {
    is_unfinished(line.lights.as_ref()) || is_unfinished(line.joltage.as_ref())
}
