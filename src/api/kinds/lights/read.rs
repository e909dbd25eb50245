//! From a request to a puzzle that is sure to be valid.

use super::readers::{ReadBoard, ReadWiring};
use super::request::LightsRequest;
pub use super::rules::ReadLights;
use super::rules::Rules;
use super::settle::settle;
use crate::format::board;
use crate::format::board::{Options, Reading};
use crate::format::choice::{Choice, FieldValues};
use crate::format::error::{Error, refuse};
use crate::format::flip::{self, Game};
use crate::format::text::{is_blank, joined};
use crate::format::wiring::{self, Switches};
use crate::games::preset::Preset;
use crate::games::presets::{self, PRESETS};
use crate::puzzles::lights::{Lights, Wiring};
use crate::words::faults::RulesFault;
use crate::words::notes::{Note, Symbols};
use crate::words::phrase::Quote;
use crate::words::questions::{Ask, ChoiceLabel};

/// Reads a request, whatever the layout of its boards and its wiring. It asks only if the answer
/// depends on that.
pub fn any_layout(request: &LightsRequest) -> Result<ReadLights, Error> {
    as_told(request).or_else(|question| {
        let with = |fields: &FieldValues| as_told(&request.clone().with_rules(fields));
        let (fields, note) = settle(question, &|fields| Ok(vec![with(fields)?.lights]))?;
        let mut read = with(&fields)?;
        read.notes.push(note);
        Ok(read)
    })
}

/// Reads a request up to its first question.
fn as_told(request: &LightsRequest) -> Result<ReadLights, Error> {
    let game = request.board.as_deref().and_then(flip::read).transpose()?;
    let text = request.board.as_deref().filter(|text| game.is_none() && !is_blank(text));
    let Some(text) = text.filter(|text| !board::is_exact(text)) else {
        let preset = preset(request)?;
        return read(
            request,
            preset,
            game,
            &tolerant(preset),
            &tolerant(preset),
            &any_wiring(preset),
        );
    };
    // The text may bring a wiring that its game needs, so that is not asked for yet.
    let unwired = LightsRequest {
        wiring: None,
        edges: None,
        pattern: Some("plus".to_owned()),
        ..request.clone()
    };
    let expected = Rules::new(&unwired, preset(request)?, None)?.expected()?;
    let document = board::one_board(
        text,
        board::Expected { cells: expected.shape.and(expected.cells), ..expected },
    )?;
    let piece = &document.pieces[0];
    let own = document.fields(piece, expected.states);
    check_agreement(request, &own, || document.written(piece))?;
    let mut request = request.clone().with_own_rules(&own);
    request.board =
        Some(document.written(piece)).filter(|written| !is_blank(written)).or(request.board);
    let preset = preset(&request)?;
    let game = document.one_line(piece).and_then(flip::read).transpose()?;
    let read_own = in_its_names(preset, |_, options| document.read_only(options));
    let mut read = read(&request, preset, game, &read_own, &tolerant(preset), &any_wiring(preset))?;
    read.has_own_rules = own.keys().any(|name| !matches!(&**name, "size" | "states" | "symbols"));
    Ok(read)
}

/// Asks which holds, if a board's text gives a rule that the request gives otherwise.
fn check_agreement(
    request: &LightsRequest,
    own: &FieldValues,
    cells: impl Fn() -> String,
) -> Result<(), Error> {
    let mut request = request.clone();
    let is_same =
        |one: &str, other: &str| one.replace(',', "").eq_ignore_ascii_case(&other.replace(',', ""));
    let mut agreed = own.clone();
    agreed.retain(|name, own| {
        request.rule_field(name).is_none_or(|given| is_same(given.trim(), own))
    });
    let Some((field, value)) = own.iter().find(|(name, _)| !agreed.contains_key(*name)) else {
        return Ok(());
    };
    let given = Quote::of(&request.rule_field(field).unwrap_or_default());
    let choice =
        |label: ChoiceLabel, fields| Choice { fields, ..Choice::new(label) }.with("board", cells());
    let choices =
        [choice(ChoiceLabel::TextsRules, own.clone()), choice(ChoiceLabel::GivenRules, agreed)];
    Err(Error::new(Ask::OwnRule { field: field.clone(), own: Quote::of(value), given })
        .offering(choices))
}

/// The reader of wirings in any layout, for this game.
pub fn any_wiring(
    preset: Option<&Preset>,
) -> impl Fn(&str, &Lights, &mut Vec<Note>) -> Result<Wiring, Error> {
    let kind = preset.map_or(Switches::Apart, |game| Switches::of(&game.dialect));
    move |text, lights, notes| wiring::any_layout(text, lights, kind, notes)
}

/// The reader of boards in any layout, for this game.
pub fn tolerant(preset: Option<&Preset>) -> impl Fn(&str, Options) -> Result<Reading, Error> {
    in_its_names(preset, board::read)
}

/// Makes a reader take a game's own names for its states.
fn in_its_names(
    preset: Option<&Preset>,
    read: impl Fn(&str, Options) -> Result<Reading, Error>,
) -> impl Fn(&str, Options) -> Result<Reading, Error> {
    move |text, options| {
        let game = preset.filter(|_| options.symbols.is_none());
        let Some(symbols) =
            game.and_then(|game| board::named::symbols(text, &game.dialect, options.states))
        else {
            return read(text, options);
        };
        let mut reading = read(text, Options { symbols: Some(&symbols), ..options })?;
        reading.notes.push(Symbols::of_the_game(&symbols).into());
        Ok(reading)
    }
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
    read_goal: ReadBoard,
    read_wiring: ReadWiring,
) -> Result<ReadLights, Error> {
    let rules = Rules::new(request, preset, game)?;
    rules.around(rules.own_board(read_board)?, read_goal, read_wiring)
}
