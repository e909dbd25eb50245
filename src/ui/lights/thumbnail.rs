//! A small picture of values on a board.

use yew::prelude::*;

use crate::editor::board::BoardDocument;
use crate::editor::board::document::is_large;
use crate::explain::names::Names;
use crate::format::text::joined;
use crate::puzzles::lights::{HOLE, Lights};
use crate::random::Random;
use crate::ui::looks::geometry::{Geometry, Outline, Place};
use crate::ui::looks::{self, Sign};
use crate::ui::widgets::{outline, say};
use crate::words::phrase::Phrase;

/// The rows and columns that are shown of a large board, from its top left corner.
const CORNER: usize = 16;
const SAMPLE_SEED: u64 = 3;

/// What the values are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shown<'a> {
    States,
    /// States, with a ring around each cell that one of these fixes changes.
    Fixes(&'a [(u32, u8)]),
    /// States, but for the cells that are ignored.
    Goal,
    Presses,
    /// 1 for a cell that is being talked about.
    Spotlight,
    /// 1 for a cell that a press moves, and 2 more for the one that is pressed.
    Reach,
}

/// `values` has one entry for each cell, or for each switch where those are apart. Without a
/// `label`, screen readers pass it over.
pub fn thumbnail(
    lights: &Lights,
    names: &Names,
    shown: Shown,
    values: &[u8],
    label: Option<Phrase>,
) -> Html {
    let are_of_switches = shown == Shown::Presses && !lights.is_tied();
    if are_of_switches || values.len() != lights.board.cells.len() {
        return html! { <p class="counts">{ joined(values, " ") }</p> };
    }
    let drawing = looks::for_names(names);
    let places = if is_large(lights) { corner(lights) } else { drawing.places(lights, names) };
    let geometry = Geometry::new(lights, places, false);
    let shape = |place: &Place| {
        let value = values[place.cell];
        let names = &names.for_cell(lights, place.cell);
        let transform = format!("translate({} {})", place.x + 0.07, place.y + 0.07);
        let is_open = shown == Shown::Goal && lights.is_ignored(place.cell);
        let is_fix = matches!(shown, Shown::Fixes(fixes) if fixes.iter().any(|fix| fix.0 as usize == place.cell));
        let shows_states = matches!(shown, Shown::States | Shown::Fixes(_) | Shown::Goal);
        if shows_states
            && !is_open
            && let Some(figure) = drawing.figure(value, None, names)
        {
            return html! { <g {transform}>{ figure.group(Some("translate(-0.05 -0.05) scale(0.04)")) }</g> };
        }
        let (hue, sign) = match shown {
            _ if is_open => (None, Some(Sign::Text("?".to_owned()))),
            Shown::States | Shown::Fixes(_) | Shown::Goal => {
                (drawing.hue(value, names), drawing.sign(value, names))
            }
            Shown::Presses if value > 0 && lights.states > 2 => {
                (None, Some(Sign::Text(value.to_string())))
            }
            Shown::Reach if value >= 2 => (None, Some(Sign::Text("●".to_owned()))),
            Shown::Presses | Shown::Spotlight | Shown::Reach => (None, None),
        };
        let is_on = match shown {
            Shown::States | Shown::Fixes(_) | Shown::Goal => hue.is_some(),
            Shown::Presses | Shown::Spotlight => value > 0,
            Shown::Reach => value % 2 == 1,
        };
        let (side, radius) =
            if place.outline == Outline::Square { ("0.86", "0.18") } else { ("0.86", "0.43") };
        html! {
            <g class={classes!(is_on.then_some("on"), is_fix.then_some("fixing"))} style={hue.map(|hue| format!("--hue:{hue}"))} {transform}>
                <rect width={side} height={side} rx={radius} />
                { sign.map(draw_sign) }
            </g>
        }
    };
    let class = match shown {
        Shown::States | Shown::Fixes(_) | Shown::Goal => "thumbnail lamps",
        Shown::Presses => "thumbnail presses",
        Shown::Spotlight | Shown::Reach => "thumbnail spotlit",
    };
    let class = classes!(class, (geometry.width > 2.0 * geometry.height).then_some("flat"));
    let is_hidden = label.is_none().then_some("true");
    html! {
        <svg {class} viewBox={format!("0 0 {} {}", geometry.width, geometry.height)} role="img"
            aria-label={label.map(say)} aria-hidden={is_hidden}>
            { for geometry.places.iter().map(shape) }
        </svg>
    }
}

/// A board's cells, as it starts.
pub fn board_thumbnail(board: &BoardDocument) -> Html {
    thumbnail(&board.lights, &looks::choose(board), Shown::States, &board.lights.board.cells, None)
}

/// A board of its shape, with cells of all sorts.
pub fn sample_thumbnail(board: &BoardDocument) -> Html {
    let lights = &board.lights;
    let mut random = Random(SAMPLE_SEED);
    let state = |(cell, &state): (usize, &u8)| {
        let mixed =
            if lights.board.rows == 1 { cell + 1 } else { random.below(lights.states.into()) };
        if state == HOLE { HOLE } else { (mixed % usize::from(lights.states)) as u8 }
    };
    let cells: Vec<u8> = lights.board.cells.iter().enumerate().map(state).collect();
    thumbnail(lights, &looks::choose(board), Shown::States, &cells, None)
}

fn corner(lights: &Lights) -> Vec<Place> {
    let (rows, columns) = lights.board.shape();
    let mut places = Vec::new();
    for row in 0..rows.min(CORNER) {
        for column in 0..columns.min(CORNER) {
            let cell = row * columns + column;
            places.push(Place { cell, x: column as f64, y: row as f64, outline: Outline::Square });
        }
    }
    places
}

fn draw_sign(sign: Sign) -> Html {
    match sign {
        Sign::Text(text) => html! { <text x="0.43" y="0.63">{ text }</text> },
        Sign::Picture { icon, degrees } => {
            let transform = format!("translate(0.07 0.07) scale(0.03) rotate({degrees} 12 12)");
            html! { <path class="sign" d={outline(icon)} {transform} /> }
        }
    }
}
