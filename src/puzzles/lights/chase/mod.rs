//! A small stencil, with holes and wrap, without ever building the matrix.
//!
//! A cell with one undecided switch forces that switch. When no cell is like that, a switch
//! becomes an unknown. The cells that forced nothing are then a small system in the unknowns.
//!
//! Under `plus`, the top row's switches are the unknowns. Each cell then forces the switch below
//! it, and the bottom row is left as equations: 1,000 of them for a million cells. Players call
//! this chasing the lights: <https://en.wikipedia.org/wiki/Lights_Out_(game)#Light_chasing>.
//!
//! The order is found once, and replayed with many unknowns to a pass, each in a lane of its own.

pub mod many;
mod neighbours;
mod plan;
pub mod two;
