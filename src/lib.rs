//! The shortest answer to a switch puzzle, proved, or the reason why there is none.
//!
//! Build a request, and call [`solve`]:
//!
//! ```
//! use lamplighter::{LightsRequest, Status, solve};
//!
//! let request = LightsRequest::new().preset("genshin-cubes").board("30212");
//! let outcome = solve(&request.into())?;
//! assert_eq!(outcome.answer().unwrap().presses().unwrap().to_vec(), [0, 0, 1, 3, 2]);
//!
//! let request = LightsRequest::new().board("10000/00000/00000/00000/00000");
//! let outcome = solve(&request.into())?;
//! assert_eq!(outcome.answer().unwrap().status(), Status::Unsolvable);
//! # Ok::<(), lamplighter::Error>(())
//! ```
//!
//! Requests and outcomes have the same JSON form, through serde, as in JavaScript and on the
//! command line. For a puzzle of your own, see [`search`].

#![cfg_attr(
    feature = "internals",
    allow(missing_docs, clippy::missing_errors_doc, clippy::missing_panics_doc)
)]
// The core holds what any front end needs, so only the build with all of them can tell what is unused.
#![cfg_attr(
    not(all(feature = "cli", feature = "js", feature = "site", feature = "internals")),
    allow(dead_code, unused_imports)
)]

// The core, which every build has.
mod adjust;
mod algebra;
mod api;
mod budget;
mod cpu;
mod explain;
mod format;
mod games;
mod limits;
mod ordered;
mod puzzles;
mod random;
pub mod search;
#[doc(hidden)]
pub mod vision;
mod words;

// What the page holds. It needs no browser, so every `cargo test` covers it.
#[cfg(any(test, feature = "editor"))]
#[doc(hidden)]
pub mod editor;

// The front ends.
#[cfg(any(feature = "app", feature = "js"))]
mod bridge;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "js")]
#[doc(hidden)]
pub mod js;
#[cfg(feature = "site")]
#[doc(hidden)]
pub mod site;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod ui;

// For the tests, the benchmark and the fuzzers.
#[cfg(any(test, feature = "internals"))]
mod fuzzing;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;

#[cfg(doctest)]
#[doc = include_str!("../docs/levels.md")]
struct ExamplesForLevels;

pub use api::arrays::{Cells, Switches};
pub use api::kinds::Request;
pub use api::kinds::requests::*;
pub use api::levels::{
    Analysis, Generated, Grid, Hardest, Level, Natural, Pack, PackBoard, Repeat, Shortage,
};
pub use api::outcome::{MachineLine, Machines, Outcome};
#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
pub use api::{hint::hint, solve};
pub use api::{hint::hint_within, solve_within};
pub use budget::{Budget, Progress, Stop};
pub use format::choice::Choice;
pub use format::error::Error;
pub use puzzles::answer::{Answer, Method, Status};
pub use puzzles::counts::Counts;
pub use puzzles::lights::{Rule, Turns, Wrap};
pub use puzzles::refutation::Refutation;
pub use puzzles::step::{CellValue, Move, Position, Stage};
pub use words::code::ErrorCode;
pub use words::notes::{Note, NoteKind};
