//! Solves a list of machines, so that no hard one starves the others.

use super::outcome::{MachineLine, Machines, Outcome};
use super::request::MachinesRequest;
use crate::algebra::bytes;
use crate::budget::{Budget, Stop};
use crate::format::error::{Error, refuse};
use crate::format::machines::Reader;
use crate::format::rules::read_choice;
use crate::format::text::grouped;
use crate::puzzles::answer::{Answer, Method};
use crate::puzzles::machine::Machine;

pub const MAX_LINES: usize = 1_000_000;
pub const METHODS: [(&str, Option<Method>); 3] =
    [("auto", None), ("parity", Some(Method::Parity)), ("lattice", Some(Method::Lattice))];

/// Line ends, less one that ends the text.
pub fn count_lines(text: &[u8]) -> usize {
    let count = |end: u8| bytes::count(text, |byte| byte == end);
    let ends = Some(count(b'\n')).filter(|&ends| ends > 0).unwrap_or_else(|| count(b'\r'));
    ends + usize::from(!matches!(text.last(), Some(b'\n' | b'\r')))
}

pub fn check_lines(lines: usize) -> Result<(), Error> {
    if lines > MAX_LINES {
        refuse!("the text is past the limit of {} lines", grouped(MAX_LINES))
    } else {
        Ok(())
    }
}

pub fn solve(
    request: &MachinesRequest,
    seconds: f64,
    drafts: Option<&dyn Fn(Outcome)>,
    budget: &Budget,
) -> Result<Machines, Error> {
    let method = read_choice("method", request.method.as_deref().unwrap_or("auto"), &METHODS)?;
    let text = request.text.as_deref().unwrap_or_default();
    let lines = count_lines(text.as_bytes());
    check_lines(lines)?;
    let mut list = Machines { machines: Vec::new(), skipped: 0 };
    list.machines
        .try_reserve_exact(lines)
        .map_err(|_| Error::new("there is not enough memory for this list"))?;

    // In the first round a machine gets a hundredth of the time, and less once others have used theirs.
    let (mut allowance, mut hard) = (seconds / 100.0, Vec::new());
    let (mut reader, mut machine) = (Reader::new(text), Machine::default());
    let mut place = reader.clone();
    while let Some(entry) = reader.next(&mut machine) {
        check_lines(entry.line)?;
        let joined_to = (entry.last_line > entry.line).then_some(entry.last_line as u32);
        let (mut lights, mut joltage) = (None, None);
        if entry.error.is_none() {
            if let Err(stop) = budget.spend(1000) {
                lights = machine.lights.map(|_| Answer::stopped(stop));
                joltage = machine.targets.first().map(|_| Answer::stopped(stop));
            } else {
                lights = budget.for_about(allowance, || machine.solve_lights(budget));
                joltage = budget.for_about(allowance, || machine.solve_joltage(method, budget));
                if is_unfinished(lights.as_ref()) || is_unfinished(joltage.as_ref()) {
                    hard.push((list.machines.len(), place));
                    allowance *= 0.75;
                }
            }
        }
        list.machines.push(MachineLine {
            line: entry.line,
            joined_to,
            lights,
            joltage,
            error: entry.error.map(Box::new),
        });
        if list.machines.len().is_multiple_of(16) {
            budget.report_fraction(entry.line as f64, lines as f64);
        }
        place = reader.clone();
    }
    list.skipped = reader.skipped;
    if list.machines.is_empty() {
        return refuse!(
            "there is no machine in the text; one looks like [.##.] (3) (1,3) (2) (2,3) (0,2) (0,1) {{3,5,4,7}}"
        );
    }

    // The hard ones share what is left. Time that one does not need goes to another round.
    while !hard.is_empty() && budget.check().is_ok() {
        drafts.inspect(|drafts| drafts(Outcome::Machines(list.clone())));
        let count = hard.len();
        let mut waiting = count;
        hard.retain(|(index, place)| {
            let line = &mut list.machines[*index];
            budget.report_fraction((count - waiting) as f64, count as f64);
            if budget.check().is_ok() && place.clone().next(&mut machine).is_some() {
                let jobs = waiting + usize::from(is_unfinished(line.joltage.as_ref()));
                retry(&mut line.lights, || budget.share(jobs, || machine.solve_lights(budget)));
                retry(&mut line.joltage, || {
                    budget.share(waiting, || machine.solve_joltage(method, budget))
                });
            }
            waiting -= 1;
            is_unfinished(line.lights.as_ref()) || is_unfinished(line.joltage.as_ref())
        });
        if hard.len() == count {
            break;
        }
    }
    Ok(list)
}

#[inline]
fn is_unfinished(answer: Option<&Answer>) -> bool {
    answer.is_some_and(|answer| !answer.is_final() && answer.reason() != Some(Stop::Memory))
}

/// Solves an unfinished part again, and keeps the better answer.
fn retry(part: &mut Option<Answer>, solve: impl FnOnce() -> Option<Answer>) {
    if is_unfinished(part.as_ref()) {
        let rank = |answer: &Answer| (!answer.is_final(), answer.total().unwrap_or(u128::MAX));
        *part = solve().into_iter().chain(part.take()).min_by_key(rank);
    }
}
