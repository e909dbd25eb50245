//! From a puzzle back to its request.

use super::request::LightsRequest;
use super::rules::Rules;
use super::start::could_be_square;
use crate::format::fields::given::Given;
use crate::format::rules::{RULES, TURNS, WRAPS, write_size};
use crate::format::text::joined;
use crate::format::{board, pattern, wiring};
use crate::games::preset::Preset;
use crate::puzzles::lights::{Goal, Lights, Turns, Wiring};

/// The request that reads as this puzzle, in the plain notation. Beside a preset every rule is
/// spelt out, so that correcting the preset never changes what a link means.
pub fn describe(lights: &Lights, preset: Option<&Preset>) -> LightsRequest {
    let write =
        |cells: &[u8]| board::notation::write(cells, lights.board.columns, lights.states, '/');
    let unless_usual =
        |value: &str, usual: &str| (preset.is_some() || value != usual).then(|| value.to_owned());
    let goal = match &lights.goal {
        Goal::All(0) => "off".to_owned(),
        Goal::All(state) if state + 1 == lights.states && lights.cycles.is_empty() => {
            "on".to_owned()
        }
        Goal::All(state) => format!("all:{state}"),
        Goal::Same => "same".to_owned(),
        Goal::Board(cells) => write(cells),
    };
    // One row or column could be taken for a flat list of the preset's cells, or of a square's.
    let is_flat = match preset {
        Some(_) => lights.board.rows.min(lights.board.columns) == 1,
        None => could_be_square(&lights.board).is_some(),
    };
    let has_states = lights.cycles.is_empty() && (preset.is_some() || lights.states != 2);
    let usual_turns = preset.map_or(Turns::Forward, |preset| preset.turns);
    let has_turns = lights.turns != Turns::Forward || usual_turns != Turns::Forward;
    let mut rules = Rules {
        preset: preset.map(|preset| preset.name.to_owned()),
        board: Some(write(&lights.board.cells).into()),
        size: is_flat.then(|| write_size(lights.board.shape())),
        states: has_states.then_some(lights.states.into()),
        cycles: list(&lights.cycles),
        wrap: unless_usual(WRAPS.name_of(lights.wrap), "none"),
        goal: unless_usual(&goal, "off").map(Given::Text),
        rule: unless_usual(RULES.name_of(lights.rule), "free"),
        turns: has_turns.then(|| TURNS.name_of(lights.turns).to_owned()),
        locked: list(&lights.locked),
        ignored: list(&lights.ignored),
        ..Rules::default()
    };
    match &lights.wiring {
        Wiring::Stencil(stencil) => {
            rules.pattern = unless_usual(&pattern::write(stencil), "plus");
        }
        Wiring::RowColumn => rules.pattern = Some(pattern::ROW_COLUMN.to_owned()),
        Wiring::Listed(switches) => rules.wiring = Some(wiring::groups::write(switches).into()),
    }
    LightsRequest { rules, any: lights.any.then_some(true), time_limit: None }
}

fn list<T: std::fmt::Display>(numbers: &[T]) -> Option<Given<Vec<u64>>> {
    (!numbers.is_empty()).then(|| joined(numbers, ",").into())
}
