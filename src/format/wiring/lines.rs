//! A wiring as people note it down: a line for each switch.

use super::interpretation::Interpretation;
use super::sentence::{self, Item, Name, Sentence};
use crate::format::error::{Error, refuse};
use crate::format::omitted::Omitted;
use crate::format::text::{self, is_blank, is_fence, is_invisible, natural};
use crate::games::preset::Mechanism;
use crate::limits::MAX_DENSE;
use crate::puzzles::lights::{Board, HOLE, Reach};
use crate::words::faults::WiringFault;
use crate::words::questions::ChoiceLabel;

/// The ways to read the lines. Switches that have numbers or letters may come in any order, and only
/// a lock may leave some out.
pub fn read(text: &str, board: &Board, mechanism: Mechanism) -> Result<Vec<Interpretation>, Error> {
    let mut skipped = Omitted::default();
    let sentences = sentences(text, mechanism == Mechanism::Lock, &mut skipped)?;
    let is_zero = |name| name == Name::Number(0);
    let all = || sentences.iter().map(|(_, sentence)| sentence);
    let names_cell_zero = all()
        .flat_map(|sentence| &sentence.items)
        .any(|item| item.cells.is_some_and(|(first, _)| is_zero(first)));
    let names_switch_zero = all().any(|sentence| sentence.name.is_some_and(is_zero));
    let are_cells = mechanism.is_a_row() || all().all(|sentence| sentence.may_be_a_cell);
    let reading = |first: u64| -> Result<Interpretation, Error> {
        let switches = switches(&sentences, first, board, mechanism)?;
        let omits = |(own, reach): (u32, &Reach)| reach.iter().all(|&(cell, _)| cell != own);
        let is_tied = are_cells && switches.len() == board.cells.len();
        // Someone who names one switch's own cell would have named the others'.
        let may_omit_itself =
            is_tied && (mechanism == Mechanism::Lock || (0..).zip(&switches).all(omits));
        let notes = skipped.as_lines().into_iter().collect();
        Ok(Interpretation {
            label: ChoiceLabel::ListsFrom { first: first as u8 }.into(),
            switches,
            notes,
            may_omit_itself,
            is_unusual: false,
        })
    };
    // Levers that count from 0 say nothing of how the lamps count.
    let from_one =
        (names_switch_zero && !names_cell_zero && !are_cells).then(|| reading(1).ok()).flatten();
    match (reading(u64::from(!names_cell_zero && !names_switch_zero)), from_one) {
        (Err(_), Some(only)) => Ok(vec![only]),
        (usual, other) => Ok([usual?].into_iter().chain(other).collect()),
    }
}

fn placed(error: Error, line: usize) -> Error {
    error.on_line(line).within("wiring")
}

/// Each with its line. Only lines above the first may be titles.
fn sentences<'a>(
    text: &'a str,
    has_signs: bool,
    skipped: &mut Omitted<'a>,
) -> Result<Vec<(usize, Sentence)>, Error> {
    let mut sentences = Vec::new();
    // Beside `1 - 2, 3`, the dash in `2 - 4` makes no range.
    let are_dashed = text::lines(text).any(|line| {
        line.split_once(" - ")
            .is_some_and(|(name, list)| natural(name).is_some() && list.contains(','))
    });
    for (line, typed) in (1..).zip(text::lines(text)) {
        if is_fence(typed) {
            skipped.add(line, typed);
            continue;
        }
        let plain = typed.to_lowercase().replace(is_invisible, "");
        let plain = plain.trim().trim_start_matches(['>', ' ']).trim_start_matches("- ");
        let plain = with_usual_marks(&plain.replacen(" - ", ": ", are_dashed.into()));
        for part in parts(&plain).filter(|part| !is_blank(&part.replace(',', ""))) {
            match sentence::read(part, has_signs).map_err(|error| placed(error, line))? {
                Some(sentence) => sentences.push((line, sentence)),
                None if sentences.is_empty() => skipped.add(line, typed),
                None => return Err(placed(Error::new(WiringFault::NoCells), line)),
            }
            if sentences.len() > MAX_DENSE {
                return refuse(WiringFault::TooManySwitches { most: MAX_DENSE });
            }
        }
    }
    if sentences.is_empty() { refuse(WiringFault::Empty) } else { Ok(sentences) }
}

/// A spreadsheet's `1;2;4` is one list, but `1,2; 3` is two.
fn with_usual_marks(line: &str) -> String {
    let has_other_marks =
        line.contains(|symbol: char| symbol.is_alphabetic() || ":=>→,".contains(symbol));
    if has_other_marks { line.to_owned() } else { line.replace(';', ",") }
}

/// A line may hold several sentences. But in `1. moves 2`, the full stop follows a name.
fn parts(line: &str) -> impl Iterator<Item = &str> {
    line.split(';').flat_map(|part| {
        let starts_with_a_word = part.trim_start().starts_with(char::is_alphabetic);
        let is_prose = starts_with_a_word && !part.contains("no. ") && !part.contains("nr. ");
        part.splitn(if is_prose { usize::MAX } else { 1 }, ". ")
    })
}

/// Each sentence's cells, in the order of the switches.
fn switches(
    sentences: &[(usize, Sentence)],
    first: u64,
    board: &Board,
    mechanism: Mechanism,
) -> Result<Vec<Reach>, Error> {
    let are_named = sentences.iter().any(|(_, sentence)| sentence.name.is_some());
    let is_lock = mechanism == Mechanism::Lock && are_named;
    let has_zero = sentences
        .iter()
        .filter_map(|(_, sentence)| sentence.name)
        .any(|name| name == Name::Number(0));
    let first_switch = if is_lock { first } else { u64::from(!has_zero) };
    let mut switches = vec![None; if is_lock { board.cells.len() } else { sentences.len() }];
    for (at, (line, sentence)) in (0..).zip(sentences) {
        let own =
            if are_named { sentence.name.map(|name| index(name, first_switch)) } else { Some(at) };
        let slot = own
            .and_then(|own| switches.get_mut(usize::try_from(own).ok()?))
            .filter(|slot| slot.is_none());
        let Some((slot, own)) = slot.zip(own) else {
            return Err(placed(Error::new(WiringFault::OutOfTurn), *line));
        };
        *slot =
            Some(reach(&sentence.items, own, first, board).map_err(|error| placed(error, *line))?);
    }
    Ok(switches.into_iter().map(Option::unwrap_or_default).collect())
}

/// From 0, for numbers that count from `first`.
fn index(name: Name, first: u64) -> u64 {
    match name {
        Name::Number(number) => number.saturating_sub(first),
        Name::Letter(place) => place,
    }
}

/// The cells of switch `own`, which counts from 0.
fn reach(items: &[Item], own: u64, first: u64, board: &Board) -> Result<Reach, Error> {
    let count = board.cells.len() as u64;
    let mut is_named = vec![false; board.cells.len()];
    let mut reach = Vec::new();
    for item in items {
        let (from, to) =
            item.cells.map_or((own, own), |(from, to)| (index(from, first), index(to, first)));
        if from.max(to) >= count {
            let cell = from.max(to).saturating_add(first);
            return refuse(WiringFault::PastTheLast { cell, first, last: count - 1 + first });
        }
        for cell in from.min(to)..=from.max(to) {
            if board.cells[cell as usize] == HOLE {
                return refuse(WiringFault::NamesAHole { cell: cell + first });
            }
            if std::mem::replace(&mut is_named[cell as usize], true) {
                return refuse(WiringFault::NamedTwice { cell: cell + first });
            }
            reach.push((cell as u32, item.amount));
        }
    }
    Ok(reach)
}
