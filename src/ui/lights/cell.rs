//! One cell of a board. It is a component so that a click redraws only the cells that change.

use std::fmt::Write;

use yew::prelude::*;

use super::scene::{Scene, Tool, state_name};
use crate::editor::geometry::{Geometry, Outline, Place};
use crate::format::text::{counted, write_decimal};
use crate::format::words;
use crate::puzzles::lights::HOLE;
use crate::puzzles::lights::presets::Look;
use crate::ui::widgets::{Icon, capitalised, icon};

/// A cell's name for screen readers.
pub fn cell_label(cell: usize, columns: usize, state: &str) -> String {
    format!("{}: {state}", capitalised(&words::place(cell, columns)))
}

/// All that a cell's looks depend on.
#[derive(Clone, Properties, PartialEq)]
#[allow(clippy::struct_excessive_bools)]
pub struct Face {
    /// In hundredths of the board.
    place: Place,
    columns: usize,
    state: u8,
    states: u8,
    look: Look,
    presses: u8,
    mark: Option<(String, String)>,
    is_crowded: bool,
    weight: Option<u8>,
    /// By how much the switch that is being wired moves it.
    wired: Option<i32>,
    reached: bool,
    fix: bool,
    spotlit: bool,
    is_tab_stop: bool,
}

impl Face {
    pub fn new(
        scene: &Scene,
        geometry: &Geometry,
        place: &Place,
        moved_by: Option<i32>,
        is_tab_stop: bool,
    ) -> Self {
        let (lights, at, is_wiring) =
            (&scene.lights, place.cell, matches!(scene.tool, Tool::Wiring(_)));
        Self {
            place: Place {
                x: 100.0 * place.x / geometry.width,
                y: 100.0 * place.y / geometry.height,
                ..*place
            },
            columns: lights.board.columns,
            state: lights.board.cells[at],
            states: lights.states,
            look: scene.look,
            presses: if scene.is_tied() { scene.presses(at) } else { 0 },
            mark: scene.mark(at).filter(|_| scene.is_tied()),
            is_crowded: geometry.is_crowded(),
            weight: scene.witness.get(at).copied().filter(|&weight| weight > 0),
            wired: moved_by.filter(|_| is_wiring),
            reached: moved_by.is_some() && !is_wiring,
            fix: scene.fixes.iter().any(|&(cell, _)| cell as usize == at),
            spotlit: scene.spotlight.contains(&at),
            is_tab_stop,
        }
    }

    /// What is written on the cell comes in the same order in its name, for voice control.
    fn label(&self) -> String {
        let state = state_name(self.state, self.states, self.look);
        let mut label = cell_label(self.place.cell, self.columns, &state);
        let notes = [
            self.mark.as_ref().map(|(_, spoken)| spoken.clone()),
            self.weight.map(|weight| format!("{} in the proof", counted(weight, "time"))),
            self.fix.then(|| "may be copied wrong".to_owned()),
            self.wired.map(|amount| format!("{amount:+} from this switch")),
        ];
        notes.into_iter().flatten().for_each(|note| _ = write!(label, ", {note}"));
        label
    }

    fn class(&self) -> String {
        let flags = [
            (self.place.outline == Outline::Hexagon, " hexagon"),
            (self.place.outline == Outline::Pentagon(true), " pentagon"),
            (self.place.outline == Outline::Pentagon(false), " pentagon flipped"),
            (self.state == HOLE, " hole"),
            (self.state != HOLE && self.state > 0, " lit"),
            (self.wired.is_some(), " wired"),
            (self.reached, " reached"),
            (self.weight.is_some(), " witness"),
            (self.spotlit, " spotlight"),
            (self.states > 2 || self.look == Look::Arrows, " faced"),
            (self.mark.as_ref().is_some_and(|(written, _)| !written.is_empty()), " counted"),
        ];
        flags
            .iter()
            .filter(|(is_set, _)| *is_set)
            .fold("cell".to_owned(), |class, (_, name)| class + name)
    }
}

#[component]
pub fn Cell(face: &Face) -> Html {
    let &Face { place, state, states, .. } = face;
    let written = face.mark.as_ref().map(|(written, _)| written);
    let turn = if state == HOLE { 0 } else { 360 * u32::from(state) / u32::from(states) };
    let hue = 40 + turn.saturating_sub(360 / u32::from(states));
    let style = format!(
        "left:{}%;top:{}%;--turn:{turn}deg;--hue:{hue}",
        write_decimal(place.x),
        write_decimal(place.y)
    );
    html! {
        <button type="button" class={face.class()} {style} aria-label={face.label()}
            tabindex={if face.is_tab_stop { "0" } else { "-1" }} data-cell={place.cell.to_string()}
            data-state={if state == HOLE { "_".to_owned() } else { state.to_string() }}
            data-presses={face.presses.to_string()}>
            <span class="lamp">
                if state == HOLE {
                } else if face.look == Look::Arrows {
                    { icon(Icon::Arrow) }
                } else if states > 2 {
                    { state }
                }
            </span>
            // Making and dropping hundreds of marks is slow, so on a crowded board they only hide.
            if face.is_crowded && states == 2 && written.is_none_or(String::is_empty) {
                <span class={if written.is_some() { "dot shown" } else { "dot" }} />
            } else if let Some(written) = written {
                <span class="mark">{ written }</span>
            }
            if let Some(amount) = face.wired { <span class="tag">{ format!("{amount:+}") }</span> }
            if let Some(weight) = face.weight.filter(|_| states > 2) { <span class="tag">{ format!("×{weight}") }</span> }
            if face.fix { <span class="fix">{ "?" }</span> }
        </button>
    }
}
