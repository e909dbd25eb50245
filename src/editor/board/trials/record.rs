//! What a person can do with trials.

use std::rc::Rc;

use super::learning::{Learning, can_be_tried};
use super::observed::{Observed, multiple, position_after};
use super::trial::{Shift, Trial};
use crate::editor::board::document::{BoardDocument, Tool};
use crate::editor::board::doubt::Doubt;
use crate::editor::board::linking::Linking;
use crate::editor::board::touch::Touch;
use crate::editor::work::Act;
use crate::format::error::{Error, refuse};
use crate::limits::page::{MAX_TRIALS, MAX_TRIED_CELLS};
use crate::puzzles::lights::{Rule, Wiring, Wrap};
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
    /// Opens a trial again.
    Fix(usize),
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
    /// A switch was pressed once more. It did what it is known to do, and this cell was among the changes.
    Again {
        switch: usize,
        cell: usize,
    },
    /// Ends the trial that is being copied, and counts it even if it is empty.
    NothingChanged,
    Forget(usize),
    /// No trial changed the cells that were added after it.
    Extend,
    /// Whether every cell has the same pattern.
    Alike(bool),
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
    let is_new = document.learning.is_none();
    if is_new {
        begin(&mut document);
    }
    let is_a_trial = |index: usize| before.trials().iter().any(|trial| trial.index == index);
    let is_a_switch =
        |switch: usize| switch < before.lights.switches() && before.lights.has_switch(switch);
    let act = match trying {
        Trying::Pick if before.doubt.is_some_and(Doubt::needs_confirming) => {
            return refuse(Notice::ConfirmFirst);
        }
        Trying::Pick => {
            choose(&mut document, Tool::Pick);
            if is_new { Act::Replace } else { Act::View }
        }
        Trying::Pressed(switch) if is_a_switch(switch) => {
            add(&mut document, switch)?;
            Act::Edit
        }
        Trying::Slid { cell, state } if is_a_switch(cell) => {
            let trial = add(&mut document, cell)?;
            copy(&mut document, trial, Touch::Set { cell, state });
            Act::Copy
        }
        // A fix moves the board with it, but the player may have put that right already.
        Trying::Fix(trial) if is_a_trial(trial) => {
            choose(&mut document, Tool::Trial(trial));
            document.raise(Doubt::Unconfirmed);
            Act::Edit
        }
        Trying::Copy { trial, touch } if is_a_trial(trial) => {
            copy(&mut document, trial, touch);
            Act::Copy
        }
        Trying::Changed { switch, cell } if is_a_switch(switch) => {
            choose(&mut document, Tool::Cells);
            let latest = latest_of(&document, switch).map(|trial| trial.index);
            if latest.is_some_and(|trial| trial + 1 < trials_mut(&mut document).len()) {
                document.raise(Doubt::Unconfirmed);
            }
            let trial = latest.map_or_else(|| add(&mut document, switch), Ok)?;
            copy(&mut document, trial, Touch::Tap { cell, reversed: false });
            document.view.tool = Tool::Cells;
            if trials_mut(&mut document)[trial].shifts.is_empty() {
                trials_mut(&mut document).remove(trial);
            }
            Act::Copy
        }
        Trying::Again { switch, cell } if is_a_switch(switch) => {
            again(&mut document, switch, cell)?;
            Act::Edit
        }
        Trying::NothingChanged => {
            document.view.tool = Tool::Cells;
            Act::Edit
        }
        // The board stays, since the game has moved on all the same.
        Trying::Forget(trial) if is_a_trial(trial) => {
            if let Some(trial) = close(&mut document, Some(trial)) {
                trials_mut(&mut document).remove(trial);
            }
            Act::Edit
        }
        Trying::Extend => {
            for trial in trials_mut(&mut document) {
                extend(trial, before);
            }
            Act::Edit
        }
        Trying::Alike(is_alike) if before.lights.is_tied() => {
            set_alike(&mut document, is_alike);
            Act::Edit
        }
        _ => return Ok(None),
    };
    document.derive_wiring();
    Ok(Some((document, act)))
}

/// The latest trial of a switch that saw every cell.
pub fn latest_of(document: &BoardDocument, switch: usize) -> Option<Observed> {
    document.trials().into_iter().rfind(|trial| trial.switch == switch && trial.is_whole)
}

/// Takes another tool, which ends the trial that is being copied.
pub fn choose(document: &mut BoardDocument, tool: Tool) {
    let was_trying = matches!(document.view.tool, Tool::Trial(_));
    document.view.tool = match tool {
        _ if tool == document.view.tool => return,
        Tool::Trial(trial) => close(document, Some(trial)).map_or(Tool::Cells, Tool::Trial),
        _ => {
            close(document, None);
            tool
        }
    };
    if was_trying || matches!(tool, Tool::Trial(_)) {
        document.derive_wiring();
    }
}

