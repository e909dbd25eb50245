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

pub mod column;
mod echo;
pub mod label;
pub mod matching;
mod picks;
mod said;
pub mod scan;
pub mod total;
mod value;

pub use said::Said;
