//! Tests of the reader, on pictures that they draw themselves.

mod canvas;
mod game;

use canvas::Canvas;
use game::{Game, HEIGHT, Style, THEMES, Theme, WIDTH, screen};

use super::corners::{Corners, Point};
use super::key::Key;
use super::picture::Picture;
use super::read::read;
use super::reading::{Hint, Hints, Reading, Shape, Tiling};
use crate::games::presets;
use crate::puzzles::lights::Board;
use crate::random::Random;

fn square_game(states: u8, style: Style, random: &mut Random) -> Game {
    let rows = 4 + random.below(5);
    let columns = if random.below(3) == 0 { 4 + random.below(5) } else { rows };
    Game::new(Shape::full(rows, columns), Tiling::Squares, states, style, random)
}

fn shape_of(preset: &str) -> Shape {
    Shape::from_board(&presets::find(preset).unwrap().shape.board())
}

fn unaided(canvas: &Canvas) -> Reading {
    read(&canvas.picture(), &Hints::default()).expect("a board")
}

/// For each cell, the first that is in its state. That leaves out which state is which.
fn likeness(board: &Board) -> (usize, Vec<usize>) {
    let first = |state| board.cells.iter().position(|other| other == state).unwrap();
    (board.columns, board.cells.iter().map(first).collect())
}

#[test]
fn lamps_are_read_in_every_theme_and_style_with_their_corners() {
    let random = &mut Random(1);
    for style in [Style::Tiles, Style::Ruled, Style::Glowing] {
        for theme in &THEMES {
            let game = Game { theme, ..square_game(2, style, random) };
            let reading = unaided(&game.draw(random));
            assert_eq!(reading.board(), game.board, "{style:?} on {:?}", theme.page);
            // In a glow, the gaps can be as light as an unlit lamp.
            assert!(
                reading.are_cells_sure() || style == Style::Glowing,
                "{style:?} on {:?}",
                theme.page
            );
            for (found, drawn) in reading.grid.corners.0.into_iter().zip(game.grid.corners.0) {
                assert!((found - drawn).length() < 3.0, "{found:?} for {drawn:?}");
            }
        }
    }
}

#[test]
fn more_colours_are_counted_through_jpeg_and_are_sure_only_if_expected() {
    let random = &mut Random(2);
    for (states, theme) in [3, 4].into_iter().cycle().zip(&THEMES) {
        let game = Game { theme, ..square_game(states, Style::Tiles, random) };
        let canvas = game.draw(random).as_jpeg(40);
        let reading = unaided(&canvas);
        assert_eq!((reading.board(), reading.states), (game.board.clone(), states));
        assert!(!reading.is_sure());
        let hints = Hints { states: Hint::Given(states), ..Hints::default() };
        let hinted = read(&canvas.picture(), &hints).unwrap();
        assert!(hinted.are_cells_sure() && !hinted.is_order_sure);
    }
}

#[test]
fn digits_are_read_and_are_no_arrows() {
    let random = &mut Random(3);
    for states in [2, 3, 4, 4] {
        let game = square_game(states, Style::Digits, random);
        let reading = unaided(&game.draw(random).as_jpeg(70));
        assert_eq!(reading.board(), game.board);
        assert!(!reading.shows_facings);
    }
}

#[test]
fn a_games_colours_decide_even_if_one_is_missing() {
    const TILES: Theme = Theme {
        states: [[220, 40, 40], [40, 170, 60], [40, 80, 230], [160, 50, 200]],
        ..THEMES[0]
    };
    const FLIP: Theme =
        Theme { states: [[250, 250, 250], [90, 90, 90], [0; 3], [0; 3]], ..THEMES[0] };
    let random = &mut Random(17);
    for (name, theme, states) in [("alien-tiles", &TILES, 4), ("flip", &FLIP, 2)] {
        let mut game = Game { theme, ..square_game(states, Style::Tiles, random) };
        for cell in game.board.cells.iter_mut().filter(|cell| states == 4 && **cell == 1) {
            *cell = 3;
        }
        let picture = game.draw(random).picture();
        let key = Hint::Given(Key::from_dialect(&presets::find(name).unwrap().dialect));
        let reading =
            read(&picture, &Hints { key, states: Hint::Given(states), ..Hints::default() })
                .unwrap();
        assert_eq!((reading.board(), reading.is_order_sure), (game.board, true), "{name}");
        assert!(!read(&picture, &Hints::default()).unwrap().is_order_sure, "{name}");
    }
}

