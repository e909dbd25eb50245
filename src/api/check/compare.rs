//! From a log to its report.

use super::candidate::{Answers, Candidate, Ours};
use super::choose::{self, Choice};
use super::hints;
use super::report::{Check, Column, Difference, Excerpt, Question, Report};
use crate::api::outcome::{Machines, Part};
use crate::budget::Budget;
use crate::format::answers::matching;
use crate::format::answers::scan::{Echoes, Log, Token};
use crate::format::error::{Error, refuse};
use crate::format::machines::Reader;
use crate::format::text::joined;
use crate::puzzles::answer::Answer;
use crate::puzzles::machine::{Machine, solve_lights};
use crate::words::checking::{Hint, LogFault};
use crate::words::phrase::{Phrase, Quote, printable};

/// Numbers that show what a column takes.
const SAMPLE: usize = 3;
/// Characters that are shown on each side of one.
const CONTEXT: usize = 32;

/// Compares a log with the `list` that `text` came to. The `budget` is for finding the mistake.
pub fn compare(
    text: &str,
    list: &Machines,
    question: &Question,
    budget: &Budget,
) -> Result<Report, Error> {
    let machines = read(text);
    let ours = answers(list, &machines, budget);
    let logs = scan(&question.log, &machines)?;
    let columns = choose::offered(candidates(&logs, &ours)?, question.part);
    if columns.is_empty() {
        return refuse(LogFault::OnlyIndices);
    }
    let Choice { taken, part, is_trusted } = match question.column {
        Some(column) if (1..=columns.len()).contains(&column) => {
            let part = question.part.unwrap_or_else(|| columns[column - 1].nearer_part());
            Choice { taken: column - 1, part, is_trusted: true }
        }
        Some(column) => return refuse(LogFault::NoSuchColumn { column, columns: columns.len() }),
        None => choose::choose(&columns, question.part),
    };
    let column = &columns[taken];
    let shown: Vec<Column> = columns.iter().map(|column| shown(column, part)).collect();
    let sample =
        Quote::of(&joined(shown[taken].sample.iter().map(|excerpt| &excerpt.number), ", "));
    let differences = differences(column, ours.of(part), &machines);
    let fit = column.fit(part);
    let check = if !is_trusted {
        Err(LogFault::Misread { sample, agreed: fit.agreed, compared: fit.compared }.into())
    } else if question.column.is_none() && are_shuffled(&differences) {
        Err(LogFault::OutOfOrder { sample }.into())
    } else {
        let case = hints::Case {
            list,
            machines: &machines,
            column,
            part,
            differences: &differences,
            budget,
        };
        let hints = case.hints().into_iter().map(Phrase::from).collect();
        let unchecked = machines.len() - fit.compared;
        let notes = just_below(column)
            .into_iter()
            .chain(rival(&columns, taken, part))
            .map(Phrase::from)
            .collect();
        Ok(Check { part, differences, agreed: fit.agreed, unchecked, notes, hints })
    };
    Ok(Report { columns: shown, taken, check })
}

/// One for each entry of the list. One that cannot be read is empty.
fn read(text: &str) -> Vec<Machine> {
    let mut reader = Reader::new(text);
    let mut machine = Machine::default();
    let mut machines = Vec::new();
    while let Some(entry) = reader.next(&mut machine) {
        machines.push(if entry.error.is_none() { machine.clone() } else { Machine::default() });
    }
    machines
}

fn answers(list: &Machines, machines: &[Machine], budget: &Budget) -> Ours {
    let proved =
        |answer: Option<&Answer>| answer.filter(|answer| answer.is_final()).map(Answer::total);
    let of_part = |part| list.machines.iter().map(|line| proved(line.part(part))).collect();
    let by_parity = |machine: &Machine| {
        let odd = machine.targets.iter().rev().fold(0, |odd, target| odd << 1 | target & 1);
        let toggling = Machine { lights: machine.targets.first().map(|_| odd), ..machine.clone() };
        proved(budget.for_about(0.001, || solve_lights(&toggling, budget)).as_ref())
    };
    Ours {
        lights: of_part(Part::Lights),
        joltage: of_part(Part::Joltage),
        parities: machines.iter().map(by_parity).collect(),
    }
}

/// `7,120` may be one number or two, so such a log is read both ways.
fn scan(text: &str, machines: &[Machine]) -> Result<Vec<Log>, Error> {
    let mut echoes = Echoes::default();
    if text.contains(['[', '{', '(']) {
        for (index, machine) in machines.iter().enumerate() {
            echoes.add(index, machine);
        }
    }
    let mut logs = vec![Log::scan(text, &echoes, false)?];
    if Log::may_have_thousands(text) {
        logs.push(Log::scan(text, &echoes, true)?);
    }
    Ok(logs)
}

