//! Outcomes for people.

use std::io::{Result, Write};

use crate::api::check::Check;
use crate::api::outcome::{Machines, Part};
use crate::format::text::{counted, joined};
use crate::format::{board, machines, words};
use crate::puzzles::answer::Answer;
use crate::puzzles::counts::Counts;
use crate::puzzles::lights::presets::PRESETS;
use crate::puzzles::lights::{HOLE, Lights, Wiring};

const LISTED_FIXES: usize = 12;

pub fn answer(out: &mut impl Write, answer: &Answer, lights: Option<&Lights>) -> Result<()> {
    let (result, certainty) =
        words::headline(answer, if answer.moves().is_some() { "move" } else { "press" });
    writeln!(out, "{result}. {certainty}")?;
    if let Some(moves) = answer.moves() {
        for run in words::runs(moves) {
            writeln!(out, "{:>4}. {}", run.0 + 1, words::run(lights, moves, run))?;
        }
    } else if let (Some(presses), Some(lights)) =
        (answer.presses().filter(|_| answer.total() != Some(0)), lights)
    {
        if lights.switches() == lights.board.cells.len() {
            grid(out, lights, presses)?;
        } else {
            for (switch, times) in presses.iter().enumerate().filter(|(_, times)| *times > 0) {
                writeln!(out, "{}: {}", words::switch(lights, switch), counted(times, "press"))?;
            }
        }
    } else if let (Some(witness), Some(lights)) = (answer.witness(), lights) {
        writeln!(out, "{}", words::witness(lights, witness))?;
        grid(out, lights, witness)?;
        if let Some(fixes) = answer.fixes().filter(|fixes| !fixes.is_empty()) {
            writeln!(
                out,
                "Was a cell copied wrong? Any one of these changes makes the board solvable:"
            )?;
            for &(cell, state) in fixes.iter().take(LISTED_FIXES) {
                writeln!(out, "  {} to {state}", words::cell(lights, cell as usize))?;
            }
            if fixes.len() > LISTED_FIXES {
                writeln!(out, "  and {} more", fixes.len() - LISTED_FIXES)?;
            }
        }
    }
    Ok(())
}

/// Counts laid out as the board, with a dot for zero.
fn grid(out: &mut impl Write, lights: &Lights, counts: &Counts) -> Result<()> {
    let (columns, width) = (lights.board.columns, (lights.states - 1).to_string().len());
    let marks: Vec<String> = (0..=255)
        .map(|count| {
            format!(" {:>width$}", if count == 0 { ".".to_owned() } else { count.to_string() })
        })
        .collect();
    let hole = " ".repeat(width + 1);
    for (counts, cells) in counts.slices().0.chunks(columns).zip(lights.board.cells.chunks(columns))
    {
        let mark = |(&count, &cell): (&u8, &u8)| {
            if cell == HOLE && count == 0 { &hole[..] } else { &marks[usize::from(count)] }
        };
        writeln!(out, "{}", counts.iter().zip(cells).map(mark).collect::<String>().trim_end())?;
    }
    Ok(())
}

pub fn presses(out: &mut impl Write, lights: &Lights, presses: &Counts) -> Result<()> {
    let columns = if matches!(lights.wiring, Wiring::Listed(_)) {
        presses.len()
    } else {
        lights.board.columns
    };
    // Under an ordered rule, a switch may be used more often than there are states.
    if let (bytes, []) = presses.slices()
        && lights.states <= 10
        && bytes.iter().fold(0, |most, &count| count.max(most)) < 10
    {
        return bytes.chunks(columns).try_for_each(|row| {
            writeln!(out, "{}", board::write(row, columns, lights.states, '\n'))
        });
    }
    presses.to_vec().chunks(columns).try_for_each(|row| writeln!(out, "{}", joined(row, " ")))
}

pub fn totals(out: &mut impl Write, list: &Machines) -> Result<()> {
    Part::BOTH.iter().try_for_each(|&part| {
        writeln!(out, "{}", list.total(part).map_or("-".to_owned(), |total| total.to_string()))
    })
}

pub fn machines(out: &mut impl Write, list: &Machines) -> Result<()> {
    let presses = |answer: Option<&Answer>| {
        answer
            .and_then(Answer::presses)
            .map_or("-".to_owned(), |presses| joined(presses.iter(), ","))
    };
    writeln!(
        out,
        "{:>6} {:>7} {:>8}  presses of each button: lights, joltage",
        "line", "lights", "joltage"
    )?;
    for machine in &list.machines {
        let [lights, joltage] = Part::BOTH.map(|part| machine.part(part));
        let join = machine
            .joined_to
            .map(|last| format!("  (joined with line {last})"))
            .unwrap_or_default();
        if machine.error.is_some() {
            writeln!(out, "{:>6} cannot be read", machine.line)?;
        } else {
            writeln!(
                out,
                "{:>6} {:>7} {:>8}  {}  {}{join}",
                machine.line,
                words::total(lights),
                words::total(joltage),
                presses(lights),
                presses(joltage)
            )?;
        }
    }
    writeln!(out, "\n{}", list.reading())?;
    for part in Part::BOTH {
        let caveat = list.caveat(part).map(|caveat| format!(" ({caveat})")).unwrap_or_default();
        writeln!(
            out,
            "{}: {}{caveat}",
            part.name(),
            list.total(part).map_or("no total".to_owned(), |total| total.to_string())
        )?;
    }
    Ok(())
}

pub fn check(out: &mut impl Write, list: &Machines, check: &Check) -> Result<()> {
    writeln!(out, "{}", check.summary())?;
    for difference in &check.differences {
        let line = &list.machines[difference.index];
        writeln!(
            out,
            "\nline {}: {}\n  {}",
            line.line,
            difference.verdict(),
            machines::write(&difference.machine)
        )?;
        if let Some(presses) = line.part(check.part).and_then(Answer::presses) {
            writeln!(out, "  press {}", machines::write_presses(&difference.machine, presses))?;
        }
    }
    Ok(())
}

pub fn check_json(list: &Machines, check: &Check) -> serde_json::Value {
    use crate::puzzles::counts::Exact;
    let differences = check.differences.iter().map(|difference| {
        let line = &list.machines[difference.index];
        serde_json::json!({"line": line.line, "yours": difference.theirs.map(Exact), "ours": line.part(check.part)})
    });
    let part = if check.part == Part::Lights { 1 } else { 2 };
    serde_json::json!({"part": part, "agreed": check.agreed, "unchecked": check.unchecked, "differences": differences.collect::<Vec<_>>()})
}

pub fn presets(out: &mut impl Write) -> Result<()> {
    PRESETS.iter().try_for_each(|preset| {
        let also =
            if preset.games.is_empty() { String::new() } else { format!(" ({})", preset.games) };
        writeln!(out, "{:<16} {}{also}", preset.name, preset.title)
    })
}
