//! Imports run one way, so that the core stays free of formats and of the browser.

use std::path::Path;

const LAYERS: [&str; 9] =
    ["algebra", "search", "puzzles", "format", "api", "vision", "editor", "ui", "cli"];

fn check(path: &Path, above: &[&str]) {
    if path.is_dir() {
        return path.read_dir().unwrap().for_each(|entry| check(&entry.unwrap().path(), above));
    }
    let source = std::fs::read_to_string(path).unwrap();
    for layer in above {
        assert!(!source.contains(&format!("crate::{layer}::")), "{} uses {layer}", path.display());
    }
}

#[test]
fn no_layer_uses_one_above_it() {
    for (at, layer) in LAYERS.iter().enumerate() {
        check(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer), &LAYERS[at + 1..]);
    }
}
