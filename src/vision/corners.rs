//! The perspective of a grid that is seen from the side.
//!
//! A flat square is seen as a quadrilateral, and its four corners fix where every other point of it
//! is: <https://en.wikipedia.org/wiki/Homography>. The formulas are Heckbert's. Where the corners
//! make a parallelogram, the tilt is zero and the map is a plain shear.

use serde::{Deserialize, Serialize};

use std::ops::{Add, Mul, Sub};

/// A place, from the top left, or a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// Positive if `other` turns clockwise from this.
    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// Where the points of a plane are seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Perspective {
    pub origin: Point,
    pub across: Point,
    pub down: Point,
    /// How fast the plane recedes along each of its axes.
    pub tilt: Point,
}

impl Perspective {
    pub fn project(&self, point: Point) -> Point {
        let depth = self.tilt.x * point.x + self.tilt.y * point.y + 1.0;
        (self.origin + self.across * point.x + self.down * point.y) * (1.0 / depth)
    }
}

/// A grid's outer corners from the top left, clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
pub struct Corners(pub [Point; 4]);

impl Corners {
    /// The corners of an upright rectangle.
    pub fn between(near: Point, far: Point) -> Self {
        Self([near, Point::new(far.x, near.y), far, Point::new(near.x, far.y)])
    }

    /// With one of them moved by a step, unless that would dent them.
    #[must_use]
    pub fn with_one_moved(self, corner: usize, step: Point) -> Self {
        let mut moved = self;
        moved.0[corner] = self.0[corner] + step;
        if moved.is_convex() { moved } else { self }
    }

    /// Whether they go round clockwise without a dent, as a view of a rectangle must.
    fn is_convex(self) -> bool {
        (0..4).all(|at| {
            let [from, over, to] = [0, 1, 2].map(|step| self.0[(at + step) % 4]);
            (over - from).cross(to - over) > 1.0
        })
    }

    /// The perspective in which they are the corners of so many cells, each 1 by 1.
    pub fn perspective(self, (rows, columns): (usize, usize)) -> Perspective {
        let [top_left, top_right, bottom_right, bottom_left] = self.0;
        let right = top_right - bottom_right;
        let bottom = bottom_left - bottom_right;
        let bend = top_left - top_right - bottom;
        let tilt = Point::new(bend.cross(bottom), right.cross(bend)) * (1.0 / right.cross(bottom));
        Perspective {
            origin: top_left,
            across: (top_right - top_left + top_right * tilt.x) * (1.0 / columns as f64),
            down: (bottom_left - top_left + bottom_left * tilt.y) * (1.0 / rows as f64),
            tilt: Point::new(tilt.x / columns as f64, tilt.y / rows as f64),
        }
    }
}
