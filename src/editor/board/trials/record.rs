//! What a person can do with trials, and how the wiring follows them.

use std::rc::Rc;

use super::patterns;
use super::trial::{Trial, position_after};
use crate::editor::board::document::{BoardDocument, Tool};
use crate::editor::board::linking::Linking;
use crate::editor::board::touch::Touch;
use crate::editor::work::Act;
use crate::format::error::{Error, refuse};
use crate::limits::page::{MAX_TRIALS, MAX_TRIED_CELLS};
use crate::puzzles::lights::{Lights, Rule, Wiring, Wrap};
use crate::words::editing::Notice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trying {
    /// The next tap says which switch was pressed.
    Pick,
    Pressed(usize),
    /// The same, by a tap on where its own cell has come to.
    Slid {
        cell: usize,
        state: u8,
    },
    /// Makes the position after a trial look as the game did.
    Copy {
        trial: usize,
        touch: Touch,
    },
    /// The same for the latest trial of a switch, or else for a new one.
    Changed {
        switch: usize,
        cell: usize,
    },
    /// The switch of this trial changed nothing.
    Stuck(usize),
    Forget(usize),
    /// Whether every cell has the same pattern.
    Alike(bool),
    /// Takes the rule as it stands for known.
    Finish,
}

/// Whether a board is small enough to be learnt by trials.
pub fn can_be_tried(lights: &Lights) -> bool {
    lights.board.cells.len().max(lights.switches()) <= MAX_TRIED_CELLS
}

/// The document afterwards, and the kind of change. `None` if there is nothing to do.
pub fn apply(
    before: &BoardDocument,
    trying: Trying,
) -> Result<Option<(BoardDocument, Act)>, Error> {
    if !can_be_tried(&before.lights) {
        return refuse(Notice::TooLargeToTry { cells: MAX_TRIED_CELLS });
    }
    let mut document = before.clone();
    let is_new = document.trials.is_none();
    if is_new {
        begin(&mut document);
    }
    let is_a_trial = |index: usize| index < before.trials().len();
    let is_a_switch = |switch: usize| switch < before.lights.switches();
    let act = match trying {
        Trying::Pick => {
            drop_empty(&mut document);
            document.view.tool = Tool::Pick;
            if is_new { Act::Replace } else { Act::View }
        }
        Trying::Pressed(switch) if is_a_switch(switch) => {
            document.view.tool = Tool::Trial(add(&mut document, switch)?);
            Act::Edit
        }
        Trying::Slid { cell, state } if is_a_switch(cell) => {
            let trial = add(&mut document, cell)?;
            document.view.tool = Tool::Trial(trial);
            copy(&mut document, trial, Touch::Set { cell, state });
            Act::Copy
        }
        Trying::Copy { trial, touch } if is_a_trial(trial) => {
            copy(&mut document, trial, touch);
            Act::Copy
        }
        Trying::Changed { switch, cell } if is_a_switch(switch) => {
            document.view.tool = Tool::Cells;
            let latest = document.trials().iter().rposition(|trial| trial.switch == switch);
            let trial = latest.map_or_else(|| add(&mut document, switch), Ok)?;
            copy(&mut document, trial, Touch::Tap { cell, reversed: false });
            drop_empty(&mut document);
            Act::Copy
        }
        Trying::Stuck(trial) if is_a_trial(trial) => {
            let switch = forget(&mut document, trial);
            if let Some(other) = document.trials().iter().position(|other| other.switch == switch) {
                return refuse(Notice::SeenToWork { trial: other + 1 });
            }
            let switch = switch as u32;
            let locked = &mut Rc::make_mut(&mut document.lights).locked;
            if let Err(at) = locked.binary_search(&switch) {
                locked.insert(at, switch);
            }
            Act::Edit
        }
        Trying::Forget(trial) if is_a_trial(trial) => {
            forget(&mut document, trial);
            Act::Edit
        }
        Trying::Alike(is_alike) if before.lights.is_tied() => {
            set_alike(&mut document, is_alike);
            Act::Replace
        }
        Trying::Finish => {
            document.trials = None;
            document.view.tool = Tool::Cells;
            Act::Replace
        }
        _ => return Ok(None),
    };
    Ok(Some((document, act)))
}

