//! Exact linear algebra. Nothing here knows a puzzle.

pub mod bits;
pub mod bytes;
pub mod gf2;
pub mod lanes;
pub mod lattice;
pub mod lightest;
pub mod modular;
mod sort;

pub use sort::sort_by_key;

/// `f64::clamp` can panic with its arguments in the message, which would add the printing of floats
/// to the site.
pub fn clamped(value: f64, low: f64, high: f64) -> f64 {
    value.max(low).min(high)
}

/// A hash map with a fixed seed. Its order still differs between platforms, so never iterate
/// over one without sorting.
pub type Map<K, V> = hashbrown::HashMap<K, V, foldhash::fast::FixedState>;
