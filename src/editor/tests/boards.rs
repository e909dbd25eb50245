//! Scrambles and the export.

use super::board;
use crate::budget::Budget;
use crate::editor::board::BoardDocument;
use crate::editor::board::document::is_unwired;
use crate::editor::board::edit::Edit;
use crate::editor::machines::export;
use crate::format::rules::RULES;
use crate::games::presets::PRESETS;
use crate::puzzles::levels::generate::Difficulty;
use crate::puzzles::lights::solve;

const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

fn fewest_after_scrambling(document: &BoardDocument, difficulty: Difficulty, seed: u64) -> u128 {
    let lights = document.edited(Edit::Scramble { difficulty, seed }).unwrap().lights;
    solve(&lights, None, &Budget::unlimited()).total().unwrap()
}

#[test]
fn scrambles_are_solvable_under_every_rule() {
    let mut documents: Vec<_> = PRESETS.iter().map(BoardDocument::from_preset).collect();
    documents.retain(|document| !is_unwired(&document.lights));
    documents.push(board("#/lights?preset=gothic-lock&wiring=(0,1:-1)(1,2)(2)(3,0)"));
    documents
        .extend(RULES.all.iter().map(|(rule, _)| board(&format!("#/lights?size=3x4&rule={rule}"))));
    for (seed, document) in (0..).zip(documents) {
        for difficulty in DIFFICULTIES {
            assert!(fewest_after_scrambling(&document, difficulty, seed) > 0, "{document:?}");
        }
    }
}

#[test]
fn harder_scrambles_take_more_moves() {
    for rules in ["deluxe", "deluxe&rule=lit-only", "deluxe&rule=alternate", "gothic-lock"] {
        let document = board(&format!("#/lights?preset={rules}"));
        let [easy, medium, hard] = DIFFICULTIES.map(|difficulty| {
            [1, 2, 3, 4, 5, 6].map(|seed| fewest_after_scrambling(&document, difficulty, seed))
        });
        assert!(easy.iter().max() < medium.iter().min(), "{rules}");
        assert!(medium.iter().max() < hard.iter().min(), "{rules}");
    }
}

#[test]
fn exported_text_cannot_become_a_formula() {
    let text = "=cmd|(1,2) {3}\n[#] (0) {2} # ;=1+1";
    let outcome = crate::solve(&crate::MachinesRequest::new().text(text).into()).unwrap();
    let csv = export::csv(text, outcome.machines().unwrap());
    assert!(csv.ends_with(",\"'=cmd|(1,2) {3}\"\r\n2,1,1,2,2,,[#] (0) {2} #  =1+1\r\n"), "{csv}");
}
