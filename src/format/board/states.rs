//! Which state each symbol of a board stands for. Where that is not clear, it asks.

use super::numbers::{Span, states_choice, too_high};
use super::reading::{ParsedBoard, Role};
use super::table::Table;
use super::vocabulary::{Meaning, Vocabulary, facing, meaning, number};
use crate::format::choice::Choice;
use crate::format::error::{Error, refuse};
use crate::format::text::{among, has_several};
use crate::puzzles::lights::{Board, HOLE};
use crate::words::faults::BoardFault;
use crate::words::notes::{Skipped, Symbol, Symbols};
use crate::words::phrase::{Phrase, Quote, printable};
use crate::words::questions::ChoiceLabel;

/// Symbols that a message lists.
const LISTED: usize = 6;
/// Of more different symbols than this, no order is worth offering.
const OFFERED: usize = 8;
/// Bytes of the symbols in the label of a choice.
const SHOWN_BYTES: usize = 80;
/// The orders of three things.
const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// A symbol in lower case, and where it first stands, counted from 1.
#[derive(Clone, Copy)]
struct Sighting<'a> {
    symbol: &'a str,
    row: usize,
    column: usize,
}

/// The board that a table comes to. All its rows have one length.
pub fn read(table: &Table, vocabulary: &Vocabulary, role: Role) -> Result<ParsedBoard, Error> {
    let (firsts, indices) = index(table)?;
    let lower: Vec<String> = firsts.iter().map(|first| first.symbol.to_ascii_lowercase()).collect();
    let sightings: Vec<Sighting> =
        firsts.iter().zip(&lower).map(|(first, symbol)| Sighting { symbol, ..*first }).collect();
    // An array has no `?`, and so says it with `null`.
    let is_open = |symbol: &str| {
        let says_so = symbol == "?" || (symbol != "_" && meaning(symbol) == Meaning::Hole);
        role == Role::Goal && says_so && vocabulary.given(symbol).is_none()
    };
    let mut closed = sightings.clone();
    closed.retain(|sighting| !is_open(sighting.symbol));
    let company = Company::new(&closed, vocabulary);
    let mut symbols = Vec::new();
    for &sighting in &sightings {
        if is_open(sighting.symbol) {
            symbols.push(("?".to_owned(), HOLE));
            continue;
        }
        let placed = |error: Error| error.at(table.rows[sighting.row - 1].0, sighting.column);
        if role == Role::Goal {
            company.check_in_goal(sighting).map_err(placed)?;
        }
        symbols.push((sighting.symbol.to_owned(), company.state_of(sighting).map_err(placed)?));
    }
    let mut notes = Vec::from_iter(table.has_labels.then(|| Skipped::Labels.into()));
    let readings: Vec<Phrase> = symbols.iter().filter_map(decision).collect();
    if !readings.is_empty() && vocabulary.legend.is_none() {
        notes.push(Symbols::Read { readings }.into());
    }
    let opens: Vec<bool> = sightings.iter().map(|sighting| is_open(sighting.symbol)).collect();
    let open = (0..indices.len()).filter(|&cell| opens[usize::from(indices[cell])]).collect();
    let cells = indices.into_iter().map(|index| symbols[usize::from(index)].1).collect();
    let board = Board { rows: table.rows.len(), columns: table.rows[0].1.len(), cells };
    Ok(ParsedBoard { board, notes, symbols, open, is_list: table.is_list })
}

/// `None` for a symbol of the plain notation.
fn decision((symbol, state): &(String, u8)) -> Option<Phrase> {
    match *state {
        HOLE if symbol == "?" => None,
        _ if symbol == "_" || number(symbol).is_some() => None,
        HOLE => Some(Symbol::ReadAsHole { symbol: name(symbol) }.into()),
        state => Some(Symbol::ReadAs { symbol: name(symbol), state }.into()),
    }
}

