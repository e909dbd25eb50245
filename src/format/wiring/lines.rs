//! A wiring as people note it down: a line for each switch.

use super::sentence::{self, Item, Name, Sentence};
use crate::format::error::{Error, refuse};
use crate::format::omitted::Omitted;
use crate::format::text::{self, is_blank, is_fence, is_invisible};
use crate::limits::MAX_DENSE;
use crate::puzzles::lights::{Board, HOLE, Reach};
use crate::words::faults::WiringFault;
use crate::words::notes::Note;

/// What the lines came to.
pub struct Lines {
    pub switches: Vec<Reach>,
    /// The number that they give the first cell.
    pub first: u64,
    pub skipped: Option<Note>,
}

/// Switches that have numbers or letters may come in any order, but none may be missing.
pub fn read(text: &str, board: &Board) -> Result<Lines, Error> {
    let mut skipped = Omitted::default();
    let mut sentences = sentences(text, &mut skipped)?;
    let is_zero = |name| name == Name::Number(0);
    let has_zero = sentences.iter().any(|(_, Sentence { name, items })| {
        let starts_at_zero = |item: &Item| matches!(*item, Item::Cells(first, _) if is_zero(first));
        name.is_some_and(is_zero) || items.iter().any(starts_at_zero)
    });
    let first = u64::from(!has_zero);
    put_in_order(&mut sentences)?;
    let mut switches = Vec::new();
    for (own, (line, sentence)) in sentences.iter().enumerate() {
        let reach = reach(&sentence.items, own as u64, first, board);
        switches.push(reach.map_err(|error| placed(error, *line))?);
    }
    Ok(Lines { switches, first, skipped: skipped.as_lines() })
}

fn placed(error: Error, line: usize) -> Error {
    error.on_line(line).within("wiring")
}

/// Each with its line. Only lines above the first may be titles.
fn sentences<'a>(
    text: &'a str,
    skipped: &mut Omitted<'a>,
) -> Result<Vec<(usize, Sentence)>, Error> {
    let mut sentences = Vec::new();
    for (line, typed) in (1..).zip(text::lines(text)) {
        if is_fence(typed) {
            skipped.add(line, typed);
            continue;
        }
        let plain = typed.to_lowercase().replace(is_invisible, "");
        let plain = plain.trim().trim_start_matches(['>', ' ']).trim_start_matches("- ");
        let plain = with_usual_marks(plain);
        for part in parts(&plain).filter(|part| !is_blank(&part.replace(',', ""))) {
            match sentence::read(part).map_err(|error| placed(error, line))? {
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

fn put_in_order(sentences: &mut [(usize, Sentence)]) -> Result<(), Error> {
    if sentences.iter().all(|(_, sentence)| sentence.name.is_none()) {
        return Ok(());
    }
    let place = |sentence: &Sentence| sentence.name.map(|(Name::Number(at) | Name::Letter(at))| at);
    sentences.sort_by_key(|(_, sentence)| place(sentence));
    let first = place(&sentences[0].1).map_or(0, |first| first.min(1));
    match sentences.iter().zip(first..).find(|((_, sentence), at)| place(sentence) != Some(*at)) {
        Some(((line, _), _)) => Err(placed(Error::new(WiringFault::OutOfTurn), *line)),
        None => Ok(()),
    }
}

/// The cells of switch `own`, which counts from 0.
fn reach(items: &[Item], own: u64, first: u64, board: &Board) -> Result<Reach, Error> {
    let index = |name| match name {
        Name::Number(number) => number.saturating_sub(first),
        Name::Letter(place) => place,
    };
    let count = board.cells.len() as u64;
    let mut is_named = vec![false; board.cells.len()];
    let mut reach = Vec::new();
    for item in items {
        let (from, to) = match *item {
            Item::Cells(from, to) => (index(from), index(to)),
            Item::Itself => (own, own),
        };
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
            reach.push((cell as u32, 1));
        }
    }
    Ok(reach)
}
