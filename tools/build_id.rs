//! Gives the page and the solver one build id: a hash of their sources. A page takes replies only from
//! a solver with the same id.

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
    if std::env::var_os("CARGO_FEATURE_WIRE").is_some() {
        let mut hasher = DefaultHasher::new();
        for path in ["src", "Cargo.lock"] {
            println!("cargo::rerun-if-changed={path}");
            hash(Path::new(path), &mut hasher);
        }
        println!("cargo::rustc-env=LAMPLIGHTER_BUILD={:016x}", hasher.finish());
    }
}
