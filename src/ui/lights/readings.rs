//! The ways to read a board whose symbols are not clear, each as a picture to tap.

use yew::prelude::*;

use super::thumbnail::{Shown, thumbnail};
use crate::api::kinds::lights::preview::Preview;
use crate::explain::names::Names;
use crate::format::error::Guess;
use crate::games::preset::Preset;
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
                <b>{ say(caption(guess)) }</b>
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

fn caption(Guess { states, symbols }: &Guess) -> ImportText {
    let states = *states;
    let symbols = symbols.as_deref().unwrap_or_default().to_uppercase();
    match symbols.split(',').collect::<Vec<_>>()[..] {
        [""] => ImportText::WithStates { states },
        ["1", "2", ..] => ImportText::StatesFromOne { states },
        ["_", lit] => ImportText::UnderscoreUnlit { lit: lit.to_owned() },
        [unlit, "#"] => ImportText::IsUnlit { unlit: unlit.to_owned() },
        [_, lit] => ImportText::IsLit { lit: lit.to_owned() },
        _ => ImportText::InOrder { symbols: symbols.replace(',', " ") },
    }
}
