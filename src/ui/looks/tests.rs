//! These need the feature `app`, but no browser.

use super::geometry::Geometry;
use crate::editor::board::BoardDocument;
use crate::games::preset::Preset;
use crate::games::presets::{self, PRESETS};
use crate::puzzles::lights::Lights;

fn drawn(preset: &'static Preset) -> (Lights, Geometry) {
    let board = BoardDocument::from_preset(preset);
    let names = board.names();
    let places = super::for_names(&names).places(&board.lights, &names);
    ((*board.lights).clone(), Geometry::new(&board.lights, places, false))
}

#[test]
fn the_arrows_stand_in_columns_beside_those_that_they_turn() {
    let (lights, geometry) = drawn(presets::find("arrows-expert").unwrap());
    let [first, _, _, top, ..] = geometry.places[..] else { panic!("too few cells") };
    assert!(first.x < 0.01 && top.y < 0.01);
    assert!(geometry.places.iter().all(|place| place.cell == 3 || place.y > 0.4));
    for from in &geometry.places {
        for to in &geometry.places {
            let is_near = (from.x - to.x).hypot(from.y - to.y) < 1.0;
            assert_eq!(is_near, lights.effect(from.cell)[to.cell] == 1);
        }
    }
}

#[test]
fn each_game_fits_its_own_look() {
    for preset in PRESETS {
        let board = BoardDocument::from_preset(preset);
        assert_eq!(super::choose(&board).dialect, preset.dialect, "{}", preset.name);
    }
}

#[test]
fn the_solids_are_wired_as_solids_and_drawn_without_overlap() {
    for preset in ["cube", "orbix"].map(|name| presets::find(name).unwrap()) {
        let (lights, geometry) = drawn(preset);
        for from in &geometry.places {
            assert_eq!(lights.reach(from.cell).len(), 5);
            for to in geometry.places.iter().filter(|to| to.cell != from.cell) {
                let is_wired = lights.effect(from.cell)[to.cell] == 1;
                assert_eq!(is_wired, lights.effect(to.cell)[from.cell] == 1);
                let apart = (from.x - to.x).hypot(from.y - to.y);
                assert!(apart > 0.8 && (is_wired || apart > 1.14), "{from:?} {to:?}");
            }
        }
    }
}
