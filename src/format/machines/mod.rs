//! Machine lists: `[.##.] (3) (1,3) {3,5,4,7}`, one a line.
//!
//! Titles, fences and what follows the targets are skipped, with a note. A line that looks like a
//! damaged machine never is, since that would give a wrong total in silence.

mod exact;
mod loose;

mod spot;
pub mod write;

use super::error::{Error, refuse};
use super::omitted::Omitted;
use super::text::{self, is_blank, offset_in};
use crate::algebra::bytes;
use crate::limits::{MAX_LINES, MAX_WRAPPED_LINES};
use crate::puzzles::machine::Machine;
use crate::words::faults::MachineFault;
use crate::words::notes::Note;

/// How many lines a text has, quickly. A line end at its very end starts none.
pub fn count_lines(text: &[u8]) -> usize {
    let ends = match bytes::count(text, |byte| byte == b'\n') {
        0 => bytes::count(text, |byte| byte == b'\r'),
        line_feeds => line_feeds,
    };
    ends + usize::from(!matches!(text.last(), Some(b'\n' | b'\r')))
}

/// Refuses a list that is too long.
#[inline]
pub fn check_lines(lines: usize) -> Result<(), Error> {
    if lines > MAX_LINES { refuse(MachineFault::TooManyLines { most: MAX_LINES }) } else { Ok(()) }
}

/// Whether the first line that looks like a machine is a whole one, which no board is.
pub fn starts_with_one(text: &str) -> bool {
    let mut machine = Machine::default();
    let is_read = Reader::new(text).next(&mut machine).is_some_and(|entry| entry.error.is_none());
    is_read && machine.lights.is_some() && !machine.buttons.is_empty()
}

/// Where a machine stands, and why it could not be read if it could not.
pub struct Entry {
    pub line: usize,
    pub last_line: usize,
    pub error: Option<Box<Error>>,
}

/// A place in a list.
#[derive(Clone)]
pub struct Reader<'a> {
    rest: Option<&'a str>,
    line: usize,
    /// Lines with text on them that held no machine.
    skipped: Omitted<'a>,
    /// What stood after a machine on its line.
    remarks: Omitted<'a>,
    blank_lines: usize,
}

impl<'a> Reader<'a> {
    /// Before the first line.
    pub fn new(text: &'a str) -> Self {
        let nothing = Omitted::default();
        Self { rest: Some(text), line: 0, skipped: nothing, remarks: nothing, blank_lines: 0 }
    }

    /// How many lines with text on them have held no machine.
    pub fn skipped(&self) -> usize {
        self.skipped.count
    }

    /// How many lines and remarks have been left out.
    pub fn omitted(&self) -> usize {
        self.skipped.count + self.remarks.count
    }

    /// What has been left out so far.
    pub fn notes(&self) -> impl Iterator<Item = Note> + use<> {
        self.skipped.as_lines().into_iter().chain(self.remarks.as_remarks())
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

    /// Goes on to the machine that starts on a later `line`, and reads that.
    pub fn read_line(&mut self, line: usize, machine: &mut Machine) {
        while self.next(machine).is_some_and(|entry| entry.line < line) {}
    }

    fn loosely(&mut self, rest: &'a str, machine: &mut Machine) -> Option<Entry> {
        let (text, rest) = text::split_line(rest);
        self.rest = rest;
        // At the top, a lone bracket opens a list of strings. Further down, it is a cut machine.
        let follows_a_machine = self.line > self.skipped.count + self.blank_lines + 1;
        let body = match spot::body(text) {
            Some(body) => body,
            None if text.trim() == "[" && follows_a_machine => text.trim(),
            None if is_blank(text) => {
                self.blank_lines += 1;
                return None;
            }
            None => {
                self.skipped.add(self.line, text);
                return None;
            }
        };
        let line = self.line;
        self.skip_remark(text, body);
        let whole = self.rejoined(body);
        let last = self.line;
        let error = loose::read(whole.as_deref().unwrap_or(body), machine).err().map(|error| {
            let indent = text[..offset_in(text, body)].chars().count();
            // A fault in a later line is marked at the end of the first.
            let column = indent + error.column.unwrap_or(1).min(body.chars().count() + 1);
            let error = match whole {
                Some(_) => error.wrapped(|fault| MachineFault::OnJoinedLines { line, last, fault }),
                None => error.on_line(line),
            };
            Box::new(error.at(line, column))
        });
        Some(Entry { line, last_line: last, error })
    }

    fn skip_remark(&mut self, line: &'a str, body: &str) {
        let after = &line[offset_in(line, body) + body.len()..];
        if after.contains(char::is_alphanumeric) {
            self.remarks.add(self.line, after);
        }
    }

    /// Joins lights without targets to the lines that follow directly, if they end in targets.
    fn rejoined(&mut self, body: &str) -> Option<String> {
        if !body.contains('[') || body.contains('}') {
            return None;
        }
        let mut whole = body.to_owned();
        let mut rest = self.rest;
        for extra in 1..MAX_WRAPPED_LINES {
            let (line, after) = text::split_line(rest?);
            let next = spot::body(line).filter(|next| !next.contains('['))?;
            whole += next;
            rest = after;
            if next.contains('}') {
                self.rest = rest;
                self.line += extra;
                self.skip_remark(line, next);
                return Some(whole);
            }
        }
        None
    }
}

/// The machine that starts on a line of `text`, for each of `lines`, which rise.
pub fn on_lines(text: &str, lines: impl IntoIterator<Item = usize>) -> Vec<Machine> {
    let mut reader = Reader::new(text);
    let mut machine = Machine::default();
    let mut found = Vec::new();
    for line in lines {
        reader.read_line(line, &mut machine);
        found.push(machine.clone());
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn the_exact_reader_accepts_only_what_the_loose_one_reads_alike() {
        let mut random = Random(16);
        let mut accepted = 0;
        for round in 0..20_000 {
            let width = 1 + random.below(12);
            let buttons = (0..random.below(19)).map(|_| random.word() >> (64 - width)).collect();
            let targets = (0..width).map(|_| random.word() >> (53 + random.below(11))).collect();
            let written =
                Machine { width, lights: Some(random.word() >> (64 - width)), buttons, targets };
            let mut line = write::machine(&written).into_bytes();
            let mut quick = Machine::default();
            let mut plain = Machine::default();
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
