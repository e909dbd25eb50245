//! The way from one level of a series to the next, and back to its pack.

use yew::prelude::*;

use super::context::BoardContext;
use crate::adjust::Adjust;
use crate::editor::board::intent::Command;
use crate::editor::document::Intent;
use crate::editor::levels::LevelsIntent;
use crate::editor::workspace::Action;
use crate::ui::widgets::{Icon, icon_button_if, primary_button, say};
use crate::words::designing::LevelsText;
use crate::words::page::PlayText;

/// Which level this is, between the buttons for its neighbours.
pub fn pager(context: &BoardContext) -> Html {
    let Some(series) = &context.board.series else { return Html::default() };
    let step = |picture, label, adjust| {
        icon_button_if(
            series.moved(adjust).is_some(),
            picture,
            label,
            context.on(Command::Level(adjust)),
        )
    };
    html! {
        <div class="row spread" role="group" aria-label={say(PlayText::Levels)}>
            { step(Icon::Previous, PlayText::PreviousLevel, Adjust::Less) }
            <b role="status">{ say(PlayText::Level { number: series.number, count: series.count() }) }</b>
            { step(Icon::Next, PlayText::NextLevel, Adjust::More) }
        </div>
    }
}

/// The button for a player who has won, unless that was the last level.
pub fn way_on(context: &BoardContext) -> Option<Html> {
    let number = context.board.series.as_ref()?.moved(Adjust::More)?.number;
    let go_on = context.on_the_board(Command::Level(Adjust::More));
    Some(html! { <div class="row">{ primary_button(PlayText::GoOn { number }, go_on) }</div> })
}

/// The button that takes a level back to its pack, once its cells have changed.
pub fn way_back(context: &BoardContext) -> Option<Html> {
    let board = &context.board.lights.board;
    let source = context.board.source.clone().filter(|source| source.cells != board.cells)?;
    let intent = Intent::Levels(LevelsIntent::PutBack(source, board.clone()));
    Some(
        html! { <div class="row">{ primary_button(LevelsText::PutBack, context.session.on(Action::Change(intent))) }</div> },
    )
}
