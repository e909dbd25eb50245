//! The board as text, in and out, with a preview of how the text was read.

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::context::BoardContext;
use super::thumbnail::{Shown, thumbnail};
use super::{choices, rules};
use crate::adjust::Adjust;
use crate::api::kinds::lights::read::{self, ReadLights};
use crate::editor::board::BoardDocument;
use crate::editor::board::import::{Import, PasteForm, RulesFrom};
use crate::editor::board::intent::Command;
use crate::editor::levels;
use crate::format::choice::Choice;
use crate::format::error::Error;
use crate::format::text::is_blank;
use crate::games::presets::FLIP;
use crate::limits::STATES;
use crate::ui::browser::dom;
use crate::ui::looks;
use crate::ui::pack_offer::PackOffer;

use crate::ui::widgets::{
    Dialog, Local, Shared, button, checkbox, closing, copy_and_say, field, on_text, primary_button,
    say, say_all, sentence, stepper, text_input, use_flash, use_local,
};

use crate::words::page::ImportText;
use crate::words::phrase::Phrase;

/// A text area with more in it than this makes the page crawl.
const SHOWN_BYTES: usize = 100_000;

#[derive(Properties, PartialEq)]
pub struct PasteProps {
    pub context: BoardContext,
    /// What was pasted on the page, or empty to start from the draft or the board.
    pub text: String,
    /// What was typed here, which outlasts the dialog.
    pub draft: Rc<RefCell<Option<String>>>,
    pub close: Callback<()>,
}

/// What accepting would do.
struct Offer {
    import: Import,
    result: BoardDocument,
    notes: Vec<Phrase>,
}

#[component]
pub fn Paste(PasteProps { context, text, draft, close }: &PasteProps) -> Html {
    let board = context.board.clone();
    let form = use_local(text.clone(), || PasteForm {
        text: match &*draft.borrow() {
            _ if !text.is_empty() => text.clone(),
            Some(draft) => draft.clone(),
            None => as_text(&board),
        },
        ..PasteForm::default()
    });
    let (message, flash) = use_flash();
    use_effect_with((), |()| dom::focus("dialog textarea"));

    let entered = form.get();
    let request = entered.to_rules(&board);
    let read = Shared(use_memo(request, read::any_layout));
    let offer = use_memo((read, entered.clone()), |(read, entered)| {
        offer(&board, (**read).clone(), entered)
    });
    let PasteForm { text, symbols, wiring, .. } = entered.clone();
    let (preview, offer) = match &*offer {
        Ok(offer) => (preview(offer), Some(offer)),
        Err(refusal) => (refused(refusal, &board, &form), None),
    };
    let accept = offer.map(|offer| {
        let import = context.on(Command::Import(offer.import.clone()));
        primary_button(ImportText::UseBoard, closing(close, import))
    });
    let states = offer
        .map_or(entered.states.unwrap_or(board.lights.states), |offer| offer.result.lights.states);
    let set_states = form.on(move |form, adjust: Adjust| {
        let before = form.states.unwrap_or(states);
        form.states = Some(adjust.applied(before.into(), STATES) as u8);
    });
    let draft = draft.clone();
    let set_text = form.on(move |form, text: String| {
        draft.replace(Some(text.clone()));
        form.text = text;
        form.chosen.clear();
    });
    // A pack has no field that swaps its states.
    let may_be_a_pack = !is_blank(&text) && text != as_text(&board) && !entered.is_swapped;
    let pack_offer = may_be_a_pack.then(|| {
        let rules = levels::rules::from_paste(&board, entered.states, &symbols);
        html! { <PackOffer session={context.session.clone()} text={Rc::from(&*text)} {rules} /> }
    });
    let copy = Callback::from(move |()| copy_and_say(as_text(&board), &flash));
    html! {
        <Dialog title={say(ImportText::AsText)} {close}>
            { field(ImportText::Paste, text_area(text, &set_text)) }
            <div class="offer">{ pack_offer }</div>
            <div class="preview steady" role="status" data-testid="preview">{ preview }</div>
            <div class="fields">
                { text_input(ImportText::Symbols, symbols, &form.on(|form, symbols| form.symbols = symbols)) }
                { stepper::STATES.stepper(states.into(), STATES, &set_states) }
            </div>
            { checkbox(ImportText::Swap, entered.is_swapped, &form.on(|form, is_set| form.is_swapped = is_set)) }
            <div>{ offer.map(|offer| keep_rules(&offer.import, &form)) }</div>
            <div>{ wiring_box(wiring, &form) }</div>
            <div class="row">{ accept }{ button(ImportText::CopyBoard, copy) }{ message }</div>
        </Dialog>
    }
}

fn wiring_box(wiring: Option<String>, form: &Local<PasteForm>) -> Html {
    let Some(value) = wiring else {
        return button(
            ImportText::AddWiring,
            form.on(|form, ()| form.wiring = Some(String::new())),
        );
    };
    let oninput = on_text(&form.on(|form, wiring| form.wiring = Some(wiring)));
    let placeholder = say(ImportText::WiringExample);
    field(
        ImportText::Wiring,
        html! { <textarea rows="3" spellcheck="false" {value} {placeholder} {oninput} /> },
    )
}

/// Why the text was not read, with its readings if it has several.
fn refused(error: &Error, board: &BoardDocument, form: &Local<PasteForm>) -> Html {
    let choose = form.on(|form, choice: Choice| form.choose(&choice));
    html! {
        <div class="stack">
            <p class="problem">{ sentence((*error.fault).clone()) }</p>
            { choices::offer(&error.choices, board.preset, &choose) }
        </div>
    }
}

fn keep_rules(import: &Import, form: &Local<PasteForm>) -> Html {
    let Import::Cells { rules, .. } = *import else { return Html::default() };
    let keep = form.on(|form, is_set| {
        form.rules = Some(if is_set { RulesFrom::Kept } else { RulesFrom::Fresh });
    });
    checkbox(ImportText::KeepRules, rules == RulesFrom::Kept, &keep)
}

fn as_text(board: &BoardDocument) -> String {
    board.in_its_numbers(&board.position().board.cells, '\n')
}

fn offer(
    board: &BoardDocument,
    read: Result<ReadLights, Error>,
    entered: &PasteForm,
) -> Result<Offer, Error> {
    let import = entered.propose(read, board)?;
    let result = import.clone().applied(board)?;
    let is_game_id = matches!(import, Import::Game(_, Some(game)) if *game == FLIP);
    let notes = if is_game_id { vec![ImportText::GameId.into()] } else { result.notes.clone() };
    Ok(Offer { import, result, notes })
}

fn preview(Offer { result, notes, .. }: &Offer) -> Html {
    let lights = &result.lights;
    let names = looks::choose(result);
    let sentences = [rules::import_summary(result).into()].into_iter().chain(notes.iter().cloned());
    html! { <>
        { thumbnail(lights, &names, Shown::States, &lights.board.cells, Some(ImportText::AsRead.into())) }
        <p>{ say_all(sentences) }</p>
    </> }
}

fn text_area(text: String, set: &Callback<String>) -> Html {
    let (value, placeholder) = if text.len() > SHOWN_BYTES {
        (String::new(), Some(say(ImportText::TooLong)))
    } else {
        (text, None)
    };
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlTextAreaElement>().select();
    html! { <textarea rows="6" spellcheck="false" {value} {placeholder} {onfocus} oninput={on_text(set)} /> }
}
