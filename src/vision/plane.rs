//! Pictures of numbers, and the mean of any box in them.

use super::corners::Point;

/// A value for each pixel, row by row.
pub struct Plane<T> {
    pub width: usize,
    pub height: usize,
    pub values: Vec<T>,
}

impl<T: Copy> Plane<T> {
    /// `value` is given the column and the row.
    pub fn from_fn(width: usize, height: usize, value: impl Fn(usize, usize) -> T) -> Self {
        let mut values = Vec::with_capacity(width * height);
        for y in 0..height {
            values.extend((0..width).map(|x| value(x, y)));
        }
        Self { width, height, values }
    }

    /// Past the right and the bottom, the last pixel goes on.
    pub fn at(&self, x: usize, y: usize) -> T {
        self.values[y.min(self.height - 1) * self.width + x.min(self.width - 1)]
    }
}

/// The sum of all that is above and to the left of each corner of a pixel:
/// <https://en.wikipedia.org/wiki/Summed-area_table>.
pub struct Sums<const N: usize>(Plane<[f64; N]>);

impl<const N: usize> Sums<N> {
    pub fn new(plane: &Plane<[f32; N]>) -> Self {
        let width = plane.width + 1;
        let mut values = vec![[0.0; N]; width * (plane.height + 1)];
        for (y, row) in plane.values.chunks(plane.width).enumerate() {
            let mut in_row = [0.0; N];
            for (x, pixel) in row.iter().enumerate() {
                for channel in 0..N {
                    in_row[channel] += f64::from(pixel[channel]);
                    values[(y + 1) * width + x + 1][channel] =
                        values[y * width + x + 1][channel] + in_row[channel];
                }
            }
        }
        Self(Plane { width, height: plane.height + 1, values })
    }

    /// The mean of an upright box that reaches this far from its middle. It may cut through
    /// pixels. One that sticks out of the picture is pushed back in.
    pub fn mean(&self, middle: Point, reach: Point) -> [f32; N] {
        let span = |middle: f64, reach: f64, corners: usize| {
            let pixels = (corners - 1) as f64;
            let length = (2.0 * reach).max(1.0).min(pixels);
            let start = (middle - length / 2.0).max(0.0).min(pixels - length);
            (start, start + length)
        };
        let (left, right) = span(middle.x, reach.x, self.0.width);
        let (top, bottom) = span(middle.y, reach.y, self.0.height);
        let area = (right - left) * (bottom - top);
        let [whole, beside, above, corner] =
            [(right, bottom), (left, bottom), (right, top), (left, top)]
                .map(|(x, y)| self.up_to(x, y));
        std::array::from_fn(|at| ((whole[at] - beside[at] - above[at] + corner[at]) / area) as f32)
    }

    fn up_to(&self, x: f64, y: f64) -> [f64; N] {
        let column = x as usize;
        let row = y as usize;
        let mix = |from: [f64; N], to: [f64; N], part: f64| -> [f64; N] {
            std::array::from_fn(|at| from[at] + (to[at] - from[at]) * part)
        };
        let in_row =
            |row| mix(self.0.at(column, row), self.0.at(column + 1, row), x - column as f64);
        mix(in_row(row), in_row(row + 1), y - row as f64)
    }
}
