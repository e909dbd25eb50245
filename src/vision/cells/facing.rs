//! Which way an arrow points.
//!
//! An arrow, a chevron or a triangle is its own mirror image about the line that it points along,
//! and its wings sweep back from its tip. A digit is not both, and a lamp has no wings.

use crate::vision::corners::Point;
use crate::vision::lattice::Frame;
use crate::vision::picture::{Lab, difference};
use crate::vision::sight::Sight;

/// Every facing of a game with 2, 3, 4, 6 or 8 states is one of so many.
const DIRECTIONS: usize = 24;
/// Samples from the middle of a cell to the rim of its sign.
const REACH: i32 = 9;
/// The distance between samples, as a fraction of a cell.
const STEP: f64 = 0.04;
/// A sign that differs less from its cell is none.
const LEAST_INK: f32 = 12.0;
/// The share of its ink that its mirror image covers.
const LEAST_SYMMETRY: f32 = 0.75;
/// How far its wings fall back, for each step aside.
const LEAST_SWEEP: f32 = 0.3;

/// The direction of the sign on a cell of this `fill`, clockwise from up, if it is an arrow.
pub fn direction(sight: &Sight, cell: &Frame, fill: Lab) -> Option<usize> {
    let signs =
        (0..DIRECTIONS).map(|direction| (direction, Ink::new(sight, cell, fill, direction)));
    let arrows = signs.filter(|(_, ink)| ink.sweep() > LEAST_SWEEP);
    let mut arrows: Vec<(usize, f32)> =
        arrows.map(|(direction, ink)| (direction, ink.symmetry())).collect();
    arrows.retain(|&(_, symmetry)| symmetry > LEAST_SYMMETRY);
    let &(best, _) = arrows.iter().max_by(|first, second| first.1.total_cmp(&second.1))?;
    // A triangle with equal sides points three ways.
    let is_beside = |other: usize| (other + DIRECTIONS + 1 - best) % DIRECTIONS <= 2;
    arrows.iter().all(|&(other, _)| is_beside(other)).then_some(best)
}

/// How many states a game with these directions has at least, and which of them each is.
pub fn as_states(directions: &[usize], given: Option<u8>) -> Option<(u8, Vec<u8>)> {
    let step = |states: u8| DIRECTIONS / usize::from(states);
    let has_them = |&states: &u8| {
        DIRECTIONS.is_multiple_of(states.into())
            && directions.iter().all(|direction| direction.is_multiple_of(step(states)))
    };
    let states = match given {
        Some(states) => Some(states).filter(has_them)?,
        None => [2, 4, 3, 6, 8].into_iter().find(has_them)?,
    };
    let differ = (0..directions.len()).all(|at| !directions[..at].contains(&directions[at]));
    let meanings = directions.iter().map(|direction| (direction / step(states)) as u8);
    differ.then(|| (states, meanings.collect()))
}

/// A pair of samples that mirror each other.
struct Pair {
    ahead: i32,
    aside: i32,
    /// From 0 to 1.
    inks: [f32; 2],
}

/// A sign, as it looks to someone who faces one direction.
struct Ink(Vec<Pair>);

impl Ink {
    fn new(sight: &Sight, cell: &Frame, fill: Lab, direction: usize) -> Self {
        let (sine, cosine) =
            (std::f64::consts::TAU * direction as f64 / DIRECTIONS as f64).sin_cos();
        let forward = Point::new(sine, -cosine) * STEP;
        let sideways = Point::new(cosine, sine) * STEP;
        let mut pairs = Vec::new();
        for ahead in -REACH..=REACH {
            for aside in (1..=REACH).filter(|aside| aside * aside + ahead * ahead <= REACH * REACH)
            {
                let inks = [-aside, aside].map(|aside| {
                    let point = forward * ahead.into() + sideways * aside.into();
                    difference(sight.colour(cell, point, 2.0 * STEP), fill)
                });
                pairs.push(Pair { ahead, aside, inks });
            }
        }
        let darkest = pairs.iter().flat_map(|pair| pair.inks).fold(LEAST_INK, f32::max);
        for pair in &mut pairs {
            pair.inks = pair.inks.map(|ink| (ink / darkest - 0.25).max(0.0));
        }
        Self(pairs)
    }

    fn symmetry(&self) -> f32 {
        let shared: f32 = self.0.iter().map(|pair| pair.inks[0].min(pair.inks[1])).sum();
        2.0 * shared / self.0.iter().flat_map(|pair| pair.inks).sum::<f32>()
    }

    /// How steeply its front falls back from the tip to the wings. A shaft does not change that.
    fn sweep(&self) -> f32 {
        let front = |aside: i32| {
            let in_line = self.0.iter().filter(|pair| pair.aside == aside);
            in_line.filter(|pair| pair.inks[0] + pair.inks[1] > 0.5).map(|pair| pair.ahead).max()
        };
        let outline: Vec<i32> = (1..=REACH).map_while(front).collect();
        let [tip, _, .., wing] = outline[..] else { return 0.0 };
        // A round or a blunt thing falls back only at its sides.
        let halfway = outline[(outline.len() - 1) / 2];
        let is_pointed = 4 * (tip - halfway) >= tip - wing;
        // From behind, the outline drops in one step from the shaft to the wings.
        let is_even = outline.windows(2).all(|pair| 2 * (pair[0] - pair[1]) <= tip - wing + 2);
        if is_pointed && is_even { (tip - wing) as f32 / (outline.len() - 1) as f32 } else { 0.0 }
    }
}
