//! A small picture of values on a board.

use yew::prelude::*;

use crate::editor::geometry::{self, Geometry, Outline, Place};
use crate::format::text::{joined, write_decimal};
use crate::puzzles::lights::presets::Look;
use crate::puzzles::lights::{HOLE, Lights};

/// `values` has one entry for each cell, or for each switch where those are apart.
pub fn thumbnail(
    lights: &Lights,
    look: Look,
    values: &[u8],
    class: &'static str,
    label: Option<String>,
) -> Html {
    if values.len() != lights.board.cells.len() {
        return html! { <p class="counts">{ joined(values, " ") }</p> };
    }
    if geometry::needs_canvas(lights) {
        return html! { <p>{ format!("A board of {} × {}, too large to preview.", lights.board.rows, lights.board.columns) }</p> };
    }
    let geometry = Geometry::new(lights, look, false);
    let shape = |place: &Place| {
        let value = Some(values[place.cell]).filter(|&value| value != HOLE).unwrap_or(0);
        let (side, round) =
            if place.outline == Outline::Square { ("0.86", "0.18") } else { ("0.8", "0.4") };
        let written = match (look, class) {
            (Look::Arrows, "lamps") => {
                ["↑", "→", "↓", "←"][usize::from(value) * 4 / usize::from(lights.states)].to_owned()
            }
            _ if lights.states > 2 && value > 0 && class != "spotlit" => value.to_string(),
            _ => String::new(),
        };
        html! {
            <g class={(value > 0).then_some("on")} transform={format!("translate({} {})", write_decimal(place.x + 0.07), write_decimal(place.y + 0.07))}>
                <rect width={side} height={side} rx={round} />
                if !written.is_empty() { <text x="0.42" y="0.62">{ written }</text> }
            </g>
        }
    };
    let (frame, hidden) = (
        format!("0 0 {} {}", write_decimal(geometry.width), write_decimal(geometry.height)),
        label.is_none().then_some("true"),
    );
    html! {
        <svg class={classes!("thumbnail", class)} viewBox={frame} role="img" aria-label={label} aria-hidden={hidden}>
            { for geometry.places.iter().map(shape) }
        </svg>
    }
}
