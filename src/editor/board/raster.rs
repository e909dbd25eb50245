//! Large boards as pixels, for the canvas and for saving.

use crate::puzzles::lights::Board;

/// From this many pixels to a cell, a mark is a ring on the cell. Below, it colours the cell.
const RING_SCALE: f64 = 24.0;

/// From this many pixels to a cell, cells have gaps between them.
const GAP_SCALE: f64 = 10.0;

/// Zooming ends when this many cells fill the view.
const FEWEST_CELLS: f64 = 8.0;
/// Squared distances from a cell's middle: where the gap begins, and where the ring lies.
const GAP: f32 = 0.2;
const RING: std::ops::Range<f32> = 0.025..0.11;
/// Where a frame begins, along either axis.
const FRAME: f32 = 0.11;

const UNLIT: [u8; 4] = [59, 68, 69, 255];
const LIT: [u8; 4] = [232, 196, 124, 255];
const GROUND: [u8; 4] = [18, 22, 22, 255];
/// A mark on an unlit cell, and on a lit one.
const PRESS: [[u8; 4]; 2] = [[47, 116, 190, 255], [110, 165, 220, 255]];
const PROOF: [[u8; 4]; 2] = [[184, 70, 108, 255], [240, 170, 190, 255]];

/// A value for each cell, where 0 is no mark. There may be fewer than cells.
#[derive(Clone, Copy)]
pub enum Marks<'a> {
    /// Drawn as blue rings.
    Presses(&'a [u8]),
    /// Drawn as pink frames, so that no one takes them for an answer.
    Proof(&'a [u8]),
}

/// A board, as it is to be drawn.
pub struct Subject<'a> {
    pub board: &'a Board,
    pub states: u8,
    /// Whether state 0 is the lit one.
    pub is_negative: bool,
    pub marks: Marks<'a>,
}

/// Which part of a board is shown: the cell at the top left corner, and pixels to a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub left: f64,
    pub top: f64,
    pub scale: f64,
}

impl View {
    /// The whole board, in a square of this many pixels.
    pub fn whole(board: &Board, pixels: f64) -> Self {
        Self { left: 0.0, top: 0.0, scale: 0.0 }.within(board, pixels)
    }

    /// Keeps the board in sight, and centred where it does not fill the view.
    #[must_use]
    pub fn within(self, board: &Board, pixels: f64) -> Self {
        let whole = pixels / board.rows.max(board.columns) as f64;
        let scale = self.scale.min(pixels / FEWEST_CELLS).max(whole);
        let place = |start: f64, cells: usize| {
            let spare = cells as f64 - pixels / scale;
            if spare <= 0.0 { spare / 2.0 } else { start.clamp(0.0, spare) }
        };
        Self { left: place(self.left, board.columns), top: place(self.top, board.rows), scale }
    }

    /// Zooms about a pixel.
    #[must_use]
    pub fn zoomed(self, factor: f64, x: f64, y: f64, board: &Board, pixels: f64) -> Self {
        let scale = Self { scale: self.scale * factor, ..self }.within(board, pixels).scale;
        let shift = 1.0 / self.scale - 1.0 / scale;
        Self { left: self.left + x * shift, top: self.top + y * shift, scale }.within(board, pixels)
    }

    /// The pixel at a cell's top left corner.
    pub fn corner_of(self, cell: usize, board: &Board) -> (f64, f64) {
        let column = (cell % board.columns) as f64;
        let row = (cell / board.columns) as f64;
        ((column - self.left) * self.scale, (row - self.top) * self.scale)
    }

    /// The cell under a pixel.
    pub fn cell_at(self, x: f64, y: f64, board: &Board) -> Option<usize> {
        let column = self.left + x / self.scale;
        let row = self.top + y / self.scale;
        let inside = (0.0..board.columns as f64).contains(&column)
            && (0.0..board.rows as f64).contains(&row);
        inside.then(|| row as usize * board.columns + column as usize)
    }
}

/// Where a pixel lies along one axis.
#[derive(Clone, Copy)]
struct Spot {
    /// The row or column.
    line: usize,
    /// Its squared distance from the middle of that.
    off_centre: f32,
}

/// Each pixel along an axis, or `None` where it is off the board.
fn spots(start: f64, scale: f64, pixels: usize, lines: usize) -> Vec<Option<Spot>> {
    let spot = |pixel: usize| {
        let at = start + (pixel as f64 + 0.5) / scale;
        let spot = Spot { line: at as usize, off_centre: (at.fract() as f32 - 0.5).powi(2) };
        (0.0..lines as f64).contains(&at).then_some(spot)
    };
    (0..pixels).map(spot).collect()
}

/// The colour of each value that a cell can have.
fn palette(states: u8) -> [[u8; 4]; 256] {
    let top = u32::from(states - 1);
    let mut colours = [GROUND; 256];
    for (colour, state) in colours.iter_mut().zip(0..=top) {
        for ((channel, unlit), lit) in colour.iter_mut().zip(UNLIT).zip(LIT) {
            *channel = unlit + (u32::from(lit - unlit) * state / top) as u8;
        }
    }
    colours
}

/// RGBA pixels.
pub fn draw(subject: &Subject, view: View, width: usize, height: usize) -> Vec<u8> {
    let &Subject { board, states, is_negative, marks } = subject;
    let (values, colours) = match marks {
        Marks::Presses(values) => (values, PRESS),
        Marks::Proof(values) => (values, PROOF),
    };
    let is_on_mark = |down: f32, across: f32| match marks {
        Marks::Presses(_) => RING.contains(&(down + across)),
        Marks::Proof(_) => down.max(across) > FRAME,
    };
    let columns = spots(view.left, view.scale, width, board.columns);
    let rows = spots(view.top, view.scale, height, board.rows);
    let mut palette = palette(states);
    if is_negative {
        palette[..states.into()].reverse();
    }
    let has_gaps = view.scale >= GAP_SCALE;
    let has_rings = view.scale >= RING_SCALE;
    let mut pixels = vec![GROUND; width * height];
    for (line, row) in pixels.chunks_exact_mut(width).zip(rows) {
        let Some(row) = row else { continue };
        for (pixel, column) in line.iter_mut().zip(&columns) {
            let Some(column) = column else { continue };
            if has_gaps && row.off_centre.max(column.off_centre) > GAP {
                continue;
            }
            let cell = row.line * board.columns + column.line;
            let state = board.cells[cell];
            let is_marked = values.get(cell).is_some_and(|&mark| mark > 0);
            *pixel = match (is_marked, has_rings) {
                (true, true) if is_on_mark(row.off_centre, column.off_centre) => colours[0],
                (true, false) => colours[usize::from((state > 0) != is_negative)],
                _ => palette[usize::from(state)],
            };
        }
    }
    pixels.into_flattened()
}
