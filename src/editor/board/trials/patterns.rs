//! Which patterns fit the trials, and which press would tell them apart.
//!
//! The candidates are the patterns that games have, with each way for the edges to meet, and the
//! pattern that the trials themselves show. A press in the middle of a board fits `plus` with or
//! without wrap, and one in a corner then tells which.
//!
//! A corner hides the near cells on two sides, and the middle has no room for far ones. So a usual
//! pattern is believed only once it was seen in both. Any other must be seen at every offset from
//! the pressed cell, which takes the four corners.

use std::cmp::Reverse;

use super::observed::Observed;
use crate::format::pattern::{self, ROW_COLUMN};
use crate::format::rules::WRAPS;
use crate::limits::MAX_STENCIL_SIDE;
use crate::puzzles::lights::{HOLE, Lights, Offset, Wiring, Wrap};

/// The likeliest first.
const KNOWN: [&str; 14] = [
    "plus",
    "king",
    "cross",
    ROW_COLUMN,
    "010/101/010",
    "111/101/111",
    "101/000/101",
    "hex",
    "111",
    "1/1/1",
    "knight",
    "1",
    "00100/00100/11111/00100/00100",
    "00100/01110/11111/01110/00100",
];
/// A stencil's amounts are written as digits.
const HIGHEST_AMOUNT: i32 = 9;

/// The patterns that fit some trials.
pub struct Fitting {
    /// The puzzle under each, the likeliest first.
    pub puzzles: Vec<Lights>,
    /// Whether the likeliest is one that games have.
    is_usual: bool,
}

/// Those that fit all these trials. In a ring, the likeliest are those whose ends meet.
pub fn fitting(lights: &Lights, trials: &[&Observed], is_a_ring: bool) -> Fitting {
    let mut wirings: Vec<Wiring> =
        KNOWN.iter().filter_map(|name| pattern::read(name).ok()).collect();
    if let Some(amount) = common_amount(lights, trials) {
        wirings = wirings.into_iter().filter_map(|wiring| times(wiring, amount)).collect();
    }
    let if_it_fits = |wiring: Wiring, wrap: Wrap| {
        let puzzle = Lights { wiring, wrap, ..lights.clone() };
        trials.iter().all(|trial| trial.fits(lights, &puzzle.reach(trial.switch))).then_some(puzzle)
    };
    let mut wraps: Vec<Wrap> = WRAPS.all.iter().map(|&(_, wrap)| wrap).collect();
    wraps.sort_by_key(|wrap| is_a_ring && !wrap.along_x());
    let wraps = || wraps.iter().copied();
    let mut puzzles = Vec::new();
    for wiring in wirings {
        puzzles.extend(wraps().filter_map(|wrap| if_it_fits(wiring.clone(), wrap)));
    }
    let is_usual = !puzzles.is_empty();
    // What was seen, first with the sides that no trial could show filled in by symmetry.
    let mut shown = Vec::new();
    for is_mirrored in [true, false] {
        for wrap in wraps() {
            let Some(stencil) = seen(lights, trials, wrap, is_mirrored) else { continue };
            let radius = Offset::radius(&stencil);
            shown.extend(if_it_fits(Wiring::Stencil(stencil), wrap).map(|puzzle| (radius, puzzle)));
        }
    }
    // A cell at the far edge is a neighbour by wrap, sooner than the end of a long arm.
    let least = shown.iter().map(|&(radius, _)| radius).min();
    puzzles.extend(
        shown.into_iter().filter(|&(radius, _)| Some(radius) == least).map(|(_, puzzle)| puzzle),
    );
    Fitting { puzzles, is_usual }
}

impl Fitting {
    /// The press to try next, unless the trials leave no doubt about the `proposal`.
    pub fn next_press(&self, proposal: &Lights, trials: &[&Observed]) -> Option<usize> {
        untried_place(proposal, trials).or_else(|| {
            if self.is_usual {
                telling_press(proposal, &self.puzzles)
            } else {
                revealing_press(proposal, trials)
            }
        })
    }
}

