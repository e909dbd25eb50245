//! A button under each thing of a row, which turns it one step back. A phone has no Shift.

use yew::prelude::*;

use crate::editor::board::document::Tool;
use crate::editor::board::scene::Scene;
use crate::editor::board::touch::Touch;
use crate::explain::names::Names;
use crate::games::dialect::States;
use crate::ui::widgets::{Icon, icon_button};
use crate::words::entering::Setup;

/// More would be too narrow for a finger.
const MOST: usize = 10;

/// The buttons, for dials and for whatever turns both ways.
pub fn row(scene: &Scene, names: &Names, touch: &Callback<Touch>) -> Html {
    let lights = &scene.lights;
    let is_copying_dials = names.dialect.states == States::Marks && scene.tool != Tool::Press;
    let count = lights.board.columns;
    if !(is_copying_dials || (lights.goes_both_ways() && lights.is_tied())) || count > MOST {
        return Html::default();
    }
    let back = |cell: usize| {
        let label = Setup::OneStepBack { part: names.cell(cell) };
        icon_button(
            Icon::TurnBack,
            label,
            touch.reform(move |()| Touch::Tap { cell, reversed: true }),
        )
    };
    html! { <div class="steps-back" style={format!("--across:{count}")}>{ for (0..count).map(back) }</div> }
}
