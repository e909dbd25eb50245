//! Rule `free` with few quiet patterns, where the size of the board hardly matters.
//!
//! Any presses solve some position, whose other solutions are those presses plus a quiet pattern.
//! Switches that every pattern treats alike form a class, and only the number pressed in each class
//! decides which solution is the shortest. On the 5 x 5 board, the classes have 8, 8 and 4 switches,
//! and 5 more are in no pattern. With half of each class pressed, and those 5, all four solutions
//! take 15 presses. None could be harder, since the four have that mean at most.
//!
//! See Boyles, <https://arxiv.org/abs/2201.03452>.

mod classes;
mod count;
mod heavy;

pub use classes::Cosets;
