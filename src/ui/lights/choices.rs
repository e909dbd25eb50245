//! The answers to a question about unclear input, each as a picture to tap.

use yew::prelude::*;

use super::thumbnail::{Shown, thumbnail};
use crate::explain::names::Names;
use crate::format::choice::{Choice, Sketch};
use crate::games::preset::Preset;
use crate::puzzles::lights::Lights;
use crate::ui::widgets::say;
use crate::words::page::ImportText;

/// Nothing if there are no `choices`. `choose` gets the one that is tapped.
pub fn offer(
    choices: &[Choice],
    preset: Option<&'static Preset>,
    choose: &Callback<Choice>,
) -> Html {
    let button = |choice: &Choice| {
        let chosen = choice.clone();
        html! {
            <button type="button" data-testid="reading" onclick={choose.reform(move |_| chosen.clone())}>
                { choice.sketch.clone().map(|sketch| picture(sketch, preset)) }
                <b>{ say(choice.phrase.clone()) }</b>
            </button>
        }
    };
    html! {
        if !choices.is_empty() {
            <div class="stack">
                <p>{ say(ImportText::WhichReading) }</p>
                <div class="gallery">{ for choices.iter().map(button) }</div>
            </div>
        }
    }
}

fn picture(sketch: Sketch, preset: Option<&'static Preset>) -> Html {
    let (lights, preset, shown) = match sketch {
        Sketch::Cells(board, states) => {
            (Lights { states, ..Lights::plain(board) }, preset, Shown::States)
        }
        Sketch::Marks(board) => (Lights::plain(board), None, Shown::Spotlight),
    };
    // A sketch has none of its game's rules, but should show the game's numbers.
    let mut names = Names::new(&lights, preset);
    names.dialect.first_number = preset.map_or(0, |game| game.dialect.first_number);
    thumbnail(&lights, &names, shown, &lights.board.cells, None)
}
