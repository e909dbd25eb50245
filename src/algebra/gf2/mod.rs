//! Linear systems over GF(2).

pub mod dense;
pub mod poly;
pub mod word;
