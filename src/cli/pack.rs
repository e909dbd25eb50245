//! The command `pack`.

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::arguments::Common;
use super::console::{self, Exit, Finished, print_json, say, warn};
use super::{gather, input};
use crate::api::kinds::Request;
use crate::api::kinds::pack::{PackRequest, repeats};
use crate::api::levels::{Pack, PackBoard};
use crate::api::outcome::Outcome;
use crate::api::survey;
use crate::budget::Budget;
use crate::format::error::Error;
use crate::puzzles::answer::Answer;
use crate::words::notes::Note;
use crate::words::phrase::{Phrase, english, printable};
use crate::words::terminal::Terminal;

/// A board of more cells is too long for a row of the table.
const SHOWN_CELLS: usize = 100;
/// Characters that the column of names is padded to, at most.
const NAME_WIDTH: usize = 24;

/// The boards of one text, or of several files.
struct Checked<'a> {
    pack: &'a Pack,
    /// The file of each board, if there are several files.
    files: &'a [&'a str],
    is_strict: bool,
}

/// Solves a pack, and prints its answers.
pub fn run(
    request: PackRequest,
    is_strict: bool,
    common: Common,
    out: &mut impl Write,
) -> Result<Finished, Error> {
    let outcome = console::solve_rows(Cow::Owned(request.into()), common)?;
    let pack = outcome.pack().expect("a pack gives its boards");
    Ok(Checked { pack, files: &[], is_strict }.report(common, out))
}

/// The same for several files as one pack. Each has its own layout, and the whole time limit.
pub fn run_on_files(
    request: &PackRequest,
    paths: &[PathBuf],
    is_strict: bool,
    common: Common,
    out: &mut impl Write,
) -> Result<Finished, Error> {
    let names: Vec<String> = paths.iter().map(|path| input::name_of(path)).collect();
    let mut all = Pack { boards: Vec::new(), notes: Vec::new() };
    // Each file has its rules, and each board has the index of its file.
    let (mut rules, mut sources) = (Vec::new(), Vec::new());
    for (path, name) in paths.iter().zip(&names) {
        let Request::Pack(whole) = gather::whole(request.clone().into(), Some(path), common)?
        else {
            unreachable!("a request keeps its kind")
        };
        rules.push(whole.rules.clone());
        let solved = console::solve_quietly(Cow::Owned(whole.into()), common);
        let Outcome::Pack(pack) = solved.map_err(|error| error.within(name))?.outcome else {
            unreachable!("a pack gives its boards")
        };
        for note in pack.notes {
            let note = note.wrapped(|value| Terminal::InFile { file: name.clone(), value });
            warn(note.phrase.clone());
            all.notes.push(note);
        }
        all.boards.extend(pack.boards);
        sources.resize(all.boards.len(), rules.len() - 1);
    }
    let boards: Vec<_> = sources.iter().map(|&source| &rules[source]).zip(&all.boards).collect();
    let repeats = repeats::across(&boards, &Budget::new(f64::INFINITY));
    for (row, repeats) in all.boards.iter_mut().zip(repeats) {
        row.repeats = repeats;
    }
    let files: Vec<&str> = sources.iter().map(|&source| names[source].as_str()).collect();
    Ok(Checked { pack: &all, files: &files, is_strict }.report(common, out))
}

fn is_solved_already(row: &PackBoard) -> bool {
    row.answer.as_ref().and_then(Answer::total) == Some(0)
}

impl Checked<'_> {
    fn report(&self, common: Common, out: &mut impl Write) -> Finished {
        let rows = || self.pack.boards.iter();
        let errors = rows().enumerate().filter_map(|(index, row)| {
            let fault = (*row.error.as_ref()?.fault).clone();
            Some(self.in_its_file(index, fault))
        });
        console::warn_of_each(errors);
        let exit = rows().map(|row| self.exit(row)).max().unwrap_or(Exit::Solved);
        let printed = if common.json { self.print_json(out) } else { self.print_table(out) };
        Finished { exit, printed }
    }

    fn exit(&self, row: &PackBoard) -> Exit {
        let Some(answer) = &row.answer else { return Exit::BadInput };
        let is_needless = row.repeats.is_some() || is_solved_already(row);
        let of_the_level = match row.par_holds() {
            None if row.par.is_some() => Exit::Stopped,
            Some(false) => Exit::NoSolution,
            _ if self.is_strict && is_needless => Exit::NoSolution,
            _ => Exit::Solved,
        };
        Exit::from_answer(answer).max(of_the_level)
    }

    fn in_its_file(&self, index: usize, value: Phrase) -> Phrase {
        match self.files.get(index) {
            Some(&file) => Terminal::InFile { file: file.to_owned(), value }.into(),
            None => value,
        }
    }

    fn print_json(&self, out: &mut impl Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Row<'a> {
            file: &'a str,
            #[serde(flatten)]
            board: &'a PackBoard,
        }
        #[derive(Serialize)]
        struct Files<'a> {
            boards: Vec<Row<'a>>,
            #[serde(skip_serializing_if = "<[Note]>::is_empty")]
            notes: &'a [Note],
        }
        if self.files.is_empty() {
            return print_json(out, self.pack);
        }
        let rows =
            self.files.iter().zip(&self.pack.boards).map(|(file, board)| Row { file, board });
        print_json(out, &Files { boards: rows.collect(), notes: &self.pack.notes })
    }

    fn print_table(&self, out: &mut impl Write) -> io::Result<()> {
        let names = self.pack.boards.iter().filter_map(|row| row.name.as_ref());
        let name_width = names.map(|name| name.chars().count().min(NAME_WIDTH)).max();
        say(out, Terminal::PackHead)?;
        let mut heading = None;
        for (index, row) in self.pack.boards.iter().enumerate() {
            if let Some(file) = self.files.get(index)
                && heading.replace(file) != Some(file)
            {
                writeln!(out, "{file}:")?;
            }
            write!(out, "{:>6} {:>11}", row.line, english(survey::fewest(row)))?;
            if let Some(width) = name_width {
                write!(out, "  {:<width$}", printable(row.name.as_deref().unwrap_or_default()))?;
            }
            if let Some(grid) =
                row.board.as_ref().filter(|grid| grid.board.cells.len() <= SHOWN_CELLS)
            {
                write!(out, "  {grid}")?;
            }
            for remark in self.remarks(index, row) {
                write!(out, "  ({})", english(remark))?;
            }
            writeln!(out)?;
        }
        writeln!(out)?;
        say(out, survey::summary(self.pack))
    }

    fn remarks(&self, index: usize, row: &PackBoard) -> impl Iterator<Item = Phrase> {
        let repeat = row.repeats.map(|first| {
            let same = survey::repeat(first).into();
            match self.files.get(first.index).filter(|&&file| file != self.files[index]) {
                Some(&file) => Terminal::OfFile { same, file: file.to_owned() }.into(),
                None => same,
            }
        });
        let solved =
            (self.is_strict && is_solved_already(row)).then(|| Terminal::SolvedAlready.into());
        repeat.into_iter().chain(solved).chain(survey::faults(row))
    }
}
