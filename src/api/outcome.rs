//! Outcomes, and their JSON form.

use serde::{Serialize, Serializer};

use super::levels::{Analysis, Generated, Pack};
use crate::format::error::Error;
use crate::puzzles::answer::Answer;
use crate::puzzles::counts::Integer;
use crate::words::notes::Note;

/// What a request comes to. It holds no timings, so a finished request always gives the same one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Outcome {
    /// For one puzzle.
    Puzzle(Answer),
    /// For a list of machines.
    Machines(Machines),
    /// For a pack of boards.
    Pack(Pack),
    /// For boards that were made to order.
    Generated(Generated),
    /// For a set of rules.
    Analysis(Box<Analysis>),
}

impl Outcome {
    /// The answer, if the request was for one puzzle.
    pub fn answer(&self) -> Option<&Answer> {
        if let Self::Puzzle(answer) = self { Some(answer) } else { None }
    }

    /// The machines' answers, if the request was for machines.
    pub fn machines(&self) -> Option<&Machines> {
        if let Self::Machines(machines) = self { Some(machines) } else { None }
    }

    /// The boards' answers, if the request was for a pack.
    pub fn pack(&self) -> Option<&Pack> {
        if let Self::Pack(pack) = self { Some(pack) } else { None }
    }

    /// The new boards, if the request was to generate some.
    pub fn generated(&self) -> Option<&Generated> {
        if let Self::Generated(generated) = self { Some(generated) } else { None }
    }

    /// The findings, if the request was to analyse rules.
    pub fn analysis(&self) -> Option<&Analysis> {
        if let Self::Analysis(analysis) = self { Some(analysis) } else { None }
    }

    /// What had to be decided, or was left out, to read the request.
    pub fn notes(&self) -> &[Note] {
        match self {
            Self::Puzzle(answer) => answer.notes(),
            Self::Machines(machines) => &machines.notes,
            Self::Pack(pack) => &pack.notes,
            Self::Generated(generated) => &generated.notes,
            Self::Analysis(analysis) => &analysis.notes,
        }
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
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
#[non_exhaustive]
pub struct Machines {
    /// One entry for each machine, or each line that looks like one.
    pub machines: Vec<MachineLine>,
    /// Lines of text, such as titles and comments, that held no machine.
    pub skipped: usize,
    /// What had to be decided, or was left out, to read the list.
    pub notes: Vec<Note>,
}

/// One machine of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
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

/// One of the two questions about a machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
pub enum Part {
    Lights,
    Joltage,
}

impl MachineLine {
    /// The answer for one part, if the line has that part.
    pub(crate) fn part(&self, part: Part) -> Option<&Answer> {
        match part {
            Part::Lights => self.lights.as_ref(),
            Part::Joltage => self.joltage.as_ref(),
        }
    }
}

impl Machines {
    /// The sum for one part, if every line has an answer for it.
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
}

/// One machine of a list. It has either an `error`, or both parts with null for one left out.
#[derive(Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify), tsify(rename = "MachineLine"))]
#[serde(rename_all = "camelCase")]
#[expect(clippy::option_option, reason = "a part may be absent, or null")]
struct MachineLineJson<'a> {
    /// Where it starts, from 1.
    line: usize,
    /// The last line of a machine that was wrapped.
    #[serde(skip_serializing_if = "Option::is_none")]
    joined_to: Option<u32>,
    #[cfg_attr(feature = "js", tsify(type = "LightsAnswer | null"))]
    #[serde(skip_serializing_if = "Option::is_none")]
    lights: Option<Option<&'a Answer>>,
    #[cfg_attr(feature = "js", tsify(type = "JoltageAnswer | null"))]
    #[serde(skip_serializing_if = "Option::is_none")]
    joltage: Option<Option<&'a Answer>>,
    #[cfg_attr(feature = "js", tsify(type = "Fault"))]
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a Error>,
}

impl Serialize for MachineLine {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_read = self.error.is_none();
        let json = MachineLineJson {
            line: self.line,
            joined_to: self.joined_to,
            lights: is_read.then_some(self.lights.as_ref()),
            joltage: is_read.then_some(self.joltage.as_ref()),
            error: self.error.as_deref(),
        };
        json.serialize(serializer)
    }
}

/// The answers for a list of machines. A total is null unless every line has an answer for it.
#[derive(Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify), tsify(rename = "Machines", missing_as_null))]
#[serde(rename_all = "camelCase")]
struct MachinesJson<'a> {
    machines: &'a [MachineLine],
    lights_total: Option<Integer>,
    joltage_total: Option<Integer>,
    /// Lines of text, such as titles, that held no machine.
    skipped: usize,
    /// What had to be decided, or was left out, to read the list.
    #[serde(skip_serializing_if = "<[Note]>::is_empty")]
    #[cfg_attr(feature = "js", tsify(optional))]
    notes: &'a [Note],
}

impl Serialize for Machines {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = MachinesJson {
            machines: &self.machines,
            lights_total: self.lights_total().map(Integer),
            joltage_total: self.joltage_total().map(Integer),
            skipped: self.skipped,
            notes: &self.notes,
        };
        json.serialize(serializer)
    }
}
