//! What one line says of one switch, as in `Lever 2 moves itself, 3 and 5-7`.
//!
//! Every word must be one that is listed here, so no word can change the meaning unnoticed. Only
//! what the switch is called may be unknown.

use crate::format::error::{Error, refuse};
use crate::format::text::{among, natural};
use crate::words::faults::WiringFault;
use crate::words::phrase::Quote;

/// Verbs that move a cell on by one, in the languages of the page.
const FORWARDS: &str = "moves move toggles toggle flips flip switches changes change affects affect \
    turns turn rotates rotate spins controls triggers advances increases increments raises \
    linked connected links bewegt schaltet dreht ändert mueve cambia gira przesuwa porusza zmienia obraca";
const BACKWARDS: &str = "decreases decrements lowers";
/// In a lock, the plates before one of these move the other way.
const AGAINST: &str = "against opposite oppositely reverse reversed inverse inverted";
/// Things that are never switches.
const LAMPS: &str = "light lamp cell bulb";
/// Switches that are no cells. A single letter before a number is one too, as in `S1`.
const SWITCHES: &str = "lever switch button handle knob key press pressing pull pulling hit hitting \
    hebel schalter knopf palanca botón interruptor dźwignia przycisk";
/// Things that are cells, and may be their own switches.
const THINGS: &str = "light lamp cell bulb tile statue pillar mirror plate pin dial wheel gear ring \
    cube torch candle node gate door lampe licht luz lámpara lampa";
/// Words that only tell switches apart.
const ADJECTIVES: &str = "the one no nr number # left right middle centre center top bottom upper lower \
    first second third fourth fifth sixth seventh eighth last red green blue yellow white black is are will only";
const JOINERS: &str = "and plus und et y e i the both no nr number # + to with it only";
const RANGES: &str = "- – .. to through";
const NOTHING: &str = "nothing none -";
/// What ends a switch's name.
const MARKS: &str = "-> => → : = -";

/// A switch or a cell, as the person calls it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Name {
    Number(u64),
    /// From 0 for `a`.
    Letter(u64),
}

impl Name {
    fn parse(word: &str) -> Option<Self> {
        match word.as_bytes() {
            [letter @ b'a'..=b'z'] => Some(Self::Letter(u64::from(letter - b'a'))),
            // `011` is a row of a table.
            [b'0', _, ..] => None,
            _ => natural(word).map(Self::Number),
        }
    }
}

/// Cells that a switch moves, and how far.
#[derive(Clone, Copy)]
pub struct Item {
    /// The first and the last, which may be the same. `None` is the switch's own.
    pub cells: Option<(Name, Name)>,
    pub amount: i32,
}

/// One switch.
pub struct Sentence {
    pub name: Option<Name>,
    /// Whether it is called something that is a cell too, or nothing at all but its number.
    pub may_be_a_cell: bool,
    pub items: Vec<Item>,
}

/// A word or a mark, and the sign that is attached to it.
type Word<'a> = (&'a str, Option<i32>);

fn is_noun(list: &str, word: &str) -> bool {
    [word, word.trim_end_matches('s'), word.trim_end_matches("es")]
        .iter()
        .any(|stem| among(list, stem))
}

/// Whether a word is one for a switch, or for several.
pub fn is_a_switch(word: &str) -> bool {
    is_noun(SWITCHES, word)
}

/// Whether a word is one for a cell that is no switch.
pub fn is_a_lamp(word: &str) -> bool {
    is_noun(LAMPS, word)
}

fn amount_of(verb: &str) -> Option<i32> {
    let is_in = |list: &str| list.split_whitespace().any(|listed| listed == verb);
    if is_in(FORWARDS) { Some(1) } else { is_in(BACKWARDS).then_some(-1) }
}

fn not_understood<T>(word: &str) -> Result<T, Error> {
    refuse(WiringFault::NotUnderstood { found: Quote::new(word) })
}