/// Each different symbol, and each cell as an index into those.
fn index<'a>(table: &Table<'a>) -> Result<(Vec<Sighting<'a>>, Vec<u8>), Error> {
    let mut sightings: Vec<Sighting> = Vec::new();
    let mut indices = Vec::new();
    for (row, (_, cells)) in (1..).zip(&table.rows) {
        for (column, &symbol) in (1..).zip(cells) {
            let known =
                sightings.iter().position(|known| known.symbol.eq_ignore_ascii_case(symbol));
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
    vocabulary: &'a Vocabulary<'a>,
    /// The symbols that occur, apart from those of holes.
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

    /// People write `x`, `-` or `*` for a cell of a goal that does not matter.
    fn check_in_goal(&self, Sighting { symbol, row, column }: Sighting) -> Result<(), Error> {
        let is_plain = number(symbol).is_some() || meaning(symbol) == Meaning::Hole;
        if is_plain || self.vocabulary.given(symbol).is_some() {
            Ok(())
        } else if self.symbols.iter().any(|other| number(other).is_some()) {
            refuse(BoardFault::AmongDigits { row, column, symbol: name(symbol) })
        } else {
            Ok(())
        }
    }

    fn state_of(&self, sighting: Sighting) -> Result<u8, Error> {
        let Sighting { symbol, row, column } = sighting;
        let states = self.vocabulary.states;
        if let Some(legend) = &self.vocabulary.legend {
            return match self.vocabulary.given(symbol) {
                Some(state) => Ok(state),
                None if meaning(symbol) == Meaning::Hole => Ok(HOLE),
                // In a pack, some boards may be in digits.
                None if !legend.renames_notation()
                    && self
                        .symbols
                        .iter()
                        .all(|other| number(other).is_some_and(|state| state < states.into())) =>
                {
                    Ok(number(symbol).unwrap_or(0) as u8)
                }
                None => {
                    let symbols = Quote::new(&legend.0.join(" "));
                    refuse(BoardFault::NotAmongSymbols {
                        row,
                        column,
                        symbol: name(symbol),
                        symbols,
                    })
                }
            };
        }
        if let Some(eighths) = facing(symbol)
            && self.is_arrow(symbol)
        {
            return state_of_facing(eighths, states).ok_or_else(|| {
                let fault =
                    BoardFault::FacingWithoutState { row, column, symbol: name(symbol), states };
                Error::new(fault).offering([4, 6, 8].map(states_choice))
            });
        }
        match meaning(symbol) {
            Meaning::Number(state) if state < states.into() => Ok(state as u8),
            Meaning::Number(_) => {
                let span =
                    Span::from_numbers(self.symbols.iter().filter_map(|other| number(other)));
                Err(too_high((row, column), symbol, states, span))
            }
            Meaning::Hole => Ok(HOLE),
            Meaning::Unlit if self.unlit == 1 => Ok(0),
            Meaning::Unlit if symbol.is_empty() => refuse(BoardFault::BlankCell { row, column }),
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
        // A letter may be lit beside `#`, as `O` is in contests. `o` is too like `0`, and white against
        // black may go either way.
        let is_letter = symbol.starts_with(char::is_alphabetic);
        let is_doubtful = self.symbols.contains(&"0") || matches!(symbol, "⬜" | "⚪");
        let is_lone_cross = self.symbols == ["x"] && !self.may_be_unlit_by_underscore();
        if self.lit == 1 && !is_letter {
            Some(0)
        } else if (self.unlit == 1 && !is_doubtful) || is_lone_cross {
            Some(1)
        } else {
            None
        }
    }

    /// What to ask about a symbol that is not clear.
    fn doubt(&self, sighting: Sighting) -> Error {
        let states = usize::from(self.vocabulary.states);
        let orders = self.orders();
        let are_all = states <= 3 && orders.iter().all(|order| order.len() == states);
        let choices = orders.iter().map(|order| match symbols_choice(order, &self.symbols) {
            choice if order.len() == states => choice,
            choice => choice.with("states", order.len().to_string()),
        });
        let choices: Vec<Choice> = choices.collect();
        let question = Error::new(self.question(sighting));
        if are_all { question.asking(choices) } else { question.offering(choices) }
    }

    /// The orders that the symbols may have. With two symbols or three, these are all.
    fn orders(&self) -> Vec<Vec<&'a str>> {
        let mut sorted = self.symbols.clone();
        // The likelier order comes first. Against black ink, white is the paper.
        let is_blank = |symbol| meaning(symbol) == Meaning::Unlit || among("w white", symbol);
        sorted.sort_unstable_by_key(|&symbol| (!is_blank(symbol), symbol));
        match sorted[..] {
            _ if sorted.contains(&"") || sorted.len() > OFFERED => Vec::new(),
            [only] if self.has_underscore => vec![vec!["_", only], vec![".", only]],
            [only] => vec![vec![".", only], vec![only, "#"]],
            [first, second] => vec![vec![first, second], vec![second, first]],
            [_, _, _] => ORDERS.iter().map(|order| order.map(|at| sorted[at]).into()).collect(),
            _ => vec![sorted],
        }
    }

    fn question(&self, Sighting { symbol, row, column }: Sighting) -> BoardFault {
        let states = self.vocabulary.states;
        if self.is_two_way() && self.may_be_unlit_by_underscore() {
            return BoardFault::UnlitOrHole {
                if_unlit: Quote::new(&format!("_,{symbol}")),
                if_hole: Quote::new(&format!(".,{symbol}")),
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

/// The choice of this `order` of symbols, from state 0 up, for a board that shows those `seen`.
fn symbols_choice(order: &[&str], seen: &[&str]) -> Choice {
    let upper = |symbol: &str| symbol.to_ascii_uppercase();
    let shown =
        |symbol: &str| printable(&upper(&symbol[..symbol.floor_char_boundary(SHOWN_BYTES)]));
    let label = match *order {
        ["_", lit] => ChoiceLabel::UnderscoreUnlit { lit: shown(lit) },
        [_, lit] if seen.contains(&lit) => ChoiceLabel::IsLit { lit: shown(lit) },
        [unlit, _] => ChoiceLabel::IsUnlit { unlit: shown(unlit) },
        _ => ChoiceLabel::InOrder { symbols: shown(&order.join(" ")) },
    };
    Choice::new(label).with("symbols", upper(&order.join(",")))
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
    Quote::new(&[unlit, lit].join(gap).to_ascii_uppercase())
}

fn name(symbol: &str) -> Phrase {
    let name = match symbol.as_bytes() {
        [] => Symbol::Blank,
        [b'a'..=b'z'] => Symbol::Written { text: symbol.to_ascii_uppercase() },
        _ => Symbol::Written { text: Quote::new(symbol).to_string() },
    };
    name.into()
}
