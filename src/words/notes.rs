//! What a reader made of a text, where that cannot change the answer. Anything that could is a
//! question instead. Each group of messages is one kind of note.

use serde::{Deserialize, Serialize};

use super::catalogue::messages;
use super::language::English;
use super::phrase::{Phrase, Quote};

/// Something that a reader decided or left out, which the person should be able to check.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Note {
    /// What it is about, for programs.
    pub kind: NoteKind,
    /// A sentence, for people.
    pub message: String,
    /// What `message` is the English of.
    #[serde(skip)]
    pub(crate) phrase: Phrase,
}

/// What a note is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wire", derive(borsh::BorshSerialize, borsh::BorshDeserialize))]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum NoteKind {
    /// The cells were not digits, and `symbols` was not given.
    Symbols,
    /// Text was left out.
    Skipped,
    /// The shape was not plain.
    Shape,
    /// A pack has fewer boards than it promises.
    Cut,
}

impl Note {
    fn new(kind: NoteKind, phrase: Phrase) -> Self {
        Self { kind, message: phrase.worded(&English), phrase }
    }

    /// Makes it part of a longer message.
    pub(crate) fn wrapped<M: Into<Phrase>>(self, wrap: impl FnOnce(Phrase) -> M) -> Self {
        Self::new(self.kind, wrap(self.phrase).into())
    }

    /// Says which field it is about.
    pub(crate) fn within(self, field: &'static str) -> Self {
        self.wrapped(|note| Field::Within { field, note })
    }

    /// Says which board of a pack it is about.
    pub(crate) fn on_board(self, line: usize) -> Self {
        self.wrapped(|note| Field::OfBoard { line, note })
    }
}

macro_rules! kinds {
    ($($group:ident),*) => {$(
        impl From<$group> for Note {
            fn from(message: $group) -> Self {
                Self::new(NoteKind::$group, message.into())
            }
        }
    )*};
}

kinds!(Symbols, Skipped, Shape, Cut);

messages! {
    /// Which state each symbol stands for.
    pub enum Symbols {
        Read { readings: Vec<Phrase> } = "Read {readings}.",
        Settled { reading: Phrase } = "{reading}: no other reading gives another answer.",
        OfTheContest = "Read O as 1, # as 0, as contests that close with \"end\" have them.",
        OfTheGame { symbols: String } = "Read the cells by the game's own names, in their order: {symbols}.",
    }
}

impl Symbols {
    /// The note that a game's own `symbols` were used. They have commas between them.
    pub fn game_symbols(symbols: &str) -> Self {
        Self::OfTheGame { symbols: symbols.replace(',', ", ") }
    }
}

messages! {
    /// What was left out.
    pub enum Skipped {
        Title { text: Quote } = "Skipped the title {text}.",
        Line { line: usize, text: Quote } = "Skipped line {line}, {text}.",
        Lines { count: usize, line: usize, text: Quote } = "Skipped {count:#} lines. The first is line {line}, {text}.",
        Remark { line: usize, text: Quote } = "Skipped {text} on line {line}.",
        Remarks { count: usize, line: usize, text: Quote } = "Skipped {count:#} remarks. The first is {text}, on line {line}.",
        Labels = "Skipped the row or column labels.",
    }
}

messages! {
    /// Which shape was taken.
    pub enum Shape {
        Joined { rows: usize, columns: usize } = "Joined rows that stood apart into one board of {rows} x {columns}.",
        Masks = "Read hex masks, in which the lowest bit is the top left cell, and the next is to its right.",
        MixedSizes { line: usize, size: String, first: String } = "The board on line {line} is {size}, but the first is {first}. To hold all to one size, give that.",
        Holes = "Read each 0 where the game has no cell as a hole.",
        Wiring { groups: Quote } = "Read the wiring as {groups}, with cells from 0.",
        Settled { reading: Phrase } = "{reading}: no other reading gives another answer.",
        Wrapped { count: usize, line: usize, last: u32 } = "Joined {count:# wrapped machine|# wrapped machines}, starting with lines {line} to {last}.",
    }
}

messages! {
    /// Why a text may not be whole.
    pub enum Cut {
        FewerBoards { line: usize, count: usize, boards: usize } = "Line {line} promises {count:#} boards, but {boards:# follows|# follow}. The text may be cut short.",
    }
}

messages! {
    /// Where a note belongs.
    pub enum Field {
        Within { field: &'static str, note: Phrase } = "In the {field}: {note}",
        OfBoard { line: usize, note: Phrase } = "For the board on line {line}: {note}",
    }
}

messages! {
    /// How a symbol on a board is spoken of.
    pub enum Symbol {
        Blank = "a blank",
        Written { text: String } = "{text}",
        ReadAs { symbol: Phrase, state: u8 } = "{symbol} as {state}",
        ReadAsHole { symbol: Phrase } = "{symbol} as a hole",
        /// A list, with only a space between its members.
        Beside { first: Phrase, second: Phrase } = "{first} {second}",
    }
}
