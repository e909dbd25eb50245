//! The shortest answer to a switch puzzle, proved, or the reason why there is none.
//!
//! Build a request, and call [`solve`]. Each kind of puzzle has its own request, and an example below.
//! Turn the default features off to leave the command line out.
//!
//! # Lights
//!
//! A press flips a cell and its neighbours, unless the request gives other rules or names a game.
//! [`hint`] gives only the next move.
//!
//! ```
//! use lamplighter::{LightsRequest, Move, Status, hint, solve};
//!
//! let request = LightsRequest::new().board([[1, 1, 0], [1, 0, 0], [0, 0, 0]]).into();
//! let outcome = solve(&request)?;
//! assert_eq!(outcome.answer().unwrap().presses().unwrap().to_vec(), [1, 0, 0, 0, 0, 0, 0, 0, 0]);
//! assert_eq!(hint(&request)?, Some(Move::Press { switch: 0, amount: 1 }));
//!
//! let request = LightsRequest::new().preset("classic").board("10000/00000/00000/00000/00000");
//! assert_eq!(solve(&request.into())?.answer().unwrap().status(), Status::Unsolvable);
//! # Ok::<(), lamplighter::Error>(())
//! ```
//!
//! # Machines
//!
//! These are the machines of Advent of Code 2025, day 10, one on each line.
//!
//! ```
//! use lamplighter::{MachinesRequest, solve};
//!
//! let text = "[.##.] (3) (1,3) (2) (2,3) (0,2) (0,1) {3,5,4,7}";
//! let outcome = solve(&MachinesRequest::new().text(text).into())?;
//! assert_eq!(outcome.machines().unwrap().joltage_total(), Some(10));
//! # Ok::<(), lamplighter::Error>(())
//! ```
//!
//! # The Tower of Hanoi
//!
//! Where order matters, an answer has [`moves`](Answer::moves).
//!
//! ```
//! use lamplighter::{HanoiRequest, Move, solve};
//!
//! let outcome = solve(&HanoiRequest::new().discs(3).into())?;
//! assert_eq!(outcome.answer().unwrap().moves().unwrap()[0], Move::Lift { from: 0, to: 2 });
//! # Ok::<(), lamplighter::Error>(())
//! ```
//!
//! # A river crossing
//!
//! No page may be with another knight, unless his own is there too.
//!
//! ```
//! use lamplighter::{RiverRequest, solve};
//!
//! let outcome = solve(&RiverRequest::new().pairs(3).boat(2).into())?;
//! assert_eq!(outcome.answer().unwrap().total(), Some(11));
//! # Ok::<(), lamplighter::Error>(())
//! ```
//!
//! # Pieces that move
//!
//! Tiles slide into the empty place, which is a dot. [`steps`](Answer::steps) has the moves in words.
//!
//! ```
//! use lamplighter::{PiecesRequest, solve};
//!
//! let outcome = solve(&PiecesRequest::new().board("1 2 3/4 . 5").into())?;
//! assert_eq!(outcome.answer().unwrap().steps().unwrap()[0].instruction, "Slide 5 left");
//! # Ok::<(), lamplighter::Error>(())
//! ```
//!
//! # A Mora Jai box
//!
//! These are the boxes of the game Blue Prince. The goal gives the colours of the corners.
//!
//! ```
//! use lamplighter::{MoraJaiRequest, solve};
//!
//! let board = "violet white red/yellow green orange/red green pink";
//! let request = MoraJaiRequest::new().board(board).goal("yellow pink orange red");
//! assert!(solve(&request.into())?.answer().unwrap().minimal());
//! # Ok::<(), lamplighter::Error>(())
//! ```
//!
//! # A puzzle of your own
//!
//! Write its rules as text, or in Rust with [`search`].
//!
//! ```
//! use lamplighter::{CustomRequest, solve};
//!
//! let text = r#"
//! cell x in 0..99 = 1
//! move "Add 1": x += 1
//! move "Double": x = 2 * x
//! goal x == 10"#;
//! let outcome = solve(&CustomRequest::new().text(text).into())?;
//! assert_eq!(outcome.answer().unwrap().total(), Some(4));
//! # Ok::<(), lamplighter::Error>(())
//! ```
//!
//! # A pack of levels
//!
//! Each board gets an answer, and boards that repeat are found.
//!
//! ```
//! use lamplighter::{PackRequest, solve};
//!
//! let outcome = solve(&PackRequest::new().text("110/100/000\n011/001/000").into())?;
//! assert!(outcome.pack().unwrap().boards[1].repeats.is_some());
//! # Ok::<(), lamplighter::Error>(())
//! ```
//!
//! # New levels
//!
//! Each board is proved to need the presses that were asked for.
//!
//! ```
//! use lamplighter::{GenerateRequest, solve};
//!
//! let request = GenerateRequest::new().size("5x5").fewest("7").count(3);
//! for level in &solve(&request.into())?.generated().unwrap().boards {
//!     assert_eq!(level.answer.total(), Some(7));
//! }
//! # Ok::<(), lamplighter::Error>(())
//! ```
//!
//! # What the rules allow
//!
//! An analysis counts the boards that can be solved, and finds the hardest.
//!
//! ```
//! use lamplighter::{AnalyseRequest, solve};
//!
//! let outcome = solve(&AnalyseRequest::new().size("5x5").into())?;
//! assert_eq!(outcome.analysis().unwrap().hardest.as_ref().unwrap().total, 15);
//! # Ok::<(), lamplighter::Error>(())
//! ```
//!
//! Requests and outcomes have the same JSON form, through serde, as in JavaScript and on the
//! command line.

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
