//! The board as text, in and out, with a preview of how the text was read.

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::desk::Desk;
use super::thumbnail::{Shown, thumbnail};
use super::{readings, rules};
use crate::api::kinds::lights::preview::{Preview, Refusal};
use crate::api::kinds::lights::{LightsRequest, read};
use crate::editor::adjust::Adjust;
use crate::editor::board::BoardDocument;
use crate::editor::board::import::{Import, Proposal, Rules, Wishes};
use crate::editor::board::intent::Wish;
use crate::editor::levels;
use crate::format::error::Guess;
use crate::format::text::is_blank;
use crate::limits::STATES;
use crate::ui::browser::dom;
use crate::ui::looks;
use crate::ui::pack_offer::PackOffer;
use crate::ui::solver::{Reading, use_reading};
use crate::ui::widgets::{
    Dialog, Local, Shared, button, checkbox, closing, copy_and_say, field, on_text, primary_button,
    say, say_all, sentence, stepper, text_input, use_flash, use_local,
};
use crate::words::notes::Symbols;
use crate::words::page::ImportText;
use crate::words::phrase::Phrase;

/// A text area with more in it than this makes the page crawl.
const SHOWN_BYTES: usize = 100_000;

#[derive(Properties, PartialEq)]
pub struct PasteProps {
    pub desk: Desk,
    /// What was pasted on the page, or empty to start from the draft or the board.
    pub text: String,
    /// What was typed here, which outlasts the dialog.
    pub draft: Rc<RefCell<Option<String>>>,
    pub close: Callback<()>,
}

/// What is typed into the dialog.
#[derive(Clone, PartialEq)]
struct Form {
    text: String,
    symbols: String,
    /// `None` until its box is asked for.
    wiring: Option<String>,
    wishes: Wishes,
}

/// What accepting would do.
struct Offer {
    proposal: Proposal,
    result: BoardDocument,
    notes: Vec<Phrase>,
}

