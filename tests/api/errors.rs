//! What a program can tell from an error.

use lamplighter::{Error, ErrorCode, Request, solve};
use serde_json::{Value, json};

fn error(request: &Value) -> Error {
    solve(&serde_json::from_value::<Request>(request.clone()).unwrap()).unwrap_err()
}

#[test]
fn the_code_says_what_kind_of_error_it_is() {
    let long = "cell x in 0..1 = [0] * 99999\ngoal x == x";
    let cases = [
        (json!({"kind": "lights", "board": "[0,1,0,1,1,1,0,1,0]"}), ErrorCode::Question),
        (json!({"kind": "lights", "preset": "chess"}), ErrorCode::UnknownName),
        (json!({"kind": "lights", "size": "3x3", "rule": "lit"}), ErrorCode::UnknownName),
        (json!({"kind": "lights", "size": "10001x10001"}), ErrorCode::Limit),
        (json!({"kind": "hanoi", "discs": 21}), ErrorCode::Limit),
        (json!({"kind": "custom", "text": long}), ErrorCode::Limit),
        (json!({"kind": "lights", "board": "11/1"}), ErrorCode::Invalid),
    ];
    for (request, code) in cases {
        assert_eq!(error(&request).code(), code, "{request}");
    }
}

#[test]
fn a_misspelt_preset_gets_the_nearest_names() {
    let cases = [
        ("lights", "hamerwatch", "hammerwatch"),
        ("lights", "Lights Out 2000", "lights-out-2000"),
        ("lights", "genshn", "genshin-cubes, genshin-turning, genshin-petals"),
        ("lights", "arrows-hrad", "arrows-hard"),
        ("generate", "gothic", "gothic-lock"),
        ("pieces", "fiften", "fifteen"),
        ("custom", "jug", "jugs"),
    ];
    for (kind, preset, meant) in cases {
        let message = error(&json!({"kind": kind, "preset": preset})).message;
        assert!(message.ends_with(&format!("did you mean {meant}?")), "{message}");
    }
    let unlike_any = error(&json!({"kind": "lights", "preset": "xyzzyqq"})).message;
    assert!(unlike_any.contains("there are hammerwatch, classic"), "{unlike_any}");
}
