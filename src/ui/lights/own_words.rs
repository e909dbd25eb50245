//! The boxes in which a player names the parts of their game.

use yew::prelude::*;

use super::context::BoardContext;
use crate::editor::board::intent::Command;
use crate::explain::own_words::Named;
use crate::games::dialect::States;
use crate::limits::page::FIRST_NUMBERS;
use crate::ui::widgets::stepper::Counter;
use crate::ui::widgets::{hinted_input, say};
use crate::words::entering::Setup;

/// The boxes. Dials have their first number beside their marks.
pub fn panel(context: &BoardContext) -> Html {
    let list = |named: Named, label: Setup, examples: Setup| {
        let set = context.command.reform(move |list| Command::Name(named, list));
        hinted_input(label, context.board.words.list(named).to_owned(), Some(examples.into()), &set)
    };
    let has_numbers = match context.names.dialect.states {
        States::Plain => context.names.states > 2,
        states => states == States::Holes,
    };
    html! { <>
        <p>{ say(Setup::AboutOwnWords) }</p>
        { list(Named::States, Setup::StateNames, Setup::StateExamples) }
        { list(Named::Things, Setup::ThingNames, Setup::ThingExamples) }
        { list(Named::Controls, Setup::ControlNames, Setup::ControlExamples) }
        if has_numbers { <div class="fields">{ first_number(context) }</div> }
    </> }
}

/// The number that counting starts from.
pub fn first_number(context: &BoardContext) -> Html {
    let counter = Counter(Setup::FirstNumber, Setup::LowerFirstNumber, Setup::HigherFirstNumber);
    counter.stepper(
        context.names.dialect.first_number.into(),
        FIRST_NUMBERS,
        &context.command.reform(Command::CountFrom),
    )
}
