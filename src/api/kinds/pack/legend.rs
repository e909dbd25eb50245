//! What the symbols of a pack stand for.
//!
//! A symbol is read by the company that it keeps, so board by board `o` could be lit in one and
//! unlit in the next. The first boards therefore vote, and what most of them say holds for all.

use crate::api::kinds::lights::LightsRequest;
use crate::api::kinds::lights::read::{self, tolerant};
use crate::api::kinds::lights::rules::Rules;
use crate::format::board::pack::{Piece, Pieces};
use crate::format::error::{Error, Guess};
use crate::format::text::{has_several, is_digit};
use crate::puzzles::lights::HOLE;
use crate::words::notes::{Note, NoteKind, Symbols};

const VOTERS: usize = 25;
/// A longer board takes too long to be read twice, and has all the symbols anyway.
const VOTING_BYTES: usize = 1 << 16;

/// The field `symbols`, and the note that says so.
pub struct Legend {
    pub symbols: String,
    pub note: Option<Note>,
}

/// What one board says.
#[derive(PartialEq)]
enum Vote {
    /// Digits and words mean the same in any company.
    Plain,
    /// From state 0 up.
    Read(Vec<String>),
    /// These could be in more than one order.
    Unclear(Vec<String>),
}

/// `None` if each board can be read alone.
pub fn learn(
    pieces: &Pieces,
    rules: &Rules,
    request: &LightsRequest,
) -> Result<Option<Legend>, Error> {
    let preset = read::preset(request)?;
    let states = rules.bare.states;
    let read = |piece: &Piece| rules.board(Some(piece.text), &tolerant(preset));
    let mut votes = Vec::new();
    for piece in pieces.boards.iter().take(VOTERS).filter(|piece| piece.text.len() <= VOTING_BYTES)
    {
        let vote = match read(piece) {
            Ok(reading) => vote_of(reading.symbols, states),
            Err(error) => doubt_of(&error, piece),
        };
        votes.extend(vote.map(|vote| (vote, piece)));
    }
    let support = |vote: &Vote| votes.iter().filter(|(other, _)| other == vote).count();
    match votes.iter().rev().max_by_key(|(vote, _)| support(vote)) {
        None | Some((Vote::Plain, _)) => Ok(None),
        // UVa's problem 10309 has them this way round.
        Some((Vote::Read(symbols), _)) if pieces.has_end && symbols == &["o", "#"] => {
            Ok(Some(Legend { symbols: "#,o".to_owned(), note: Some(Symbols::OfTheContest.into()) }))
        }
        Some((Vote::Read(symbols), piece)) => {
            Ok(Some(Legend { symbols: symbols.join(","), note: about_symbols(read(piece)?.notes) }))
        }
        Some((Vote::Unclear(symbols), piece)) => {
            settled(symbols, piece, request).map_err(|error| error.starting_on(piece.line))
        }
    }
}

/// A board that lacks a state has no vote.
fn vote_of(mut symbols: Vec<(String, u8)>, states: u8) -> Option<Vote> {
    let has_one_meaning = |(symbol, _): &(String, u8)| {
        symbol.is_empty() || has_several(symbol) || symbol.contains(is_digit)
    };
    symbols.retain(|(symbol, state)| *state != HOLE || symbol != "_");
    if symbols.is_empty() || symbols.iter().any(has_one_meaning) {
        return Some(Vote::Plain);
    }
    symbols.sort_unstable_by_key(|&(_, state)| state);
    let is_whole = symbols.iter().map(|&(_, state)| state).eq(0..states);
    is_whole.then(|| Vote::Read(symbols.into_iter().map(|(symbol, _)| symbol).collect()))
}

/// The guesses for a board of one symbol make up a second, and so are no vote. Nor is a board of
/// digits with a slip in it.
fn doubt_of(error: &Error, piece: &Piece) -> Option<Vote> {
    let Some(Guess::Symbols(symbols)) = error.guesses.first() else { return None };
    let text = piece.text.to_ascii_lowercase();
    let is_its_own = |symbol: &String| text.contains(symbol) && !symbol.contains(is_digit);
    symbols.iter().all(is_its_own).then(|| Vote::Unclear(symbols.clone()))
}

/// The goal may settle the order of two symbols, or make it not matter.
fn settled(
    symbols: &[String],
    piece: &Piece,
    request: &LightsRequest,
) -> Result<Option<Legend>, Error> {
    let request = request.clone().board(piece.text);
    let settled = read::any_layout(&request)?;
    let as_listed = read::any_layout(&request.guessing(&Guess::Symbols(symbols.to_vec())));
    let mut symbols = symbols.to_vec();
    if !as_listed.is_ok_and(|listed| listed.lights.board == settled.lights.board) {
        symbols.reverse();
    }
    Ok(Some(Legend { symbols: symbols.join(","), note: about_symbols(settled.notes) }))
}

fn about_symbols(notes: Vec<Note>) -> Option<Note> {
    notes.into_iter().rfind(|note| note.kind == NoteKind::Symbols)
}
