//! From a request to a puzzle that is sure to be valid.

use super::readers::{ReadBoard, ReadWiring};
use super::request::LightsRequest;
pub use super::rules::ReadLights;
use super::rules::Rules;
use crate::format::board::{Options, Reading};
use crate::format::error::{Error, Guess, refuse};
use crate::format::flip::{self, Game};
use crate::format::text::joined;
use crate::format::{board, wiring};
use crate::games::preset::Preset;
use crate::games::presets::{self, PRESETS};
use crate::words::faults::RulesFault;
use crate::words::notes::Symbols;
use crate::words::phrase::Quote;

/// Reads a request, whatever the layout of its boards and its wiring.
pub fn any_layout(request: &LightsRequest) -> Result<ReadLights, Error> {
    as_told(request).or_else(|error| either_way(request, &error.guesses).ok_or(error))
}

fn as_told(request: &LightsRequest) -> Result<ReadLights, Error> {
    let preset = preset(request)?;
    let game = request.board.as_deref().and_then(flip::read).transpose()?;
    read(request, preset, game, &tolerant(preset), &wiring::any_layout)
}

/// The reader of boards in any layout, and in a game's own names for its states.
pub fn tolerant(preset: Option<&Preset>) -> impl Fn(&str, Options) -> Result<Reading, Error> {
    move |text, options| {
        let game = preset.filter(|_| options.symbols.is_none());
        let Some(symbols) =
            game.and_then(|game| board::named::symbols(text, &game.dialect, options.states))
        else {
            return board::read(text, options);
        };
        let mut reading = board::read(text, Options { symbols: Some(&symbols), ..options })?;
        reading.notes.push(Symbols::of_the_game(&symbols).into());
        Ok(reading)
    }
}

/// The request, if it takes the same presses whichever of two symbols is lit. It does where the
/// goal is `same`, or a board in those symbols. A legend or the goal may also rule one way out.
fn either_way(request: &LightsRequest, guesses: &[Guess]) -> Option<ReadLights> {
    let states = request.states.or(preset(request).ok()?.map(|preset| preset.states.into()));
    let [Guess::Symbols(one_way), Guess::Symbols(other_way)] = guesses else { return None };
    if states.is_some_and(|states| states != 2) || request.cycles.is_some() {
        return None;
    }
    let both = [one_way, other_way].into_iter().zip(guesses);
    let mut readings = both
        .filter_map(|(symbols, guess)| Some((symbols, as_told(&request.guessing(guess)).ok()?)));
    let (symbols, mut read) = readings.next()?;
    let note = match readings.next() {
        Some((_, other)) if !other.lights.takes_the_presses_of(&read.lights) => return None,
        Some(_) => Symbols::either_way(symbols),
        None => Symbols::OnlyWay { unlit: Quote::of(&symbols[0]), lit: Quote::of(&symbols[1]) },
    };
    read.notes.push(note.into());
    Some(read)
}

/// Reads a request that is in the plain notation, as all are that the page writes. `None` for any
/// other, which the page leaves to a worker.
#[cfg(any(test, feature = "editor"))]
pub fn plain_layout(request: &LightsRequest) -> Option<Result<ReadLights, Error>> {
    let has_letters = |text: &str| text.bytes().any(|byte| byte.is_ascii_alphabetic());
    let may_be_game_id = request.board.as_deref().is_some_and(has_letters);
    if may_be_game_id || request.symbols.is_some() {
        return None;
    }
    let is_plain = std::cell::Cell::new(true);
    let read_board = |text: &str, options: Options| {
        board::notation::read(text, options)?.ok_or_else(|| {
            // Any error will do to end the reading.
            is_plain.set(false);
            Error::new(RulesFault::NoBoard)
        })
    };
    let read_wiring = |text: &str, board: &_, _: &mut _| {
        wiring::groups::read(text, board).inspect_err(|_| is_plain.set(false))
    };
    let result =
        preset(request).and_then(|preset| read(request, preset, None, &read_board, &read_wiring));
    let has_guesses = result.as_ref().is_err_and(|error| !error.guesses.is_empty());
    (is_plain.get() && !has_guesses).then_some(result)
}

/// The game that a request names, if it names one.
pub fn preset(request: &LightsRequest) -> Result<Option<&'static Preset>, Error> {
    let Some(name) = &request.preset else { return Ok(None) };
    let Some(preset) = presets::find(name.trim()) else {
        let names = joined(PRESETS.iter().map(|preset| preset.name), ", ");
        return refuse(RulesFault::UnknownPreset { name: Quote::of(name), names });
    };
    Ok(Some(preset))
}

fn read(
    request: &LightsRequest,
    preset: Option<&'static Preset>,
    game: Option<Game>,
    read_board: ReadBoard,
    read_wiring: ReadWiring,
) -> Result<ReadLights, Error> {
    let rules = Rules::new(request, preset, game)?;
    rules.around(rules.own_board(read_board)?, read_board, read_wiring)
}
