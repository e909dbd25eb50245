//! Counts what a reader leaves out, for its note.

use crate::words::notes::{Note, Skipped};
use crate::words::phrase::Quote;

/// Pieces of text that were left out. A note quotes only the first.
#[derive(Clone, Copy, Default)]
pub struct Omitted<'a> {
    pub count: usize,
    line: usize,
    first: &'a str,
}

impl<'a> Omitted<'a> {
    /// One more, in any order.
    pub fn add(&mut self, line: usize, text: &'a str) {
        if self.count == 0 || line < self.line {
            self.line = line;
            self.first = text;
        }
        self.count += 1;
    }

    /// The text of the first.
    pub fn first(&self) -> &'a str {
        self.first
    }

    /// The note, if they were whole lines.
    pub fn as_lines(self) -> Option<Note> {
        let Self { count, line, first } = self;
        let text = Quote::new(first.trim());
        match count {
            0 => None,
            1 => Some(Skipped::Line { line, text }.into()),
            _ => Some(Skipped::Lines { count, line, text }.into()),
        }
    }

    /// The note, if they were parts of lines.
    pub fn as_remarks(self) -> Option<Note> {
        let Self { count, line, first } = self;
        let text = Quote::new(first.trim());
        match count {
            0 => None,
            1 => Some(Skipped::Remark { line, text }.into()),
            _ => Some(Skipped::Remarks { count, line, text }.into()),
        }
    }
}
