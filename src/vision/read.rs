//! From a picture to a reading.

use super::cells::holes::{self, Bare};
use super::cells::states;
use super::corners::{Corners, Point};
use super::find::search::{Found, find};
use super::picture::Picture;
use super::reading::{Grid, Hint, Hints, Reading};
use super::sight::Sight;

/// A picture that is this many times as long as it is wide has no room for a board once it is shrunk.
const SLIVER: usize = 1000;

/// `None` if it shows no board.
pub fn read(picture: &Picture, hints: &Hints) -> Option<Reading> {
    if picture.width.max(picture.height) / picture.width.min(picture.height) > SLIVER {
        return None;
    }
    let sight = Sight::new(picture);
    let size = Point::new(picture.width as f64, picture.height as f64);
    let placed = |grid: &Grid, is_sure| Found { grid: resized(grid, size, sight.size()), is_sure };
    let mut found = match &hints.grid {
        Hint::Given(grid) => placed(grid, true),
        Hint::Likely(grid) => find(&sight, &hints.shape).unwrap_or_else(|| placed(grid, false)),
        Hint::Unknown => find(&sight, &hints.shape)?,
    };
    let is_as_hinted = hints.shape.suggests(&found.grid.shape);
    let given = hints.states.holding(is_as_hinted).copied();
    let key = hints.key.holding(is_as_hinted);
    if found.grid.shape.holes.is_empty() {
        match holes::find(&sight, &found.grid, given) {
            Bare::None => {}
            // A whole row of them beside the board would not be seen.
            Bare::Unlit => found.is_sure &= is_as_hinted || matches!(hints.grid, Hint::Given(_)),
            Bare::Holes(holes) => {
                found.grid.shape.holes = holes;
                found.is_sure = false;
            }
        }
    }
    let mut reading = states::read(&sight, found.grid, found.is_sure, given, key);
    reading.grid = resized(&reading.grid, sight.size(), size);
    Some(reading)
}

/// The same grid in a picture of another size.
fn resized(grid: &Grid, from: Point, to: Point) -> Grid {
    let moved = |corner: Point| Point::new(corner.x * to.x / from.x, corner.y * to.y / from.y);
    Grid { corners: Corners(grid.corners.0.map(moved)), ..grid.clone() }
}
