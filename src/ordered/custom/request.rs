//! The request of the kind `custom`.

use super::language::{Variable, apply_settings, read_settings, write_settings};
use super::presets;
use super::rules::Custom;
use super::words::TextFault;
use crate::format::error::{Error, refuse};
use crate::format::fields::declare::request;
use crate::format::rules::unknown_preset;

request! {
    /// A puzzle of your own, as a few lines of text.
    pub struct CustomRequest = "custom" {
        /// A puzzle that ships, such as `jugs`, in place of a text.
        #[cfg_attr(feature = "cli", arg(value_name = "NAME"))]
        #[cfg_attr(feature = "js", tsify(type = "CustomPreset"))]
        preset: String,
        /// Answers to what the puzzle asks, such as `small_size=4,wanted=6` or `minutes=[1,2,5,8]`.
        #[cfg_attr(feature = "cli", arg(value_name = "ANSWERS"))]
        set: String,
        /// Cells that do not have the start that the puzzle gives them, written as for `set`.
        #[cfg_attr(feature = "cli", arg(value_name = "CELLS"))]
        start: String,
        /// The puzzle: its `cell`, `move` and `goal` lines, and any others.
        text: String,
    }
}

/// The puzzle that a request describes. A text with an error is kept, so that the page can show it.
pub fn read(request: &CustomRequest) -> Result<Custom, Error> {
    let (preset, text) = match (&request.preset, &request.text) {
        (None, Some(text)) => (None, text.trim_start_matches('\u{feff}')),
        (Some(name), None) => {
            let Some(preset) = presets::find(name) else {
                return Err(unknown_preset(name, &presets::names()));
            };
            (Some(preset), preset.text())
        }
        (Some(_), Some(_)) => return refuse(TextFault::TextAndPreset),
        (None, None) => return refuse(TextFault::NoText),
    };
    let set = request.set.as_deref().unwrap_or_default();
    let mut settings = read_settings(set).map_err(|mistake| mistake.in_field("set"))?;
    let mut puzzle = Custom::new(preset, text.into(), &settings);
    let mut asked: Vec<Variable> =
        puzzle.questions().iter().map(|question| question.variable.clone()).collect();
    if puzzle.program().is_err() {
        // The error may hide a question.
        settings.retain(|setting| asked.iter().any(|variable| *variable.name == *setting.name));
    }
    apply_settings(&mut asked, &settings).map_err(|mistake| mistake.in_field("set"))?;
    if let (Some(start), Ok(program)) = (&request.start, puzzle.program()) {
        let mut cells = program.cells.clone();
        let moved = read_settings(start).and_then(|settings| apply_settings(&mut cells, &settings));
        moved.map_err(|mistake| mistake.in_field("start"))?;
        puzzle.position = program.pack(&cells);
    }
    Ok(puzzle)
}

/// The reverse of `read`.
pub fn write(puzzle: &Custom) -> CustomRequest {
    let unless_empty = |text: String| Some(text).filter(|text| !text.is_empty());
    CustomRequest {
        preset: puzzle.preset.map(|preset| preset.name.to_owned()),
        text: puzzle.preset.is_none().then(|| puzzle.text.to_string()),
        set: unless_empty(write_settings(puzzle.answers())),
        start: unless_empty(write_settings(&puzzle.moved_cells())),
        time_limit: None,
    }
}
