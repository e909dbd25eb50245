//! Every way to take one value for each machine.
//!
//! One answer that is lost would shift all the later ones, and blame machines that are right. So
//! values are taken in order only if there is exactly one for each machine, or the same number.

use super::column::Column;
use super::picks::{self, Place, Styles};
use super::scan::{Log, Word};

/// A machine may have so many values that stand alike.
const MOST_FOR_EACH: usize = 16;
/// Lines at each end of a log that may be about the whole run.
const FRAME_LINES: usize = 4;
/// A heading names its machine for so many values after it.
const UNDER_A_HEADING: usize = 64;
/// No more ways are listed. They come in the order of how usual they are.
const MOST_COLUMNS: usize = 256;

/// All the ways to read a log. If there is none, the error is the most values that stand alike.
pub fn columns(log: &Log, machines: usize) -> Result<Vec<Column>, usize> {
    let styles = Styles::new(log);
    let numberings = numberings(log, &styles);
    let picks = styles.picks(machines);
    let zeros = (0..log.tokens.len())
        .filter(|&at| log.tokens[at].is_index && log.tokens[at].value.presses() == Some(0));
    let has_a_zero = |place: &Place| zeros.clone().any(|token| place.holds(log, token));
    let with_a_zero: Vec<Place> =
        numberings.iter().map(|&(place, _)| place).filter(has_a_zero).collect();
    let mut columns = Vec::new();
    let mut room = picks::room(log);
    let mut add = |entries: Vec<(u32, u32)>, is_running_total| {
        let column = Column { entries, is_running_total };
        if columns.len() < MOST_COLUMNS
            && column.entries.len() <= room
            && !columns.contains(&column)
        {
            room -= column.entries.len();
            columns.push(column);
        }
    };
    for pick in &picks {
        let named = |name: &dyn Fn(usize) -> Option<usize>| by_name(pick, name, machines);
        let mut ways = named(&|token| log.line_of(token).echo);
        for &(place, is_index) in &numberings {
            let number = |token| number_of(log, token, place);
            // Machines count from 1, unless one is called 0.
            let first = usize::from(
                !with_a_zero.contains(&place) && pick.iter().all(|&token| number(token) != Some(0)),
            );
            let numbered = named(&|token| number(token)?.checked_sub(first));
            // Any other number must show that it names machines, by naming them all.
            ways.extend(
                numbered.into_iter().filter(|way| is_index || way.len() == machines.max(3)),
            );
        }
        // Where an answer is blank, the last number on its line is the machine's own.
        let is_mixed = |way: &Vec<(u32, u32)>| {
            let numbers = way
                .iter()
                .map(|&(_, token)| &log.tokens[token as usize])
                .filter(|token| !token.value.is_failure());
            numbers.clone().any(|token| token.is_index)
                && numbers.clone().any(|token| !token.is_index)
        };
        ways.extend(in_order(log, pick, machines).into_iter().filter(|way| !is_mixed(way)));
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
    if columns.is_empty() {
        Err(picks.iter().map(|pick| without_frame(log, pick).len()).max().unwrap_or(0))
    } else {
        Ok(columns)
    }
}

/// Where the number of a machine may stand, and whether such a number usually does.
fn numberings(log: &Log, styles: &Styles) -> Vec<(Place, bool)> {
    let tokens =
        styles.samples.iter().flat_map(|line| log.tokens[line.tokens.clone()].iter().take(8));
    let labelled = tokens.filter(|token| token.is_index && token.before != Word::default());
    let usual = labelled.map(|token| Place::After(token.before)).chain([Place::Nth(0)]);
    let others = [Place::Nth(1), Place::Nth(2)];
    let mut places = Vec::new();
    for place in usual.map(|place| (place, true)).chain(others.map(|place| (place, false))) {
        if !places.contains(&place) {
            places.push(place);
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
        Place::Nth(at) => line.clone().nth(at).filter(|&other| other != token),
        _ if log.tokens[token].is_index => None,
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
    let section = |token: &usize| log.line_of(*token).section;
    let has_sections = pick.first().map(section) != pick.last().map(section);
    let lists = [
        pick.to_vec(),
        without_sums(log, unframed, machines),
        vouched_for(log, unframed, machines),
    ];
    for tokens in lists {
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
            ways.extend((!has_sections).then(|| entries(which, each)));
            ways.push(entries(which * machines, 1));
        }
    }
    // A line that is unlike the rest must not make up for an answer that is missing.
    if unframed.len() < machines { Vec::new() } else { ways }
}

/// Without the values at each end whose lines are unlike the rest, as a title's or a total's are.
fn without_frame<'a>(log: &Log, pick: &'a [usize]) -> &'a [usize] {
    let style = |token: &usize| log.line_of(*token).style;
    let shape = |token: &usize| (log.line_of(*token).words, log.line_of(*token).tokens.len());
    let usual = shape(&pick[pick.len() / 2]);
    let is_odd = |token: &&usize| {
        let is_shared = pick.iter().any(|other| other != *token && style(other) == style(token));
        let is_alike = shape(token) == usual && !log.line_of(**token).has_summary_word;
        !is_shared && !is_alike && !log.tokens[**token].value.is_failure()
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

/// Among a few more values than machines, a list that its count goes before, or its sum beside.
fn vouched_for(log: &Log, tokens: &[usize], machines: usize) -> Vec<usize> {
    let presses = |token: &usize| log.tokens[*token].value.presses();
    let spare = tokens.len().saturating_sub(machines);
    let is_vouched_for = |&start: &usize| {
        let (before, rest) = tokens.split_at(start);
        let (list, after) = rest.split_at(machines);
        let sum = list.iter().filter_map(presses).try_fold(0, u128::checked_add);
        let is_counted =
            after.is_empty() && before.iter().all(|token| presses(token) == Some(machines as u128));
        is_counted || before.iter().chain(after).any(|token| presses(token) == sum)
    };
    let start = (1..=FRAME_LINES).contains(&spare).then(|| (0..=spare).find(is_vouched_for));
    start.flatten().map_or_else(Vec::new, |start| tokens[start..start + machines].to_vec())
}
