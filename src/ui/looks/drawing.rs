//! What a look may decide. Each method has the answer for lamps, so a look states only what differs.

use yew::prelude::*;

use super::figure::Figure;
use super::geometry::{self, Geometry, Place};
use crate::editor::board::scene::Scene;
use crate::editor::board::touch::Touch;
use crate::explain::names::Names;
use crate::puzzles::lights::Lights;
use crate::ui::widgets::Icon;
use crate::words::page::BoardText;
use crate::words::phrase::Phrase;

/// The hue of a lit lamp.
pub const AMBER: u32 = 40;

pub trait Drawing {
    /// Whether a board has the shape for it.
    fn fits(&self, _: &Lights) -> bool {
        true
    }

    /// Where each cell is, holes too.
    fn places(&self, lights: &Lights, names: &Names) -> Vec<Place> {
        geometry::in_grid(lights, names.dialect.layout)
    }

    /// The colour of a state, in degrees, unless it is dark. State 1 is amber, and the others go
    /// round the colours from there.
    fn hue(&self, state: u8, names: &Names) -> Option<u32> {
        let lit = state.checked_sub(1)?;
        Some(AMBER + 360 * u32::from(lit) / u32::from(names.states))
    }

    /// What a cell holds, if its light does not say it all.
    fn sign(&self, state: u8, names: &Names) -> Option<Sign> {
        (names.states > 2).then(|| Sign::Text(names.number(state).to_string()))
    }

    /// A drawing that takes the place of the lamp, with the cell's `goal` if it has just one.
    fn figure(&self, _state: u8, _goal: Option<u8>, _: &Names) -> Option<Figure> {
        None
    }

    /// The figure of a switch that is not a cell.
    fn switch_figure(&self, _: &Lights, _switch: usize) -> Option<Figure> {
        None
    }

    /// What is drawn behind the cells.
    fn backdrop(&self, _: &Lights, _: &Geometry) -> Html {
        Html::default()
    }

    /// What is drawn above the board.
    fn overview(&self, _: &Scene, _: &Callback<Touch>) -> Html {
        Html::default()
    }

    /// A picture of its own, in place of cells.
    fn picture(&self, _: &Scene, _: &Names, _: &Callback<Touch>) -> Option<Html> {
        None
    }

    /// Whether that picture has its own buttons for moving a switch either way.
    fn has_both_directions(&self) -> bool {
        false
    }

    /// How to copy in the game.
    fn how_to_copy(&self) -> Phrase {
        BoardText::TapCells.into()
    }
}

/// What tells a state, apart from its colour.
pub enum Sign {
    Text(String),
    /// Turned clockwise.
    Picture {
        icon: Icon,
        degrees: u32,
    },
}
