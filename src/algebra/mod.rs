//! Exact linear algebra. Nothing here knows a puzzle.

pub mod bits;
pub mod gf2;
pub mod lanes;
pub mod lattice;
pub mod lightest;
pub mod modular;
mod sort;

pub use sort::sort_by_key;

/// A hash map with a fixed seed. Its order still differs between platforms, so never iterate
/// over one without sorting.
pub type Map<K, V> = hashbrown::HashMap<K, V, foldhash::fast::FixedState>;
