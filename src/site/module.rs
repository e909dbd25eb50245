//! Turns the bindings that Trunk has made for the solver into the JavaScript module and its package.

use std::fs;
use std::path::Path;

use serde_json::Value;

use super::built::Built;
use crate::format::pattern::{ROW_COLUMN, STENCILS};
use crate::format::rules::{RULES, TURNS, WRAPS};
use crate::format::text::joined;
use crate::games::presets;
use crate::ordered::{custom, pieces};

/// They are read when the site is written, so that a change to them compiles nothing.
const SOURCES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/static/module");
/// How the bindings end. The library exports an `init` of its own.
const OWN_EXPORTS: &str = "export { initSync, __wbg_init as default };";

/// The types of `init` name `WebAssembly`, which a project for Node alone does not declare.
const NEEDS_DOM: &str = r#"/// <reference lib="dom" />"#;

/// The name and the content of each file of the package that is not as Trunk left it.
pub fn files(dist: &Path) -> Built<[(&'static str, String); 4]> {
    let built = |name| fs::read_to_string(dist.join(name));
    let source = |name| fs::read_to_string(Path::new(SOURCES).join(name));
    let bindings = built("solver.js")?;
    let bindings = bindings.trim_end().strip_suffix(OWN_EXPORTS);
    let bindings = bindings.ok_or("the bindings of the solver do not end as expected")?;
    let types = [NEEDS_DOM.to_owned(), built("solver.d.ts")?, names(), source("library.d.ts")?];
    let mut package: Value = serde_json::from_str(&source("package.json")?)?;
    package["version"] = env!("CARGO_PKG_VERSION").into();
    Ok([
        ("solver.js", format!("{bindings}export {{ initSync }};\n\n{}", source("library.js")?)),
        ("solver.d.ts", types.join("\n")),
        ("package.json", format!("{package:#}\n")),
        ("README.md", source("README.md")?),
    ])
}

/// A union for each set of names that a field takes, so that a misspelt one does not compile.
fn names() -> String {
    let unions = [
        ("LightsPreset", presets::names()),
        ("PiecesPreset", pieces::preset_names()),
        ("CustomPreset", custom::preset_names()),
        ("PatternName", STENCILS.each_name().chain([ROW_COLUMN]).collect()),
        ("Rule", RULES.each_name().collect()),
        ("Turns", TURNS.each_name().collect()),
        ("Wrap", WRAPS.each_name().collect()),
    ];
    let declared = |(name, members): (&str, Vec<&str>)| {
        format!("export type {name} = {};\n", joined(members.into_iter().map(Value::from), " | "))
    };
    unions.map(declared).concat()
}
