//! The questions about wheels, and the trials of other moves.

use yew::prelude::*;

use crate::limits::page::MAX_WHEELS;
use crate::ordered::pieces::Pieces;
use crate::ordered::pieces::edit::PiecesEdit;
use crate::ordered::pieces::moves::letter;
use crate::ordered::pieces::trials::{Learnt, Lesson};
use crate::ordered::pieces::wheel_edit::WheelEdit;
use crate::ordered::pieces::wheels::{Spin, WHEEL_SIZES, Wheel, Workings};
use crate::ordered::pieces::words::{Heading, WheelText};
use crate::ui::browser::dom;
use crate::ui::widgets::stepper::Counter;
use crate::ui::widgets::{button, checkbox, primary_button, say, select};
use crate::words::entering::TrialText;
use crate::words::page::Label;

/// How many wheels there are, how many pieces each has, how it turns, and which places are shared.
pub fn questions(puzzle: &Pieces, edit: &Callback<PiecesEdit>) -> Html {
    let Some(Workings { wheels, .. }) = &puzzle.wheels else { return Html::default() };
    let edit = edit.reform(PiecesEdit::Wheels);
    let count = Counter(WheelText::HowMany, WheelText::FewerWheels, WheelText::MoreWheels);
    let of_wheel = |(index, wheel): (usize, &Wheel)| {
        let name = || letter(index);
        let size = Counter(
            WheelText::Size { name: name() },
            WheelText::Smaller { name: name() },
            WheelText::Larger { name: name() },
        );
        let spins = vec![
            (Spin::Either, WheelText::Either.into()),
            (Spin::Clockwise, Heading::Clockwise.into()),
            (Spin::Anticlockwise, Heading::Anticlockwise.into()),
            (Spin::Never, WheelText::Never.into()),
        ];
        html! {
            <div class="fields">
                { size.stepper(wheel.places.len(), WHEEL_SIZES, &edit.reform(move |adjust| WheelEdit::Size(index, adjust))) }
                { select(WheelText::Turns { name: name() }, spins, &wheel.spin, edit.reform(move |spin| WheelEdit::Spin(index, spin))) }
            </div>
        }
    };
    html! {
        <div class="card stack">
            <p>{ say(WheelText::HowToShare) }</p>
            { count.stepper(wheels.len(), 1..=MAX_WHEELS, &edit.reform(WheelEdit::Count)) }
            { for wheels.iter().enumerate().map(of_wheel) }
        </div>
    }
}

/// The first learnt move that is not known, unless a trial is under way, and the places that it asks about.
pub fn doubted(puzzle: &Pieces) -> Option<(usize, Vec<usize>)> {
    let workings = puzzle.wheels.as_ref().filter(|workings| workings.trying.is_none())?;
    workings.learnt.iter().enumerate().find_map(|(index, learnt)| match learnt.lesson() {
        Lesson::Known(_) => None,
        Lesson::KnownIfStill(places) => Some((index, places)),
        Lesson::Unclear | Lesson::Contradictory => Some((index, Vec::new())),
    })
}

/// The buttons that answer what the answer's card asks about a trial.
pub fn trial(puzzle: &Pieces, edit: &Callback<PiecesEdit>) -> Html {
    let Some(workings) = &puzzle.wheels else { return Html::default() };
    let on = |wanted: WheelEdit| edit.reform(move |()| PiecesEdit::Wheels(wanted));
    html! {
        if let Some((index, _)) = &workings.trying {
            <p class="banner" role="status">{ say(WheelText::ShowWhere { name: workings.name_of(*index) }) }</p>
            <div class="row centred">{ primary_button(Label::Done, on(WheelEdit::EndTrial)) }{ button(TrialText::Cancel, on(WheelEdit::CancelTrial)) }</div>
        } else if let Some((index, places)) = doubted(puzzle) {
            <div class="row centred">
                { primary_button(WheelText::AnotherTrial { name: workings.name_of(index) }, on(WheelEdit::Try(index))) }
                if !places.is_empty() { { button(WheelText::TheyStay, on(WheelEdit::RestStays(index))) } }
            </div>
        }
    }
}

/// The moves that were learnt, and the way to learn another.
pub fn learnt_moves(workings: &Workings, edit: &Callback<PiecesEdit>) -> Html {
    let edit = edit.reform(PiecesEdit::Wheels);
    let of_move = |(index, learnt): (usize, &Learnt)| {
        let name = || workings.name_of(index);
        html! {
            <div class="row spread">
                { checkbox(WheelText::GoesBack { name: name() }, learnt.goes_back, &edit.reform(move |goes_back| WheelEdit::GoesBack(index, goes_back))) }
                { button(WheelText::Forget { name: name() }, edit.reform(move |()| WheelEdit::Forget(index))) }
            </div>
        }
    };
    let next = workings.learnt.len();
    let learn = edit.reform(move |()| {
        dom::scroll_to_top();
        WheelEdit::Try(next)
    });
    html! { if workings.trying.is_none() {
        { for workings.learnt.iter().enumerate().map(of_move) }
        if next < MAX_WHEELS { <div class="row">{ button(WheelText::LearnAnother, learn) }</div> }
    } }
}
