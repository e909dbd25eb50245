//! The field `moves`: a kind of move on a grid, or named cycles of places.

use super::board::{GAP, HOLE, check_name};
use super::words::PiecesFault;
use crate::format::cursor::Cursor;
use crate::format::error::{Error, refuse};
use crate::format::rules::in_range;
use crate::format::text::{is_quote, is_space, joined, natural};
use crate::limits::{MAX_ACTIONS, MAX_PLACES};
use crate::words::phrase::Quote;

/// Places, each of whose pieces goes to the next.
pub type Cycle = Vec<usize>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveSet {
    Slide,
    Shift,
    /// Blocks of this side turn.
    Rotate(usize),
    Swap,
    Named(Vec<NamedMove>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedMove {
    pub name: String,
    pub cycles: Vec<Cycle>,
}

/// What a move is called if it has no name: A to Z, and then its number.
pub fn letter(index: usize) -> String {
    ('A'..='Z').nth(index).map_or_else(|| (index + 1).to_string(), String::from)
}

/// The pieces 1, 2, 3 and so on, and last an empty place if they slide.
pub fn numbered(places: usize, moves: &MoveSet) -> Vec<String> {
    let name = |number: usize| {
        if number == places && *moves == MoveSet::Slide {
            GAP.to_owned()
        } else {
            number.to_string()
        }
    };
    (1..=places).map(name).collect()
}

impl MoveSet {
    /// Reads the moves for a board.
    pub fn read(text: &str, board: &[String]) -> Result<Self, Error> {
        if text.contains('(') {
            return read_named(text).and_then(|moves| on_board(moves, board)).map(Self::Named);
        }
        let word = text.replace(is_space, "").to_ascii_lowercase();
        Ok(match &*word {
            "slide" => Self::Slide,
            "shift" => Self::Shift,
            "swap" => Self::Swap,
            "rotate" => Self::Rotate(2),
            _ if let Some(side) = word.strip_prefix("rotate:").and_then(natural) => {
                Self::Rotate(in_range("rotate", side, 2..=MAX_PLACES.isqrt())?)
            }
            _ => return refuse(PiecesFault::UnknownMoves { text: Quote::new(text) }),
        })
    }

    /// The reverse of `read`.
    pub fn write(&self) -> String {
        let cycle = |cycle: &Cycle| format!("({})", joined(cycle, ","));
        let named = |NamedMove { name, cycles }: &NamedMove| {
            format!("{name}: {}", joined(cycles.iter().map(cycle), ""))
        };
        match self {
            Self::Slide => "slide".to_owned(),
            Self::Shift => "shift".to_owned(),
            Self::Swap => "swap".to_owned(),
            Self::Rotate(2) => "rotate".to_owned(),
            Self::Rotate(side) => format!("rotate:{side}"),
            Self::Named(moves) if moves.is_empty() => "()".to_owned(),
            Self::Named(moves) => joined(moves.iter().map(named), "; "),
        }
    }
}

/// A move begins at a name, a `;` or a new line. Either all have names, or none.
fn read_named(text: &str) -> Result<Vec<NamedMove>, Error> {
    let is_filler = |symbol| is_space(symbol) || matches!(symbol, ',' | ';');
    let mut moves: Vec<NamedMove> = Vec::new();
    let mut has_names = None;
    let mut start = 0;
    while !text[start..].chars().all(is_filler) {
        let here = Cursor::within(text, start..text.len());
        let Some((before, rest)) = text[start..].split_once('(') else {
            return here.refuse(PiecesFault::NoCycle {
                text: Quote::new(text[start..].trim_matches(is_filler)),
            });
        };
        let Some((inside, _)) = rest.split_once(')') else {
            return here.refuse(PiecesFault::Unclosed);
        };
        let name = before
            .trim_matches(is_filler)
            .trim_end_matches([':', '='])
            .trim_matches(|symbol| is_space(symbol) || is_quote(symbol));
        if let Some((empty, _)) = name.split_once([';', '\n', ':', ')']) {
            return here.refuse(PiecesFault::NoCycle { text: Quote::new(empty) });
        }
        if moves.is_empty() || !name.is_empty() || before.contains([';', '\n']) {
            check_name(name)?;
            if *has_names.get_or_insert(!name.is_empty()) == name.is_empty() {
                return here.refuse(PiecesFault::SomeUnnamed);
            }
            if moves.iter().any(|earlier| earlier.name == name) {
                return here.refuse(PiecesFault::NamedTwice { name: Quote::new(name) });
            }
            if moves.len() == MAX_ACTIONS {
                return refuse(PiecesFault::TooManyMoves { most: MAX_ACTIONS });
            }
            let name = if name.is_empty() { letter(moves.len()) } else { name.to_owned() };
            moves.push(NamedMove { name, cycles: Vec::new() });
        }
        start += before.len() + 1;
        let last = moves.len() - 1;
        read_cycle(Cursor::within(text, start..start + inside.len()), &mut moves[last])?;
        start += inside.len() + 1;
    }
    moves.retain(|named| !named.cycles.is_empty());
    Ok(moves)
}

fn read_cycle(mut cursor: Cursor, named: &mut NamedMove) -> Result<(), Error> {
    let mut cycle = Cycle::new();
    loop {
        cursor.skip(|symbol| is_space(symbol) || symbol == ',');
        let before = cursor.clone();
        let Some(place) = cursor.natural() else { break };
        let place = usize::try_from(place).unwrap_or(usize::MAX);
        if place >= MAX_PLACES {
            return before.refuse(PiecesFault::TooManyPlaces { most: MAX_PLACES });
        }
        if named.cycles.iter().chain([&cycle]).any(|cycle| cycle.contains(&place)) {
            return before.refuse(PiecesFault::PlaceTwice { name: Quote::new(&named.name), place });
        }
        cycle.push(place);
    }
    if cursor.peek().is_some() {
        return cursor.refuse(PiecesFault::NotAPlace { text: cursor.found() });
    }
    named.cycles.extend((!cycle.is_empty()).then_some(cycle));
    Ok(())
}

/// Holes have numbers too, as on every board. Only cycles that name each of 0, 1, 2 and so on, one
/// for each real place, show that they leave the holes out.
fn on_board(mut moves: Vec<NamedMove>, board: &[String]) -> Result<Vec<NamedMove>, Error> {
    let real: Vec<usize> = (0..board.len()).filter(|&place| board[place] != HOLE).collect();
    let mut named: Vec<usize> = moves.iter().flat_map(|named| named.cycles.concat()).collect();
    named.sort_unstable();
    named.dedup();
    let skips_holes = named.into_iter().eq(0..real.len());
    for NamedMove { name, cycles } in &mut moves {
        for place in cycles.iter_mut().flatten() {
            if skips_holes {
                *place = real[*place];
            } else if !real.contains(place) {
                return refuse(PiecesFault::NoSuchPlace {
                    name: Quote::new(name),
                    place: *place,
                    last: board.len() - 1,
                });
            }
        }
    }
    Ok(moves)
}
