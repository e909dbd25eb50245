//! Chooses the messages for a list of machines.

use super::outcome::{MachineLine, Machines, Part};
use crate::explain::impossible;
use crate::format::machines::{on_lines, write};
use crate::puzzles::answer::{Answer, Status};
use crate::puzzles::counts::Counts;
use crate::puzzles::machine::Machine;
use crate::words::answers::{Impossible, Tally};
use crate::words::phrase::Phrase;

/// Part 1, then part 2.
pub const PARTS: [Part; 2] = [Part::Lights, Part::Joltage];

/// "Part 1 (lights)".
pub fn name(part: Part) -> Phrase {
    match part {
        Part::Lights => Tally::Lights.into(),
        Part::Joltage => Tally::Joltage.into(),
    }
}

/// Every answer of a list, of both parts.
pub fn answers(list: &Machines) -> impl Iterator<Item = &Answer> {
    list.machines.iter().flat_map(|line| line.lights.iter().chain(&line.joltage))
}

/// How many lines were read and skipped.
pub fn reading(list: &Machines) -> Tally {
    Tally::Read { machines: list.machines.len(), skipped: list.skipped }
}

/// Why a total is missing or not final, if it is.
pub fn caveat(list: &Machines, part: Part) -> Option<Tally> {
    let lacks_total = |line: &&MachineLine| line.part(part).and_then(Answer::total).is_none();
    let lacks_proof = |line: &&MachineLine| !line.part(part).is_some_and(Answer::minimal);
    let lines = || list.machines.iter();
    let unproved = lines().find(lacks_proof)?;
    let machine = lines().find(lacks_total).unwrap_or(unproved);
    let line = machine.line;
    Some(match (machine.part(part).map(Answer::status), part) {
        _ if machine.error.is_some() => Tally::Unreadable { line },
        (None, Part::Lights) => Tally::WithoutLights { line },
        (None, Part::Joltage) => Tally::WithoutTargets { line },
        (Some(Status::Unsolvable), _) => Tally::Impossible { line },
        (Some(Status::Solved), _) => Tally::Unproved { line },
        (Some(Status::Stopped), _) => Tally::Unfinished { line },
    })
}

/// Why machines of the `list` that `text` came to are impossible, for the first `most` of those.
pub fn reasons(text: &str, list: &Machines, most: usize) -> Vec<Impossible> {
    let is_impossible = |answer: &Answer| answer.status() == Status::Unsolvable;
    let has_no_solution =
        |line: &&MachineLine| line.lights.iter().chain(&line.joltage).any(is_impossible);
    let lines: Vec<&MachineLine> =
        list.machines.iter().filter(has_no_solution).take(most).collect();
    let mut reasons = Vec::new();
    for (line, machine) in lines.iter().zip(on_lines(text, lines.iter().map(|line| line.line))) {
        for part in PARTS {
            if let Some(reason) =
                line.part(part).and_then(|answer| impossible::reason(&machine, answer))
            {
                reasons.push(Impossible::OnLine {
                    line: line.line,
                    part: name(part),
                    reason: reason.into(),
                });
            }
        }
    }
    reasons
}

/// One part of a machine, for a table.
pub fn total(answer: Option<&Answer>) -> Tally {
    let Some(answer) = answer else { return Tally::Absent };
    match answer.total() {
        Some(total) if answer.minimal() => Tally::Exactly { total },
        Some(total) => Tally::AtMost { total },
        None if answer.status() == Status::Unsolvable => Tally::NoSolution,
        None => Tally::Stopped,
    }
}

/// `(1,3) ×2, (0,2) ×1`, leaving out the buttons that are not pressed.
pub fn presses(machine: &Machine, presses: &Counts) -> Tally {
    let mut buttons = Vec::new();
    for (&button, times) in machine.buttons.iter().zip(presses.iter()) {
        if times > 0 {
            buttons.push(Tally::Button { lights: write::button(button), times }.into());
        }
    }
    if buttons.is_empty() { Tally::NoButton } else { Tally::Buttons { buttons } }
}
