//! Outcomes, and their JSON form.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use crate::format::error::Error;
use crate::format::text::counted;
use crate::puzzles::answer::Answer;
use crate::puzzles::counts::Exact;

/// What a request comes to. It holds no timings, so a finished request always gives the same one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Outcome {
    /// For lights, Hanoi and rivers.
    Puzzle(Answer),
    /// For a list of machines.
    Machines(Machines),
}

impl Outcome {
    /// The answer, unless the request was for machines.
    pub fn answer(&self) -> Option<&Answer> {
        if let Self::Puzzle(answer) = self { Some(answer) } else { None }
    }

    /// The machines' answers, if the request was for machines.
    pub fn machines(&self) -> Option<&Machines> {
        if let Self::Machines(machines) = self { Some(machines) } else { None }
    }
}

/// The answers for a list of machines.
///
/// ```
/// use lamplighter::{MachinesRequest, solve};
///
/// let text = "[.##.] (3) (1,3) (2) (2,3) (0,2) (0,1) {3,5,4,7}";
/// let outcome = solve(&MachinesRequest::new().text(text).into())?;
/// let machines = outcome.machines().unwrap();
/// assert_eq!((machines.lights_total(), machines.joltage_total()), (Some(2), Some(10)));
/// # Ok::<(), lamplighter::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Machines {
    /// One entry for each machine, or each line that looks like one.
    pub machines: Vec<MachineLine>,
    /// Lines of text, such as titles and comments, that held no machine.
    pub skipped: usize,
}

/// One machine of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MachineLine {
    /// Where it starts, from 1.
    pub line: usize,
    /// Where it ends, if it was wrapped over several lines and joined.
    pub joined_to: Option<u32>,
    /// Part 1, unless the line has no lights.
    pub lights: Option<Answer>,
    /// Part 2, unless the line has no targets.
    pub joltage: Option<Answer>,
    /// Why the line could not be read. It then has neither part.
    pub error: Option<Box<Error>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Lights,
    Joltage,
}

impl Part {
    pub const BOTH: [Self; 2] = [Self::Lights, Self::Joltage];

    pub fn name(self) -> &'static str {
        if self == Self::Lights { "Part 1 (lights)" } else { "Part 2 (joltage)" }
    }
}

impl MachineLine {
    pub(crate) fn part(&self, part: Part) -> Option<&Answer> {
        if part == Part::Lights { self.lights.as_ref() } else { self.joltage.as_ref() }
    }

    /// Whether it is unreadable, impossible or unfinished.
    pub(crate) fn has_problem(&self) -> bool {
        self.error.is_some()
            || self.lights.iter().chain(&self.joltage).any(|answer| !answer.minimal())
    }
}

impl Machines {
    pub(crate) fn total(&self, part: Part) -> Option<u128> {
        self.machines.iter().map(|machine| machine.part(part)?.total()).sum()
    }

    /// The sum for part 1, if every line has an answer for it.
    pub fn lights_total(&self) -> Option<u128> {
        self.total(Part::Lights)
    }

    /// The sum for part 2, if every line has an answer for it.
    pub fn joltage_total(&self) -> Option<u128> {
        self.total(Part::Joltage)
    }

    /// How many lines were read, skipped and joined.
    pub(crate) fn reading(&self) -> String {
        let joins = self.machines.iter().filter(|line| line.joined_to.is_some()).count();
        let joins = if joins > 0 {
            format!(" Joined {}.", counted(joins, "wrapped machine"))
        } else {
            String::new()
        };
        format!(
            "Read {}, and skipped {}.{joins}",
            counted(self.machines.len(), "machine"),
            counted(self.skipped, "other line")
        )
    }

    /// Why a total is missing or not proved, if it is.
    pub(crate) fn caveat(&self, part: Part) -> Option<String> {
        let doubtful = |machine: &&MachineLine| !machine.part(part).is_some_and(Answer::minimal);
        let missing = self
            .machines
            .iter()
            .find(|machine| machine.part(part).and_then(Answer::total).is_none());
        let machine = missing.or_else(|| self.machines.iter().find(doubtful))?;
        let fault = match machine.part(part) {
            _ if machine.error.is_some() => "cannot be read",
            None if part == Part::Lights => "has no lights",
            None => "has no targets",
            Some(answer) if answer.is_final() => "has no solution",
            Some(answer) if answer.total().is_some() => "is not proved the fewest",
            Some(_) => "was not finished",
        };
        Some(format!("line {} {fault}", machine.line))
    }
}

impl Serialize for MachineLine {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let len = 3 + usize::from(self.joined_to.is_some()) - usize::from(self.error.is_some());
        let mut fields = serializer.serialize_struct("MachineLine", len)?;
        fields.serialize_field("line", &self.line)?;
        if let Some(last) = self.joined_to {
            fields.serialize_field("joinedTo", &last)?;
        }
        if let Some(error) = &self.error {
            fields.serialize_field("error", error)?;
        } else {
            fields.serialize_field("lights", &self.lights)?;
            fields.serialize_field("joltage", &self.joltage)?;
        }
        fields.end()
    }
}

impl Serialize for Machines {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Machines", 4)?;
        fields.serialize_field("machines", &self.machines)?;
        fields.serialize_field("lightsTotal", &self.lights_total().map(Exact))?;
        fields.serialize_field("joltageTotal", &self.joltage_total().map(Exact))?;
        fields.serialize_field("skipped", &self.skipped)?;
        fields.end()
    }
}
