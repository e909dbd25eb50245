//! The elimination of a board's equations, a step at a time, for "See why".
//!
//! Modulo 4, the equation `2x + y = 1` does not decide `x`: it leaves two values. It also says
//! something of `y` alone, since twice it is `2y = 2`. That multiple joins the equations, as in
//! the Howell form, so the values left at each step multiply to the number of solutions.

use num_integer::Integer;

use crate::algebra::modular::Residue;
use crate::explain::names::Names;
use crate::puzzles::lights::{Goal, Lights, Rule, span};
use crate::words::editing::Reasoning;
use crate::words::phrase::Phrase;

/// Cells, and switches, up to which the equations fit on a screen.
pub const SHOWN_EQUATIONS: usize = 36;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Equation {
    /// The cell whose equation it started as, or is a multiple of.
    pub cell: usize,
    /// A coefficient for each unknown, then the right side.
    pub entries: Vec<u8>,
}

/// The equations after one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub rows: Vec<Equation>,
    /// The unknown that this step is about, and the row that is used for it.
    pub column: Option<usize>,
    pub pivot: Option<usize>,
    /// The other rows that it changed or added, or at the end those that cannot hold.
    pub changed: Vec<usize>,
    /// The sentences that explain this step.
    pub reasoning: Vec<Reasoning>,
}

/// The equations, then a step for each unknown, then the conclusion.
pub fn eliminate(lights: &Lights, names: &Names) -> Vec<Step> {
    let states = lights.states;
    let mut rows = equations(lights);
    let overview = |rows: &[Equation], changed, reasoning| Step {
        rows: rows.to_vec(),
        column: None,
        pivot: None,
        changed,
        reasoning,
    };
    let mut opening = vec![Reasoning::Start { states }];
    let mut unknowns: Vec<(usize, Phrase)> =
        lights.usable().map(|switch| (switch, name_of(names, switch))).collect();
    if lights.goal == Goal::Same {
        opening.push(Reasoning::AboutCommonState);
        unknowns.push((lights.switches(), Reasoning::CommonState.into()));
    }
    let mut steps = vec![overview(&rows, Vec::new(), opening)];
    let mut open: Vec<usize> = (0..rows.len()).collect();
    for (column, unknown) in unknowns {
        steps.push(settle(&mut rows, &mut open, column, unknown, names));
    }
    // The open rows have no coefficient left.
    open.retain(|&row| rows[row].entries.last() != Some(&0));
    let conclusion = match open.first() {
        Some(&row) => Reasoning::Impossible { cell: names.cell(rows[row].cell) },
        None if lights.rule == Rule::Free => Reasoning::Solvable,
        None => Reasoning::SolvableInSomeOrder,
    };
    steps.push(overview(&rows, open, vec![conclusion]));
    steps
}

fn equations(lights: &Lights) -> Vec<Equation> {
    let mut columns: Vec<Vec<u8>> =
        (0..lights.switches()).map(|switch| lights.useful_effect(switch)).collect();
    columns.extend(span::common_state_vector(lights));
    columns.push(lights.change(0));
    let cells = (0..lights.board.cells.len()).filter(|&cell| lights.matters(cell));
    let entries = |cell: usize| columns.iter().map(|column| column[cell]).collect();
    cells.map(|cell| Equation { cell, entries: entries(cell) }).collect()
}

/// A cell's switch must be told from the cell's equation.
fn name_of(names: &Names, switch: usize) -> Phrase {
    let name = names.switch(switch);
    if name == names.separate_switch(switch) {
        name
    } else {
        Reasoning::SwitchAt { cell: name }.into()
    }
}

/// Takes one unknown out of the open rows.
fn settle(
    rows: &mut Vec<Equation>,
    open: &mut Vec<usize>,
    column: usize,
    unknown: Phrase,
    names: &Names,
) -> Step {
    let states = names.states;
    let before = rows.clone();
    let pivot = clear_column(rows, open, column, states);
    let is_changed = |&row: &usize| Some(row) != pivot && rows[row] != before[row];
    let mut changed: Vec<usize> = (0..rows.len()).filter(is_changed).collect();
    let mut reasoning = Vec::new();
    if let Some(pivot) = pivot {
        let used = rows[pivot].clone();
        let cell = names.cell(used.cell);
        let values = used.entries[column].gcd(&states);
        reasoning.push(match values {
            1 => Reasoning::Decides { cell, unknown },
            _ => Reasoning::Narrows { cell, unknown, values },
        });
        if !changed.is_empty() {
            reasoning.push(Reasoning::AddedToOthers { others: changed.len() });
        }
        let times = states / values;
        let mut entries = vec![0; used.entries.len()];
        u8::add_multiple(&mut entries, &used.entries, times % states, states);
        if entries.iter().any(|&entry| entry != 0) {
            reasoning.push(Reasoning::NewEquation { times });
            changed.push(rows.len());
            open.push(rows.len());
            rows.push(Equation { entries, ..used });
        }
    } else {
        reasoning.push(Reasoning::Free { unknown });
    }
    Step { rows: rows.clone(), column: Some(column), pivot, changed, reasoning }
}

/// Leaves one open row with an entry in the column, by Euclid's algorithm where none divides the
/// rest. That row is returned, and is no longer open.
fn clear_column(
    rows: &mut [Equation],
    open: &mut Vec<usize>,
    column: usize,
    states: u8,
) -> Option<usize> {
    loop {
        let entry = |row: usize| rows[row].entries[column];
        let live: Vec<usize> = open.iter().copied().filter(|&row| entry(row) != 0).collect();
        let pivot = *live.iter().min_by_key(|&&row| entry(row).gcd(&states))?;
        let source = rows[pivot].entries.clone();
        for row in (0..rows.len()).filter(|&row| row != pivot) {
            let entries = &mut rows[row].entries;
            let entry_after = |&times: &u8| {
                let added = u16::from(times) * u16::from(source[column]);
                (u16::from(entries[column]) + added) % u16::from(states)
            };
            let times = (0..states).min_by_key(entry_after).unwrap_or(0);
            u8::add_multiple(entries, &source, times, states);
        }
        if live.iter().all(|&row| row == pivot || rows[row].entries[column] == 0) {
            open.retain(|&row| row != pivot);
            return Some(pivot);
        }
    }
}
