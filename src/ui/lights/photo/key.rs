//! Which look is which state: a piece of the picture for each, with what it was taken for.

use yew::prelude::*;

use crate::editor::board::BoardDocument;
use crate::editor::board::asking::Question;
use crate::editor::board::draft::Draft;
use crate::explain::names::Names;
use crate::ui::photo::image::{Crop, Image};
use crate::ui::widgets::{Local, bare_select, button, heading, say};
use crate::vision::reading::{Group, Reading};
use crate::words::picture::PictureText;

fn sample(image: &Image, reading: &Reading, group: &Group) -> Html {
    let size = reading.grid.cell_size();
    let crop = Crop::square(reading.grid.middle(group.cells[0]), size.x.min(size.y));
    html! { <span class="crop">{ image.cropped(crop, String::new()) }</span> }
}

/// The question about the order of the states, with a piece of the picture to tap for each answer.
pub fn question(
    image: &Image,
    draft: &Local<Draft>,
    result: &BoardDocument,
    names: &Names,
) -> Option<Html> {
    let now = draft.borrow();
    let (question, state) = now.question(result)?;
    let reading = now.reading()?;
    let group_of = |guess: u8| reading.groups.iter().find(|group| group.state == guess);
    let pick = |guess: u8| draft.on(move |draft, ()| draft.pick(guess, state));
    let left = || (0..reading.states).filter(|guess| !now.picked().contains(guess));
    let answer = |(number, group): (usize, &Group)| {
        html! {
            <button type="button" class="button" data-testid="look" aria-label={say(PictureText::Look { number })} onclick={pick(group.state).reform(|_| ())}>
                { sample(image, reading, group) }
            </button>
        }
    };
    let last = now
        .picked()
        .last()
        .and_then(|&guess| group_of(guess))
        .filter(|_| question == Question::Next);
    let words = match question {
        Question::Goal => PictureText::WhichIsTheGoal,
        Question::Next if last.is_some() => PictureText::WhichIsNext,
        Question::First => PictureText::WhichIsFirst,
        Question::Next | Question::Named => PictureText::WhichIs { state: names.state(state) },
    };
    Some(html! {
        <div class="stack accept" data-testid="order">
            <p class="row key" role="status" data-sure="false"><b>{ say(words) }</b>{ last.map(|group| sample(image, reading, group)) }</p>
            <div class="row key">
                { for (1..).zip(left().filter_map(group_of)).map(answer) }
                { left().find(|&guess| group_of(guess).is_none()).map(|unseen| button(PictureText::NoneOfThese, pick(unseen))) }
            </div>
        </div>
    })
}

/// Two states are swapped by one button. More are each chosen from a list.
pub fn key(image: &Image, draft: &Local<Draft>, names: &Names) -> Option<Html> {
    let now = draft.borrow();
    let reading = now.reading()?;
    let entry = |(number, group): (usize, &Group)| {
        let guess = group.state;
        let state = now.meaning(guess);

        let options = (0..reading.states).map(|state| (state, names.state(state))).collect();
        let choose = draft.on(move |draft, state| draft.set_meaning(guess, state));
        html! {
            <div class="row">
                { sample(image, reading, group) }
                if reading.states == 2 {
                    { heading(names.state(state)) }
                } else {
                    { bare_select(PictureText::Sample { number }, options, &state, choose) }
                }
            </div>
        }
    };
    Some(html! {
        <div class="row key">
            { for (1..).zip(&reading.groups).map(entry) }
            if reading.states == 2 { { button(PictureText::Swap, draft.on(|draft, ()| draft.swap())) } }
        </div>
    })
}