#[test]
fn arrows_count_clockwise_from_up_on_squares_and_hexagons() {
    let random = &mut Random(4);
    for style in [Style::Arrows, Style::BoldArrows, Style::Chevrons] {
        for (shape, tiling, states) in [
            (shape_of("arrows-medium"), Tiling::Squares, 4),
            (shape_of("arrows-hard"), Tiling::HexColumns, 2),
            (shape_of("arrows-expert"), Tiling::HexColumns, 6),
            (shape_of("arrows-expert"), Tiling::HexRows, 6),
        ] {
            let game = Game::new(shape, tiling, states, style, random);
            let reading = unaided(&game.draw(random));
            assert_eq!((reading.board(), reading.grid.tiling), (game.board, tiling), "{style:?}");
            assert!(reading.shows_facings && reading.states == states);
        }
    }
}

#[test]
fn a_facing_that_no_cell_has_keeps_its_number() {
    let random = &mut Random(5);
    let mut game = Game::new(Shape::full(4, 4), Tiling::Squares, 4, Style::Chevrons, random);
    for cell in game.board.cells.iter_mut().filter(|cell| **cell == 0) {
        *cell = 3;
    }
    assert_eq!(unaided(&game.draw(random)).board(), game.board);
}

#[test]
fn a_tilted_photo_in_uneven_light_is_read() {
    let random = &mut Random(6);
    for _ in 0..6 {
        let game = square_game(2, Style::Tiles, random);
        let far = Point::new(f64::from(WIDTH) + 40.0, f64::from(HEIGHT) + 40.0);
        let mut shake = || random.below(70) as f64 - 35.0;
        let seen = Corners::between(Point::new(-40.0, -40.0), far)
            .0
            .map(|corner| corner + Point::new(shake(), shake()));
        let camera = Corners(seen).perspective((HEIGHT as usize, WIDTH as usize));
        let photo = game.draw(random).photographed(&camera, random).as_jpeg(75);
        assert_eq!(unaided(&photo).board(), game.board);
    }
}

#[test]
fn cells_without_borders_are_read_but_never_as_sure() {
    let random = &mut Random(7);
    for _ in 0..4 {
        let game = square_game(2, Style::Borderless, random);
        let reading = unaided(&game.draw(random));
        assert_eq!(reading.board(), game.board);
        assert!(!reading.is_sure());
    }
}

#[test]
fn holes_are_found_or_taken_from_the_game() {
    let random = &mut Random(8);
    let shape = Shape { rows: 5, columns: 6, holes: vec![0, 5, 8, 14, 29] };
    let game = Game::new(shape, Tiling::Squares, 2, Style::Tiles, random);
    assert_eq!(unaided(&game.draw(random)).board(), game.board);
    let ring = Game::new(shape_of("ring"), Tiling::Squares, 2, Style::Tiles, random);
    assert_eq!(unaided(&ring.draw(random)).board(), ring.board);
    for preset in ["ring", "ddo-total-chaos"] {
        let game = Game::new(shape_of(preset), Tiling::Squares, 2, Style::Tiles, random);
        let hints = Hints { shape: Hint::Given(shape_of(preset)), ..Hints::default() };
        assert_eq!(read(&game.draw(random).picture(), &hints).unwrap().board(), game.board);
    }
}

#[test]
fn a_size_finds_a_board_that_is_too_small_to_be_looked_for() {
    let random = &mut Random(9);
    for shape in [Shape::full(2, 2), Shape::full(2, 5), Shape::full(1, 6)] {
        let game = Game::new(shape.clone(), Tiling::Squares, 2, Style::Tiles, random);
        let hints = Hints { shape: Hint::Given(shape), states: Hint::Given(2), ..Hints::default() };
        assert_eq!(read(&game.draw(random).picture(), &hints).unwrap().board(), game.board);
    }
}

#[test]
fn a_wrong_size_is_overruled_if_likely_and_never_sure_if_given() {
    let random = &mut Random(10);
    let game = Game::new(Shape::full(6, 6), Tiling::Squares, 2, Style::Tiles, random);
    let picture = game.draw(random).picture();
    for shape in [Shape::full(5, 5), Shape::full(3, 3), Shape::full(6, 5), Shape::full(7, 6)] {
        let with = |shape| read(&picture, &Hints { shape, ..Hints::default() });
        assert_eq!(with(Hint::Likely(shape.clone())).unwrap().board(), game.board);
        assert!(
            !with(Hint::Given(shape.clone())).is_some_and(|reading| reading.is_sure()),
            "{shape:?}"
        );
    }
}

