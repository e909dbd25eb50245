//! The games, as pictures, found by name.

use yew::prelude::*;

use super::thumbnail::thumbnail;
use crate::editor::board::{BoardDocument, Edit};
use crate::editor::document::Document;
use crate::editor::geometry;
use crate::editor::scramble::Difficulty;
use crate::editor::workspace::Action;
use crate::puzzles::lights::presets::{PRESETS, Preset};
use crate::ui::app::Session;
use crate::ui::browser;
use crate::ui::widgets::{Dialog, button, setter, text_input};

#[derive(Properties, PartialEq)]
pub struct GalleryProps {
    pub session: Session,
    pub close: Callback<()>,
}

/// Letters and digits only, so that "runescape" and "merlins" are found.
fn plain(text: &str) -> String {
    text.chars()
        .filter(char::is_ascii_alphanumeric)
        .map(|letter| letter.to_ascii_lowercase())
        .collect()
}

#[component]
pub fn Gallery(GalleryProps { session, close }: &GalleryProps) -> Html {
    let query = use_state(String::new);
    use_effect_with((), |()| {
        // On a phone, the keyboard would cover the pictures.
        if gloo::utils::window().navigator().max_touch_points() == 0 {
            browser::focus("dialog input");
        }
    });
    let start = |document: BoardDocument| {
        let (start, close) = (session.on(Action::Start(Document::Lights(document))), close.clone());
        Callback::from(move |()| {
            close.emit(());
            start.emit(());
        })
    };
    let is_wanted = |preset: &&Preset| {
        let known = plain(&[preset.name, preset.title, preset.games].concat());
        query.split_whitespace().all(|word| known.contains(&plain(word)))
    };
    let first =
        PRESETS.iter().find(is_wanted).map(|preset| start(BoardDocument::of_preset(preset)));
    let onkeydown = move |event: KeyboardEvent| {
        if let Some(first) = first.as_ref().filter(|_| event.key() == "Enter") {
            event.prevent_default();
            first.emit(());
        }
    };
    let entry = |preset: &'static Preset| {
        let document = BoardDocument::of_preset(preset);
        let sample = document
            .edited(Edit::Scramble(Difficulty::Medium, 3))
            .map_or(document.lights.clone(), |sample| sample.lights);
        html! {
            <li key={preset.name}>
                <button type="button" data-preset={preset.name} onclick={start(document).reform(|_| ())}>
                    { thumbnail(&sample, geometry::look(&sample, Some(preset)), &sample.board.cells, "lamps", None) }
                    <b>{ preset.title }</b><span>{ preset.games }</span>
                </button>
            </li>
        }
    };
    html! {
        <Dialog title="Choose your game" {close}>
            <div {onkeydown}>{ text_input("Find by name", &query, &setter(&query)) }</div>
            <ul class="gallery">{ for PRESETS.iter().filter(is_wanted).map(entry) }</ul>
            <p>{ "Not listed? Start from a plain board, and set its shape and wiring under Rules. For Simon Tatham's Flip, paste the game ID." }</p>
            <p>{ button("Plain board", start(BoardDocument::example())) }</p>
        </Dialog>
    }
}