/// At least one.
fn candidates<'a>(logs: &'a [Log], ours: &Ours) -> Result<Vec<Candidate<'a>>, Error> {
    let machines = ours.lights.len();
    let mut candidates = Vec::new();
    let mut answers = 0;
    for log in logs {
        match matching::columns(log, machines) {
            Ok(columns) => candidates
                .extend(columns.into_iter().map(|column| Candidate::new(log, column, ours))),
            Err(count) => answers = count,
        }
    }
    let log = &logs[logs.len() - 1];
    let are_totals = log.tokens.len() == 1
        || log.lines.len() <= 2 && log.lines.iter().all(|line| line.has_summary_word);
    match answers {
        _ if !candidates.is_empty() => Ok(candidates),
        _ if log.tokens.is_empty() => refuse(LogFault::NoNumber),
        _ if are_totals => refuse(LogFault::OnlyTotals),
        answers if answers > machines => refuse(LogFault::TooMany { answers, machines }),
        answers => refuse(LogFault::TooFew { answers: answers.min(machines - 1), machines }),
    }
}

fn differences(column: &Candidate, ours: &Answers, machines: &[Machine]) -> Vec<Difference> {
    let mut differences = Vec::new();
    for (index, theirs) in column.answers() {
        if let Some(ours) = ours[index].filter(|&ours| !theirs.is(ours)) {
            differences.push(Difference { index, machine: machines[index].clone(), theirs, ours });
        }
    }
    differences.sort_by_key(|Difference { machine, ours, index, .. }| {
        (machine.buttons.len(), machine.width, ours.unwrap_or(0), *index)
    });
    differences
}

/// Whether the answers that differ are ours for other machines, but for one that may be lost.
fn are_shuffled(differences: &[Difference]) -> bool {
    let pairs = differences.iter().filter_map(|one| Some((one.theirs.number()?, one.ours? as f64)));
    let (mut theirs, mut ours): (Vec<f64>, Vec<f64>) = pairs.clone().unzip();
    theirs.sort_by(f64::total_cmp);
    ours.sort_by(f64::total_cmp);
    let mut rest = &ours[..];
    let mut shared = 0;
    for number in &theirs {
        rest = &rest[rest.partition_point(|own| own < number)..];
        if rest.first() == Some(number) {
            shared += 1;
            rest = &rest[1..];
        }
    }
    // A mistake in a search errs one way, and a shuffle both.
    let too_high = pairs.filter(|(theirs, ours)| theirs > ours).count();
    let errs_both_ways = 5 * too_high.min(ours.len() - too_high) >= ours.len();
    shared >= 3 && errs_both_ways && ours.len() - shared <= 1 + ours.len() / 10
}

fn just_below(column: &Candidate) -> Option<Hint> {
    let tokens = column.column.answers(column.log).map(|(.., token)| token);
    let mut floats = tokens.filter(|token| token.value.is_just_below);
    let first = floats.next()?;
    let text = excerpt(column.log, first).number;
    Some(Hint::JustBelow { count: 1 + floats.count(), text, presses: first.value.presses()? })
}

/// A log may hold a reference's answers beside the program's own.
fn rival(columns: &[Candidate], taken: usize, part: Part) -> Option<Hint> {
    let is_rival = |&at: &usize| {
        let fit = columns[at].fit(part);
        at != taken
            && fit.is_sure()
            && fit.agreed < columns[taken].fit(part).agreed
            && !columns[at].column.is_running_total
    };
    let at = (0..columns.len()).find(is_rival)?;
    let fit = columns[at].fit(part);
    Some(Hint::Rival { column: at + 1, agreed: fit.agreed, compared: fit.compared })
}

fn shown(candidate: &Candidate, part: Part) -> Column {
    let Candidate { log, column, .. } = candidate;
    let sample = column.entries.iter().take(SAMPLE);
    Column {
        sample: sample.map(|&(_, token)| excerpt(log, &log.tokens[token as usize])).collect(),
        agreed: candidate.fit(part).agreed,
        is_running_total: column.is_running_total,
    }
}

fn excerpt(log: &Log, Token { line, span, .. }: &Token) -> Excerpt {
    let line = &log.lines[*line];
    let part = |from: usize, to: usize| {
        printable(
            &line.text[line.text.floor_char_boundary(from)..line.text.floor_char_boundary(to)],
        )
    };
    Excerpt {
        line: line.number,
        before: part(span.start.saturating_sub(CONTEXT), span.start),
        number: part(span.start, span.end.min(span.start + CONTEXT)),
        after: part(span.end, span.end + CONTEXT),
    }
}
