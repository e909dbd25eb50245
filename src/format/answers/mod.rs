//! What a person's own program prints.
//!
//! Nothing here guesses which number is the answer. It lists every way to take one number for each
//! machine, and leaves the choice to whoever knows the right answers.
//!
//! | Stage | Makes | From `machine 2: 17 (3 ms)` |
//! | --- | --- | --- |
//! | `scan` | Each line's values, with the words beside them | `2` after "machine", and `17` |
//! | `picks` | The values that stand alike on their lines | Every second number of a line |
//! | `matching` | The machine of each: by number, by an echo of its text, or in order | `17` for machine 2 |
//! | `label` | What the log calls a value | Nothing |

#[cfg(any(test, feature = "checking"))]
pub mod column;
#[cfg(any(test, feature = "checking"))]
mod echo;
#[cfg(any(test, feature = "checking"))]
pub mod label;
#[cfg(any(test, feature = "checking"))]
pub mod matching;
#[cfg(any(test, feature = "checking"))]
mod picks;
mod said;
#[cfg(any(test, feature = "checking"))]
pub mod scan;
#[cfg(feature = "cli")]
pub mod total;
#[cfg(any(test, feature = "checking"))]
mod value;

pub use said::Said;
