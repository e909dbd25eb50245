//! How well one way to read a log fits our answers.

use crate::api::outcome::Part;

use crate::format::answers::Said;
use crate::format::answers::column::Column;
use crate::format::answers::label::{self, Label};
use crate::format::answers::scan::{Log, Word};

/// Among so few answers, all may well be far off.
pub const FEW: usize = 3;
/// Among so many, half do not agree by chance.
const MANY: usize = 12;
/// An answer from here up is seldom hit by chance.
const TELLING: u128 = 20;

/// For each machine, our answer if it is proved. The inner `None` is no solution.
pub type Answers = Vec<Option<Option<u128>>>;

/// What a log may be held against.
pub struct Ours {
    pub lights: Answers,
    pub joltage: Answers,
    /// The fewest toggles that make each counter odd or even as its target is.
    pub parities: Answers,
}

impl Ours {
    /// Our answers to one part.
    pub fn answers(&self, part: Part) -> &Answers {
        match part {
            Part::Lights => &self.lights,
            Part::Joltage => &self.joltage,
        }
    }
}

/// How well a column fits some answers. The better fit is the greater.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fit {
    pub agreed: usize,
    /// Those that agree, or are off by no more than a search that misses the best would be.
    pub near: usize,
    pub compared: usize,
    /// Those for which the program reports a failure. They say nothing of how the log is read.
    failed: usize,
    /// How many answers agree, and are too large to do so by chance.
    telling: usize,
    /// How far the numbers are from ours in all, in doublings.
    doublings: std::cmp::Reverse<u32>,
}

impl Fit {
    fn new(column: &Column, log: &Log, answers: &Answers) -> Self {
        let mut fit = Self::default();
        for (machine, theirs, _) in column.answers(log) {
            let Some(ours) = answers[machine] else { continue };
            let is_near = |(theirs, ours): (f64, u128)| {
                (theirs - ours as f64).abs() <= (ours as f64 / 4.0).max(1.0)
            };
            let bits = |number: u128| number.saturating_add(1).ilog2();
            if let (Said::Presses(theirs), Some(ours)) = (theirs, ours) {
                fit.doublings.0 += bits(theirs).abs_diff(bits(ours));
            }
            fit.compared += 1;
            fit.telling += usize::from(theirs.is(ours) && ours >= Some(TELLING));
            fit.failed += usize::from(theirs == Said::NoSolution && ours.is_some());
            fit.agreed += usize::from(theirs.is(ours));
            fit.near +=
                usize::from(theirs.is(ours) || theirs.number().zip(ours).is_some_and(is_near));
        }
        fit
    }

    /// How many answers are numbers, and not reports of a failure.
    pub fn numbers(self) -> usize {
        self.compared - self.failed
    }

    /// Whether most are near.
    pub fn follows(self) -> bool {
        4 * self.near >= 3 * self.numbers() && self.near > 0
    }

    /// Whether the numbers are, on average, within a doubling of ours.
    pub fn is_of_their_size(self) -> bool {
        self.doublings.0 as usize <= self.numbers()
    }

    /// Whether it agrees too well for chance.
    pub fn is_sure(self) -> bool {
        let share = if self.follows() { 4 } else { 2 };
        let is_beyond_chance = self.telling > FEW && 8 * self.telling >= self.numbers();
        is_beyond_chance || (self.agreed > 0 && share * self.agreed >= self.numbers())
    }
}

/// A way to read the log, and how well it fits.
pub struct Candidate<'a> {
    pub log: &'a Log,
    pub column: Column,
    lights: Fit,
    joltage: Fit,
    pub parities: Fit,
    pub is_dull: bool,
    pub label: Label,
    /// The part that the log says it is of.
    pub named_part: Option<Part>,
}

