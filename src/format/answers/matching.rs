//! Every way to take one value for each machine.
//!
//! One answer that is lost would shift all the later ones, and blame machines that are right. So
//! values are taken in order only if there is exactly one for each machine, or the same number.

use super::picks::{Place, Styles};
use super::said::Said;
use super::scan::{Log, Token};

/// A machine may have so many values that stand alike.
const MOST_FOR_EACH: usize = 16;
/// Lines at each end of a log that may be about the whole run.
const FRAME_LINES: usize = 4;
/// A heading names its machine for so many values after it.
const UNDER_A_HEADING: usize = 64;
/// No more ways are listed. They come in the order of how usual they are.
const MOST_COLUMNS: usize = 256;

/// One way to read a log.
#[derive(PartialEq)]
pub struct Column {
    /// The index of a machine and its token, in the order of the text.
    pub entries: Vec<(u32, u32)>,
    /// Whether each value is the sum of the answers so far.
    pub is_running_total: bool,
}

impl Column {
    /// Each machine's index, its answer, and the token that says so.
    pub fn answers<'a>(&'a self, log: &'a Log) -> impl Iterator<Item = (usize, Said, &'a Token)> {
        let mut sum = 0;
        self.entries.iter().filter_map(move |&(machine, token)| {
            let token = &log.tokens[token as usize];
            let said = match token.value.said? {
                Said::Presses(total) if self.is_running_total => {
                    Said::Presses(total - std::mem::replace(&mut sum, total))
                }
                said => said,
            };
            Some((machine as usize, said, token))
        })
    }

    /// Whether it only counts, or never changes, and so is no likely column of answers.
    pub fn is_dull(&self, log: &Log) -> bool {
        let tokens = || self.entries.iter().map(|&(_, token)| &log.tokens[token as usize]);
        let mut values: Vec<u128> = tokens().filter_map(|token| token.value.presses()).collect();
        values.sort_unstable();
        let rises_by = |step| values.windows(2).all(|pair| pair[1] - pair[0] == step);
        let counts = values.len() > 1 && values[0] <= 1 && rises_by(1);
        self.is_index(log) || counts || (values.len() > 2 && rises_by(0))
    }

    /// Whether its values are written as the numbers of machines are.
    pub fn is_index(&self, log: &Log) -> bool {
        self.entries.iter().all(|&(_, token)| log.tokens[token as usize].is_index)
    }
}

/// All the ways to read a log. If there is none, the error is the most values that stand alike.
pub fn columns(log: &Log, machines: usize) -> Result<Vec<Column>, usize> {
    let styles = Styles::of(log);
    let numberings = numberings(log, &styles);
    let picks = styles.picks(machines);
    let mut columns = Vec::new();
    let mut add = |entries: Vec<(u32, u32)>, is_running_total| {
        let column = Column { entries, is_running_total };
        if columns.len() < MOST_COLUMNS && !columns.contains(&column) {
            columns.push(column);
        }
    };
    for pick in &picks {
        let named = |name: &dyn Fn(usize) -> Option<usize>| by_name(pick, name, machines);
        let mut ways = named(&|token| log.line_of(token).echo);
        for &place in &numberings {
            for first in [1, 0] {
                ways.extend(named(&|token| number_of(log, token, place)?.checked_sub(first)));
            }
        }
        ways.extend(in_order(log, pick, machines));
        for entries in ways {
            let values =
                entries.iter().map(|&(_, token)| log.tokens[token as usize].value.presses());
            let may_be_sums = entries.len() > 2
                && values.clone().all(|value| value.is_some())
                && values.is_sorted();
            add(entries.clone(), false);
            if may_be_sums {
                add(entries, true);
            }
        }
    }
    if columns.is_empty() { Err(picks.first().map_or(0, Vec::len)) } else { Ok(columns) }
}

/// Where the number of a machine may stand.
fn numberings(log: &Log, styles: &Styles) -> Vec<Place> {
    let mut places = vec![Place::Nth(0)];
    let tokens =
        styles.samples.iter().flat_map(|line| log.tokens[line.tokens.clone()].iter().take(8));
    for token in
        tokens.filter(|token| token.is_index && token.before != super::scan::Word::default())
    {
        if !places.contains(&Place::After(token.before)) {
            places.insert(0, Place::After(token.before));
        }
    }
    places
}