/// `None` for a title, which names no switch and says nothing of what one does. The line is in lower
/// case. With `has_signs`, `2-` moves cell 2 backwards.
pub fn read(line: &str, has_signs: bool) -> Result<Option<Sentence>, Error> {
    let words = words(line);
    if !words
        .iter()
        .any(|(word, _)| Name::parse(word).is_some() || among("itself nothing none", word))
    {
        let says_more = |(word, _): &&Word| {
            amount_of(word).is_some() && !is_a_switch(word)
                || among("on off except same", word)
                || among(AGAINST, word)
        };
        return words.iter().find(says_more).map_or(Ok(None), |(word, _)| not_understood(word));
    }
    let (subject, list) = words.split_at(subject_len(&words));
    let (name, noun) = read_subject(subject)?;
    let is_a_thing = is_noun(THINGS, noun);
    // In `Lamp 1: A, C`, the letters are its switches.
    let is_of_switches = |(word, _): &Word| is_a_switch(word);
    let has_numbers = list.iter().any(|(word, _)| word.starts_with(char::is_numeric));
    let is_lettered = !has_numbers
        && matches!(name, Some(Name::Number(_)))
        && list.iter().any(|(word, _)| Name::parse(word).is_some());
    if is_a_lamp(noun) && !has_signs && (is_lettered || list.iter().any(is_of_switches)) {
        return refuse(WiringFault::ByCell);
    }
    let items = read_list(list, noun, has_signs, is_a_thing)?;
    let names_its_kind = !noun.is_empty()
        && !is_a_switch(noun)
        && list.iter().any(|(word, _)| word.starts_with(noun));
    let has_own_kind = |(first, _): (Name, Name)| {
        matches!(
            (first, name),
            (Name::Number(_), Some(Name::Number(_))) | (Name::Letter(_), Some(Name::Letter(_)))
        )
    };
    let is_bare = noun.is_empty()
        && name.is_some()
        && items.iter().filter_map(|item| item.cells).all(has_own_kind);
    Ok(Some(Sentence { name, may_be_a_cell: is_a_thing || names_its_kind || is_bare, items }))
}

/// Runs of letters, numbers, and the marks that matter.
fn words(text: &str) -> Vec<Word<'_>> {
    let kind = |symbol: char| (symbol.is_alphabetic(), symbol.is_numeric(), symbol == '.');
    let mut words: Vec<Word> = Vec::new();
    let mut sign = None;
    let mut at = 0;
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let len = match kind(first) {
            _ if rest.starts_with("->") || rest.starts_with("=>") => 2,
            (false, false, false) => first.len_utf8(),
            own => rest.find(|symbol| kind(symbol) != own).unwrap_or(rest.len()),
        };
        let (word, after) = rest.split_at(len);
        let amount = if word == "+" { Some(1) } else { among("- −", word).then_some(-1) };
        // A sign touches its cell, and nothing on its other side.
        match (
            amount,
            text[..at].ends_with(char::is_alphanumeric),
            after.starts_with(char::is_alphanumeric),
            words.last_mut(),
        ) {
            (Some(_), true, false, Some(last)) => last.1 = amount,
            (Some(_), false, true, _) => sign = amount,
            _ if first.is_whitespace() || ",&[]{}\"'*•|".contains(first) => {}
            _ => words.push((word, sign.take())),
        }
        at += len;
    }
    words
}

/// How many words say which switch it is: those before a mark or a verb, or else a noun and its
/// number, or a number and a full stop.
fn subject_len(words: &[Word]) -> usize {
    let is_name = |at: usize| words.get(at).is_some_and(|(word, _)| Name::parse(word).is_some());
    let ends_it = |&at: &usize| {
        let word = words[at].0;
        // `3 - 5` may be a range, and the `switch` in `switch 1` is no verb.
        let is_range = word == "-" && at + 2 == words.len() && at == 1;
        at > 0
            && !is_range
            && (among(MARKS, word) || amount_of(word).is_some())
            && (word != "-" || at <= 2)
    };
    match (0..words.len()).find(ends_it) {
        Some(at) => at,
        None if !is_name(0) && is_name(1) && is_a_switch(words[0].0) => 2,
        None if is_name(0) && words.len() > 2 && among(". )", words[1].0) => 2,
        None => 0,
    }
}

