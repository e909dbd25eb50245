//! Which way to read a log is the right one.
//!
//! What the log calls its numbers comes first. Agreement with our answers only shows which columns
//! could be answers at all, and of those, one that differs is taken: it must not go unreported.

use super::candidate::{Candidate, FEW};
use crate::api::outcome::Part;
use crate::format::answers::label::Label;

/// Columns that the person can choose from.
const OFFERED: usize = 9;

/// The best candidate that starts at each number of the log, in the order of the text.
pub fn offered(mut all: Vec<Candidate>, part: Option<Part>) -> Vec<Candidate> {
    all.retain(|one| !one.column.is_running_total || one.best_fit(part).is_sure());
    all.retain(|one| !one.column.is_index(one.log) || !one.column.counts(one.log));
    // Among equals, the first was made in the more usual way.
    all.sort_by_key(|one| std::cmp::Reverse(one.best_fit(part)));
    // `1,024` is one number throughout a log, or two throughout.
    let best_log = all.first().map(|best| best.log);
    all.retain(|one| best_log.is_some_and(|log| std::ptr::eq(log, one.log)));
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
    2 * one.column.entries.iter().filter(is_taken).count() > one.column.entries.len()
}

/// The index of the column to take, and its part.
#[derive(Clone, Copy)]
pub struct Choice {
    pub taken: usize,
    pub part: Part,
    /// Whether it is likely enough to blame machines by.
    pub is_trusted: bool,
}

/// Chooses among columns, of which there is at least one. With both parts in the log, the one that
/// has a bug is wanted.
pub fn choose(columns: &[Candidate], part: Option<Part>) -> Choice {
    let parts = part.map_or(vec![Part::Joltage, Part::Lights], |part| vec![part]);
    let found: Vec<Choice> = parts.into_iter().filter_map(|part| for_part(columns, part)).collect();
    let with_a_bug = found.iter().find(|choice| columns[choice.taken].differs(choice.part));
    with_a_bug.or(found.first()).copied().unwrap_or_else(|| {
        let taken =
            (0..columns.len()).rev().max_by_key(|&at| columns[at].best_fit(part)).unwrap_or(0);
        let best = &columns[taken];
        // Answers to the other part are compared, and a hint says what they are.
        let is_trusted = part.is_some()
            && may_be_answers(columns, |_| true).contains(&taken)
            && (best.fit(best.part()).is_sure()
                || best.parities.is_sure()
                || (columns.len() == 1 && is_called_an_answer(best)));
        Choice { taken, part: part.unwrap_or(best.part()), is_trusted }
    })
}

/// Those that are `wanted`, without any that the log calls something else if there are others.
fn may_be_answers(columns: &[Candidate], wanted: impl Fn(&Candidate) -> bool) -> Vec<usize> {
    let mut all: Vec<usize> = (0..columns.len()).collect();
    for label in [Label::Aside, Label::Reference] {
        if all.iter().any(|&at| columns[at].label != label) {
            all.retain(|&at| columns[at].label != label);
        }
    }
    all.retain(|&at| {
        wanted(&columns[at]) && !columns.iter().any(|other| columns[at].is_draft_of(other))
    });
    all
}

fn is_called_an_answer(one: &Candidate) -> bool {
    matches!(one.label, Label::None | Label::Own | Label::Answer)
        && !one.column.is_index(one.log)
        && !one.column.counts(one.log)
        && !one.column.is_from_lists(one.log)
}

/// Whether its numbers are too like our answers to be anything else, among so many `columns`. Less
/// will do if it `is_only` for this part.
fn is_like_ours(one: &Candidate, part: Part, columns: usize, is_only: bool) -> bool {
    let fit = one.fit(part);
    if part == Part::Lights {
        // Part 1's answers are so small that many numbers are near them.
        let is_nearly_right = fit.compared > FEW
            && fit.compared - fit.agreed <= 1
            && !one.column.is_from_lists(one.log);
        return fit.is_sure() && (one.is_credible_for_lights(columns) || is_nearly_right);
    }
    let is_by_parity = one.parities.agreed == one.parities.compared && one.parities.agreed > FEW;
    fit.is_sure() || is_by_parity || (fit.follows() && (is_only || fit.numbers() > FEW))
}

/// The person's answers to one part, if the log has any.
pub fn for_part(columns: &[Candidate], part: Part) -> Option<Choice> {
    let is_alone = may_be_answers(columns, |_| true).len() == 1;
    let mut own = may_be_answers(columns, |one| one.part() == part);
    let is_only = own.len() == 1;
    let has_own = own.iter().any(|&at| columns[at].label == Label::Own);
    let is_plausible = |one: &Candidate| {
        let fit = one.fit(part);
        let is_too_few_to_tell =
            is_alone && fit.numbers() <= FEW && (fit.near > 0 || !one.counts_something_else());
        // However wrong its numbers are, the log may leave no other column for this part.
        let is_beside_the_other_part = one.label == Label::Answer || columns.len() == 2;
        let is_marked_out =
            one.named_part.is_some() || (is_beside_the_other_part && fit.is_of_their_size());
        let has_no_rival = is_alone || (is_only && is_marked_out);
        one.label == Label::Own
            || is_like_ours(one, part, columns.len(), is_only)
            || is_too_few_to_tell
            || (has_no_rival && is_called_an_answer(one))
    };
    own.retain(|&at| {
        is_plausible(&columns[at])
            && (!has_own || matches!(columns[at].label, Label::Own | Label::None))
    });
    let rank = |&at: &usize| {
        let one = &columns[at];
        (one.differs(part), one.label == Label::Own, !one.column.is_running_total, one.fit(part))
    };
    own.into_iter().rev().max_by_key(rank).map(|taken| Choice { taken, part, is_trusted: true })
}
