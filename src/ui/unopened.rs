//! What stands in for work that is not open: not yet, or not at all.

use yew::prelude::*;

use super::lights::choices;
use super::session::Session;
use super::widgets::{button, say, sentence};
use crate::editor::workspace::{Action, Address, Pending};
use crate::format::link::Link;
use crate::games::presets;
use crate::words::editing::LinkFault;
use crate::words::page::{Card, Label};
use crate::words::phrase::Phrase;

/// The card for a link that could not be opened yet.
pub fn card(pending: &Pending, session: &Session) -> Html {
    let go_on = session.on(Action::Show(session.document.kind(), Address::Push));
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
        Pending::Unclear(opening, question) => {
            let name = Link::read(&opening.link).ok().and_then(|mut link| link.take("preset"));
            let game = name.and_then(|name| presets::find(name.trim()));
            let choices =
                choices::offer(&question.choices, game, &session.send.reform(Action::Choose));
            broken(Label::UnclearLink, (*question.fault).clone(), choices, &go_on)
        }
    }
}

/// `remedy` is what can be done about the fault.
fn broken(title: Label, fault: Phrase, remedy: Html, go_on: &Callback<()>) -> Html {
    html! {
        <section class="card verdict alone error" data-testid="answer" data-status="error" role="alert">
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
