//! Which digit a cell shows.
//!
//! The sign is stretched to fill a square, and held against the strokes of each digit. They match
//! if all its ink is near a stroke, and all of each stroke is near ink.

use crate::vision::corners::Point;
use crate::vision::lattice::Frame;
use crate::vision::picture::{Lab, difference};
use crate::vision::sight::Sight;

/// The ways that fonts draw each digit. A point is its column and its row from 0 to 9, and a comma
/// lifts the pen.
const STROKES: [(u8, &str); 27] = [
    (0, "30 11 03 06 18 39 59 88 96 93 81 50 30"),
    (0, "40 11 03 06 18 49 59 88 96 93 81 50 40, 72 27"),
    (0, "40 11 03 06 18 49 59 88 96 93 81 50 40, 44 55"),
    (1, "01 90 99"),
    (1, "02 70 79"),
    (1, "01 50 49, 09 99"),
    (1, "11 50 59, 09 99"),
    (2, "01 11 40 81 92 84 18 09 99"),
    (2, "02 20 30 71 83 09 89 98"),
    (3, "01 50 91 83 44 85 97 89 29 08"),
    (3, "00 40 80 92 64 34, 64 96 88 39 08"),
    (3, "10 80 44 74 96 88 49 08"),
    (4, "79 70 06 97"),
    (4, "79 60 07 97"),
    (4, "30 06 96, 73 79"),
    (5, "90 30 23 64 96 89 39 09"),
    (5, "80 10 14 63 95 96 88 49 08"),
    (6, "80 31 03 06 19 69 89 96 84 44 14"),
    (6, "81 50 11 04 17 18 59 88 96 74 53 15"),
    (6, "70 14 06 18 59 88 96 74 54 14"),
    (7, "00 90 29"),
    (7, "00 90 59"),
    (7, "02 00 90 49"),
    (8, "44 13 01 50 81 83 54 96 98 49 19 06 44"),
    (8, "44 13 11 40 50 81 83 54 96 88 59 49 18 06 44"),
    (9, "18 49 78 95 93 71 40 11 03 15 46 94"),
    (9, "39 85 93 71 40 11 03 15 46 85"),
];
/// Samples along each side of a cell.
const SIDE: usize = 36;
/// The part of a cell that is sampled.
const CORE: f64 = 0.86;
/// A sign that differs less from its cell is none.
const LEAST_INK: f32 = 15.0;
/// A digit is at least so many samples high.
const LEAST_HEIGHT: f64 = 7.0;
/// Against its height, a narrower sign is a bare 1, and a wider one is a bold 4 or no digit.
const WIDTHS: std::ops::Range<f64> = 0.24..0.95;
/// No digit but 1 is narrower.
const NARROW: f64 = 0.42;
/// The most that ink and strokes may stray from each other, on average, in sides of the square.
const MOST_STRAY: f64 = 0.085;
/// How much better than any other a digit must match.
const LEAST_LEAD: f64 = 1.06;

/// The digit on a cell of this `fill`, if it plainly is one.
pub fn read(sight: &Sight, cell: &Frame, fill: Lab) -> Option<u8> {
    let ink = ink(sight, cell, fill);
    let corner = |pick: fn(f64, f64) -> f64| {
        ink.iter()
            .copied()
            .reduce(|one, other| Point::new(pick(one.x, other.x), pick(one.y, other.y)))
    };
    let near = corner(f64::min)? - Point::new(0.5, 0.5);
    let size = corner(f64::max)? + Point::new(0.5, 0.5) - near;
    let width = size.x * cell.size().x / (size.y * cell.size().y);
    if size.y < LEAST_HEIGHT {
        return None;
    }
    if width < WIDTHS.start {
        return Some(1);
    }
    let ink: Vec<Point> = ink.iter().map(|&point| point - near).collect();
    let mut strays = [f64::INFINITY; 10];
    for (digit, strokes) in STROKES.into_iter().filter(|&(digit, _)| digit == 1 || width > NARROW) {
        let least = &mut strays[usize::from(digit)];
        *least = least.min(stray(&ink, size, strokes));
    }
    let best = (0..10).min_by(|&one, &other| strays[one].total_cmp(&strays[other]))?;
    let leads = (0..10).all(|other| other == best || strays[other] > LEAST_LEAD * strays[best]);
    (leads && strays[best] < MOST_STRAY && (width < WIDTHS.end || best == 4)).then_some(best as u8)
}

