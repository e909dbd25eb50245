//! The page's first worker. Its functions are in `js/plain.rs`.

use lamplighter as _;

fn main() {}
