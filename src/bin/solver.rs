//! The JavaScript module. Its functions are in `js/module.rs`.

use lamplighter as _;

fn main() {}
