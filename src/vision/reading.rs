//! What is asked about a picture, and what is read in it. The page needs these, and no more of
//! the reader.

use serde::{Deserialize, Serialize};

use super::corners::{Corners, Point};
use super::key::Key;
use crate::puzzles::lights::{Board, HOLE};

/// How cells lie beside each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
pub enum Tiling {
    Squares,
    /// Hexagons in upright columns, each half a cell above the one before.
    HexColumns,
    /// Hexagons in level rows, each half a cell to the left of the one before.
    HexRows,
}

/// The height of a triangle with sides of 1.
pub(super) const HEX_STEP: f64 = 0.866_025_403_784_438_6;

impl Tiling {
    /// Where columns and rows lead on a board that is seen head on, with neighbours 1 apart.
    pub fn laid_out(self, Point { x, y }: Point) -> Point {
        match self {
            Self::Squares => Point::new(x, y),
            Self::HexColumns => Point::new(x * HEX_STEP, y - x / 2.0),
            Self::HexRows => Point::new(x - y / 2.0, y * HEX_STEP),
        }
    }
}

/// The cells that a board has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
pub struct Shape {
    pub rows: usize,
    pub columns: usize,
    /// Cells that are missing, in rising order.
    pub holes: Vec<usize>,
}

impl Shape {
    /// One with no holes.
    pub fn full(rows: usize, columns: usize) -> Self {
        Self { rows, columns, holes: Vec::new() }
    }

    /// The shape of a board.
    pub fn from_board(board: &Board) -> Self {
        let holes = (0..board.cells.len()).filter(|&cell| board.cells[cell] == HOLE).collect();
        Self { rows: board.rows, columns: board.columns, holes }
    }

    /// Its rows and columns.
    pub fn size(&self) -> (usize, usize) {
        (self.rows, self.columns)
    }

    /// Whether a hint of this shape allows another. A bare size says nothing about holes.
    pub fn admits(&self, other: &Self) -> bool {
        self.size() == other.size() && (self.holes.is_empty() || self.holes == other.holes)
    }

    /// The cells that are there, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = usize> {
        (0..self.rows * self.columns).filter(|cell| self.holes.binary_search(cell).is_err())
    }
}

/// Where a board lies in a picture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
pub struct Grid {
    /// In pixels. Those of hexagons make a slanted parallelogram, which reaches beyond the cells.
    pub corners: Corners,
    pub shape: Shape,
    pub tiling: Tiling,
}

impl Grid {
    /// The middle of a cell.
    pub fn middle(&self, cell: usize) -> Point {
        let columns = self.shape.columns;
        let middle = Point::new((cell % columns) as f64 + 0.5, (cell / columns) as f64 + 0.5);
        self.corners.perspective(self.shape.size()).project(middle)
    }

    /// About how far it is from a cell to the next in its row, and in its column.
    pub fn cell_size(&self) -> Point {
        let [top_left, top_right, bottom_right, bottom_left] = self.corners.0;
        let width = (top_right - top_left + bottom_right - bottom_left).length() / 2.0;
        let height = (bottom_left - top_left + bottom_right - top_right).length() / 2.0;
        Point::new(width / self.shape.columns as f64, height / self.shape.rows as f64)
    }

    /// The cell whose middle is near a point.
    pub fn cell_at(&self, point: Point) -> Option<usize> {
        let size = self.cell_size();
        self.shape
            .cells()
            .find(|&cell| (self.middle(cell) - point).length() < 0.4 * size.x.min(size.y))
    }
}

/// What is known about something before the picture is read.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
pub enum Hint<T> {
    #[default]
    Unknown,
    /// It decides a close call.
    Likely(T),
    Given(T),
}

impl<T> Hint<T> {
    pub fn value(&self) -> Option<&T> {
        match self {
            Self::Unknown => None,
            Self::Likely(value) | Self::Given(value) => Some(value),
        }
    }

    /// The value if it is given, or if it is likely and `is_borne_out`.
    pub fn holding(&self, is_borne_out: bool) -> Option<&T> {
        self.value().filter(|_| is_borne_out || matches!(self, Self::Given(_)))
    }
}

impl Hint<Shape> {
    /// Whether there is a hint, and it allows this shape.
    pub fn suggests(&self, shape: &Shape) -> bool {
        self.value().is_some_and(|hinted| hinted.admits(shape))
    }
}

/// What narrows the search.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
pub struct Hints {
    pub shape: Hint<Shape>,
    /// If they are only likely, they hold for a board of the hinted shape alone.
    pub states: Hint<u8>,
    /// The game's. The same goes for this.
    pub key: Hint<Key>,
    /// One that a person has placed is given. A likely one serves if no board is found.
    pub grid: Hint<Grid>,
}

/// Cells that look alike.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
pub struct Group {
    /// The most typical first.
    pub cells: Vec<usize>,
    /// The best guess at what they stand for.
    pub state: u8,
}

/// Why there is no reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
pub enum Unseen {
    NoBoard,
    /// The file could not be turned into pixels.
    Damaged,
}

/// A board as it was read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
#[expect(clippy::struct_excessive_bools, reason = "each stage has its own doubt")]
pub struct Reading {
    pub grid: Grid,
    pub states: u8,
    /// In the order of their states. A state that no cell is in has none.
    pub groups: Vec<Group>,
    /// The CIELAB colour of each cell, with no holes between.
    #[serde(skip)]
    pub fills: Vec<[f32; 3]>,
    /// Whether the states are the ways that arrows point, clockwise from up.
    pub shows_facings: bool,
    /// Cells that could be of another group.
    pub doubtful: Vec<usize>,
    pub is_grid_sure: bool,
    /// Whether it is plain how many different things the cells show.
    pub are_groups_sure: bool,
    /// Whether it is plain which of those is which state.
    pub is_order_sure: bool,
}

impl Reading {
    /// Whether it is plain which cells are alike.
    pub fn are_cells_sure(&self) -> bool {
        self.is_grid_sure && self.are_groups_sure && self.doubtful.is_empty()
    }

    /// Whether nothing needs checking.
    pub fn is_sure(&self) -> bool {
        self.are_cells_sure() && self.is_order_sure
    }

    /// The state of each cell, with holes.
    pub fn board(&self) -> Board {
        let (rows, columns) = self.grid.shape.size();
        let mut board = Board::filled(rows, columns, HOLE);
        for group in &self.groups {
            for &cell in &group.cells {
                board.cells[cell] = group.state;
            }
        }
        board
    }
}
