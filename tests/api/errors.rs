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
