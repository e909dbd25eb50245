//! What the words beside a number call it.

use super::scan::{Log, names_part};
use crate::format::text::among;

/// Words that set a program's answer against another.
const OWN: &str = "mine my me got actual yours have own";
const REFERENCE: &str = "expected expect should want wanted correct reference ref true truth right";
/// What programs count on their way to an answer.
const ASIDES: &str = "bound bounds lower upper lb ub estimate heuristic greedy lp relaxation nodes \
    states visited explored iterations calls depth time buttons counters free rank nullity variables";
const ANSWERS: &str = "answer ans result res presses press min minimum fewest best solution solved \
    optimal cost total count";

/// What a number is said to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Label {
    None,
    /// The program's own answer, as opposed to another.
    Own,
    Answer,
    /// What the answer should be.
    Reference,
    /// Something else, such as a bound or a count of nodes.
    Aside,
    Unknown,
}

/// The words between a number and the one before it, or else those that end its clause, or else the
/// head of its column.
pub fn words(log: &Log, token: usize) -> String {
    let line = log.line_of(token);
    let span = |other: usize| line.tokens.contains(&other).then(|| &log.tokens[other].span);
    let (own, next) = (&log.tokens[token].span, span(token + 1));
    let start = span(token.wrapping_sub(1)).map_or(0, |before| before.end);
    let end = next.map_or(line.text.len(), |next| next.start);
    let marks = [',', ';', '|'];
    let before = line.text[start..own.start].rsplit(marks).next().unwrap_or_default();
    let after = &line.text[own.end..end];
    let after = after.split_once(marks).map(|(after, _)| after).or(next.is_none().then_some(after));
    let has_words = |text: &&str| text.contains(char::is_alphabetic);
    let beside = Some(before).filter(has_words).or(after.filter(has_words));
    beside.or_else(|| head(log, &line.text, own.start)).unwrap_or_default().to_lowercase()
}

/// The head of the column that this byte of a `line` is in, if the log is a table.
fn head<'a>(log: &'a Log, line: &str, at: usize) -> Option<&'a str> {
    let gap = [',', ';', '\t', '|'].into_iter().find(|&gap| log.head.contains(gap)).unwrap_or(' ');
    let count = |text: &str| text.split(gap).filter(|field| !field.trim().is_empty()).count();
    let mut heads = log.head.split(gap).filter(|field| !field.trim().is_empty());
    heads.nth(count(&line[..at])).filter(|_| count(line) == count(&log.head) && count(line) > 1)
}

impl Label {
    /// What the `words` beside a number say that it is.
    pub fn from_words(words: &str) -> Self {
        let all =
            words.split(|symbol: char| !symbol.is_alphabetic()).filter(|word| !word.is_empty());
        let has = |list| all.clone().any(|word| among(list, word));
        let lists = [
            (OWN, Self::Own),
            (REFERENCE, Self::Reference),
            (ASIDES, Self::Aside),
            (ANSWERS, Self::Answer),
        ];
        match lists.into_iter().find(|(list, _)| has(*list)) {
            Some((_, label)) => label,
            None if words.is_empty() => Self::None,
            None if (0..2).any(|part| names_part(words, part)) => Self::Answer,
            None => Self::Unknown,
        }
    }
}

/// The part that a number's words, its line or its heading names, from 0.
pub fn part(log: &Log, token: usize) -> Option<usize> {
    let line = log.line_of(token);
    let named = |text: &str| match [0, 1].map(|part| names_part(text, part)) {
        [true, false] => Some(0),
        [false, true] => Some(1),
        _ => None,
    };
    named(&words(log, token)).or_else(|| named(&line.text)).or(line.section)
}
