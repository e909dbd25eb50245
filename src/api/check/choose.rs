//! Which way to read a log is the right one.
//!
//! A person's program is right on most machines, so it is the column that agrees most with our
//! answers. If there are several and none agrees with much, the log was probably misread.

use crate::api::outcome::Part;
use crate::format::answers::Said;
use crate::format::answers::matching::Column;
use crate::format::answers::scan::{Log, Word, names_part};

/// Columns that the person can choose from.
const OFFERED: usize = 9;
/// Among so few answers, all may well be far off.
const FEW: usize = 3;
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
    /// For one part.
    pub fn of(&self, part: Part) -> &Answers {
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
    /// Those that agree, and are too large to do so by chance.
    telling: usize,
}

impl Fit {
    fn of(column: &Column, log: &Log, answers: &Answers) -> Self {
        let mut fit = Self::default();
        for (machine, theirs, _) in column.answers(log) {
            let Some(ours) = answers[machine] else { continue };
            let is_near = |(theirs, ours): (f64, u128)| {
                (theirs - ours as f64).abs() <= (ours as f64 / 4.0).max(1.0)
            };
            fit.compared += 1;
            fit.telling += usize::from(theirs.is(ours) && ours >= Some(TELLING));
            fit.failed += usize::from(theirs == Said::NoSolution && ours.is_some());
            fit.agreed += usize::from(theirs.is(ours));
            fit.near +=
                usize::from(theirs.is(ours) || theirs.number().zip(ours).is_some_and(is_near));
        }
        fit
    }

    fn numbers(self) -> usize {
        self.compared - self.failed
    }

    /// Whether most are near.
    pub fn follows(self) -> bool {
        4 * self.near >= 3 * self.numbers() && self.near > 0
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
    is_dull: bool,
}

impl<'a> Candidate<'a> {
    /// Holds a column against all of our answers.
    pub fn new(log: &'a Log, column: Column, ours: &Ours) -> Self {
        let fit = |answers| Fit::of(&column, log, answers);
        let (lights, joltage, parities) =
            (fit(&ours.lights), fit(&ours.joltage), fit(&ours.parities));
        Self { log, lights, joltage, parities, is_dull: column.is_dull(log), column }
    }

    /// For one part.
    pub fn fit(&self, part: Part) -> Fit {
        match part {
            Part::Lights => self.lights,
            Part::Joltage => self.joltage,
        }
    }

    /// The part that it fits better.
    pub fn nearer_part(&self) -> Part {
        let is_for_lights =
            self.lights > self.joltage && self.parities.agreed <= self.lights.agreed;
        if is_for_lights && (self.lights.near > 0 || self.joltage.compared == 0) {
            Part::Lights
        } else {
            Part::Joltage
        }
    }

    /// The line and the byte at which its first number starts.
    fn start(&self) -> (usize, usize) {
        let token = self.column.entries[0].1 as usize;
        (self.log.line_of(token).number, self.log.tokens[token].span.start)
    }

    fn best_fit(&self, part: Option<Part>) -> Fit {
        match part {
            Some(part) if !self.lights.is_sure() && !self.parities.is_sure() => self.fit(part),
            Some(Part::Lights) => self.lights,
            _ => self.lights.max(self.joltage).max(self.parities),
        }
    }

    /// Whether the log holds nothing but these numbers.
    fn is_all_of_its_log(&self) -> bool {
        let has_no_words = self.log.lines.iter().all(|line| line.style == Word::default());
        has_no_words && self.log.tokens.len() <= self.column.entries.len() + 1
    }

    /// Whether its numbers count something that is named, as in `512 nodes`.
    fn counts_something_else(&self) -> bool {
        let is_of_presses = |after| [Word::default(), Word::of("presses")].contains(&after);
        self.column.is_index(self.log)
            || !self.column.answers(self.log).all(|(.., token)| is_of_presses(token.after))
    }

    /// Part 1's answers are small, so among a few machines and many numbers some agree by chance.
    fn is_credible_for_lights(&self, columns: usize) -> bool {
        let line = self.log.line_of(self.column.entries[0].1 as usize);
        let is_named = line.section == Some(0) || names_part(&line.text, 0);
        let is_plain = columns <= FEW && !self.column.is_from_lists(self.log);
        is_named || is_plain || self.lights.numbers() >= MANY
    }