/// The links that a row starts with are only a guess, so learning starts without them. Links that
/// the player has entered stay.
fn begin(document: &mut BoardDocument) {
    let lights = &document.lights;
    let is_usual = |own: BoardDocument| own.lights.wiring == lights.wiring;
    let is_a_guess = Linking::recognise(lights, Linking::Alone).is_some()
        || !matches!(lights.wiring, Wiring::Listed(_))
        || document.preset.map(BoardDocument::from_preset).is_some_and(is_usual);
    document.trials = Some(Vec::new());
    if lights.board.rows == 1 && is_a_guess {
        set_alike(document, false);
    }
}

fn set_alike(document: &mut BoardDocument, is_alike: bool) {
    let lights = Rc::make_mut(&mut document.lights);
    let switches = lights.switches();
    lights.wiring =
        if is_alike { Wiring::plus() } else { Wiring::Listed(vec![Vec::new(); switches]) };
    lights.wrap = Wrap::None;
    learn_anew(document);
}

/// Makes the wiring follow all the trials that there are.
pub(super) fn learn_anew(document: &mut BoardDocument) {
    let told = document.trials().iter().filter(|trial| !trial.change.is_empty());
    let tried: Vec<usize> = told.map(|trial| trial.switch).collect();
    if !tried.is_empty() {
        learn(document, &tried);
    }
}

/// Drops the trials into which nothing was copied.
pub fn drop_empty(document: &mut BoardDocument) {
    if let Some(trials) = &mut document.trials {
        trials.retain(|trial| !trial.change.is_empty());
    }
}

/// Begins a trial, and returns its index.
fn add(document: &mut BoardDocument, switch: usize) -> Result<usize, Error> {
    drop_empty(document);
    let trials = document.trials.get_or_insert_default();
    if trials.len() == MAX_TRIALS {
        return refuse(Notice::TooManyTrials { most: MAX_TRIALS });
    }
    trials.push(Trial { switch, change: Vec::new() });
    Ok(trials.len() - 1)
}

/// The board stays, since the game has moved on all the same. Returns the trial's switch.
fn forget(document: &mut BoardDocument, trial: usize) -> usize {
    let Trial { switch, change } = document.trials.get_or_insert_default().remove(trial);
    document.view.tool = Tool::Cells;
    if !change.is_empty() {
        learn(document, &[switch]);
    }
    switch
}

/// Every later position moves with the one that is touched, up to the board as it stands.
fn copy(document: &mut BoardDocument, index: usize, touch: Touch) {
    let shown = position_after(&document.lights, document.trials(), index);
    let Some((cell, state)) = touch.new_state(&shown, &document.lights, Tool::Cells) else {
        return;
    };
    let lights = Rc::make_mut(&mut document.lights);
    let step = i32::from(state) - i32::from(shown[cell]);
    let now = lights.board.cells[cell];
    let trial = &mut document.trials.get_or_insert_default()[index];
    let amount = trial.amount(cell) + step;
    if lights.rule == Rule::Bounded && amount.abs() >= lights.cycle(cell).into() {
        return;
    }
    lights.board.cells[cell] = lights.turned(cell, now, step);
    trial.set(lights, cell, amount);
    let switch = trial.switch;
    // It has just been seen to do something.
    lights.locked.retain(|&locked| locked as usize != switch);
    learn(document, &[switch]);
}

/// Makes the wiring follow the trials, of which those of `switches` have changed.
fn learn(document: &mut BoardDocument, switches: &[usize]) {
    let trials = document.trials.iter().flatten();
    let told: Vec<&Trial> = trials.filter(|trial| !trial.change.is_empty()).collect();
    let lights = Rc::make_mut(&mut document.lights);
    if let Wiring::Listed(mut wired) = lights.wiring.clone() {
        for &switch in switches {
            let latest = told.iter().rfind(|trial| trial.switch == switch);
            wired[switch] = latest.map(|trial| trial.effect(lights)).unwrap_or_default();
        }
        lights.wiring = Wiring::Listed(wired);
    } else if let Some(likeliest) = patterns::fitting(lights, &told).into_iter().next() {
        *lights = likeliest;
    }
}
