//! The outcomes of `pack`, `generate` and `analyse`, and their JSON forms.

mod analysis;
mod generated;
mod grid;
mod natural;
mod pack;

pub use analysis::{Analysis, Hardest};
pub use generated::{Generated, Level, Shortage};
pub use grid::Grid;
pub use natural::Natural;
pub use pack::{Pack, PackBoard, Repeat};