impl<'a> Candidate<'a> {
    /// Holds a column against all of our answers.
    pub fn new(log: &'a Log, column: Column, ours: &Ours) -> Self {
        let fit = |answers| Fit::new(&column, log, answers);
        let (lights, joltage, parities) =
            (fit(&ours.lights), fit(&ours.joltage), fit(&ours.parities));
        // A failure is worded differently from the rest.
        let tokens = || column.entries.iter().map(|&(_, token)| token as usize);
        let first = tokens()
            .find(|&token| !log.tokens[token].value.is_failure())
            .or(tokens().next())
            .unwrap_or(0);
        let label = Label::from_words(&label::words(log, first));
        let named_part = label::part(log, first).map(|part| [Part::Lights, Part::Joltage][part]);
        Self {
            log,
            lights,
            joltage,
            parities,
            is_dull: column.is_dull(log),
            label,
            named_part,
            column,
        }
    }

    /// How well the column fits our answers to one part.
    pub fn fit(&self, part: Part) -> Fit {
        match part {
            Part::Lights => self.lights,
            Part::Joltage => self.joltage,
        }
    }

    /// The part that the log names, or else the one whose answers are of the size of its numbers.
    pub fn part(&self) -> Part {
        let is_by_parity = self.parities.is_sure() && self.parities.agreed > self.lights.agreed;
        let is_for_lights = match (self.lights.compared, self.joltage.compared) {
            (0, _) => false,
            (_, 0) => true,
            _ => {
                (self.lights.doublings, self.lights) > (self.joltage.doublings, self.joltage)
                    && !is_by_parity
            }
        };
        self.named_part.unwrap_or(if is_for_lights { Part::Lights } else { Part::Joltage })
    }

    /// Whether it differs from our answers to a part anywhere.
    pub fn differs(&self, part: Part) -> bool {
        self.fit(part).agreed < self.fit(part).compared
    }

    /// Whether it is what the program had found before it printed a better answer in the same words.
    pub fn is_draft_of(&self, other: &Self) -> bool {
        let token = |one: &Self, at: usize| Some(one.column.entries.get(at)?.1 as usize);
        let (Some(own), Some(later)) = (token(self, 0), token(other, 0)) else { return false };
        let (line, later_line) = (self.log.line_of(own), other.log.line_of(later));
        let take_turns =
            line.number < later_line.number && token(self, 1).is_none_or(|next| later < next);
        take_turns
            && line.words > 0
            && line.style == later_line.style
            && label::words(self.log, own) == label::words(other.log, later)
    }

    /// The line and the byte at which its first number starts.
    pub fn start(&self) -> (usize, usize) {
        let token = self.column.entries[0].1 as usize;
        (self.log.line_of(token).number, self.log.tokens[token].span.start)
    }

    /// For the `part` that was asked for, unless it is surely of another rule.
    pub fn best_fit(&self, part: Option<Part>) -> Fit {
        match part {
            Some(part) if !self.lights.is_sure() && !self.parities.is_sure() => self.fit(part),
            Some(Part::Lights) => self.lights,
            _ => self.lights.max(self.joltage).max(self.parities),
        }
    }

    /// Whether its numbers count something that is named, as in `512 nodes`.
    pub fn counts_something_else(&self) -> bool {
        let is_of_presses = |after| [Word::default(), Word::classify("presses")].contains(&after);
        self.column.is_index(self.log)
            || !self.column.answers(self.log).all(|(.., token)| is_of_presses(token.after))
    }

    /// Part 1's answers are small, so among a few machines and many numbers some agree by chance.
    pub fn is_credible_for_lights(&self, columns: usize) -> bool {
        let is_plain = columns <= FEW && !self.column.is_from_lists(self.log);
        self.named_part == Some(Part::Lights) || is_plain || self.lights.numbers() >= MANY
    }

    /// Each machine's index, and their answer.
    pub fn answers(&self) -> impl Iterator<Item = (usize, Said)> {
        self.column.answers(self.log).map(|(machine, said, _)| (machine, said))
    }
}
