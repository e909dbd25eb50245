//! The ways to read a board whose symbols are not clear, each as a picture to tap.

use yew::prelude::*;

use super::thumbnail::{Shown, thumbnail};
use crate::api::kinds::lights::preview::Preview;
use crate::explain::names::Names;
use crate::format::error::Guess;
use crate::games::preset::Preset;
use crate::puzzles::lights::Lights;
use crate::ui::widgets::say;
use crate::words::page::ImportText;

/// `choose` gets the reading that is tapped.
pub fn offer(
    readings: &[(Guess, Preview)],
    preset: Option<&'static Preset>,
    choose: &Callback<(Guess, Preview)>,
) -> Html {
    let choice = |reading: &(Guess, Preview)| {
        let (guess, Preview { lights, .. }) = reading;
        let names = Names::of(lights, preset);
        let chosen = reading.clone();
        html! {
            <button type="button" data-testid="reading" onclick={choose.reform(move |_| chosen.clone())}>
                { thumbnail(lights, &names, Shown::States, &lights.board.cells, None) }
                <b>{ say(caption(guess, lights)) }</b>
            </button>
        }
    };
    html! {
        <div class="stack">
            <p>{ say(ImportText::WhichReading) }</p>
            <div class="gallery">{ for readings.iter().map(choice) }</div>
        </div>
    }
}

fn caption(guess: &Guess, lights: &Lights) -> ImportText {
    let states = lights.states;
    match guess {
        Guess::States(_) => ImportText::WithStates { states },
        Guess::FromOne(_) => ImportText::StatesFromOne { states },
        &Guess::Size(rows, columns) => ImportText::AsOneBoard { rows, columns },
        Guess::Symbols(symbols) => {
            let name = |state: usize| symbols[state].to_ascii_uppercase();
            let has_lit_cells = lights.board.cells.contains(&1);
            match states {
                2 if symbols[0] == "_" => ImportText::UnderscoreUnlit { lit: name(1) },
                2 if has_lit_cells => ImportText::IsLit { lit: name(1) },
                2 => ImportText::IsUnlit { unlit: name(0) },
                _ => ImportText::InOrder { symbols: symbols.join(" ").to_ascii_uppercase() },
            }
        }
    }
}
