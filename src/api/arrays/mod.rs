//! Arrays in a request. A request holds only text, which links and the command line need anyway. So
//! each array is written down on its way in.

mod json;
mod native;

pub use json::{read_cells, read_list, read_wiring, write};
pub use native::{Cells, Switches};
