//! The command `pack`.

use std::borrow::Cow;
use std::io::{self, Write};

use super::arguments::Common;
use super::console::{self, Exit, Finished, print_json, say};
use crate::api::kinds::pack::PackRequest;
use crate::api::levels::Pack;
use crate::api::survey;
use crate::format::error::Error;
use crate::words::phrase::{english, printable};
use crate::words::terminal::Terminal;

/// A board of more cells is too long for a row of the table.
const SHOWN_CELLS: usize = 100;
/// Characters that the column of names is padded to, at most.
const NAME_WIDTH: usize = 24;

/// Reads a pack, solves it, and prints its answers.
pub fn run(request: PackRequest, common: Common, out: &mut impl Write) -> Result<Finished, Error> {
    let outcome = console::solve_rows(Cow::Owned(request.into()), common)?;
    let pack = outcome.pack().expect("a pack gives its boards");
    let rows = || pack.boards.iter();
    let errors = rows().filter_map(|row| Some((*row.error.as_ref()?.fault).clone()));
    let exit = if console::warn_of_each(errors) {
        Exit::BadInput
    } else {
        rows()
            .filter_map(|row| row.answer.as_ref())
            .map(Exit::from_answer)
            .max()
            .unwrap_or(Exit::Solved)
    };
    let printed = if common.json { print_json(out, pack) } else { print_table(out, pack) };
    Ok(Finished { exit, printed })
}

fn print_table(out: &mut impl Write, pack: &Pack) -> io::Result<()> {
    let names = pack.boards.iter().filter_map(|row| row.name.as_ref());
    let name_width = names.map(|name| name.chars().count().min(NAME_WIDTH)).max();
    say(out, Terminal::PackHead)?;
    for row in &pack.boards {
        write!(out, "{:>6} {:>11}", row.line, english(survey::fewest(row)))?;
        if let Some(width) = name_width {
            write!(out, "  {:<width$}", printable(row.name.as_deref().unwrap_or_default()))?;
        }
        if let Some(grid) = row.board.as_ref().filter(|grid| grid.board.cells.len() <= SHOWN_CELLS)
        {
            write!(out, "  {grid}")?;
        }
        for remark in survey::remarks(row) {
            write!(out, "  ({})", english(remark))?;
        }
        writeln!(out)?;
    }
    writeln!(out)?;
    say(out, survey::summary(pack))
}
