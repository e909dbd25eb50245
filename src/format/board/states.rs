//! Which state each symbol of a board stands for. Where that is not clear, it asks instead of
//! guessing.

use super::row::TableRow;
use super::shape::too_high;
use super::vocabulary::{Meaning, Vocabulary, facing, meaning, number};
use crate::format::error::{Error, refuse};
use crate::format::text::{among, has_several};
use crate::puzzles::lights::HOLE;
use crate::words::faults::BoardFault;
use crate::words::notes::{Note, Symbol, Symbols};
use crate::words::phrase::{Phrase, Quote};

/// Symbols that a message lists.
const LISTED: usize = 6;

/// A symbol, and where it first stands, counted from 1.
#[derive(Clone, Copy)]
struct Sighting<'a> {
    symbol: &'a str,
    row: usize,
    column: usize,
}

/// The state of each cell. All rows have one length.
pub fn of_cells(
    table: &[TableRow],
    vocabulary: &Vocabulary,
    notes: &mut Vec<Note>,
) -> Result<Vec<u8>, Error> {
    let (sightings, indices) = index(table)?;
    let company = Company::new(&sightings, vocabulary);
    let mut states = Vec::new();
    let mut readings = Vec::new();
    for &sighting in &sightings {
        let placed = |fault| Error::new(fault).at(table[sighting.row - 1].line, sighting.column);
        let state = company.state_of(sighting).map_err(placed)?;
        if state != HOLE && number(sighting.symbol) != Some(state.into()) {
            readings.push(Symbol::ReadAs { symbol: name(sighting.symbol), state }.into());
        }
        states.push(state);
    }
    if !readings.is_empty() && vocabulary.legend.is_none() {
        notes.push(Symbols::Read { readings }.into());
    }
    Ok(indices.into_iter().map(|index| states[usize::from(index)]).collect())
}

/// Each different symbol, and each cell as an index into those.
fn index<'a>(table: &[TableRow<'a>]) -> Result<(Vec<Sighting<'a>>, Vec<u8>), Error> {
    let mut sightings: Vec<Sighting> = Vec::new();
    let mut indices = Vec::new();
    for (row, table_row) in (1..).zip(table) {
        for (column, &symbol) in (1..).zip(&table_row.cells) {
            let known = sightings.iter().position(|known| known.symbol == symbol);
            let Ok(index) = u8::try_from(known.unwrap_or(sightings.len())) else {
                return refuse(BoardFault::TooManySymbols);
            };
            if known.is_none() {
                sightings.push(Sighting { symbol, row, column });
            }
            indices.push(index);
        }
    }
    Ok((sightings, indices))
}

/// The symbols that share a board. A symbol is read by the company that it keeps.
struct Company<'a> {
    vocabulary: &'a Vocabulary,
    /// All but holes.
    symbols: Vec<&'a str>,
    /// How many of them are plainly lit, and plainly unlit.
    lit: usize,
    unlit: usize,
    has_underscore: bool,
}

