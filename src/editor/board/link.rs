//! What a board's link holds beside its request: the mode, the moves played, the trials, the other
//! levels, the view, and whether a picture left a doubt.

use super::document::{BoardDocument, Tool, View};
use super::series::Series;
use super::trials;
use crate::editor::play;
use crate::format::error::Error;
use crate::format::link::Link;
use crate::format::rules::Choices;
use crate::puzzles::lights::{Direction, Press, replay};

/// The names of those parameters.
pub const EXTRAS: &[&str] =
    &["mode", "played", "trials", "tool", "switch", "trial", "show", "levels", "level", "picture"];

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

const IS_UNCHECKED: Choices<bool> =
    Choices { field: "picture", all: &[("checked", false), ("unchecked", true)] };

/// The document with what those parameters say.
pub fn read_extras(extras: &mut Link, document: BoardDocument) -> Result<BoardDocument, Error> {
    let are_legal = |moves: &[Press]| replay::after(&document.lights, moves).is_some();
    let (play, is_hidden) = play::read(extras, read_press, are_legal)?;
    let read_trials = |text: String| trials::link::read(&text, &document.lights);
    let trials = extras.take("trials").map(read_trials).transpose()?;
    let series = Series::read(extras, &document.lights)?;
    let is_unchecked = IS_UNCHECKED.read(extras.take("picture").as_deref(), false)?;
    let document = BoardDocument { trials, series, is_unchecked, ..document };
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
    play::write(link, document.play.as_deref(), is_hidden, write_press);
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
    if document.is_unchecked {
        link.set("picture", IS_UNCHECKED.name_of(true).to_owned());
    }
    if shows_digits {
        link.set("show", SHOWS_DIGITS.name_of(true).to_owned());
    }
}

fn read_press(word: &str) -> Option<Press> {
    let direction = if word.starts_with('-') { Direction::Backward } else { Direction::Forward };
    Some(Press { switch: word.trim_start_matches('-').parse().ok()?, direction })
}

fn write_press(press: Press) -> String {
    match press.direction {
        Direction::Forward => press.switch.to_string(),
        Direction::Backward => format!("-{}", press.switch),
    }
}
