//! The way from one level of a series to the next.

use yew::prelude::*;

use super::context::BoardContext;
use crate::adjust::Adjust;
use crate::editor::board::intent::Command;
use crate::ui::widgets::{Icon, icon_button_if, primary_button, say};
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
