//! What stands in for work that is not open: not yet, or not at all.

use std::rc::Rc;

use yew::prelude::*;

use super::lights::choices;
use super::session::Session;
use super::solver::use_reading;
use super::widgets::{Shared, button, say, sentence};

use crate::api::kinds::lights::{LightsRequest, read};
use crate::editor::workspace::{Action, Address, Pending};
use crate::words::editing::LinkFault;
use crate::words::page::{Card, Label};
use crate::words::phrase::Phrase;

/// The card for it.
pub fn card(pending: &Pending, session: &Session) -> Html {
    let go_on = session.on(Action::Show(session.document.tab(), Address::Push));
    match pending {
        Pending::Broken(error) => {
            broken(Label::BrokenLink, (*error.fault).clone(), Html::default(), &go_on)
        }
        Pending::Cut(_) => {
            let open = button(Label::OpenAnyway, session.on(Action::OpenAnyway));
            broken(
                Label::BrokenLink,
                LinkFault::Cut.into(),
                html! { <div class="row">{ open }</div> },
                &go_on,
            )
        }
        Pending::Fetching(_) => working(),
        Pending::Unread(_, request) => {
            html! { <Unread request={request.clone()} send={session.send.clone()} {go_on} /> }
        }
    }
}

/// `remedy` is what can be done about the fault.
fn broken(title: Label, fault: Phrase, remedy: Html, go_on: &Callback<()>) -> Html {
    html! {
        <section class="card verdict alone" data-testid="answer" data-status="error" role="alert">
            <h2>{ say(title) }</h2>
            <p>{ sentence(fault) }</p>
            { remedy }
            <div class="row">{ button(Label::GoOn, go_on.clone()) }</div>
        </section>
    }
}

fn working() -> Html {
    html! {
        <section class="card verdict alone" data-testid="answer" data-status="working" role="status">
            <h2>{ say(Card::Solving) }</h2>
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct UnreadProps {
    request: Rc<LightsRequest>,
    send: Callback<Action>,
    go_on: Callback<()>,
}

/// Has the worker read the board of a typed link.
#[component]
fn Unread(UnreadProps { request, send, go_on }: &UnreadProps) -> Html {
    let reading = use_reading(Some(Shared(request.clone())));
    let on_read = send.clone();
    use_effect_with(reading.clone(), move |reading| match reading.as_deref().cloned() {
        Some(Ok(read)) => on_read.emit(Action::Read(Ok(read))),
        Some(Err(error)) if error.choices.is_empty() => on_read.emit(Action::Read(Err(error))),
        _ => {}
    });
    match reading.as_deref() {
        Some(Err(error)) if !error.choices.is_empty() => {
            let preset = read::preset(request).ok().flatten();
            let choices = choices::offer(&error.choices, preset, &send.reform(Action::Choose));
            broken(Label::UnclearLink, (*error.fault).clone(), choices, go_on)
        }
        _ => working(),
    }
}
