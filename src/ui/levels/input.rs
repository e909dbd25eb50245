//! What each mode is given, beside the rules.

use gloo::events::EventListener;
use yew::prelude::*;

use crate::editor::document::Intent;
use crate::editor::excerpt::SHOWN_BYTES;
use crate::editor::levels::{GenerateForm, LevelsDocument, LevelsIntent, Mode, SEEDS};
use crate::limits::MAX_BOARDS;
use crate::ui::browser::incoming::{self, Incoming};
use crate::ui::browser::{dom, files};
use crate::ui::session::Session;
use crate::ui::text_box::TextBox;
use crate::ui::widgets::{Shared, button, checkbox, file_button, say, stepper, text_input};
use crate::words::designing::LevelsText;
use crate::words::page::{Label, ListText};
use crate::words::phrase::Phrase;

const EXAMPLE: &str = "Corner: 11000/10000/00000/00000/00000
Bridge: 00000/00000/10101/00000/00000
Lonely: 10000/00000/00000/00000/00000
Other corner: 00000/00000/00000/00001/00011
Full: 11111/11111/11111/11111/11111
";

#[derive(Properties, PartialEq)]
pub struct InputProps {
    pub session: Session,
    pub document: LevelsDocument,
}

#[component]
pub fn Input(InputProps { session, document }: &InputProps) -> Html {
    let send = session.intents(Intent::Levels);
    let content = match document.mode {
        Mode::Check => pack(session, document, &send),
        Mode::Generate => generate_form(&document.form, &send),
        Mode::Analyse => html! { <p>{ say(LevelsText::AboutAnalysis) }</p> },
    };
    html! { <section class="card stack" aria-label={say(LevelsText::Input)}>{ content }</section> }
}

fn pack(session: &Session, document: &LevelsDocument, send: &Callback<LevelsIntent>) -> Html {
    let load = loader(session);
    html! { <>
        <TextBox text={Shared(document.text.clone())} excerpt={document.excerpt} id="pack-input"
            label={Phrase::from(LevelsText::Paste)} placeholder={EXAMPLE.lines().next().unwrap_or_default()}
            spot={None} typed={send.reform(LevelsIntent::Type)} show={send.reform(LevelsIntent::Show)} />
        <div class="row">
            { file_button(ListText::OpenFile, None, Callback::from(move |file| files::read_text(file, load.clone()))) }
            { button(ListText::Example, send.reform(|()| LevelsIntent::Reset(EXAMPLE))) }
            { button(Label::Clear, send.reform(|()| LevelsIntent::Reset(""))) }
            if session.can_undo || session.can_redo { { session.undo_buttons() } }
        </div>
    </> }
}

fn generate_form(form: &GenerateForm, send: &Callback<LevelsIntent>) -> Html {
    html! { <>
        { text_input(LevelsText::Fewest, form.fewest.clone(), &send.reform(LevelsIntent::Fewest)) }
        <p class="aside">{ say(LevelsText::AboutFewest) }</p>
        <div class="fields">
            { stepper::LEVELS.stepper(form.count as usize, 1..=MAX_BOARDS, &send.reform(LevelsIntent::Count)) }
            { stepper::SEED.stepper(form.seed as usize, SEEDS, &send.reform(LevelsIntent::Seed)) }
        </div>
        { checkbox(LevelsText::Unique, form.is_unique, &send.reform(LevelsIntent::Unique)) }
    </> }
}

/// Makes a text the pack, or says why there is none.
fn loader(session: &Session) -> Callback<Result<String, Label>> {
    let session = session.clone();
    Callback::from(move |text| match text {
        Ok(text) => session.intents(Intent::Levels).emit(LevelsIntent::Load(text)),
        Err(fault) => session.notify(fault),
    })
}

/// Whatever the mode, what is pasted or dropped is a pack to check.
pub fn on_paste_or_drop(session: &Session) -> [EventListener; 3] {
    let session = session.clone();
    incoming::listen(move |event, incoming| {
        match incoming {
            Incoming::Text(text)
                if dom::is_within(event, "textarea, input") && text.len() <= SHOWN_BYTES =>
            {
                return false;
            }
            Incoming::Text(text) => loader(&session).emit(Ok(text)),
            Incoming::File(file) => files::read_text(file, loader(&session)),
            Incoming::Picture(_) => session.notify(LevelsText::NoPicture),
        }
        true
    })
}
