//! Chooses the messages for a person's own answers.

use super::check::report::{Check, Column, Difference};
use super::outcome::Machines;
use super::tally;
use crate::format::answers::Said;
use crate::format::text::joined;
use crate::words::answers::{Comparison, Tally};
use crate::words::phrase::Phrase;

/// How many differ.
pub fn summary(check: &Check, list: &Machines) -> Comparison {
    let part = tally::name(check.part);
    let compared = check.agreed + check.differences.len();
    let count = check.differences.len();
    let unanswered = check.unanswered.first().map(|&first| {
        Comparison::Unanswered { machines: check.unanswered.len(), line: list.machines[first].line }
            .into()
    });
    let summary = match unanswered {
        None if count == 0 => Comparison::NoDifference { part, compared },
        None => Comparison::Differences { part, count, compared },
        Some(unanswered) => Comparison::Incomplete { part, unanswered, count, compared },
    };
    match check.unchecked - check.unanswered.len() {
        0 => summary,
        machines => Comparison::WithUnchecked { summary: summary.into(), machines },
    }
}

/// How one answer differs. Without `spoilers`, only that it does.
pub fn verdict(&Difference { theirs, ours, .. }: &Difference, spoilers: bool) -> Comparison {
    match (theirs, ours) {
        _ if !spoilers => Comparison::Differs { theirs: said(theirs) },
        (Said::Presses(theirs), Some(ours)) if theirs > ours => {
            Comparison::TooHigh { theirs, by: theirs - ours, ours }
        }
        (Said::Presses(theirs), Some(ours)) => {
            Comparison::TooLow { theirs, by: ours - theirs, ours }
        }
        (Said::Other(_), Some(ours)) => Comparison::NotPresses { theirs: said(theirs), ours },
        (Said::NoSolution, Some(ours)) => Comparison::Possible { ours },
        (_, None) => Comparison::Impossible { theirs: said(theirs) },
    }
}

/// Their answer.
pub fn said(said: Said) -> Phrase {
    match said {
        Said::Presses(total) => Tally::Exactly { total }.into(),
        Said::Other(number) => Tally::Written { number: number.to_string() }.into(),
        Said::NoSolution => Tally::NoSolution.into(),
    }
}

/// A way to read the log, which has this index among them.
pub fn column(index: usize, column: &Column) -> Comparison {
    let sample = joined(column.sample.iter().map(|excerpt| &excerpt.number), ", ");
    let named = Comparison::Column { number: index + 1, sample, agreed: column.agreed };
    if column.is_running_total { Comparison::RunningTotal { column: named.into() } } else { named }
}
