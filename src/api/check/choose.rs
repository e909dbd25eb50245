//! Which way to read a log is the right one.
//!
//! A person's program is right on most machines, so it is the column that agrees most with our
//! answers. If there are several and none agrees with much, the log was probably misread.

use super::candidate::{Candidate, FEW, Fit};
use crate::api::outcome::Part;

/// Columns that the person can choose from.
const OFFERED: usize = 9;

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
    // Where chance could explain it, a column must be all but right, and not picked out of lists.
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
    let is_all_by_parity = parities.agreed == parities.compared && parities.agreed > FEW;
    if part == Part::Joltage && is_all_by_parity && own.contains(&by_parity) {
        return trusted(by_parity);
    }
    match own[..] {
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
