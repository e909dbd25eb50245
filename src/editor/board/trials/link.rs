//! Trials in a link: each switch, and its change as a group of a wiring, as in `0(0,1) 2(1:-1)`.

use super::record::can_be_tried;
use super::trial::Trial;
use crate::format::error::{Error, refuse};
use crate::format::text::{joined, natural};
use crate::format::wiring::groups;
use crate::limits::page::MAX_TRIALS;
use crate::puzzles::lights::{Lights, Wiring};
use crate::words::editing::LinkFault;
use crate::words::phrase::Quote;

/// Stands for a rule that is to be learnt, before its first trial.
const NONE_YET: &str = "none";

/// The trials, checked against the board.
pub fn read(text: &str, lights: &Lights) -> Result<Vec<Trial>, Error> {
    let listed = if text == NONE_YET { "" } else { text.trim() };
    let trials =
        listed.split_inclusive(')').take(MAX_TRIALS + 1).map(|one| read_trial(one, lights));
    match trials.collect::<Option<Vec<_>>>() {
        Some(trials) if trials.len() <= MAX_TRIALS && can_be_tried(lights) => Ok(trials),
        _ => refuse(LinkFault::Trials { trials: Quote::new(text), most: MAX_TRIALS }),
    }
}

fn read_trial(text: &str, lights: &Lights) -> Option<Trial> {
    let (switch, group) = text.split_at(text.find('(')?);
    let switch = natural(switch.trim()).filter(|&switch| switch < lights.switches() as u64)?;
    let Ok(Wiring::Listed(groups)) = groups::read(group, &lights.board) else { return None };
    let mut trial = Trial { switch: switch as usize, change: Vec::new() };
    for &(cell, amount) in &groups[0] {
        trial.set(lights, cell as usize, amount);
    }
    Some(trial)
}

/// The reverse of `read`.
pub fn write(trials: &[Trial]) -> String {
    let written = |Trial { switch, change }: &Trial| {
        format!("{switch}{}", groups::write(std::slice::from_ref(change)))
    };
    if trials.is_empty() { NONE_YET.to_owned() } else { joined(trials.iter().map(written), " ") }
}