/// The number or the letter of a switch, and what it is called.
fn read_subject<'a>(words: &[Word<'a>]) -> Result<(Option<Name>, &'a str), Error> {
    let (mut name, mut noun) = (None, "");
    for (at, &(word, _)) in words.iter().enumerate() {
        let is_numbered = words.get(at + 1).is_some_and(|(next, _)| match Name::parse(next) {
            Some(Name::Number(_)) => true,
            Some(Name::Letter(_)) => word.len() > 1,
            None => false,
        });
        let is_called = word.starts_with(char::is_alphabetic)
            && (is_numbered || words.len() == 1 && word.len() > 1);
        match Name::parse(word) {
            _ if among(ADJECTIVES, word) || among(". )", word) => {}
            _ if name.is_none()
                && (is_a_switch(word) || is_noun(THINGS, word) || (is_called && at == 0)) =>
            {
                noun = word;
            }
            Some(own) if name.is_none() => name = Some(own),
            _ if word == "also" => {}
            _ => return not_understood(word),
        }
    }
    if words.last().is_some_and(|(word, _)| *word == "also") && !is_noun(THINGS, noun) {
        return not_understood("also");
    }
    Ok((name, if noun.len() == 1 { "switch" } else { noun }))
}

fn read_list(
    words: &[Word],
    noun: &str,
    has_signs: bool,
    is_a_thing: bool,
) -> Result<Vec<Item>, Error> {
    // Beside numbers, a letter is a word, or the noun in `L2`.
    let has_numbers = words.iter().any(|(word, _)| word.starts_with(char::is_numeric));
    let name = |word: &str| {
        Name::parse(word).filter(|name| matches!(name, Name::Number(_)) == has_numbers)
    };
    let has_pairs = words.iter().filter(|(word, _)| *word == "(").count() > 1;
    let (mut items, mut amount, mut has_verb, mut is_empty) = (Vec::<Item>::new(), 1, false, false);
    // The items before this one have been given their direction.
    let mut directed = 0;
    let mut at = 0;
    while let Some(&(word, sign)) = words.get(at) {
        at += 1;
        let next = words.get(at).map_or("", |(next, _)| next);
        if let Some(first) = name(word) {
            if sign.is_some() && !has_signs {
                return not_understood(&format!(
                    "{}{word}",
                    if sign == Some(1) { '+' } else { '-' }
                ));
            }
            let last =
                words.get(at + 1).filter(|_| among(RANGES, next)).and_then(|(last, _)| name(last));
            at += if last.is_some() { 2 } else { 0 };
            items.push(Item {
                cells: Some((first, last.unwrap_or(first))),
                amount: amount * sign.unwrap_or(1),
            });
        } else if among("itself self", word) {
            items.push(Item { cells: None, amount });
        } else if has_signs
            && directed < items.len()
            && (word == "with" || among(AGAINST, word))
            && among(" it and .", next)
        {
            for item in
                items[directed..].iter_mut().filter(|item| word != "with" && item.cells.is_some())
            {
                item.amount = -item.amount;
            }
            directed = items.len();
        } else if let Some(own) = amount_of(word) {
            (amount, has_verb) = (own, true);
        } else if at == 1 && among(MARKS, word) {
            has_verb = true;
        } else if among(NOTHING, word) && items.is_empty() && at == words.len() {
            is_empty = true;
        } else {
            // Without a verb, `lights` may be one.
            let is_its_noun = has_verb
                && (is_noun(THINGS, word)
                    || (!noun.is_empty() && word.trim_end_matches('s') == noun)
                    || (word.len() == 1 && name(next).is_some()));
            let is_mark = (among("( )", word) && !has_pairs) || (word == "." && at == words.len());
            let is_joiner = among(JOINERS, word) && (word != "to" || items.is_empty())
                || (word == "also" && is_a_thing);
            if !is_its_noun && !is_mark && !is_joiner {
                return not_understood(word);
            }
        }
    }
    if items.is_empty() && !is_empty { refuse(WiringFault::NoCells) } else { Ok(items) }
}
