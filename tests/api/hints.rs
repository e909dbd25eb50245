//! Following hints reaches the goal in the fewest moves.

use lamplighter::{Error, Move, Request, hint};
use serde_json::{Value, json};

use crate::{answer, dice};

fn try_hint(request: &Value) -> Result<Option<Move>, Error> {
    hint(&serde_json::from_value::<Request>(request.clone()).unwrap())
}

/// The cells that a switch of a plain 3x3 board moves.
fn reach(switch: usize) -> impl Iterator<Item = usize> {
    (0..9).filter(move |&cell: &usize| {
        (cell / 3).abs_diff(switch / 3) + (cell % 3).abs_diff(switch % 3) <= 1
    })
}

#[test]
fn each_hint_for_a_board_is_legal_and_brings_the_goal_one_move_nearer() {
    let mut dice = dice(31);
    let rules = [
        ("free", "forward", 2),
        ("free", "forward", 4),
        ("free", "both", 5),
        ("free", "any", 5),
        ("lit-only", "forward", 2),
        ("alternate", "forward", 2),
        ("bounded", "forward", 4),
    ];
    for (first_rule, turns, states) in rules {
        let mut followed = 0;
        for _ in 0..60 {
            let mut cells: Vec<i64> = (0..9).map(|_| dice(states as usize) as i64).collect();
            let mut rule = first_rule;
            let request = |cells: &[i64], rule| {
                let rows: Vec<&[i64]> = cells.chunks(3).collect();
                json!({"kind": "lights", "board": rows, "rule": rule, "turns": turns, "states": states})
            };
            for left in (0..answer(request(&cells, rule)).total().unwrap_or(0)).rev() {
                let Ok(Some(Move::Press { switch, amount })) = try_hint(&request(&cells, rule))
                else {
                    panic!("no hint for {cells:?} under {rule}")
                };
                let is_lit = cells[switch as usize] != 0;
                let is_legal;
                (is_legal, rule) = match rule {
                    "lit-only" => (is_lit, rule),
                    "alternate" => (is_lit, "alternate-unlit"),
                    "alternate-unlit" => (!is_lit, "alternate"),
                    "bounded" => {
                        let stays = |cell: usize| (0..states).contains(&(cells[cell] + amount));
                        (reach(switch as usize).all(stays), rule)
                    }
                    _ => (turns == "any" || amount == 1 || (turns, amount) == ("both", -1), rule),
                };
                assert!(is_legal, "{switch} by {amount} on {cells:?} under {first_rule}");
                for cell in reach(switch as usize) {
                    cells[cell] = (cells[cell] + amount).rem_euclid(states);
                }
                assert_eq!(answer(request(&cells, rule)).total(), Some(left));
                followed += 1;
            }
            assert_eq!(try_hint(&request(&cells, rule)), Ok(None));
        }
        assert!(followed > 0, "{first_rule}");
    }
}

#[test]
fn where_order_matters_the_hint_is_the_first_move_of_a_shortest_answer() {
    let requests = [
        json!({"kind": "hanoi", "discs": 4}),
        json!({"kind": "river", "pairs": 3}),
        json!({"kind": "pieces", "board": "8 6 7/2 5 4/3 . 1"}),
        json!({"kind": "mora-jai", "board": "violet white red/yellow green orange/red green pink", "goal": "yellow pink orange red"}),
        json!({"kind": "custom", "preset": "jugs"}),
    ];
    for request in requests {
        let first = answer(request.clone()).moves().unwrap()[0].clone();
        assert_eq!(try_hint(&request), Ok(Some(first)));
    }
    let any = json!({"kind": "pieces", "board": "1 2 3/4 5 6/7 . 8", "any": true});
    assert_eq!(try_hint(&any), Ok(Some(Move::Slide { from: 8, to: 7 })));
    assert_eq!(try_hint(&json!({"kind": "river", "pairs": 4})), Ok(None));
}

#[test]
fn a_hint_is_for_one_puzzle() {
    let machine = |text| try_hint(&json!({"kind": "machines", "text": text}));
    let second = Ok(Some(Move::Press { switch: 1, amount: 1 }));
    assert_eq!(machine("[.#] (0) (1)"), second);
    assert_eq!(machine("(0) (0,1) {7,7}"), second);
    assert_eq!(machine("[#] (").unwrap_err().line, Some(1));
    let pack = try_hint(&json!({"kind": "pack", "text": "11/11"}));
    for many in [machine("[.#] (0) (1) {1,1}"), machine("[#] (0)\n[#] (0)"), pack] {
        assert!(many.unwrap_err().message.contains("one puzzle"));
    }
}