/// The number on a value's own line, or else in a heading above it.
fn number_of(log: &Log, token: usize, place: Place) -> Option<usize> {
    let line = &log.line_of(token).tokens;
    let earliest = match place {
        Place::After(_) => token.saturating_sub(UNDER_A_HEADING),
        _ => line.start,
    };
    let before = (line.start.max(earliest)..token).rev();
    let after = (token + 1..line.end).take(UNDER_A_HEADING);
    let above = (earliest..line.start).rev();
    let found = match place {
        Place::Nth(_) => Some(line.start).filter(|&first| first != token),
        _ => before.chain(after).chain(above).find(|&other| place.holds(log, other)),
    };
    usize::try_from(log.tokens[found?].value.presses()?).ok()
}

/// Values that each name their machine may come in any order, and leave some out. Where a machine
/// has several, its first is one way, and its last another.
fn by_name(
    pick: &[usize],
    name: &dyn Fn(usize) -> Option<usize>,
    machines: usize,
) -> Vec<Vec<(u32, u32)>> {
    let mut named = Vec::new();
    for &token in pick {
        match name(token) {
            Some(machine) if machine < machines => named.push((machine as u32, token as u32)),
            Some(_) => return Vec::new(),
            None => {}
        }
    }
    let one_each = |entries: &mut dyn Iterator<Item = &(u32, u32)>| {
        let mut is_taken = vec![false; machines];
        let is_new = |entry: &(u32, u32)| !std::mem::replace(&mut is_taken[entry.0 as usize], true);
        let mut taken: Vec<(u32, u32)> = entries.copied().filter(is_new).collect();
        taken.sort_unstable_by_key(|&(_, token)| token);
        taken
    };
    let firsts = one_each(&mut named.iter());
    let names_most =
        4 * firsts.len() >= 3 * pick.len() || firsts.len() + 1 == pick.len() && firsts.len() > 1;
    if firsts.len() == machines || names_most {
        vec![firsts, one_each(&mut named.iter().rev())]
    } else {
        Vec::new()
    }
}

/// With several values for each machine, they take turns or come in blocks.
fn in_order(log: &Log, pick: &[usize], machines: usize) -> Vec<Vec<(u32, u32)>> {
    let mut ways = Vec::new();
    let unframed = without_frame(log, pick);
    for tokens in [pick.to_vec(), without_sums(log, unframed, machines)] {
        let each = tokens.len() / machines;
        if !tokens.len().is_multiple_of(machines) || each > MOST_FOR_EACH {
            continue;
        }
        let entries = |start: usize, step: usize| {
            (0..machines)
                .map(|machine| (machine as u32, tokens[start + machine * step] as u32))
                .collect()
        };
        for which in 0..each {
            ways.push(entries(which, each));
            ways.push(entries(which * machines, 1));
        }
    }
    // A line that is unlike the rest must not make up for an answer that is missing.
    if unframed.len() < machines { Vec::new() } else { ways }
}

/// Without the values at each end whose lines are unlike the rest, as a title's or a total's are.
fn without_frame<'a>(log: &Log, pick: &'a [usize]) -> &'a [usize] {
    let style = |token: &usize| log.line_of(*token).style;
    let is_odd = |token: &&usize| {
        let is_shared = pick.iter().any(|other| other != *token && style(other) == style(token));
        !is_shared && !log.tokens[**token].value.is_failure()
    };
    let start = pick.iter().take(FRAME_LINES).take_while(is_odd).count();
    let end = pick.len() - pick.iter().rev().take(FRAME_LINES).take_while(is_odd).count();
    if start < end { &pick[start..end] } else { pick }
}

/// Without any value that is the sum of the whole list before it.
fn without_sums(log: &Log, mut tokens: &[usize], machines: usize) -> Vec<usize> {
    let presses = |token: &usize| log.tokens[*token].value.presses();
    let mut kept = Vec::new();
    while let Some((list, [next, rest @ ..])) = tokens.split_at_checked(machines) {
        let sum = list.iter().filter_map(presses).try_fold(0, u128::checked_add);
        kept.extend(list);
        tokens = if presses(next) == sum { rest } else { &tokens[machines..] };
    }
    kept.extend(tokens);
    kept
}
