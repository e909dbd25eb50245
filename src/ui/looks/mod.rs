//! How games are drawn. A look is one module that implements `Drawing`, and one line in `for_names`.

mod arrows;
mod colours;
mod cube;
mod dials;
mod dodecahedron;
mod drawing;
mod emblems;
pub mod figure;
pub mod geometry;
mod handles;
mod lamps;
mod levers;
mod network;
mod petals;
mod plates;
mod rings;
mod statues;
#[cfg(test)]
mod tests;
mod tiles;
mod torches;
mod turning_cubes;

pub use drawing::{Drawing, Sign};
pub use levers::lever;

use crate::editor::board::BoardDocument;
use crate::explain::names::Names;
use crate::games::dialect::Look;

/// The module that draws a board.
pub fn for_names(names: &Names) -> &'static dyn Drawing {
    match names.dialect.look {
        Look::Lamps => &lamps::Lamps,
        Look::Arrows => &arrows::Arrows,
        Look::Colours => &colours::Colours,
        Look::Cube => &cube::Cube,
        Look::Dials => &dials::Dials,
        Look::Dodecahedron => &dodecahedron::Dodecahedron,
        Look::Emblems => &emblems::Emblems,
        Look::Handles => &handles::Handles,
        Look::Levers => &levers::Levers,
        Look::Network => &network::Network,
        Look::Petals => &petals::Petals,
        Look::Plates => &plates::Plates,
        Look::Rings => &rings::Rings,
        Look::Statues => &statues::Statues,
        Look::Tiles => &tiles::Tiles,
        Look::Torches => &torches::Torches,
        Look::TurningCubes => &turning_cubes::TurningCubes,
    }
}

/// A board's names, with its game's look only while it has the shape for that.
pub fn choose(board: &BoardDocument) -> Names {
    let mut names = board.names();
    if !for_names(&names).fits(&board.lights) {
        names.dialect.look = Look::Lamps;
    }
    names
}
