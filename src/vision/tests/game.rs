//! Screenshots of games that do not exist.

use super::canvas::{Canvas, Colour, rounded_box, stroke};
use crate::puzzles::lights::{Board, HOLE};
use crate::random::Random;
use crate::vision::corners::{Corners, Point};
use crate::vision::reading::{Grid, Shape, Tiling};

pub const WIDTH: u32 = 360;
pub const HEIGHT: u32 = 560;

pub struct Theme {
    pub page: Colour,
    pub ink: Colour,
    /// In the order that the reader should guess.
    pub states: [Colour; 4],
}

pub const THEMES: [Theme; 5] = [
    Theme {
        page: [18, 18, 24],
        ink: [230, 230, 230],
        states: [[50, 52, 60], [225, 60, 50], [250, 200, 40], [60, 110, 230]],
    },
    Theme {
        page: [250, 250, 250],
        ink: [30, 30, 30],
        states: [[150, 150, 150], [240, 150, 40], [60, 190, 80], [150, 70, 200]],
    },
    Theme {
        page: [10, 30, 70],
        ink: [200, 220, 255],
        states: [[32, 48, 72], [170, 250, 160], [70, 200, 255], [220, 130, 250]],
    },
    Theme {
        page: [235, 225, 200],
        ink: [70, 40, 20],
        states: [[70, 65, 60], [200, 50, 40], [110, 170, 60], [60, 110, 200]],
    },
    // Greys that lie near each other.
    Theme {
        page: [40, 40, 40],
        ink: [255, 255, 255],
        states: [[62, 62, 62], [92, 92, 92], [124, 124, 124], [158, 158, 158]],
    },
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Tiles,
    /// One pixel between the cells.
    Ruled,
    /// Nothing between them.
    Borderless,
    Glowing,
    /// All of one colour, as are the rest.
    Digits,
    Arrows,
    BoldArrows,
    Chevrons,
}

/// Half the width of a line, in cells.
const PEN: f64 = 0.035;
const DIGITS: [&[(f64, f64)]; 4] = [
    &[(-0.1, -0.1), (0.03, -0.2), (0.03, 0.2)],
    &[(-0.12, -0.12), (0.0, -0.2), (0.12, -0.1), (-0.12, 0.2), (0.12, 0.2)],
    &[
        (-0.1, -0.2),
        (0.1, -0.2),
        (0.0, -0.03),
        (0.12, 0.04),
        (0.1, 0.16),
        (0.0, 0.2),
        (-0.12, 0.16),
    ],
    &[(0.06, 0.2), (0.06, -0.2), (-0.14, 0.08), (0.14, 0.08)],
];
const ARROW: &[(f64, f64)] =
    &[(-0.18, -0.08), (0.0, -0.26), (0.18, -0.08), (0.001, -0.26), (0.0, 0.26)];
const CHEVRON: &[(f64, f64)] = &[(-0.22, 0.08), (0.0, -0.12), (0.22, 0.08)];

pub struct Game {
    pub board: Board,
    pub states: u8,
    pub style: Style,
    pub theme: &'static Theme,
    pub grid: Grid,
}

impl Game {
    /// A random position that shows each state several times, somewhere on the screen.
    pub fn new(
        shape: Shape,
        tiling: Tiling,
        states: u8,
        style: Style,
        random: &mut Random,
    ) -> Self {
        let mut cells: Vec<usize> = shape.cells().collect();
        random.shuffle(&mut cells);
        let mut board = Board::filled(shape.rows, shape.columns, HOLE);
        for (at, cell) in cells.into_iter().enumerate() {
            board.cells[cell] = (at % usize::from(states)) as u8;
        }
        let side = 220.0 + random.below(90) as f64;
        let pitch = side / shape.rows.max(shape.columns) as f64;
        let middle = Point::new(170.0 + random.below(20) as f64, 270.0 + random.below(30) as f64);
        let half = Point::new(shape.columns as f64, shape.rows as f64) * 0.5;
        let corners = Corners::between(half * -1.0, half)
            .0
            .map(|corner| middle + tiling.laid_out(corner) * pitch);
        let theme = &THEMES[random.below(THEMES.len())];
        Self {
            board,
            states,
            style,
            theme,
            grid: Grid { corners: Corners(corners), shape, tiling },
        }
    }

    pub fn draw(&self, random: &mut Random) -> Canvas {
        let mut canvas = screen(self.theme, random);
        for cell in self.grid.shape.cells() {
            self.draw_cell(&mut canvas, self.grid.middle(cell), self.board.cells[cell]);
        }
        canvas
    }

    fn draw_cell(&self, canvas: &mut Canvas, middle: Point, state: u8) {
        let pitch = self.grid.cell_size().x;
        let has_a_sign = matches!(
            self.style,
            Style::Digits | Style::Arrows | Style::BoldArrows | Style::Chevrons
        );
        let colour = self.theme.states[if has_a_sign { 0 } else { state.into() }];
        let (half, radius) = match self.style {
            _ if self.grid.tiling != Tiling::Squares => (0.47 * pitch, 0.47 * pitch),
            Style::Ruled => (0.5 * pitch - 0.6, 0.0),
            Style::Borderless => (0.5 * pitch + 0.5, 0.0),
            Style::Glowing => (0.3 * pitch, 0.3 * pitch),
            _ => (0.44 * pitch, 0.12 * pitch),
        };
        let half = Point::new(half, half);
        if self.style == Style::Glowing && state > 0 {
            let glow = |point| 0.6 * (-rounded_box(point, half, radius) / (0.15 * pitch)).exp();
            canvas.paint(middle, 1.2 * pitch, colour, glow);
        }
        canvas.fill_box(middle, half, radius, colour);
        let turn = std::f64::consts::TAU * f64::from(state) / f64::from(self.states);
        let sign: &dyn Fn(Point) -> f64 = match self.style {
            Style::Digits => &|point| stroke(point, DIGITS[usize::from(state)]) - PEN,
            Style::Arrows => &|point| stroke(point, ARROW) - PEN,
            Style::BoldArrows => &bold_arrow,
            Style::Chevrons => &|point| stroke(point, CHEVRON) - PEN,
            _ => return,
        };
        let (sine, cosine) = if self.style == Style::Digits { 0.0 } else { turn }.sin_cos();
        canvas.paint(middle, pitch, [255, 255, 255], |Point { x, y }| {
            let upright = Point::new(x * cosine + y * sine, y * cosine - x * sine) * (1.0 / pitch);
            0.5 - sign(upright) * pitch
        });
    }
}

/// About the distance to a filled head on a wide shaft.
fn bold_arrow(point: Point) -> f64 {
    let head = (0.75 * point.x.abs() - 0.65 * (point.y + 0.3)).max(point.y);
    head.min(rounded_box(point - Point::new(0.0, 0.14), Point::new(0.09, 0.16), 0.0))
}

/// A screen with text and a row of buttons, and no board.
pub fn screen(theme: &Theme, random: &mut Random) -> Canvas {
    let mut canvas = Canvas::new(WIDTH, HEIGHT, theme.page);
    for line in 0..4 {
        let start = Point::new(15.0 + random.below(40) as f64, 20.0 + 22.0 * f64::from(line));
        canvas.write(start, 14 + random.below(16), theme.ink, random);
    }
    for button in 0..4 {
        let middle = Point::new(60.0 + 80.0 * f64::from(button), 515.0);
        canvas.fill_box(middle, Point::new(34.0, 20.0), 6.0, theme.states[0]);
        canvas.write(middle - Point::new(18.0, 0.0), 4, theme.states[2], random);
    }
    canvas
}