#[test]
fn a_half_covered_cell_is_the_doubtful_one() {
    let random = &mut Random(11);
    let game = Game::new(Shape::full(5, 5), Tiling::Squares, 2, Style::Tiles, random);
    let mut canvas = game.draw(random);
    let half = game.grid.cell_size() * 0.22;
    let other = game.theme.states[usize::from(1 - game.board.cells[7])];
    canvas.fill_box(
        game.grid.middle(7) + Point::new(half.x, 0.0),
        Point::new(half.x, 2.0 * half.y),
        0.0,
        other,
    );
    let reading = unaided(&canvas);
    assert_eq!(reading.doubtful, [7]);
    assert!(!reading.is_sure());
}

#[test]
fn a_board_in_one_state_gets_no_second_from_its_margin() {
    let random = &mut Random(15);
    for (state, theme) in [0, 1].into_iter().cycle().zip(&THEMES) {
        let mut game = Game { theme, ..square_game(2, Style::Tiles, random) };
        game.board.cells.fill(state);
        let reading = unaided(&game.draw(random));
        assert_eq!(likeness(&reading.board()), likeness(&game.board));
        assert!(!reading.is_sure());
    }
}

#[test]
fn stripes_a_lone_cell_and_unlit_cells_that_are_not_drawn_are_never_sure() {
    const UNDRAWN: Theme = Theme { page: THEMES[0].states[0], ..THEMES[0] };
    let random = &mut Random(16);
    let mut new = || Game::new(Shape::full(5, 5), Tiling::Squares, 2, Style::Tiles, random);
    let mut striped = new();
    striped.board.cells = (0..25).map(|cell| u8::from(cell % 5 > 2)).collect();
    let mut lone = new();
    lone.board.cells = (0..25).map(|cell| u8::from(cell == 12)).collect();
    let undrawn = Game { theme: &UNDRAWN, ..new() };
    for game in [striped, lone, undrawn] {
        let reading = unaided(&game.draw(random));
        assert_eq!(likeness(&reading.board()), likeness(&game.board));
        assert!(!reading.is_sure());
    }
}

#[test]
fn of_two_boards_the_one_with_a_position_is_taken_and_two_such_leave_doubt() {
    let random = &mut Random(12);
    let game = Game::new(Shape::full(4, 4), Tiling::Squares, 2, Style::Tiles, random);
    let beside = |other: &[u8]| {
        let mut canvas = Canvas::new(WIDTH, HEIGHT, game.theme.page);
        for (top, cells) in [(60.0, other), (310.0, &game.board.cells)] {
            for (cell, &state) in cells.iter().enumerate() {
                let middle = Point::new(100.0, top)
                    + Point::new((cell % 4) as f64, (cell / 4) as f64) * 50.0;
                canvas.fill_box(
                    middle,
                    Point::new(22.0, 22.0),
                    4.0,
                    game.theme.states[usize::from(state)],
                );
            }
        }
        unaided(&canvas)
    };
    assert_eq!(beside(&[0; 16]).board(), game.board);
    assert!(!beside(&game.board.cells).is_grid_sure);
}

#[test]
fn a_grid_that_is_placed_is_read_as_it_lies() {
    let random = &mut Random(13);
    let game = square_game(3, Style::Glowing, random);
    let hints =
        Hints { grid: Hint::Given(game.grid.clone()), states: Hint::Given(3), ..Hints::default() };
    assert_eq!(read(&game.draw(random).picture(), &hints).unwrap().board(), game.board);
}

#[test]
fn text_buttons_noise_and_slivers_are_no_board() {
    let random = &mut Random(14);
    for theme in &THEMES {
        assert_eq!(read(&screen(theme, random).picture(), &Hints::default()), None);
    }
    for (width, height) in [(1, 1), (1, 900), (900, 2), (9000, 2), (200, 150)] {
        let pixels = (0..4 * width * height).map(|_| random.word() as u8).collect();
        assert_eq!(read(&Picture { width, height, pixels }, &Hints::default()), None);
    }
}

#[test]
fn the_corners_fix_the_perspective() {
    let corners = Corners(
        [(3.0, 9.0), (80.0, 1.0), (97.0, 70.0), (10.0, 50.0)].map(|(x, y)| Point::new(x, y)),
    );
    let square = Corners::between(Point::default(), Point::new(5.0, 3.0));
    for (counted, seen) in square.0.into_iter().zip(corners.0) {
        assert!((corners.perspective((3, 5)).project(counted) - seen).length() < 1e-9);
    }
    assert_eq!(corners.with_one_moved(0, Point::new(90.0, 60.0)), corners);
}
