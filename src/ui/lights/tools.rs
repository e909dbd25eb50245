//! The buttons under the board, and the line above it that says what a tap does.

use yew::prelude::*;

use super::context::BoardContext;
use super::popup::Popup;
use super::trials;
use crate::editor::board::BoardDocument;
use crate::editor::board::document::{Tool, View};
use crate::editor::board::edit::Edit;
use crate::editor::board::intent::Command;
use crate::editor::board::scene::Scene;
use crate::editor::document::{Bookmark, Document};
use crate::games::dialect::States;
use crate::limits::MAX_DENSE;
use crate::puzzles::levels::generate::Difficulty;
use crate::ui::browser::dom;
use crate::ui::share::copy_link;
use crate::ui::widgets::{
    Icon, button, checkbox, icon, on_file, primary_button, say, say_all, segments, stepper,
    use_flash, use_local,
};
use crate::words::entering::{Finding, Setup, TrialText};
use crate::words::page::{BoardText, Label, PlayText};
use crate::words::picture::PictureText;

/// Says what a tap does, while that is not the usual.
pub fn banner(context: &BoardContext, scene: &Scene) -> Html {
    let mut sentences = vec![match scene.tool {
        Tool::Cells | Tool::Press => return Html::default(),
        Tool::Holes => BoardText::MarkingHoles.into(),
        Tool::Goal => BoardText::PaintingGoal.into(),
        Tool::Stuck => Setup::MarkingStuck.into(),
        Tool::Ignored => Setup::MarkingIgnored.into(),
        Tool::Report => Finding::CopyIt.into(),
        Tool::Pick => TrialText::Pick.into(),
        Tool::Trial(_) => match &scene.trial {
            Some(trial) => trials::advice(context, trial).into(),
            None => return Html::default(),
        },
        Tool::Wiring(switch) => {
            BoardText::Wiring { switch: context.names.switch_label(switch) }.into()
        }
    }];
    if matches!(scene.tool, Tool::Wiring(_)) && scene.lights.states > 2 {
        sentences.push(BoardText::WiringBackwards.into());
    }
    let done = context.command.reform(|()| {
        dom::focus("[data-cell][tabindex=\"0\"]");
        Command::Choose(Tool::Cells)
    });
    html! {
        <div class="banner row spread">
            <p role="status">{ say_all(sentences) }</p>
            <div class="stack">{ primary_button(Label::Done, done) }{ scene.trial.as_ref().map(|trial| trials::way_on(context, trial)) }
                if scene.tool == Tool::Report { { button(Finding::Cancel, context.on(Command::CancelReport)) } }</div>
        </div>
    }
}

/// The tools for the wiring.
pub fn wiring(context: &BoardContext) -> Html {
    html! {
        <div class="row centred ends">
            if !context.names.has_levers() {
                { stepper::SWITCHES.stepper(context.board.lights.switches(), 1..=MAX_DENSE, &context.edit(Edit::Switches)) }
            }
            { button(BoardText::ClearWiring, context.edit(|()| Edit::Unwire)) }
        </div>
    }
}

/// The choice that a game of arrows has, if it can show them as digits too.
pub fn digits(context: &BoardContext) -> Html {
    let dialect = context.names.dialect;
    let has_digits = dialect.states == States::Facings && dialect.first_number > 0;
    let is_set = context.board.view.shows_digits;
    html! { if has_digits { { checkbox(BoardText::ShowDigits, is_set, &context.command.reform(Command::ShowDigits)) } } }
}

/// The tools for Edit. Those that would replace the position are not for the goal.
pub fn editing(context: &BoardContext, open: &Callback<Popup>) -> Html {
    let difficulty = context.scrambled.unwrap_or(Difficulty::Hard);
    let scramble = context.scramble.reform(move |()| difficulty);
    html! { <>
        <div class="toolbar" role="group" aria-label={say(BoardText::Tools)}>
            { button(Label::Clear, context.edit(|()| Edit::Clear)) }
            { button(BoardText::Fill, context.edit(|()| Edit::Fill)) }
            { context.session.undo_buttons() }
            if !matches!(context.board.tool(), Tool::Goal | Tool::Report) {
                { button(BoardText::Scramble, scramble) }
                { button(BoardText::AsText, open.reform(|()| Popup::Text(String::new()))) }
            }
            { pictures(open) }
        </div>
        if context.scrambled.is_some() { <div class="toolbar">{ difficulties(difficulty, &context.scramble) }</div> }
    </> }
}

fn difficulties(chosen: Difficulty, choose: &Callback<Difficulty>) -> Html {
    let all = vec![
        (Difficulty::Easy, PlayText::Easy.into()),
        (Difficulty::Medium, PlayText::Medium.into()),
        (Difficulty::Hard, PlayText::Hard.into()),
    ];
    segments(PlayText::Difficulty, all, chosen, choose)
}

/// The buttons that take a picture. The camera's shows only on a phone.
fn pictures(open: &Callback<Popup>) -> Html {
    let onchange = on_file(open.reform(Popup::Photo));
    html! { <>
        <label class="button">
            { say(PictureText::Screenshot) }
            <input type="file" class="unseen" accept="image/*" data-testid="picture-input" onchange={&onchange} />
        </label>
        <label class="button square">
            { icon(Icon::Camera) }
            <input type="file" class="unseen" accept="image/*" capture="environment" aria-label={say(PictureText::Camera)} {onchange} />
        </label>
    </> }
}

#[derive(Properties, PartialEq)]
pub struct PlayToolsProps {
    pub context: BoardContext,
    pub backwards: bool,
    pub set_backwards: Callback<bool>,
    pub open: Callback<Popup>,
}

/// The tools for Play.
#[component]
pub fn PlayTools(
    PlayToolsProps { context, backwards, set_backwards, open }: &PlayToolsProps,
) -> Html {
    let difficulty = use_local((), || Difficulty::Medium);
    let (message, flash) = use_flash();
    let chosen = difficulty.clone();
    let new_puzzle = context.scramble.reform(move |()| chosen.get());
    let copy_challenge = context.session.with_page(move |page| {
        if let Document::Lights(board) = &*page.document {
            let view = View { is_hidden: true, ..board.view };
            let challenge = BoardDocument { play: Some(Vec::new()), view, ..board.clone() };
            copy_link(&Document::Lights(challenge), Bookmark::default(), &flash);
        }
    });
    html! { <>
        if context.board.lights.goes_both_ways() && !context.drawing().has_both_directions() {
            { checkbox(PlayText::Backwards, *backwards, set_backwards) }
        }
        if context.board.series.is_none() {
            <div class="toolbar">
                { difficulties(difficulty.get(), &difficulty.setter()) }
                { button(PlayText::NewPuzzle, new_puzzle) }
            </div>
        }
        <div class="toolbar">
            { button(PlayText::Restart, context.on(Command::Restart)) }
            { context.session.undo_buttons() }
            { button(PlayText::CopyChallenge, copy_challenge) }
            { pictures(open) }
            { message }
        </div>
    </> }
}
