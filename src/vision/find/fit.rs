//! The lattice that passes nearest to some points, by least squares.

use crate::vision::corners::{Perspective, Point};
use crate::vision::lattice::{Lattice, Site, middle_of};

/// The weight of an earlier lattice beside that of a point. It decides what the points leave open,
/// such as the height of the cells when all are in one row.
const HABIT: f64 = 0.01;

/// A site, and where its middle was seen.
pub type Sighting = (Site, Point);

/// Linear equations in `N` unknowns, summed into their normal equations.
struct LeastSquares<const N: usize> {
    matrix: [[f64; N]; N],
    values: [f64; N],
}

impl<const N: usize> LeastSquares<N> {
    fn new() -> Self {
        Self { matrix: [[0.0; N]; N], values: [0.0; N] }
    }

    fn add(&mut self, factors: [f64; N], value: f64, weight: f64) {
        for (row, own) in factors.into_iter().enumerate() {
            for (entry, other) in self.matrix[row].iter_mut().zip(factors) {
                *entry += weight * own * other;
            }
            self.values[row] += weight * own * value;
        }
    }

    /// Draws one unknown towards a value.
    fn hold(&mut self, unknown: usize, value: f64, weight: f64) {
        self.matrix[unknown][unknown] += weight;
        self.values[unknown] += weight * value;
    }

    /// The matrix is positive definite, so elimination needs no pivoting.
    fn solve(mut self) -> [f64; N] {
        for pivot in 0..N {
            let pivot_row = self.matrix[pivot];
            for row in (0..N).filter(|&row| row != pivot) {
                let factor = self.matrix[row][pivot] / pivot_row[pivot];
                for (entry, above) in self.matrix[row].iter_mut().zip(pivot_row) {
                    *entry -= factor * above;
                }
                self.values[row] -= factor * self.values[pivot];
            }
        }
        std::array::from_fn(|at| self.values[at] / self.matrix[at][at])
    }
}

/// Fits a lattice that is neither turned nor tilted, as in a screenshot.
pub fn upright(earlier: &Lattice, seen: &[Sighting]) -> Lattice {
    let tiling = earlier.tiling;
    let size = earlier.frame((0, 0)).size();
    let along = |axis: fn(Point) -> f64| {
        let mut line = LeastSquares::new();
        for &(site, point) in seen {
            line.add([1.0, axis(tiling.laid_out(middle_of(site)))], axis(point), 1.0);
        }
        line.hold(1, axis(size), HABIT);
        line.solve()
    };
    let [left, width] = along(|point| point.x);
    let [top, height] = along(|point| point.y);
    let step = |counted: Point| {
        let Point { x, y } = tiling.laid_out(counted);
        Point::new(x * width, y * height)
    };
    let perspective = Perspective {
        origin: Point::new(left, top),
        across: step(Point::new(1.0, 0.0)),
        down: step(Point::new(0.0, 1.0)),
        tilt: Point::default(),
    };
    Lattice { perspective, tiling }
}

/// As in a photo. Multiplied by the depth, each coordinate is linear in the eight unknowns.
pub fn tilted(earlier: &Lattice, seen: &[Sighting]) -> Lattice {
    // Numbers stay small when they are counted from the first point.
    let anchor = seen[0].1;
    let mut equations = LeastSquares::new();
    for &(site, point) in seen {
        let Point { x: column, y: row } = middle_of(site);
        let Point { x, y } = point - anchor;
        equations.add([1.0, 0.0, column, 0.0, row, 0.0, -x * column, -x * row], x, 1.0);
        equations.add([0.0, 1.0, 0.0, column, 0.0, row, -y * column, -y * row], y, 1.0);
    }
    let across = earlier.middle((1, 0)) - earlier.middle((0, 0));
    let down = earlier.middle((0, 1)) - earlier.middle((0, 0));
    for (unknown, value) in (2..).zip([across.x, across.y, down.x, down.y]) {
        equations.hold(unknown, value, HABIT);
    }
    // A few points must not be enough to tilt it.
    for unknown in [6, 7] {
        equations.hold(unknown, 0.0, across.cross(down).abs());
    }
    let solved = equations.solve();
    let [origin, across, down, tilt] =
        [0, 2, 4, 6].map(|at| Point::new(solved[at], solved[at + 1]));
    let perspective = Perspective {
        origin: origin + anchor,
        across: across + anchor * tilt.x,
        down: down + anchor * tilt.y,
        tilt,
    };
    Lattice { perspective, tiling: earlier.tiling }
}

/// How far a point is from its site's middle, in cells.
pub fn miss(lattice: &Lattice, (site, point): Sighting) -> f64 {
    let frame = lattice.frame(site);
    let off = point - frame.middle;
    Point::new(off.x / frame.size().x, off.y / frame.size().y).length()
}
