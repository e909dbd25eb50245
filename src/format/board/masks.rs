//! Finds the hex masks of a pack, with their names.

use super::document::{Document, Expected, Piece};
use super::hex::{after_prefix, is_hex};
use super::line::is_game_id;
use super::row::{Form, Row};
use crate::format::error::{Error, refuse};
use crate::format::text::{is_digit, is_quote, is_space, lines, natural, offset_in};
use crate::words::faults::PackFault;
use crate::words::notes::Shape;

/// Lines, and words of each, that show whether a text is of masks.
const SAMPLED: usize = 100;

fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    let is_gap = |symbol| is_space(symbol) || is_quote(symbol) || ",;[]{}()".contains(symbol);
    line.split(is_gap).filter(|word| !word.is_empty())
}

/// A line's label, its values and its comment.
fn parts(line: &str) -> [&str; 3] {
    let comment = ["//", "/*", "#"].iter().find_map(|mark| line.split_once(mark));
    let (code, comment) = comment.unwrap_or((line, ""));
    let (label, values) = code.rsplit_once([':', '=']).unwrap_or(("", code));
    [label, values, comment]
}

/// `None` unless the text is of masks: with `0x`, or with nothing on any line but hex numbers, some
/// of which have both digits and letters.
pub fn find<'a>(text: &'a str, expected: Expected) -> Option<Result<Document<'a>, Error>> {
    let sample = || lines(text).take(SAMPLED).map(|line| &line[..line.floor_char_boundary(4000)]);
    let values = || sample().flat_map(|line| words(parts(line)[1]));
    let is_prefixed = values().any(|word| after_prefix(word).is_some_and(is_hex));
    let is_mixed =
        |word: &str| word.contains(is_digit) && natural(word).is_none() && !word.starts_with("0b");
    let has_game_id = || sample().any(|line| line.split([' ', '"']).any(is_game_id));
    let is_bare = || {
        expected.shape.is_some() && values().all(is_hex) && values().any(is_mixed) && !has_game_id()
    };
    (expected.symbols.is_none() && (is_prefixed || is_bare()))
        .then(|| gather(text, is_prefixed, expected))
}

fn gather<'a>(text: &'a str, is_prefixed: bool, expected: Expected) -> Result<Document<'a>, Error> {
    if expected.shape.is_none() {
        return refuse(PackFault::MasksWithoutSize);
    }
    if expected.states != 2 {
        return refuse(PackFault::MasksWithStates { states: expected.states });
    }
    let mut document = Document { notes: vec![Shape::Masks.into()], ..Document::default() };
    let mut title = None;
    for (line, whole) in (1..).zip(lines(text)) {
        let [label, values, comment] = parts(whole);
        let masks = masks_in(values, is_prefixed);
        let Some(first) = masks.first() else {
            title = Some(whole)
                .filter(|title| {
                    title.contains(char::is_alphabetic) && !title.contains(['[', '{', '='])
                })
                .or(title);
            continue;
        };
        let names = [comment, label, &values[..offset_in(values, first)]];
        let own = names.into_iter().find(|name| name.contains(char::is_alphanumeric));
        let name = own.or(title.take()).filter(|_| masks.len() == 1);
        for text in masks {
            let piece = Piece::new(line, name.map(Into::into), Form::Mask { is_prefixed }, None);
            document.push(piece, [Row { text: text.into(), line: line as u32, width: 0 }])?;
        }
    }
    // A contest's count of the boards comes first.
    let others = document.pieces.len().saturating_sub(1);
    if is_prefixed && others > 0 && document.rows[0].number() == Some(others) {
        document.pieces.remove(0);
    }
    Ok(document)
}

/// In a list of masks, a plain number is a board too. Beside one mask, it is its number or its par.
fn masks_in(values: &str, is_prefixed: bool) -> Vec<&str> {
    let mut words: Vec<&str> = words(values).collect();
    let is_mask = |word: &&str| after_prefix(word).is_some();
    let masks = words.iter().copied().filter(is_mask).count();
    let numbers = words.iter().filter(|word| natural(word).is_some()).count();
    let is_lone = words.len() == 1 && words[0].starts_with(is_digit);
    let is_a_list = masks + numbers == words.len()
        && (numbers < masks || (numbers == 1 && words.last() == Some(&"0")));
    if is_prefixed && !is_lone && !is_a_list {
        words.retain(is_mask);
    }
    words
}
