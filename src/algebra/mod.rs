//! Exact linear algebra. Nothing here knows a puzzle.

pub mod bits;
pub mod gf2;
pub mod lattice;
pub mod lightest;
pub mod modular;

/// A hash map with a fixed seed. Its order still differs between platforms, so never iterate
/// over one without sorting.
pub type Map<K, V> = hashbrown::HashMap<K, V, foldhash::fast::FixedState>;
