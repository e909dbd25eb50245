//! Machine lists: `[.##.] (3) (1,3) {3,5,4,7}`, one a line.
//!
//! Titles, comments and fences are skipped. A line that looks like a damaged machine never is,
//! since that would give a wrong total in silence.

mod exact;
mod loose;

use super::error::Error;
use super::text::{self, joined};
use crate::algebra::bits::ones_of;
use crate::puzzles::counts::Counts;
use crate::puzzles::machine::Machine;

/// Lines that one machine may be wrapped over.
const MAX_WRAPPED: usize = 64;

/// Where a machine stands, and why it could not be read if it could not.
pub struct Entry {
    pub line: usize,
    pub last_line: usize,
    pub error: Option<Error>,
}

#[derive(Clone)]
pub struct Reader<'a> {
    rest: Option<&'a str>,
    line: usize,
    /// Lines with text on them that held no machine.
    pub skipped: usize,
    blank: usize,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: Some(text), line: 0, skipped: 0, blank: 0 }
    }

    /// Reads the next machine into `machine`, which keeps its allocations from line to line.
    #[inline]
    pub fn next(&mut self, machine: &mut Machine) -> Option<Entry> {
        loop {
            let rest = self.rest?;
            self.line += 1;
            if let Some(len) = exact::read(rest.as_bytes(), machine) {
                self.rest = Some(&rest[len..]);
                return Some(Entry { line: self.line, last_line: self.line, error: None });
            }
            if let Some(entry) = self.loosely(rest, machine) {
                return Some(entry);
            }
        }
    }

    fn loosely(&mut self, rest: &'a str, machine: &mut Machine) -> Option<Entry> {
        let (text, rest) = text::split_line(rest);
        self.rest = rest;
        // At the top, a lone bracket opens a list of strings. Further down, it is a cut machine.
        let is_cut = text.trim() == "[" && self.line > self.skipped + self.blank + 1;
        let Some(body) = loose::body(text).or(is_cut.then(|| text.trim())) else {
            *if text.chars().all(text::is_space) { &mut self.blank } else { &mut self.skipped } +=
                1;
            return None;
        };
        let line = self.line;
        let whole = self.rejoined(body);
        let error = loose::read(whole.as_deref().unwrap_or(body), machine).err().map(|error| {
            let indent = text[..body.as_ptr().addr() - text.as_ptr().addr()].chars().count();
            let column = indent + error.column.unwrap_or(1).min(body.chars().count() + 1);
            let place = if whole.is_some() {
                format!("line {line}, joined with line {}", self.line)
            } else {
                format!("line {line}")
            };
            error.within(&place).at(line, column)
        });
        Some(Entry { line, last_line: self.line, error })
    }

    /// Joins lights without targets to the lines that follow directly, if they end in targets.
    fn rejoined(&mut self, body: &str) -> Option<String> {
        if !body.contains('[') || body.contains('}') {
            return None;
        }
        let (mut whole, mut rest) = (body.to_owned(), self.rest);
        for extra in 1..MAX_WRAPPED {
            let (next, after) = text::split_line(rest?);
            let next = loose::body(next).filter(|next| !next.contains('['))?;
            (whole, rest) = (whole + next, after);
            if next.contains('}') {
                (self.rest, self.line) = (rest, self.line + extra);
                return Some(whole);
            }
        }
        None
    }
}

/// Whether the first line that looks like a machine is a whole one, which no board is.
pub fn starts_with_one(text: &str) -> bool {
    let mut machine = Machine::default();
    let is_read = Reader::new(text).next(&mut machine).is_some_and(|entry| entry.error.is_none());
    is_read && machine.lights.is_some() && !machine.buttons.is_empty()
}

/// The machine that starts on a line of `text`, for each of `lines`, which rise.
pub fn on_lines(text: &str, lines: impl IntoIterator<Item = usize>) -> Vec<Machine> {
    let (mut reader, mut machine) = (Reader::new(text), Machine::default());
    let mut find = |line| {
        while reader.next(&mut machine).is_some_and(|entry| entry.line < line) {}
        machine.clone()
    };
    lines.into_iter().map(&mut find).collect()
}

pub fn write(machine: &Machine) -> String {
    let light = |lights: u64, at: usize| if lights >> at & 1 == 1 { '#' } else { '.' };
    let lights = machine
        .lights
        .map(|lights| format!("[{}]", joined((0..machine.width).map(|at| light(lights, at)), "")));
    let targets =
        (!machine.targets.is_empty()).then(|| format!("{{{}}}", joined(&machine.targets, ",")));
    joined(
        lights
            .into_iter()
            .chain(machine.buttons.iter().map(|&button| write_button(button)))
            .chain(targets),
        " ",
    )
}

pub fn write_button(button: u64) -> String {
    format!("({})", joined(ones_of(button), ","))
}

/// `(1,3) ×2, (0,2) ×1`, leaving out the buttons that are not pressed.
pub fn write_presses(machine: &Machine, presses: &Counts) -> String {
    let pressed = machine.buttons.iter().zip(presses.iter()).filter(|(_, times)| *times > 0);
    let text =
        joined(pressed.map(|(&button, times)| format!("{} ×{times}", write_button(button))), ", ");
    if text.is_empty() { "nothing".to_owned() } else { text }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn the_exact_reader_accepts_only_what_the_loose_one_reads_alike() {
        let (mut random, mut accepted) = (Random(16), 0);
        for round in 0..20_000 {
            let width = 1 + random.below(12);
            let buttons = (0..random.below(19)).map(|_| random.word() >> (64 - width)).collect();
            let targets = (0..width).map(|_| random.word() >> (53 + random.below(11))).collect();
            let written =
                Machine { width, lights: Some(random.word() >> (64 - width)), buttons, targets };
            let mut line = write(&written).into_bytes();
            let (mut quick, mut plain) = (Machine::default(), Machine::default());
            if round % 2 == 1 {
                let at = random.below(line.len());
                line[at] = b"0189,()[]{} .#-:/"[random.below(17)];
            }
            let line = String::from_utf8(line).unwrap();
            let read = loose::read(&line, &mut plain);
            assert!(round % 2 == 1 || (read.is_ok() && plain == written), "{line}");
            if let Some(len) =
                exact::read(format!("{line}\n{}", " ".repeat(300)).as_bytes(), &mut quick)
            {
                assert_eq!((len, read, quick), (line.len() + 1, Ok(()), plain), "{line}");
                accepted += 1;
            }
        }
        assert!(accepted > 2000);
    }
}
