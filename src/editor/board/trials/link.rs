//! What was seen and said of a rule, in a link.
//!
//! `trials` has each switch, and the cells that it took from one state to another, as in
//! `0(0:3-4,1:7-0) 2(1:0-9)`. One that was made on another shape says so: `0@1x3(0:3-4)`.
//! A cell may have an amount in place of its states, as in a wiring: `0(0,1:-1)`.

use super::learning::{Learning, can_be_tried};
use super::trial::{Shift, Trial};
use crate::format::error::{Error, refuse};
use crate::format::link::Link;
use crate::format::rules::{read_size, write_size};
use crate::format::text::joined;
use crate::format::wiring::groups;
use crate::limits::page::{MAX_TRIALS, MAX_TRIED_CELLS};
use crate::puzzles::lights::{HOLE, Lights, Reach, Wiring};
use crate::words::editing::LinkFault;
use crate::words::phrase::Quote;

/// Stands for a rule that is to be learnt, before its first trial.
const NONE_YET: &str = "none";

/// From the parameters `trials` and `links`, if a rule is being learnt.
pub fn read(extras: &mut Link, lights: &Lights) -> Result<Option<Learning>, Error> {
    let Some(text) = extras.take("trials") else { return Ok(None) };
    let Some(trials) = read_trials(&text, lights) else {
        return refuse(LinkFault::Trials { trials: Quote::new(&text), most: MAX_TRIALS });
    };
    let mut learning = Learning { links: untried_links(lights, &trials), trials };
    if let Some(text) = extras.take("links")
        && let Wiring::Listed(links) = groups::read(&text, &lights.board)?
    {
        learning.links = links;
        learning.links.resize(lights.switches(), Vec::new());
    }
    Ok(Some(learning))
}

/// The reverse of `read`.
pub fn write(link: &mut Link, Learning { trials, links }: &Learning, lights: &Lights) {
    let written = |Trial { shape, switch, shifts }: &Trial| {
        let shifts = shifts.iter().map(|Shift { cell, from, to }| format!("{cell}:{from}-{to}"));
        let shape = (*shape != lights.board.shape()).then(|| format!("@{}", write_size(*shape)));
        format!("{switch}{}({})", shape.unwrap_or_default(), joined(shifts, ","))
    };
    let listed = joined(trials.iter().map(written), " ");
    link.set("trials", if trials.is_empty() { NONE_YET.to_owned() } else { listed });
    if *links != untried_links(lights, trials) {
        link.set("links", groups::write(links));
    }
}

/// The wiring of the switches that have no trial. That can only have been made by hand.
fn untried_links(lights: &Lights, trials: &[Trial]) -> Vec<Reach> {
    let Wiring::Listed(mut links) = lights.wiring.clone() else {
        return Learning::new(lights).links;
    };
    for trial in trials.iter().filter_map(|trial| trial.fitted_to(lights)) {
        links[trial.switch].clear();
    }
    links
}

fn read_trials(text: &str, lights: &Lights) -> Option<Vec<Trial>> {
    let listed = if text == NONE_YET { "" } else { text.trim() };
    if listed.matches(')').count() > MAX_TRIALS || !can_be_tried(lights) {
        return None;
    }
    // The board stands as the last trial left it, so amounts become states from there backwards.
    let mut cells = lights.board.cells.clone();
    let backwards =
        listed.split_inclusive(')').rev().map(|one| read_trial(one, lights, &mut cells));
    let mut trials: Vec<Trial> = backwards.collect::<Option<_>>()?;
    trials.reverse();
    Some(trials)
}

/// `cells` are as the trial left them, and are taken back to before it.
fn read_trial(text: &str, lights: &Lights, cells: &mut [u8]) -> Option<Trial> {
    let (head, entries) = text.trim().strip_suffix(')')?.split_once('(')?;
    let (switch, shape) = match head.split_once('@') {
        Some((switch, size)) => (switch, read_size(size).ok()?),
        None => (head, lights.board.shape()),
    };
    let count =
        shape.0.checked_mul(shape.1).filter(|count| (1..=MAX_TRIED_CELLS).contains(count))?;
    let switch = switch.trim().parse().ok().filter(|&switch| switch < MAX_TRIED_CELLS)?;
    let mut trial = Trial { shape, switch, shifts: Vec::new() };
    for entry in entries.split_terminator(',') {
        let (cell, change) = entry.trim().split_once(':').unwrap_or((entry.trim(), "1"));
        let cell: usize = cell.parse().ok().filter(|&cell| cell < count)?;
        let (from, to) = if let Ok(amount) = change.parse::<i16>() {
            let to = *cells.get(cell).filter(|&&state| state != HOLE)?;
            cells[cell] = lights.turned(cell, to, -i32::from(amount));
            (cells[cell], to)
        } else {
            let (from, to) = change.split_once('-')?;
            (from.parse().ok()?, to.parse().ok()?)
        };
        trial.set(Shift { cell, from, to });
    }
    Some(trial)
}