/// A corner or the middle, if no trial was made in such a place.
fn untried_place(lights: &Lights, trials: &[&Observed]) -> Option<usize> {
    let (rows, columns) = lights.board.shape();
    let margins = |switch: usize| {
        let (row, column) = (switch / columns, switch % columns);
        (row.min(rows - 1 - row), column.min(columns - 1 - column))
    };
    let edges =
        |switch: usize| usize::from(margins(switch).0 == 0) + usize::from(margins(switch).1 == 0);
    let rank = |&switch: &usize| (Reverse(edges(switch)), margins(switch).0 + margins(switch).1);
    let places = [lights.usable().min_by_key(rank)?, lights.usable().max_by_key(rank)?];
    places.into_iter().find(|&place| trials.iter().all(|trial| edges(trial.switch) != edges(place)))
}

/// The switch that would show the most offsets that no trial has shown, if any is left.
fn revealing_press(lights: &Lights, trials: &[&Observed]) -> Option<usize> {
    let (rows, columns) = lights.board.shape();
    let offsets = |switch: usize| {
        let cells = (0..rows * columns).filter(|&cell| lights.board.cells[cell] != HOLE);
        cells.map(move |cell| {
            let down = rows + cell / columns - switch / columns;
            down * 2 * columns + columns + cell % columns - switch % columns
        })
    };
    let mut is_shown = vec![false; 4 * rows * columns];
    for offset in trials.iter().flat_map(|trial| offsets(trial.switch)) {
        is_shown[offset] = true;
    }
    best_switch(lights, |switch| offsets(switch).filter(|&offset| !is_shown[offset]).count())
}

/// The first switch with the highest score, unless that is 0.
fn best_switch(lights: &Lights, score: impl Fn(usize) -> usize) -> Option<usize> {
    let scored = lights.usable().map(|switch| (score(switch), switch));
    let (score, switch) = scored.min_by_key(|&(score, _)| Reverse(score))?;
    (score > 0).then_some(switch)
}

/// The switch on which most `rivals` differ from the `proposal`, if they differ at all.
fn telling_press(proposal: &Lights, rivals: &[Lights]) -> Option<usize> {
    best_switch(proposal, |switch| {
        let effect = proposal.effect(switch);
        rivals.iter().filter(|rival| rival.effect(switch) != effect).count()
    })
}

/// The amount by which the first trial moved its first cell, unless that is the usual 1.
fn common_amount(lights: &Lights, trials: &[&Observed]) -> Option<i32> {
    let &(cell, amount) = trials.first()?.effect(lights).first()?;
    (amount != 1).then(|| lights.turned(cell as usize, 0, amount).into())
}

fn times(wiring: Wiring, amount: i32) -> Option<Wiring> {
    let Wiring::Stencil(stencil) = wiring else { return None };
    let scaled = stencil.into_iter().map(|offset| Offset { amount: amount as u8, ..offset });
    (amount <= HIGHEST_AMOUNT).then(|| Wiring::Stencil(scaled.collect()))
}

/// The stencil of all that the trials moved, as seen from the pressed cell.
fn seen(
    lights: &Lights,
    trials: &[&Observed],
    wrap: Wrap,
    is_mirrored: bool,
) -> Option<Vec<Offset>> {
    let (rows, columns) = lights.board.shape();
    let apart = |from: usize, to: usize, len: usize, wraps: bool| {
        let half = len as isize / 2;
        let step = to as isize - from as isize;
        if wraps { (step + half).rem_euclid(len as isize) - half } else { step }
    };
    let mirrors: &[_] = if is_mirrored { &[(1, 1), (1, -1), (-1, 1), (-1, -1)] } else { &[(1, 1)] };
    let mut stencil: Vec<Offset> = Vec::new();
    for trial in trials {
        for (cell, amount) in trial.effect(lights) {
            let cell = cell as usize;
            let down = apart(trial.switch / columns, cell / columns, rows, wrap.along_y());
            let right = apart(trial.switch % columns, cell % columns, columns, wrap.along_x());
            let amount = lights.turned(cell, 0, amount);
            for (vertical, level) in mirrors {
                let place = (down * vertical, right * level);
                if let Err(at) =
                    stencil.binary_search_by_key(&place, |known| (known.down, known.right))
                {
                    stencil.insert(at, Offset { down: place.0, right: place.1, amount });
                }
            }
        }
    }
    let can_be_written = Offset::radius(&stencil) as usize <= MAX_STENCIL_SIDE / 2
        && stencil.iter().all(|offset| (1..=HIGHEST_AMOUNT).contains(&offset.amount.into()));
    can_be_written.then_some(stencil)
}
