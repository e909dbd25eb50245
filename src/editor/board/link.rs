//! What a board's link holds beside its request: the mode, the moves played, the trials, the other
//! levels, and the view.

use super::document::{BoardDocument, Tool, View};
use super::series::Series;
use super::trials;

use crate::format::error::{Error, refuse};
use crate::format::link::Link;
use crate::format::rules::Choices;
use crate::format::text::joined;

use crate::limits::page::MAX_PLAYED;
use crate::puzzles::lights::{Direction, Lights, Press, replay};
use crate::words::editing::LinkFault;
use crate::words::phrase::Quote;

/// The names of those parameters.
pub const EXTRAS: &[&str] =
    &["mode", "played", "trials", "tool", "switch", "trial", "show", "levels", "level"];

#[derive(Clone, Copy, PartialEq)]
struct Mode {
    is_play: bool,
    is_hidden: bool,
}

const EDIT: Mode = Mode { is_play: false, is_hidden: false };
const MODES: Choices<Mode> = Choices {
    field: "mode",
    all: &[
        ("edit", EDIT),
        ("play", Mode { is_play: true, is_hidden: false }),
        ("challenge", Mode { is_play: true, is_hidden: true }),
        ("hidden", Mode { is_play: false, is_hidden: true }),
    ],
};
const TOOLS: Choices<Tool> = Choices {
    field: "tool",
    all: &[
        ("cells", Tool::Cells),
        ("holes", Tool::Holes),
        ("goal", Tool::Goal),
        ("wiring", Tool::Wiring(0)),
        ("locked", Tool::Stuck),
        ("ignored", Tool::Ignored),
        ("pick", Tool::Pick),
        ("trial", Tool::Trial(0)),
    ],
};
const SHOWS_DIGITS: Choices<bool> =
    Choices { field: "show", all: &[("arrows", false), ("digits", true)] };

/// The document with what those parameters say.
pub fn read_extras(extras: &mut Link, document: BoardDocument) -> Result<BoardDocument, Error> {
    let Mode { is_play, is_hidden } = MODES.read(extras.take("mode").as_deref(), EDIT)?;
    let played = extras.take("played").unwrap_or_default();
    let play = is_play.then(|| read_played(&played, &document.lights)).transpose()?;
    let read_trials = |text: String| trials::link::read(&text, &document.lights);
    let trials = extras.take("trials").map(read_trials).transpose()?;
    let series = Series::read(extras, &document.lights)?;
    let document = BoardDocument { trials, series, ..document };
    let mut number = |name| extras.take(name).and_then(|digits| digits.parse().ok()).unwrap_or(0);
    let switch = number("switch");
    let trial = number("trial");
    let tool = match TOOLS.read(extras.take("tool").as_deref(), document.usual_tool())? {
        Tool::Wiring(_) => Tool::Wiring(switch),
        Tool::Trial(_) => Tool::Trial(trial),
        tool => tool,
    };
    let shows_digits = SHOWS_DIGITS.read(extras.take("show").as_deref(), false)?;
    Ok(BoardDocument { play, view: View { tool, is_hidden, shows_digits }, ..document })
}

/// The reverse of `read_extras`.
pub fn write_extras(document: &BoardDocument, link: &mut Link) {
    let View { mut tool, is_hidden, shows_digits } = document.view;
    let mode = Mode { is_play: document.play.is_some(), is_hidden };
    if mode != EDIT {
        link.set("mode", MODES.name_of(mode).to_owned());
    }
    link.set("played", joined(document.played().iter().map(write_press), ","));
    if let Some(trials) = &document.trials {
        link.set("trials", trials::link::write(trials));
    }
    if let Some(series) = &document.series {
        series.write(link, &document.lights);
    }
    if let Tool::Trial(trial @ 1..) = tool {
        link.set("trial", trial.to_string());
        tool = Tool::Trial(0);
    }
    if let Tool::Wiring(switch @ 1..) = tool {
        link.set("switch", switch.to_string());
        tool = Tool::Wiring(0);
    }
    if tool != document.usual_tool() {
        link.set("tool", TOOLS.name_of(tool).to_owned());
    }
    if shows_digits {
        link.set("show", SHOWS_DIGITS.name_of(true).to_owned());
    }
}

fn read_played(played: &str, lights: &Lights) -> Result<Vec<Press>, Error> {
    let words = played.split(',').filter(|word| !word.is_empty());
    let moves: Option<Vec<Press>> = words.take(MAX_PLAYED + 1).map(read_press).collect();
    match moves {
        Some(moves) if moves.len() <= MAX_PLAYED && replay::after(lights, &moves).is_some() => {
            Ok(moves)
        }
        _ => refuse(LinkFault::Played { moves: Quote::of(played), most: MAX_PLAYED }),
    }
}

fn read_press(word: &str) -> Option<Press> {
    let direction = if word.starts_with('-') { Direction::Backward } else { Direction::Forward };
    Some(Press { switch: word.trim_start_matches('-').parse().ok()?, direction })
}

fn write_press(press: &Press) -> String {
    match press.direction {
        Direction::Forward => press.switch.to_string(),
        Direction::Backward => format!("-{}", press.switch),
    }
}