impl<'a> Company<'a> {
    fn new(sightings: &[Sighting<'a>], vocabulary: &'a Vocabulary) -> Self {
        let all = sightings.iter().map(|sighting| sighting.symbol);
        let count = |wanted: [Meaning; 2]| {
            all.clone().filter(|symbol| wanted.contains(&meaning(symbol))).count()
        };
        Self {
            vocabulary,
            symbols: all.clone().filter(|symbol| meaning(symbol) != Meaning::Hole).collect(),
            lit: count([Meaning::Lit, Meaning::Number(1)]),
            unlit: count([Meaning::Unlit, Meaning::Number(0)]),
            has_underscore: all.clone().any(|symbol| symbol == "_"),
        }
    }

    #[allow(clippy::result_large_err, reason = "it runs once for each different symbol")]
    fn state_of(&self, sighting: Sighting) -> Result<u8, BoardFault> {
        let Sighting { symbol, row, column } = sighting;
        let states = self.vocabulary.states;
        if let Some(legend) = &self.vocabulary.legend {
            return match self.vocabulary.given(symbol) {
                Some(state) => Ok(state),
                None if symbol == "_" => Ok(HOLE),
                None => {
                    let symbols = Quote::of(&legend.0.join(" "));
                    Err(BoardFault::NotAmongSymbols { row, column, symbol: name(symbol), symbols })
                }
            };
        }
        if let Some(eighths) = facing(symbol)
            && self.is_arrow(symbol)
        {
            return state_of_facing(eighths, states).ok_or_else(|| {
                BoardFault::FacingWithoutState { row, column, symbol: name(symbol), states }
            });
        }
        match meaning(symbol) {
            Meaning::Number(state) if state < states.into() => Ok(state as u8),
            Meaning::Number(_) => Err(too_high(row, column, symbol, states)),
            Meaning::Hole => Ok(HOLE),
            Meaning::Unlit if self.unlit == 1 => Ok(0),
            Meaning::Unlit if symbol.is_empty() => Err(BoardFault::BlankCell { row, column }),
            Meaning::Lit if self.is_two_way() && !self.may_be_unlit_by_underscore() => Ok(1),
            Meaning::Either => self.opposite(symbol).ok_or_else(|| self.doubt(sighting)),
            _ => Err(self.doubt(sighting)),
        }
    }

    fn is_arrow(&self, symbol: &str) -> bool {
        // A lever that is up may well be on, and `n` alone is "no".
        let is_lever = self.vocabulary.states == 2 && among("up down u d", symbol);
        let all_face = self.symbols.iter().all(|other| facing(other).is_some());
        all_face && !is_lever && self.symbols != ["n"]
    }

    /// Whether there are two states, and no two symbols for one of them.
    fn is_two_way(&self) -> bool {
        self.vocabulary.states == 2 && self.symbols.len() <= 2 && self.lit <= 1 && self.unlit <= 1
    }

    /// Beside a lone symbol for lit, `_` more likely means unlit than a hole.
    fn may_be_unlit_by_underscore(&self) -> bool {
        self.symbols.len() == 1 && self.has_underscore
    }

    /// The state of a symbol such as `x` or `o`, from the one beside it.
    fn opposite(&self, symbol: &str) -> Option<u8> {
        if !self.is_two_way() {
            return None;
        }
        // `o` is too like `0`, and white against black may go either way.
        let is_doubtful = self.symbols.contains(&"0") || matches!(symbol, "⬜" | "⚪");
        let is_lone_cross = self.symbols == ["x"] && !self.may_be_unlit_by_underscore();
        if self.lit == 1 {
            Some(0)
        } else if (self.unlit == 1 && !is_doubtful) || is_lone_cross {
            Some(1)
        } else {
            None
        }
    }

    /// What to ask about a symbol that is not clear.
    fn doubt(&self, Sighting { symbol, row, column }: Sighting) -> BoardFault {
        let states = self.vocabulary.states;
        if self.is_two_way() && self.may_be_unlit_by_underscore() {
            return BoardFault::UnlitOrHole {
                if_unlit: Quote::of(&format!("_,{symbol}")),
                if_hole: Quote::of(&format!(".,{symbol}")),
            };
        }
        if let (2, &[first, second]) = (states, &self.symbols[..])
            && (number(first).is_none() || number(second).is_none())
        {
            return BoardFault::WhichIsLit {
                first: name(first),
                second: name(second),
                if_first: legend_for(second, first),
                if_second: legend_for(first, second),
            };
        }
        let names = self.symbols.iter().take(LISTED).map(|other| name(other));
        let among = names.reduce(|first, second| Symbol::Beside { first, second }.into());
        let among = among.unwrap_or_else(|| name(symbol));
        BoardFault::UnclearSymbol { row, column, symbol: name(symbol), states, among }
    }
}

/// Six states have no left or right: their arrows are the other six of the eight.
fn state_of_facing(eighths: usize, states: u8) -> Option<u8> {
    let turned = eighths * usize::from(states);
    match states {
        6 if !matches!(eighths, 2 | 6) => Some(((turned + 4) / 8) as u8),
        2 | 4 | 8 if turned.is_multiple_of(8) => Some((turned / 8) as u8),
        _ => None,
    }
}

/// What to give as `symbols`.
fn legend_for(unlit: &str, lit: &str) -> Quote {
    let is_one_character = |symbol: &str| !symbol.is_empty() && !has_several(symbol);
    let gap = if is_one_character(unlit) && is_one_character(lit) { "" } else { "," };
    Quote::of(&[unlit, lit].join(gap).to_ascii_uppercase())
}

fn name(symbol: &str) -> Phrase {
    let name = match symbol.as_bytes() {
        [] => Symbol::Blank,
        [b'a'..=b'z'] => Symbol::Written { text: symbol.to_ascii_uppercase() },
        _ => Symbol::Written { text: Quote::of(symbol).to_string() },
    };
    name.into()
}