    /// Each machine's index, and their answer.
    pub fn answers(&self) -> impl Iterator<Item = (usize, Said)> {
        self.column.answers(self.log).map(|(machine, said, _)| (machine, said))
    }
}

/// The best candidate that starts at each number of the log, in the order of the text.
pub fn offered(mut all: Vec<Candidate>, part: Option<Part>) -> Vec<Candidate> {
    all.retain(|one| !one.column.is_running_total || one.best_fit(part).is_sure());
    all.retain(|one| !one.column.is_index(one.log) || !one.column.counts(one.log));
    // Among equals, the first was made in the more usual way.
    all.sort_by_key(|one| std::cmp::Reverse(one.best_fit(part)));
    let may_be_answers = |one: &Candidate| {
        let fit = one.best_fit(part);
        !one.is_dull
            || (!one.column.is_index(one.log) && fit.agreed == fit.compared && fit.agreed > 0)
    };
    if all.iter().any(may_be_answers) {
        all.retain(may_be_answers);
    } else if all.iter().any(|one| !one.column.is_index(one.log)) {
        all.retain(|one| !one.column.is_index(one.log));
    }
    let mut offered: Vec<Candidate> = Vec::new();
    for one in all {
        let is_new = |other: &Candidate| other.start() != one.start() && !shares_most(other, &one);
        if offered.len() < OFFERED && offered.iter().all(is_new) {
            offered.push(one);
        }
    }
    offered.sort_by_key(Candidate::start);
    offered
}

/// Whether `one` takes mostly the numbers that `other` takes.
fn shares_most(other: &Candidate, one: &Candidate) -> bool {
    let is_taken = |(_, token): &&(u32, u32)| {
        other.column.entries.binary_search_by_key(token, |entry| entry.1).is_ok()
    };
    std::ptr::eq(other.log, one.log)
        && 2 * one.column.entries.iter().filter(is_taken).count() > one.column.entries.len()
}

/// The index of the column to take, and its part.
pub struct Choice {
    pub taken: usize,
    pub part: Part,
    /// Whether it is likely enough to blame machines by.
    pub is_trusted: bool,
}

/// Chooses among columns, of which there is at least one.
pub fn choose(columns: &[Candidate], part: Option<Part>) -> Choice {
    let for_part = |part| best_for(columns, part);
    if let Some(part) = part {
        return for_part(part);
    }
    let (lights, joltage) = (for_part(Part::Lights), for_part(Part::Joltage));
    let fit = |choice: &Choice| columns[choice.taken].fit(choice.part);
    let is_credible = columns[lights.taken].is_credible_for_lights(columns.len());
    let is_for_lights = if lights.taken == joltage.taken {
        columns[lights.taken].nearer_part() == Part::Lights
    } else if joltage.is_trusted {
        // With both parts in the log, the one that has the bug is wanted.
        let has_bug = |fit: Fit| fit.agreed < fit.compared;
        let is_mostly_right = 3 * fit(&lights).agreed >= 2 * fit(&lights).compared;
        is_credible && is_mostly_right && has_bug(fit(&lights)) && !has_bug(fit(&joltage))
    } else {
        lights.is_trusted
    };
    if !is_for_lights {
        return joltage;
    }
    // Without chance's help, a column of its own is nearly all right.
    let is_nearly_right =
        fit(&lights).compared > FEW && fit(&lights).compared - fit(&lights).agreed <= 1;
    let stands_alone = !columns[lights.taken].column.is_from_lists(columns[lights.taken].log);
    Choice {
        is_trusted: lights.is_trusted && (is_credible || (is_nearly_right && stands_alone)),
        ..lights
    }
}

fn best_for(columns: &[Candidate], part: Part) -> Choice {
    let best_by = |fit: &dyn Fn(&Candidate) -> Fit| {
        (0..columns.len()).rev().max_by_key(|&at| fit(&columns[at])).unwrap_or(0)
    };
    let trusted = |taken| Choice { taken, part, is_trusted: true };
    let best = best_by(&|one| one.fit(part));
    if columns[best].fit(part).is_sure() {
        return trusted(best);
    }
    let other_part = if part == Part::Lights { Part::Joltage } else { Part::Lights };
    let is_of_this_part = |at: &usize| !columns[*at].fit(other_part).is_sure();
    let own: Vec<usize> = (0..columns.len()).filter(is_of_this_part).collect();
    let by_parity = best_by(&|one| one.parities);
    let parities = columns[by_parity].parities;
    match own[..] {
        _ if part == Part::Joltage
            && parities.agreed == parities.compared
            && parities.agreed > FEW
            && own.contains(&by_parity) =>
        {
            trusted(by_parity)
        }
        // It is the other part's, which a hint will say.
        [] => trusted(best),
        [only] => {
            let one = &columns[only];
            let fit = one.fit(part);
            let is_too_few_to_tell =
                fit.numbers() <= FEW && (fit.near > 0 || !one.counts_something_else());
            let is_trusted = fit.follows() || is_too_few_to_tell || one.is_all_of_its_log();
            Choice { taken: only, part, is_trusted }
        }
        // Part 1's answers are so small that many numbers are near them.
        _ => {
            let fit = |at: usize| columns[at].fit(part);
            let following: Vec<usize> = own
                .into_iter()
                .filter(|&at| fit(at).follows() && fit(at).numbers() > FEW)
                .collect();
            match following[..] {
                [only] if part == Part::Joltage => trusted(only),
                _ => Choice { taken: best, part, is_trusted: false },
            }
        }
    }
}
