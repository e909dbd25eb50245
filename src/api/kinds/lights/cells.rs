//! Where the cells of a board or a goal come from.

use std::borrow::Cow;

use crate::format::board::notation::DIGIT_STATES;
use crate::format::board::{self, CellArray, Document, Options, ParsedBoard, Piece};
use crate::format::error::Error;
use crate::format::fields::given::Given;
use crate::games::preset::Preset;
use crate::puzzles::lights::Lights;
use crate::words::notes::Symbols;

#[derive(Clone, Copy)]
pub enum CellSource<'a> {
    /// Text in any layout.
    Text(&'a str),
    Array(&'a CellArray),
    /// A text in which one board has been found already.
    Found(&'a Document<'a>),
    /// One board of a pack. The pack as a whole has settled its symbols and its shape.
    InPack(&'a Document<'a>, &'a Piece<'a>),
}

impl<'a> From<&'a Given<CellArray>> for CellSource<'a> {
    fn from(field: &'a Given<CellArray>) -> Self {
        match field {
            Given::Text(text) => Self::Text(text),
            Given::Array(array) => Self::Array(array),
        }
    }
}

impl<'a> CellSource<'a> {
    /// Reads the cells. Text may be in the `game`'s own names for its states.
    pub fn read(self, game: Option<&Preset>, options: Options) -> Result<ParsedBoard, Error> {
        let game = game.filter(|_| options.symbols.is_none() && !matches!(self, Self::InPack(..)));
        let names = game
            .and_then(|game| board::named::symbols(&self.text(), &game.dialect, options.states));
        let options = Options { symbols: names.as_deref().or(options.symbols), ..options };
        let mut reading = match self {
            Self::Text(text) => board::read(text, options)?,
            Self::Array(array) => array.read(options)?,
            Self::Found(document) => document.read_only(options)?,
            Self::InPack(pack, piece) => {
                ParsedBoard { is_list: false, ..pack.read(piece, options)? }
            }
        };
        reading.notes.extend(names.map(|names| Symbols::game_symbols(&names).into()));
        Ok(reading)
    }

    /// The states to read it with. However large the cycles are, text that has one digit for each
    /// of them needs no spaces.
    pub fn states(self, lights: &Lights) -> u8 {
        if lights.cycles.is_empty() {
            return lights.states;
        }
        let text = self.text();
        let mut cells = text.trim().bytes().filter(|byte| !b"/\r\n".contains(byte));
        let is_in_digits = cells.clone().count() == lights.cycles.len()
            && cells.all(|byte| byte.is_ascii_digit() || b"_?".contains(&byte));
        if is_in_digits { lights.states.min(DIGIT_STATES) } else { lights.states }
    }

    /// The cells as they were typed, which for an array is nothing.
    pub fn text(self) -> Cow<'a, str> {
        match self {
            Self::Text(text) => text.into(),
            Self::Array(_) => "".into(),
            Self::Found(document) => document.written(&document.pieces[0]).into(),
            Self::InPack(pack, piece) => pack.written(piece).into(),
        }
    }
}
