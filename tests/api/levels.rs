//! Generating boards and analysing rules, against published values. The tests against counting are
//! beside the code.

use crate::{answer, try_solve};
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// OEIS A079873.
const CLASSIC_COUNTS: [u64; 16] = [
    1, 25, 300, 2300, 12_650, 53_130, 176_176, 467_104, 982_335, 1_596_279, 1_935_294, 1_684_446,
    1_004_934, 383_670, 82_614, 7350,
];

fn outcome(kind: &str, mut fields: Value) -> Result<Value, String> {
    fields["kind"] = kind.into();
    try_solve(fields).map(|outcome| json!(outcome))
}

fn totals(generated: &Value) -> Vec<u64> {
    let boards = generated["boards"].as_array().unwrap();
    let different: BTreeSet<_> = boards.iter().map(|level| level["board"].as_str()).collect();
    assert_eq!(different.len(), boards.len());
    assert!(boards.iter().all(|level| level["answer"]["minimal"] == true));
    boards.iter().map(|level| level["answer"]["total"].as_u64().unwrap()).collect()
}

#[test]
fn the_classic_game_has_its_published_counts() {
    let analysis = outcome("analyse", json!({"size": "5x5"})).unwrap();
    assert_eq!(analysis["positions"], 33_554_432);
    assert_eq!(analysis["solvable"], 8_388_608);
    assert_eq!(analysis["counts"], json!(CLASSIC_COUNTS));
    let known = [
        "01110/10101/11011/10101/01110",
        "10101/10101/00000/10101/10101",
        "11011/00000/11011/00000/11011",
    ];
    let quiet: BTreeSet<_> =
        analysis["quiet"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
    assert!(quiet.len() == 2 && quiet.is_subset(&known.into()), "{quiet:?}");
}

#[test]
fn the_hardest_squares_need_their_published_presses() {
    for (side, total) in [(4, 7), (5, 15), (11, 65), (17, 199)] {
        let analysis = outcome("analyse", json!({"size": format!("{side}x{side}")})).unwrap();
        let hardest = &analysis["hardest"];
        assert_eq!((&hardest["total"], &hardest["proved"]), (&json!(total), &json!(true)));
        assert_eq!(
            answer(json!({"kind": "lights", "board": hardest["cells"]})).total(),
            Some(total)
        );
    }
}

#[test]
fn a_number_too_large_for_javascript_is_a_string() {
    let analysis = outcome("analyse", json!({"size": "8x8"})).unwrap();
    assert_eq!(analysis["positions"], "18446744073709551616");
    assert_eq!(analysis["counts"][2], 64 * 63 / 2);
}

#[test]
fn the_rarest_classic_boards_are_made() {
    let generated =
        outcome("generate", json!({"size": "5x5", "fewest": "15", "count": 10})).unwrap();
    assert_eq!(totals(&generated), [15; 10]);
    for level in generated["boards"].as_array().unwrap() {
        assert_eq!(
            json!(answer(json!({"kind": "lights", "board": level["board"]}))),
            level["answer"]
        );
    }
}

#[test]
fn a_range_is_spread_in_rising_order() {
    for fewest in ["3-14", " 3 – 14 ", "3..14", "3 TO 14"] {
        let generated = outcome("generate", json!({"size": "5x5", "fewest": fewest, "count": 12}));
        assert_eq!(totals(&generated.unwrap()), (3..=14).collect::<Vec<_>>());
    }
    let large = outcome("generate", json!({"size": "30x30", "fewest": "100-200", "count": 2}));
    assert_eq!(totals(&large.unwrap()), [100, 200]);
}

#[test]
fn boards_are_no_images_of_each_other_while_there_are_others() {
    // The 25 cells of one press fall into six classes.
    for (count, repeats) in [(6, 0), (10, 4), (25, 19)] {
        let generated = outcome("generate", json!({"size": "5x5", "fewest": "1", "count": count}));
        let pack = outcome("pack", json!({"text": generated.unwrap().to_string()})).unwrap();
        let rows = pack["boards"].as_array().unwrap();
        assert_eq!(rows.len(), count);
        assert_eq!(rows.iter().filter(|row| row["repeats"].is_object()).count(), repeats);
    }
}

#[test]
fn a_seed_gives_its_own_boards() {
    let board = |seed: u64| {
        let generated = outcome("generate", json!({"size": "5x5", "fewest": "9", "seed": seed}));
        generated.unwrap()["boards"][0]["board"].clone()
    };
    assert_eq!(board(7), board(7));
    assert_ne!(board(7), board(8));
}

#[test]
fn a_request_that_cannot_be_met_is_answered_with_the_truth() {
    let refusal = |fields| outcome("generate", fields).unwrap_err();
    assert!(refusal(json!({"size": "5x5", "fewest": "16"})).ends_with("the hardest needs 15"));
    assert!(refusal(json!({"size": "5x5", "fewest": "9".repeat(30)})).ends_with("needs 15"));
    for fewest in ["", "-1", "9-3", "1.5", "many"] {
        assert!(refusal(json!({"size": "5x5", "fewest": fewest})).starts_with("fewest"));
    }
    assert!(refusal(json!({"size": "5x5", "count": 0})).starts_with("count is 0"));
    assert!(refusal(json!({"size": "2000x2000"})).contains("past the limit"));
    let few = outcome("generate", json!({"size": "5x5", "fewest": "1", "count": 30})).unwrap();
    assert_eq!((totals(&few).len(), &few["reason"]), (25, &json!("exhausted")));
}

#[test]
fn rules_that_are_hard_to_climb_still_give_boards() {
    for (rule, side) in [("alternate", 4), ("alternate", 5), ("alternate", 7), ("bounded", 7)] {
        let criteria =
            json!({"rule": rule, "size": format!("{side}x{side}"), "count": 2, "fewest": "easy"});
        let totals = totals(&outcome("generate", criteria).unwrap());
        assert!(totals.len() == 2 && !totals.contains(&0), "{rule} {side}: {totals:?}");
    }
}

#[test]
fn rules_with_too_many_quiet_patterns_to_list_still_give_levels() {
    let budget = lamplighter::Budget::new(600.0).memory(16 << 20);
    let request = lamplighter::GenerateRequest::new().size("254x254").fewest("40").count(1).into();
    let outcome = lamplighter::solve_within(&request, &budget).unwrap();
    let totals: Vec<_> =
        outcome.generated().unwrap().boards.iter().map(|level| level.answer.total()).collect();
    assert_eq!(totals, [Some(40)]);
}

#[test]
fn fewest_may_be_a_number() {
    let with =
        |fewest| crate::try_solve(json!({"kind": "generate", "size": "4x4", "fewest": fewest}));
    assert_eq!(with(json!(5)).unwrap(), with(json!("5")).unwrap());
    assert_eq!(with(json!(5.5)).unwrap_err(), "fewest must be a whole number or a string");
}
