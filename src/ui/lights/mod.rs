//! The page for boards: the board and its answer first, the rules one tap away.

mod answer;
mod canvas;
mod cell;
mod desk;
mod gallery;
mod grid;
mod import;
mod labels;
mod links;
mod page;
mod paste;
mod photo;
mod popup;
pub mod readings;
mod rules;
mod solution;
mod switches;
mod thumbnail;
mod tools;
mod why;

pub use page::LightsPage;
pub use thumbnail::of_board as board_thumbnail;
