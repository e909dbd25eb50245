//! The board as text, in and out, with a preview of how the text was read.

use yew::prelude::*;

use super::thumbnail::thumbnail;
use crate::editor::board::{BoardDocument, Edit};
use crate::editor::document::Document;
use crate::editor::geometry;
use crate::editor::workspace::Action;
use crate::format::board;
use crate::puzzles::lights::HOLE;
use crate::ui::app::Session;
use crate::ui::browser;
use crate::ui::solver::Shared;
use crate::ui::widgets::{
    Dialog, button, checkbox, copy_and_say, field, on_text, primary_button, sentence, setter,
    stepper, text_input, use_flash,
};

/// A text area with more in it than this makes the page crawl.
const SHOWN_BYTES: usize = 100_000;

#[derive(Properties, PartialEq)]
pub struct PasteProps {
    pub session: Session,
    pub board: Shared<BoardDocument>,
    /// What was pasted on the page, or empty to start from the board.
    pub text: String,
    pub close: Callback<()>,
}

fn reversed(document: &BoardDocument) -> Result<BoardDocument, crate::Error> {
    let mut board = document.lights.board.clone();
    board
        .cells
        .iter_mut()
        .filter(|cell| **cell != HOLE)
        .for_each(|cell| *cell = document.lights.states - 1 - *cell);
    document.edited(Edit::Cells(board))
}

#[component]
pub fn Paste(PasteProps { session, board, text, close }: &PasteProps) -> Html {
    let lights = board.position();
    let own_text =
        move || board::write(&lights.board.cells, lights.board.columns, lights.states, '\n');
    let text = use_state(|| if text.is_empty() { own_text() } else { text.clone() });
    let (symbols, swapped, states) = (
        use_state(String::new),
        use_state(|| false),
        use_state(|| usize::from(board.lights.states)),
    );
    let (message, say) = use_flash();
    use_effect_with((), |()| browser::focus("dialog textarea"));
    let reading = use_memo(
        ((*text).clone(), (*symbols).clone(), *swapped, *states),
        |(text, symbols, swapped, states)| {
            let (document, notes) = board.pasted(
                text,
                Some(symbols.as_str()).filter(|symbols| !symbols.trim().is_empty()),
                *states as u8,
            )?;
            Ok::<_, crate::Error>((if *swapped { reversed(&document)? } else { document }, notes))
        },
    );
    let (preview, accept) = match &*reading {
        Ok((document, notes)) => {
            let (lights, replace, close) = (
                &document.lights,
                session.on(Action::Replace(Document::Lights(document.clone()))),
                close.clone(),
            );
            let preview = html! { <>
                { thumbnail(lights, geometry::look(lights, document.preset), &lights.board.cells, "lamps", Some("The board as read".to_owned())) }
                <p>{ format!("{} × {}. {}", lights.board.rows, lights.board.columns, notes.join(" ")) }</p>
            </> };
            (
                preview,
                primary_button(
                    "Use this board",
                    Callback::from(move |()| {
                        close.emit(());
                        replace.emit(());
                    }),
                ),
            )
        }
        Err(error) => {
            (html! { <p class="problem">{ sentence(&error.message) }</p> }, Html::default())
        }
    };
    let is_long = text.len() > SHOWN_BYTES;
    let select_all =
        |event: FocusEvent| event.target_unchecked_into::<web_sys::HtmlTextAreaElement>().select();
    html! {
        <Dialog title="The board as text" {close}>
            { field("Paste rows, an array, a table, emoji, or a game ID of Flip", html! {
                <textarea rows="6" spellcheck="false" value={if is_long { String::new() } else { (*text).clone() }} onfocus={select_all}
                    placeholder={is_long.then_some("The text is too long to show. Paste to replace it.")} oninput={on_text(&setter(&text))} />
            }) }
            <div class="preview" role="status" data-testid="preview">{ preview }</div>
            <div class="fields">
                { text_input("Symbols, unlit first", &symbols, &setter(&symbols)) }
                { stepper("States", *states, 2..=255, &setter(&states)) }
            </div>
            { checkbox("Swap lit and unlit", *swapped, &setter(&swapped)) }
            <div class="row">{ accept }{ button("Copy the board", Callback::from(move |()| copy_and_say(own_text(), &say))) }{ message }</div>
        </Dialog>
    }
}