/// The samples that are ink. What reaches the rim is a border, or a neighbour.
fn ink(sight: &Sight, cell: &Frame, fill: Lab) -> Vec<Point> {
    let step = CORE / SIDE as f64;
    let place = |at: usize| Point::new((at % SIDE) as f64, (at / SIDE) as f64);
    let offset = |at| place(at) * step - Point::new(1.0, 1.0) * ((CORE - step) / 2.0);
    let depths: Vec<f32> =
        (0..SIDE * SIDE).map(|at| difference(sight.colour(cell, offset(at), step), fill)).collect();
    let central = (0..SIDE * SIDE).filter(|&at| offset(at).length() < 0.25);
    let deepest = central.map(|at| depths[at]).fold(2.0 * LEAST_INK, f32::max);
    let mut is_ink: Vec<bool> = depths.iter().map(|&depth| depth > 0.45 * deepest).collect();
    let is_inside =
        |at: usize| [at % SIDE, at / SIDE].iter().all(|along| (1..SIDE - 1).contains(along));
    let mut border: Vec<usize> = (0..SIDE * SIDE).filter(|&at| !is_inside(at)).collect();
    while let Some(at) = border.pop() {
        if at < is_ink.len() && std::mem::take(&mut is_ink[at]) {
            border.extend([at.wrapping_sub(1), at + 1, at.wrapping_sub(SIDE), at + SIDE]);
        }
    }
    (0..SIDE * SIDE).filter(|&at| is_ink[at]).map(place).collect()
}

/// How far `ink`, which fills a box of this `size`, and the `strokes` stray from each other.
fn stray(ink: &[Point], size: Point, strokes: &str) -> f64 {
    // The middle of a line lies half a pen's width inside the box.
    let length: f64 = lines(strokes, size, 0.0).map(|(from, to)| (to - from).length()).sum();
    let pen = (0.6 * ink.len() as f64 / length).min(0.11 * size.y);
    let along = |(from, to): (Point, Point)| {
        let steps = (to - from).length().ceil().max(1.0);
        (0..=steps as u32).map(move |step| from + (to - from) * (f64::from(step) / steps))
    };
    let drawn: Vec<Point> = lines(strokes, size, pen).flat_map(along).collect();
    let mean_gap = |these: &[Point], those: &[Point], slack: f64| {
        let gap = |&point: &Point| {
            let nearest =
                those.iter().map(|&other| (other - point).length()).fold(f64::INFINITY, f64::min);
            (nearest - slack).max(0.0).powi(2)
        };
        (these.iter().map(gap).sum::<f64>() / these.len() as f64).sqrt()
    };
    (mean_gap(ink, &drawn, 0.6 * pen) + mean_gap(&drawn, ink, 0.0)) / size.y
}

/// Each straight piece of the `strokes`, in a box of this `size` with a `margin`.
fn lines(strokes: &str, size: Point, margin: f64) -> impl Iterator<Item = (Point, Point)> {
    let point = move |digits: &str| {
        let along = |at: usize, side: f64| {
            margin + f64::from(digits.as_bytes()[at] - b'0') / 9.0 * (side - 2.0 * margin)
        };
        Point::new(along(0, size.x), along(1, size.y))
    };
    strokes.split(", ").flat_map(move |stroke| {
        let points = stroke.split(' ').map(point);
        points.clone().zip(points.skip(1))
    })
}
