//! Known values of the games.

use lamplighter::Move;
use serde_json::json;

use crate::square::scrambled;
use crate::{answer, try_solve};

/// OEIS A079873, by Jaap Scherphuis.
const CLASSIC_BOARDS_BY_PRESSES: [u32; 16] = [
    1, 25, 300, 2300, 12_650, 53_130, 176_176, 467_104, 982_335, 1_596_279, 1_935_294, 1_684_446,
    1_004_934, 383_670, 82_614, 7350,
];

/// The solver's quiet patterns give the census, and its minima match that on a sample.
#[test]
fn the_classic_board_has_its_census() {
    let mask = |counts: &lamplighter::Counts| {
        counts.iter().enumerate().fold(0u32, |mask, (at, count)| mask | (count as u32) << at)
    };
    let one_light =
        |cell: usize| (0..25).map(|at| if at == cell { '1' } else { '0' }).collect::<String>();
    // The wiring is symmetric, so witnesses are quiet patterns.
    let witness = |cell| {
        answer(json!({"kind": "lights", "preset": "classic", "board": one_light(cell)}))
            .witness()
            .map(mask)
    };
    let first = witness(0).unwrap();
    let second = (1..25).filter_map(witness).find(|&other| other != first).unwrap();
    let fewest = |presses: u32| {
        [0, first, second, first ^ second]
            .map(|quiet| (presses ^ quiet).count_ones())
            .into_iter()
            .min()
            .unwrap()
    };
    let mut census = [0; 16];
    (0..1 << 25).for_each(|presses| census[fewest(presses) as usize] += 1);
    assert_eq!(census.map(|count| count / 4), CLASSIC_BOARDS_BY_PRESSES);
    for presses in (0..1 << 25).step_by(9973) {
        assert_eq!(
            answer(json!({"kind": "lights", "board": scrambled(5, presses.into())})).total(),
            Some(fewest(presses).into())
        );
    }
}

#[test]
fn nullities_are_as_published() {
    for (side, nullity) in
        (1..).zip([0, 0, 4, 0, 8, 8, 0, 0, 4, 16, 0, 16, 0, 0, 12, 0, 16, 8, 0, 32])
    {
        let torus = answer(
            json!({"kind": "lights", "size": format!("{side}x{side}"), "wrap": "both", "any": true}),
        );
        assert_eq!(torus.nullity(), Some(nullity), "{side}");
    }
    assert_eq!(answer(json!({"kind": "lights", "preset": "arrows-hard"})).nullity(), Some(4));
    assert_eq!(answer(json!({"kind": "lights", "preset": "cube"})).nullity(), Some(6));
}

#[test]
fn single_games_have_their_known_answers() {
    let presses = |request| answer(request).presses().unwrap().to_vec();
    assert_eq!(
        presses(json!({"kind": "lights", "preset": "genshin-cubes", "board": "30212"})),
        [0, 0, 1, 3, 2]
    );
    assert_eq!(
        presses(json!({"kind": "lights", "board": "3x3:d074191263c3246c0f098,b00"})),
        [0, 1, 1, 0, 1, 0, 0, 0, 0]
    );
    assert_eq!(
        presses(json!({"kind": "lights", "preset": "ring", "board": "00101111"})),
        [1, 0, 0, 0, 0, 0, 0, 0, 0]
    );
    assert!(
        try_solve(json!({"kind": "lights", "preset": "light-box"}))
            .unwrap_err()
            .contains("needs wiring")
    );
}

#[test]
fn one_press_boards_take_one_press_at_composite_states() {
    for (states, at) in
        [4, 6, 8, 9, 12].into_iter().flat_map(|states| (0..25).map(move |at| (states, at)))
    {
        let board = scrambled(5, 1 << at)
            .replace('0', "o ")
            .replace('1', &format!("{} ", states - 1))
            .replace('o', "0");
        assert_eq!(
            answer(json!({"kind": "lights", "board": board, "states": states})).total(),
            Some(1)
        );
    }
}

#[test]
fn hanoi_takes_its_known_moves() {
    let moves = |discs: usize, pegs: usize| {
        let answer = answer(json!({"kind": "hanoi", "discs": discs, "pegs": pegs}));
        let mut towers = vec![Vec::new(); pegs];
        towers[0] = (0..discs).rev().collect();
        for step in answer.moves().unwrap() {
            let &Move::Lift { from, to } = step else { panic!("not a move of Hanoi") };
            let disc = towers[from as usize].pop().unwrap();
            assert!(towers[to as usize].last().is_none_or(|&top| top > disc));
            towers[to as usize].push(disc);
        }
        assert_eq!(towers[pegs - 1].len(), discs);
        answer.total().unwrap()
    };
    assert!((1..=15).all(|discs| moves(discs, 3) == (1 << discs) - 1));
    assert_eq!([1, 2, 3, 4, 5, 6, 7].map(|discs| moves(discs, 4)), [1, 3, 5, 9, 13, 17, 25]);
    assert_eq!([1, 2, 3, 4, 5, 6, 7].map(|discs| moves(discs, 5)), [1, 3, 5, 7, 11, 15, 19]);
    assert_eq!(answer(json!({"kind": "hanoi", "start": "222"})).moves(), Some(&[][..]));
}

#[test]
fn a_river_starts_from_any_position_that_its_rules_allow() {
    let river = |start: &str| json!({"kind": "river", "pairs": 3, "start": start});
    assert_eq!(answer(river("100 / 100 / 1")).total(), Some(10));
    assert_eq!(answer(river("111/111/1")).total(), Some(0));
    for (start, cause) in [
        ("100/000/1", "page 1"),
        ("000/000/1", "nobody"),
        ("10/100/1", "3 digits"),
        ("100/100", "three parts"),
    ] {
        assert!(crate::try_solve(river(start)).unwrap_err().contains(cause), "{start}");
    }
}

#[test]
fn knights_and_pages_take_their_known_crossings() {
    let crossings = |pairs: u32, boat: u32| {
        answer(json!({"kind": "river", "pairs": pairs, "boat": boat})).total()
    };
    assert_eq!([2, 3, 4].map(|pairs| crossings(pairs, 2)), [Some(5), Some(11), None]);
    assert_eq!([3, 4, 5, 6].map(|pairs| crossings(pairs, 3)), [Some(5), Some(9), Some(11), None]);
    assert_eq!(crossings(64, 4), Some(125));
}

#[test]
fn a_huge_board_whose_presses_do_nothing_is_refuted() {
    let answer = answer(json!({"kind": "lights", "size": "1000x1000", "pattern": "222/222/222"}));
    assert_eq!(answer.witness().map(|weights| weights.iter().sum::<u64>()), Some(1));
}
