//! A row of lamps, with levers beside them.

use super::drawing::Drawing;
use super::figure::{Figure, Ink, circle};
use crate::explain::names::Names;
use crate::words::entering::Invitation;
use crate::words::phrase::Phrase;

const BULB: &str =
    "M12 5.5a5.5 5.5 0 0 0-3.4 9.8c.6.5.9 1.2.9 2.2h5c0-1 .3-1.7.9-2.2A5.5 5.5 0 0 0 12 5.5z";
const SOCKET: &str = "M9.5 18.5h5V21l-1.5 1.5h-2L9.5 21z";
const RAYS: &str = "M12 1v2.5M2 11h2.5M19.5 11H22M4.9 3.9l1.8 1.8M19.1 3.9l-1.8 1.8";
const ARM: &str = "M10.8 17.5L15.6 6l1.9.8-4.8 11.5z";
const BASE: &str = "M4 21a8 6 0 0 1 16 0z";

pub struct Levers;

/// A lever.
pub fn lever() -> Figure {
    let lever = Figure::default().with(Ink::Pale, ARM).with(Ink::Stone, BASE);
    lever.with(Ink::Pale, circle((17.0, 5.0), 2.8))
}

impl Drawing for Levers {
    /// With more states than lit and unlit, it is a numbered lamp.
    fn figure(&self, state: u8, _: Option<u8>, names: &Names) -> Option<Figure> {
        let socket = Figure::default().with(Ink::Stone, SOCKET);
        match (names.states, state) {
            (2, 0) => Some(socket.with(Ink::Line, BULB)),
            (2, _) => Some(socket.with(Ink::Bright, BULB).with(Ink::Line, RAYS)),
            _ => None,
        }
    }

    fn how_to_copy(&self) -> Phrase {
        Invitation::Lamps.into()
    }
}
