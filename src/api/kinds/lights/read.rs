//! From a request to a puzzle that is sure to be valid.

use super::cells::CellSource;
use super::parsed::ParsedRules;
pub use super::parsed::ReadLights;
use super::rules::Rules;
use super::settle::settle;
use crate::format::board;
use crate::format::choice::{Choice, FieldValues};
use crate::format::error::Error;
use crate::format::flip::{self, Game};
use crate::format::rules::unknown_preset;
use crate::format::text::is_blank;
use crate::games::preset::Preset;
use crate::games::presets;
use crate::words::phrase::Quote;
use crate::words::questions::{Ask, ChoiceLabel};

/// Reads a request's rules, whatever the layout of their boards and their wiring.
/// It asks only if the answer
/// depends on that.
pub fn any_layout(rules: &Rules) -> Result<ReadLights, Error> {
    as_told(rules).or_else(|question| {
        let with = |fields: &FieldValues| as_told(&rules.clone().with_fields(fields));
        let (fields, note) = settle(question, &|fields| Ok(vec![with(fields)?.lights]))?;
        let mut read = with(&fields)?;
        read.notes.push(note);
        Ok(read)
    })
}

/// Reads them up to their first question.
fn as_told(rules: &Rules) -> Result<ReadLights, Error> {
    let game = rules.board_text().and_then(flip::read).transpose()?;
    let cells = rules.board.as_ref().filter(|board| !board.text().is_some_and(is_blank));
    let text = cells.and_then(|cells| cells.text());
    let Some(text) = text.filter(|text| game.is_none() && !board::is_exact(text)) else {
        return read(rules, game, cells.map(CellSource::from));
    };
    // The text may bring a wiring that its game needs, so that is not asked for yet.
    let unwired =
        Rules { wiring: None, edges: None, pattern: Some("plus".to_owned()), ..rules.clone() };
    let expected = ParsedRules::new(&unwired, preset(rules)?, None)?.expected()?;
    let document = board::one_board(
        text,
        board::Expected { cells: expected.shape.and(expected.cells), ..expected },
    )?;
    let piece = &document.pieces[0];
    let own = document.fields(piece, expected.states);
    check_agreement(rules, &own, || document.written(piece))?;
    let game = document.one_line(piece).and_then(flip::read).transpose()?;
    let mut read =
        read(&rules.clone().with_own_rules(&own), game, Some(CellSource::Found(&document)))?;
    read.has_own_rules = own.keys().any(|name| !matches!(&**name, "size" | "states" | "symbols"));
    Ok(read)
}

/// Asks which holds, if a board's text gives a rule that the request gives otherwise.
fn check_agreement(
    rules: &Rules,
    own: &FieldValues,
    cells: impl Fn() -> String,
) -> Result<(), Error> {
    let mut rules = rules.clone();
    let is_same =
        |one: &str, other: &str| one.replace(',', "").eq_ignore_ascii_case(&other.replace(',', ""));
    let mut agreed = own.clone();
    agreed.retain(|name, own| rules.text_of(name).is_none_or(|given| is_same(given.trim(), own)));
    let Some((field, value)) = own.iter().find(|(name, _)| !agreed.contains_key(*name)) else {
        return Ok(());
    };
    let given = Quote::new(&rules.text_of(field).unwrap_or_default());
    let choice =
        |label: ChoiceLabel, fields| Choice { fields, ..Choice::new(label) }.with("board", cells());
    let choices =
        [choice(ChoiceLabel::TextsRules, own.clone()), choice(ChoiceLabel::GivenRules, agreed)];
    Err(Error::new(Ask::OwnRule { field: field.clone(), own: Quote::new(value), given })
        .offering(choices))
}

/// The game that a request names, if it names one.
pub fn preset(rules: &Rules) -> Result<Option<&'static Preset>, Error> {
    let Some(name) = &rules.preset else { return Ok(None) };
    presets::find(name.trim()).map(Some).ok_or_else(|| unknown_preset(name, &presets::names()))
}

fn read(rules: &Rules, game: Option<Game>, cells: Option<CellSource>) -> Result<ReadLights, Error> {
    let parsed = ParsedRules::new(rules, preset(rules)?, game)?;
    parsed.around(parsed.own_board(cells)?)
}
