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

// The page, the module and the command line each use a part of the private code. With all
// features on, nothing may be dead.
#![cfg_attr(
    not(all(feature = "app", feature = "cli", feature = "js")),
    allow(dead_code, unused_imports)
)]
#![cfg_attr(
    feature = "internals",
    allow(missing_docs, clippy::missing_errors_doc, clippy::missing_panics_doc)
)]

mod algebra;
mod api;
mod budget;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod cpu;
mod editor;
mod format;
#[cfg(any(test, feature = "internals"))]
mod fuzzing;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
#[cfg(feature = "js")]
mod js;
mod puzzles;
mod random;
pub mod search;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod ui;
mod vision;

pub use api::outcome::{MachineLine, Machines, Outcome};
pub use api::request::{HanoiRequest, LightsRequest, MachinesRequest, Request, RiverRequest};
#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
pub use api::solve;
pub use api::solve_within;
pub use budget::{Budget, Progress, Stop};
pub use format::error::Error;
pub use puzzles::answer::{Answer, Method, Move, Status};
pub use puzzles::counts::Counts;
