//! An answer in which order does not matter, as a list of things to do.

use yew::prelude::*;

use super::context::BoardContext;
use crate::editor::board::document::is_large;
use crate::editor::board::scene::Scene;
use crate::explain::moves;
use crate::games::dialect::Layout;
use crate::puzzles::lights::{Rule, Turns};
use crate::ui::widgets::{heading, say};
use crate::words::entering::Setup;

/// An answer that uses more switches is only marked on the board.
const LISTED_SWITCHES: usize = 64;

/// The list, where switches have names, or a canvas has no room for their marks.
pub fn list(context: &BoardContext, scene: &Scene) -> Option<Html> {
    let lights = &scene.lights;
    let has_names = matches!(
        context.names.dialect.layout,
        Layout::Numbered(_) | Layout::Levers | Layout::Compass | Layout::LetteredSwitches
    );
    let needs_room = lights.turns != Turns::Forward || !lights.cycles.is_empty();
    let is_wanted = has_names || (needs_room && is_large(lights));
    if !is_wanted || lights.rule != Rule::Free {
        return None;
    }
    let turnings = moves::turnings(&context.names, scene.turn_of_each()).take(LISTED_SWITCHES + 1);
    let items: Vec<Html> =
        turnings.map(|turning| html! { <li>{ heading(turning) }</li> }).collect();
    (1..=LISTED_SWITCHES).contains(&items.len()).then(|| {
        html! { <ul class="to-do" data-testid="to-do" aria-label={say(Setup::InAnyOrder)}>{ for items }</ul> }
    })
}
