//! Gives the page and the solver one build id: a hash of everything that goes into the site.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

fn hash(path: &Path, hasher: &mut DefaultHasher) {
    if let Ok(entries) = path.read_dir() {
        let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
        paths.sort();
        for path in paths {
            hash(&path, hasher);
        }
    } else if let Ok(bytes) = std::fs::read(path) {
        bytes.hash(hasher);
    }
}

fn main() {
    println!("cargo::rerun-if-changed=tools/build_id.rs");
    if ["CARGO_FEATURE_APP", "CARGO_FEATURE_JS", "CARGO_FEATURE_WORKER"]
        .iter()
        .any(|feature| std::env::var_os(feature).is_some())
    {
        let mut hasher = DefaultHasher::new();
        for path in ["src", "static", "index.html", "Cargo.lock"] {
            println!("cargo::rerun-if-changed={path}");
            hash(Path::new(path), &mut hasher);
        }
        println!("cargo::rustc-env=LAMPLIGHTER_BUILD={:016x}", hasher.finish());
    }
}
