//! What one line says of one switch, as in `Lever 2 moves itself, 3 and 5-7`.
//!
//! Before the first cell, any words may stand but those that would change the list's meaning. After
//! it, only joining words and the cells' own noun may.

use crate::format::error::{Error, refuse};
use crate::format::text::{among, natural};
use crate::words::faults::WiringFault;
use crate::words::phrase::Quote;

/// What a number may be the name of a switch after.
const SWITCHES: &str =
    "lever switch button handle knob press pressing pull pulling hit hitting s b #";
const LIGHTS: &str = "light lamp cell bulb";
const JOINERS: &str = "and plus und et y e i the both no nr number # light lamp cell";
const RANGES: &str = "- – .. to through";
const NOTHING: &str = "nothing none";
/// Words that make a list mean something else than "each of these moves by 1".
const QUALIFIERS: &str = "not never except but all every everything other others also too twice \
    double thrice times by back backward backwards down opposite reverse counterclockwise \
    anticlockwise neighbours neighbors adjacent same like row column or if unless doesn don";
/// What ends a switch's name.
const MARKS: [&str; 6] = ["->", "=>", "→", ":", "=", " - "];

/// A switch or a cell, as the person calls it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Name {
    Number(u64),
    /// From 0 for `a`.
    Letter(u64),
}

impl Name {
    fn of(word: &str) -> Option<Self> {
        match word.as_bytes() {
            [letter @ b'a'..=b'z'] => Some(Self::Letter(u64::from(letter - b'a'))),
            // `011` is a row of a matrix.
            [b'0', _, ..] => None,
            _ => natural(word).map(Self::Number),
        }
    }
}

/// A part of a list of cells.
#[derive(Clone, Copy)]
pub enum Item {
    /// The first and the last, which may be the same.
    Cells(Name, Name),
    Itself,
}

/// One switch.
pub struct Sentence {
    pub name: Option<Name>,
    pub items: Vec<Item>,
}

/// `None` for a line that names no switch and no cell. It is in lower case.
pub fn read(line: &str) -> Result<Option<Sentence>, Error> {
    let marked = MARKS.iter().filter_map(|mark| line.split_once(mark));
    let marked = marked.min_by_key(|(before, _)| before.len());
    let is_one_name = |words: &[&str]| words.iter().filter_map(|word| natural(word)).count() <= 1;
    let (name, list) = match marked.map(|(before, list)| (words(before), words(list))) {
        Some((before, list)) if is_one_name(&before) => {
            check_name(&before)?;
            (before.into_iter().filter_map(Name::of).next_back(), list)
        }
        _ => split_name(line),
    };
    check_qualifiers(&list)?;
    if name.is_some() && among(LIGHTS, words(line)[0]) && list.iter().any(|word| is_a_switch(word))
    {
        return refuse(WiringFault::ByCell);
    }
    let items = items(&list)?;
    if items.is_empty() && !list.iter().any(|word| among(NOTHING, word) || *word == "-") {
        return if name.is_some() { refuse(WiringFault::NoCells) } else { Ok(None) };
    }
    Ok(Some(Sentence { name, items }))
}

/// Runs of letters, numbers with any minus sign, and the marks that matter.
fn words(text: &str) -> Vec<&str> {
    let kind = |symbol: char| (symbol.is_alphabetic(), symbol.is_numeric(), symbol == '.');
    let mut words = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let stands_apart =
            text[..text.len() - rest.len()].ends_with([' ', ',', ':']) || rest == text;
        let is_minus = first == '-' && stands_apart && rest[1..].starts_with(char::is_numeric);
        let len = match kind(first) {
            _ if is_minus => rest[1..]
                .find(|symbol: char| !symbol.is_numeric())
                .map_or(rest.len(), |len| len + 1),
            (false, false, false) => first.len_utf8(),
            own => rest.find(|symbol| kind(symbol) != own).unwrap_or(rest.len()),
        };
        let (word, after) = rest.split_at(len);
        if !first.is_whitespace() && !",&[]{}\"'*•|".contains(first) {
            words.push(word);
        }
        rest = after;
    }
    words
}

/// Without a mark, the first number names the switch if a verb, a dot or a bracket follows it, or
/// if it follows a word for a switch.
fn split_name(line: &str) -> (Option<Name>, Vec<&str>) {
    let words = words(line);
    let is_noun = |at: usize| {
        among(SWITCHES, words[at]) && words.get(at + 1).is_some_and(|next| Name::of(next).is_some())
    };
    let Some(at) = (0..words.len()).find(|&at| Name::of(words[at]).is_some() && !is_noun(at))
    else {
        return (None, words);
    };
    let follows_a_switch = at > 0 && is_noun(at - 1);
    let is_before_a_verb = words.get(at + 1).is_some_and(|next| {
        let is_word = next.starts_with(char::is_alphabetic) && Name::of(next).is_none();
        (is_word && !among(JOINERS, next) && !among(RANGES, next))
            || (at == 0 && among(". )", next))
    });
    if follows_a_switch || is_before_a_verb {
        let list = [&words[..at.saturating_sub(1)], &words[at + 1..]].concat();
        (Name::of(words[at]), list)
    } else {
        (None, words)
    }
}

/// Whether a word is one for a switch, or for several.
pub fn is_a_switch(word: &str) -> bool {
    ["lever", "switch", "button"].iter().any(|noun| word.starts_with(noun))
}

/// `Each lever moves itself and:` is more than a name.
fn check_name(words: &[&str]) -> Result<(), Error> {
    if words.contains(&"itself") {
        return refuse(WiringFault::NotUnderstood { found: Quote::of("itself") });
    }
    check_qualifiers(words)
}

fn check_qualifiers(words: &[&str]) -> Result<(), Error> {
    match words.iter().find(|word| among(QUALIFIERS, word)) {
        Some(word) => refuse(WiringFault::NotUnderstood { found: Quote::of(word) }),
        None => Ok(()),
    }
}

fn items(words: &[&str]) -> Result<Vec<Item>, Error> {
    // Beside numbers, a letter is a word, or the noun in `L2`.
    let has_numbers = words.iter().any(|word| word.starts_with(char::is_numeric));
    let name =
        |word: &str| Name::of(word).filter(|name| matches!(name, Name::Number(_)) == has_numbers);
    let has_pairs = words.iter().filter(|word| **word == "(").count() > 1;
    let mut items = Vec::new();
    let mut noun = "";
    let mut at = 0;
    while let Some(&word) = words.get(at) {
        at += 1;
        let next = words.get(at).copied().unwrap_or_default();
        if let Some(first) = name(word) {
            let last =
                words.get(at + 1).filter(|_| among(RANGES, next)).and_then(|last| name(last));
            at += if last.is_some() { 2 } else { 0 };
            items.push(Item::Cells(first, last.unwrap_or(first)));
            continue;
        }
        if among("itself self", word) {
            items.push(Item::Itself);
            continue;
        }
        let is_known = if word.starts_with(char::is_alphabetic) {
            let is_before_the_cells = items.iter().all(|item| matches!(item, Item::Itself));
            if is_before_the_cells {
                noun = word;
            }
            noun.starts_with(word) || among(JOINERS, word)
        } else {
            match word {
                "#" | "+" => true,
                "(" | ")" => !has_pairs,
                "." => at == 1 || at == words.len(),
                "-" => words.len() == 1,
                _ => false,
            }
        };
        if !is_known {
            return refuse(WiringFault::NotUnderstood { found: Quote::of(word) });
        }
    }
    Ok(items)
}
