//! What a whole list comes to.

use yew::prelude::*;

use crate::api::outcome::{Machines, Outcome, Part};
use crate::api::tally::{self, PARTS};
use crate::format::text::is_blank;
use crate::puzzles::answer::{Answer, Status};
use crate::ui::verdict::{State, Summary};
use crate::ui::widgets::{Icon, Shared, copy_and_say, icon_button_if, say, sentence, use_flash};
use crate::words::page::{Label, MachinesText};

/// The worst that can be said of any of its machines.
pub fn summary(text: &str, list: Option<&Machines>, spoilers: bool) -> Summary {
    let list = match list {
        Some(list) => list,
        None if is_blank(text) => {
            return Summary::inviting(MachinesText::Welcome, MachinesText::Invitation);
        }
        None => return Summary::from_answer(None),
    };
    let has = |status| tally::answers(list).any(|answer| answer.status() == status);
    let lines = list.machines.iter().filter(|line| line.error.is_some()).count();
    let (state, title) = if lines > 0 {
        (State::Error, MachinesText::Unreadable { lines })
    } else if has(Status::Stopped) {
        (State::Ended(Status::Stopped), MachinesText::Unfinished)
    } else if has(Status::Unsolvable) {
        (State::Ended(Status::Unsolvable), MachinesText::Impossible)
    } else if tally::answers(list).all(Answer::minimal) {
        (State::Ended(Status::Solved), MachinesText::Proved)
    } else {
        (State::Ended(Status::Solved), MachinesText::Unproved)
    };
    let mut details = vec![tally::reading(list).into()];
    if spoilers {
        details.extend(tally::reasons(text, list, 1).into_iter().map(Into::into));
    } else {
        details.push(MachinesText::Hidden.into());
    }
    Summary {
        state,
        total: list.joltage_total().or_else(|| list.lights_total()).filter(|_| spoilers),
        title: title.into(),
        details,
        wants_time: !tally::answers(list).all(Answer::is_final),
        is_tentative: false,
    }
}

#[derive(Properties, PartialEq)]
pub struct TotalsProps {
    pub outcome: Option<Shared<Outcome>>,
}

#[component]
pub fn Totals(TotalsProps { outcome }: &TotalsProps) -> Html {
    let (message, flash) = use_flash();
    let list = outcome.as_ref().and_then(|outcome| outcome.machines());
    html! { <div class="totals" aria-live="polite">{ for PARTS.map(|part| total(list, part, &flash)) }{ message }</div> }
}

fn total(list: Option<&Machines>, part: Part, flash: &Callback<Label>) -> Html {
    let total = list.and_then(|list| list.total(part));
    let flash = flash.clone();
    let copy = Callback::from(move |()| {
        if let Some(total) = total {
            copy_and_say(total.to_string(), &flash);
        }
    });
    let test_id = match part {
        Part::Lights => "lights-total",
        Part::Joltage => "joltage-total",
    };
    html! {
        <div class="total">
            <span>{ say(tally::name(part)) }</span>
            <div class="row spread">
                <b data-testid={test_id}>{ total.map(|total| total.to_string()) }</b>
                { icon_button_if(total.is_some(), Icon::Copy, MachinesText::CopyTotal { part: tally::name(part) }, copy) }
            </div>
            if let Some(caveat) = list.and_then(|list| tally::caveat(list, part)) { <p>{ sentence(caveat) }</p> }
        </div>
    }
}
