//! A wiring that belongs to one shape does not follow a board to another.

use std::rc::Rc;

use super::document::BoardDocument;
use super::doubt::Doubt;
use super::edit::follow_holes;
use super::linking::Linking;
use crate::format::pattern;

use crate::games::preset::{Mechanism, Moves, Preset};
use crate::games::presets::{FLIP, GRAPH};
use crate::puzzles::lights::{Goal, Lights, Wiring};
use crate::words::editing::Notice;

/// Mends a document that an edit has made of `before`, and says what that cost.
pub fn settle(before: &BoardDocument, after: &mut BoardDocument) -> Option<Notice> {
    let (rows, columns) = after.lights.board.shape();
    let is_listed = matches!(before.lights.wiring, Wiring::Listed(_));
    if !is_listed || (rows, columns) == before.lights.board.shape() {
        return None;
    }
    let mechanism = before.mechanism();
    let is_a_row = rows == 1 && mechanism.is_a_row() && before.lights.is_tied();
    let has_grown = after.lights.board.cells.len() > before.lights.board.cells.len();
    if let Some(learning) = &after.learning {
        // Links that were made by hand say nothing of what has been added.
        if has_grown && learning.links.iter().any(|reach| !reach.is_empty()) {
            after.raise(Doubt::Unconfirmed);
        }
        return None;
    }
    let has_own_wiring = |game: &Preset| matches!(game.moves, Moves::Wiring(_)) || *game == FLIP;
    if is_a_row && mechanism != Mechanism::Lock && !before.preset.is_some_and(has_own_wiring) {
        let likeliest =
            if mechanism == Mechanism::Ring { Linking::AllRound } else { Linking::Neighbours };
        // In a short row several ways to link it are the same.
        let wirings: Vec<Wiring> = Linking::fitting(&before.lights, likeliest)
            .map(|(linking, amount)| linking.wiring(columns, amount))
            .collect();
        if let Some(wiring) = wirings.first() {
            rewire(after, wiring.clone());
        }
        let is_plain = !wirings.is_empty() && wirings.iter().all(|wiring| *wiring == wirings[0]);
        if has_grown && !is_plain && before.preset != Some(&GRAPH) {
            after.raise(Doubt::Unconfirmed);
        }
        return None;
    }
    if is_a_row {
        let usual = |count| usual_links(mechanism, before.preset, count);
        let were_usual =
            Lights { wiring: usual(before.lights.board.columns), ..(*before.lights).clone() };
        if (0..before.lights.switches())
            .all(|part| before.lights.effect(part) == were_usual.effect(part))
        {
            rewire(after, usual(columns));
        } else {
            // The player may have miscounted, or gone on to another puzzle.
            after.raise(Doubt::Unconfirmed);
        }
        return None;
    }
    if !before.preset.is_some_and(has_own_wiring) {
        return None;
    }
    after.preset = None;
    let lights = Rc::make_mut(&mut after.lights);
    lights.wiring = Wiring::plus();
    if let Goal::Board(_) = lights.goal {
        lights.goal = Goal::All(0);
    }
    Some(Notice::GameLeft)
}

fn rewire(document: &mut BoardDocument, wiring: Wiring) {
    let lights = Rc::make_mut(&mut document.lights);
    lights.wiring = wiring;
    follow_holes(lights);
}

/// A plate moves alone, and a cube turns its neighbours, unless the game knows better.
fn usual_links(mechanism: Mechanism, preset: Option<&'static Preset>, count: usize) -> Wiring {
    if mechanism == Mechanism::Lock {
        return pattern::read("1").expect("it is a stencil");
    }
    let own = preset.map(|preset| BoardDocument::from_preset(preset).lights);
    if let Some(own) = own.filter(|own| own.board.columns == count) {
        return own.wiring.clone();
    }
    Linking::Neighbours.wiring(count, 1)
}
