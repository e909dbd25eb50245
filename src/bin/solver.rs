//! The JavaScript module, which the page's worker also runs. Its functions are in `js.rs`.

use lamplighter as _;

fn main() {}