/// Ends the trial that is being copied, and gives the index that `other` has afterwards.
///
/// An empty one may be a tap on the wrong switch, or a move that was blocked, so it goes. But it
/// stays where the rule expects a change, since it then shows that the rule is wrong.
fn close(document: &mut BoardDocument, other: Option<usize>) -> Option<usize> {
    let tool = std::mem::replace(&mut document.view.tool, Tool::Cells);
    let trials = document.trials();
    let Some(open) = trials.iter().find(|trial| tool == Tool::Trial(trial.index)) else {
        return other;
    };
    let lights = &document.lights;
    let has_a_rule = matches!(lights.wiring, Wiring::Listed(_)) || trials.len() > 1;
    let expects_a_change =
        has_a_rule && lights.rule == Rule::Free && !lights.reach(open.switch).is_empty();
    if expects_a_change || !trials_mut(document)[open.index].shifts.is_empty() {
        return other;
    }
    trials_mut(document).remove(open.index);
    other.filter(|&other| other != open.index).map(|other| other - usize::from(other > open.index))
}

fn trials_mut(document: &mut BoardDocument) -> &mut Vec<Trial> {
    &mut document.learning.get_or_insert_with(|| Learning::new(&document.lights)).trials
}

/// The links that a game starts with are only a guess, so learning starts without them. Links that
/// the player has entered stay.
fn begin(document: &mut BoardDocument) {
    let lights = &document.lights;
    let is_a_row = lights.board.rows == 1;
    let is_usual = |own: BoardDocument| own.lights.wiring == lights.wiring;
    let is_a_guess = Linking::recognise(lights, Linking::Alone).is_some()
        || document.preset.map(BoardDocument::from_preset).is_some_and(is_usual);
    let mut learning = Learning::new(lights);
    if let Wiring::Listed(switches) = &lights.wiring
        && !(is_a_row && is_a_guess)
    {
        // In a table of links, a thing that moves alone may only not have been looked at.
        let is_alone = |switch: usize| {
            is_a_row
                && lights.is_tied()
                && matches!(switches[switch][..], [(cell, _)] if cell as usize == switch)
        };
        for switch in (0..switches.len()).filter(|&switch| !is_alone(switch)) {
            learning.links[switch].clone_from(&switches[switch]);
        }
    }
    document.keep_steps();
    document.learning = Some(learning);
    if is_a_row {
        set_alike(document, false);
    }
    document.derive_wiring();
}

fn set_alike(document: &mut BoardDocument, is_alike: bool) {
    let lights = Rc::make_mut(&mut document.lights);
    let switches = lights.switches();
    lights.wiring =
        if is_alike { Wiring::plus() } else { Wiring::Listed(vec![Vec::new(); switches]) };
    lights.wrap = Wrap::None;
}

/// Begins a trial, and returns its index.
fn add(document: &mut BoardDocument, switch: usize) -> Result<usize, Error> {
    if document.doubt.is_some_and(Doubt::needs_confirming) {
        return refuse(Notice::ConfirmFirst);
    }
    close(document, None);
    let trial = Trial::new(&document.lights, switch);
    let trials = trials_mut(document);
    let index = trials.len();
    if index == MAX_TRIALS {
        return refuse(Notice::TooManyTrials { most: MAX_TRIALS });
    }
    trials.push(trial);
    document.view.tool = Tool::Trial(index);
    Ok(index)
}

fn again(document: &mut BoardDocument, switch: usize, cell: usize) -> Result<(), Error> {
    let mut change = multiple(&document.lights, &document.lights.reach(switch), 1);
    if change.iter().all(|&(changed, _)| changed as usize != cell)
        && cell < document.lights.board.cells.len()
    {
        change.push((cell as u32, 1));
    }
    let trial = add(document, switch)?;
    for (cell, amount) in change {
        let cell = cell as usize;
        let state = document.lights.turned(cell, document.lights.board.cells[cell], amount);
        copy(document, trial, Touch::Set { cell, state });
    }
    close(document, None);
    Ok(())
}

/// Puts a trial into the numbers of the document's board, as if it had seen all of that.
fn extend(trial: &mut Trial, document: &BoardDocument) {
    if let Some(fitted) = trial.fitted_to(&document.lights) {
        *trial = fitted;
    }
}

/// Every later position moves with the one that is touched, up to the board as it stands.
fn copy(document: &mut BoardDocument, index: usize, touch: Touch) {
    let before = document.clone();
    let (lights, observed) = (&*before.lights, before.trials());
    let shown = position_after(lights, &observed, index);
    let Some((cell, to)) = touch.new_state(&shown, lights, Tool::Cells) else { return };
    let Some(own) = observed.iter().find(|trial| trial.index == index) else { return };
    let step = i32::from(to) - i32::from(shown[cell]);
    let (earlier, later) = trials_mut(document).split_at_mut(index + 1);
    extend(&mut earlier[index], &before);
    earlier[index].set(Shift {
        cell,
        from: lights.turned(cell, shown[cell], -own.amount(cell)),
        to,
    });
    let shifts = later.iter_mut().filter_map(|trial| trial.shift_of(cell, lights.board.shape()));
    for shift in shifts.filter(|shift| shift.highest() < lights.cycle(cell)) {
        let [from, to] = [shift.from, shift.to].map(|state| lights.turned(cell, state, step));
        (shift.from, shift.to) = (from, to);
    }
    let now = Rc::make_mut(&mut document.lights);
    now.board.cells[cell] = lights.turned(cell, lights.board.cells[cell], step);
    // It has just been seen to do something.
    now.locked.retain(|&locked| locked as usize != own.switch);
}
