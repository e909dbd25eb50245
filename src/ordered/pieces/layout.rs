//! Where to draw places that lie on wheels.
//!
//! Each wheel is a rigid ring. It is put where it best meets the places that earlier wheels have
//! fixed. Then rings and places are fitted to each other in turn, while places that overlap push apart.

use std::f64::consts::{PI, TAU};

use super::moves::Cycle;

/// A point, in widths of a piece.
pub type Spot = [f64; 2];

/// Between neighbours on a wheel, and at least between any two places.
const SPACING: f64 = 1.3;
const CLEARANCE: f64 = 1.05;
const ROUNDS: usize = 120;

pub struct Layout {
    /// None is left of 0 or above it.
    pub places: Vec<Spot>,
    pub centres: Vec<Spot>,
}

fn radius(wheel: &Cycle) -> f64 {
    SPACING / 2.0 / (PI / wheel.len().max(2) as f64).sin()
}

fn mean(spots: impl Iterator<Item = Spot> + Clone) -> Spot {
    let count = spots.clone().count().max(1) as f64;
    spots.fold([0.0; 2], |[x, y], spot| [x + spot[0] / count, y + spot[1] / count])
}

/// A wheel's places, clockwise from the one at `angle`.
fn ring(wheel: &Cycle, [x, y]: Spot, angle: f64) -> Vec<Spot> {
    let at = |index: usize| (angle + TAU * index as f64 / wheel.len() as f64).sin_cos();
    (0..wheel.len())
        .map(at)
        .map(|(sin, cos)| [x + radius(wheel) * cos, y + radius(wheel) * sin])
        .collect()
}

/// The ring that is nearest to the places that are known, of which there must be two.
fn fitted(wheel: &Cycle, known: &[Option<Spot>]) -> Vec<Spot> {
    let model = ring(wheel, [0.0; 2], 0.0);
    let pairs = wheel.iter().zip(&model).filter_map(|(&place, &own)| Some((own, known[place]?)));
    let (from, to) =
        (mean(pairs.clone().map(|pair| pair.0)), mean(pairs.clone().map(|pair| pair.1)));
    let [along, across] = mean(pairs.map(|(own, known)| {
        let ([a, b], [c, d]) =
            ([own[0] - from[0], own[1] - from[1]], [known[0] - to[0], known[1] - to[1]]);
        [a * c + b * d, a * d - b * c]
    }));
    let angle = across.atan2(along);
    let (sin, cos) = angle.sin_cos();
    ring(
        wheel,
        [to[0] - from[0] * cos + from[1] * sin, to[1] - from[0] * sin - from[1] * cos],
        angle,
    )
}

/// A wheel that shares one place lies on its far side, and one that shares none beside the rest or below.
fn placed(wheel: &Cycle, known: &[Option<Spot>], is_beside: bool) -> Vec<Spot> {
    let all = known.iter().flatten().copied();
    let mut shared =
        wheel.iter().enumerate().filter_map(|(index, &place)| Some((index, known[place]?)));
    match (shared.next(), shared.next()) {
        (Some(_), Some(_)) => fitted(wheel, known),
        (Some((index, [x, y])), None) => {
            let [near_x, near_y] =
                mean(all.filter(|spot| (spot[0] - x).hypot(spot[1] - y) < 2.0 * SPACING));
            let away = (y - near_y).atan2(x - near_x);
            let centre = [x + radius(wheel) * away.cos(), y + radius(wheel) * away.sin()];
            ring(wheel, centre, away + PI - TAU * index as f64 / wheel.len() as f64)
        }
        _ => {
            let edge = |axis: usize, pick: fn(f64, f64) -> f64| {
                all.clone().map(|spot| spot[axis]).reduce(pick).unwrap_or(0.0)
            };
            let (reach, gap) = (radius(wheel), radius(wheel) + 1.2 * SPACING);
            let centre = if is_beside {
                [edge(0, f64::max) + gap, edge(1, f64::max) - reach]
            } else {
                [edge(0, f64::min) + reach, edge(1, f64::max) + gap]
            };
            ring(wheel, centre, PI / wheel.len() as f64)
        }
    }
}

impl Layout {
    /// A place that is on no wheel is drawn as a wheel of its own.
    pub fn new(places: usize, wheels: &[Cycle]) -> Self {
        let alone = (0..places).filter(|place| !wheels.iter().any(|wheel| wheel.contains(place)));
        let mut waiting: Vec<Cycle> =
            wheels.iter().cloned().chain(alone.map(|place| vec![place])).collect();
        let mut known: Vec<Option<Spot>> = vec![None; places];
        let abreast = waiting.len().isqrt().max(2);
        let mut apart = 0;
        while !waiting.is_empty() {
            let shared = |&at: &usize| {
                (
                    waiting[at].iter().filter(|&&place| known[place].is_some()).count(),
                    std::cmp::Reverse(at),
                )
            };
            let next = (0..waiting.len()).max_by_key(shared).unwrap_or(0);
            let is_apart = shared(&next).0 == 0;
            let wheel = waiting.remove(next);
            for (&place, spot) in wheel.iter().zip(placed(&wheel, &known, apart % abreast > 0)) {
                known[place].get_or_insert(spot);
            }
            apart += usize::from(is_apart);
        }
        for _ in 0..ROUNDS {
            relax(wheels, &mut known);
        }
        let mut places: Vec<Spot> = known.into_iter().flatten().collect();
        if let [first, second, ..] = wheels {
            level(&mut places, first, second);
        }
        let extent = |places: &[Spot], axis: usize, pick: fn(f64, f64) -> f64| {
            places.iter().map(|spot| spot[axis]).reduce(pick).unwrap_or(0.0)
        };
        let corner = [0, 1].map(|axis| extent(&places, axis, f64::min));
        for [x, y] in &mut places {
            (*x, *y) = (*x - corner[0], *y - corner[1]);
        }
        let centres =
            wheels.iter().map(|wheel| mean(wheel.iter().map(|&place| places[place]))).collect();
        Self { places, centres }
    }
}

/// Turns the whole, so that the second wheel is to the right of the first.
fn level(places: &mut [Spot], first: &Cycle, second: &Cycle) {
    let [from, to] = [first, second].map(|wheel| mean(wheel.iter().map(|&place| places[place])));
    let (sin, cos) = (to[1] - from[1]).atan2(to[0] - from[0]).sin_cos();
    for [x, y] in places {
        (*x, *y) = (*x * cos + *y * sin, *y * cos - *x * sin);
    }
}

fn relax(wheels: &[Cycle], known: &mut [Option<Spot>]) {
    let mut wishes: Vec<Vec<Spot>> = known.iter().map(|spot| Vec::from_iter(*spot)).collect();
    for wheel in wheels.iter().filter(|wheel| wheel.len() > 1) {
        wheel.iter().zip(fitted(wheel, known)).for_each(|(&place, spot)| wishes[place].push(spot));
    }
    let mut spots: Vec<Spot> = wishes.iter().map(|wishes| mean(wishes.iter().copied())).collect();
    for one in 0..spots.len() {
        for other in 0..one {
            // Two places that coincide part along a slant.
            let [x, y] = [0, 1].map(|axis| spots[one][axis] - spots[other][axis] + 1e-3);
            let push = (CLEARANCE / (x * x + y * y).sqrt() - 1.0).max(0.0) / 2.0;
            spots[one] = [spots[one][0] + push * x, spots[one][1] + push * y];
            spots[other] = [spots[other][0] - push * x, spots[other][1] - push * y];
        }
    }
    known.iter_mut().zip(spots).for_each(|(known, spot)| *known = Some(spot));
}
