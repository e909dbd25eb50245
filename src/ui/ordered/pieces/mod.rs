//! Pieces that move: their picture, the tools that copy them in, and their settings.

mod picture;
mod settings;
mod table;
mod typing;
mod wheels;

use picture::PiecesPicture;
use yew::prelude::*;

use super::drawing::Drawing;
use crate::ordered::pieces::Pieces;
use crate::ordered::pieces::edit::PiecesEdit;
use crate::ordered::pieces::words::PiecesText;
use crate::ordered::puzzle::OrderedPuzzle;
use crate::words::phrase::Phrase;

impl Drawing for Pieces {
    type Picture = PiecesPicture;

    fn advice(&self, is_playing: bool) -> Vec<Phrase> {
        vec![match self.wheels {
            _ if is_playing => PiecesText::HowToPlay.into(),
            Some(_) => self.listing().rules,
            None => PiecesText::HowToCopy.into(),
        }]
    }

    fn settings(&self, edit: &Callback<PiecesEdit>) -> Html {
        settings::settings(self, edit)
    }
}
