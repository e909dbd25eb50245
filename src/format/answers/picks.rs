//! The sets of values that stand alike on their lines, such as each first one, or each one after
//! the word "best". One of them is the answers.

use super::scan::{Line, Log, Word};
use crate::algebra::map::Map;

/// The commonest styles of line that are looked at.
const STYLES: usize = 8;
/// The values at each end of a line that are.
const AT_EACH_END: usize = 6;
/// Lines that may each list all the answers.
const LISTS: usize = 4;

/// Where a value stands on its line.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Nth(usize),
    NthLast(usize),
    After(Word),
    Before(Word),
    Anywhere,
}

impl Place {
    /// Whether a token stands there.
    pub fn holds(self, log: &Log, token: usize) -> bool {
        let on_its_line = &log.line_of(token).tokens;
        match self {
            Self::Nth(place) => token == on_its_line.start + place,
            Self::NthLast(place) => token + place + 1 == on_its_line.end,
            Self::After(word) => log.tokens[token].before == word,
            Self::Before(word) => log.tokens[token].after == word,
            Self::Anywhere => true,
        }
    }
}

/// Which lines are looked at. A line that reports a failure is worded differently from the rest.
#[derive(Clone, Copy, PartialEq)]
enum Scope {
    All,
    Style,
    /// With the failures that start with the same word.
    StyleAndItsFailures,
    StyleAndAllFailures,
}

/// The lines of a log, by their styles.
pub struct Styles<'a> {
    log: &'a Log,
    counts: Map<Word, usize>,
    /// A line of each of the commonest styles.
    pub samples: Vec<&'a Line>,
}

impl<'a> Styles<'a> {
    /// The styles of the lines that report no failure, or of all lines if every one does.
    pub fn new(log: &'a Log) -> Self {
        let mut counts = Map::default();
        let mut samples: Vec<&Line> = Vec::new();
        for line in log.lines.iter().filter(|line| failure(log, line).is_none()) {
            let count = counts.entry(line.style).or_insert(0);
            *count += 1;
            match *count {
                1 => samples.push(line),
                // The first may be a title, or a line that is cut.
                2 if samples.len() <= STYLES => samples.push(line),
                _ => {}
            }
        }
        samples.sort_by_key(|line| std::cmp::Reverse(counts[&line.style]));
        samples.truncate(2 * STYLES);
        samples.extend(log.lines.iter().find(|line| failure(log, line).is_some()));
        Self { log, counts, samples }
    }

    /// Whether a line is a total or a timing. A program may well say "result" on every line.
    pub fn is_summary(&self, line: &Line, machines: usize) -> bool {
        let count = self.counts.get(&line.style).copied().unwrap_or(0);
        let has_index = self.log.tokens[line.tokens.clone()].iter().any(|token| token.is_index);
        line.has_summary_word && !has_index && count <= 2 && count < machines && count > 0
    }

    /// Each set of tokens, once, and in the order of the text.
    pub fn picks(&self, machines: usize) -> Vec<Vec<usize>> {
        let has_failures = self.log.tokens.iter().any(|token| token.value.is_failure());
        let scopes =
            [Scope::All, Scope::Style, Scope::StyleAndItsFailures, Scope::StyleAndAllFailures];
        let scopes = &scopes[..if has_failures { 4 } else { 2 }];
        let mut tried = Vec::new();
        let mut picks = Vec::new();
        let mut room = room(self.log);
        let mut add_new = |pick: Vec<usize>| {
            if !pick.is_empty() && pick.len() <= room && !picks.contains(&pick) {
                room -= pick.len();
                picks.push(pick);
            }
        };
        for sample in &self.samples {
            for (place, label) in self.places(sample, machines) {
                for &scope in scopes {
                    let key = (place, label, scope, (scope != Scope::All).then_some(sample.style));
                    if !tried.contains(&key) {
                        tried.push(key);
                        add_new(self.pick(sample, scope, place, label, machines));
                    }
                }
            }
        }
        for line in self.lists(machines) {
            add_new(line.tokens.clone().collect());
        }
        picks
    }

    /// Where the values of a line stand, each with the word before it.
    fn places(&self, line: &Line, machines: usize) -> Vec<(Place, Word)> {
        let count = line.tokens.len();
        let mut places = Vec::new();
        for (at, token) in self.log.tokens[line.tokens.clone()].iter().enumerate() {
            let from_the_end = count - 1 - at;
            if at.min(from_the_end) >= AT_EACH_END {
                continue;
            }
            let beside = [Place::After(token.before), Place::Before(token.after)];
            let is_worded = [token.before, token.after].map(|word| word != Word::default());
            let own =
                beside.into_iter().zip(is_worded).filter_map(|(place, is)| is.then_some(place));
            let own = own.chain([Place::Nth(at), Place::NthLast(from_the_end)]);
            places.extend(own.map(|place| (place, token.before)));
        }
        // Lines that are fewer than the machines may each hold several answers.
        let long_lines = self.log.lines.iter().filter(|line| line.tokens.len() > 1).count();
        if count > 1 && long_lines < machines {
            let has_index = self.log.tokens[line.tokens.start].is_index;
            places.push((
                if has_index { Place::After(Word::default()) } else { Place::Anywhere },
                Word::default(),
            ));
        }
        places
    }

    /// The lines with a value for each machine, if there are only a few.
    fn lists(&self, machines: usize) -> Vec<&'a Line> {
        let is_list = |line: &&Line| line.tokens.len() >= machines.max(3);
        let lists: Vec<&Line> = self.log.lines.iter().filter(is_list).collect();
        if lists.len() <= LISTS && lists.len() < machines { lists } else { Vec::new() }
    }

    fn pick(
        &self,
        sample: &Line,
        scope: Scope,
        place: Place,
        label: Word,
        machines: usize,
    ) -> Vec<usize> {
        let log = self.log;
        let mut picked = Vec::new();
        for line in &log.lines {
            let failure = failure(log, line);
            let is_in_scope = match scope {
                _ if line.style == sample.style => true,
                Scope::All => true,
                Scope::Style => false,
                Scope::StyleAndItsFailures => {
                    failure.is_some() && line.first_word == sample.first_word
                }
                Scope::StyleAndAllFailures => failure.is_some(),
            };
            if !is_in_scope
                || (line.tokens.len() == 1 || machines < 3) && self.is_summary(line, machines)
            {
                continue;
            }
            // On a line of failure, the other numbers may have moved.
            let is_wanted = |&token: &usize| {
                let is_labelled_alike =
                    log.tokens[token].before == label || place == Place::Anywhere;
                place.holds(log, token) && (failure.is_none() || is_labelled_alike)
            };
            let before = picked.len();
            picked.extend(line.tokens.clone().filter(is_wanted));
            if picked.len() == before {
                picked.extend(failure);
            }
        }
        picked
    }
}

/// The first value of a line that says that there is no number.
pub fn failure(log: &Log, line: &Line) -> Option<usize> {
    line.tokens.clone().find(|&token| log.tokens[token].value.is_failure())
}

/// How many tokens all the ways to read a log may hold together. Real logs need a fraction of it.
pub fn room(log: &Log) -> usize {
    8 * log.tokens.len().max(10_000)
}
