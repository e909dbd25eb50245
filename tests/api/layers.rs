//! Imports run one way: no file reaches itself through others, and no layer uses one above it.

use crate::imports::{Imports, crate_imports, find_cycle};
use std::collections::HashMap;
use std::path::Path;

/// The modules of the crate's root, lowest first.
const LAYERS: [&str; 23] = [
    "limits",
    "adjust",
    "random",
    "cpu",
    "words",
    "budget",
    "algebra",
    "search",
    "puzzles",
    "games",
    "format",
    "explain",
    "ordered",
    "vision",
    "api",
    "editor",
    "bridge",
    "ui",
    "site",
    "js",
    "cli",
    "fuzzing",
    "internals",
];

fn our_imports() -> Imports {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    crate_imports(&|file| std::fs::read_to_string(source.join(file)).ok())
}

fn imports_of(files: &[(&str, &str)]) -> Imports {
    let files: HashMap<&str, &str> = files.iter().copied().collect();
    crate_imports(&|file| files.get(file).map(ToString::to_string))
}

/// The crate's root re-exports from every layer, so it stands above them all.
fn height(module: &[String]) -> usize {
    let Some(layer) = module.first() else { return LAYERS.len() };
    let height = LAYERS.iter().position(|known| known == layer);
    height.unwrap_or_else(|| panic!("{layer} needs a place among the layers"))
}

#[test]
fn no_file_imports_itself_through_others() {
    assert_eq!(find_cycle(&our_imports()), None);
}

#[test]
fn no_layer_uses_one_above_it() {
    let imports = our_imports();
    assert!(imports.len() > LAYERS.len());
    for (module, used) in &imports {
        for other in used {
            assert!(height(other) <= height(module), "{module:?} uses {other:?}");
        }
    }
}

#[test]
fn a_cycle_is_found_however_its_import_is_spelt() {
    let cycle_with = |inner: &str| {
        find_cycle(&imports_of(&[
            ("lib.rs", "mod a; mod b; pub use a::A;"),
            ("a.rs", "use crate::b::inner::B; pub struct A;"),
            ("b/mod.rs", "pub mod inner;"),
            ("b/inner.rs", inner),
        ]))
    };
    let cycles = [
        "use crate::a::A;",
        "use crate::{a::{A as Other}};",
        "use crate::a::*;",
        "use super::super::a::A;",
        "use crate::A;",
        "fn f() { use crate::a::A; }",
        "fn f(_: crate::a::A) {}",
        "use crate as root; fn f(_: root::a::A) {}",
        "fn f() { html! { <p>{ crate::a::A }</p> } }",
        "mod inline { use super::super::super::a::A; }",
    ];
    for inner in cycles {
        assert!(cycle_with(inner).is_some(), "{inner}");
    }
    let harmless = [
        "// use crate::a::A;",
        "const TEXT: &str = \"crate::a::A\";",
        "use other_crate::a::A;",
        "pub(crate) struct B;",
        "#[cfg(test)] mod tests { use crate::a::A; }",
    ];
    for inner in harmless {
        assert_eq!(cycle_with(inner), None, "{inner}");
    }
}