#[component]
pub fn Paste(PasteProps { desk, text, draft, close }: &PasteProps) -> Html {
    let board = desk.board.clone();
    let form = use_local(text.clone(), || Form {
        text: match &*draft.borrow() {
            _ if !text.is_empty() => text.clone(),
            Some(draft) => draft.clone(),
            None => as_text(&board),
        },
        symbols: String::new(),
        wiring: None,
        wishes: Wishes::default(),
    });
    let (message, flash) = use_flash();
    use_effect_with((), |()| dom::focus("dialog textarea"));

    let Form { text, symbols, wiring, wishes } = form.get();
    let mut request = wishes.request(&text, &symbols, &board);
    request.wiring = wiring.clone().filter(|wiring| !is_blank(wiring));
    let its_games_symbols = request.symbols.clone().filter(|_| is_blank(&symbols));
    let reading = use_text(request);
    let offer = use_memo((reading, wishes), |(reading, _)| {
        reading
            .as_ref()
            .map(|reading| offer(&board, &text, its_games_symbols.as_deref(), reading, wishes))
    });
    let (preview, offer) = match &*offer {
        Some(Ok(offer)) => (preview(offer), Some(offer)),
        Some(Err(refusal)) => (refused(refusal, &board, &form), None),
        None => (html! { <p>{ say(ImportText::Reading) }</p> }, None),
    };
    let accept = offer.map(|offer| {
        let import = desk.on(Wish::Import(offer.proposal.import.clone()));
        primary_button(ImportText::UseBoard, closing(close, import))
    });
    let states = offer
        .map_or(wishes.states.unwrap_or(board.lights.states), |offer| offer.result.lights.states);
    let set_states = form.on(move |form, adjust: Adjust| {
        let before = form.wishes.states.unwrap_or(states);
        form.wishes.states = Some(adjust.applied(before.into(), STATES) as u8);
    });
    let draft = draft.clone();
    let set_text = form.on(move |form, text: String| {
        draft.replace(Some(text.clone()));
        form.text = text;
        form.wishes.size = None;
    });
    // A pack has no field that swaps its states.
    let may_be_a_pack = !is_blank(&text) && text != as_text(&board) && !wishes.is_swapped;
    let pack_offer = may_be_a_pack.then(|| {
        let rules = levels::rules::of_a_paste(&board, wishes.states, &symbols);
        html! { <PackOffer session={desk.session.clone()} text={Rc::from(&*text)} {rules} /> }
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
            { checkbox(ImportText::Swap, wishes.is_swapped, &form.on(|form, is_set| form.wishes.is_swapped = is_set)) }
            <div>{ offer.map(|offer| choices(&offer.proposal, &form)) }</div>
            <div>{ wiring_box(wiring, &form) }</div>
            <div class="row">{ accept }{ button(ImportText::CopyBoard, copy) }{ message }</div>
        </Dialog>
    }
}

fn wiring_box(wiring: Option<String>, form: &Local<Form>) -> Html {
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
fn refused(
    Refusal { error, readings }: &Refusal,
    board: &BoardDocument,
    form: &Local<Form>,
) -> Html {
    let choose = form.on(|form, (guess, _): (Guess, _)| {
        form.wishes.states = guess.states().or(form.wishes.states);
        if let Some(symbols) = guess.symbols() {
            form.symbols = symbols;
            form.wishes.counts_from_zero = true;
        }
        if let Guess::Size(rows, columns) = guess {
            form.wishes.size = Some((rows, columns));
        }
    });
    html! {
        <div class="stack">
            <p class="problem">{ sentence((*error.fault).clone()) }</p>
            if !readings.is_empty() { { readings::offer(readings, board.preset, &choose) } }
        </div>
    }
}

/// What was decided for this text, and can be decided otherwise.
fn choices(proposal: &Proposal, form: &Local<Form>) -> Html {
    let Import::Cells { rules, .. } = proposal.import else { return Html::default() };
    let keep = form.on(|form, is_set| {
        form.wishes.rules = Some(if is_set { Rules::Kept } else { Rules::Fresh });
    });
    let count = form.on(|form, is_set: bool| form.wishes.counts_from_zero = !is_set);
    html! { <>
        { checkbox(ImportText::KeepRules, rules == Rules::Kept, &keep) }
        if proposal.may_count_from_one {
            { checkbox(ImportText::FromOne, !form.borrow().wishes.counts_from_zero, &count) }
        }
    </> }
}

fn as_text(board: &BoardDocument) -> String {
    board.in_its_numbers(&board.position().board.cells, '\n')
}

/// Reads the plain notation at once, and leaves any other layout to a worker.
#[hook]
fn use_text(request: LightsRequest) -> Option<Reading> {
    let attempt = use_memo(request, |request| match read::plain_layout(request) {
        Some(read) => Ok(Shared::new(read.map(Preview::from).map_err(Refusal::from))),
        None => Err(Shared::new(request.clone())),
    });
    let by_worker = use_reading((*attempt).clone().err());
    (*attempt).clone().ok().or(by_worker)
}

fn offer(
    board: &BoardDocument,
    text: &str,
    its_games_symbols: Option<&str>,
    reading: &Reading,
    wishes: Wishes,
) -> Result<Offer, Refusal> {
    let mut read = (**reading)
        .clone()
        .or_else(|refusal| wishes.without_asking(text, &refusal.readings, board).ok_or(refusal))?;
    read.notes.extend(its_games_symbols.map(|symbols| Symbols::of_the_game(symbols).into()));
    let is_game_id = read.is_game_id;
    let proposal = wishes.propose(text, read, board)?;
    let result = proposal.import.clone().applied(board)?;
    let notes = if is_game_id { vec![ImportText::GameId.into()] } else { result.notes.clone() };
    Ok(Offer { proposal, result, notes })
}

fn preview(Offer { result, notes, .. }: &Offer) -> Html {
    let lights = &result.lights;
    let names = looks::choose(result);
    let sentences = [rules::of_an_import(result).into()].into_iter().chain(notes.iter().cloned());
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
