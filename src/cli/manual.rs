//! What the command line says of itself: its presets, its completions and its man pages.

use std::io::{self, Write};
use std::path::Path;

use clap::Command;
use clap::builder::PossibleValuesParser;
use clap_complete::Shell;

use super::arguments;
use super::console::say;
use crate::format::rules::{METHODS, RULES, TURNS, WRAPS};
use crate::games::listing::Listing;
use crate::games::presets;
use crate::ordered::custom::{self, Custom};
use crate::ordered::pieces::{self, Pieces};
use crate::ordered::puzzle::OrderedPuzzle;
use crate::words::phrase::english;
use crate::words::terminal::Terminal;

/// Lists the games of lights, and then those of each other command that has presets.
pub fn print_presets(out: &mut impl Write) -> io::Result<()> {
    for preset in presets::all() {
        write!(out, "{:<20} {}", preset.name, preset.title)?;
        if !preset.games.is_empty() {
            write!(out, " ({})", preset.games)?;
        }
        writeln!(out)?;
    }
    let listings = [("pieces", Pieces::listings()), ("custom", Custom::listings())];
    for (command, listings) in listings {
        say(out, Terminal::PresetsOf { command })?;
        for Listing { preset, name, other_names, .. } in listings {
            let (name, other_names) = (english(name), english(other_names));
            writeln!(out, "{:<20} {name} ({other_names})", preset.unwrap_or_default())?;
        }
    }
    Ok(())
}

/// Prints the script that completes commands, flags and their values in a shell.
pub fn print_completions(shell: Shell, out: &mut impl Write) -> io::Result<()> {
    let mut command = arguments::command().mut_subcommands(with_known_values);
    // Writing straight to a closed pipe would panic.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "lamplighter", &mut script);
    out.write_all(&script)
}

/// Only completions are told of these values, since a request's own reader has better messages.
fn with_known_values(command: Command) -> Command {
    let presets = match command.get_name() {
        "pieces" => pieces::preset_names(),
        "custom" => custom::preset_names(),
        _ => presets::names(),
    };
    command.mut_args(|flag| {
        let values = match flag.get_id().as_str() {
            "preset" => presets.clone(),
            "rule" => RULES.each_name().collect(),
            "wrap" => WRAPS.each_name().collect(),
            "turns" => TURNS.each_name().collect(),
            "method" => METHODS.each_name().collect(),
            _ => return flag,
        };
        flag.value_parser(PossibleValuesParser::new(values))
    })
}

/// Prints the main man page, or writes that and one for each command into a `folder`.
pub fn print_man(folder: Option<&Path>, out: &mut impl Write) -> io::Result<()> {
    let command = arguments::command();
    let Some(folder) = folder else { return clap_mangen::Man::new(command).render(out) };
    std::fs::create_dir_all(folder)?;
    clap_mangen::generate_to(command, folder)
}
