//! The dialog in which pieces are typed or pasted.

use yew::prelude::*;

use crate::format::choice::Choice;
use crate::format::fields::HasFields;
use crate::ordered::pieces::moves::MoveSet;
use crate::ordered::pieces::words::PiecesText;
use crate::ordered::pieces::{Pieces, PiecesRequest};
use crate::ordered::puzzle::OrderedPuzzle;
use crate::ui::browser::incoming::{self, Incoming};
use crate::ui::browser::{dom, files};
use crate::ui::widgets::{Dialog, button, field, on_text, say, sentence, use_local};
use crate::words::page::{ImportText, Label};

#[derive(Properties, PartialEq)]
pub struct TypingProps {
    pub puzzle: Pieces,
    pub take: Callback<Pieces>,
}

/// The button, and its dialog. What is typed stays until it is used.
#[component]
pub fn Typing(TypingProps { puzzle, take }: &TypingProps) -> Html {
    let is_open = use_local((), || false);
    let blank = || {
        let request = puzzle.request();
        let goal = request.goal.as_ref().map(|goal| goal.trim_end_matches('/').replace('/', "\n"));
        PiecesRequest { board: None, goal, ..request }
    };
    let typed = use_local(blank(), blank);
    let set = |field: fn(&mut PiecesRequest) -> &mut Option<String>| {
        typed.on(move |typed, text: String| {
            *field(typed) = Some(text).filter(|text| !text.is_empty());
        })
    };
    let (set_board, open) = (set(|typed| &mut typed.board), is_open.setter());
    use_memo(blank(), |_| {
        let (set_board, open) = (set_board.clone(), open.clone());
        let paste = Callback::from(move |text: Result<String, Label>| {
            if let Ok(text) = text {
                set_board.emit(text);
            }
            open.emit(true);
        });
        incoming::listen(move |event, incoming| {
            match incoming {
                Incoming::Text(text) if !dom::is_within(event, "input, textarea") => {
                    paste.emit(Ok(text));
                }
                Incoming::File(file) => files::read_text(file, paste.clone()),
                Incoming::Text(_) | Incoming::Picture(_) => return false,
            }
            true
        })
    });
    let opener = button(PiecesText::Type, open.reform(|()| true));
    if !is_open.get() {
        return html! { <>{ opener }<></></> };
    }
    let request = typed.get();
    let area = |label: PiecesText,
                id: &'static str,
                text: &Option<String>,
                hint: String,
                set: Callback<String>| {
        let rows = (puzzle.rows() + 1).clamp(2, 6).to_string();
        field(
            label,
            html! {
                <textarea data-testid={id} {rows} spellcheck="false" autocapitalize="off" placeholder={hint}
                    value={text.clone().unwrap_or_default()} oninput={on_text(&set)} />
            },
        )
    };
    let verdict = match puzzle.retyped(&request) {
        _ if request.board.is_none() => Html::default(),
        Ok(read) => {
            let (open, typed) = (open.clone(), typed.clone());
            let onclick = take.reform(move |_| {
                open.emit(false);
                typed.update(|typed| typed.board = None);
                read.clone()
            });
            html! { <div class="row"><button type="button" class="button primary" {onclick}>{ say(ImportText::UseBoard) }</button></div> }
        }
        Err(error) => {
            let offer = |Choice { phrase, fields, .. }: Choice| {
                button(phrase, typed.on(move |typed, ()| typed.set_all(&fields)))
            };
            html! { <>
                <p class="problem" role="alert">{ sentence(*error.fault) }</p>
                <div class="row">{ for error.choices.into_iter().map(offer) }</div>
            </> }
        }
    };
    html! { <>
        { opener }
        <Dialog title={say(PiecesText::Type)} close={open.reform(|()| false)}>
            <p>{ say(PiecesText::HowToType) }</p>
            { area(PiecesText::Now, "pieces-board", &request.board, puzzle.sample().replace('/', "\n"), set_board) }
            { verdict }
            { area(PiecesText::Goal, "pieces-goal", &request.goal, say(PiecesText::InOrder), set(|typed| &mut typed.goal)) }
            if matches!(puzzle.moves, MoveSet::Named(_)) {
                { area(PiecesText::Moves, "pieces-moves", &request.moves, String::new(), set(|typed| &mut typed.moves)) }
            }
        </Dialog>
    </> }
}
