//! Finds a part's total in all that a program prints for a list.
//!
//! It is the number nearest to the right total, on the lines that name the part, or else on those
//! that speak of a total, or else on any. A program that prints only an answer for each machine has
//! those added up. In its later output, the total is looked for in the same place.

use super::said::Said;
use super::scan::{Echoes, Line, Log, Value, Word, names_part};

/// Words of a line whose number is not the total, whatever else it says.
const ASIDES: [&str; 6] = ["example", "sample", "expected", "bound", "max ", "time:"];
/// The first values of an output, each of which may start an answer for every machine.
const SUMS_TRIED: usize = 16;

/// Where a total stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Spot {
    look: Look,
    /// How many values that look alike follow it. `None` if it is the sum of them all.
    from_the_end: Option<usize>,
    has_thousands: bool,
    /// Whether the part's name marked it.
    pub is_named: bool,
}

/// The section and the style of a value's line, and the word before it.
type Look = (Option<usize>, Word, Word);

impl Spot {
    /// Whether the two are the last of some bare numbers, as when both totals are printed.
    pub fn is_just_before(self, other: Self) -> bool {
        let is_bare = self.look.1 == Word::default();
        is_bare
            && self.look == other.look
            && (self.from_the_end, other.from_the_end) == (Some(1), Some(0))
    }

    /// What stands here in some `output`. A failure that is reported in other words counts too.
    pub fn read(self, output: &str) -> Option<Said> {
        self.in_log(&Log::scan(output, &Echoes::default(), self.has_thousands).ok()?)
    }

    fn in_log(self, log: &Log) -> Option<Said> {
        let mut values = alike(log, self.look).rev().map(|token| log.tokens[token].value);
        let found = match self.from_the_end {
            Some(place) => values.nth(place).and_then(|value| value.said),
            None => values
                .map(Value::presses)
                .reduce(|sum, more| sum?.checked_add(more?))
                .flatten()
                .map(Said::Presses),
        };
        found.or_else(|| log.tokens.iter().rev().find(|token| token.value.is_failure())?.value.said)
    }
}

fn look_of(log: &Log, token: usize) -> Look {
    let line = log.line_of(token);
    (line.section, line.style, log.tokens[token].before)
}

fn alike(log: &Log, look: Look) -> impl DoubleEndedIterator<Item = usize> {
    (0..log.tokens.len()).filter(move |&token| look_of(log, token) == look)
}

/// How strongly a line is marked as holding a part's total.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Against,
    None,
    Total,
    Part,
}

/// `others` is the other part's total, if that differs.
fn mark(log: &Log, line: &Line, part: usize, others: Option<u128>) -> Mark {
    let text = line.text.to_ascii_lowercase();
    let tokens = &log.tokens[line.tokens.clone()];
    let is_of = |part| names_part(&text, part);
    let is_of_one_machine = tokens.iter().any(|token| token.is_index);
    let is_the_others =
        others.is_some() && tokens.iter().all(|token| token.value.presses() == others);
    let is_an_aside = ASIDES.iter().any(|word| text.contains(word)) && line.tokens.len() == 1;
    match line.section {
        _ if is_an_aside || (is_of(1 - part) && !is_of(part)) => Mark::Against,
        _ if is_of_one_machine => Mark::None,
        _ if is_of(part) => Mark::Part,
        Some(section) if section == part => Mark::Part,
        Some(_) => Mark::Against,
        None if is_the_others => Mark::Against,
        None if line.has_summary_word && !text.contains("elapsed") && !text.contains("time") => {
            Mark::Total
        }
        None => Mark::None,
    }
}

/// Where the total of a `part` stands, counted from 0, given the right `totals` of both for so many
/// `machines`.
pub fn find(output: &str, part: usize, totals: [u128; 2], machines: usize) -> Option<Spot> {
    let has_thousands = totals[1] >= 1000;
    let log = Log::scan(output, &Echoes::default(), has_thousands).ok()?;
    let others = Some(totals[1 - part]).filter(|&others| others != totals[part]);
    let marks: Vec<Mark> = log.lines.iter().map(|line| mark(&log, line, part, others)).collect();
    let strongest = *marks.iter().max()?;
    let mut tokens: Vec<usize> =
        (0..log.tokens.len()).filter(|&token| marks[log.tokens[token].line] == strongest).collect();
    // Part 1's total comes first, and part 2's last.
    let is_the_others =
        |token: &usize| log.tokens[*token].value.presses() == Some(totals[1 - part]);
    let others_place = if part == 0 {
        tokens.iter().rposition(is_the_others)
    } else {
        tokens.iter().position(is_the_others)
    };
    if let Some(at) = others_place.filter(|_| tokens.len() > 1) {
        tokens.remove(at);
    }
    let distance = |said: Option<Said>| match said.and_then(Said::number) {
        Some(number) => (number - totals[part] as f64).abs(),
        // Farther than a near miss, and nearer than a count of something else.
        None => totals[part] as f64 / 2.0,
    };
    let of_token = |token: usize| distance(log.tokens[token].value.said);
    let nearest = tokens
        .iter()
        .copied()
        .rev()
        .min_by(|&left, &right| of_token(left).total_cmp(&of_token(right)))?;
    let look = look_of(&log, nearest);
    let from_the_end = Some(alike(&log, look).filter(|&other| other > nearest).count());
    let mut best = Spot { look, from_the_end, has_thousands, is_named: strongest == Mark::Part };
    for look in tokens.iter().take(SUMS_TRIED).map(|&token| look_of(&log, token)) {
        let sum = Spot { look, from_the_end: None, ..best };
        let has_one_for_each = machines > 1 && alike(&log, look).count() == machines;
        if has_one_for_each && distance(sum.in_log(&log)) < distance(best.in_log(&log)) {
            best = sum;
        }
    }
    Some(best)
}
