//! Why an answer did not work, as far as the position that it led to can show.
//!
//! Moves add up. So the game differs from where some of the moves should have led by just what went
//! wrong: one move left out, one too many, or one in place of another.

use std::collections::BTreeMap;

use super::trials::observed::multiple;
use crate::puzzles::lights::{HOLE, Lights, Press, Reach, Rule};

/// An answer that failed, while the board is being made to look as the game does now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FailedAnswer {
    /// The cells that the answer was for.
    pub start: Vec<u8>,
    pub moves: Vec<Press>,
}

/// The likeliest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slip {
    /// The game is at what was given as its goal.
    OtherGoal,
    /// It stands as it should after so many of the moves.
    Stopped {
        made: usize,
    },
    /// This switch was moved the wrong way.
    Reversed(usize),
    Missed(usize),
    Extra(usize),
    Instead {
        wanted: usize,
        pressed: usize,
    },
    /// Every move went the other way.
    Mirrored,
    /// This cell was not as the game had it.
    Miscopied(usize),
}

/// The likeliest slip by which `moves` from `start` led to the board of `lights`, if one alone could.
pub fn find(lights: &Lights, start: &[u8], moves: &[Press]) -> Option<Slip> {
    let now = &lights.board.cells;
    if lights.is_goal(now) {
        return Some(Slip::OtherGoal);
    }
    let pressing = pressing(lights);
    let (mut expected, mut mirrored) = (start.to_vec(), start.to_vec());
    let mut slips = Vec::from_iter((start == now).then_some(Slip::Stopped { made: 0 }));
    // Each move so far, once and as a whole run.
    let mut runs: Vec<(Press, i32)> = Vec::new();
    let mut made = 0;
    for run in moves.chunk_by(PartialEq::eq) {
        for (times, &press) in (1..).zip(run) {
            lights.press(&mut expected, press.switch, press.direction.sign());
            lights.press(&mut mirrored, press.switch, -press.direction.sign());
            made += 1;
            if (times == 1 || times == run.len()) && !runs.contains(&(press, times as i32)) {
                runs.push((press, times as i32));
            }
            // Where order matters, a player stops when a move is blocked.
            if made == moves.len() || lights.rule != Rule::Free {
                let offset = offset(lights, &expected, now);
                slips.extend(offset.is_empty().then_some(Slip::Stopped { made }));
                slips.extend(explain(lights, &offset, &runs, &pressing));
            }
        }
    }
    slips.extend((mirrored == *now).then_some(Slip::Mirrored));
    slips.into_iter().min()
}

/// The switch that each change is one move of.
fn pressing(lights: &Lights) -> BTreeMap<Reach, usize> {
    let ways: &[i32] = if lights.goes_both_ways() { &[1, -1] } else { &[1] };
    let mut switches = BTreeMap::new();
    for switch in lights.usable().rev() {
        switches
            .extend(ways.iter().map(|&way| (multiple(lights, &lights.reach(switch), way), switch)));
    }
    switches
}

/// What must be added to `expected` to give `now`.
fn offset(lights: &Lights, expected: &[u8], now: &[u8]) -> Reach {
    let cells = (0..).zip(expected.iter().zip(now)).filter(|(_, (_, now))| **now != HOLE);
    let amounts =
        cells.map(|(cell, (&expected, &now))| (cell, i32::from(now) - i32::from(expected)));
    multiple(lights, &amounts.collect(), 1)
}

fn sum(lights: &Lights, one: &Reach, other: &Reach) -> Reach {
    let mut all = [&one[..], other].concat();
    all.sort_unstable();
    let added = |same: &[(u32, i32)]| (same[0].0, same.iter().map(|&(_, amount)| amount).sum());
    multiple(lights, &all.chunk_by(|one, next| one.0 == next.0).map(added).collect(), 1)
}

/// The likeliest slip that puts the game off by `offset`, after these `runs` of moves.
fn explain(
    lights: &Lights,
    offset: &Reach,
    runs: &[(Press, i32)],
    pressing: &BTreeMap<Reach, usize>,
) -> Option<Slip> {
    if offset.is_empty() || offset.len() > 2 * lights.widest_reach() {
        return None;
    }
    let of_a_run = |&(Press { switch, direction }, times): &(Press, i32)| {
        let wanted = multiple(lights, &lights.reach(switch), direction.sign() * times);
        let done = sum(lights, offset, &wanted);
        if done.is_empty() {
            return Some(Slip::Missed(switch));
        }
        if lights.goes_both_ways() && done == multiple(lights, &wanted, -1) {
            return Some(Slip::Reversed(switch));
        }
        let pressed = match times {
            1 => pressing.get(&done),
            _ => pressing
                .iter()
                .filter(|(once, _)| multiple(lights, once, times) == done)
                .map(|(_, other)| other)
                .min(),
        };
        pressed
            .filter(|&&pressed| pressed != switch)
            .map(|&pressed| Slip::Instead { wanted: switch, pressed })
    };
    let extra = pressing.get(offset).map(|&switch| Slip::Extra(switch));
    let miscopied = (offset.len() == 1).then(|| Slip::Miscopied(offset[0].0 as usize));
    runs.iter().filter_map(of_a_run).chain(extra).chain(miscopied).min()
}
