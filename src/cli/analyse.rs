//! The command `analyse`.

use std::borrow::Cow;
use std::io::{self, Write};

use super::arguments::Common;
use super::console::{self, Exit, Finished, print_json, say};
use super::grid;
use crate::api::kinds::Puzzle;
use crate::api::kinds::analyse::AnalyseRequest;
use crate::api::kinds::lights::Game;
use crate::api::levels::{Analysis, Natural};
use crate::api::survey;
use crate::explain::names::Names;
use crate::format::error::Error;
use crate::puzzles::counts::Counts;
use crate::words::levels::Analysed;
use crate::words::phrase::english;

const DRAWN_PATTERNS: usize = 8;
/// Characters of the longest bar.
const BAR_WIDTH: f64 = 40.0;

/// Analyses a set of rules, and prints the findings.
pub fn run(
    request: AnalyseRequest,
    common: Common,
    out: &mut impl Write,
) -> Result<Finished, Error> {
    let solved = console::solve(Cow::Owned(request.into()), common)?;
    let (Some(analysis), Puzzle::Analyse(game)) = (solved.outcome.analysis(), &solved.puzzle)
    else {
        unreachable!("rules have one analysis")
    };
    let has_counted = analysis.solvable.is_some() || analysis.solvable_at_most.is_some();
    let exit = if has_counted { Exit::Solved } else { Exit::Stopped };
    let printed = if common.json { print_json(out, analysis) } else { print(out, analysis, game) };
    Ok(Finished { exit, printed })
}

fn print(out: &mut impl Write, analysis: &Analysis, game: &Game) -> io::Result<()> {
    say(out, survey::solvable(analysis))?;
    if let Some(hardest) = &analysis.hardest {
        writeln!(out)?;
        say(out, survey::hardest(hardest))?;
        grid::print_cells(out, &hardest.board)?;
    }
    if let Some(patterns) = &analysis.quiet {
        writeln!(out)?;
        print_quiet(out, analysis, patterns, game)?;
    }
    if let Some(counts) = &analysis.counts {
        writeln!(out)?;
        print_chart(out, counts)?;
    }
    if let Some(caveat) = survey::caveat(analysis) {
        writeln!(out)?;
        say(out, caveat)?;
    }
    Ok(())
}

fn print_quiet(
    out: &mut impl Write,
    analysis: &Analysis,
    patterns: &[Counts],
    Game { lights, preset }: &Game,
) -> io::Result<()> {
    say(out, survey::quiet(patterns.len()))?;
    let names = Names::new(lights, *preset);
    for pattern in patterns.iter().take(DRAWN_PATTERNS) {
        writeln!(out)?;
        if lights.is_tied() && lights.cycles.is_empty() {
            grid::print(out, &lights.board, &names, pattern.bytes())?;
        } else {
            grid::print_rows(out, pattern, analysis.columns)?;
        }
    }
    if patterns.len() > DRAWN_PATTERNS {
        writeln!(out)?;
        say(out, Analysed::MoreQuiet { count: patterns.len() - DRAWN_PATTERNS })?;
    }
    Ok(())
}

fn print_chart(out: &mut impl Write, counts: &[Natural]) -> io::Result<()> {
    say(out, Analysed::Counts)?;
    let numbers: Vec<String> = counts.iter().map(|count| english(survey::number(count))).collect();
    let width = numbers.iter().map(|number| number.chars().count()).max().unwrap_or(0);
    for (presses, (number, bar)) in numbers.iter().zip(survey::bars(counts)).enumerate() {
        let bar = "#".repeat((bar * BAR_WIDTH).round() as usize);
        writeln!(out, "{}", format!("{presses:>5}  {number:>width$}  {bar}").trim_end())?;
    }
    Ok(())
}
